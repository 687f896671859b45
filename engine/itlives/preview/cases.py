"""Previews a Move for each choice of its keys. The Play page shows the case that fits its form."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from itlives.games.base.pages import pages_of
from itlives.games.base.previewer import Meter, previewer_of
from itlives.ledger.move import MoveType
from itlives.ledger.state import Ledger
from itlives.preview import legal_moves, single_move
from itlives.preview.budget import Budget
from itlives.preview.consequences import MoveResult
from itlives.preview.legal_moves import MoveKeys
from itlives.preview.odds import Odds, calculate_odds
from itlives.rules.refusal import Refusal

MAX_CASES = 300
"""The most combinations of keys that are judged for one Move."""

_QUANTITIES = range(1, 11)


class Case(NamedTuple):
    """What a Move would do with certain values for some or all of its keys."""

    keys: MoveKeys
    closed: str | None = None
    """The reason, if the Move would be refused."""
    odds: Odds | None = None
    """None if the Move was not played. The player then learns the odds from the check."""
    quick_odds: Sequence[tuple[str, Fraction]] = ()
    """The chances of the Move's first dice, if the full odds were not calculated."""
    picture: object = None
    """What the game draws to show the result of a Move that has no dice."""
    meter_changes: Mapping[str, int] = {}
    """How much each of the player's meters changes, with the worst dice."""
    only_once: bool = False
    """Whether the same Move would be refused if it were sent again at once."""
    missing_key: str | None = None
    """The optional key that the Move needs now, if that is why it is refused."""
    per: str = ""
    """A key such as `tickets`, if the cost and `meter_changes` must be multiplied by its value."""


def shillings_meter(ledger: Ledger, login: str) -> Meter:
    """Return the meter for a player's shillings, which all Subgames share."""
    return Meter("shillings", "shillings", ledger.accounts.balance(login, "shillings"), 0)


class CaseBuilder:
    """Builds the cases of one Move for one player. All of them share one budget."""

    def __init__(
        self,
        ledger: Ledger,
        move_type: MoveType,
        base_keys: MoveKeys,
        own_keys: Sequence[str],
        budget: Budget,
    ) -> None:
        """`base_keys` holds `player`, `move` and any `game`. `own_keys` names the Move's others."""
        self._ledger = ledger
        self._game = ledger.game(base_keys.get("game"))
        self._move_type = move_type
        self._base_keys = base_keys
        self._own_keys = own_keys
        self._choice_limit = budget.choices
        self._outcomes_left = budget.dice_outcomes

    def build(self) -> Iterator[Case]:
        ledger, base_keys = self._ledger, self._base_keys
        choice_keys, text_keys = legal_moves.missing_keys(ledger, self._move_type, base_keys)
        if self._move_type.name in self._game.moves_to_confirm:
            # The player must say what they give up, so optional keys count as required.
            optional = (key for key in self._own_keys if key not in choice_keys)
            choice_keys += [key for key in optional if legal_moves.choices(ledger, base_keys, key)]
        for preset in legal_moves.presets(ledger, base_keys):
            yield self._complete_case({**base_keys, **preset.keys})
        combinations = legal_moves.completions(ledger, base_keys, choice_keys, self._choice_limit)
        for given in islice(combinations, MAX_CASES):
            if keys_to_type := [key for key in text_keys if key not in given]:
                yield from self._partial_cases(given, choice_keys, keys_to_type)
            else:
                yield self._complete_case(given)
            unset = [key for key in self._own_keys if key not in given]
            if len(unset) == 1 and self._is_quantity(unset[0]):
                yield from self._quantity_cases(given, unset[0])

    def _is_quantity(self, key: str) -> bool:
        """Return whether the key is a number whose default is 1."""
        field = self._move_type.model.known_keys().get(key)
        return field is not None and type(field.default) is int and field.default == 1

    def _quantity_cases(self, given: MoveKeys, key: str) -> Iterator[Case]:
        """Yield a case for each small quantity, and then one that fits any other quantity."""
        played: list[Case] = []
        for quantity in _QUANTITIES:
            case = self._complete_case({**given, key: str(quantity)})
            if case.closed or case.odds:
                yield case
            if not case.odds:
                break
            played.append(case)
        single = played[0] if len(played) > 1 else Case({})
        unit_changes = single.meter_changes
        is_proportional = all(
            case.meter_changes == {name: quantity * change for name, change in unit_changes.items()}
            for quantity, case in enumerate(played, 1)
        )
        if single.odds and unit_changes and is_proportional:
            odds = Odds([f"{cost} each" for cost in single.odds.cost], too_many_outcomes=True)
            yield Case({}, odds=odds, meter_changes=unit_changes, per=key)
        else:
            yield Case({}, odds=Odds(too_many_outcomes=True))

    def _partial_cases(
        self, given: MoveKeys, choice_keys: Sequence[str], text_keys: Sequence[str]
    ) -> Iterator[Case]:
        """Yield the cases for a Move in which the player has yet to type `text_keys`.

        Placeholders for those keys show the Move's warnings and meter changes, but not its results.
        """
        keys = {key: given[key] for key in choice_keys}
        if refusal := legal_moves.find_obstacle(self._ledger, self._move_type, given):
            yield Case(keys, refusal.reason)
            return
        placeholders = legal_moves.PLACEHOLDERS if "game" in given else ()
        attempts = (
            self._complete_case({**given, **dict.fromkeys(text_keys, value)})
            for value in placeholders
        )
        sample = next(
            (case for case in attempts if not case.closed or case.missing_key), Case(keys)
        )
        if sample.missing_key:
            yield Case({**keys, sample.missing_key: ""}, sample.closed)
        odds = sample.odds and Odds(too_many_outcomes=True, warnings=sample.odds.warnings)
        yield Case(keys, odds=odds, meter_changes=sample.meter_changes)

    def _complete_case(self, given: MoveKeys) -> Case:
        """Judge a Move that has all its required keys, and play it if the budget allows."""
        ledger, game = self._ledger, self._game
        keys = {key: given.get(key, "") for key in self._own_keys}
        if self._move_type.envelope:  # Its result depends on the other players' secret orders.
            obstacle = legal_moves.find_obstacle(ledger, self._move_type, given)
            return Case(keys, obstacle.reason if obstacle else None)
        queued = legal_moves.make_queued_move(ledger, given)
        try:
            needs_dice = single_move.plan(ledger, queued).needs_dice
        except Refusal as refusal:
            return Case(keys, refusal.reason, missing_key=legal_moves.requested_key(refusal))
        is_game_move = "game" in given
        quick_odds = previewer_of(game).quick_odds(given) if is_game_move and needs_dice else None
        quick_chances = quick_odds.chances if quick_odds else ()
        if self._outcomes_left <= 0:
            return Case(keys, quick_odds=quick_chances)

        # With a limit of 0, one outcome is still tried. It shows the cost and any certain warning.
        is_over_budget = quick_odds and quick_odds.outcome_count > self._outcomes_left
        odds = calculate_odds(ledger, queued, 0 if is_over_budget else self._outcomes_left)
        self._outcomes_left -= odds.work if needs_dice else 1
        results, odds.examples = odds.examples, []  # Each holds a copy of the ledger.
        case = Case(
            keys,
            odds=odds,
            quick_odds=quick_chances if odds.too_many_outcomes else (),
            only_once=all(
                not result.warnings and single_move.find_refusal(result.after, queued)
                for result in results
            ),
        )
        if not is_game_move:  # A ledger Move may change the rules that the picture would use.
            return case
        game_after, login = results[0].after.games[game.name], given["player"]
        picture = None if needs_dice else pages_of(game).move_picture(game_after, login)
        return case._replace(picture=picture, meter_changes=self._meter_changes(results, login))

    def _meter_changes(self, results: Sequence[MoveResult], login: str) -> dict[str, int]:
        """Return the worst change to each of the player's meters over these results.

        Values from events come first, because a player who has lost the game has no meters to read.
        """
        meters_after = previewer_of(results[0].after.games[self._game.name]).meters(login)
        values_after = {meter.name: meter.value for meter in meters_after}
        changes = {}
        for meter in (
            *previewer_of(self._game).meters(login),
            shillings_meter(self._ledger, login),
        ):
            in_events = any((login, meter.name) in result.new_values for result in results)
            default = meter.value if in_events else values_after.get(meter.name, meter.value)
            values = [result.new_values.get((login, meter.name), default) for result in results]
            worst = min(values) if meter.fatal is None else max(values)
            if worst != meter.value:
                changes[meter.name] = worst - meter.value
        return changes
