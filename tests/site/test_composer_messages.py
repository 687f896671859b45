"""What a player's Play page says about their duels, before the engine is ready and after."""

import pytest

from itlives.browser.panels import list_panels
from itlives.ledger.log import SEGMENT_SIZE
from support import sample_duels as shown
from support.browser_engine import PageEngine
from support.site import HOSTILE, GameWithPages, ParsedPage
from support.sourcery import creature, duel, move_text, spell


def panel_text(game, login, queued=None):
    """Return the text of Sourcery's panel as the browser draws it, after some queued Moves."""
    session = PageEngine(game.ledger, login).session
    if queued:
        session.outlook = session.outlook.then(queued)
    panels = list_panels(session.ledger, session.now, login)
    (panel,) = (panel for panel in panels if panel.id == "sourcery-duels")
    return ParsedPage(session.render(panel.template, panel.macro, *panel.args)).text


def test_the_built_page_and_the_browser_both_say_what_the_opponent_did():
    driver = duel(game=GameWithPages(), imp=creature())
    driver.turn("imp on a1")
    driver.turn("imp on h8", march="h8 to h5", say=HOSTILE)
    text = panel_text(driver.game, "alice")
    assert text in driver.game.page("play/alice/")
    assert f"Your turn Duel 1: alice against bob, turn 3 bob: {HOSTILE}" in text
    assert "What bob didbob places the imp on h8.The imp on h8 moves to h5. " in text


@pytest.mark.sweep
def test_the_browser_knows_the_last_turn_just_after_the_log_has_filled_a_segment():
    driver = duel(imp=creature())
    driver.turn("imp on a1", say="Your turn")
    while len(driver.game.ledger.entries) < SEGMENT_SIZE:
        driver.game.send("player: carol\nmove: nothing")
    assert "alice: Your turn" in panel_text(driver.game, "bob")


def test_the_panel_follows_the_queued_moves():
    game = duel(imp=creature(), doom=spell(99)).game
    begin = move_text("alice", "begin-turn", place="imp on a1")
    half = panel_text(game, "alice", begin)
    assert "Finish your turn" in half and "alice places the imp on a1." in half
    whole = panel_text(game, "alice", f"{begin}---\n{move_text('alice', 'end-turn')}")
    assert whole.startswith("Once the Moves on their way have played, duel 1 waits for bob.")
    win = move_text("alice", "begin-turn", place="doom on a1", attack="a1 at player")
    assert "have played, duel 1 is over: alice defeated bob" in panel_text(game, "alice", win)


def test_both_players_are_told_the_result_while_it_is_news():
    game = shown.won(GameWithPages()).game
    for _ in range(3):
        for login in ("alice", "bob"):
            page = game.page(f"play/{login}/")
            assert "Duel 1 is over. alice defeated bob in turn 5." in page
            assert "Ask for a rematch" in page
        game.settle("player: mary\nmove: new-day")
    assert "is over" not in game.page("play/alice/")


def test_every_duel_that_just_ended_is_told_with_the_opponents_parting_words():
    driver = duel(game=GameWithPages(), doom=spell(99))
    driver.enter("carol")
    driver.pair("alice", "carol")
    driver.play("alice", "begin-turn", duel=1, place="doom on a1", attack="a1 at player", say="Boo")
    driver.play("carol", "resign", say=HOSTILE)
    alice, bob = (driver.game.page(f"play/{login}/") for login in ("alice", "bob"))
    assert "Duel 1 is over" in alice and "Duel 2 is over" in alice
    assert f"carol: {HOSTILE}" in alice
    assert "Duel 2 is over" not in bob and "alice: Boo" in bob


@pytest.mark.parametrize(
    "moves",
    [
        [("alice", "leave-tournament", {})],
        [("bob", "leave-tournament", {})],
        [("alice", "challenge", {"target": "bob"})],
        [("alice", "challenge", {"target": "bob"}), ("bob", "challenge", {"target": "alice"})],
    ],
)
def test_no_rematch_is_offered_that_would_be_refused(moves):
    driver = shown.won(GameWithPages())
    for login, move, keys in moves:
        driver.play(login, move, **keys)
    page = driver.game.page("play/alice/")
    assert "Duel 1 is over" in page and "rematch" not in page


def test_a_challenge_that_cannot_be_accepted_says_why():
    driver = duel(game=GameWithPages())
    for login in ("carol", "dave", "erin"):
        driver.enter(login)
    driver.play("erin", "challenge", target="alice")
    assert "Accept, by challenging" in driver.game.page("play/alice/")
    driver.pair("alice", "carol")
    driver.pair("alice", "dave")
    page = driver.game.page("play/alice/")
    assert "Sourcery. alice is in 3 duels" in page and "Accept, by challenging" not in page
