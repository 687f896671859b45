"""Finds which choices of a Move's keys go together, and what each combination would do."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice

from itlives.games.base.pages import pages_of
from itlives.games.base.previewer import Choice, previewer_of
from itlives.ledger.move import MoveType
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.preview import legal_moves, single_move
from itlives.preview.legal_moves import MoveKeys
from itlives.preview.outlook import Outlook
from itlives.rules.refusal import Refusal

_MAX_TRIED_FOR_EACH_CHOICE = 10


class Combination:
    """A legal value for each of the keys that a Move needs and that have choices."""

    def __init__(self, ledger: Ledger, keys: MoveKeys, choices: Mapping[str, Choice]) -> None:
        self._ledger, self._keys = ledger, keys
        self.choices = choices

    def agreement(self, values: Mapping[str, object]) -> int:
        """Return how many of its keys have these values."""
        return sum(values.get(key) == choice.value for key, choice in self.choices.items())

    @cached_property
    def after(self) -> Subgame | None:
        """The game after the Move, if it has a choice to draw, no dice and no key to be typed."""
        if not any(choice.subject for choice in self.choices.values()):
            return None
        queued = legal_moves.make_queued_move(self._ledger, self._keys)
        try:
            if single_move.plan(self._ledger, queued).needs_dice:
                return None
        except Refusal:
            return None
        ledger = self._ledger.copy()
        single_move.play(ledger, queued, Outcome())
        return ledger.game(self._keys.get("game"))

    @cached_property
    def merit(self) -> int:
        game = self._ledger.game(self._keys.get("game"))
        return pages_of(game).merit(self.after, self._keys["player"]) if self.after else 0


class Combinations:
    """The legal combinations among the first `limit` choices of each key."""

    def __init__(
        self,
        outlook: Outlook,
        move_type: MoveType,
        base_keys: MoveKeys,
        keys: Sequence[str],
        limit: int,
    ) -> None:
        """Moves are judged in the first of the states that the game may be in."""
        self._ledgers, self._move_type, self._base_keys = outlook.ledgers, move_type, base_keys
        known = outlook.last_known
        self._exists = previewer_of(
            known.games.get(base_keys.get("game", "")) or known.game(None)
        ).exists
        self._keys, self._limit = keys, limit
        self.long_keys = set[str]()
        """The keys that have choices which were not tried."""
        self.legal = self.including({})

    def including(self, values: Mapping[str, str]) -> list[Combination]:
        """Return the legal combinations with these values, which may be beyond the limit."""
        ledger = self._ledgers[0]
        candidates = self._extend(self._base_keys, {}, values)
        legal = [
            Combination(ledger, keys, choices)
            for keys, choices in islice(candidates, _MAX_TRIED_FOR_EACH_CHOICE * self._limit)
            if not legal_moves.find_obstacle(ledger, self._move_type, keys)
        ]
        if next(candidates, None):
            self.long_keys.update(self._keys)
        return legal

    def _extend(
        self, given: MoveKeys, chosen: Mapping[str, Choice], fixed: Mapping[str, str]
    ) -> Iterator[tuple[MoveKeys, Mapping[str, Choice]]]:
        if len(chosen) == len(self._keys):
            yield given, chosen
            return
        key = self._keys[len(chosen)]
        for choice in self._certain_choices(given, key, fixed.get(key)):
            extended = {**choice.fills, **given, key: choice.value}
            yield from self._extend(extended, {**chosen, key: choice}, fixed)

    def _certain_choices(self, given: MoveKeys, key: str, only: str | None) -> list[Choice]:
        """Return the choices that exist with any earlier dice. Drop labels that depend on them."""
        first, *others = (legal_moves.choices(it, given, key) or () for it in self._ledgers)
        if only is not None:
            choices = [choice for choice in first if choice.value == only]
        else:
            choices = list(first[: self._limit])
            if len(first) > self._limit:
                self.long_keys.add(key)
        choices = [it for it in choices if it.subject is None or self._exists(it.subject)]
        for other in others:
            listed = other if only is not None else other[: 2 * self._limit]
            same = {(it.value, it.name): it for it in listed}
            choices = [
                it if it.label == twin.label else it._replace(label=it.name, shown="")
                for it in choices
                if (twin := same.get((it.value, it.name)))
            ]
        return choices


def best(combinations: Iterable[Combination], values: Mapping[str, object]) -> Combination | None:
    """Return the combination that keeps most of `values`, and of those the best for the player."""
    candidates = list(combinations)
    most = max((it.agreement(values) for it in candidates), default=0)
    closest = [it for it in candidates if it.agreement(values) == most]
    if len(closest) == 1:
        return closest[0]
    return max(closest, key=lambda it: it.merit, default=None)
