"""What the rulebook's formulas see of a Match, and how its effects change Energy."""

from dataclasses import replace
from typing import Any

from itlives.games.engine.context import GameContext
from itlives.games.engine.scope import GameScope
from itlives.games.engine.world import NOBODY
from itlives.games.rumble.extension import CONTESTANT_NUMBERS, MATCH_NUMBERS
from itlives.games.rumble.match import Match
from itlives.games.rumble.state import RumbleState
from itlives.rules.names import Absent, Empty, Path


class RumbleScope(GameScope):
    """A number is 0 if no Match is running, or if it belongs to someone who has not entered."""

    state: RumbleState

    def own_value(self, login: str, name: str) -> Any:
        match = self.state.match
        if name == "energy" or name in CONTESTANT_NUMBERS:
            has_entered = match and login in match.contestants
            return _contestant_number(match, login, name) if match and has_entered else 0
        if name in MATCH_NUMBERS:
            return _match_number(match, name) if match else 0
        if name == "phase":
            return match.phase_name if match else ""
        if name == "scribe":
            return match.scribe if match and match.scribe in self.state.accounts else NOBODY
        return super().own_value(login, name)


class RumbleContext(RumbleScope, GameContext):
    def range_at(self, path: Path) -> tuple[int, int]:
        if path[-1] == "energy":
            self._match_of_standing(self.login_at(path[:-1]))
        return super().range_at(path)

    def change_own(self, path: Path, value: int, kind: str) -> None:
        """Set a standing Contestant's Energy, which is the only number that rules can change."""
        login, energy = self.login_at(path[:-1]), self.state.rulebook.attributes["energy"]
        match = self._match_of_standing(login)
        was, now = match.contestants[login].energy, energy.clamp(value)
        if now == was:
            return
        verb = "gained" if now > was else "paid" if kind == "paid" else "lost"
        facts = {"player": login, "attribute": "energy", "holder": login, "was": was, "now": now}
        self.record_unless_quiet(
            "value-changed", login, f"{verb} {abs(now - was):,} Energy", **facts
        )
        phase = match.phase
        if phase and login in phase.seals:
            phase = replace(phase, energy_when_sealed={login: was, **phase.energy_when_sealed})
        after = replace(match, phase=phase, last_progress=match.round)
        self.state.update_match(after.with_contestant(login, energy=now), self.outcome)

    def _match_of_standing(self, login: str) -> Match:
        match = self.state.match
        if match is None or match.ending or login not in match.standing:
            raise Absent
        return match


def _contestant_number(match: Match, login: str, name: str) -> int:
    contestant = match.contestants[login]
    match name:
        case "starting":
            return contestant.starting_energy
        case "powers":
            return len(match.held_by(login))
        case "damage":
            tally = match.rounds[-1].tallies.get(login) if match.rounds else None
            return tally.damage if tally else 0
    number: int = getattr(contestant, name)
    return number


def _match_number(match: Match, name: str) -> int:
    match name:
        case "match":
            return match.number
        case "rounds":
            return len(match.rounds)
        case "standing":
            return len(match.standing)
        case "due":
            if match.phase is None or match.phase.key is None:
                raise Empty
            return match.phase.due
    return match.round if name == "round" else match.pot
