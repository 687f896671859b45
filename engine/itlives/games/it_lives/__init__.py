"""It Lives!, by Antonio Dolcetta."""

from itlives.core.presenter import Game
from itlives.games.it_lives import cautions, foretelling, glances, grids, narration, offers
from itlives.games.it_lives.bots.hosting import TROUPE
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.gazette import dossier, pages, tableaux
from itlives.games.it_lives.presets import PRESETS

GAME = Game(
    ItLives,
    tell=narration.tell,
    grids=grids.grids,
    snapshot=tableaux.snapshot,
    cover=pages.cover,
    foretell=foretelling.foretell,
    cautions=cautions.cautions,
    choices=offers.choices,
    presets=PRESETS,
    cost=offers.cost,
    glance=glances.glance,
    meters=dossier.meters,
    entrance="join",
    preview=tableaux.preview,
    bots=TROUPE,
    rulebook="rulebook/",
)
