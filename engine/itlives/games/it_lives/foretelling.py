"""What a Move comes to, in words that leave out how the dice fell."""

from collections.abc import Callable, Iterator

from itlives.core.outcome import Event, Outcome
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.narration import winning_condition
from itlives.games.it_lives.sight import figures
from itlives.games.it_lives.table import Table
from itlives.language.words import series

_ON_A_BODY = ("part-replaced", "part-broken", "part-mended")


def foretell(before: ItLives, after: ItLives, outcome: Outcome) -> Iterator[str]:
    altered = {}
    for event in outcome.events:
        if (teller := _TELLERS.get(event["kind"])) and (told := teller(event)):
            yield told
        if event["kind"] in _ON_A_BODY:
            altered[event["player"]] = True
        elif event["kind"] == "blow-struck" and event["broke"]:
            altered[event["target"]] = True
    for login in altered:
        if login in before.table.players and login in after.table.players:
            yield from _creature(before.table, after.table, login, in_full=not outcome.dice)


def _creature(before: Table, after: Table, login: str, in_full: bool) -> Iterator[str]:
    """Where dice decide, the odds of every figure would bury the rest."""
    was, now = (figures(table, table.players[login]) for table in (before, after))
    changes = [
        f"{after.rulebook.attributes[name].title} {figure} (was {was.attributes[name]})"
        for name, figure in now.attributes.items()
        if in_full and figure != was.attributes.get(name, figure)
    ]
    if changes:
        yield f"{login}'s Creature has {series(changes)}"
    if now.status != was.status:
        yield f"{login}'s Creature is left {now.status.title()}"


def _part(event: Event, key: str = "part") -> str:
    return f"{event[key]['template']} ({event[key]['id']})"


def _broken(owner: str, event: Event) -> str:
    return f"{owner}'s {_part(event)} is Broken"


def _gains(event: Event) -> str:
    """Without an id, which depends on what lands first."""
    verb = "finds" if event["kind"] == "part-found" else "gets"
    return f"{event['player']} {verb} a part: {event['part']['template']}"


def _round_started(event: Event) -> str:
    goal = winning_condition(event["win"], event["win_text"])
    return f"Round {event['round']} starts, with the Winning Condition {goal}"


def _round_ended(event: Event) -> str:
    return f"Round {event['round']} ends, won by {series(event['winners']) or 'nobody'}"


def _rolled(event: Event) -> str:
    verb = "passes" if event["passed"] else "fails"
    return f"{event['player'] or 'Fate'} {verb} a Roll on {event['on']}"


_TELLERS: dict[str, Callable[[Event], str | None]] = {
    "told": lambda e: f'the history tells, "{e["player"] or "Fate"} {e["told"]}"',
    "joined": lambda e: f"{e['player']} joins the game",
    "left": lambda e: f"{e['player']} leaves the game",
    "named": lambda e: f'{e["target"]}\'s Creature is named "{e["name"]}"',
    "lab-destroyed": lambda e: f"{e['player']} loses their Lab and the game",
    "part-found": _gains,
    "part-granted": _gains,
    "part-replaced": lambda e: f"{e['player']}'s {_part(e, 'by')} replaces their {_part(e)}",
    "part-broken": lambda e: _broken(e["player"], e),
    "part-mended": lambda e: f"{e['player']}'s {_part(e)} is mended",
    "part-destroyed": lambda e: f"{e['player']}'s {_part(e)} is destroyed",
    "listed": lambda e: f"{e['player']}'s {_part(e)} goes on sale at {e['price']:,} Gold",
    "unlisted": lambda e: f"{e['player']}'s {_part(e)} comes off the Market",
    "handed": lambda e: f"{e['player']} gets {e['giver']}'s {_part(e)}",
    "rolled": _rolled,
    "initiative-won": lambda e: f"{e['player']}'s Creature strikes first",
    "blow-struck": lambda e: _broken(e["target"], e) if e["broke"] else None,
    "weather-set": lambda e: f"the Weather is {e['title']}",
    "game-changed": lambda e: f"{e['title']} goes from {e['was']:,} to {e['now']:,}",
    "round-started": _round_started,
    "round-ended": _round_ended,
}
