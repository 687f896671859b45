"""Fuzz target: each line of the input is the form of a Power, which is created, sold and used."""

import json
from functools import cache

import yaml

from fuzz import formulas, material
from fuzz.changes import slots, to_input
from fuzz.checked_game import check_entry_output
from itlives.games.rumble import sheets
from itlives.games.rumble.powers import wording
from itlives.games.rumble.powers.verbs import LIMITED
from itlives.games.rumble.powers.vocabulary import EXTENDED_RESERVED, FIGURES, STEPS
from itlives.rules.refusal import Refusal
from support.changes import JUNK
from support.manual import MANUAL, blocks
from support.random_matches import RandomPlayer, check_round_totals
from support.random_powers import RandomPowers
from support.repo import PROJECT
from support.rumble import rumble_move

BLIND, DEEPEST = 0.08, "fought-with"
POWERS, ROUNDS = 4, 3  # The Powers fill one lot. The Rounds are enough for "after" and "lasts".
HEROES = ("alice", "bob", "carol")


@cache
def known_forms():
    """Return the forms of the ready-made Powers, the tests' samples and the manual's recipes."""
    rulebook = PROJECT / "engine/itlives/games/rumble/data/edition-1.yml"
    ready, samples = (
        yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
        for path in (rulebook, PROJECT / "tests/games/rumble/samples.yml")
    )
    _, *recipes = blocks(MANUAL / "games/rumble-powers.md", "yaml")
    recipes = [yaml.load(recipe, yaml.CBaseLoader) for recipe in recipes]
    return [*(power["form"] for power in ready["power"].values()), *samples.values(), *recipes]


def seeds():
    return [to_input([form]) for form in known_forms()]


@cache
def words():
    keys = {key for _, key in slots(known_forms()) if isinstance(key, str)}
    others = [f"{role}.{figure}" for role in ("foe", "target") for figure in FIGURES]
    return [
        *material.NUMBERS,
        *sorted(keys),
        *STEPS,
        *EXTENDED_RESERVED,
        *LIMITED,
        "player",
        *others,
    ]


def mutate(data, rng):
    try:
        forms = [json.loads(line) for line in data.split(b"\n")[:POWERS]]
    except (ValueError, RecursionError):
        return to_input([RandomPowers(rng).form()])
    other = rng.choice([RandomPowers(rng, rng.random() < 0.75).form(), rng.choice(known_forms())])
    return to_input(mutate_forms(forms, other, POWERS, words(), rng))


def mutate_forms(forms, other, max_forms, words, rng):
    """Add the `other` form or a part of it to `forms`, or delete or change one value."""
    (parent, key), (donor, donor_key) = (rng.choice(list(slots(tree))) for tree in (forms, other))
    old, chance = parent[key], rng.random()
    if chance < 0.25:
        forms = [*forms[1 - max_forms :], other]
    elif chance < 0.35:
        del parent[key]
    elif chance < 0.55 and isinstance(parent, dict):
        parent[donor_key if isinstance(donor_key, str) else key] = donor[donor_key]
    elif chance < 0.55:
        parent.insert(key, rng.choice([old, donor[donor_key]]))
    elif chance < 0.7 and isinstance(old, str | int):
        parent[key] = formulas.mutate(to_input([old]).strip(b'"'), rng).decode(errors="ignore")
    else:
        parent[key] = rng.choice(rng.choice([words, words, JUNK, material.SIGNS]))
    return forms


def run(data):
    player, outcome = RandomPlayer(data, extended=len(data) % 4 > 0).open(*HEROES), None
    for index, line in enumerate(data.split(b"\n")[:POWERS]):
        move = rumble_move(player.pick(HEROES), "create-power", name=f"Power {index}", text="Hm")
        outcome = player.game.send_all(f"{move}form: ".encode() + line)[0]["code"] or outcome
    if player.rumble.match and player.rumble.match.powers:
        fight(player)
        outcome = DEEPEST
    for entry in player.game.ledger.entries:
        check_entry_output(player.game.ledger, entry)
    return outcome


def fight(player):
    bids = {login: {} for login in HEROES}
    for power in player.rumble.match.powers.values():
        assert power.form is None or list(wording.describe_form(power.form))
        bids[player.pick(HEROES)][f"bid {power.id}"] = player.pick([0, 1, 7])
    player.begin()
    player.close(**bids)
    for _ in range(ROUNDS):
        if match := player.rumble.match:
            entry = player.close(
                **{login: random_orders(player, login) for login in match.standing}
            )
            assert all(event["kind"] != "orders-voided" for event in entry["events"])
            check_round_totals(entry)
    player.check_shillings()


def random_orders(player, login):
    """Return legal orders, made by filling in the boxes in a random order while the caps allow."""
    sheet, orders = sheets.order_sheet(player.rumble, player.rumble.match, login), {}
    for box in player.rng.sample(sheet.boxes, len(sheet.boxes)):
        value = max(box.least, min(box.most, player.pick([1, 2, 15, box.most])))
        candidate = orders | {box.name: value}
        if is_legal(sheet, candidate, are_complete=False):
            orders = candidate
    return orders if is_legal(sheet, orders, are_complete=True) else {}


def is_legal(sheet, orders, are_complete):
    try:
        sheet.check(orders, are_complete)
    except Refusal:
        return False
    return True
