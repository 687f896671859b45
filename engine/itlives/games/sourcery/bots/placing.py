"""How a bot chooses the cards to place, and their squares."""

from collections import Counter
from collections.abc import Sequence

from itlives.games.sourcery import resources
from itlives.games.sourcery.bots.valuation import (
    Jitter,
    income,
    life_worth,
    output_of,
    worth,
)
from itlives.games.sourcery.duel import placing
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Piece
from itlives.games.sourcery.field import FILES, distance, distance_to_row, home_rows
from itlives.games.sourcery.pieces.template import Template

_ENOUGH_INCOME = 9  # Resources in one turn. Beyond this, a bot places no more generators.


def choose_placements(board: Board, jitter: Jitter, may_box: bool) -> list[str]:
    """Return the steps for `place`. Each is played on `board` before the next is chosen."""
    steps: list[str] = []
    for _ in range(board.duel.rulebook.placing.placements):
        side = board.active
        cards = [board.duel.rulebook.templates[name] for name in side.cards]
        options = [
            (_score_card(board, card, square, cards) * jitter(), card.name, square)
            for card in cards
            if card.level <= side.level + 1
            and not resources.find_shortfall(side.resources, card.cost)
            if (square := _choose_square(board, card, jitter))
        ]
        score, name, square = max(options, default=(0, "", ""))
        if score <= 0:
            break
        card = board.duel.rulebook.templates[name]
        boxed_cost = resources.add(card.cost, {"energy": board.duel.rulebook.boxes.energy})
        box = (
            may_box
            and card.kind == "creature"
            and not resources.find_shortfall(side.resources, boxed_cost)
        )
        steps.append(f"{name} on {square}{' boxed' * box}")
        placing.place(board, steps[-1:])
    return steps


def _score_card(board: Board, card: Template, square: str, cards: Sequence[Template]) -> float:
    own, foes = board.pieces_of(board.active.login), board.pieces_of(board.defender.login)
    threats = [foe for foe in foes if foe.attack and not foe.boxed]
    if card.kind == "generator":
        current_income = income(own)
        return (
            4.6
            * (1 - current_income.total() / _ENOUGH_INCOME)
            * _score_generator(output_of(card), current_income, board, cards)
        )
    if card.kind == "spell":
        return _score_spell(board, card, square, threats)
    if card.kind == "powerup":
        return 0.8 * card.attack + 0.3 * card.defense + len(card.triggers) + card.attack_range
    return worth(card) * (1 if card.attack else min(len(threats), 3) / 2)


def _score_spell(board: Board, card: Template, square: str, threats: Sequence[Piece]) -> float:
    """Return the value of the spell's best target from `square`, or 0 if it has none."""
    defender, own = board.defender, board.pieces_of(board.active.login)
    scores = [0.0]
    for foe in threats:
        if distance(square, foe.square) <= card.attack_range:
            helpers = [
                piece.attack
                for piece in own
                if distance(piece.square, foe.square) <= piece.attack_range
            ]
            if foe.defense <= card.attack + max(helpers, default=0):
                scores.append(worth(foe) * min(1, card.attack / foe.defense))
    if distance_to_row(square, defender.back_row) <= card.attack_range:
        aimed = [
            piece
            for piece in own
            if distance_to_row(piece.square, defender.back_row) <= piece.attack_range
        ]
        is_lethal = card.attack + sum(piece.attack for piece in aimed) >= defender.life
        scores.append(20 if is_lethal else 0.7 * card.attack * life_worth(defender.life))
    return max(scores)


def _score_generator(
    output: Counter[str], current_income: Counter[str], board: Board, cards: Sequence[Template]
) -> float:
    """Return how much a generator is needed, from 0 to a little over 1.

    The score is higher if its resource is a larger share of the deck's costs than of the income.
    """
    asked = Counter[str]()
    for card in cards:
        asked.update(
            {name: amount * board.active.cards[card.name] for name, amount in card.cost.items()}
        )
    basic = next(iter(output), "energy").split()[-1]
    if not (wanted := resources.available(asked, basic)):
        return 0
    shortfall = wanted / asked.total() - resources.available(current_income, basic) / (
        current_income.total() + 1
    )
    return (1 + shortfall) * (1 if any(asked[name] for name in output) else 0.6)


def _choose_square(board: Board, card: Template, jitter: Jitter) -> str | None:
    """Return a square for the card, or None if there is no suitable one."""
    side = board.active
    own, foes = board.pieces_of(side.login), board.pieces_of(board.defender.login)
    if card.kind == "powerup":
        hosts = [
            piece
            for piece in own
            if piece.template.kind == "creature" and piece.attack and not piece.powerups
        ]
        has_room = hosts and board.duel.rulebook.placing.powerups
        return max(hosts, key=lambda piece: piece.defense).square if has_room else None
    taken = {piece.square for piece in board.pieces.values()}
    (front,) = set(home_rows(side.back_row)) - {side.back_row}
    stays_back = card.kind == "generator" or not (card.attack or card.defense_range > 1)
    for row in (side.back_row, front) if stays_back else (front, side.back_row):
        if free := [f"{file}{row}" for file in FILES if f"{file}{row}" not in taken]:
            targets = [piece.square for piece in foes if piece.attack]

            def score(square: str, targets: list[str] = targets) -> float:
                return jitter() + any(
                    distance(square, target) <= card.attack_range for target in targets
                )

            return max(free, key=score)
    return None
