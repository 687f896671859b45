"""It Lives!, by Antonio Dolcetta."""

from itlives.core.presenter import Game
from itlives.games.it_lives import (
    cautions,
    dependence,
    foretelling,
    glances,
    grids,
    narration,
    offers,
    work_estimate,
)
from itlives.games.it_lives.bots.hosting import TROUPE
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.gazette import dossier, pages, tableaux
from itlives.games.it_lives.presets import presets

GAME = Game(
    ItLives,
    tell=narration.tell,
    grids=grids.grids,
    snapshot=tableaux.snapshot,
    cover=pages.cover,
    foretell=foretelling.foretell,
    cautions=cautions.cautions,
    depends_on=dependence.depends_on,
    alters=dependence.alters,
    may_alter=dependence.may_alter,
    watches=dependence.watches,
    most_work=work_estimate.most_work,
    clear_caches=work_estimate.clear_caches,
    choices=offers.choices,
    presets=presets,
    cost=offers.cost,
    glance=glances.glance,
    meters=dossier.meters,
    entrance="join",
    preview=tableaux.preview,
    bots=TROUPE,
    rulebook="rulebook/",
)
