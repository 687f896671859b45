TARGETS = ("move_files", "formulas", "changes", "git_output", "signatures")
