"""Rumble, by Kevan Davis, as Daniel Lepage adapted it for B Nomic."""

from itlives.core.presenter import Game
from itlives.games.rumble import bots, errands, grids, narration, offers
from itlives.games.rumble.game import Rumble
from itlives.games.rumble.gazette import pages

GAME = Game(
    Rumble,
    tell=narration.tell,
    foretell=narration.foretell,
    grids=grids.grids,
    cover=pages.cover,
    bots=bots.TROUPE,
    snapshot=pages.snapshot,
    cautions=offers.cautions,
    choices=offers.choices,
    meters=offers.meters,
    entrance="enter-match",
    officials=offers.officials,
    delegators=errands.delegators,
    errand=errands.errand,
    alarm=errands.alarm,
    rulebook="rumble/rulebook/",
)
