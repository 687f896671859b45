"""A turn's three Moves, and the five phases in their order."""

from typing import Any

from pydantic import Field

from itlives.core.move import Entered
from itlives.games.sourcery import terms
from itlives.games.sourcery.duel import attacking, battle, closing, placing
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.programming import program
from itlives.games.sourcery.duel.starting import start_turn
from itlives.games.sourcery.duel.state import Ending
from itlives.language.fields import Number, OneOrMore, Series, Text

_SETTING = 'such as "{piece: d2, mode: rage}"'


class InADuel(Entered):
    duel: Number | None = Field(None, description="the duel's number, if you are in several")


class InATurn(InADuel):
    turn: Number | None = Field(None, description="the turn's number, so that it plays in no other")


class BeginTurn(InATurn):
    place: Series[Text] = Field((), description='cards, such as "salamander on d2"')
    program: OneOrMore[Any] = Field(
        (), description=f"settings for new pieces and attackers, {_SETTING}"
    )
    attack: Series[Text] = Field((), description='attacks in order, such as "d4 at e5"')

    hints = dict.fromkeys(
        ("march", "open", "press", "guard"),
        'It comes after the battle. Put it in a second Move, "end-turn", below a line "---".',
    )


class Block(InATurn):
    blockers: Series[Text] = Field((), description='such as "d7 against e6"')

    hints = dict.fromkeys(("program", "press"), "A defender can't. Do it as your own turn ends.")


class EndTurn(InATurn):
    march: Series[Text] = Field((), description='piece moves, such as "d2 to d5"')
    open: Series[Text] = Field((), description="the squares of the boxes to open")
    program: OneOrMore[Any] = Field((), description=f"settings for any of your pieces, {_SETTING}")
    press: Series[Text] = Field((), description='buttons, such as "mana-to-energy on b1"')
    guard: Series[Text] = Field((), description="standing blockers, or all, none or ask")

    hints = dict.fromkeys(("place", "attack"), 'It belongs in "begin-turn".')


def begin_turn(board: Board, move: BeginTurn) -> None:
    cards = placing.place(board, move.place)
    attacking.read_attacks(board, move.attack)
    attacks, board.attacks = board.attacks, ()
    program(board, move.program, [each.attacker for each in attacks])
    if cards or board.deeds or not attacks:
        board.close("pieces-placed", move.player, cards=cards)
    board.become(stage="end-turn")
    if not attacks:
        return
    attacking.declare(board, attacks)
    is_asked = attacking.needs_an_answer(board)
    defender = board.defender.login
    board.close(
        "attacks-declared", move.player, attacks=len(attacks), target=defender, asked=is_asked
    )
    if is_asked:
        board.become(stage="block")
        return
    attacking.stand_guard(board)
    if board.deeds:
        board.close("blockers-assigned", defender, blockers=len(board.deeds), standing=True)
    battle.fight(board)


def block(board: Board, move: Block) -> None:
    attacking.block(board, move.blockers)
    board.close("blockers-assigned", move.player, blockers=len(board.deeds), standing=False)
    battle.fight(board)


def end_turn(board: Board, move: EndTurn) -> None:
    closing.march(board, move.march)
    if board.deeds:
        board.close("pieces-moved", move.player, pieces=len(board.deeds))
    closing.open_boxes(board, move.open)
    program(board, move.program, None)
    closing.press(board, move.press)
    if not board.is_decided:
        attacking.leave_guard(board, move.guard)
        closing.heal(board)
    board.close("turn-ended", move.player, **board.toll())
    if board.duel.ending:
        return
    if board.duel.turn == terms.TURNS:
        board.become(ending=Ending("out-of-turns", None, board.nday))
    else:
        start_turn(board)
