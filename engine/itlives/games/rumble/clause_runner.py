"""Running the clauses of the Powers, one step at a time."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from itlives.games.rumble.effect_context import PowerContext
from itlives.games.rumble.match import Power, Use
from itlives.games.rumble.powers.form import PowerClause, X
from itlives.games.rumble.powers.vocabulary import STEPS
from itlives.games.rumble.round_state import AttackKey, RoundState
from itlives.rules import effects

Roles = Mapping[str, Any]
"""The values of the names that depend on why a clause runs: `target`, `x`, `hero` and `foe`."""


@dataclass(slots=True)
class ClauseRunner:
    state: RoundState
    silenced: Collection[str]
    """The Contestants whose Powers do nothing now."""
    uses_in_force: Sequence[Use]
    ordered_uses: Sequence[Use] = ()
    """The uses that were ordered in this Round, even by the silenced."""

    def run(self, step: str, concerned: Collection[str] = ()) -> None:
        """Run the clauses for one step.

        `concerned` holds the ids of the Powers for the step `won`, and the logins that it is about
        for `orders`, `fall` and `defeat`. Clauses run by rank, then by their holders' order of
        entry, then by the order of creation.
        """
        state = self.state
        clauses = [
            (clause, power, holder)
            for holder in state.standing
            if holder not in self.silenced
            for power in state.match.held_by(holder)
            if step != "won" or power.id in concerned
            for clause in (power.form.clauses if power.form else ())
            if clause.on == step
        ]
        for clause, power, holder in sorted(clauses, key=lambda item: item[0].rank):
            for use_count, use_roles in self._activations(clause, power, concerned):
                state.uses[power.id] = use_count
                for watched, hero_role in self._watched(clause, holder, use_roles):
                    for foe_role, attack in self._triggers(step, watched, concerned):
                        roles = {**use_roles, **hero_role, **foe_role}
                        context = PowerContext(state, step, power, holder, roles, attack)
                        if clause.while_ is None or clause.while_.holds(context):
                            effects.play(clause.effects, context)

    def _uses_this_round(self, power: Power) -> int:
        return sum(use.times for use in self.ordered_uses if use.power == power.id)

    def _activations(
        self, clause: PowerClause, power: Power, concerned: Collection[str]
    ) -> Iterator[tuple[int, Roles]]:
        """Yield the value of `uses`, and the roles, for each time that a clause is in force.

        A clause that needs no use is in force once. Any other is in force once for each use.
        """
        use_count = power.uses + (0 if clause.on == "use" else self._uses_this_round(power))
        if not clause.needs_use:
            yield use_count, {}
            return
        assert power.stored_form
        targets = self.state.standing
        if clause.on == "defeat" and power.stored_form.is_extended:
            targets = [*targets, *concerned]
        for use in self.uses_in_force:
            age = self.state.match.round - use.round
            if use.power != power.id or age not in (clause.span or [0]):
                continue
            if use.target is not None and use.target not in targets:
                continue
            roles: dict[str, Any] = {"target": use.target} if use.target else {}
            if power.stored_form.compiled.takes_x:
                roles[X] = use.x
            for _ in range(use.times):
                yield use_count, roles
                if clause.on == "use":
                    use_count += 1

    def _watched(self, clause: PowerClause, holder: str, roles: Roles) -> list[tuple[str, Roles]]:
        """Return each Contestant whom the clause's `of` names, and the role that they fill."""
        if not clause.watches_a_group:
            return [(roles["target"] if clause.of == "target" else holder, {})]
        return [
            (login, {"hero": login})
            for login in self.state.standing
            if login != holder or clause.of == "contestants"
        ]

    def _triggers(
        self, step: str, watched: str, concerned: Collection[str]
    ) -> list[tuple[Roles, AttackKey | None]]:
        """Return the foe and the attack, if any, for each time that a step triggers a clause."""
        state = self.state
        if step == "defeat":
            return [({"foe": foe}, None) for foe in concerned]
        if step in ("orders", "fall"):
            return [({}, None)] if watched in concerned else []
        if step == "damage":
            return [({}, None)] if state.is_hurt(watched) else []
        if not STEPS[step].roles:
            return [({}, None)]
        triggers: list[tuple[Roles, AttackKey | None]] = []
        happened = state.did_hurt if step in ("hurt", "hurting") else state.attack_amount
        for foe in state.standing:
            attack = (watched, foe) if step in ("attack", "hurting") else (foe, watched)
            if happened(attack):
                triggers.append(({"foe": foe}, attack))
        return triggers
