"""What Diplomacy adds to the rule language: provinces, powers and their names in formulas."""
