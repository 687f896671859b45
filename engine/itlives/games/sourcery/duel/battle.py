"""The end of the third phase: the attacks are resolved in order, with no input from players."""

from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.chain import TriggerChain
from itlives.games.sourcery.duel.effect_context import Strike
from itlives.games.sourcery.duel.state import Attack, Piece
from itlives.rules import limits


def fight(board: Board) -> None:
    """Resolve the declared attacks, remove the spells, and end the phase."""
    before = dict(board.pieces)
    for attack in board.attacks:
        if not board.is_decided:
            _resolve_attack(board, attack, before)
    for piece in board.pieces_of(board.active.login):
        if piece.template.kind == "spell":
            del board.pieces[piece.id]
    board.attacks = ()
    board.update_duel(stage="end-turn")
    board.end_phase("battle-fought", board.active.login, **board.deaths_and_life())


def _resolve_attack(board: Board, attack: Attack, before: dict[int, Piece]) -> None:
    """Resolve one attack. `before` has the pieces as they were when the battle began."""
    attacker, target = before[attack.attacker], before.get(attack.target or 0)
    both = filter(None, (attacker, target))
    if dead := next((piece for piece in both if piece.id not in board.pieces), None):
        whose = "its attack" if dead is attacker else f"the attack of {attacker}"
        board.add_line("lapsed", f"{dead} is dead, so {whose} lapses", attacker.square)
        return
    blocker = board.pieces.get(attack.blocker or 0)
    strike, struck = Strike(attacker.id, board.pieces[attacker.id].attack), blocker or target
    squares = (piece.square for piece in (attacker, struck) if piece)
    aim = target or board.defender.login
    board.add_line("attack", f"{attacker} attacks {aim} with power {strike.power}", *squares)
    with board.consequences():
        if blocker:
            board.add_line("blocked", f"{blocker} blocks", blocker.square)
        elif attack.blocker:
            board.add_line("lapsed", f"{before[attack.blocker]} is dead, and can't block")
        chain = TriggerChain(board)
        chain.fire(attacker.id, "attacking", struck.id if struck else None, strike)
        if struck:
            _strike_piece(chain, strike, struck.id)
        else:
            chain.change_life(board.defender.login, -strike.power)


def _strike_piece(chain: TriggerChain, strike: Strike, struck: int) -> None:
    """Hit the piece with the id `struck`. A reflected attack can be reflected again."""
    board = chain.board
    for _ in range(limits.CHAIN):
        piece = board.pieces.get(struck)
        if piece and piece.boxed and not chain.piece(strike.attacker).template.anti_box:
            board.add_line("boxed", f"{piece} is in a box, and takes nothing", piece.square)
            return
        if piece:
            chain.fire(struck, "attacked", strike.attacker, strike)
        if not strike.is_reflected:
            if struck in board.pieces and strike.power:
                chain.deal_damage(struck, strike.power, strike.attacker)
            return
        mirror, attacker = chain.piece(struck), chain.piece(strike.attacker)
        board.add_line(
            "reflected", f"the attack goes back at {attacker}", mirror.square, attacker.square
        )
        strike, struck = Strike(struck, strike.power), strike.attacker
    board.add_line("cut", f"the attack has been reflected {limits.CHAIN} times, and fades")
