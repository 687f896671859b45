"""How a bot begins a turn: what it places, and what it attacks."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from itlives.games.sourcery import resources, terms
from itlives.games.sourcery.bots.appraisal import income, life_worth, worth, yield_of
from itlives.games.sourcery.duel import attacking, battle, placing
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Attack, Duel, Piece
from itlives.games.sourcery.field import FILES, distance, distance_to_row, home_rows
from itlives.games.sourcery.pieces.template import Template

Whim = Callable[[], float]
"""A factor near 1, so that no two duels are alike."""

_ENOUGH = 9  # Generators.


def placements(board: Board, whim: Whim, may_box: bool) -> list[str]:
    """It makes them on the board, one by one."""
    steps: list[str] = []
    for _ in range(terms.PLACEMENTS):
        side = board.active
        cards = [board.duel.catalogue.templates[name] for name in side.cards]
        options = [
            (_appeal(board, card, square, cards) * whim(), card.name, square)
            for card in cards
            if card.level <= side.level + 1 and not resources.lacking(side.resources, card.cost)
            if (square := _square(board, card, whim))
        ]
        appeal, name, square = max(options, default=(0, "", ""))
        if appeal <= 0:
            break
        card = board.duel.catalogue.templates[name]
        dearer = resources.added(card.cost, {"energy": terms.BOX})
        box = may_box and card.kind == "creature" and not resources.lacking(side.resources, dearer)
        steps.append(f"{name} on {square}{' boxed' * box}")
        placing.place(board, steps[-1:])
    return steps


def _appeal(board: Board, card: Template, square: str, cards: Sequence[Template]) -> float:
    own, foes = board.of(board.active.login), board.of(board.defender.login)
    threats = [each for each in foes if each.attack and not each.boxed]
    if card.kind == "generator":
        has = income(own)
        return 4.6 * (1 - has.total() / _ENOUGH) * _need(yield_of(card), has, board, cards)
    if card.kind == "spell":
        return _of_a_spell(board, card, square, threats)
    if card.kind == "powerup":
        return 0.8 * card.attack + 0.3 * card.defense + len(card.triggers) + card.attack_range
    return worth(card) * (1 if card.attack else min(len(threats), 3) / 2)


def _of_a_spell(board: Board, card: Template, square: str, threats: Sequence[Piece]) -> float:
    """Nothing, where it would have no target."""
    defender, own = board.defender, board.of(board.active.login)
    found = [0.0]
    for foe in threats:
        if distance(square, foe.square) <= card.attack_range:
            helpers = [
                it.attack for it in own if distance(it.square, foe.square) <= it.attack_range
            ]
            if foe.defense <= card.attack + max(helpers, default=0):
                found.append(worth(foe) * min(1, card.attack / foe.defense))
    if distance_to_row(square, defender.back) <= card.attack_range:
        aimed = [it for it in own if distance_to_row(it.square, defender.back) <= it.attack_range]
        is_lethal = card.attack + sum(it.attack for it in aimed) >= defender.life
        found.append(20 if is_lethal else 0.7 * card.attack * life_worth(defender.life))
    return max(found)


def _need(gives: Counter[str], has: Counter[str], board: Board, cards: Sequence[Template]) -> float:
    """From 0 to a little over 1, by how far the income falls short of what the cards ask for."""
    asked = Counter[str]()
    for card in cards:
        asked.update({name: n * board.active.cards[card.name] for name, n in card.cost.items()})
    basic = next(iter(gives), "energy").split()[-1]
    if not (wanted := resources.usable(asked, basic)):
        return 0
    shortfall = wanted / asked.total() - resources.usable(has, basic) / (has.total() + 1)
    return (1 + shortfall) * (1 if any(asked[name] for name in gives) else 0.6)


def _square(board: Board, card: Template, whim: Whim) -> str | None:
    side = board.active
    own, foes = board.of(side.login), board.of(board.defender.login)
    if card.kind == "powerup":
        hosts = [
            each
            for each in own
            if each.template.kind == "creature" and each.attack and not each.powerups
        ]
        return max(hosts, key=lambda each: each.defense).square if hosts else None
    taken = {piece.square for piece in board.pieces.values()}
    (front,) = set(home_rows(side.back)) - {side.back}
    is_shy = card.kind == "generator" or not (card.attack or card.defense_range > 1)
    for row in (side.back, front) if is_shy else (front, side.back):
        if free := [f"{file}{row}" for file in FILES if f"{file}{row}" not in taken]:
            prey = [each.square for each in foes if each.attack]

            def appeal(square: str, prey: list[str] = prey) -> float:
                return whim() + any(distance(square, it) <= card.attack_range for it in prey)

            return max(free, key=appeal)
    return None


def attacks(board: Board, whim: Whim) -> list[str]:
    """It fights a few plans out, as if nobody blocked, and takes the best."""
    board.close("pieces-placed", board.active.login)
    plans = [list(_plan(board, greed * whim())) for greed in (0, 0.7, 1.2, 100)]
    best = max(
        dict.fromkeys(map(tuple, plans)), key=lambda plan: _result(board.duel, plan) * whim()
    )
    squares = {piece.id: piece.square for piece in board.pieces.values()}
    return [f"{squares[it.attacker]} at {squares.get(it.target or 0, 'player')}" for it in best]


def _plan(board: Board, greed: float) -> Iterator[Attack]:
    """Kills come first, where they beat `greed` times the life that could be had instead."""
    defender = board.defender
    free = [each for each in board.of(board.active.login) if each.attack_range and not each.boxed]
    free.sort(key=lambda each: -each.attack)

    def reaches(piece: Piece, target: Piece | None) -> bool:
        return attacking.how_far(piece, target, defender.back) <= piece.attack_range

    for target in sorted(board.of(defender.login), key=lambda it: -worth(it) / it.defense):
        able = [
            it for it in free if reaches(it, target) and (it.template.anti_box or not target.boxed)
        ]
        gang = _gang(able, target.defense - target.damage)
        forgone = sum(each.attack for each in gang if reaches(each, None))
        if gang and worth(target) >= greed * forgone * life_worth(defender.life):
            free = [each for each in free if each not in gang]
            yield from (Attack(each.id, target.id) for each in gang)
    for piece in free:
        if reaches(piece, None):
            yield Attack(piece.id, None)
        elif piece.template.kind == "spell":
            near = [each for each in board.of(defender.login) if reaches(piece, each)]
            yield from (Attack(piece.id, each.id) for each in near[:1])


def _gang(able: Sequence[Piece], needed: int) -> list[Piece]:
    """Few of them, the strongest first, that do so much damage together."""
    gang: list[Piece] = []
    for place, piece in enumerate(able):
        if enough := [each for each in able[place:] if each.attack >= needed]:
            return [*gang, enough[-1]]
        gang.append(piece)
        needed -= piece.attack
    return []


def _result(duel: Duel, plan: Sequence[Attack]) -> float:
    board = Board(duel, 0)
    board.attacks = tuple(plan)
    battle.fight(board)
    return standing(board, duel.active) - standing(Board(duel, 0), duel.active)


def standing(board: Board, login: str) -> float:
    def of(who: str) -> float:
        life = board.sides[who].life
        pieces = sum(worth(it) for it in board.of(who) if it.template.kind != "spell")
        return pieces + sum(map(life_worth, range(1, life + 1))) if life else -1000

    return of(login) - of(board.duel.opponent(login))
