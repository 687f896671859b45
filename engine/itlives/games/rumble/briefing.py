"""What a Contestant needs to know to give orders: everyone's Powers, and the lasting effects."""

from collections.abc import Iterator

from itlives.games.rumble.match import Match, Power, Use
from itlives.ledger.order_sheet import Briefing
from itlives.rules.words import join_words, pluralize


def briefing(match: Match, login: str) -> Briefing:
    """Return the lines about each standing Contestant who holds a Power, with the reader last."""
    logins = sorted(match.standing, key=lambda other: other == login)
    return {
        "You" if other == login else other: lines
        for other in logins
        if (lines := list(_describe_contestant(match, other)))
    }


def describe_power(power: Power) -> str:
    """Return a Power's text, its cost, and what its counters are now."""
    if power.stored_form is None:
        return f"{power.text} (The Scribe carries it out.)"
    sentences = [f"{power.text} ({power.cost_text}.)"]
    if power.behaviour_text:
        sentences.append(f"Whatever its text says, the engine runs this. {power.behaviour_text}")
    if power.holder and power.counters:
        counters = (f"{name} is now {value:,}" for name, value in power.counters.items())
        sentences.append(f"Its {join_words(counters)}.")
    if power.uses:
        sentences.append(f"It has been used {pluralize(power.uses, 'time')}.")
    return " ".join(sentences)


def _describe_contestant(match: Match, login: str) -> Iterator[str]:
    if silence := match.contestants[login].silence:
        yield f"Silenced: these Powers do nothing for {pluralize(silence, 'Round')}."
    if login == match.scribe:
        yield "Telepathy: The Scribe reads all orders before giving their own."
        yield "Legislative Veto: It takes all their Energy, and silences every other Power."
    for power in match.held_by(login):
        yield f"{power.name}: {describe_power(power)}"
        yield from (_describe_use(power, it) for it in match.lasting_uses if it.power == power.id)


def _describe_use(power: Power, use: Use) -> str:
    assert power.form
    how = f" with X = {use.x:,}" if power.form.takes_x else f" {pluralize(use.times, 'time')}"
    at = f" at {use.target}" if use.target else ""
    last_round = use.round + power.form.duration - 1
    return (
        f"Lasting effect: {power.name} was used{how}{at} in Round {use.round}, and acts until the "
        f"end of Round {last_round}."
    )
