"""The `upgrade` Move, and which edition reads each file around it."""

from dataclasses import replace

import pytest

from itlives.games import editions
from itlives.games.alerts import list_reminders
from itlives.ledger.errors import CommandError
from itlives.ledger.replay import Replay
from itlives.preview import legal_moves
from itlives.preview.odds import calculate_odds
from support.game import FOUND, OPEN, OPEN_2, Game, proposal, upgrade

MISTYPED = "player: ann\nmove: join."
OWN_ACCEPT = "- add move: accept-post\n  anytime: yes\n  effects:\n    - gain: {gold: 1}"


def test_an_upgrade_changes_the_edition_and_keeps_the_game():
    game = Game(OPEN)
    game.start()
    game.join("ann", "bob")
    game.change("- alter move: loot\n  cost: {turns: 2}")
    game.play("player: bob\nmove: propose\ntitle: Later\ntext: In prose.")
    before = game.state
    assert game.play(upgrade())["sentence"] == "mary upgraded the game to edition 2."
    after = game.state
    assert (before["edition"], after["edition"]) == (1, 2)
    assert [after[key] for key in ("accounts", "slab")] == [before["accounts"], before["slab"]]
    assert after["it_lives"]["rounds"] == before["it_lives"]["rounds"] != []
    turns = game.player("ann")["turns"]
    game.play("player: ann\nmove: loot")
    assert game.player("ann")["turns"] == turns - 2


def test_an_upgraded_game_with_no_changes_has_the_rules_of_a_new_one():
    upgraded, new = Game(OPEN), Game(OPEN_2)
    upgraded.play(upgrade())
    assert upgraded.state == new.state
    assert upgraded.rulebook.written == new.rulebook.written
    for name, game in new.ledger.games.items():
        assert upgraded.ledger.games[name].settings == game.settings


def test_a_file_is_read_by_the_edition_in_force_when_it_lands():
    game = Game(OPEN)
    entries = game.land({"moves/a.yml": upgrade(), "moves/b.yml": MISTYPED})
    assert [entry["status"] for entry in entries] == ["played", "refused"]
    game.play(MISTYPED)


def test_an_upgrade_waits_behind_moves_that_need_dice():
    game = Game(FOUND)
    game.send("player: mary\nmove: new-day")
    assert game.send(upgrade())["status"] == "waiting"
    assert game.state["edition"] == 1
    game.roll()
    assert game.state["edition"] == 2


def test_a_second_upgrade_is_refused():
    game = Game(OPEN)
    game.play(upgrade())
    assert "at edition 2 already" in game.refuse(upgrade(), "unknown-move")["reason"]


@pytest.mark.parametrize(
    "unknown", [upgrade()[:-9] + "0" * 8, upgrade().replace(": 2\n", ": 99\n")]
)
def test_unknown_rules_or_an_unknown_edition_stop_the_replay(unknown):
    with pytest.raises(CommandError, match="Upgrade itlives"):
        Game(OPEN).send(unknown)


def test_players_keep_a_name_that_the_ledger_now_takes():
    game = Game(OPEN)
    game.join("ann")
    game.change(OWN_ACCEPT)
    game.refuse("player: mary\nmove: pause\ngame: ledger", "unknown-game")
    game.play(upgrade())
    game.change("- alter move: accept-post\n  cost: {turns: 1}")
    offer = legal_moves.make_queued_move(
        game.ledger, {"player": "mary", "move": "appoint", "target": "ann"}
    )
    (warning,) = calculate_odds(game.ledger, offer).warnings
    assert warning.code == "name-shared" and "game: ledger" in warning.text
    game.play("player: mary\nmove: appoint\ntarget: ann")
    (reminder,) = (each for each in list_reminders(game.ledger) if each.login == "ann")
    assert reminder.form_link == "?game=ledger&move=accept-post"
    assert game.play("player: ann\nmove: accept-post")["game"] == "it-lives"
    assert game.state["shelley"] == "mary"
    game.play("player: ann\nmove: accept-post\ngame: ledger")
    assert game.state["shelley"] == "ann"


@pytest.mark.parametrize(
    ("keys", "fix"),
    [
        ("move: vote\nchange: c2\nvote: for", 'add the line "game: ledger".'),
        ("move: challenge\ntarget: bob\ncolor: white", 'add the line "game: chess".'),
        ("move: challenge\ntarget: bob", 'add the line "game: sourcery" or "game: chess".'),
        ("move: vote\nballot: c2", "Use player, move, game, only-if or say."),
    ],
)
def test_a_move_with_the_keys_of_its_namesake_is_told_which_game_to_name(keys, fix):
    game = Game(OPEN)
    game.join("ann", "bob")
    game.change("- {add move: vote}\n- {add move: challenge}")
    game.play(upgrade())
    assert game.refuse(f"player: ann\n{keys}", "unknown-key")["reason"].endswith(fix)


def test_a_new_move_cannot_take_the_name_of_a_ledger_move():
    game = Game(OPEN)
    game.play(upgrade())
    game.refuse(proposal(OWN_ACCEPT), "name-taken")
    Game(OPEN_2).refuse(proposal(OWN_ACCEPT), "name-taken")


def test_the_ledger_has_no_other_games_moves():
    Game(OPEN_2).refuse("player: ann\nmove: join\ngame: ledger", "unknown-move")


def test_a_verb_that_only_a_later_edition_has_is_refused_until_the_upgrade():
    game = Game()
    saving = proposal("- add move: save\n  effects: {transfer: 5, from: gold, to: shillings}")
    game.refuse(saving, "unknown-key")
    game.play(upgrade())
    game.play(saving)


def test_a_game_that_a_later_edition_adds_starts_at_the_upgrade():
    """The test's edition 1 lacks the Lottery, since no real edition has added a game yet."""
    first, second = editions.known().values()
    rulebooks = {
        game: rulebook for game, rulebook in first.rulebooks.items() if game.name != "lottery"
    }
    game = Game(found=None)
    game.replay = Replay({1: replace(first, rulebooks=rulebooks), 2: second})
    game.play(OPEN)
    game.new_day()
    open_draw = "player: mary\ngame: lottery\nmove: open-draw\nprice: 5"
    game.refuse(open_draw, "unknown-game")
    game.play(upgrade())
    game.play(open_draw)
    assert game.state["lottery"]["draws"][0]["began"] == 1
