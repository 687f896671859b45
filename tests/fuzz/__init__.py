TARGETS = ("move_files", "formulas", "changes", "powers", "pieces", "git_output", "signatures")
