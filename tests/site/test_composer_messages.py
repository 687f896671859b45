"""What a player's Play page says about dangers, their opponent and a duel's result."""

import pytest
from playwright.sync_api import expect

from itlives.games.sourcery.pages import harmful_triggers
from support import sample_duels as shown
from support.browser import follow
from support.composer import ComposerPage
from support.play import land, sent
from support.site import HOSTILE, GameWithPages, commit_and_build
from support.sourcery import creature, duel, spell

PIECES = {
    "archer": creature(9, attack_range=7, defense_range=0),
    "wall": creature(0, 20, attack_range=0, defense_range=2),
    "bomb": creature(triggers="flare: {on: dying, effects: {hit: {foe: 9}}}"),
    "doom": spell(99),
    "zap": creature(triggers="fork: {on: turn-start, target: enemy, effects: {gain: {mana: 1}}}"),
    "keg": creature(triggers="fuse: {on: button, effects: {die: this}}"),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A built site at alice's turn, after bob has set his wall to guard him."""
    driver = duel(**PIECES)
    driver.turn("archer on a2", "wall on g2", "keg on h2")
    driver.turn("wall on d7", "archer on h7", "bomb on a7", guard="d7 for player", say=HOSTILE)
    return commit_and_build(driver.game, tmp_path_factory.mktemp("tells"))


@pytest.fixture
def alice(visit, built):
    return ComposerPage(visit(built, "play/alice/", has_touch=True))


def main_button(composer):
    return composer.root.locator("[data-steps] .il-actions .il-button:not(.il-button--quiet)")


def test_the_prompt_and_the_opponents_words_are_on_a_phones_first_screen(alice):
    expect(alice.prompt).to_be_in_viewport(ratio=1)
    expect(alice.root.locator("q")).to_have_text(HOSTILE)
    follow(alice.page, "Their deck")
    assert alice.page.url.endswith("/sourcery/decks/bob/")


def test_a_standing_blocker_is_named_only_if_it_could_take_an_attack(alice):
    alice.tap("a2", "h7")
    expect(alice.root).to_contain_text("Nothing will block")
    alice.press("Undo")
    alice.tap("a2", "player")
    expect(alice.root).to_contain_text("bob has left a guard: wall on d7.")
    expect(alice.root.locator(".il-caution")).to_have_count(0)
    expect(main_button(alice)).to_have_text("Go on to moving")


def test_a_target_that_may_strike_back_makes_sending_half_a_turn_the_main_button(alice):
    alice.tap("a2", "a7")
    expect(main_button(alice)).to_have_text("Send this half alone")
    alice.press("Go on to moving")
    expect(alice.root.locator(".il-caution")).to_contain_text("A trigger of the bomb on a7")


def test_a_piece_that_its_button_kills_neither_guards_nor_is_guarded(alice, built, tmp_path):
    alice.press("Go on to moving")
    alice.root.get_by_label("When you are attacked").select_option("The pieces that I choose block")
    alice.root.get_by_role("checkbox", name="keg on h2").tap()
    alice.tap("h2")
    alice.press("Press “fuse”", "Close")
    alice.root.get_by_role("checkbox", name="wall on g2").tap()
    expect(alice.root.locator("div.il-composer__guard")).not_to_contain_text("keg")
    expect(alice.root.locator(".il-caution")).to_contain_text("A trigger of the keg on h2")
    alice.press("End the turn")
    assert len(land(built.clone(tmp_path / "copy"), "alice", *sent(alice.page))) == 2


def test_aiming_at_a_piece_that_the_battle_may_kill_shows_a_warning(alice):
    alice.tap("zap", "c2", "a2", "h7")
    alice.press("Go on to moving")
    alice.tap("c2")
    alice.root.get_by_text("Program it").tap()
    alice.root.get_by_label("Tries first").select_option(label="wall on d7")
    expect(alice.root.locator(".il-caution")).to_have_count(0)
    alice.root.get_by_label("Tries first").select_option(label="archer on h7")
    expect(alice.root.locator(".il-caution")).to_contain_text("kills the archer on h7")


@pytest.mark.parametrize("title", ["Program it", "Say something"])
def test_a_section_stays_open_if_the_page_is_redrawn_at_once(alice, title):
    alice.tap("zap", "c2")
    alice.press("Go on to moving")
    alice.tap("c2")
    summary = alice.root.get_by_text(title)
    # One script does both, so the redraw comes before the browser's `toggle` event.
    summary.evaluate(
        """summary => {
            summary.click();
            document.querySelector('[data-key="target fork"]').dispatchEvent(new Event('change'));
        }"""
    )
    expect(summary.locator("..")).to_have_attribute("open", "")


def test_a_winning_turn_may_be_sent_whole(alice, built, tmp_path):
    alice.tap("doom", "b1", "player", "a2", "player")
    alice.press("Sooner: archer", "Go on to moving")  # The wall takes the first.
    alice.tap("g2", "g3")
    alice.press("End the turn")
    _, rest = land(built.clone(tmp_path / "copy"), "alice", *sent(alice.page))
    assert [event["kind"] for event in rest["events"]] == ["turn-lapsed"]


@pytest.mark.parametrize(
    ("effects", "can_harm"),
    [
        ("{hit: {foe: 1}}", True),
        ("{hit: {opponent: 1}}", False),
        ("{lose: {foe.speed: 1}}", True),
        ("{lose: {power: 1}}", False),
        ("{set: {foe.defense: 1}}", True),
        ("{gain: {foe.damage: 1}}", True),
        ("{gain: {this.defense: 1}}", False),
        ("{gain: {this.defense: foe.defense / 2}}", False),
        ("{gain: {foe.speed: -7}}", True),
        ("{gain: {foe.speed: 1 - foe.level}}", True),
        ("[{let: {drag: 0 - 7}}, {gain: {foe.speed: drag}}]", True),
        ("{if: power > 1, then: {gain: {mana: 1}}, else: {reflect: attack}}", True),
        ("{each: victim, in: enemies, do: {die: victim}}", True),
    ],
)
def test_which_effects_can_harm_a_piece(effects, can_harm):
    driver = duel(odd=creature(triggers=f"it: {{on: attacked, effects: {effects}}}"))
    (trigger,) = driver.sourcery.rulebook.templates["odd"].triggers
    assert harmful_triggers.can_harm(trigger.spec.effects) == can_harm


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


def test_a_link_to_a_closed_choice_gives_the_reason_alone(visit, tmp_path):
    driver = duel()
    driver.enter("carol")
    driver.play("bob", "resign")
    address = "play/alice/?game=sourcery&move=challenge&target=bob"
    page = visit(commit_and_build(driver.game, tmp_path), address)
    expect(page.locator("[data-offer=challenge] [data-note]")).to_have_text(
        "A duel between you was resigned on this Nday. Challenge them on the next."
    )
    expect(page.get_by_text("Ask for a rematch")).to_have_count(0)
