"""What Powers do outside a Resolution: when they are won, and before each Allocation."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from itlives.games.rumble import endings
from itlives.games.rumble.clause_runner import ClauseRunner
from itlives.games.rumble.match import Match, Phase
from itlives.games.rumble.round_state import Bound, LimitKey, RoundState, lasting_figures
from itlives.ledger.outcome import Outcome


def award_powers(match: Match, powers: Collection[str], nday: int, outcome: Outcome) -> Match:
    """Let the Powers of a settled lot act on being won. That may end the Match."""
    return _run_step(match, "won", powers, nday, outcome)


def start_round(match: Match, nday: int, outcome: Outcome) -> Match:
    """Return the Match with its next Allocation, unless a Power ends it as that Round starts."""
    match = replace(match, phase=Phase("allocation"))
    if not match.rounds:
        match = _run_step(match, "gameplay", (), nday, outcome)
    return match if match.ending else _run_step(match, "start", (), nday, outcome)


def order_limits(match: Match, login: str) -> Mapping[LimitKey, Bound]:
    """Return the limits that Powers put on one Contestant's orders for this Round."""
    if not _has_clause(match, "orders"):
        return {}
    runner = _make_runner(match, "orders", Outcome())
    runner.run("orders", [login])
    return runner.state.limits


def _has_clause(match: Match, step: str) -> bool:
    forms = (power.form for power in match.powers.values() if power.holder)
    return any(clause.on == step for form in forms if form for clause in form.clauses)


def _make_runner(match: Match, step: str, outcome: Outcome) -> ClauseRunner:
    figures = {login: lasting_figures(match, login) for login in match.standing}
    state = RoundState.of(match, outcome, figures)
    state.lowest_energy = 1  # Only a Resolution can Defeat a Contestant.
    # Silence counts Rounds, so it does not stop what happens once, before the first.
    silenced = [login for login in figures if figures[login]["silence"]]
    return ClauseRunner(state, () if step in ("won", "gameplay") else silenced, match.lasting_uses)


def _run_step(
    match: Match, step: str, powers: Collection[str], nday: int, outcome: Outcome
) -> Match:
    if not _has_clause(match, step):
        return match
    runner = _make_runner(match, step, outcome)
    runner.run(step, powers)
    state, coming_round = runner.state, len(match.rounds) + 1
    after = state.applied_to(match)
    for change in state.recorded_changes():
        outcome.record(
            "power-acted-early",
            match=match.number,
            round=coming_round,
            name=match.powers[change.power].name,
            **{key: value for key, value in change._asdict().items() if key != "reason"},
        )
    if any(after.contestants[it].energy != match.contestants[it].energy for it in match.standing):
        after = replace(after, last_progress=coming_round)
    if state.winners:
        return endings.end(after, endings.by_power(after, state.winners, nday), outcome)
    return after
