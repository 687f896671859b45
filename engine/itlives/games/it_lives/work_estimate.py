"""The most work that a Move could take, whatever the dice before it were."""

from itlives.games.it_lives.game import ItLives
from itlives.language import work

_LOOK_AT_A_PILE = 60


def most_work(game: ItLives, name: str) -> int:
    table = game.table
    units = table.foresight.most[name].units
    kinds = {key.is_ for key in table.rulebook.moves[name].keys.values()}
    # A refusal looks for the nearest spelling, and a choice among parts looks at each price.
    if "player" in kinds:
        units += sum(work.comparison_cost(login, login) for login in table.players)
    if "part" in kinds:
        units += sum(work.comparison_cost(each, each) for each in table.rulebook.templates)
        units += _LOOK_AT_A_PILE * table.market.most_piles()
    return units


def clear_caches(game: ItLives) -> None:
    game.table.adopt(game.table.rulebook, game.table.foresight)
