TARGETS = ("move_files", "formulas", "changes", "powers", "git_output", "signatures")
