"""Lists the values that each key of a Move can take, with a label for each."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import zip_longest
from typing import Generic, TypeVar, overload

from itlives.games.base.previewer import MAX_CHOICES, Choice
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.scope import PlayerScope, figures
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.rules import limits
from itlives.rules.names import Absent
from itlives.rules.rulebook.articles import Key, MoveRule

T = TypeVar("T")


def choices(state: ItLivesState, given: Mapping[str, str], key: str) -> Sequence[Choice] | None:
    """Return the values for a key of one of the Shelley's Moves, or None if it is another key."""
    rulebook = state.rulebook
    match given["move"], key:
        case "decree", "weather":
            return [Choice(weather) for weather in rulebook.weather]
        case "decree", "grant":
            return [Choice(template) for template in rulebook.templates]
        case "decree", "destroy" | "break" | "mend":
            return [
                Choice(part.id, part.template, str(part), {"target": login})
                for login, player in state.players.items()
                for part in _parts_for_decree(player, key)
            ]
        case "end-round", "winners":
            return [Choice(login) for login in state.players]
    return None


def interleave_parts(parts: Iterable[Part], buyer: str | None = None) -> list[Part]:
    """Order parts so that the first few are as varied as possible.

    The cheapest part of each template comes first, then the second cheapest, and so on. Within a
    template, the buyer's own parts come last.
    """
    on_sale, not_on_sale = defaultdict[str, list[Part]](list), defaultdict[str, list[Part]](list)
    for part in sorted(parts, key=lambda part: (part.owner == buyer, part.price or 0)):
        (not_on_sale if part.price is None else on_sale)[part.template].append(part)
    # Alternate the two kinds, because a Move may accept only one of them.
    pairs = zip_longest(on_sale.values(), not_on_sale.values())
    groups = [group for pair in pairs for group in pair if group]
    return [part for row in zip_longest(*groups) for part in row if part]


def rivals(state: ItLivesState, login: str) -> Sequence[Choice]:
    others = [rival for rival in state.players if rival != login]
    return _make_choices(others, list, partial(_player_choice, state))


def parts(scope: PlayerScope, rule: MoveRule, key: Key) -> Sequence[Choice]:
    assert key.from_
    try:
        found = scope.parts_in_order(key.from_)
    except Absent:
        return []
    fills_price = key.from_ == ("market",) and "price" in rule.keys
    describe_part = partial(_part_choice, scope.state, fills_price)
    return _make_choices(found, partial(interleave_parts, buyer=scope.login), describe_part)


def _make_choices(
    items: Sequence[T], rank: Callable[[Sequence[T]], list[T]], describe: Callable[[T], Choice]
) -> Sequence[Choice]:
    """Describe each item. A long list may be cut short, so `rank` puts the likeliest first."""
    if len(items) > MAX_CHOICES:
        return _LazyChoices(items, rank, describe)
    return [describe(item) for item in items]


class _LazyChoices(Sequence[Choice], Generic[T]):
    """A long list of choices, which describes only the items that are read.

    A Market can hold thousands of parts, and a form shows only the first few.
    """

    def __init__(
        self,
        items: Sequence[T],
        rank: Callable[[Sequence[T]], list[T]],
        describe: Callable[[T], Choice],
    ) -> None:
        self._items, self._rank, self._describe = items, rank, describe

    @cached_property
    def _ranked(self) -> list[T]:
        return self._rank(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Choice]:
        return map(self._describe, self._ranked)

    @overload
    def __getitem__(self, index: int) -> Choice: ...
    @overload
    def __getitem__(self, index: slice) -> list[Choice]: ...
    def __getitem__(self, index: int | slice) -> Choice | list[Choice]:
        if isinstance(index, slice):
            return list(map(self._describe, self._ranked[index]))
        return self._describe(self._ranked[index])


def _parts_for_decree(player: Player, key: str) -> list[Part]:
    """Return the player's parts that a decree can `destroy`, `break` or `mend`."""
    if key == "destroy":
        return player.spares_by_id()[: limits.CROWD]
    return [part for part in player.creature.parts if part.broken == (key == "mend")]


def _player_choice(state: ItLivesState, login: str) -> Choice:
    attributes, status = figures(state, state.players[login])
    return Choice(login, f"{status}; {_format_figures(state, attributes)}")


def _part_choice(state: ItLivesState, fills_price: bool, part: Part) -> Choice:
    rulebook = state.rulebook
    values = {name: rulebook.figure(part.template, name) for name in rulebook.creature_attributes}
    condition = "Broken" if part.broken else _format_figures(state, values)
    label, shown = [part.template, condition], [str(part), condition]
    if part.price is not None:
        price = rulebook.format_amount("gold", part.price)
        label.append(f"on sale by {part.owner} at {price}")
        shown.insert(1, f"{price} from {part.owner}")
    fills = {"price": str(part.price)} if fills_price else {}
    long, short = ("; ".join(filter(None, words)) for words in (label, shown))
    return Choice(part.id, long, short, fills, name=part.template, subject=part)


def _format_figures(state: ItLivesState, values: Mapping[str, int]) -> str:
    attributes = state.rulebook.attributes
    return ", ".join(f"{attributes[name].title} {value}" for name, value in values.items() if value)
