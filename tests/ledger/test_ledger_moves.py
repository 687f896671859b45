"""The ledger's own Moves: founding, the clock, decrees, the autopilot and `bind`."""

from hashlib import sha256

import pytest

from itlives.ledger.errors import CommandError
from support.game import FOUND, OPEN, Game

REPLACE = "player: victor\nmove: found\ntitle: Anew\nedition: 1\nid: second\nreplaces: test\n"


def test_found_starts_a_game_with_default_settings():
    text = "player: Mary\nmove: found\ntitle: Test\nedition: 1"
    state = Game(text).state
    assert (state["edition"], state["nday"], state["shelley"]) == (1, 0, "mary")
    assert (state["dice"], state["id"]) == ("shelley", sha256(text.encode()).hexdigest())
    assert state["accounts"] == {"mary": {"points": 10, "shillings": 1000, "titles": []}}


def test_an_account_opens_with_its_owners_first_played_move():
    game = Game(OPEN + "points: 3\nshillings: 50")
    game.refuse("player: alice\nmove: loot", "not-in-game")
    game.play("player: alice\nmove: propose\ntitle: t\ntext: t")
    assert game.state["accounts"]["alice"] == {"points": 3, "shillings": 50, "titles": []}


@pytest.mark.parametrize(
    ("found", "hint"),
    [
        (FOUND + "dice: open", '"seed" is missing'),
        (FOUND + "seed: x", "line 6: Only open dice have a seed"),
        (FOUND + "dice: loaded", "Use shelley, drand or open"),
        (FOUND.replace("edition: 1", "edition: 0"), "no edition 0"),
        (FOUND.replace("edition: 1", "edition: one"), "line 4"),
        (FOUND.replace("edition: 1", "edition: 99\ncards: yes"), "Upgrade itlives"),
        (FOUND + "title: [", "can't be read as YAML"),
    ],
)
def test_without_a_good_found_there_is_no_game_and_the_error_says_why(found, hint):
    with pytest.raises(CommandError, match=hint):
        Game(found)


def test_found_plays_first_in_its_landing():
    entries = Game(None).land(
        {
            "moves/a.yml": "player: alice\nmove: join",
            "moves/z.yml": f"player: mary\nmove: pause\n---\n{OPEN}",
        }
    )
    assert [(entry["move"], entry["status"]) for entry in entries] == [
        ("found", "played"),
        ("pause", "played"),
        ("join", "played"),
    ]


def test_a_later_found_must_replace_the_running_game_by_its_id(game):
    assert "replaces: test" in game.refuse(OPEN, "already-founded")["reason"]
    game.refuse(REPLACE.replace("replaces: test", "replaces: other"), "already-founded")
    game.refuse(OPEN.replace("edition: 1", "edition: 2"), "already-founded")


def test_a_replacing_found_starts_from_nothing_with_its_own_landing(game):
    game.land({"moves/a.yml": "player: bob\nmove: join", "moves/z.yml": REPLACE})
    assert [(entry["number"], entry["move"]) for entry in game.log] == [(1, "found"), (2, "join")]
    assert (game.state["shelley"], list(game.state["accounts"])) == ("victor", ["victor", "bob"])
    assert (game.body("bob")[0], game.it_lives["rounds"]) == ("p1", [])


def test_a_found_with_a_mistyped_edition_can_be_replaced(game):
    with pytest.raises(CommandError, match=r'yml founds a game of edition 11.*"replaces: second"'):
        game.send(REPLACE.replace("edition: 1", "edition: 11"))
    game.play(FOUND + "replaces: second")
    assert game.state["edition"] == 1


@pytest.mark.parametrize(
    "move",
    [
        *("new-day", "pause", "resume", "appoint\ntarget: alice", "decree\nreason: mine"),
        *("apply\nchange: c1", "delete\nchange: c1", "start-round\nwin: gold > 1", "end-round"),
        f"roll\ncovers: {'a' * 64}\nentropy: {'a' * 64}",
    ],
)
def test_only_the_shelley_may_send_her_moves(game, move):
    game.refuse(f"player: alice\nmove: {move}", "not-the-shelley")


def test_appoint_hands_the_post_to_any_login(game):
    game.play("player: mary\nmove: appoint\ntarget: @Victor")
    assert (game.state["shelley"], "victor" in game.state["accounts"]) == ("victor", False)
    game.refuse("player: mary\nmove: new-day", "not-the-shelley")
    game.play("player: victor\nmove: new-day")


DATED = "player: mary\nmove: new-day\ndate: "


def test_a_dated_day_must_be_later_than_the_last(game):
    game.play(DATED + "2027-01-02")
    game.new_day()
    game.refuse(DATED + "2027-01-02", "day-not-later")
    game.refuse(DATED + "2027-01-01", "day-not-later")
    game.play(DATED + "2027-03-01")
    assert game.state["nday"] == 3


@pytest.mark.parametrize("date", ["2024-02-30", "01/02/2027", "20270102", "2027-01-02 10:00"])
def test_a_date_is_a_real_day_in_one_format(game, date):
    game.refuse(DATED + date, "bad-value")


def test_a_pause_stops_dated_days_and_nothing_else(game):
    game.refuse("player: mary\nmove: resume", "not-paused")
    game.play("player: mary\nmove: pause")
    game.refuse("player: mary\nmove: pause", "paused")
    game.refuse(DATED + "2027-01-02", "paused")
    game.play("player: alice\nmove: loot")
    game.new_day()
    game.play("player: mary\nmove: resume")
    game.play(DATED + "2027-01-02")


def test_a_mistyped_date_cannot_stall_the_clock(game):
    game.play(DATED + "9027-01-02")
    game.play("player: mary\nmove: decree\nreason: A slip\ndate: 2027-01-02")
    game.play(DATED + "2027-01-03")


def test_a_decree_stays_within_the_ranges(game):
    game.decree("alice", "set: {Turns: 99}\ngain: {shillings: 5}\nlose: {points: 50, gold: 500}")
    assert (game.player("alice")["turns"], game.player("alice")["gold"]) == (20, 0)
    assert game.state["accounts"]["alice"] == {"points": 0, "shillings": 1005, "titles": []}


def test_a_decree_changes_parts_and_the_weather(game):
    game.decree("alice", "grant: wheel, wheel\nbreak: [p1, puny arm]\nweather: Rainy")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 1")
    game.decree("alice", "destroy: wheel\nmend: p1")
    assert (game.spares("alice"), game.broken("alice")) == ([("p14", "wheel")], ["p2"])
    assert (game.it_lives["market"], game.it_lives["weather"]) == ([], "rainy")


def test_a_decree_has_the_consequences_that_any_move_has(game):
    game.decree("bob", "set: {torches: 10}\ngrant: wheel")
    assert list(game.it_lives["players"]) == ["alice"]
    game.decree("bob", "gain: {points: 1}")
    assert game.points("bob") == 10


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("gain: {points: 1}", "missing-key"),
        ("grant: wheel", "missing-key"),
        ("target: nobody\ngain: {points: 1}", "no-such-player"),
        ("target: mary\ngain: {points: 1, gold: 1}", "no-such-player"),
        ("target: alice\ngain: {points: 1, glod: 1}", "unknown-key"),
        ("target: alice\nset: {muscle: 20}", "unknown-key"),
        ("target: alice\ngain: 5", "bad-value"),
        ("target: alice\ngrant: wheel\nmend: p1", "no-such-part"),
        ("target: alice\nbreak: [p1, p1]", "no-such-part"),
        ("weather: snowy", "bad-value"),
    ],
)
def test_a_bad_decree_is_refused_whole(game, keys, code):
    game.refuse(f"player: mary\nmove: decree\nreason: test\n{keys}", code)


def test_the_autopilots_roster_is_replaced_whole(lobby):
    entry = lobby.play("player: mary\nmove: autopilot\nroster: Alice, @bob, alice")
    assert entry["sentence"] == "mary turned the autopilot on for alice and bob."
    lobby.refuse("player: alice\nmove: autopilot", "not-the-shelley")
    assert lobby.state["autopilot"] == ["alice", "bob"]
    assert lobby.play("player: mary\nmove: autopilot")["sentence"].endswith("autopilot off.")
    assert lobby.state["autopilot"] == []


def test_a_login_can_be_bound_again_and_to_an_id_of_any_size(lobby):
    for account in ("7", "012345678901"):
        lobby.play(f"player: mary\nmove: bind\ntarget: Alice\nid: {account}")
    lobby.refuse("player: mary\nmove: bind\ntarget: bob\nid: bob", "bad-value")
    lobby.refuse("player: bob\nmove: bind\ntarget: alice\nid: 3", "not-the-shelley")
    assert lobby.state["forge_ids"] == {"alice": "12345678901"}
