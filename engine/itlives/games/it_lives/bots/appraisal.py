"""What a bot makes of its lot. The engine works out every figure, so a Change is felt here too."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from itlives.games.it_lives.gazette.race import aims
from itlives.games.it_lives.shelves import Part
from itlives.games.it_lives.sight import Sight, figures
from itlives.games.it_lives.table import Creature, Player, Table
from itlives.language.names import Absent
from itlives.language.terms import Arithmetic, Comparison, Count, Logic, Name, Number, Term

Taste = Mapping[str, float]
"""What a point of each figure is worth. One that is not named is worth 1."""

# All in points of a figure.
_WINNING = 150
_FIT = 12
_HOLDINGS = {"gold": 0.1, "turns": 2, "torches": -0.5, "heirlooms": 5}
_SPARE, _POINT = 1.5, 0.5
_GAME = 1_000
_USUAL_SIZE = 20


class Want(NamedTuple):
    """Something that the Winning Condition asks for."""

    subject: Term
    sign: str
    bound: int | None
    """None for one that moves, such as the highest of anyone."""

    def worth(self, sight: Sight) -> float:
        try:
            has = self.subject.value(sight)
        except (ZeroDivisionError, Absent):
            return 0
        if isinstance(has, str):
            return 0
        if self.bound is None:
            return float(_WINNING * (-has if self.sign[0] == "<" else has) / _USUAL_SIZE)
        short = self.bound + {">": 1, "<": -1}.get(self.sign, 0) - has
        gap = {">": max(0, short), "<": max(0, -short), "=": abs(short)}[self.sign[0]]
        return float(-_WINNING * gap / max(abs(self.bound), _USUAL_SIZE))


def wants(condition: Term) -> Iterator[Want]:
    match condition:
        case Logic(verdict, terms) if verdict in (all, any):
            for term in terms:
                yield from wants(term)
        case Comparison():
            for subject, sign, bound in aims(condition):
                if isinstance(bound, Count) and sign == "==":
                    sign = "<=" if bound.path == ("lowest",) else ">="
                if sign != "!=":
                    yield Want(subject, sign, bound.number if isinstance(bound, Number) else None)


class Appraisal:
    def __init__(self, table: Table, login: str, taste: Taste) -> None:
        self._table, self._login, self._taste = table, login, taste
        conditions = table.round.win if table.round else ()
        self._wants = [want for each in conditions for want in wants(each.term)]

    def wants_more_of(self, *names: str) -> bool:
        subjects = (want.subject for want in self._wants if want.sign[0] == ">")
        raised = (each.first if isinstance(each, Arithmetic) else each for each in subjects)
        return any(isinstance(subject, Name) and subject.text in names for subject in raised)

    def progress(self, login: str, table: Table | None = None) -> float:
        """The more, the nearer to winning."""
        sight = Sight(table or self._table, login)
        return sum(want.worth(sight) for want in self._wants)

    def refits(self, spares: list[Part]) -> list[tuple[float, Part, Part]]:
        """What each would add in place of each part of its Type, the most first."""
        table, player = self._understudy()
        creature, now, found = player.creature, self._creature(table, player), []
        for old in {(part.template, part.broken): part for part in creature.parts}.values():
            kind, worn = table.template(old).type, old
            for new in (part for part in spares if table.template(part).type == kind):
                creature.fit(worn, new)
                worn = new
                found.append((self._creature(table, player) - now, old, new))
            creature.fit(worn, old)
        return sorted(found, key=lambda each: -each[0])

    def paying(self, price: int) -> float:
        """What parting with so much Gold would cost. It takes a rival as much nearer a win."""
        table, player = self._understudy()
        player.attributes["gold"] -= price
        lost = self.progress(self._login) - self.progress(self._login, table)
        return 2 * lost + price * _HOLDINGS["gold"]

    def lot(self, table: Table, login: str) -> float:
        """All that someone has, on this table or on one that a Move has led to."""
        if table.round is None:
            return _GAME if login in table.rounds[-1].winners else -_GAME
        if login not in table.players:
            return -_GAME
        player = table.players[login]
        held = sum(worth * player.attributes[name] for name, worth in _HOLDINGS.items())
        held += _SPARE * len(player.spares) + _POINT * table.accounts.balance(login, "points")
        return held + self._creature(table, player)

    def _creature(self, table: Table, player: Player) -> float:
        attributes, status = figures(table, player)
        liked = sum(self._taste.get(name, 1) * figure for name, figure in attributes.items())
        return liked + _FIT * (status == "alive") + self.progress(player.login, table)

    def _understudy(self) -> tuple[Table, Player]:
        """A table on which the bot's Attributes and body can be altered. Its spares are shared."""
        table, real = copy(self._table), self._table.players[self._login]
        creature = Creature(real.creature.name, real.creature.parts, real.creature.shape)
        player = replace(real, attributes=dict(real.attributes), creature=creature)
        table.players = {**table.players, real.login: player}
        return table, player
