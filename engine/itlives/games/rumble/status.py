"""The status of a Match, in words and in tables for a terminal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from itlives.games.base.narrator import Reminder, Table
from itlives.games.rumble.scribe_tasks import RumbleScribeDuties, last_nday_of_creation
from itlives.games.rumble.state import RumbleState
from itlives.rules.words import join_words, pluralize

if TYPE_CHECKING:
    from itlives.games.rumble.match import Match, Power


def match_tables(game: RumbleState, match: Match) -> Iterator[Table]:
    """Yield a headline and, for a running Match, the tables of its Contestants and Powers."""
    next_step = describe_next_step(game, match)
    if match.ending:
        yield Table(f"Rumble: Match {match.number} is over. {next_step}")
        return
    pot = f"The pot is {pluralize(match.pot, 'shilling')}."
    yield Table(f"Rumble, Match {match.number}: {match.phase_title}. {pot} {next_step}")
    if contestant_rows := [_contestant_row(match, login) for login in match.contestants]:
        yield Table("Contestants", ["Player", "Energy", "Powers"], contestant_rows)
    fates = ("created",) if match.stage == "creation" else ("offered", "sold")
    if power_rows := [_power_row(power) for power in match.powers.values() if power.fate in fates]:
        yield Table("Powers", ["Id", "Name", "Holder", "Cost", "Does"], power_rows)


def describe_next_step(game: RumbleState, match: Match) -> str:
    """Return a sentence that says what the Match is waiting for, or how it ended."""
    scribe = f"the Scribe, {match.scribe},"
    phase, ending = match.phase, match.ending
    if ending and ending.title:
        return f"{join_words(ending.winners) or 'Nobody'} won ({ending.title})."
    if ending:
        verb = {"won": "won", "won-by-power": "won by a Power"}.get(ending.how, "shared the pot")
        return f"{join_words(ending.winners)} {verb}." if ending.winners else "It was abandoned."
    if phase is None and len(match.contestants) < 2:
        return "It needs two Contestants to leave Creation."
    if RumbleScribeDuties(game).next_task():
        return "It waits for the automatic Scribe, which needs the secret SCRIBE_SECRET."
    if phase is None and match.automatic:
        last_nday = last_nday_of_creation(game, match)
        return f"Creation ends on Nday {last_nday}, unless someone enters or creates."
    if phase is None:
        return f"It waits for {scribe} to end Creation."
    if match.awaited:
        awaited = join_words(match.awaited)
        return f"Orders are awaited from {awaited}, until Nday {phase.due} begins."
    if phase.key is None:
        return f"It waits for {scribe} to open it again."
    return f"It waits for {scribe} to {'reveal' if phase.frozen else 'freeze'} the orders."


def _contestant_row(match: Match, login: str) -> list[str | int]:
    energy = match.contestants[login].energy
    powers = join_words(power.name for power in match.held_by(login))
    return [login, energy if energy > 0 else "Defeated", powers]


def _power_row(power: Power) -> list[str]:
    description = power.text
    if power.behaviour_text:
        description += f" The engine runs this. {power.behaviour_text}"
    return [power.id, power.name, power.holder or "", power.cost_text or "In prose", description]


def match_reminders(game: RumbleState, match: Match) -> Iterator[Reminder]:
    """Yield what a running Match needs from its Heroes and its Scribe."""
    duties, nday = RumbleScribeDuties(game), game.nday
    phase, occasion = match.phase, f"match {match.number} phase {match.phases}"
    if phase is not None:
        what = f"Rumble awaits your orders for {match.phase_title}"
        form = f"?game=rumble&move={'bid' if match.stage == 'auction' else 'allocate'}"
        for login in match.awaited:
            if nday + 1 < phase.due:
                yield Reminder(
                    login, occasion, f"{what}, until Nday {phase.due} begins.", phase.due
                )
            else:
                when = "tomorrow" if nday < phase.due else "at any moment"
                text = f"{what}. It can close without them {when}."
                yield Reminder(login, f"{occasion} deadline", text, phase.due, form)
    elif match.stage == "creation":
        text = f'Match {match.number} of Rumble awaits your Powers, or your "finish-creating".'
        due = last_nday_of_creation(game, match)
        for login in match.awaited:
            yield Reminder(
                login, f"{occasion} creation", text, due, "?game=rumble&move=create-power"
            )
    command = duties.require_contest().next_command()
    if command and not match.automatic and not duties.is_too_early():
        fix = f'Use the Play page, or run "itlives scribe {command}".'
        text = f"Rumble waits for you as its Scribe. {fix}"
        yield Reminder(match.scribe, f"{occasion} {command}", text)
