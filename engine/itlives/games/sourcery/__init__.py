"""Sourcery, by Peter Minten."""

from itlives.core.presenter import Game
from itlives.games.sourcery import bots, grids, narration, offers
from itlives.games.sourcery.game import Sourcery
from itlives.games.sourcery.gazette import composer, pages

GAME = Game(
    Sourcery,
    tell=narration.tell,
    foretell=narration.foretell,
    grids=grids.grids,
    cover=pages.cover,
    bots=bots.TROUPE,
    cautions=offers.cautions,
    choices=offers.choices,
    pins=offers.pins,
    entrance="enter-tournament",
    grave=("resign", "leave-tournament", "close-tournament"),
    composer=composer.composer,
    rulebook="sourcery/rulebook/",
)
