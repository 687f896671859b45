"""What Sourcery's pages say, in every stage of a tournament."""

import pytest

from itlives.games.sourcery.tournament import migration
from support import sample_duels as shown
from support.game import OPEN_2
from support.keys import Key, registering
from support.repo import run
from support.site import HOSTILE, GameWithPages
from support.sourcery import DuelDriver, move_text

FRONT, FIRST, CARDS = "sourcery/", "sourcery/duels/1/", "sourcery/cards/"


def assert_in_order(page, *phrases):
    """Assert that the page has these phrases, in this order."""
    for phrase in phrases:
        _, match, page = page.partition(phrase)
        assert match, phrase


def test_a_ledger_that_has_never_played_has_four_pages_and_no_notice():
    pages = GameWithPages().pages()
    assert {address for address in pages if "sourcery" in address} == {
        FRONT,
        CARDS,
        "sourcery/rulebook/",
        "sourcery/rulebook/history/",
    }
    assert_in_order(pages[FRONT], "The field lies empty", "opens the tournament", "Peter Minten")
    assert "Enter the tournament" not in pages[FRONT]
    assert "Sourcery" not in pages[""] + pages["ndays/0/"]


def test_an_open_tournament_invites_and_a_closed_one_keeps_its_ladder():
    driver = DuelDriver(GameWithPages())
    assert_in_order(driver.game.page(FRONT), "Be the first to enter", "Enter the tournament")
    assert_in_order(driver.game.page(""), "Sourcery's tournament is open to anyone")
    driver.play("alice", "enter-tournament", deck="grove")
    driver.play("mary", "decree", reason="test", target="alice", set={"rating": 23})
    driver.play("mary", "close-tournament")
    front = driver.game.page(FRONT)
    assert_in_order(front, "The tournament is closed", "alice 0 won, 0 lost · grove deck", "2323")
    assert "Enter the tournament" not in front
    assert "Sourcery's tournament" not in driver.game.page("")


def test_a_running_duel_says_who_is_awaited_and_when_it_can_be_claimed():
    game = shown.aimed(GameWithPages()).game
    for address in (FRONT, FIRST, "players/alice/"):
        assert_in_order(game.page(address), "Turn 3 waits for bob to block")
    for _ in range(3):
        assert "claim the duel" not in game.page(FIRST)
        game.settle("player: mary\nmove: new-day")
    assert_in_order(game.page(FIRST), "It has waited since Nday 0, so alice may claim the duel")


def test_a_battle_is_told_in_order_with_its_triggers():
    assert_in_order(
        shown.fought(GameWithPages()).game.page(FIRST),
        *("Turn 1: alice", f"alice: {HOSTILE}", "places the imp on d2", "Turn 2: bob"),
        *("Turn 3: alice", "The attack", "Blocking", "The battle", "The wisp on e7 dies"),
        *("The glass on d7 blocks", 'fires "gleam"', "goes back at the imp on c2"),
        "The dart on b2 attacks the ox on f7",
    )


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("make_duel", "outcome", "headline"),
    [
        (shown.won, "alice defeated bob in turn 5.", "alice defeats bob in duel 1"),
        (shown.resigned, "bob won when alice resigned in turn 1.", "alice resigns duel 1 to bob"),
        (shown.claimed, "bob won when alice ran out of time", "bob claims duel 1"),
        (shown.fell_together, "fell together in turn 1: a draw.", "alice and bob fall together"),
        (shown.out_of_turns, "drew after 100 turns.", "alice and bob draw duel 1"),
        (shown.called_off, "was called off in turn 3.", "The tournament closes"),
    ],
)
def test_every_ending_is_told_wherever_the_duel_is(make_duel, outcome, headline):
    game = make_duel(GameWithPages()).game
    pages, today = game.pages(), f"ndays/{game.ledger.nday}/"
    for address in (FRONT, "sourcery/duels/", "sourcery/decks/bob/", today):
        assert_in_order(pages[address], "Duel 1", outcome)
    assert_in_order(pages[FIRST], outcome, "Turn by turn", "The end", outcome)
    assert_in_order(pages[today], f"Sourcery: {headline}")


def test_a_new_level_is_bigger_news_than_the_win():
    driver = shown.begun(GameWithPages())
    driver.play("mary", "decree", reason="test", target="bob", set={"rating": 9})
    driver.play("alice", "resign")
    gazette = driver.game.page("ndays/0/")
    assert "Sourcery: bob reaches level 1" in gazette
    assert "resigns duel 1 to bob" not in gazette


def test_a_duel_outlives_its_players_deck():
    driver = shown.resigned(GameWithPages())
    driver.play("alice", "leave-tournament")
    pages = driver.game.pages()
    assert "sourcery/decks/alice/" not in pages
    assert_in_order(pages[FIRST], "alice against bob", "The end", f"alice: {HOSTILE}")


def test_the_front_page_and_a_deck_do_not_grow_with_the_past():
    driver, words = shown.resigned(GameWithPages()), []
    for _ in range(2):
        for _ in range(31):
            driver.pair()
            driver.play("alice", "resign")
            driver.play("mary", "decree", reason="test", target="bob", set={"rating": 0})
        pages = [driver.game.page(address) for address in (FRONT, "sourcery/decks/alice/")]
        words.append([len(page.split()) for page in pages])
    assert words[0] == words[1]
    assert_in_order(driver.game.page("sourcery/duels/"), "63 duels", "Duel 63", "Duel 1bob won")


def test_only_a_few_running_duels_are_drawn_on_the_front_page():
    driver = DuelDriver(GameWithPages())
    for number in range(6):
        pair = f"south-{number}", f"north-{number}"
        for login in pair:
            driver.enter(login)
        driver.pair(*pair)
    front = driver.game.page(FRONT)
    assert (front.count("waits for"), front.count("20 life")) == (6, 8)


def test_a_deck_shows_its_uploaded_programming(tmp_path):
    game, key = shown.begun(GameWithPages()).game, Key(tmp_path / "key")
    cards = [
        f"{n} {name}" for name, n in game.ledger.games["sourcery"].entrants["bob"].deck.items()
    ]
    program = [{"piece": "glass", "when": "power < 3"}]
    game.land(key.signed("moves/key.yml", registering("bob", key)))
    game.land(
        key.signed("moves/deck.yml", move_text("bob", "upload-deck", cards=cards, program=program))
    )
    assert_in_order(
        game.page("sourcery/decks/bob/"), "4 glass", "The glass is set to fire when power < 3"
    )
    assert_in_order(game.page("sourcery/decks/alice/"), "Every piece starts as its card is printed")


def test_a_trusted_ledger_is_listed_and_a_migration_is_news(tmp_path):
    driver, key = DuelDriver(GameWithPages()), Key(tmp_path / "key")
    driver.play("mary", "trust-ledger", ledger=HOSTILE, key=key.public)
    cards = ["40 small vanilla energy generator"]
    certificate = {"from": HOSTILE, "to": "test", "player": "zed", "serial": "1", "rating": "12"}
    certificate |= {"cards": cards}
    (message := tmp_path / "certificate").write_bytes(migration.signed_bytes(certificate))
    run("ssh-keygen", "-Y", "sign", "-f", key.path, "-n", migration.NAMESPACE, message)
    signature = message.with_suffix(".sig").read_text().splitlines()
    driver.play("zed", "migrate", certificate=certificate, signature=signature)
    assert_in_order(driver.game.page(FRONT), "zed", "Trusted ledgers", HOSTILE, key.fingerprint)
    assert_in_order(driver.game.page("ndays/0/"), "zed arrives from another ledger, rated 12")


def test_a_change_shows_in_the_gallery_and_leaves_a_running_duel_its_cards():
    driver = shown.fought(GameWithPages())
    driver.change({"alter piece": "imp", "attack": 8}, {"retire piece": "pact"})
    pages = driver.game.pages()
    assert_in_order(
        pages[CARDS], "Imp", "8 attack", "Altered by c2", "Retired", "Pact", "Retired by c2"
    )
    assert_in_order(
        pages[CARDS], "What Changes have done", "The imp", "Added by c1", "attack 3", "attack 8"
    )
    assert_in_order(pages[FIRST], "The cards that were played", "Imp", "3 attack")
    assert_in_order(pages["slab/"], "Alters the piece Imp", "Before attack 3", "After attack 8")


def test_the_rulebook_says_whose_each_rule_is_and_has_only_the_changes_in_prose():
    driver = shown.begun(GameWithPages())
    driver.play("carol", "propose", title="Bow first", text=HOSTILE)
    driver.play("mary", "apply", change="c2")
    rules = driver.game.page("sourcery/rulebook/")
    assert_in_order(
        rules, "is Peter Minten's", "this project's own", "Ruling 32 †.", "Bow first", HOSTILE
    )
    assert "Its text." not in rules


def test_the_pages_follow_changed_numbers_and_show_added_attributes():
    driver = DuelDriver(GameWithPages(OPEN_2))
    driver.change({"alter rule": "the duel", "life": 12}, {"add attribute": "glory", "default": 7})
    driver.enter("alice")
    driver.play("mary", "mark", rule="resign")
    pages = driver.game.pages()
    assert_in_order(pages[FRONT], "Resign", "Glory", "alice", "7", "Take all 12 of their life")
    assert_in_order(pages["sourcery/rulebook/history/"], "Starting life", "Before 20", "After 12")
