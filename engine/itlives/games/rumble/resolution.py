"""The Resolution of a Round, in the order that the rulebook prints."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from itlives.core.outcome import Outcome
from itlives.core.sheet import Orders
from itlives.games.rumble import sheets, terms
from itlives.games.rumble.match import ORDERED, Attack, Deed, Match, Power, Round, Tally, Use
from itlives.games.rumble.melee import Melee
from itlives.games.rumble.powers.form import Clause, X
from itlives.games.rumble.scene import Scene
from itlives.language import effects
from itlives.language.limits import held_to

Roles = Mapping[str, Any]


class Resolution:
    def __init__(self, match: Match, orders: Mapping[str, Orders], outcome: Outcome) -> None:
        self._match, standing = match, match.standing
        self._orders = {login: orders.get(login, {}) for login in standing}
        self._vetoed = bool(orders.get(match.scribe, {}).get(sheets.VETO))
        self.silent = [each for each in standing if self._vetoed or match.contestants[each].silence]
        self._uses = [
            use for login, own in self._orders.items() for use in sheets.uses(match, login, own)
        ]
        self._lasting = [
            *match.lasting,
            *(use for use in self._uses if match.powers[use.power].holder not in self.silent),
        ]
        self._fallen: list[tuple[str, ...]] = []
        self._melee = Melee(
            match,
            outcome,
            standing,
            {login: self._opening_figures(login) for login in standing},
            {name: dict(power.counters) for name, power in match.powers.items()},
            {name: power.uses for name, power in match.powers.items()},
        )

    def resolve(self, adjustments: Sequence[Deed], nday: int) -> Match:
        melee, figures = self._melee, self._melee.figures

        def adjust(figure: str) -> None:
            for deed in adjustments:
                if deed.figure == figure:
                    melee.do(deed)

        self._carry_out_the_orders()
        self._step("use")
        self._step("round")
        adjust("defense")
        self._step("attack")
        self._step("attacked")
        for login, own in figures.items():
            own["damage"] = max(0, self._attacks_on(login) - own["defense"])
        self._step("damage")
        adjust("damage")
        for own in figures.values():
            own["energy"] -= own["damage"]
        self._step("hurt")
        self._step("hurting")
        adjust("energy")
        if self._goes_on():
            self._step("end")
        mourned = 0
        while self._goes_on() and mourned < len(self._fallen):
            self._step("defeat", self._fallen[mourned])
            mourned += 1
        return self._settled(nday)

    def _opening_figures(self, login: str) -> dict[str, int]:
        contestant, orders = self._match.contestants[login], self._orders[login]
        own = [use for use in self._uses if self._match.powers[use.power].holder == login]
        burnt = sum(self._cost(use) for use in own if self._burns(use))
        fighting = sum(value for name, value in orders.items() if not name.startswith("use "))
        is_vetoing = self._vetoed and login == self._match.scribe
        return {
            "energy": contestant.energy,
            "starting": contestant.starting,
            "defense": orders.get(sheets.DEFENSE, 0),
            "damage": 0,
            "wounds": contestant.wounds,
            "silence": max(0, contestant.silence - 1),
            "spent": contestant.energy
            if is_vetoing
            else fighting + sum(map(self._cost, own)) - burnt,
            "burnt": burnt,
            "used": sum(use.times for use in own),
        }

    def _cost(self, use: Use) -> int:
        form = self._match.powers[use.power].form
        return form.cost * use.times if form and isinstance(form.cost, int) else use.x

    def _burns(self, use: Use) -> bool:
        form = self._match.powers[use.power].form
        return form is not None and form.burn is not None

    def _carry_out_the_orders(self) -> None:
        melee = self._melee
        for login, orders in self._orders.items():
            for target in melee.standing:
                if amount := orders.get(sheets.attack_on(target)):
                    melee.add_to_attack((login, target), ORDERED, amount)
        for use in filter(self._burns, self._uses):
            holder = str(self._match.powers[use.power].holder)
            melee.do(Deed("burn", use.power, holder, "energy", -self._cost(use)))

    def _step(self, step: str, fallen: Sequence[str] = ()) -> None:
        """By rank, then by the holders' order of entry, and then by the Powers' of creation."""
        melee = self._melee
        acting = [
            (clause, power, login)
            for login in melee.standing
            if login not in self.silent
            for power in self._match.held_by(login)
            for clause in (power.form.clauses if power.form else ())
            if clause.on == step
        ]
        for clause, power, login in sorted(acting, key=lambda each: each[0].rank):
            for earlier, of_the_use in self._in_force(clause, power):
                melee.uses[power.id] = earlier
                for foe, attack in self._occasions(step, login, fallen):
                    scene = Scene(melee, step, power, login, {**of_the_use, **foe}, attack)
                    if clause.while_ is None or clause.while_.holds(scene):
                        effects.play(clause.effects, scene)

    def _in_force(self, clause: Clause, power: Power) -> Iterator[tuple[int, Roles]]:
        """Once, or once for each use: the Power's `uses` so far, and the names from the use."""
        so_far = power.uses + (0 if clause.on == "use" else self._times(power))
        if clause.on != "use" and clause.span is None:
            yield so_far, {}
            return
        for use in self._lasting:
            if use.power == power.id and self._match.round - use.round in (clause.span or [0]):
                roles: dict[str, Any] = {"target": use.target} if use.target else {}
                roles |= {X: use.x} if power.form and power.form.cost == X else {}
                for _ in range(use.times if use.target in (None, *self._melee.standing) else 0):
                    yield so_far, roles
                    so_far += clause.on == "use"

    def _occasions(
        self, step: str, login: str, fallen: Sequence[str]
    ) -> list[tuple[Roles, tuple[str, str] | None]]:
        melee = self._melee
        if step == "defeat":
            return [({"foe": foe}, None) for foe in fallen]
        if step in ("use", "round", "end") or (step == "damage" and self._is_hurt(login)):
            return [({}, None)]
        made = [(foe, (login, foe)) for foe in melee.standing if step in ("attack", "hurting")]
        taken = [(foe, (foe, login)) for foe in melee.standing if step in ("attacked", "hurt")]
        return [
            ({"foe": foe}, attack)
            for foe, attack in (*made, *taken)
            if attack in melee.attacks and melee.amount(attack) > 0
            if step in ("attack", "attacked") or self._is_hurt(attack[1])
        ]

    def _is_hurt(self, login: str) -> bool:
        return self._melee.figures[login]["damage"] > 0

    def _attacks_on(self, login: str) -> int:
        return sum(self._melee.amount(each) for each in self._melee.attacks if each[1] == login)

    def _times(self, power: Power) -> int:
        return sum(use.times for use in self._uses if use.power == power.id)

    def _goes_on(self) -> bool:
        """Those with no Energy left fall, together. False once the Match is decided."""
        melee = self._melee
        if fallen := tuple(each for each in melee.standing if melee.figures[each]["energy"] <= 0):
            self._fallen.append(fallen)
            melee.standing = [each for each in melee.standing if each not in fallen]
        return len(melee.standing) > 1

    def _settled(self, nday: int) -> Match:
        match, melee = self._match, self._melee
        lasting = tuple(
            use
            for use in self._lasting
            if (form := match.powers[use.power].form)
            and use.round + form.duration > match.round + 1
        )
        after = replace(match, rounds=(*match.rounds, self._record(nday)), lasting=lasting)
        for login, own in melee.figures.items():
            wounds = held_to(own["wounds"] + own["damage"], terms.MOST)
            after = after.with_contestant(
                login, energy=own["energy"], silence=own["silence"], wounds=wounds
            )
            for power in match.held_by(login):
                uses = power.uses + self._times(power)
                after = after.with_power(power.id, counters=melee.counters[power.id], uses=uses)
        return after

    def _record(self, nday: int) -> Round:
        match, melee = self._match, self._melee
        tallies = {
            login: Tally(
                self._orders[login],
                login in self.silent,
                match.contestants[login].energy,
                self._attacks_on(login),
                *(own[name] for name in ("defense", "damage", "energy")),
            )
            for login, own in melee.figures.items()
        }
        attacks = tuple(
            Attack(*attack, parts.total(), {cause: by for cause, by in parts.items() if by})
            for attack, parts in melee.attacks.items()
        )
        deeds = tuple(deed._replace(by=by) for deed, by in melee.deeds.items() if by or deed.reason)
        uses, fallen = tuple(self._uses), tuple(self._fallen)
        return Round(match.round, nday, self._vetoed, tallies, uses, attacks, deeds, fallen)
