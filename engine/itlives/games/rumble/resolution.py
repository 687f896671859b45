"""The Resolution of a Round, in the order that the rulebook prints."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from itlives.games.rumble import constants, sheets
from itlives.games.rumble.effect_context import PowerContext
from itlives.games.rumble.match import (
    ORDERED,
    Attack,
    FigureChange,
    Match,
    Power,
    Round,
    Tally,
    Use,
)
from itlives.games.rumble.powers.form import PowerClause, X
from itlives.games.rumble.round_state import AttackKey, RoundState
from itlives.ledger.order_sheet import Orders
from itlives.ledger.outcome import Outcome
from itlives.rules import effects
from itlives.rules.limits import clamp

Roles = Mapping[str, Any]
"""The values of the names that depend on why a clause runs: `target`, `x` and `foe`."""


class Resolution:
    """Works out one Round from everyone's orders. Call `resolve` once."""

    def __init__(self, match: Match, orders: Mapping[str, Orders], outcome: Outcome) -> None:
        standing = match.standing
        self._match = match
        self._orders = {login: orders.get(login, {}) for login in standing}
        self._vetoed = bool(orders.get(match.scribe, {}).get(sheets.VETO_BOX))
        self.silenced = [
            login for login in standing if self._vetoed or match.contestants[login].silence
        ]
        """The Contestants whose Powers do nothing in this Round."""
        self._ordered_uses = [
            use
            for login in standing
            for use in sheets.ordered_uses(match, login, self._orders[login])
        ]
        self._effective_uses = [
            *match.lasting_uses,
            *(use for use in self._ordered_uses if self._holder(use) not in self.silenced),
        ]
        self._defeats: list[tuple[str, ...]] = []
        self._state = RoundState(
            match,
            outcome,
            standing,
            figures={login: self._initial_figures(login) for login in standing},
            counters={power.id: dict(power.counters) for power in match.powers.values()},
            uses={power.id: power.uses for power in match.powers.values()},
        )

    def resolve(self, adjustments: Sequence[FigureChange], nday: int) -> Match:
        """Play the Round with the Scribe's adjustments, and return the Match after it."""
        state = self._state

        def apply_adjustments(figure: str) -> None:
            for change in adjustments:
                if change.figure == figure:
                    state.apply(change)

        self._start_ordered_attacks()
        self._burn_energy()
        self._run_step("use")
        self._run_step("round")
        apply_adjustments("defense")
        self._run_step("attack")
        self._run_step("attacked")
        for login, figures in state.figures.items():
            figures["damage"] = max(0, self._total_attack_on(login) - figures["defense"])
        self._run_step("damage")
        apply_adjustments("damage")
        for figures in state.figures.values():
            figures["energy"] -= figures["damage"]
        self._run_step("hurt")
        self._run_step("hurting")
        apply_adjustments("energy")
        self._remove_defeated()
        if not self._is_decided():
            self._run_step("end")
            self._remove_defeated()
        for group in self._defeats:  # The list grows if this step Defeats more Contestants.
            if self._is_decided():
                break
            self._run_step("defeat", group)
            self._remove_defeated()
        return self._updated_match(nday)

    # The orders.

    def _initial_figures(self, login: str) -> dict[str, int]:
        contestant, orders = self._match.contestants[login], self._orders[login]
        uses = [use for use in self._ordered_uses if self._holder(use) == login]
        burnt = sum(self._cost(use) for use in uses if self._burns(use))
        if self._vetoed and login == self._match.scribe:
            spent = contestant.energy
        else:
            on_fighting = sum(value for box, value in orders.items() if not box.startswith("use "))
            spent = on_fighting + sum(map(self._cost, uses)) - burnt
        return {
            "energy": contestant.energy,
            "starting": contestant.starting_energy,
            "defense": orders.get(sheets.DEFENSE_BOX, 0),
            "damage": 0,
            "wounds": contestant.wounds,
            "silence": max(0, contestant.silence - 1),
            "spent": spent,
            "burnt": burnt,
            "used": sum(use.times for use in uses),
        }

    def _start_ordered_attacks(self) -> None:
        for login, orders in self._orders.items():
            for target in self._state.standing:
                if amount := orders.get(sheets.attack_box(target)):
                    self._state.add_to_attack((login, target), ORDERED, amount)

    def _burn_energy(self) -> None:
        for use in filter(self._burns, self._ordered_uses):
            burn = FigureChange("burn", use.power, self._holder(use), "energy", -self._cost(use))
            self._state.apply(burn)

    def _holder(self, use: Use) -> str:
        return str(self._match.powers[use.power].holder)

    def _cost(self, use: Use) -> int:
        form = self._match.powers[use.power].form
        return form.cost * use.times if form and isinstance(form.cost, int) else use.x

    def _burns(self, use: Use) -> bool:
        form = self._match.powers[use.power].form
        return form is not None and form.burn is not None

    def _uses_this_round(self, power: Power) -> int:
        return sum(use.times for use in self._ordered_uses if use.power == power.id)

    # The Powers' clauses.

    def _run_step(self, step: str, defeated: Sequence[str] = ()) -> None:
        """Run the clauses for one step. For the step `defeat`, `defeated` is the group that fell.

        Clauses run by rank, then by their holders' order of entry, then by the order of creation.
        """
        state = self._state
        clauses = [
            (clause, power, holder)
            for holder in state.standing
            if holder not in self.silenced
            for power in self._match.held_by(holder)
            for clause in (power.form.clauses if power.form else ())
            if clause.on == step
        ]
        for clause, power, holder in sorted(clauses, key=lambda item: item[0].rank):
            for use_count, use_roles in self._activations(clause, power):
                state.uses[power.id] = use_count
                for foe_role, attack in self._triggers(step, holder, defeated):
                    roles = {**use_roles, **foe_role}
                    context = PowerContext(state, step, power, holder, roles, attack)
                    if clause.while_ is None or clause.while_.holds(context):
                        effects.play(clause.effects, context)

    def _activations(self, clause: PowerClause, power: Power) -> Iterator[tuple[int, Roles]]:
        """Yield the value of `uses`, and the roles, for each time that a clause is in force.

        A clause that needs no use is in force once. Any other is in force once for each use.
        """
        use_count = power.uses + (0 if clause.on == "use" else self._uses_this_round(power))
        if not clause.needs_use:
            yield use_count, {}
            return
        for use in self._effective_uses:
            if use.power != power.id or self._match.round - use.round not in (clause.span or [0]):
                continue
            if use.target is not None and use.target not in self._state.standing:
                continue
            roles: dict[str, Any] = {"target": use.target} if use.target else {}
            if power.form and power.form.cost == X:
                roles[X] = use.x
            for _ in range(use.times):
                yield use_count, roles
                if clause.on == "use":
                    use_count += 1

    def _triggers(
        self, step: str, holder: str, defeated: Sequence[str]
    ) -> list[tuple[Roles, AttackKey | None]]:
        """Return the foe and the attack, if any, for each time that a step triggers a clause."""
        state = self._state
        if step == "defeat":
            return [({"foe": foe}, None) for foe in defeated]
        if step in ("use", "round", "end"):
            return [({}, None)]
        if step == "damage":
            return [({}, None)] if self._is_hurt(holder) else []
        holder_is_attacker, needs_damage = (
            step in ("attack", "hurting"),
            step in ("hurt", "hurting"),
        )
        triggers: list[tuple[Roles, AttackKey | None]] = []
        for foe in state.standing:
            attack = (holder, foe) if holder_is_attacker else (foe, holder)
            was_made = attack in state.attacks and state.attack_amount(attack) > 0
            if was_made and (not needs_damage or self._is_hurt(attack[1])):
                triggers.append(({"foe": foe}, attack))
        return triggers

    # Damage and Defeat.

    def _is_hurt(self, login: str) -> bool:
        return self._state.figures[login]["damage"] > 0

    def _total_attack_on(self, login: str) -> int:
        attacks = self._state.attacks.items()
        return sum(parts.total() for (_, target), parts in attacks if target == login)

    def _remove_defeated(self) -> None:
        """Defeat, as one group, all standing Contestants who have no Energy left."""
        state = self._state
        group = tuple(login for login in state.standing if state.figures[login]["energy"] <= 0)
        if group:
            self._defeats.append(group)
            state.standing = [login for login in state.standing if login not in group]

    def _is_decided(self) -> bool:
        return len(self._state.standing) < 2

    # The result.

    def _updated_match(self, nday: int) -> Match:
        match, state = self._match, self._state
        lasting_uses = tuple(
            use
            for use in self._effective_uses
            if (form := match.powers[use.power].form)
            and use.round + form.duration > match.round + 1
        )
        rounds = (*match.rounds, self._round_record(nday))
        after = replace(match, rounds=rounds, lasting_uses=lasting_uses)
        for login, figures in state.figures.items():
            wounds = clamp(figures["wounds"] + figures["damage"], constants.MAX_VALUE)
            after = after.with_contestant(
                login, energy=figures["energy"], silence=figures["silence"], wounds=wounds
            )
            for power in match.held_by(login):
                uses = power.uses + self._uses_this_round(power)
                after = after.with_power(power.id, counters=state.counters[power.id], uses=uses)
        return after

    def _round_record(self, nday: int) -> Round:
        match, state = self._match, self._state
        tallies = {
            login: Tally(
                orders=self._orders[login],
                silent=login in self.silenced,
                was=match.contestants[login].energy,
                attacked=self._total_attack_on(login),
                defense=figures["defense"],
                damage=figures["damage"],
                now=figures["energy"],
            )
            for login, figures in state.figures.items()
        }
        attacks = tuple(
            Attack(*attack, parts.total(), {cause: by for cause, by in parts.items() if by})
            for attack, parts in state.attacks.items()
        )
        changes = tuple(
            change._replace(by=by) for change, by in state.changes.items() if by or change.reason
        )
        defeats, uses = tuple(self._defeats), tuple(self._ordered_uses)
        return Round(match.round, nday, self._vetoed, defeats, tallies, uses, attacks, changes)
