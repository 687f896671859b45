"""Finding the players who meet a Winning Condition after a Move.

Nobody met one after the previous Move, so a player can meet one now only if something that the
conditions depend on has changed. This module reads those inputs from the state, compares them with
what they were, and tests only the players for whom they differ. It never looks at events, so a verb
needs to do nothing for its changes to be noticed.

Testing every player after every Move would make a ten-player game 1.3 times as slow to play. The
comparison also goes through every player, but `map` keeps that cheap: with 200 players a Move takes
about 15% longer than with ten.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import compress
from operator import attrgetter, itemgetter, ne

from itlives.games.engine.world import NOBODY
from itlives.games.it_lives.creatures import ANYTHING
from itlives.games.it_lives.rulebook.vocabulary import (
    STATUSES,
    TOTALS,
    figure_names,
)
from itlives.games.it_lives.scope import PlayerScope, SharedTotalsScope, Totals
from itlives.games.it_lives.state import (
    ItLivesState,
    PlayersReader,
    Round,
    SharedReader,
    WinCheck,
    WinInputs,
)
from itlives.rules import work
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.rulebook.vocabulary import cached_names

# A new name in formulas must be added to one of these two tables, or `_find_inputs` fails.
_PLAYER_FIELDS = {
    **dict.fromkeys((*STATUSES, "wearing", "has", "broken"), ("creature.body_key",)),
    "merit": ("creature.body_key", "creature.finders"),
    "bought": ("creature.finders",),
    "spares": ("spares.revision",),
    "holding": ("spares.revision",),
    "sacked": ("sacked",),
    "takings": ("takings",),
}
"""For each name in formulas, the fields of a `Player` that change whenever its value does."""

_SHARED_VALUES: dict[str, SharedReader] = {
    "ndays": attrgetter("nday"),
    "weather": attrgetter("weather"),
    "rivals": lambda state: len(state.players),
}
"""For each name that has the same value for every player, what that value follows from."""

_COMPARISONS_PER_UNIT = 8
_NO_VALUE = object()


def find_winners(state: ItLivesState, running: Round) -> list[str]:
    """Return the logins of all the players who meet a Winning Condition, sorted."""
    last = state.last_win_check
    if last is None or last.inputs.rulebook is not state.rulebook:
        last = WinCheck(_find_inputs(state, running), None, (), {}, {}, ())
    inputs = last.inputs
    shared = [read(state) for read in inputs.shared]
    per_player = [read(state) for read in inputs.per_player]
    work.spend(len(per_player) * len(state.players) // _COMPARISONS_PER_UNIT)

    candidates: Collection[str]
    if shared != last.shared:
        candidates = state.players
    elif per_player != last.per_player or last.untested:
        candidates = _changed_players(state, last.per_player, per_player)
        candidates.update(filter(state.players.__contains__, last.untested))
    else:
        return []

    values, totals = last.totalled_values, last.totals
    if inputs.totals:
        values, totals = _update_totals(state, last, candidates)
        if totals != last.totals:
            candidates = state.players

    winners, untested = [], []
    scope = SharedTotalsScope(state, NOBODY, totals)
    for login in candidates:
        if state.players[login].pending_exit:
            untested.append(login)
            continue
        scope.login = login
        for condition in running.win:
            if condition.holds(scope):
                winners.append(login)
                break
    state.last_win_check = WinCheck(inputs, shared, per_player, values, totals, untested)
    return sorted(winners)


def _changed_players(
    state: ItLivesState, before: Sequence[list[object]], now: Sequence[list[object]]
) -> set[str]:
    """Return the players who are new, or who have a different value in any of the lists.

    In both `before` and `now`, the first list holds the logins.
    """
    if before[0] != now[0]:
        # Drop those who have gone and pad for those who have joined, so that the lists line up.
        is_still_playing = list(map(state.players.__contains__, before[0]))
        padding = [_NO_VALUE] * (len(state.players) - sum(is_still_playing))
        before = [[*compress(values, is_still_playing), *padding] for values in before]
    changed: set[str] = set()
    for old_values, new_values in zip(before, now, strict=True):
        if old_values != new_values:
            changed.update(compress(state.players, map(ne, old_values, new_values)))
    return changed


def _update_totals(
    state: ItLivesState, last: WinCheck, changed: Collection[str]
) -> tuple[Mapping[str, Mapping[str, object]], Totals]:
    """Return the values that are totalled, and the totals. Only `changed` players are read."""
    values: dict[str, dict[str, object]] = {}
    totals = {}
    for function, name in last.inputs.totals:
        if name not in values:
            values[name] = dict(last.totalled_values.get(name, {}))  # Copies share the old ones.
            for login in values[name].keys() - state.players.keys():
                del values[name][login]
            for login in changed:
                values[name].pop(login, None)
                for number in PlayerScope(state, login).numbers_of([login], name):
                    values[name][login] = number
        totals[function, name] = TOTALS[function](values[name].values() or [0])
    return values, totals


def _find_inputs(state: ItLivesState, running: Round) -> WinInputs:
    """Work out what the Round's conditions depend on, directly or through a figure's bonuses."""
    rulebook = state.rulebook
    counts = (count for condition in running.win for count in condition.counts)
    totals = {(count.path[-1], count.word.word) for count in counts if count.path[-1] in TOTALS}
    names = {name for condition in running.win for path in condition.paths for name in path}
    names |= {name for _, name in totals}
    if not names.isdisjoint(figure_names(rulebook)):
        names |= {"weather", *state.compiled.figure_calculator.names_in_bonuses}

    if ANYTHING in names or not names.isdisjoint(rulebook.general_names):
        # The engine's own state has no cheap sign of a change, so everyone is tested every time.
        return WinInputs(rulebook, [lambda _: object()], [_read_logins], sorted(totals))
    # Leave out constant words such as `stormy`, and the names that only a fight has.
    vocabulary = cached_names(rulebook)
    names &= vocabulary.kinds.keys() - {"player"} | (vocabulary.counts.keys() - TOTALS.keys())

    shared: list[SharedReader] = []
    per_player: list[PlayersReader] = [_read_logins]
    fields: set[str] = set()
    for name in sorted(names):
        if name in rulebook.game_attributes:
            shared.append(_game_attribute_reader(name))
        elif name in rulebook.player_attributes:
            per_player.append(_attribute_reader(name))
        elif name in rulebook.creature_attributes:
            fields.add("creature.body_key")
        elif name in BALANCES:
            per_player.append(_balance_reader(name))
        elif name in _SHARED_VALUES:
            shared.append(_SHARED_VALUES[name])
        else:
            fields.update(_PLAYER_FIELDS[name])
    if "spares.revision" in fields:  # The revision starts again if a verb replaces the collection.
        per_player.append(_read_spare_counts)
    per_player += map(_field_reader, sorted(fields))
    return WinInputs(rulebook, shared, per_player, sorted(totals))


def _read_logins(state: ItLivesState) -> list[object]:
    return list(state.players)


def _read_spare_counts(state: ItLivesState) -> list[object]:
    return list(map(len, map(attrgetter("spares"), state.players.values())))


def _game_attribute_reader(name: str) -> SharedReader:
    return lambda state: state.attributes[name]


def _field_reader(field: str) -> PlayersReader:
    get_field = attrgetter(field)
    return lambda state: list(map(get_field, state.players.values()))


def _attribute_reader(name: str) -> PlayersReader:
    get_attributes, get_value = attrgetter("attributes"), itemgetter(name)
    return lambda state: list(map(get_value, map(get_attributes, state.players.values())))


def _balance_reader(name: str) -> PlayersReader:
    get_balances, get_value = attrgetter("balances"), itemgetter(name)

    def read(state: ItLivesState) -> list[object]:
        accounts = map(state.accounts.__getitem__, state.players)
        return list(map(get_value, map(get_balances, accounts)))

    return read
