"""The Resolution of a Round, in the order that the rulebook prints."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from itlives.games.rumble import sheets
from itlives.games.rumble.clause_runner import ClauseRunner
from itlives.games.rumble.match import (
    ORDERED,
    Attack,
    FigureChange,
    Match,
    Round,
    Tally,
    Use,
)
from itlives.games.rumble.powers.form import X
from itlives.games.rumble.round_state import RoundState, lasting_figures
from itlives.ledger.order_sheet import Orders
from itlives.ledger.outcome import Outcome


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
        self._have_been_falling: set[str] = set()
        figures = {login: self._initial_figures(login) for login in standing}
        self._state = RoundState.of(match, outcome, figures)
        self._clauses = ClauseRunner(
            self._state, self.silenced, self._effective_uses, self._ordered_uses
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
        self._clauses.run("use")
        self._clauses.run("round")
        apply_adjustments("defense")
        self._clauses.run("attack")
        self._clauses.run("attacked")
        for login, figures in state.figures.items():
            figures["damage"] += max(0, state.total_attack_on(login) - figures["defense"])
        self._clauses.run("damage")
        apply_adjustments("damage")
        for figures in state.figures.values():
            figures["energy"] -= figures["damage"]
        self._clauses.run("hurt")
        self._clauses.run("hurting")
        apply_adjustments("energy")
        self._remove_defeated()
        if not self._is_decided():
            self._clauses.run("end")
            self._remove_defeated()
        for group in self._defeats:  # The list grows if this step Defeats more Contestants.
            if self._is_decided():
                break
            self._clauses.run("defeat", group)
            self._remove_defeated()
        return self._updated_match(nday)

    # The orders.

    def _initial_figures(self, login: str) -> dict[str, int]:
        contestant, orders = self._match.contestants[login], self._orders[login]
        uses = [use for use in self._ordered_uses if self._holder(use) == login]
        attacks = [value for box, value in orders.items() if box.startswith("attack ") and value]
        defense = orders.get(sheets.DEFENSE_BOX, 0)
        spent = defense + sum(attacks) + sum(map(self._spent_on, uses))
        if self._vetoed and login == self._match.scribe:
            spent = contestant.energy
        return lasting_figures(self._match, login) | {
            "defense": defense,
            "damage": 0,
            "silence": max(0, contestant.silence - 1),
            "spent": spent,
            "burnt": sum(map(self._burnt_on, uses)),
            "used": sum(use.times for use in uses),
            "offense": sum(attacks),
            "guard": defense,
            "targets": len(attacks),
            "attackers": 0,
        }

    def _start_ordered_attacks(self) -> None:
        for login, orders in self._orders.items():
            for target in self._state.standing:
                if amount := orders.get(sheets.attack_box(target)):
                    self._state.add_to_attack((login, target), ORDERED, amount)
                    self._state.figures[target]["attackers"] += 1

    def _burn_energy(self) -> None:
        for use in self._ordered_uses:
            if burnt := self._burnt_on(use):
                holder = self._holder(use)
                self._state.apply(FigureChange("burn", use.power, holder, "energy", -burnt))

    def _holder(self, use: Use) -> str:
        return str(self._match.powers[use.power].holder)

    def _spent_on(self, use: Use) -> int:
        form = self._match.powers[use.power].form
        return _price(form.spend if form else X, use)

    def _burnt_on(self, use: Use) -> int:
        form = self._match.powers[use.power].form
        return _price(form.burn if form else None, use)

    # Defeat.

    def _remove_defeated(self) -> None:
        """Defeat, as one group, all standing Contestants who have no Energy left."""
        state = self._state
        # Each gets one last chance in a Round, so that two Powers can't answer each other forever.
        while falling := set(self._out_of_energy()) - self._have_been_falling:
            self._have_been_falling |= falling
            self._clauses.run("fall", falling)
        if group := self._out_of_energy():
            self._defeats.append(group)
            state.standing = [login for login in state.standing if login not in group]

    def _out_of_energy(self) -> tuple[str, ...]:
        """Take the Energy of those whom a Power has Defeated, and return all who have none."""
        state = self._state
        for login, change in state.doomed.items():
            state.apply(change._replace(by=-max(0, state.figures[login]["energy"])))
        state.doomed.clear()
        return tuple(login for login in state.standing if state.figures[login]["energy"] <= 0)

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
        after = state.applied_to(replace(match, rounds=rounds, lasting_uses=lasting_uses))
        for use in self._ordered_uses:
            after = after.with_power(use.power, uses=after.powers[use.power].uses + use.times)
        return after

    def _round_record(self, nday: int) -> Round:
        match, state = self._match, self._state
        tallies = {
            login: Tally(
                orders=self._orders[login],
                silent=login in self.silenced,
                was=match.contestants[login].energy,
                attacked=state.total_attack_on(login),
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
        return Round(
            match.round,
            nday,
            self._vetoed,
            tuple(self._defeats),
            tallies,
            tuple(self._ordered_uses),
            attacks,
            state.recorded_changes(),
            tuple(state.pierced),
            tuple(sorted(state.winners)),
        )


def _price(cost: int | str | None, use: Use) -> int:
    return cost * use.times if isinstance(cost, int) else use.x if cost == X else 0
