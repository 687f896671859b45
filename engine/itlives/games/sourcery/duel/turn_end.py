"""The fourth and fifth phases: pieces move, boxes open and buttons are pressed."""

from collections.abc import Sequence

from itlives.games.sourcery.duel import steps
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.chain import TriggerChain
from itlives.games.sourcery.field import distance
from itlives.rules.refusal import Refusal
from itlives.rules.words import quoted, suggest

_MARCH = f"{steps.SQUARE}-(?:to-)?{steps.SQUARE}"
_PRESS = f"(.+?)(?:-on|-at)?-{steps.SQUARE}"


def march(board: Board, written: Sequence[str]) -> None:
    """Move pieces, in order. A piece can pass over others, but must end on an empty square."""
    moved: list[int] = []

    def step(text: str) -> None:
        start, end = steps.parse(text, _MARCH, "d2 to d5")
        piece = steps.unboxed_piece_on(board, start, board.active.login)
        if not piece.speed:
            raise Refusal("out-of-range", f"{piece} has no speed. Choose a piece that can move.")
        steps.check_once(piece, moved, "moves")
        steps.check_free(board, end)
        steps.check_reach(piece, "speed", distance(start, end), end)
        moved.append(board.put(piece._replace(square=end)).id)
        board.add_line("moved", f"{piece} moves to {end}", start, end)

    steps.run_each("march", written, step)


def open_boxes(board: Board, written: Sequence[str]) -> None:
    def step(text: str) -> None:
        (square,) = steps.parse(text, steps.SQUARE, "d2")
        piece = steps.piece_on(board, square, board.active.login)
        if not piece.boxed:
            raise Refusal("not-in-a-box", f"{piece} is not in a box. Leave this step out.")
        board.put(piece._replace(boxed=False))
        board.add_line("opened", f"{piece} comes out of its box", square)

    steps.run_each("open", written, step)


def press(board: Board, written: Sequence[str]) -> None:
    """Fire the `button` triggers that the steps name. Once the duel is decided, none fires."""
    pressed: dict[str, list[int]] = {}

    def step(text: str) -> None:
        name, square = steps.parse(text, _PRESS, "mana-to-energy on b1")
        if board.is_decided:
            return
        piece = steps.unboxed_piece_on(board, square, board.active.login)
        triggers = piece.program.triggers
        buttons = {
            programmed.trigger.name: programmed
            for programmed in triggers
            if programmed.trigger.spec.on == "button"
        }
        if name not in buttons:
            fix = suggest(name, buttons) if buttons else "Leave this step out."
            raise Refusal("cannot-press", f"{piece} has no button {quoted(name)}. {fix}")
        steps.check_once(piece, pressed.setdefault(name, []), "fires each button")
        pressed[name].append(piece.id)
        chain = TriggerChain(board)
        if not chain.try_trigger(piece.id, buttons[name], None, None):
            cause = "Its condition does not hold, or it has no target"
            if chain.is_cut:
                cause = "The earlier steps have reached this phase's limit on triggers"
            raise Refusal("cannot-press", f"{cause}, so nothing would happen. Leave this step out.")

    steps.run_each("press", written, step)


def heal(board: Board) -> None:
    """Remove all damage, which lasts only for one turn."""
    for piece in list(board.pieces.values()):
        if piece.damage:
            board.put(piece._replace(damage=0))
