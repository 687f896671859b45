"""The ways in which play ends a Match."""

from collections.abc import Collection
from dataclasses import replace

from itlives.games.rumble.match import Ending, Match
from itlives.ledger.outcome import Outcome


def end(match: Match, ending: Ending, outcome: Outcome) -> Match:
    facts = {"ending": ending.how, "winners": list(ending.winners), "pot": match.pot}
    if ending.title:
        facts["title"] = ending.title
    outcome.record("match-ended", match=match.number, **facts)
    return replace(match, phase=None, ending=ending)


def by_power(match: Match, winners: Collection[str], nday: int) -> Ending:
    return by_rule(match, "won-by-power", "", winners, nday)


def by_rule(match: Match, name: str, title: str, winners: Collection[str], nday: int) -> Ending:
    """Return an ending whose pot goes to those of the `winners` who are Contestants, if any."""
    in_order = tuple(login for login in match.contestants if login in winners)
    return Ending(name, nday, in_order, match.pot // len(in_order) if in_order else 0, title)


def after_round(match: Match, stalemate_rounds: int, nday: int) -> Ending | None:
    """Return the ending that the last Round has brought about, if it has."""
    if winners := match.rounds[-1].winners:
        return by_power(match, winners, nday)
    standing = tuple(match.standing)
    if len(standing) == 1:
        return Ending("won", nday, standing, match.pot)
    if not standing:
        last_to_fall = match.rounds[-1].defeats[-1]
        return Ending("fell-together", nday, last_to_fall, match.pot // len(last_to_fall))
    # A Round counts only if all who now stand played in it. Otherwise a late joiner could buy a
    # full share of the pot for the smallest fee.
    idle_rounds = [
        round_
        for round_ in match.rounds[-stalemate_rounds:]
        if round_.changed_no_energy and round_.tallies.keys() == set(standing)
        if round_.number > match.last_progress
    ]
    if len(idle_rounds) == stalemate_rounds:
        return Ending(
            "stalemate", nday, standing, match.pot // len(standing), idle_rounds=len(idle_rounds)
        )
    return None
