"""Estimates the most work that a Move can take, whatever the dice before it were."""

from itlives.games.it_lives.state import ItLivesState
from itlives.rules import work

_UNITS_PER_MARKET_GROUP = 60


def most_work(state: ItLivesState, move: str) -> int:
    if move not in state.rulebook.moves:  # Accepting an offer plays another Move.
        return max(most_work(state, name) for name in state.rulebook.moves)
    units = state.compiled.cost_analysis.worst_case[move].units
    key_kinds = {key.is_ for key in state.rulebook.moves[move].keys.values()}
    # Refusing a misspelt name compares it with every real one, to suggest the nearest.
    if "player" in key_kinds:
        units += sum(work.comparison_cost(login, login) for login in state.players)
    if "part" in key_kinds:
        units += sum(work.comparison_cost(name, name) for name in state.rulebook.templates)
        # Choosing among parts on the Market looks at each price.
        units += _UNITS_PER_MARKET_GROUP * state.market.max_groups()
    return units


def clear_caches(state: ItLivesState) -> None:
    """Set the same rulebook again, which gives this state new and empty caches."""
    state.use_rulebook(state.rulebook, state.compiled.cost_analysis)
