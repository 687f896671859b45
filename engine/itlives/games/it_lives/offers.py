"""What is offered to someone who is writing a Move."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import zip_longest
from typing import Generic, TypeVar, overload

from itlives.core.offers import LONG, Choice
from itlives.games.it_lives.book.articles import MoveRule
from itlives.games.it_lives.book.glossary import Glossary, so_much
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.sight import Sight, figures
from itlives.games.it_lives.table import Part, Player, Table
from itlives.language import limits
from itlives.language.edits import Label
from itlives.language.names import Absent

T = TypeVar("T")


class _Long(Sequence[Choice], Generic[T]):
    """A list that is seldom read to its end. The likeliest come first, and are worded as read."""

    def __init__(
        self,
        things: Sequence[T],
        rank: Callable[[Sequence[T]], list[T]],
        word: Callable[[T], Choice],
    ) -> None:
        self._things, self._rank, self._word = things, rank, word

    @cached_property
    def _ranked(self) -> list[T]:
        return self._rank(self._things)

    def __len__(self) -> int:
        return len(self._things)

    def __iter__(self) -> Iterator[Choice]:
        return map(self._word, self._ranked)

    @overload
    def __getitem__(self, place: int) -> Choice: ...
    @overload
    def __getitem__(self, place: slice) -> list[Choice]: ...
    def __getitem__(self, place: int | slice) -> Choice | list[Choice]:
        if isinstance(place, slice):
            return list(map(self._word, self._ranked[place]))
        return self._word(self._ranked[place])


def choices(game: ItLives, given: Mapping[str, str], name: str) -> Sequence[Choice] | None:
    table, rulebook = game.table, game.table.rulebook
    match given["move"], name:
        case "mark" | "unmark" as move, "rule":
            marked = move == "unmark"
            return [
                _article(label, rulebook.title(label))
                for label in rulebook.labels()
                if label.kind != "attribute" and (label in rulebook.marked) == marked
            ]
        case "decree", "weather":
            return [Choice(weather) for weather in rulebook.weather]
        case "decree", "grant":
            return [Choice(template) for template in rulebook.templates]
        case "decree", "destroy" | "break" | "mend":
            return [
                Choice(part.id, part.template, str(part), {"target": login})
                for login, player in table.players.items()
                for part in _open_to_decree(player, name)
            ]
        case "end-round", "winners":
            return [Choice(login) for login in table.players]
        case move, _ if move in rulebook.moves and name in rulebook.moves[move].keys:
            return _for_a_key(table, rulebook.moves[move], given, name)
    return None


def cost(game: ItLives, move: str) -> str:
    return Glossary(game.table.rulebook).cost(move)


def _for_a_key(
    table: Table, rule: MoveRule, given: Mapping[str, str], name: str
) -> Sequence[Choice] | None:
    key, own = rule.keys[name], given["player"]
    match key.is_:
        case "player":
            rivals = [login for login in table.players if login != own]
            return _listed(rivals, lambda _: _in_turn(table, own), partial(_player, table))
        case "choice":
            return [Choice(word) for word in key.among]
        case "part" if key.from_:
            try:
                parts = Sight(table, own, dict.fromkeys(rule.keys) | dict(given)).group(key.from_)
            except Absent:
                return []
            is_priced = key.from_ == ("market",) and "price" in rule.keys
            return _listed(parts, partial(varied, buyer=own), partial(_part, table, is_priced))
    return None


def _listed(
    things: Sequence[T], rank: Callable[[Sequence[T]], list[T]], word: Callable[[T], Choice]
) -> Sequence[Choice]:
    return _Long(things, rank, word) if len(things) > LONG else list(map(word, things))


def _in_turn(table: Table, own: str) -> list[str]:
    """The rivals who joined next come first, so that no few are everyone's targets."""
    logins = list(table.players)
    if own not in table.players:
        return logins
    place = logins.index(own)
    return logins[place + 1 :] + logins[:place]


def varied(parts: Iterable[Part], buyer: str | None = None) -> list[Part]:
    """The cheapest of each template, then the next, and so on. A buyer's own count as dearest."""
    piles = defaultdict[tuple[str, bool], list[Part]](list)
    for part in sorted(parts, key=lambda part: (part.owner == buyer, part.price or 0)):
        piles[part.template, part.price is None].append(part)
    # Those on sale and the others in turn, since a Move may take only one kind.
    kinds = ([pile for key, pile in piles.items() if key[1] == kept] for kept in (False, True))
    in_turn = [pile for pair in zip_longest(*kinds) for pile in pair if pile]
    return [part for layer in zip_longest(*in_turn) for part in layer if part]


def _open_to_decree(player: Player, key: str) -> list[Part]:
    if key == "destroy":
        return player.spares_by_id()[: limits.CROWD]
    return [part for part in player.creature.parts if part.broken == (key == "mend")]


def _article(label: Label, title: str) -> Choice:
    return Choice(" ".join(label), title, f"{title} ({label.kind})")


def _player(table: Table, login: str) -> Choice:
    attributes, status = figures(table, table.players[login])
    return Choice(login, f"{status}; {_figures(table, attributes)}")


def _part(table: Table, is_priced: bool, part: Part) -> Choice:
    rulebook = table.rulebook
    own = {name: rulebook.figure(part.template, name) for name in rulebook.creature_attributes}
    state = "Broken" if part.broken else _figures(table, own)
    notes, shown = [part.template, state], [str(part), state]
    if part.price is not None:
        price = so_much(rulebook, "gold", part.price)
        notes.append(f"on sale by {part.owner} at {price}")
        shown.insert(1, f"{price} from {part.owner}")
    label, narrow = ("; ".join(filter(None, each)) for each in (notes, shown))
    return Choice(part.id, label, narrow, {"price": str(part.price)} if is_priced else {})


def _figures(table: Table, values: Mapping[str, int]) -> str:
    attributes = table.rulebook.attributes
    return ", ".join(f"{attributes[name].title} {value}" for name, value in values.items() if value)
