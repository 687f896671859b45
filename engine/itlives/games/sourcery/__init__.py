"""Sourcery, by Peter Minten."""

from itlives.core.presenter import Game
from itlives.games.sourcery import bots, grids, narration, offers
from itlives.games.sourcery.game import Sourcery
from itlives.games.sourcery.gazette import pages

GAME = Game(
    Sourcery,
    tell=narration.tell,
    foretell=narration.foretell,
    grids=grids.grids,
    cover=pages.cover,
    bots=bots.TROUPE,
    cautions=offers.cautions,
    choices=offers.choices,
    entrance="enter-tournament",
    rulebook="sourcery/rulebook/",
)
