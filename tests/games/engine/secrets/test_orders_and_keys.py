"""A copied, late or unreadable order counts as none, and a lost key can be replaced."""

import json

import pytest

from itlives.games.base.previewer import previewer_of
from itlives.games.base.scribe import scribe_duties_of
from itlives.rules import limits
from support.game import OPEN_2, Game
from support.secrets import NAMES, Village, assert_won, gangster, open_village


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
    village.play("mary", "open-game", players=5)
    village.scribe()
    entering = json.loads(village.with_key("alice", "enter-game"))
    for login in ("alice", "bob"):
        village.game.play(json.dumps({**entering, "player": login}))
    village.enter(*NAMES[2:5])
    village.scribe()
    village.keys["bob"] = village.keys["alice"]
    assert [note.is_readable for note in village.knowledge("bob").notes] == [False]
    village.game.play(village.with_key("bob", "new-key"))
    village.scribe()
    village.read_roles()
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


def test_an_accusation_that_comes_late_does_not_count_on_another_day(village):
    pinned = previewer_of(village.subgame).pinned_keys({"player": "alice", "move": "accuse"})
    late = village.text("alice", "accuse", target="bob", **pinned)
    village.game.play(late)
    village.play("alice", "withdraw-accusation")
    for ndays in (2, 1):
        village.dawn(ndays)
        village.scribe()
    village.game.refuse(late, "stale-phase")


def test_logins_that_differ_only_in_a_hyphen_each_get_a_note():
    village, logins = Village(Game(OPEN_2)), ["a-b", "a_b", "007", "7", "no"]
    village.play("mary", "open-game", players=5)
    village.scribe()
    village.enter(*logins)
    for login in logins:
        village.game.play(village.with_key(login, "new-key"))
    village.scribe()
    assert all(village.knowledge(login).figures for login in logins)


def test_the_largest_announcement_fits_a_move_file():
    village = Village(Game(OPEN_2))
    logins = [f"{number:02}".ljust(limits.NAME, "x") for number in range(limits.SECRET_PLAYERS)]
    village.play("mary", "open-game")
    village.scribe()
    village.enter(*logins)
    village.scribe()
    village.read_roles()
    village.lynch(village.living("villager")[0])
    gang, victim = village.living("mafia"), village.living("villager")[0]
    message = '"\N{PILE OF POO}\N{CYRILLIC SMALL LETTER ZHE}' * 10  # The most that fits.
    village.send_orders(**dict.fromkeys(gang, ("kill", victim, message)))
    keys = village.next_keys()
    assert len(json.dumps(keys)) + limits.ANNOUNCEMENT_BYTES < limits.FILE_BYTES
    village.scribe()
    lines = village.knowledge(gang[0]).notes[-1].lines
    assert [line.facts["writer"] for line in lines] == gang
    assert all(line.text.endswith(f'"{message}"') for line in lines)
