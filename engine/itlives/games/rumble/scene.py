"""One Power acting in a Resolution: the stage for its effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from itlives.games.rumble import terms
from itlives.games.rumble.match import Deed, Power
from itlives.games.rumble.melee import Melee
from itlives.games.rumble.powers.vocabulary import FIGURES
from itlives.language.effects import BareStage
from itlives.language.formula import Parsed
from itlives.language.limits import held_to
from itlives.language.names import OVER_ALL, Absent, Path


@dataclass(slots=True)
class Scene(BareStage):
    melee: Melee
    step: str
    power: Power
    holder: str
    roles: Mapping[str, Any]
    attack: tuple[str, str] | None = None

    def look(self, path: Path) -> object:
        melee, name = self.melee, path[-1]
        if len(path) == 1 and name in self.roles:
            return self.roles[name]
        if name in FIGURES:
            return melee.figures[self._whose(path)][name]
        if name == "amount" and self.attack:
            return melee.amount(self.attack)
        return {
            **melee.counters[self.power.id],
            "player": self.holder,
            "round": melee.match.round,
            "standing": len(melee.standing),
            "strength": self.power.strength,
            "uses": melee.uses[self.power.id],
        }[name]

    def count(self, path: Path, word: str) -> int:
        values = [self.melee.figures[login][word] for login in self.melee.standing]
        return OVER_ALL[path[-1]](values)

    def add(self, path: Path, amount: int, kind: str = "") -> None:
        melee, name = self.melee, path[-1]
        if name in FIGURES:
            if (login := self._whose(path)) not in melee.standing:
                raise Absent
            melee.do(Deed(self.step, self.power.id, login, name, amount))
        elif name == "amount" and self.attack:
            melee.add_to_attack(self.attack, self.power.id, amount)
        else:
            counters = melee.counters[self.power.id]
            counters[name] = held_to(counters[name] + amount, terms.MOST)

    def hit(self, path: Path, amount: int) -> None:
        target = str(self.look(path))
        if amount > 0 and target != self.holder and target in self.melee.standing:
            self.melee.add_to_attack((self.holder, target), self.power.id, amount)

    def members(self, group: Path, name: str, where: Parsed | None) -> Sequence[Any]:
        return [
            login
            for login in self.melee.standing
            if login != self.holder or group == ("contestants",)
            if not where or where.holds(replace(self, roles={**self.roles, name: login}))
        ]

    def cast(self, sides: int, name: str) -> int:
        value = self.melee.outcome.cast(sides, f"{self.holder}'s {name}, for {self.power.id}")
        self._record("power-cast", sides=sides, value=value)
        return value

    def pick(self, members: Sequence[Any], name: str) -> Any:
        member = self.melee.outcome.choose(members, f"{self.holder}'s {name}, for {self.power.id}")
        self._record("power-picked", target=member)
        return member

    def tell(self, predicate: str) -> None:
        """Once a Round, however often the Power is used."""
        told = self.melee.told.setdefault(self.power.id, set())
        if predicate not in told and len(told) < terms.TELLINGS:
            told.add(predicate)
            self._record("power-told", told=predicate)

    def _whose(self, path: Path) -> str:
        return str(self.look(path[:-1])) if len(path) > 1 else self.holder

    def _record(self, kind: str, **facts: Any) -> None:
        own = {"match": self.melee.match.number, "power": self.power.id, "name": self.power.name}
        self.melee.outcome.record(kind, player=self.holder, **own, **facts)
