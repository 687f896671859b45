"""The names that the frozen games must cover, and those that a recorded game does cover.

A name is a tuple that starts with its kind, such as `("move", "chess", "resign")`.
"""

import re
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from itlives.games import editions
from support.game import OPEN, Game
from support.manual import MANUAL

_NEVER_IN_A_LOG = (
    "bad-orders",  # Only the commands give it.
    "unknown-edition",  # It stops the replay.
    *("wrong-role", "same-patient"),  # They make a secret order void, and only its note says so.
)


def quoted_names(text):
    return re.findall("`(.*?)`", text)


def promised(edition):
    """Return the Moves and the Chess cards of an edition. Games of that edition must play them."""
    ledger = Game(OPEN.replace("edition: 1", f"edition: {edition}")).ledger
    names = {("move", None, name) for name in ledger.edition.titles if name != "upgrade"}
    for name, game in ledger.games.items():
        names |= {("move", name, move_type.name) for move_type in game.move_types().values()}
    if chess := ledger.games.get("chess"):
        names |= {("card", name) for name in chess.rulebook.cards}
    return names


def played(game, edition):
    """Return the Moves and the Chess cards that a recorded game played in one edition."""
    entries = [it for it in in_edition(game, edition) if it["status"] == "played"]
    moves = [it for it in events_of(entries) if it["kind"] == "piece-moved"]
    names = {("move", it["game"], it["move"]) for it in entries}
    names |= {("card", it["card"]) for it in moves if it["card"]}
    for event in events_of(entries):  # A secret order is only seen in its contest's story.
        lines = (line for phase in event.get("story", ()) for line in phase["lines"])
        names |= {("move", event["game"], it["event"]) for it in lines if it["kind"] == "secret"}
    return names


def in_edition(game, edition):
    """Return the entries that were judged by one edition. An `upgrade` counts for the new one."""
    log, last = game["log"], game["state"]["edition"]
    upgrades = (it["number"] - 1 for it in log if (it["move"], it["code"]) == ("upgrade", None))
    start = next(upgrades, 0)
    return log[start:] if edition == last else log[:start] if edition < last else []


def events_of(entries):
    return [event for entry in entries for event in entry["events"]]


def listed_codes():
    """Return the manual's refusal codes. One on a game's own page must come from that game."""
    names = set()
    for path in MANUAL.rglob("*.md"):
        codes = path.read_text().partition("\n## Refusal codes")[2].partition("\n## ")[0]
        game = path.stem if path.parent.name == "games" else None
        names |= {("code", game, code) for code in quoted_names(codes)}
    return {name for name in names if name[2] not in _NEVER_IN_A_LOG}


def caused_codes(game):
    refused = [it for it in game["log"] if it["code"]]
    return {("code", name, it["code"]) for it in refused for name in (None, _game_meant(it))}


def _game_meant(entry):
    """The log gives no game for a proposal, but only a Change to Diplomacy can break its map."""
    return "diplomacy" if entry["code"] == "bad-map" else entry["game"]


def standard_endings():
    rulebooks = editions.newest().rulebooks.items()
    return {("ending", game.name, name) for game, it in rulebooks for name in it.get("ending", ())}


def reached_endings(game):
    parts = ((name, part) for name, part in game["state"].items() if isinstance(part, dict))
    return {
        ("ending", name.replace("_", "-"), contest["ending"])
        for name, part in parts
        for key in ("rounds", "matches", "draws", "duels", "games")
        for contest in part.get(key, ())
    }


def listed_events():
    """Return two sets for each kind of event: the names in its rows, and those that it shares."""
    own, shared, leads = defaultdict(set), defaultdict(set), {}
    for section in (MANUAL / "events.md").read_text().split("\n## ")[1:]:
        lead, _, table = section.partition("\n|")
        leads[section.partition("\n")[0]] = lead
        lead += leads["Any rulebook"] if "(#any-rulebook)" in lead else ""
        for kinds, keys in re.findall(r"^\| (`.*?) \|(.*)\|$", table, re.MULTILINE):
            for kind in re.findall("`(.*?)`", kinds.partition(", from a ")[0]):
                own[kind] |= set(quoted_names(keys))
                shared[kind] |= set(quoted_names(lead))
    return own, shared


def listed_facts():
    own, _ = listed_events()
    return {("event", kind, name) for kind, names in own.items() for name in ("kind", *names)}


def caused_facts(game):
    """Return each kind of event with its keys, and with the words and the keys inside those."""
    return {("event", it["kind"], word) for it in events_of(game["log"]) for word in _words(it)}


def _words(value):
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        yield from (word for item in value for word in _words(item))
    elif isinstance(value, str):
        yield value


def _verb_classes(edition):
    power_verbs = [it["power-verbs"] for it in edition.settings.values() if "power-verbs" in it]
    return {verb for table in (*edition.verbs.values(), *power_verbs) for verb in table.values()}


def _verb_name(verb):
    return "verb", verb.__module__, verb.__name__


def verbs():
    """Return every verb of the newest edition, apart from Sourcery's and edition 1's Powers'."""
    first, newest = editions.known()[1], editions.newest()
    classes = _verb_classes(newest) - _verb_classes(first)
    return set(map(_verb_name, classes.union(*(it.values() for it in newest.verbs.values()))))


@contextmanager
def watching_verbs():
    """Yield a set that collects each verb that plays."""
    seen = set()

    def watched(play):
        def wrapper(effect, context):
            seen.add(_verb_name(type(effect)))
            return play(effect, context)

        return wrapper

    with ExitStack() as stack:
        for verb in _verb_classes(editions.newest()):
            stack.enter_context(patch.object(verb, "play", watched(verb.play)))
        yield seen
