"""Rumble for a terminal."""

from collections.abc import Iterator

from itlives.core.presenter import Grid
from itlives.games.rumble.errands import creation_ends, is_due
from itlives.games.rumble.match import Match, Power
from itlives.games.rumble.powers import wording
from itlives.games.rumble.ring import Ring
from itlives.language.words import counted, series


def grids(ring: Ring) -> Iterator[Grid]:
    match = ring.match
    if match is None:
        for last in ring.past[-1:]:
            yield Grid(f"Rumble: Match {last.number} is over. {waiting(last, ring.nday)}")
        return
    pot = f"The pot is {counted(match.pot, 'shilling')}."
    yield Grid(
        f"Rumble, Match {match.number}: {match.phase_title}. {pot} {waiting(match, ring.nday)}"
    )
    rows = [
        [login, each.energy if each.energy > 0 else "Defeated", series(it.name for it in held)]
        for login, each in match.contestants.items()
        for held in [match.held_by(login)]
    ]
    if rows:
        yield Grid("Contestants", ["Player", "Energy", "Powers"], rows)
    shown = ("created",) if match.stage == "creation" else ("offered", "sold")
    powers = [
        [
            it.id,
            it.name,
            it.holder or "",
            wording.cost(it.form) if it.form else "In prose",
            _does(it),
        ]
        for it in match.powers.values()
        if it.fate in shown
    ]
    if powers:
        yield Grid("Powers", ["Id", "Name", "Holder", "Cost", "Does"], powers)


def _does(power: Power) -> str:
    return f"{power.text} The engine runs this. {power.meaning}" if power.meaning else power.text


def waiting(match: Match, nday: int) -> str:
    """What must happen next, in a sentence."""
    scribe = f"the Scribe, {match.scribe},"
    phase, ending = match.phase, match.ending
    if ending:
        verb = "won" if ending.how == "won" else "shared the pot"
        return f"{series(ending.winners)} {verb}." if ending.winners else "It was abandoned."
    if phase is None and len(match.contestants) < 2:
        return "It needs two Contestants to leave Creation."
    if is_due(match, nday):
        return "It waits for the workflows, which need the secret SCRIBE_SECRET."
    if phase is None and match.automatic:
        return f"Creation ends on Nday {creation_ends(match)}, unless someone enters or creates."
    if phase is None:
        return f"It waits for {scribe} to end Creation."
    if match.awaited:
        return f"Orders are awaited from {series(match.awaited)}, until Nday {phase.due} begins."
    task = "open it again" if phase.key is None else "reveal" if phase.frozen else "freeze"
    return f"It waits for {scribe} to {task}{' the orders' if phase.key else ''}."
