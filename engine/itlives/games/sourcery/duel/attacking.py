"""The start of the third phase: attackers get their targets, and then blockers are assigned."""

from collections.abc import Iterator, Sequence

from itlives.games.sourcery.duel import steps
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import ALL, ASK, NONE, Attack, Guard, Piece
from itlives.games.sourcery.field import distance, distance_to_row
from itlives.rules.refusal import Refusal

_ATTACK = f"{steps.SQUARE}-(?:(?:at|to|on|attacks)-)?(.+)"
_BLOCK = f"{steps.SQUARE}-(?:(?:against|blocks|on|to)-)?{steps.SQUARE}"
_GUARD = f"{steps.SQUARE}(?:-for-(.+))?"


def distance_to_target(piece: Piece, target: Piece | None, back_row: int) -> int:
    """Return the distance to `target` or, if that is None, to the player on `back_row`."""
    return (
        distance(piece.square, target.square) if target else distance_to_row(piece.square, back_row)
    )


def read_attacks(board: Board, written: Sequence[str]) -> None:
    """Check the steps under `attack`, and store them on the board. Every spell must attack."""
    defender = board.defender

    def step(text: str) -> None:
        square, target_name = steps.parse(text, _ATTACK, "d4 at e5")
        piece = steps.unboxed_piece_on(board, square, board.active.login)
        if not piece.attack_range:
            raise Refusal("out-of-range", f"{piece} has no attack range. Choose another attacker.")
        steps.check_once(piece, [attack.attacker for attack in board.attacks], "attacks")
        target = steps.piece_or_player(board, target_name, defender.login)
        needed_range = distance_to_target(piece, target, defender.back_row)
        steps.check_reach(piece, "attack_range", needed_range, str(target or defender.login))
        board.attacks += (Attack(piece.id, target.id if target else None),)

    steps.run_each("attack", written, step)
    attackers = {attack.attacker for attack in board.attacks}
    for piece in board.pieces_of(board.active.login):
        if piece.template.kind == "spell" and piece.id not in attackers:
            reason = (
                f"The {piece.template.name} on {piece.square} would be gone unused after the "
                f'battle. Aim it under "attack", as in "{piece.square} at player".'
            )
            raise Refusal("unaimed-spell", reason, "attack" if written else "place")


def declare(board: Board, attacks: Sequence[Attack]) -> None:
    """Store the attacks, and add a line for each to the report."""
    board.attacks = tuple(attacks)
    for attack in attacks:
        piece, target = board.pieces[attack.attacker], board.pieces.get(attack.target or 0)
        squares = (involved.square for involved in (piece, target) if involved)
        board.add_line("aimed", f"{piece} aims at {target or board.defender.login}", *squares)


def can_block(board: Board, piece: Piece, attack: Attack) -> bool:
    needed_range = distance_to_target(
        piece, board.pieces.get(attack.target or 0), board.defender.back_row
    )
    return (
        not piece.boxed
        and piece.id != attack.target
        and max(1, needed_range) <= piece.defense_range
    )


def must_ask_defender(board: Board) -> bool:
    """Return whether the defender wants to choose blockers, and has a piece that could block."""
    pieces = board.pieces_of(board.defender.login) if board.defender.guard == ASK else []
    return any(can_block(board, piece, attack) for piece in pieces for attack in board.attacks)


def block(board: Board, written: Sequence[str]) -> None:
    """Assign the blockers that the defender has listed under `blockers`."""
    defender = board.defender

    def step(text: str) -> None:
        square, against = steps.parse(text, _BLOCK, "d7 against e6")
        piece = _find_blocker(board, square, defender.login)
        steps.check_once(piece, [declared.blocker for declared in board.attacks], "blocks")
        attacker = steps.piece_on(board, against, board.active.login)
        attack = next(
            (declared for declared in board.attacks if declared.attacker == attacker.id), None
        )
        if attack is None:
            raise Refusal("cannot-block", f"{attacker} is not attacking. Name an attacker.")
        if attack.blocker or attack.target == piece.id:
            cause = "has a blocker already" if attack.blocker else f"is aimed at {square} itself"
            raise Refusal("cannot-block", f"That attack {cause}. Leave this step out.")
        target = board.pieces.get(attack.target or 0)
        needed_range = distance_to_target(piece, target, defender.back_row)
        steps.check_reach(piece, "defense_range", needed_range, str(target or defender.login))
        _assign(board, piece, attack)

    steps.run_each("blockers", written, step)


def assign_standing_blockers(board: Board) -> None:
    """Give each standing blocker the first attack that it can block and that has no blocker yet."""
    for blocker, protected in _standing_blockers(board):
        for attack in board.attacks if blocker in board.pieces else ():
            is_eligible = protected in (None, attack.target or "player") and not attack.blocker
            if is_eligible and can_block(board, board.pieces[blocker], attack):
                _assign(board, board.pieces[blocker], attack)
                break


def set_standing_blockers(board: Board, written: Sequence[str]) -> None:
    """Store the active player's choice under `guard`. If it is empty, the old choice stays."""
    login, guards = board.active.login, list[Guard]()

    def step(text: str) -> None:
        square, target_name = steps.parse(text, _GUARD, 'd7", "d7 for e6" or, alone, "all')
        piece = _find_blocker(board, square, login)
        steps.check_once(piece, [guard.blocker for guard in guards], "blocks")
        protected = steps.piece_or_player(board, target_name, login) if target_name else None
        if protected is piece:
            raise Refusal("cannot-block", "A piece can't block for itself. Name another.")
        guards.append(
            Guard(piece.id, protected.id if protected else "player" if target_name else None)
        )
        line = f"{piece} stands guard{f' for {protected or login}' if target_name else ''}"
        board.add_line("guard", line, square)

    words = {
        ASK: "will choose blockers when attacked",
        ALL: "has every piece stand guard for them",
        NONE: "will not block",
    }
    if len(written) == 1 and (word := steps.normalize_step(written[0])) in words:
        if word != board.active.guard:
            board.add_line("guard", f"{login} {words[word]}")
        board.update_side(login, guard=word)
    elif written:
        steps.run_each("guard", written, step)
        board.update_side(login, guard=tuple(guards))


def drop_dead_guards(board: Board) -> None:
    """Drop the standing blockers that are dead or protect a dead piece.

    A defender who has none left is asked for blockers again.
    """
    login, guards = board.defender.login, board.defender.guard
    if isinstance(guards, tuple):
        alive = (None, "player", *board.pieces)
        remaining = tuple(
            guard for guard in guards if guard.blocker in board.pieces and guard.protected in alive
        )
        board.update_side(login, guard=remaining or ASK)
        if not remaining:
            board.add_line("guard", f"{login} has no standing blocker left, and will be asked")


def _standing_blockers(board: Board) -> Iterator[Guard]:
    guard = board.defender.guard
    if guard == ALL:
        yield from (Guard(piece.id, "player") for piece in board.pieces_of(board.defender.login))
    elif isinstance(guard, tuple):
        yield from guard


def _find_blocker(board: Board, square: str, login: str) -> Piece:
    piece = steps.unboxed_piece_on(board, square, login)
    if not piece.defense_range:
        raise Refusal("cannot-block", f"{piece} has no defense range. Choose another blocker.")
    return piece


def _assign(board: Board, piece: Piece, attack: Attack) -> None:
    blocked = attack._replace(blocker=piece.id)
    board.attacks = tuple(blocked if declared == attack else declared for declared in board.attacks)
    attacker = board.pieces[attack.attacker]
    board.add_line("blocking", f"{piece} will block {attacker}", piece.square, attacker.square)
