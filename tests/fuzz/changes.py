"""Lists of edits, a line for each Change: proposed, applied, and then played under."""

import json
import random
from functools import cache

import yaml

from fuzz import formulas, material
from fuzz.refereeing import Refereed
from support.changes import JUNK, Author, any_move, next_move
from support.game import proposal
from support.manual import RECIPES

BLIND, DEEPEST = 0.08, "played-under"
CHANGES, MOVES = 4, 14
LOGINS = ["mary", "alice", "bob", "carol"]
END = "player: mary\nmove: end-round\nwinners: alice"


@cache
def standard():
    return Refereed().table.rulebook


@cache
def known_changes():
    """The manual's recipes, and each standard article as an edit that restates it."""
    found = [yaml.load(text, yaml.CBaseLoader)["edits"] for text in RECIPES.values()]
    for kind, articles in standard().written.items():
        found += [[{f"alter {kind}": name, **keys}] for name, keys in articles.items()]
    return found


@cache
def known_values():
    """By key, all that stands under it anywhere in those."""
    found = {}
    for holder, key in slots(known_changes()):
        if isinstance(key, str):
            found.setdefault(key, []).append(holder[key])
    return found


def slots(node):
    """Every list or mapping inside, with each of its places."""
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from slots(node[key])


def written(changes):
    lines = (json.dumps(edits, ensure_ascii=False) for edits in changes)
    return "\n".join(lines).encode(errors="ignore")


def seeds():
    return [written([edits]) for edits in known_changes()]


def words():
    return [*material.SIGNS, *material.NUMBERS, *material.vocabulary()]


def mutate(data, rng):
    author = Author(rng, standard())
    try:
        changes = [json.loads(line) for line in data.split(b"\n")[:CHANGES]]
    except (ValueError, RecursionError):
        return written([[author.edit()]])
    holder, key = rng.choice(list(slots(changes)))
    old, chance, other = holder[key], rng.random(), rng.choice(list(known_values()))
    if chance < 0.2:
        edits = rng.choice([[author.edit()], [author.edit()], rng.choice(known_changes())])
        changes = [*rng.choice([[], changes[1 - CHANGES :]]), edits]
    elif chance < 0.3:
        holder[key] = rng.choice(known_values().get(key) or known_values()[other])
    elif chance < 0.4:
        del holder[key]
    elif chance < 0.55 and isinstance(holder, dict):
        holder[other] = rng.choice(known_values()[other])
    elif chance < 0.55:
        effect = author.effect({"player": "player"}, 2)
        holder.insert(key, rng.choice([old, effect, effect, author.edit()]))
    elif chance < 0.75 and isinstance(old, str | int):
        holder[key] = formulas.mutate(written([old]).strip(b'"'), rng).decode(errors="ignore")
    else:
        own = [each[at] for each, at in slots(changes) if isinstance(each[at], str)] or JUNK
        stock = [own, own, JUNK, material.NUMBERS, material.vocabulary(), material.SIGNS]
        holder[key] = rng.choice(rng.choice(stock))
    return written(changes)


def run(data):
    game, outcome = Refereed(), None
    for line in data.split(b"\n")[:CHANGES]:
        entry = game.send(proposal("").encode().rstrip() + b" " + line)[0]
        if entry.status != "played":
            outcome = outcome or entry.code
            continue
        apply = f"player: mary\nmove: apply\nchange: {entry.events[0]['change']}"
        (entry,) = game.send(apply)
        if entry.code == "round-running":
            game.send(END)
            (entry,) = game.send(apply)
        assert entry.status == "played", "What can be proposed can be applied at once."
        outcome = "played-under"
    if outcome == "played-under":
        play(game, random.Random(data))
        game.draw(data, one_in=60)
    return outcome


def play(game, rng):
    if not game.table.round:
        game.send("player: mary\nmove: start-round\nwin: gold >= 1000000")
    game.send("player: mary\nmove: new-day")
    rules = game.table.rulebook.moves.items()
    for name in [name for name, rule in rules if rule != standard().moves.get(name)] * 2:
        game.send(any_move(rng, game.table, LOGINS, name))
    for _ in range(MOVES):
        game.send(next_move(rng, game, LOGINS))
        check_the_table(game.table)
    game.send(END)


def check_the_table(table):
    ids = []
    for player in table.players.values():
        for name, value in player.attributes.items():
            attribute = table.rulebook.attributes[name]
            assert attribute.min <= value <= attribute.max
        ids += [part.id for part in (*player.creature.parts, *player.spares.values())]
    assert len(ids) == len(set(ids))
    for part in table.market.values():
        assert table.players[part.owner].spares.get(part.number) is part
