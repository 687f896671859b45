"""Fuzzes Sourcery's piece templates. Each input line is added by a Change and used in a duel."""

import json
from functools import cache

from fuzz import material
from fuzz.changes import slots, to_input
from fuzz.checked_game import check_entry_output
from fuzz.powers import mutate_forms
from fuzz.random_duel import RandomDuel
from itlives.games.sourcery.pieces.vocabulary import ALTERABLE, EVENTS, KINDS, VERBS
from itlives.games.sourcery.resources import RESOURCES
from support.game import Game
from support.random_pieces import RandomPieces
from support.sourcery import HOME, creature, generator, move_text

BLIND, DEEPEST = 0.08, "duelled-with"
PIECES, MOVES = 4, 12
PLAIN = {"imp": creature(2, 3), "well": generator(*RESOURCES, amount=9)}
ROLES = ["this", "foe", "target", "player", "opponent", "allies", "enemies", "power", "mode"]


@cache
def known_templates():
    """Return the standard templates that have triggers, except for the many generators."""
    standard = Game().ledger.games["sourcery"].rulebook.written["piece"]
    templates = [template for template in standard.values() if template["kind"] != "generator"]
    return [template for template in templates if "triggers" in template]


def seeds():
    return [to_input([template]) for template in known_templates()]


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
        return to_input([RandomPieces(rng).template()])
    other = rng.choice([RandomPieces(rng).template(), rng.choice(known_templates())])
    return to_input(mutate_forms(templates, other, PIECES, words(), rng))


def run(data):
    random_duel, names, outcome = RandomDuel(data, Game()), [], None
    for place, line in enumerate(data.split(b"\n")[:PIECES]):
        head = (
            f"{move_text('carol', 'propose', title='T', text='Hm')}edits: {{add piece: p{place}, "
        )
        entry = random_duel.game.send_all(head.encode() + line[1:])[0]
        outcome = entry["code"] or outcome
        if entry["move"] == "propose" and entry["status"] == "played":
            random_duel.play("mary", "apply", change=entry["events"][0]["change"])
            names.append(f"p{place}")
    templates = random_duel.sourcery.rulebook.templates
    if names := [name for name in names if name in templates and not templates[name].retired]:
        random_duel.add(PLAIN)
        for login in HOME:
            random_duel.enter(login, *names, *PLAIN)
        random_duel.pair()
        random_duel.place_all(["well on a1"], ["well on a8"]).run(MOVES)
        outcome = DEEPEST
    for entry in random_duel.game.ledger.entries:
        check_entry_output(random_duel.game.ledger, entry)
    return outcome
