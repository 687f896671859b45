"""A contest with secrets neither stalls nor pays on a lie, whatever its Scribe and players send."""

import base64
import json
import random

import pytest

from itlives.games.base.previewer import previewer_of
from itlives.games.base.scribe import scribe_duties_of
from itlives.games.engine.secrets import hidden_play
from itlives.games.engine.secrets.progress import binding
from itlives.ledger.crypto import seal_orders
from itlives.ledger.secrets.notes import encrypt_note
from itlives.rules import limits
from support.added_games import Nomic, new_game, proposing, recipe
from support.game import OPEN_2, Game
from support.secrets import NAMES, Village, open_village


@pytest.fixture
def village():
    return open_village(5, fee=10)


@pytest.fixture
def night(village):
    village.lynch(village.living("villager")[0])
    return village


def gangster(village):
    return village.living("mafia")[0]


def contest_secret(village):
    return village.secret.contest_secret("mafia", 1)


def assert_void(village, entry, words):
    (event,) = (it for it in entry["events"] if it["kind"] == "contest-voided")
    assert words in event["reason"]
    assert [(it["ending"], it["winners"]) for it in village.state["games"]] == [("void", [])]
    assert {it["shillings"] for it in village.game.state["accounts"].values()} == {1000}
    assert "secrets" not in village.state and village.state["players"] == {}


def assert_won(village):
    assert village.state["games"][-1]["ending"] == "village-wins"


def name_scribe(village, **keys):
    return village.text("mary", "restart-phase", reason="A new Scribe.", **keys)


def test_nothing_is_paid_until_the_secret_is_out(village):
    village.accuse_together(gangster(village))
    village.scribe(until="reveal")
    assert {village.game.state["accounts"][it]["shillings"] for it in NAMES[:5]} == {990}
    assert village.state["games"][0]["running"]
    village.game.refuse(village.text("mary", "abandon-village", reason="Too late."), "wrong-phase")
    wrong = {**village.next_keys(), "secret": "11" * 32}
    village.game.refuse(json.dumps(wrong), "wrong-private-key")
    village.game.resume()
    village.scribe()
    assert_won(village)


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
    note = encrypt_note(b'{"lines":[{"text":"Trust me."}]}', key, where, contest_secret(village))
    next(it for it in keys["notes"] if it["player"] == reader)["note"] = base64.b64encode(
        note
    ).decode()
    village.game.play(json.dumps(keys))
    assert village.knowledge(reader).notes[-1].is_readable == is_readable
    village.night()
    assert_void(village, village.lynch(gangster(village)), f"note to {reader} for Day 1 was false")


def test_the_scribe_can_neither_commit_nor_deal_twice():
    village = Village(Game(OPEN_2))
    village.play("mary", "open-village", players=5)
    deal = village.text("mary", "deal", contest=1)
    commit = village.next_keys()
    village.game.refuse(deal, "wrong-phase")
    village.game.refuse(json.dumps({**commit, "player": "bob"}), "not-the-scribe")
    village.scribe()
    village.game.refuse(deal, "wrong-phase")  # Someone could still enter, and know their seat.
    village.enter(*NAMES[:5])
    other_key = village.secret.public_key("mafia", 1)
    village.game.refuse(json.dumps({**commit, "key": other_key}), "wrong-phase")
    assert len(village.game.play(deal)["dice"]) == 6
    village.game.refuse(deal, "wrong-phase")
    announcement = json.dumps(village.next_keys())
    village.game.play(announcement)
    village.game.refuse(announcement, "wrong-phase")
    village.play("mary", "abandon-village", reason="Enough.")
    village.scribe()
    village.play("mary", "open-village")
    village.game.refuse(json.dumps(commit), "stale-phase")
    village.game.refuse(json.dumps({**commit, "contest": "2"}), "stale-key")


@pytest.mark.sweep
def test_the_deal_depends_on_the_secret_and_on_the_public_dice():
    def dealt(material, seed):
        game = Game(OPEN_2.replace("seed: ", f"seed: {seed}"))
        return gangster(open_village(5, material=bytes([material]), game=game))

    assert {dealt(number, "") for number in range(25)} == set(NAMES[:5])
    assert {dealt(0, number) for number in range(25)} == set(NAMES[:5])


@pytest.mark.parametrize("task", ["commit", "deal", "announce", "return", "reveal"])
def test_a_scribe_who_vanishes_makes_the_game_void_after_five_ndays(task):
    village = Village(Game(OPEN_2))
    village.play("mary", "open-village", players=5, fee=10)
    if task != "commit":
        village.scribe()
        village.enter(*NAMES[:5])
        village.scribe(until=task)
    if task == "return":
        village.game.play(village.with_key("bob", "new-key"))
    if task == "reveal":
        village.roles = {it: dict(village.knowledge(it).figures)["Role"] for it in NAMES[:5]}
        village.accuse_together(gangster(village))
        village.scribe(until=task)
    village.dawn(limits.SCRIBE_NDAYS - 1)
    assert (village.state["secrets"]["awaits"], village.state["secrets"]["due"]) == (task, 5)
    assert_void(village, village.dawn(), "waited 5 Ndays for its Scribe")


def test_a_late_scribe_takes_no_time_from_the_players():
    village = Village(Game(OPEN_2))
    village.play("mary", "open-village")
    village.dawn(4)
    village.scribe()
    assert village.state["phase"] == {"name": "gathering", "due": 7, "active": None}


def test_a_secret_that_comes_out_early_makes_the_game_void(night):
    entry = night.play("zoe", "reveal-secret", secret=contest_secret(night))
    assert_void(night, entry, "revealed before the end")


def test_a_new_scribe_goes_on_only_with_the_same_secret(night):
    night.game.refuse(name_scribe(night, scribe="alice"), "scribe-conflict")
    night.game.play(name_scribe(night, scribe="zoe"))
    assert night.scribe()["player"] == "zoe"
    night.night()
    night.game.play(name_scribe(night, scribe="yann"))
    night.secret = seal_orders.secret_for(night.game.ledger, b"another")
    assert_void(night, night.scribe(), "new Scribe does not have its secret")


def test_whoever_can_read_the_secret_cannot_enter():
    village = Village(Game(OPEN_2))
    village.play("mary", "open-village")
    village.game.refuse(village.text("alice", "enter-village"), "wrong-phase")
    village.scribe()
    village.game.refuse(village.text("alice", "enter-village"), "not-sealed")
    village.game.play(name_scribe(village, scribe="zoe"))
    for reader in ("zoe", "mary"):  # The secret began as hers.
        village.game.refuse(village.text(reader, "enter-village"), "scribe-conflict")
    village.play("mary", "abandon-village", reason="I want to play.")
    village.play("mary", "open-village")
    village.scribe()
    village.enter("mary")
    village.game.refuse(village.text("mary", "enter-village"), "already-joined")
    village.game.refuse(name_scribe(village, automatic="yes"), "scribe-conflict")
    village.play("mary", "seat", strategy="random")
    village.game.refuse(village.text("random_bot", "enter-village"), "scribe-conflict")


def test_a_player_who_becomes_the_shelley_makes_the_game_void(village):
    village.game.play("player: mary\nmove: appoint\ntarget: alice")
    entry = village.game.play("player: alice\nmove: accept-post")
    assert_void(village, entry, "alice is a player, and could now read the secrets")


def test_a_contest_that_never_ends_becomes_void(village, monkeypatch):
    monkeypatch.setattr(limits, "SECRET_PHASES", 2)
    village.lynch(village.living("villager")[0])
    assert_void(village, village.dawn(2), "has had 2 phases")


def test_an_order_from_another_player_or_night_counts_as_none():
    village = open_village(9)
    (first, second), victims = village.living("mafia"), village.living("villager")
    village.lynch(victims[0])
    order = json.loads(village.sealed(first, "kill", target=victims[1]))
    village.game.play(json.dumps({**order, "player": second}))
    village.dawn(2)
    village.scribe()
    assert village.knowledge(second).notes[-1].order_was_void
    village.lynch(victims[2])
    village.game.refuse(json.dumps(order), "stale-phase")
    village.game.play(json.dumps({**order, "phase": village.state["phase"]["sealed"]["number"]}))
    village.dawn(2)
    village.scribe()
    assert village.knowledge(first).notes[-1].order_was_void
    assert victims[1] in village.living()


GARBAGE = [
    b"\xff\xfe",
    b"[" * 1000,
    b'{"move": 5}',
    b'{"move": "accuse", "target": "alice"}',
    b'{"move": "reveal-secret"}',
    b'{"move": "kill", "target": "nobody at all"}',
    b'{"move": "kill", "target": "alice", "player": "bob"}',
    b'{"move": "kill", "target": "alice", "message": "\\ud800"}',
    b'{"move": "kill", "target": "alice", "message": "%s"}' % (b"x" * 201),
]


@pytest.mark.sampled
@pytest.mark.parametrize("text", GARBAGE, ids=range(len(GARBAGE)))
def test_garbage_under_a_seal_counts_as_none(night, text):
    night.game.play(night.sealed_text(gangster(night), text))
    night.dawn(2)
    night.scribe()
    assert len(night.living()) == 4 and night.knowledge(gangster(night)).notes[-1].order_was_void
    night.lynch(gangster(night))
    assert_won(night)


def test_a_copied_key_opens_nothing_and_a_new_one_gets_the_notes_back():
    village = Village(Game(OPEN_2))
    village.play("mary", "open-village", players=5)
    village.scribe()
    entering = json.loads(village.with_key("alice", "enter-village"))
    for login in ("alice", "bob"):
        village.game.play(json.dumps({**entering, "player": login}))
    village.enter(*NAMES[2:5])
    village.scribe()
    village.keys["bob"] = village.keys["alice"]
    assert [note.is_readable for note in village.knowledge("bob").notes] == [False]
    village.game.play(village.with_key("bob", "new-key"))
    village.scribe()
    village.roles = {it: dict(village.knowledge(it).figures)["Role"] for it in NAMES[:5]}
    village.lynch(gangster(village))
    assert_won(village)


def test_a_lost_key_is_replaced_and_reads_no_later_note(village):
    login = gangster(village)
    before = village.knowledge(login)
    for _ in range(2):
        village.game.play(village.with_key(login, "new-key"))
    assert village.knowledge(login).awaits_return and not village.knowledge(login).figures
    stale = json.dumps(village.next_keys())
    village.game.play(village.with_key(login, "new-key"))
    village.game.play(stale)
    village.game.refuse(stale, "wrong-phase")
    village.scribe()
    assert village.knowledge(login)._replace(key=before.key) == before
    village.accuse_together(village.living("villager")[0])
    lost = village.keys[login]  # The day has closed, but its notes are not out.
    village.game.play(village.with_key(login, "new-key"))
    village.scribe()
    finder = scribe_duties_of(village.subgame).open_notes(login, [lost])
    assert finder.key is None and [it.is_readable for it in finder.notes] == [True, False]
    village.night()
    village.lynch(login)
    assert_won(village)


def test_false_keys_make_the_game_void(village):
    for login in ("alice", "bob"):
        village.game.play(village.with_key(login, "new-key"))
    keys = village.next_keys()
    keys["notes"][0]["note"] = keys["notes"][1]["note"]
    village.game.play(json.dumps(keys))
    assert_void(village, village.lynch(gangster(village)), "returned false keys to alice")


def test_a_change_in_mid_game_counts_from_the_next_game(night):
    exposing = "- {alter attribute: role, seen-by: everyone}"
    assert night.game.send(proposing(exposing, "mafia"))["code"] == "secret"
    telling = "- {add rule: gossip, on: announcement, effects: {show: role}}"
    night.game.play(proposing(telling, "mafia"))
    night.game.play(recipe("games/mafia.md", "Add a role"))
    for change in ("c1", "c2"):
        entry = night.game.play(f"player: mary\nmove: apply\nchange: {change}")
        assert entry["events"][-1]["kind"] == "rules-kept"
    night.play("mary", "mark", rule="accuse")
    night.game.resume()
    night.night()
    assert night.state["players"][gangster(night)]["role"] is None
    night.lynch(gangster(night))
    assert_won(night)
    night.open(7)
    assert {login: it["role"] for login, it in night.state["players"].items()} == night.roles
    assert "vigilante" in night.roles.values()
    night.game.refuse(night.text("alice", "accuse", target="bob"), "marked")


def test_secrets_that_a_change_adds_wait_for_the_running_contest_and_can_be_repealed():
    game = Nomic()
    articles = """
        - {add move: join}
        - {add move: start, by: shelley, effects: {begin: play}}
        - {add phase: play, moves: join, ndays: 1, closing: {end: over}}
        - {add ending: over}
    """
    game.enact(new_game(articles, "players: 4"))
    for is_repealed in (True, False):
        game.move("mary", "start", "toy")
        change = game.enact(proposing("- {add attribute: plan, seen-by: owner}", "toy"))
        game.move("alice", "join", "toy")
        if is_repealed:
            game.enact(f"player: bob\nmove: propose\ntitle: T\ntext: T.\nrepeals: {change}")
        game.dawns()
        assert game.ledger.games["toy"].rulebook.has_secrets != is_repealed


def test_an_accusation_that_comes_late_does_not_count_on_another_day(village):
    pinned = previewer_of(village.subgame).pinned_keys({"player": "alice", "move": "accuse"})
    late = village.text("alice", "accuse", target="bob", **pinned)
    village.game.play(late)
    village.play("alice", "withdraw-accusation")
    for ndays in (2, 1):
        village.dawn(ndays)
        village.scribe()
    village.game.refuse(late, "stale-phase")


def test_a_shelley_who_plays_cannot_abandon_the_game():
    village = Village(Game(OPEN_2))
    village.game.play(name_scribe(village, scribe="zoe"))
    village.play("mary", "open-village", players=5)
    village.scribe()
    village.enter("mary", *NAMES[:4])
    village.game.refuse(village.text("mary", "abandon-village", reason="R"), "scribe-conflict")


def test_logins_that_differ_only_in_a_hyphen_each_get_a_note():
    village, logins = Village(Game(OPEN_2)), ["a-b", "a_b", "007", "7", "no"]
    village.play("mary", "open-village", players=5)
    village.scribe()
    village.enter(*logins)
    for login in logins:
        village.game.play(village.with_key(login, "new-key"))
    village.scribe()
    assert all(village.knowledge(login).figures for login in logins)


def test_the_largest_announcement_fits_a_move_file():
    village = Village(Game(OPEN_2))
    logins = [f"{number:02}".ljust(limits.NAME, "x") for number in range(limits.SECRET_PLAYERS)]
    village.play("mary", "open-village")
    village.scribe()
    village.enter(*logins)
    village.scribe()
    village.roles = {it: dict(village.knowledge(it).figures)["Role"] for it in logins}
    village.lynch(village.living("villager")[0])
    gang, victim = village.living("mafia"), village.living("villager")[0]
    village.send_orders(**dict.fromkeys(gang, ("kill", victim, "x" * 200)))
    keys = village.next_keys()
    assert len(json.dumps(keys)) + limits.ANNOUNCEMENT_BYTES < limits.FILE_BYTES
    village.scribe()
    lines = village.knowledge(gang[0]).notes[-1].lines
    assert [line.facts["writer"] for line in lines] == gang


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


def test_the_scribes_engine_changes_nothing(night):
    night.send_orders(**{gangster(night): ("kill", night.living("villager")[0])})
    before, secrets = night.subgame.save(), night.subgame.world.sealing.secrets
    phases = (*secrets.announced, secrets.closed)
    assert len(list(hidden_play.play_phases(night.subgame, contest_secret(night), phases))) == 3
    assert night.subgame.save() == before
