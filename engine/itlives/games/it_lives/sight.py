"""What formulas see of the table. `book/vocabulary.py` says which names they may use."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from itlives.core.accounts import BALANCES
from itlives.games.it_lives.book.articles import Provision
from itlives.games.it_lives.book.vocabulary import OF_A_PLAYER, STATUSES, TOTALS
from itlives.games.it_lives.creatures import Figures
from itlives.games.it_lives.shelves import Shelf
from itlives.games.it_lives.table import Part, Player, Table
from itlives.games.it_lives.terms import BOUGHT_PART
from itlives.language import work
from itlives.language.names import Absent, Path
from itlives.language.words import fold

Roles = Mapping[str, str | int | Part | None]
"""What a Move's keys stand for. A player stands as their login, and a key left out as None."""

Totals = dict[tuple[str, str], int]
"""By function and name, as in `highest(muscle)`."""

_MAY_BE_ABSENT = (*OF_A_PLAYER, *STATUSES, "opponent")
_NO_ROLES: Roles = {}
_OWN = ((), ("player",))

NOBODY = ""
"""Whose seat it is in something that happens once for the whole game."""


def figures(table: Table, player: Player) -> Figures:
    """Those of the player's Creature now."""
    key = player.creature.shape, table.weather
    return table.anatomy.known.get(key) or table.anatomy.figures(
        key, table.body(player), table.felt, Sight(table, player.login)
    )


def edition_value(table: Table, player: Player, name: str) -> int:
    """The player's value for a name in `EDITION_PLAYER_NAMES`."""
    if name == "merit":
        return sum(figures(table, player).attributes.values()) - BOUGHT_PART * player.bought
    return player.bought if name == "bought" else player.takings


def provisions(table: Table, player: Player) -> list[Provision]:
    """All that could act on the player now."""
    return table.in_force.on(table.body(player), table.felt)


class Sight:
    """The table from one person's seat. A bare name such as `gold` is theirs."""

    __slots__ = ("login", "roles", "table")

    def __init__(self, table: Table, login: str, roles: Roles = _NO_ROLES) -> None:
        self.table = table
        self.login = login
        self.roles = roles

    def look(self, path: Path) -> object:
        name = path[-1]
        if len(path) > 1:
            holder = self.look(path[:-1])
            if isinstance(holder, Part):
                return self._of_part(holder, name)
            return self._of_player(str(holder), name)
        if name not in self.roles:
            player = self.table.players.get(self.login)  # The commonest names take a short way.
            if player and name in player.attributes:
                return player.attributes[name]
            if player and name in self.table.rulebook.creature_attributes:
                return figures(self.table, player).attributes[name]
            return self._of_player(self.login, name)
        if (role := self.roles[name]) is None:
            raise Absent
        return role

    def spell(self, path: Path) -> object:
        value = self.look(path)
        if path == ("weather",):
            return self.table.weather_title
        if path[1:] and path[-1] == "template":
            return self.part(path[:-1]).template
        return value

    def count(self, path: Path, word: str) -> int:
        table, function = self.table, path[-1]
        if function in TOTALS:
            work.spend(work.MEMBER * len(table.players))
            values = [self._of_player(login, word) for login in table.players]
            return TOTALS[function](values or [0])
        player, template = self.player(path[:-1]), table.rulebook.template_names[word]
        if function == "wearing":
            return table.body(player).count(template)
        if function == "holding":
            return player.spares.count(template)
        return sum(part.template == template for part in player.creature.parts)

    def player(self, path: Path) -> Player:
        """The player that a reference stands for; with none, the one in this seat."""
        login = self.login if path in _OWN else str(self.look(path))
        if login not in self.table.players:
            raise Absent
        return self.table.players[login]

    def part(self, path: Path) -> Part:
        """It may have been destroyed since it got its role."""
        part = self.look(path)
        assert isinstance(part, Part)
        return part

    def worn(self, path: Path) -> Part:
        part = self.part(path)
        return _still(part, self.table.players[part.owner].creature.parts)

    def spare(self, path: Path) -> Part:
        part = self.part(path)
        return _still(part, [self.table.players[part.owner].spares.get(part.number)])

    def group(self, path: Path, most: int | None = None) -> Sequence[Any]:
        """Players in the order of joining; the first parts by body order, id or listing."""
        name = path[-1]
        if name in ("players", "rivals"):
            players = self.table.players
            return [login for login in players if name == "players" or login != self.login]
        parts = self.parts(path)
        return list(islice(parts.in_order() if isinstance(parts, Shelf) else parts, most))

    def parts(self, path: Path) -> Shelf | Sequence[Part]:
        if path[-1] == "market":
            return self.table.market
        player = self.player(path[:-1])
        return player.creature.parts if path[-1] == "creature" else player.spares

    def _of_player(self, login: str, name: str) -> object:
        table = self.table
        player = table.players.get(login)
        if player and name in player.attributes:
            return player.attributes[name]
        rulebook = table.rulebook
        if player and name in rulebook.creature_attributes:
            return figures(table, player).attributes[name]
        if player and name in STATUSES:  # A Dead Creature is Incapacitated too.
            return figures(table, player).status in (name, "dead")
        if name in BALANCES:
            return table.accounts.balance(login, name)
        if name in table.attributes:
            return table.attributes[name]
        if name in rulebook.edition_names:
            if player is None:
                raise Absent
            return edition_value(table, player, name)
        match name:
            case "player":
                return login
            case "rivals":
                return len(table.players) - (login in table.players)
            case "ndays":
                return table.nday - table.round.began if table.round else 0
            case "weather":
                return table.felt
            case "sacked" if player:
                return player.sacked
            case "spares" if player:
                return len(player.spares)
            case "broken" if player:
                return sum(part.broken for part in player.creature.parts)
            case "fighting":
                return login in table.fight
            case "attacking":
                return login in table.fight[:1]
            case "opponent" if login in table.fight:
                return table.fight[login == table.fight[0]]
            case _ if name in _MAY_BE_ABSENT or name in rulebook.attributes:
                raise Absent
        return name  # A checked formula has no other bare name than a word, such as `stormy`.

    def _of_part(self, part: Part, name: str) -> object:
        match name:
            case "owner":
                return part.owner
            case "template":
                return fold(part.template)
            case "type" | "rarity":
                return getattr(self.table.template(part), name)
            case "broken":
                return part.broken
            case "listed":
                return part.price is not None
            case "price" if part.price is not None:
                return part.price
            case _ if name in self.table.rulebook.creature_attributes:
                counts = self.table.counts(part)
                return self.table.rulebook.figure(part.template, name) if counts else 0
        raise Absent


class Onlooker(Sight):
    """A seat at a table that stands still. Onlookers share their `totals`, each worked out once."""

    __slots__ = ("_totals",)

    def __init__(self, table: Table, login: str, totals: Totals) -> None:
        self.table, self.login, self.roles, self._totals = table, login, _NO_ROLES, totals

    def count(self, path: Path, word: str) -> int:
        if path[-1] not in TOTALS:
            return super().count(path, word)
        if (path[-1], word) not in self._totals:
            self._totals[path[-1], word] = super().count(path, word)
        return self._totals[path[-1], word]


def _still(part: Part, among: Iterable[Part | None]) -> Part:
    if part not in among:
        raise Absent
    return part
