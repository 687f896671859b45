"""How a bot chooses its blockers."""

from itlives.games.sourcery.bots.valuation import Jitter, advantage
from itlives.games.sourcery.duel import attacking, battle
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Attack, Duel


def choose_blockers(duel: Duel, jitter: Jitter) -> list[str]:
    """Return the steps for `blockers`. For each attack, strongest first, it tries every blocker."""
    board, login = Board(duel, 0), duel.awaited

    def score_battle(attacks: list[Attack]) -> float:
        trial = Board(duel, 0)
        trial.attacks = tuple(attacks)
        battle.fight(trial)
        return advantage(trial, login)

    attacks, free = list(board.attacks), board.pieces_of(login)
    best = score_battle(attacks)
    for index in sorted(
        range(len(attacks)), key=lambda n: -board.pieces[attacks[n].attacker].attack
    ):
        attack = attacks[index]
        for piece in [own for own in free if attacking.can_block(board, own, attack)]:
            tried = [*attacks[:index], attack._replace(blocker=piece.id), *attacks[index + 1 :]]
            if (score := score_battle(tried)) > best + abs(jitter() - 1):
                attacks, best = tried, score
        free = [own for own in free if own.id != attacks[index].blocker]
    return [
        f"{board.pieces[attack.blocker].square} against {board.pieces[attack.attacker].square}"
        for attack in attacks
        if attack.blocker
    ]
