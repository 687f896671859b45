"""Playing Chess by taps, in Chromium on a phone."""

from random import Random

import pytest
import yaml
from playwright.sync_api import expect

from support.browser import overflows, serious_findings
from support.chess import ChessGame, chess_move
from support.chess_panel import ChessPanel
from support.chess_site import THREE_CHECKS
from support.play import copied, file_in_link, land, sent, settled
from support.repo import Repo
from support.site import commit_and_build

# Six cards that are all alike, so that any deal will do.
SPURS = (
    "- {add card: spurs %d, edits: [{alter piece: rook, more-moves: [{as: knight, only: move}]}]}"
)
ARCHBISHOP = """
- {add piece: archbishop, letter: A, moves: [bishop, knight]}
- {alter rule: opening, position: ra2k/ppp2/5/5/1P3/AK1R1}
"""
HILL = """
- {add zone: hill, squares: [c3, c4]}
- {add ending: King of the Hill, winners: hill(king) > 0}
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """It is alice's turn in four games: plain, with cards, with a new piece, and with all that."""
    game = ChessGame()
    game.begin()
    game.moves("e4 e5")
    retired = [f"- retire card: {name}" for name in game.chess.rulebook.cards]
    for start in range(0, len(retired), 20):
        game.change("\n".join(retired[start : start + 20]))
    game.change("\n".join(SPURS % number for number in range(6)))
    game.begin("cards: yes\nfen: r3k3/1P6/8/8/8/8/8/R3K3", black="carol")
    game.change(ARCHBISHOP)
    game.begin(black="dave")
    game.play(chess_move("erin", "challenge", "target: alice\nstake: 3"))
    game.change(HILL + THREE_CHECKS)
    game.begin("cards: yes\nfen: 4k/3pp/5/5/1A3/RK3", black="fay")
    return commit_and_build(game, tmp_path_factory.mktemp("chess"))


def open_game(visit, repo, number, **options):
    page = visit(repo, f"play/alice/#chess-{number}", has_touch=True, **options)
    return ChessPanel(page if options else settled(page), number).settled()


def moves(page):
    return list(yaml.safe_load_all(sent(page)[1]))


def test_three_taps_send_a_move_before_the_engine_has_loaded(visit, built):
    game = open_game(visit, built, 1, engine="starting")
    game.tap("g1")
    assert game.marked() == {"e2", "f3", "h3"}
    game.tap("f3")
    expect(game.square("f3")).to_have_accessible_name("f3, white knight")
    # The test stops at the link, and does not follow it to the forge.
    game.page.locator("[data-send]").evaluate(
        "link => link.onclick = () => { window.followed = link.href; return false }"
    )
    game.root.get_by_role("link", name="Send it").tap()
    move = yaml.safe_load(file_in_link(game.page.evaluate("followed"))[1])
    assert (move["san"], move["board"], move["turn"]) == ("Nf3", 1, 2)
    expect(game.prompt).to_contain_text("You have handed it over")


def test_a_move_is_taken_back_and_another_is_sent_with_replies_and_an_offer(visit, built, tmp_path):
    game = open_game(visit, built, 1)
    game.tap("d1 h5")
    game.press("Take back")
    game.tap("g1 f3")
    game.press("Offer a draw", "Add replies")
    expect(game.root.get_by_text("Replies are public")).to_be_visible()
    game.tap("b8 c6 f1 b5 a7 a6 b5 c6")
    game.press("Step back")
    game.tap("b5 a4")
    for line in ("d7 d6 d2 d4", "f7 f6 f3 e5"):
        game.press("Another line")
        game.tap(line)
    game.press("Done", "Remove: If d6")
    assert (overflows(game.settled().page), serious_findings(game.page)) == ([], [])

    game.page.reload()
    expect(game.prompt).to_contain_text("Nf3. Knight to f3. It is not sent yet.")
    turn, offer = moves(game.page)
    assert turn["replies"] == ["Nc6 Bb5 a6 Ba4", "f6 Nxe5"] and offer["move"] == "offer-draw"
    built.git("clone", "-q", ".", tmp_path / "clone")
    land(Repo(tmp_path / "clone"), "alice", *sent(game.page))


def test_a_card_shows_its_new_moves_and_a_pawn_asks_what_it_becomes(visit, built):
    game = open_game(visit, built, 2)
    card = game.root.locator("[data-plays]").first
    card.tap()
    assert game.marked("gains") == {"a1"}
    game.tap("a1")
    assert game.marked("new") == {"b3", "c2"} and "a7" in game.marked("move")
    game.tap("b3")
    (move,) = moves(game.page)
    assert (move["card"], move["san"]) == (card.get_attribute("data-plays"), "Rb3")

    game.press("Take back", "Put the card back")
    game.tap("b7 a8")
    game.press("promoted to knight")
    (move,) = moves(game.page)
    assert move["san"] == "bxa8=N" and "card" not in move


def test_a_mate_that_a_card_forbids_says_why_and_is_made_without_it(visit, built):
    game = open_game(visit, built, 4)
    game.root.locator("[data-plays]").first.tap()
    game.tap("a1")
    assert game.marked("barred") == {"a6"}
    game.tap("a6")
    expect(game.prompt).to_contain_text("no card may be played in a turn that wins or stalemates")
    expect(game.prompt).to_contain_text("Put the card back, and you can make it")
    game.root.locator("[data-piece-rules] summary").first.tap()
    assert (overflows(game.page), serious_findings(game.page)) == ([], [])
    game.press("Put the card back")
    game.tap("a1 a6")
    (move,) = moves(game.page)
    assert move["san"] == "Ra6#" and "card" not in move


@pytest.mark.parametrize("is_offer_first", [False, True])
def test_a_move_and_an_offer_of_a_draw_are_one_send_with_the_move_first(
    visit, built, is_offer_first
):
    game = open_game(visit, built, 1)
    if is_offer_first:
        game.press("Offer a draw")
        expect(game.root.get_by_text("your own next move cancels it")).to_be_visible()
    game.tap("g1 f3")
    if not is_offer_first:
        game.press("Offer a draw")
    expect(game.settled().prompt).to_contain_text("is sent with it, after the move")
    expect(game.root.get_by_role("link", name="Send it")).to_be_in_viewport()
    assert game.prompt.bounding_box()["y"] > 60, "The site's header would cover it."
    assert [move["move"] for move in moves(game.page)] == ["play", "offer-draw"]


def test_an_added_piece_is_played_on_a_small_board_with_the_keyboard(visit, built):
    game = open_game(visit, built, 3)
    game.square("a1").focus()
    game.page.keyboard.press("Enter")
    assert game.marked() == {"b3", "c2"}
    for key in ("ArrowUp", "ArrowRight", "ArrowUp", "Space"):
        game.page.keyboard.press(key)
    expect(game.square("b3")).to_have_accessible_name("b3, white archbishop")
    assert moves(game.page)[0]["san"] == "Ab3+"


def test_resigning_takes_a_second_tap_and_a_challenge_takes_one(visit, built):
    game = open_game(visit, built, 1, permissions=["clipboard-write"])
    expect(game.button("Yes, resign")).to_be_hidden()
    game.root.get_by_text("Resign…").tap()
    game.press("Yes, resign")
    challenge = settled(game.page).locator(".il-chess-challenge")
    for answer in ("Decline", "Accept"):
        challenge.get_by_role("button", name=answer).tap()
        expect(challenge.get_by_role("status")).to_contain_text(answer)
    expect(challenge.get_by_role("link", name="Review and send")).to_be_visible()
    resignation, acceptance = yaml.safe_load_all(copied(game.page)[1])
    assert (resignation["move"], resignation["board"]) == ("resign", 1)
    assert (acceptance["target"], acceptance["offer"]) == ("erin", "o4")


def test_in_practice_the_bot_answers_and_the_board_stays_in_place(visit, built, monkeypatch):
    monkeypatch.setattr("itlives.browser.calls.practice.Random", lambda _: Random(1))
    page = visit(built, "practice/?game=chess", has_touch=True)
    page.get_by_role("button", name="Play as White").tap()
    game = ChessPanel(page).settled()
    top = game.square("a1").bounding_box()["y"]
    game.tap("e2 e4")
    expect(game.prompt).to_contain_text("sensible_bot played 1...")
    assert abs(game.settled().square("a1").bounding_box()["y"] - top) < 3
    page.get_by_role("button", name="Undo").tap()
    expect(game.square("e2")).to_have_accessible_name("e2, white pawn")
    assert abs(game.settled().square("a1").bounding_box()["y"] - top) < 3


def test_practice_on_a_laptop_opens_at_the_whole_board(visit, built, monkeypatch):
    monkeypatch.setattr("itlives.browser.calls.practice.Random", lambda _: Random(1))
    page = visit(built, "practice/?game=chess", viewport={"width": 1280, "height": 800})
    page.get_by_label("With cards").check()
    page.get_by_role("button", name="Play as Black").click()
    ChessPanel(page).settled()
    page.evaluate("scrollTo(0, 0)")
    page.reload()
    game = ChessPanel(page).settled()
    expect(page.locator("#position")).to_contain_text("It is your turn")
    expect(page.get_by_role("heading", name="The position")).to_be_in_viewport()
    expect(page.locator(".il-practice__board")).to_be_hidden()
    board, bar = (page.locator(it).bounding_box() for it in (".il-board", ".il-practice__bar"))
    assert 0 < board["y"] < board["y"] + board["height"] < bar["y"]
    expect(game.prompt).to_be_in_viewport()
