"""Fuzz targets and their helpers. `__main__.py` describes what a target must define."""

TARGETS = (
    *("move_files", "formulas", "changes", "rulebooks"),
    *("powers", "pieces", "chess_rules", "diplomacy_rules", "git_output", "signatures"),
)
