"""Help with orders before they are sealed. It asks the adjudicator what is legal."""
