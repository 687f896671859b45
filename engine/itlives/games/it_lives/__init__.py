"""It Lives!, by Antonio Dolcetta."""

from itlives.core.presenter import Game
from itlives.games.it_lives import grids, narration, pages
from itlives.games.it_lives.game import ItLives

GAME = Game(ItLives, narration.tell, grids.grids, pages.pages)
