"""It Lives!, by Antonio Dolcetta."""

from itlives.core.presenter import Game
from itlives.games.it_lives import cautions, foretelling, glances, grids, narration, offers
from itlives.games.it_lives.bots.hosting import TROUPE
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.gazette import dossier, pages, tableaux

GAME = Game(
    ItLives,
    tell=narration.tell,
    grids=grids.grids,
    snapshot=tableaux.snapshot,
    cover=pages.cover,
    foretell=foretelling.foretell,
    cautions=cautions.cautions,
    choices=offers.choices,
    presets=offers.PRESETS,
    cost=offers.cost,
    glance=glances.glance,
    meters=dossier.meters,
    entrance="join",
    preview=tableaux.preview,
    bots=TROUPE,
    rulebook="rulebook/",
)
