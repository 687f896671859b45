"""The events of It Lives!, in words."""

from collections.abc import Callable, Mapping

from itlives.core.outcome import Event
from itlives.core.presenter import Clause
from itlives.language.words import series


def tell(event: Event) -> Clause | None:
    teller = _TELLERS.get(event["kind"])
    return teller(event) if teller else None


def winning_condition(win: list[str], win_text: str | None) -> str:
    formulas = series(win, "or")
    if win_text and formulas:
        return f'"{win_text}" ({formulas})'
    return formulas or f'"{win_text}"'


def the(template: str) -> str:
    """A name that has an owner in it takes no article."""
    return template if "'s " in template else f"the {template}"


def _part(part: Mapping[str, str], whose: str = "") -> str:
    """`the wheel (p13)`, `bob's wheel (p13)`."""
    name = part["template"]
    return f"{f'{whose} {name}' if whose else the(name)} ({part['id']})"


def _did(predicate: Callable[[Event], str | None]) -> Callable[[Event], Clause | None]:
    """For an event whose subject is its player. What happens once has none."""

    def clause(event: Event) -> Clause | None:
        told = predicate(event)
        return Clause(event["player"] or "Fate", told) if told else None

    return clause


def _creature_did(predicate: Callable[[Event], str]) -> Callable[[Event], Clause]:
    return lambda event: Clause(event["creature"], predicate(event), event["player"])


def _blow(event: Event) -> str:
    struck = _part(event["part"], f"{event['target']}'s")
    if not event["strike"]["passed"]:
        return f"swung at {struck} in vain"
    if not event["broke"]:
        return f"hit {struck}, which was Broken already"
    if event["now"] == event["was"]:
        return f"broke {struck}"
    return f"broke {struck}, leaving that Creature {event['now'].title()}"


def _rolled(event: Event) -> str:
    if event["value"] is None:
        return f"failed a Roll on {event['on']} without a die"
    result = "passed" if event["passed"] else "failed"
    return f"{result} a Roll on {event['on']} ({event['value']} against {event['needed']})"


def _round_started(event: Event) -> str:
    goal = winning_condition(event["win"], event["win_text"])
    return f"started Round {event['round']}, with the Winning Condition {goal}"


def _round_ended(event: Event) -> Clause:
    if not event["winners"]:
        return Clause("nobody", f"won Round {event['round']}")
    title = f" with the title of {event['title']}" if event["title"] else ""
    return Clause(series(event["winners"]), f"won Round {event['round']}{title}")


def _named(event: Event) -> str:
    whose = "their" if event["target"] == event["player"] else f"{event['target']}'s"
    return f'named {whose} Creature "{event["name"]}"'


def _picked(event: Event) -> str:
    picked = event["picked"]
    whose = "" if event["target"] == event["player"] else f"{event['target']}'s"
    return f"drew {picked if isinstance(picked, str) else _part(picked, whose)} by lot"


def _game_changed(event: Event) -> Clause:
    way = "rose" if event["now"] > event["was"] else "fell"
    return Clause(event["title"], f"{way} to {event['now']:,}")


def _replaced(event: Event) -> str:
    old = _part(event["part"], "the Broken" if event["broken"] else "")
    return f"replaced {old} with {_part(event['by'])}"


def _handed(event: Event) -> str | None:
    """A sale is told by the Move that made it."""
    return (
        f"received {_part(event['part'])} from {event['giver']}" if event["price"] is None else None
    )


_TELLERS: dict[str, Callable[[Event], Clause | None]] = {
    "moved": _did(lambda event: event["told"]),
    "told": _did(lambda event: event["told"]),
    "cast": _did(lambda event: f"cast {event['value']} on a die of {event['sides']}"),
    "picked": _did(_picked),
    "joined": _did(lambda _: "joined the game"),
    "left": _did(lambda _: "left the game"),
    "named": _did(_named),
    "lab-destroyed": _did(lambda _: "lost their Lab and the game"),
    "part-found": _did(lambda event: f"found {_part(event['part'])}"),
    "part-granted": _did(lambda event: f"received {_part(event['part'])}"),
    "part-replaced": _did(_replaced),
    "part-broken": _did(lambda event: f"had {_part(event['part'])} broken"),
    "part-mended": _did(lambda event: f"had {_part(event['part'])} mended"),
    "part-destroyed": _did(lambda event: f"lost {_part(event['part'])}"),
    "listed": _did(lambda e: f"put {_part(e['part'])} on the Market at {e['price']:,} Gold"),
    "unlisted": _did(lambda event: f"took {_part(event['part'])} off the Market"),
    "handed": _did(_handed),
    "rolled": _did(_rolled),
    "sacked": _did(lambda event: f"met no fight from {event['target']}'s Dead Creature"),
    "initiative-won": _creature_did(lambda _: "won initiative"),
    "blow-struck": _creature_did(_blow),
    "weather-set": lambda event: Clause("the Weather", f"was {event['title']}"),
    "game-changed": _game_changed,
    "round-started": _did(_round_started),
    "round-called": _did(lambda event: f"ended Round {event['round']}"),
    "round-ended": _round_ended,
}
