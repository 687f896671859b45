"""The three Moves of a turn, and the order in which they play its five phases."""

from typing import Any

from pydantic import Field

from itlives.games.sourcery.duel import attacking, battle, placing, turn_end
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.programming import program
from itlives.games.sourcery.duel.state import Ending
from itlives.games.sourcery.duel.turn_start import start_turn
from itlives.ledger.move import MoveWithEntry
from itlives.rules.fields import Number, OneOrMore, Series, Text

_EXAMPLE_SETTING = 'such as "{piece: d2, mode: rage}"'


class DuelMove(MoveWithEntry):
    """A Move that is meant for one duel."""

    duel: Number | None = Field(None, description="the duel's number, if you are in several")


class TurnMove(DuelMove):
    """A Move that is meant for one turn of a duel."""

    turn: Number | None = Field(None, description="the turn's number, so that it plays in no other")


class BeginTurn(TurnMove):
    place: Series[Text] = Field((), description='cards, such as "salamander on d2"')
    program: OneOrMore[Any] = Field(
        (), description=f"settings for new pieces and attackers, {_EXAMPLE_SETTING}"
    )
    attack: Series[Text] = Field((), description='attacks in order, such as "d4 at e5"')

    hints = dict.fromkeys(
        ("march", "open", "press", "guard"),
        'It comes after the battle. Put it in a second Move, "end-turn", below a line "---".',
    )


class Block(TurnMove):
    blockers: Series[Text] = Field((), description='such as "d7 against e6"')

    hints = dict.fromkeys(
        ("program", "press"), "A defender can't do that. Do it when your own turn ends."
    )


class EndTurn(TurnMove):
    march: Series[Text] = Field((), description='piece moves, such as "d2 to d5"')
    open: Series[Text] = Field((), description="the squares of the boxes to open")
    program: OneOrMore[Any] = Field(
        (), description=f"settings for any of your pieces, {_EXAMPLE_SETTING}"
    )
    press: Series[Text] = Field((), description='buttons, such as "mana-to-energy on b1"')
    guard: Series[Text] = Field((), description="standing blockers, or all, none or ask")

    hints = dict.fromkeys(("place", "attack"), 'It belongs in "begin-turn".')


def begin_turn(board: Board, move: BeginTurn) -> None:
    """Place cards, program and declare attacks. Then fight, unless the defender must be asked."""
    cards = placing.place(board, move.place)
    attacking.read_attacks(board, move.attack)
    attacks, board.attacks = board.attacks, ()
    program(board, move.program, [attack.attacker for attack in attacks])
    if cards or board.lines or not attacks:
        board.end_phase("pieces-placed", move.player, cards=cards)
    board.update_duel(stage="end-turn")
    if not attacks:
        return
    attacking.declare(board, attacks)
    is_asked = attacking.must_ask_defender(board)
    defender = board.defender.login
    board.end_phase(
        "attacks-declared", move.player, attacks=len(attacks), target=defender, asked=is_asked
    )
    if is_asked:
        board.update_duel(stage="block")
        return
    attacking.assign_standing_blockers(board)
    if board.lines:
        board.end_phase("blockers-assigned", defender, blockers=len(board.lines), standing=True)
    battle.fight(board)


def block(board: Board, move: Block) -> None:
    """Assign the defender's blockers, and fight the battle."""
    attacking.block(board, move.blockers)
    board.end_phase("blockers-assigned", move.player, blockers=len(board.lines), standing=False)
    battle.fight(board)


def end_turn(board: Board, move: EndTurn) -> None:
    """Move pieces, open boxes, program, press buttons and set guards. Then start the next turn."""
    turn_end.march(board, move.march)
    if board.lines:
        board.end_phase("pieces-moved", move.player, pieces=len(board.lines))
    turn_end.open_boxes(board, move.open)
    program(board, move.program, None)
    turn_end.press(board, move.press)
    if not board.is_decided:
        attacking.set_standing_blockers(board, move.guard)
        turn_end.heal(board)
    board.end_phase("turn-ended", move.player, **board.deaths_and_life())
    if board.duel.ending:
        return
    if board.duel.turn == board.duel.rulebook.duel.turns:
        board.update_duel(ending=Ending("out-of-turns", None, board.nday))
    else:
        start_turn(board)
