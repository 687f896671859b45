"""Forms of Super Powers, a line for each: created, bought at the Auction, and fought with."""

import json
from functools import cache

import yaml

from fuzz import formulas, material
from fuzz.changes import slots, written
from fuzz.refereeing import check_telling
from itlives.games.rumble import sheets
from itlives.games.rumble.powers import wording
from itlives.games.rumble.powers.vocabulary import FIGURES, STEPS
from support.brawl import Brawl, check_the_table
from support.changes import JUNK
from support.inventor import Inventor
from support.repo import PROJECT
from support.rumble import text

BLIND, DEEPEST = 0.08, "fought-with"
POWERS, ROUNDS = 4, 3  # One lot, and long enough for "after" and "lasts".
HEROES = ("alice", "bob", "carol")
ROLES = ["player", "foe", "target", "opponents", "contestants", "x", "amount", "strength", "uses"]


@cache
def known_forms():
    """The ready-made Powers, and the samples of real players' kinds."""
    rulebook = PROJECT / "engine/itlives/games/rumble/data/edition-1.yml"
    ready, samples = (
        yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
        for path in (rulebook, PROJECT / "tests/rumble/samples.yml")
    )
    return [*(power["form"] for power in ready["powers"]), *samples.values()]


def seeds():
    return [written([form]) for form in known_forms()]


@cache
def words():
    keys = {key for _, key in slots(known_forms()) if isinstance(key, str)}
    others = [f"{role}.{figure}" for role in ("foe", "target") for figure in FIGURES]
    return [*material.NUMBERS, *sorted(keys), *FIGURES, *STEPS, *ROLES, *others]


def mutate(data, rng):
    try:
        forms = [json.loads(line) for line in data.split(b"\n")[:POWERS]]
    except (ValueError, RecursionError):
        return written([Inventor(rng).form()])
    other = rng.choice([Inventor(rng).form(), rng.choice(known_forms())])
    return written(altered(forms, other, POWERS, words(), rng))


def altered(forms, other, most, words, rng):
    """With the `other` form added, or a part of it, or with one value changed."""
    (holder, key), (donor, given) = (rng.choice(list(slots(each))) for each in (forms, other))
    old, chance = holder[key], rng.random()
    if chance < 0.25:
        forms = [*forms[1 - most :], other]
    elif chance < 0.35:
        del holder[key]
    elif chance < 0.55 and isinstance(holder, dict):
        holder[given if isinstance(given, str) else key] = donor[given]
    elif chance < 0.55:
        holder.insert(key, rng.choice([old, donor[given]]))
    elif chance < 0.7 and isinstance(old, str | int):
        holder[key] = formulas.mutate(written([old]).strip(b'"'), rng).decode(errors="ignore")
    else:
        holder[key] = rng.choice(rng.choice([words, words, JUNK, material.SIGNS]))
    return forms


def run(data):
    brawl, outcome = Brawl(data).open(*HEROES), None
    for place, line in enumerate(data.split(b"\n")[:POWERS]):
        move = text(brawl.any(HEROES), "create-power", name=f"Power {place}", text="Hm")
        outcome = brawl.game.send_all(f"{move}form: ".encode() + line)[0]["code"] or outcome
    if brawl.ring.match and brawl.ring.match.powers:
        fight(brawl)
        outcome = DEEPEST
    for entry in brawl.game.ledger.entries:
        check_telling(brawl.game.ledger, entry)
    return outcome


def fight(brawl):
    bids = {login: {} for login in HEROES}
    for power in brawl.ring.match.powers.values():
        assert power.form is None or list(wording.described(power.form))
        bids[brawl.any(HEROES)][f"bid {power.id}"] = brawl.any([0, 1, 7])
    brawl.begin()
    brawl.close(**bids)
    for _ in range(ROUNDS):
        if match := brawl.ring.match:
            entry = brawl.close(**{login: orders(brawl, login) for login in match.standing})
            assert all(event["kind"] != "orders-voided" for event in entry["events"])
            check_the_table(entry)
    brawl.check_the_shillings()


def orders(brawl, login):
    """As much of every box, in a random order, as the sheet still allows."""
    sheet, found = sheets.sheet(brawl.ring, brawl.ring.match, login), {}
    for box in brawl.chance.sample(sheet.boxes, len(sheet.boxes)):
        value = max(box.least, min(box.most, brawl.any([1, 2, 15, box.most])))
        tried = found | {box.name: value}
        if all(sheet.total(cap, tried) <= cap.most for cap in sheet.caps):
            found = tried
    return found
