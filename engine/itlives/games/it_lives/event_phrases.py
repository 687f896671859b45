"""Putting the events of It Lives! into words, for the history."""

from collections.abc import Callable, Mapping

from itlives.games.base.narrator import Phrase
from itlives.ledger.outcome import Event, subject_of
from itlives.rules.words import join_words


def describe_event(event: Event) -> Phrase | None:
    """Return an event's phrase, or None if it has none or belongs to another game."""
    describe = _DESCRIBERS.get(event["kind"])
    return describe(event) if describe else None


def describe_winning_condition(win: list[str], win_text: str | None) -> str:
    """Return a Round's condition in words, as its formulas, or as both."""
    formulas = join_words(win, "or")
    if win_text and formulas:
        return f'"{win_text}" ({formulas})'
    return formulas or f'"{win_text}"'


def with_article(template: str) -> str:
    """Put "the" before a template's name, unless it has an owner, as in "Igor's hump"."""
    return template if "'s " in template else f"the {template}"


def _name_part(part: Mapping[str, str], whose: str = "") -> str:
    """Return words such as "the wheel (p13)", or "bob's wheel (p13)" if `whose` is given."""
    name = part["template"]
    words = f"{whose} {name}" if whose else with_article(name)
    return f"{words} ({part['id']})"


def _by_player(predicate: Callable[[Event], str | None]) -> Callable[[Event], Phrase | None]:
    """Return a describer whose subject is the event's player."""

    def describe(event: Event) -> Phrase | None:
        words = predicate(event)
        return Phrase(subject_of(event), words) if words else None

    return describe


def _by_creature(predicate: Callable[[Event], str]) -> Callable[[Event], Phrase]:
    """Return a describer whose subject is the Creature of the event's player."""
    return lambda event: Phrase(event["creature"], predicate(event), event["player"])


def _blow_struck(event: Event) -> str:
    struck = _name_part(event["part"], f"{event['target']}'s")
    if not event["strike"]["passed"]:
        return f"swung at {struck} in vain"
    if not event["broke"]:
        return f"hit {struck}, which was Broken already"
    if event["now"] == event["was"]:
        return f"broke {struck}"
    return f"broke {struck}, leaving that Creature {event['now'].title()}"


def _round_started(event: Event) -> str:
    goal = describe_winning_condition(event["win"], event["win_text"])
    return f"started Round {event['round']}, with the Winning Condition {goal}"


def _round_ended(event: Event) -> Phrase:
    winners, ending, verb = event["winners"], event["ending"], "won"
    how = "" if ending in ("won", "called") else f' by the ending "{ending}"'
    if not winners:
        nobody = Phrase("nobody", f"won Round {event['round']}")
        return Phrase(f"Round {event['round']}", f"ended with no winner{how}") if how else nobody
    if ending == "called":
        verb = "were awarded" if winners[1:] else "was awarded"
    title = f" with the title of {event['title']}" if event["title"] else ""
    return Phrase(join_words(winners), f"{verb} Round {event['round']}{how}{title}")


def _named(event: Event) -> str:
    whose = "their" if event["target"] == event["player"] else f"{event['target']}'s"
    return f'named {whose} Creature "{event["name"]}"'


def _picked(event: Event) -> str:
    whose = "" if event["target"] == event["player"] else f"{event['target']}'s"
    return f"drew {_name_part(event['picked'], whose)} by lot"


def _game_changed(event: Event) -> Phrase:
    direction = "rose" if event["now"] > event["was"] else "fell"
    return Phrase(event["title"], f"{direction} to {event['now']:,}")


def _part_replaced(event: Event) -> str:
    old = _name_part(event["part"], "the Broken" if event["broken"] else "")
    return f"replaced {old} with {_name_part(event['by'])}"


def _handed(event: Event) -> str | None:
    if event["price"] is not None:
        return None  # The Move's own `told` describes a sale.
    return f"received {_name_part(event['part'])} from {event['giver']}"


# Each function above is named for its kind of event. Most return only the predicate.
_DESCRIBERS: dict[str, Callable[[Event], Phrase | None]] = {
    "picked": _by_player(_picked),
    "joined": _by_player(lambda _: "joined the game"),
    "left": _by_player(lambda _: "left the game"),
    "named": _by_player(_named),
    "lab-destroyed": _by_player(lambda _: "lost their Lab and the game"),
    "part-found": _by_player(lambda event: f"found {_name_part(event['part'])}"),
    "part-granted": _by_player(lambda event: f"received {_name_part(event['part'])}"),
    "part-grown": _by_player(lambda event: f"had {_name_part(event['part'])} stitched on"),
    "part-detached": _by_player(lambda event: f"had {_name_part(event['part'])} taken off"),
    "part-replaced": _by_player(_part_replaced),
    "part-broken": _by_player(lambda event: f"had {_name_part(event['part'])} broken"),
    "part-mended": _by_player(lambda event: f"had {_name_part(event['part'])} mended"),
    "part-destroyed": _by_player(lambda event: f"lost {_name_part(event['part'])}"),
    "listed": _by_player(
        lambda event: f"put {_name_part(event['part'])} on the Market at {event['price']:,} Gold"
    ),
    "unlisted": _by_player(lambda event: f"took {_name_part(event['part'])} off the Market"),
    "handed": _by_player(_handed),
    "sacked": _by_player(lambda event: f"met no fight from {event['target']}'s Dead Creature"),
    "initiative-won": _by_creature(lambda _: "won initiative"),
    "blow-struck": _by_creature(_blow_struck),
    "weather-set": lambda event: Phrase("the Weather", f"was {event['title']}"),
    "game-changed": _game_changed,
    "round-started": _by_player(_round_started),
    "round-called": _by_player(lambda event: f"ended Round {event['round']}"),
    "round-ended": _round_ended,
}
