"""Fuzzes Changes to It Lives!. Each input line is a list of edits to propose, apply and play by."""

import json
import random
from functools import cache

import yaml

from fuzz import formulas, material
from fuzz.checked_game import CheckedGame
from support.changes import JUNK, RandomChanges, any_move, next_move
from support.game import proposal
from support.manual import RECIPES

BLIND, DEEPEST = 0.08, "played-under"
CHANGES, MOVES = 4, 14
LOGINS = ["mary", "alice", "bob", "carol"]
END = "player: mary\nmove: end-round\nwinners: alice"


@cache
def standard_rulebook():
    return CheckedGame().it_lives_state.rulebook


@cache
def known_changes():
    """Return the manual's recipes, and for each standard article an edit that restates it."""
    collected = [yaml.load(text, yaml.CBaseLoader)["edits"] for text in RECIPES.values()]
    for kind, articles in standard_rulebook().written.items():
        collected += [[{f"alter {kind}": name, **keys}] for name, keys in articles.items()]
    return collected


@cache
def known_values():
    """Return, for each key, every value that it has anywhere in the known Changes."""
    collected = {}
    for holder, key in slots(known_changes()):
        if isinstance(key, str):
            collected.setdefault(key, []).append(holder[key])
    return collected


def slots(node):
    """Yield every list or mapping inside the node, once with each of its indexes or keys."""
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from slots(node[key])


def to_input(changes):
    """Return the Changes as fuzzer input, with one line of JSON for each."""
    lines = (json.dumps(edits, ensure_ascii=False) for edits in changes)
    return "\n".join(lines).encode(errors="ignore")


def seeds():
    return [to_input([edits]) for edits in known_changes()]


def words():
    return [*material.SIGNS, *material.NUMBERS, *material.vocabulary()]


def mutate(data, rng):
    author = RandomChanges(rng, standard_rulebook())
    try:
        changes = [json.loads(line) for line in data.split(b"\n")[:CHANGES]]
    except (ValueError, RecursionError):
        return to_input([[author.edit()]])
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
        holder[key] = formulas.mutate(to_input([old]).strip(b'"'), rng).decode(errors="ignore")
    else:
        own_texts = [node[at] for node, at in slots(changes) if isinstance(node[at], str)] or JUNK
        sources = [
            own_texts,
            own_texts,
            JUNK,
            material.NUMBERS,
            material.vocabulary(),
            material.SIGNS,
        ]
        holder[key] = rng.choice(rng.choice(sources))
    return to_input(changes)


def run(data):
    game, outcome = CheckedGame(), None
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
        game.render_pages(data, one_in=60)
    return outcome


def play(game, rng):
    """Make each new or altered Move twice, and then random Moves, checking the state."""
    if not game.it_lives_state.round:
        game.send("player: mary\nmove: start-round\nwin: gold >= 1000000")
    game.send("player: mary\nmove: new-day")
    rules = game.it_lives_state.rulebook.moves.items()
    for name in [name for name, rule in rules if rule != standard_rulebook().moves.get(name)] * 2:
        game.send(any_move(rng, game.it_lives_state, LOGINS, name))
    for _ in range(MOVES):
        game.send(next_move(rng, game, LOGINS))
        check_state(game.it_lives_state)
    game.send(END)


def check_state(state):
    ids = []
    for player in state.players.values():
        for name, value in player.attributes.items():
            attribute = state.rulebook.attributes[name]
            assert attribute.min <= value <= attribute.max
        ids += [part.id for part in (*player.creature.parts, *player.spares.values())]
    assert len(ids) == len(set(ids))
    for part in state.market.values():
        assert state.players[part.owner].spares.get(part.number) is part
