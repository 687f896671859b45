"""The fourth and fifth phases: pieces move, boxes open and buttons are pressed."""

from collections.abc import Sequence

from itlives.games.sourcery.duel import steps
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.chain import Chain
from itlives.games.sourcery.field import distance
from itlives.language.refusal import Refusal
from itlives.language.words import advice, quoted

_MARCH = f"{steps.SQUARE}-(?:to-)?{steps.SQUARE}"
_PRESS = f"(.+?)(?:-on|-at)?-{steps.SQUARE}"


def march(board: Board, written: Sequence[str]) -> None:
    """Nothing between the squares is in the way."""
    moved: list[int] = []

    def step(text: str) -> None:
        start, end = steps.read(text, _MARCH, "d2 to d5")
        piece = steps.out_of_its_box(board, start, board.active.login)
        if not piece.speed:
            raise Refusal("out-of-range", f"{piece} has no speed. Choose a piece that can move.")
        steps.check_once(piece, moved, "moves")
        steps.check_free(board, end)
        steps.check_reach(piece, "speed", distance(start, end), end)
        moved.append(board.put(piece._replace(square=end)).id)
        board.tell("moved", f"{piece} moves to {end}", start, end)

    steps.take("march", written, step)


def open_boxes(board: Board, written: Sequence[str]) -> None:
    def step(text: str) -> None:
        (square,) = steps.read(text, steps.SQUARE, "d2")
        piece = steps.piece_on(board, square, board.active.login)
        if not piece.boxed:
            raise Refusal("not-in-a-box", f"{piece} is in no box. Leave this step out.")
        board.put(piece._replace(boxed=False))
        board.tell("opened", f"{piece} comes out of its box", square)

    steps.take("open", written, step)


def press(board: Board, written: Sequence[str]) -> None:
    pressed: dict[str, list[int]] = {}

    def step(text: str) -> None:
        name, square = steps.read(text, _PRESS, "mana-to-energy on b1")
        if board.is_decided:
            return
        piece = steps.out_of_its_box(board, square, board.active.login)
        triggers = piece.program.triggers
        buttons = {it.trigger.name: it for it in triggers if it.trigger.form.on == "button"}
        if name not in buttons:
            fix = advice(name, buttons) if buttons else "Leave this step out."
            raise Refusal("cannot-press", f"{piece} has no button {quoted(name)}. {fix}")
        steps.check_once(piece, pressed.setdefault(name, []), "answers a button")
        pressed[name].append(piece.id)
        chain = Chain(board)
        if not chain.set_off(piece.id, buttons[name], None, None):
            cause = "Its condition does not hold, or it has no target"
            if chain.is_cut:
                cause = "The steps before it have done all that one phase may"
            raise Refusal("cannot-press", f"{cause}, so nothing would happen. Leave this step out.")

    steps.take("press", written, step)


def heal(board: Board) -> None:
    for piece in list(board.pieces.values()):
        if piece.damage:
            board.put(piece._replace(damage=0))
