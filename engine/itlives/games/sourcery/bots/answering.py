"""How a bot blocks, and how it ends a turn."""

from collections.abc import Iterator

from itlives.games.sourcery import resources
from itlives.games.sourcery.bots.appraisal import worth
from itlives.games.sourcery.bots.opening import Whim, standing
from itlives.games.sourcery.duel import attacking, battle
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Attack, Duel, Piece
from itlives.games.sourcery.field import SQUARES, distance, distance_to_row


def blockers(duel: Duel, whim: Whim) -> list[str]:
    """For each attack, the strongest first, it fights the battle out with each blocker."""
    board, login = Board(duel, 0), duel.awaited

    def result(attacks: list[Attack]) -> float:
        trial = Board(duel, 0)
        trial.attacks = tuple(attacks)
        battle.fight(trial)
        return standing(trial, login)

    attacks, free = list(board.attacks), board.of(login)
    best = result(attacks)
    for place in sorted(
        range(len(attacks)), key=lambda n: -board.pieces[attacks[n].attacker].attack
    ):
        attack = attacks[place]
        for piece in [each for each in free if attacking.can_block(board, each, attack)]:
            tried = [*attacks[:place], attack._replace(blocker=piece.id), *attacks[place + 1 :]]
            if (found := result(tried)) > best + abs(whim() - 1):
                attacks, best = tried, found
        free = [each for each in free if each.id != attacks[place].blocker]
    return [
        f"{board.pieces[each.blocker].square} against {board.pieces[each.attacker].square}"
        for each in attacks
        if each.blocker
    ]


def marches(board: Board, whim: Whim) -> Iterator[str]:
    """It makes them on the board, the foremost piece first."""
    goal, foes = board.defender.back, board.of(board.defender.login)
    movers = [each for each in board.of(board.active.login) if each.speed and not each.boxed]
    for piece in sorted(movers, key=lambda each: distance_to_row(each.square, goal)):
        taken = {each.square for each in board.pieces.values() if each is not piece}
        near = [
            it for it in SQUARES if it not in taken and distance(it, piece.square) <= piece.speed
        ]
        square = max(near, key=lambda it: _prospect(piece, it, goal, foes) + whim())
        if square != piece.square and (piece.attack or not piece.defense_range):
            board.put(piece._replace(square=square))
            yield f"{piece.square} to {square}"


def _prospect(piece: Piece, square: str, goal: int, foes: list[Piece]) -> float:
    short = max(0, distance_to_row(square, goal) - max(1, piece.attack_range))
    danger = prey = 0.0
    for foe in foes:
        if not foe.boxed:
            far = distance(square, foe.square)
            danger += foe.attack if far <= foe.attack_range else 0
            prey = max(prey, worth(foe) if far <= piece.attack_range and foe.attack else 0)
    turns = -(-short // piece.speed)
    risk = 0.7 * worth(piece) if danger >= piece.defense else 0.1 * danger
    return 0.3 * prey - risk - 0.8 * piece.attack * turns - 0.1 * short


def presses(board: Board) -> Iterator[str]:
    """A converter works towards whichever resource is scarcer."""
    held = board.active.resources
    richer, poorer = sorted(resources.BASIC, key=lambda name: -resources.usable(held, name))
    wanted = f"{richer}-to-{poorer}"
    for piece in board.of(board.active.login):
        has_it = any(each.trigger.name == wanted for each in piece.program.triggers)
        if has_it and piece.program.mode != wanted and not piece.boxed:
            yield f"{wanted} on {piece.square}"
