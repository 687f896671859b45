"""What formulas see of the table."""

from itlives.core.accounts import BALANCES
from itlives.games.it_lives.creatures import wearing
from itlives.games.it_lives.rulebook import Rulebook
from itlives.games.it_lives.table import Part, Player, Table
from itlives.language.names import NUMBER, TRUTH, Absent, Kind, Names, Path

Roles = dict[str, str | int | Part]
"""What a Move's keys stand for. A player stands as their login."""


def player_names(rulebook: Rulebook) -> Names:
    """The names in a Winning Condition or an `only-if`."""
    numbers = [*rulebook.attributes, *BALANCES, "rivals", "sacked", "ndays"]
    kinds = dict.fromkeys(numbers, NUMBER) | dict.fromkeys(("incapacitated", "dead"), TRUTH)
    kinds["weather"] = Kind("a Weather", tuple(rulebook.weather))
    return Names(kinds, {"wearing": Kind("a template", tuple(rulebook.template_names))})


class Sight:
    """The table from one person's seat. A bare name such as `gold` is theirs."""

    __slots__ = ("login", "opponent", "roles", "table")

    def __init__(
        self, table: Table, login: str, roles: Roles | None = None, opponent: Player | None = None
    ) -> None:
        self.table = table
        self.login = login
        self.roles = {} if roles is None else roles
        self.opponent = opponent

    def look(self, path: Path) -> object:
        name = path[-1]
        if len(path) == 1:
            return self.roles[name] if name in self.roles else self._of_player(self.login, name)
        holder = self.look(path[:-1])
        if isinstance(holder, Part):
            return self._of_part(holder, name)
        return self._of_player(str(holder), name)

    def count(self, path: Path, word: str) -> int:
        return wearing(self.player(path[:-1]).creature.body(), word)

    def player(self, path: Path) -> Player:
        """The player that a reference stands for; with none, the one in this seat."""
        login = str(self.look(path)) if path else self.login
        if login not in self.table.players:
            raise Absent
        return self.table.players[login]

    def part(self, path: Path) -> Part:
        part = self.look(path)
        assert isinstance(part, Part)
        return part

    def _of_player(self, login: str, name: str) -> object:
        table = self.table
        player = table.players.get(login)
        if player and name in player.attributes:
            return player.attributes[name]
        rulebook = table.rulebook
        if player and (name in rulebook.creature_attributes or name in ("incapacitated", "dead")):
            opponent = self.opponent if login == self.login else None
            attributes, status = table.figures(player, opponent)
            if name in attributes:
                return attributes[name]
            return status in (name, "dead")  # A Dead Creature is Incapacitated too.
        if name in BALANCES:
            return table.accounts.balance(login, name)
        match name:
            case "player":
                return login
            case "opponent" if self.opponent:
                return self.opponent.login
            case "rivals":
                return len(table.players) - (login in table.players)
            case "sacked" if player:
                return player.sacked
            case "ndays":
                return table.nday - table.round.began if table.round else 0
            case "weather":
                return table.weather
            case _ if name in rulebook.weather or name in rulebook.types:
                return name
        raise Absent

    def _of_part(self, part: Part, name: str) -> object:
        match name:
            case "owner":
                return part.owner
            case "type":
                return self.table.template(part).type
            case "broken":
                return part.broken
            case "listed":
                return part.price is not None
            case "price" if part.price is not None:
                return part.price
        raise Absent
