"""A false announcement, note or key makes a contest void, and nobody is paid."""

import base64
import json
import random

import pytest

from itlives.games.engine.secrets.progress import binding
from itlives.ledger.secrets.notes import encrypt_note
from itlives.rules import limits
from support.secrets import (
    assert_void,
    contest_secret,
    gangster,
    open_village,
)


def test_a_lie_about_a_death_makes_the_game_void(night):
    victim, other = night.living("villager")[:2]
    night.send_orders(**{gangster(night): ("kill", victim)})
    keys = night.next_keys()
    night.game.play(json.dumps({**keys, "outcome": keys["outcome"].replace(victim, other)}))
    assert other not in night.living()
    assert_void(night, night.lynch(gangster(night)), "announcement for Night 1 was false")


def test_a_lie_about_the_ending_makes_the_game_void(village):
    village.accuse_together(village.living("villager")[0])
    village.game.play(json.dumps({**village.next_keys(), "outcome": '{"ending":"mafia-wins"}'}))
    assert_void(village, village.scribe(), "announcement for Day 1 was false")


@pytest.mark.sampled
@pytest.mark.parametrize("outcome", ['{"begin":"day","ndays":0}', "{}"])
def test_a_lie_that_stalls_the_game_makes_it_void_after_thirty_ndays(village, outcome):
    village.dawn(2)
    village.game.refuse(json.dumps({**village.next_keys(), "outcome": "[" * 5000}), "bad-value")
    village.game.play(json.dumps({**village.next_keys(), "outcome": outcome}))
    assert_void(village, village.dawn(limits.SECRET_NDAYS), "no phase has closed for 30 Ndays")


@pytest.mark.parametrize("is_readable", [True, False])
def test_a_false_note_makes_the_game_void(village, is_readable):
    reader, dead = village.living("villager")[:2]
    village.accuse_together(dead)
    keys = village.next_keys()
    key = village.keys[reader] if is_readable else "0" * 32
    where = binding(village.subgame, "note", keys["phase"], reader)
    lie = b'{"lines":[{"text":"Trust me."}]}'
    note = encrypt_note(lie, key, where, contest_secret(village), limits.NOTE_BYTES)
    next(it for it in keys["notes"] if it["player"] == reader)["note"] = base64.b64encode(
        note
    ).decode()
    village.game.play(json.dumps(keys))
    assert village.knowledge(reader).notes[-1].is_readable == is_readable
    village.night()
    assert_void(village, village.lynch(gangster(village)), f"note to {reader} for Day 1 was false")


def test_false_keys_make_the_game_void(village):
    for login in ("alice", "bob"):
        village.game.play(village.with_key(login, "new-key"))
    keys = village.next_keys()
    keys["notes"][0]["note"] = keys["notes"][1]["note"]
    village.game.play(json.dumps(keys))
    assert_void(village, village.lynch(gangster(village)), "returned false keys to alice")


JUNK = ["", "alice", "zoe", "t1", "day", "role", "fate", "pot", "living", "hand alice", "void"]


def junk_outcome(rng):
    def word():
        return rng.choice(JUNK)

    def value():
        return rng.choice([word(), word(), 0, 3, -1, 10**20, True, None, 1.5, [], {}])

    parts = {
        "lines": [{"text": word(), "player": word(), "facts": {word(): value()}}],
        "values": {rng.choice(["role", "fate", "pot", "accusing", word()]): {word(): value()}},
        "places": {word(): value()},
        "owners": {word(): word()},
        "left": [word(), word()],
        "begin": rng.choice(["day", "night", "gathering", word()]),
        "ndays": value(),
        "ending": rng.choice(["mafia-wins", "lapsed", word()]),
    }
    return {"begin": "night"} | dict(rng.sample(sorted(parts.items()), rng.randint(1, 3)))


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(12))
def test_no_lie_stops_the_replay_or_is_paid(seed):
    rng, village = random.Random(seed), open_village(5, fee=10)
    village.dawn(2)
    for _ in range(30):
        if village.duties.contest().next_command() != "announce":
            break
        keys = {**village.next_keys(), "outcome": json.dumps(junk_outcome(rng))}
        village.game.send(json.dumps(keys))
    assert village.state["secrets"]["announcements"] >= 2
    village.game.resume()
    village.dawn(2)
    village.scribe()
    if village.state["games"][0]["running"]:
        village.play("mary", "reveal-secret", secret=contest_secret(village))
    assert_void(village, village.game.log[-1], "announcement for Day 1 was false")
