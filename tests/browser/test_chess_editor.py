"""Changes to Chess, written with the fields of the Play page's editor."""

import pytest

from support.chess import ChessGame
from support.editor import ONLY_YAML, Editor


@pytest.fixture
def game():
    return ChessGame()


def test_a_new_piece_is_written_with_the_fields(game):
    editor = Editor(game, game="chess")
    editor.do("new", value="piece")
    editor.type(0, "add-piece", "Archbishop")
    editor.type(0, "letter", "A")
    for index, name in enumerate(("bishop", "knight")):
        editor.do("add", 0, "moves")
        assert name in editor.offered(0, "moves", index, "as")
        editor.type(0, "moves", index, "as", name)
    assert "diagonally" in editor.offered(0, "moves", 0, "slide")
    assert editor.node == [
        {"add piece": "Archbishop", "letter": "A", "moves": ["bishop", "knight"]}
    ]
    assert editor.fault is None and "knight" in editor.words["0"]


def test_a_new_card_and_its_edits_are_written_with_the_fields(game):
    editor = Editor(game, game="chess")
    editor.do("new", value="card")
    editor.type(0, "add-card", "Stilts")
    assert editor.offered(0, "edits") == ["alter-piece", "alter-rule"]
    editor.do("add", 0, "edits", value="alter-piece")
    assert '<option value="rook">' in editor.shown["fields"]
    editor.type(0, "edits", 0, "alter-piece", "rook")
    editor.do("add", 0, "edits", 0, "more-moves")
    assert "sideways" in editor.offered(0, "edits", 0, "more-moves", 0, "step")
    editor.type(0, "edits", 0, "more-moves", 0, "leap", "9 by 1")
    assert editor.fault[0] == (0, "edits", 0, "more-moves", 0, "leap")
    editor.type(0, "edits", 0, "more-moves", 0, "leap", "2 by 2")
    editor.do("add", 0, "edits", value="alter-rule")
    editor.type(0, "edits", 1, "alter-rule", "moving")
    editor.type(0, "edits", 1, "more-frozen", "pawn, king")
    assert editor.fault is None and ONLY_YAML not in editor.shown["fields"]
    game.change(editor.text)
    assert "stilts" in game.chess.rulebook.deck.names


def test_a_zone_an_ending_to_claim_and_a_key_for_a_game_have_fields(game):
    written = """
    - {add zone: hill, squares: [d4, e4], ranks: [5, last]}
    - {add ending: patience, claim: board.moves > 80}
    - {add move: nudge, keys: {board: board}, effects: [{tell: nudged}]}
    """
    editor = Editor(game, written=written, game="chess")
    assert editor.fault is None and ONLY_YAML not in editor.shown["fields"]
    assert "clock" in editor.offered(1, "claim", before="board.")
    assert "opponent" in editor.offered(1, "claim") or "opponent." in editor.offered(1, "claim")
    editor.type(0, "squares", "d4, z9")
    assert editor.fault[0] == (0, "squares")
