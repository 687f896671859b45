"""What a Power's formulas can read, and what its effects can do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from itlives.games.rumble import constants
from itlives.games.rumble.match import ORDERED, FigureChange, Power
from itlives.games.rumble.powers.vocabulary import FIGURES, ORDERED_ATTACKS
from itlives.games.rumble.round_state import AttackKey, Bound, LimitKey, RoundState
from itlives.rules.effects import PlainContext
from itlives.rules.formula import ParsedFormula
from itlives.rules.limits import clamp
from itlives.rules.names import OVER_ALL, Absent, Path


@dataclass(slots=True)
class PowerContext(PlainContext):
    """The context in which one clause of a Power runs once."""

    state: RoundState
    step: str
    power: Power
    holder: str
    roles: Mapping[str, Any]
    """The values of names such as `target`, `x` and `foe`."""
    attack: AttackKey | None = None
    """The attack that `amount` refers to, in a step that runs for each attack."""

    def value_of(self, path: Path) -> object:
        state, name = self.state, path[-1]
        if len(path) == 1 and name in self.roles:
            return self.roles[name]
        # A counter from edition 1 may have the name of a later figure.
        if len(path) == 1 and name in state.counters[self.power.id]:
            return state.counters[self.power.id][name]
        if name in (figures := state.figures[self._owner_of(path)]):
            return figures[name]
        if name in ORDERED_ATTACKS:
            other = self._owner_of(path)
            attack = (other, self.holder) if name == "incoming" else (self.holder, other)
            return state.attacks[attack][ORDERED] if attack in state.attacks else 0
        if name == "amount" and self.attack:
            pierced = state.pierced[self.attack] if self.step in ("hurt", "hurting") else 0
            return state.attack_amount(self.attack) + pierced
        return {
            "player": self.holder,
            "round": state.match.round,
            "standing": len(state.standing),
            "strength": self.power.strength,
            "uses": state.uses[self.power.id],
        }[name]

    def count(self, path: Path, word: str) -> int:
        values = [self.state.figures[login][word] for login in self.state.standing]
        return OVER_ALL[path[-1]](values)

    def add(self, path: Path, amount: int, kind: str = "") -> None:
        state, name = self.state, path[-1]
        if name in FIGURES:
            if (login := self._owner_of(path)) not in state.standing:
                raise Absent
            state.apply(FigureChange(self.step, self.power.id, login, name, amount))
        elif name == "amount" and self.attack:
            state.add_to_attack(self.attack, self.power.id, amount)
        else:
            counters = state.counters[self.power.id]
            counters[name] = clamp(counters[name] + amount, constants.MAX_VALUE)

    def hit(self, path: Path, amount: int) -> None:
        target = str(self.value_of(path))
        if amount > 0 and target != self.holder and target in self.state.standing:
            self.state.add_to_attack((self.holder, target), self.power.id, amount)

    def pierce(self, path: Path, amount: int) -> None:
        target = str(self.value_of(path))
        if amount > 0 and target in self.state.standing:
            self.state.apply(FigureChange(self.step, self.power.id, target, "damage", amount))
            if target != self.holder:
                total = self.state.pierced[self.holder, target] + amount
                self.state.pierced[self.holder, target] = clamp(total, constants.MAX_VALUE)

    def win(self, path: Path) -> None:
        if (winner := str(self.value_of(path))) not in self.state.winners:
            self.state.winners.add(winner)
            self._record("power-won-match", target=winner)

    def defeat(self, path: Path) -> None:
        if (login := str(self.value_of(path))) in self.state.standing:
            change = FigureChange(self.step, self.power.id, login, "energy", 0)
            self.state.doomed.setdefault(login, change)

    def limit(self, part: str, at: Path | None, side: str, value: int) -> None:
        key = LimitKey(part, str(self.value_of(at)) if at else None, side)
        bound = Bound(clamp(value, constants.MAX_VALUE), self.power.id)
        strictest = max if side == "least" else min
        self.state.limits[key] = strictest(self.state.limits.get(key, bound), bound)

    def members(self, group: Path, name: str, where: ParsedFormula | None) -> Sequence[Any]:
        return [
            login
            for login in self.state.standing
            if login != self.holder or group == ("contestants",)
            if not where or where.holds(replace(self, roles={**self.roles, name: login}))
        ]

    def cast(self, sides: int, name: str) -> int:
        value = self.state.outcome.cast(sides, self._die_purpose(name))
        self._record("power-cast", sides=sides, value=value)
        return value

    def pick(self, members: Sequence[Any], name: str) -> Any:
        member = self.state.outcome.choose(members, self._die_purpose(name))
        self._record("power-picked", target=member)
        return member

    def tell(self, predicate: str) -> None:
        """Record a sentence, but only once in a Round, however often the Power is used."""
        tells = self.state.tells.setdefault(self.power.id, set())
        if predicate not in tells and len(tells) < constants.MAX_TELLS_PER_ROUND:
            tells.add(predicate)
            self._record("power-told", told=predicate)

    def _owner_of(self, path: Path) -> str:
        """Return whose figure a path names: `foe.energy` is the foe's, `energy` the holder's."""
        return str(self.value_of(path[:-1])) if len(path) > 1 else self.holder

    def _die_purpose(self, name: str) -> str:
        return f"{self.holder}'s {name}, for {self.power.id}"

    def _record(self, kind: str, **facts: Any) -> None:
        self.state.outcome.record(
            kind,
            player=self.holder,
            match=self.state.match.number,
            power=self.power.id,
            name=self.power.name,
            **facts,
        )
