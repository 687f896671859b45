"""The Lottery, from a line in Daniel Lepage's post to B Nomic."""

from itlives.core.presenter import Game
from itlives.games.lottery import bots, gazette, narration
from itlives.games.lottery.game import Lottery

GAME = Game(
    Lottery,
    tell=narration.tell,
    foretell=narration.foretell,
    grids=narration.grids,
    cover=gazette.cover,
    choices=narration.choices,
    bots=bots.TROUPE,
)
