"""Sourcery's piece templates, a line for each: added by a Change, and duelled with."""

import json
from functools import cache

from fuzz import material
from fuzz.changes import slots, written
from fuzz.powers import altered
from fuzz.refereeing import check_telling
from fuzz.scuffle import Scuffle
from fuzz.tinkering import Tinker
from itlives.games.sourcery.pieces.vocabulary import ALTERABLE, EVENTS, KINDS, VERBS
from itlives.games.sourcery.resources import RESOURCES
from support.game import Game
from support.sourcery import HOME, creature, generator, text

BLIND, DEEPEST = 0.08, "duelled-with"
PIECES, MOVES = 4, 12
PLAIN = {"imp": creature(2, 3), "well": generator(*RESOURCES, amount=9)}
ROLES = ["this", "foe", "target", "player", "opponent", "allies", "enemies", "power", "mode"]


@cache
def known_templates():
    """The standard ones that have triggers, but for the many generators."""
    standard = Game().ledger.games["sourcery"].catalogue.written["pieces"]
    found = [each for each in standard.values() if each["kind"] != "generator"]
    return [each for each in found if "triggers" in each]


def seeds():
    return [written([template]) for template in known_templates()]


@cache
def words():
    keys = {key for _, key in slots(known_templates()) if isinstance(key, str)}
    figures = [f"{role}.{figure}" for role in ROLES[:3] for figure in (*ALTERABLE, "kind")]
    held = [name.replace(" ", ".") for name in RESOURCES]
    return [*material.NUMBERS, *sorted(keys), *figures, *held, *EVENTS, *KINDS, *VERBS, *ROLES]


def mutate(data, rng):
    try:
        templates = [json.loads(line) for line in data.split(b"\n")[:PIECES]]
    except (ValueError, RecursionError):
        return written([Tinker(rng).template()])
    other = rng.choice([Tinker(rng).template(), rng.choice(known_templates())])
    return written(altered(templates, other, PIECES, words(), rng))


def run(data):
    scuffle, names, outcome = Scuffle(data, Game()), [], None
    for place, line in enumerate(data.split(b"\n")[:PIECES]):
        head = f"{text('carol', 'propose', title='T', text='Hm')}edits: {{add piece: p{place}, "
        entry = scuffle.game.send_all(head.encode() + line[1:])[0]
        outcome = entry["code"] or outcome
        if entry["move"] == "propose" and entry["status"] == "played":
            scuffle.play("mary", "apply", change=entry["events"][0]["change"])
            names.append(f"p{place}")
    templates = scuffle.hall.catalogue.templates
    if names := [name for name in names if name in templates and not templates[name].retired]:
        scuffle.add(PLAIN)
        for login in HOME:
            scuffle.enter(login, *names, *PLAIN)
        scuffle.pair()
        scuffle.lay(["well on a1"], ["well on a8"]).run(MOVES)
        outcome = DEEPEST
    for entry in scuffle.game.ledger.entries:
        check_telling(scuffle.game.ledger, entry)
    return outcome
