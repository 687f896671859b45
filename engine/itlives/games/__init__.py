"""The Subgames, a folder each."""

from itlives.games import it_lives

GAMES = (it_lives.GAME,)
"""In the order in which they begin an Nday. A Move without `game:` is for the first."""
