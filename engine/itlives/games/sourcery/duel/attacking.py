"""The third phase, before the battle: targets are assigned, and then blockers."""

from collections.abc import Iterator, Sequence

from itlives.games.sourcery.duel import steps
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import ALL, ASK, NONE, Attack, Guard, Piece
from itlives.games.sourcery.field import distance, distance_to_row
from itlives.language.refusal import Refusal

_ATTACK = f"{steps.SQUARE}-(?:(?:at|to|on|attacks)-)?(.+)"
_BLOCK = f"{steps.SQUARE}-(?:(?:against|blocks|on|to)-)?{steps.SQUARE}"
_GUARD = f"{steps.SQUARE}(?:-for-(.+))?"


def how_far(piece: Piece, target: Piece | None, back: int) -> int:
    """To a piece, or to the player whose `back` row that is."""
    return distance(piece.square, target.square) if target else distance_to_row(piece.square, back)


def read_attacks(board: Board, written: Sequence[str]) -> None:
    defender = board.defender

    def step(text: str) -> None:
        square, aim = steps.read(text, _ATTACK, "d4 at e5")
        piece = steps.out_of_its_box(board, square, board.active.login)
        if not piece.attack_range:
            raise Refusal("out-of-range", f"{piece} has no attack range. Choose another attacker.")
        steps.check_once(piece, [each.attacker for each in board.attacks], "attacks")
        target = steps.piece_or_player(board, aim, defender.login)
        far = how_far(piece, target, defender.back)
        steps.check_reach(piece, "attack_range", far, str(target or defender.login))
        board.attacks += (Attack(piece.id, target.id if target else None),)

    steps.take("attack", written, step)
    for piece in board.of(board.active.login):
        if piece.template.kind == "spell" and all(it.attacker != piece.id for it in board.attacks):
            reason = (
                f"The {piece.template.name} on {piece.square} would be gone unused after the "
                f'battle. Aim it under "attack", as in "{piece.square} at player".'
            )
            raise Refusal("unaimed-spell", reason, "attack" if written else "place")


def declare(board: Board, attacks: Sequence[Attack]) -> None:
    board.attacks = tuple(attacks)
    for attack in attacks:
        piece, target = board.pieces[attack.attacker], board.pieces.get(attack.target or 0)
        squares = (each.square for each in (piece, target) if each)
        board.tell("aimed", f"{piece} aims at {target or board.defender.login}", *squares)


def can_block(board: Board, piece: Piece, attack: Attack) -> bool:
    far = how_far(piece, board.pieces.get(attack.target or 0), board.defender.back)
    return not piece.boxed and piece.id != attack.target and max(1, far) <= piece.defense_range


def needs_an_answer(board: Board) -> bool:
    pieces = board.of(board.defender.login) if board.defender.guard == ASK else []
    return any(can_block(board, piece, attack) for piece in pieces for attack in board.attacks)


def block(board: Board, written: Sequence[str]) -> None:
    defender = board.defender

    def step(text: str) -> None:
        square, against = steps.read(text, _BLOCK, "d7 against e6")
        piece = _blocker(board, square, defender.login)
        steps.check_once(piece, [each.blocker for each in board.attacks], "blocks")
        attacker = steps.piece_on(board, against, board.active.login)
        attack = next((each for each in board.attacks if each.attacker == attacker.id), None)
        if attack is None:
            raise Refusal("cannot-block", f"{attacker} is not attacking. Name an attacker.")
        if attack.blocker or attack.target == piece.id:
            cause = "has a blocker already" if attack.blocker else f"is aimed at {square} itself"
            raise Refusal("cannot-block", f"That attack {cause}. Leave this step out.")
        target = board.pieces.get(attack.target or 0)
        far = how_far(piece, target, defender.back)
        steps.check_reach(piece, "defense_range", far, str(target or defender.login))
        _assign(board, piece, attack)

    steps.take("blockers", written, step)


def stand_guard(board: Board) -> None:
    """Each standing blocker takes the first attack that it can, and that no other has taken."""
    for blocker, ward in _guards(board):
        for attack in board.attacks if blocker in board.pieces else ():
            is_its_own = ward in (None, attack.target or "player") and not attack.blocker
            if is_its_own and can_block(board, board.pieces[blocker], attack):
                _assign(board, board.pieces[blocker], attack)
                break


def leave_guard(board: Board, written: Sequence[str]) -> None:
    login, guards = board.active.login, list[Guard]()

    def step(text: str) -> None:
        square, aim = steps.read(text, _GUARD, 'd7", "d7 for e6" or, alone, "all')
        piece = _blocker(board, square, login)
        steps.check_once(piece, [each.blocker for each in guards], "blocks")
        ward = steps.piece_or_player(board, aim, login) if aim else None
        if ward is piece:
            raise Refusal("cannot-block", "No piece blocks for itself. Name another.")
        guards.append(Guard(piece.id, ward.id if ward else "player" if aim else None))
        told = f"{piece} stands guard{f' for {ward or login}' if aim else ''}"
        board.tell("guard", told, square)

    words = {
        ASK: "will choose blockers when attacked",
        ALL: "has every piece stand guard for them",
        NONE: "will not block",
    }
    if len(written) == 1 and (word := steps.plain(written[0])) in words:
        if word != board.active.guard:
            board.tell("guard", f"{login} {words[word]}")
        board.alter(login, guard=word)
    elif written:
        steps.take("guard", written, step)
        board.alter(login, guard=tuple(guards))


def relieve_guard(board: Board) -> None:
    """One whose standing blockers are all dead, or guard only the dead, is asked again."""
    login, guard = board.defender.login, board.defender.guard
    if isinstance(guard, tuple):
        wards = (None, "player", *board.pieces)
        left = tuple(it for it in guard if it.blocker in board.pieces and it.ward in wards)
        board.alter(login, guard=left or ASK)
        if not left:
            board.tell("guard", f"{login} has no standing blocker left, and will be asked")


def _guards(board: Board) -> Iterator[Guard]:
    guard = board.defender.guard
    if guard == ALL:
        yield from (Guard(piece.id, "player") for piece in board.of(board.defender.login))
    elif isinstance(guard, tuple):
        yield from guard


def _blocker(board: Board, square: str, login: str) -> Piece:
    piece = steps.out_of_its_box(board, square, login)
    if not piece.defense_range:
        raise Refusal("cannot-block", f"{piece} has no defense range. Choose another blocker.")
    return piece


def _assign(board: Board, piece: Piece, attack: Attack) -> None:
    blocked = attack._replace(blocker=piece.id)
    board.attacks = tuple(blocked if each == attack else each for each in board.attacks)
    attacker = board.pieces[attack.attacker]
    board.tell("blocking", f"{piece} will block {attacker}", piece.square, attacker.square)
