"""The engine's side of Chess's panels, forms and practice."""

import json
import random
import re

import pytest

from itlives.games.base.pages import pages_of
from itlives.games.base.previewer import previewer_of
from support.browser_engine import PageEngine
from support.chess import FOOLS_MATE, KIWIPETE, ChessGame, chess_move
from support.chess_site import ARCHBISHOP, HILL, THREE_CHECKS
from support.editor import attributes, text_of
from support.game import FOUND_2
from support.site import HOSTILE

SHUFFLED = "- {alter rule: opening, position: r2k3r/pppppppp/8/8/8/8/PPPPPPPP/%s}"


@pytest.fixture
def game():
    return ChessGame()


def shown(game, login="alice"):
    return PageEngine(game.ledger).call("play.menu", login=login)


def moves_of(game, login="alice", **request):
    answer = PageEngine(game.ledger, login).call("chess.choices", board=1, **request)
    return answer.get("refusal") or {move["san"]: move for move in answer["moves"]}


def form(game, move, login="alice", **given):
    return PageEngine(game.ledger, login).call("play.form", game="chess", move=move, given=given)


def open_moves(game, login="alice"):
    engine = PageEngine(game.ledger, login)
    names = ("accept", "challenge", "claim", "decline-offer", "offer-draw", "play", "resign")
    forms = {name: engine.call("play.form", game="chess", move=name, given={}) for name in names}
    return {name for name, found in forms.items() if not found["closed"]}


def buttons(html):
    return [json.loads(move)["keys"] for move in attributes(html, "data-adds")]


# The panels.


def test_the_games_that_wait_for_the_player_come_first_and_are_seen_from_their_side(game):
    game.begin(white="bob", black="alice")
    game.begin(white="carol", black="alice")
    game.play(game.turn("e4", "replies: if e5, then Nf3"))
    game.begin()
    game.moves(FOOLS_MATE)
    html = shown(game)["panels"]
    assert [id_ for id_ in attributes(html, "id") if "chess" in id_] == [
        f"chess-{number}" for number in (2, 1, 3)
    ]
    assert attributes(html, "data-square")[0] == "h1"
    (turn,) = map(json.loads, attributes(html, "data-turn"))
    assert turn["keys"] == {"board": "2", "turn": "1"} and turn["choices"]["last"] == ["e2", "e4"]
    notes = {move["san"]: move.get("note") for move in turn["choices"]["moves"]}
    assert len(notes) == 20 and notes["e5"] == "carol has left the reply Nf3."
    assert "If e5, then Nf3. They are public" in text_of(html) and "You lost" in text_of(html)


def test_a_player_with_no_game_has_nothing_of_chess_on_their_page(game):
    game.begin()
    assert "chess" not in shown(game, "carol")["panels"]


def test_a_challenge_is_accepted_by_its_id_so_a_replaced_one_is_not(game):
    game.play(chess_move("bob", "challenge", "target: alice\nstake: 2"))
    html = shown(game)["panels"]
    assert "for 2 shillings each" in text_of(html) and "accept-offer" not in html
    accept, decline = buttons(html)
    assert form(game, "accept")["values"]["offer"] == accept["offer"] == decline["offer"]
    game.play(chess_move("bob", "challenge", "target: alice\nstake: 9"))
    assert game.send(json.dumps({"player": "alice", **accept}))["code"] == "no-such-offer"
    # A form shows the new stake. A command that only names the challenger does not.
    assert form(game, "accept", target="bob")["values"]["offer"] == "o2"
    typed = {"player": "alice", "move": "accept", "target": "bob"}
    assert previewer_of(game.chess).pinned_keys(typed) == {}


def test_a_claim_is_offered_only_when_there_is_one(game):
    game.begin()
    game.moves("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
    assert [keys["move"] for keys in buttons(shown(game)["panels"])] == ["offer-draw", "resign"]
    claims = {san for san, move in moves_of(game, "bob").items() if "claim" in move}
    assert claims == {"Ng8"}
    game.moves("Ng8")
    game.play(json.dumps({"player": "alice", **buttons(shown(game)["panels"])[0]}))
    assert game.record["ending"] == "repetition"


def test_a_game_whose_dice_are_not_cast_shows_no_colours_and_no_cards():
    game = ChessGame(FOUND_2)
    game.send(chess_move("alice", "challenge", "target: bob\ncards: yes"))
    game.send(chess_move("bob", "accept", "target: alice"))
    html = shown(game)["panels"]
    assert "begins once the Moves that wait for dice" in html and "data-square" not in html


def test_the_title_of_a_card_stays_text(game):
    edits = [{"alter piece": "rook", "more-moves": ["knight"]}]
    game.change("- " + json.dumps({"add card": "x", "title": HOSTILE, "edits": edits}))
    game.begin("cards: yes")
    game.hold("x")
    assert "<img" not in (html := shown(game)["panels"]) and HOSTILE in text_of(html)


def test_a_game_shows_its_own_endings_with_their_counts_and_zones(game):
    game.change(HILL + THREE_CHECKS + "- retire ending: repetition")
    game.begin()
    game.moves("e4 e5 Bc4 Nc6 Bxf7 Kxf7 Qh5 g6")
    html = shown(game)["panels"]
    assert attributes(html, "data-ending") == ["king-of-the-hill", "three-checks"]
    assert re.findall(r'data-square="(..)"[^>]* data-zone', html) == ["d5", "e5", "d4", "e4"]
    text = re.sub("<.*?>", "", html)
    assert "Checks that each has given, now: alice 2, bob 0." in text
    assert "King in Centre, now: alice 0, bob 0." in text and "end by Repetition" in text
    assert "older rules" not in text and "data-piece-rules" not in html


def test_an_altered_ending_is_shown_and_its_zone_is_marked_for_both_sides(game):
    game.change("- {alter ending: stalemate, when: last_rank(king) > 0 or board.moves > 50}")
    game.begin()
    game.moves("e4 e5")
    html = shown(game)["panels"]
    assert attributes(html, "data-ending") == ["stalemate"] and html.count(" data-zone") == 16
    assert "has made, now: 1." in re.sub("<.*?>", "", html) and "It is a draw" in html


def test_a_game_with_older_rules_says_so_and_shows_how_its_own_pieces_move(game):
    game.begin(white="bob", black="carol")
    assert "own rules" not in shown(game, "bob")["panels"]
    game.change(ARCHBISHOP + "- {alter rule: moving, must-capture: yes}")
    game.begin()
    game.change("- {alter piece: archbishop, moves: [rook]}")
    html = shown(game)["panels"]
    assert attributes(html, "data-piece-rules") == ["archbishop"]
    for words in ("As a bishop. As a knight.", "can capture must", "older rules", "which differ"):
        assert words in text_of(html)


def test_a_card_in_force_names_its_owner_first(game):
    game.begin("cards: yes")
    game.hold("rusty-portcullis")
    game.play(game.turn("e4", "card: rusty-portcullis"))
    assert "In force You played Rusty Portcullis" in text_of(shown(game)["panels"])
    assert "In force alice played this" in text_of(shown(game, "bob")["panels"])


# What can be tapped.


@pytest.mark.parametrize(
    ("back_rank", "squares"),
    [("R3K2R", ["g1"]), ("R4K1R", ["g1", "h1"]), ("R5KR", ["h1"])],
)
def test_castling_can_always_be_told_from_a_step_of_the_king(game, back_rank, squares):
    game.change(SHUFFLED % back_rank)
    game.begin()
    assert moves_of(game)["O-O"]["to"] == squares


def test_a_card_marks_its_new_moves_and_says_what_they_do(game):
    game.begin("cards: yes")
    game.moves("e4 d5")
    game.hold("blunderbuss", "secret-passage")
    (shot,) = (move for move in moves_of(game, card="blunderbuss").values() if move["isNew"])
    assert shot["words"] == "Pawn shoots the pawn on d5" and shot["cells"][28] == "P"
    swap = moves_of(game, card="secret-passage")["Ka1"]
    assert swap["isNew"] and swap["words"] == "King changes places with the rook on a1"
    assert "e5" in moves_of(game, card="blunderbuss", line=["exd5"])


def test_a_card_that_cannot_be_played_says_why(game):
    game.change("- {add card: spurs, edits: [{alter piece: rook, more-moves: [knight]}]}")
    game.begin("cards: yes\nfen: 4k3/8/3R4/8/8/8/8/4K3")
    game.hold("spurs")
    assert "would let a piece capture the king" in moves_of(game, card="spurs")
    assert "not playing" in moves_of(game, "carol")


def test_a_win_that_only_the_card_allows_is_not_offered_without_it(game):
    game.begin("cards: yes\nfen: 6k1/5ppp/8/8/8/P7/8/R3K3")
    game.hold("trapdoor")
    answer = PageEngine(game.ledger, "alice").call("chess.choices", board=1, card="trapdoor")
    (barred,) = answer["barred"]
    assert barred["to"] == ["a8"] and barred["why"].endswith("Choose another move.")


# The menu and the forms.


def test_only_the_moves_that_can_be_made_are_open_with_any_number_of_games(game):
    assert open_moves(game) == {"challenge"}
    for opponent in ("bob", "carol"):
        game.begin(white=opponent, black="alice")
        assert open_moves(game) == {"challenge", "offer-draw", "resign"}
    game.moves("e4")
    assert open_moves(game) == {"challenge", "offer-draw", "play", "resign"}
    assert form(game, "play")["values"] == {"board": "2", "turn": "1"}


def test_the_form_suggests_every_legal_move_and_chooses_none(game):
    game.begin(f"fen: {KIWIPETE}")
    found = form(game, "play")
    suggested = found["html"].partition("<datalist")[2].partition("</datalist>")[0]
    assert len(attributes(suggested, "value")) == 48 and "san" not in found["values"]
    # A phone's capital would turn the pawn's "bxc4" into a bishop's move.
    field = found["html"].partition("<datalist")[0].rpartition("<input")[2]
    assert 'name="san"' in field and 'autocapitalize="off"' in field


def test_anyone_can_be_challenged_and_the_known_players_are_suggested(game):
    game.begin()
    found = form(game, "challenge", target="stranger")
    usual, _, rare = found["html"].partition('<details data-part="_rare">')
    assert found["values"]["target"] == "stranger" and '<option value="bob">' in usual
    assert attributes(usual, "name") == ["target", "color", "cards"]
    assert attributes(rare, "name")[:2] == ["fen", "stake"]


# Practice.


@pytest.mark.sweep
@pytest.mark.parametrize(("colour", "cards"), [(0, "no"), (1, "yes")])
def test_one_tap_begins_practice_and_the_bot_answers_every_move_to_the_end(game, colour, cards):
    engine, rng = PageEngine(game.ledger), random.Random(1)
    engine.call("practice.open_page", saved=[], game="chess", seed=1)

    def play(keys):
        reply = engine.call("practice.play", text=json.dumps({"player": "visitor", **keys}))
        assert not reply["problem"]
        return reply, engine.call("play.menu", login="visitor")["panels"]

    html = engine.call("play.menu", login="visitor")["panels"]
    settings = {"target": attributes(html, "value")[1], "cards": cards}
    reply, html = play(buttons(html)[colour] | settings)
    while turns := attributes(html, "data-turn"):
        turn = json.loads(turns[0])
        san = rng.choice(turn["choices"]["moves"])["san"]
        reply, html = play({"game": "chess", "move": "play", "san": san, **turn["keys"]})
    assert "sensible_bot has won" in text_of(reply["html"]["news"])
    assert "You lost" in html and "Play as White" in html


def test_practice_tells_the_position_in_words_with_the_titles_of_cards(game):
    game.begin("cards: yes")
    game.hold("crisis-of-faith", "spare-hump")
    game.play(game.turn("e4", "card: crisis-of-faith"))
    panel = pages_of(game.chess).position("bob")
    text = text_of(PageEngine(game.ledger).session.render(panel.template, panel.macro, *panel.args))
    assert "It is your turn" in text and "alice holds Spare Hump. Under Crisis of Faith" in text
