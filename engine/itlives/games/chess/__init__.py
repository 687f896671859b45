"""Chess whose rules change, by Changes for every new game and by cards for one game."""
