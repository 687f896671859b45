"""A running contest with secrets keeps its rules when a Change is applied."""

from support.added_games import Nomic, new_game, proposing, recipe
from support.secrets import assert_won, gangster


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
