"""The end of the third phase: the attacks are fought in their order, and nobody has a say."""

from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.chain import Chain
from itlives.games.sourcery.duel.scene import Blow
from itlives.games.sourcery.duel.state import Attack, Piece
from itlives.language import limits


def fight(board: Board) -> None:
    before = dict(board.pieces)
    for attack in board.attacks:
        if not board.is_decided:
            _resolve(board, attack, before)
    for piece in board.of(board.active.login):
        if piece.template.kind == "spell":
            del board.pieces[piece.id]
    board.attacks = ()
    board.become(stage="end-turn")
    board.close("battle-fought", board.active.login, **board.toll())


def _resolve(board: Board, attack: Attack, before: dict[int, Piece]) -> None:
    attacker, target = before[attack.attacker], before.get(attack.target or 0)
    if dead := next((it for it in (attacker, target) if it and it.id not in board.pieces), None):
        whose = "its attack" if dead is attacker else f"the attack of {attacker}"
        board.tell("lapsed", f"{dead} is dead, so {whose} lapses", attacker.square)
        return
    blocker = board.pieces.get(attack.blocker or 0)
    blow, struck = Blow(attacker.id, board.pieces[attacker.id].attack), blocker or target
    squares = (each.square for each in (attacker, struck) if each)
    aim = target or board.defender.login
    board.tell("attack", f"{attacker} attacks {aim} with power {blow.power}", *squares)
    with board.following():
        if blocker:
            board.tell("blocked", f"{blocker} blocks", blocker.square)
        elif attack.blocker:
            board.tell("lapsed", f"{before[attack.blocker]} is dead, and can't block")
        chain = Chain(board)
        chain.fire(attacker.id, "attacking", struck.id if struck else None, blow)
        if struck:
            _strike(chain, blow, struck.id)
        else:
            chain.change_life(board.defender.login, -blow.power)


def _strike(chain: Chain, blow: Blow, struck: int) -> None:
    """A reflected attack is one on its striker, who may reflect it again."""
    board = chain.board
    for _ in range(limits.CHAIN):
        piece = board.pieces.get(struck)
        if piece and piece.boxed and not chain.piece(blow.striker).template.anti_box:
            board.tell("boxed", f"{piece} is in a box, and takes nothing", piece.square)
            return
        if piece:
            chain.fire(struck, "attacked", blow.striker, blow)
        if not blow.is_reflected:
            if struck in board.pieces and blow.power:
                chain.wound(struck, blow.power, blow.striker)
            return
        mirror, back = chain.piece(struck), chain.piece(blow.striker)
        board.tell("reflected", f"the attack goes back at {back}", mirror.square, back.square)
        blow, struck = Blow(struck, blow.power), blow.striker
    board.tell("cut", f"the attack has been reflected {limits.CHAIN} times, and fades")
