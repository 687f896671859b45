"""Playing, counting down and drawing the cards of one board."""

from itlives.games.chess.board import Board, CardDraw, Cards, InForce
from itlives.games.chess.geometry.grid import SIDES
from itlives.games.chess.geometry.position import Position, is_attacked
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules import work
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, quoted, slug


def find_card(board: Board, spelling: str) -> str:
    """Return the name of the card in the mover's hand that has this name or title."""
    if board.cards is None:
        reason = f'Game {board.number} is played without cards. Leave out "card".'
        raise Refusal("no-such-card", reason, "card")
    hand, cards = board.cards.hands[board.position.side], board.rulebook.cards
    wanted = slug(spelling).removeprefix("the-")
    for name in hand:
        if wanted in (name.removeprefix("the-"), slug(cards[name].title).removeprefix("the-")):
            return name
    fix = f"Use {join_words(map(quoted, hand), 'or')}." if hand else 'Leave out "card".'
    raise Refusal("no-such-card", f"{board.mover} holds no card {quoted(spelling)}. {fix}", "card")


def with_card(board: Board, name: str) -> Board:
    """Return the board once the mover has played a card from their hand, or raise a `Refusal`."""
    assert board.cards
    rulebook, side, old = board.rulebook, board.position.side, board.cards
    card = rulebook.cards[name]
    work.spend(work.ARTICLE * len(rulebook.labels()) * (1 + len(old.in_force)))
    bound = {"player": [side], "opponent": [1 - side], "both": SIDES}[card.for_]
    replacement = CardDraw(len(board.turns) + 1 + 2 * rulebook.card_rule.draw_after, side)
    cards = old._replace(
        hands=_with_hand(old, side, tuple(other for other in old.hands[side] if other != name)),
        in_force=(*old.in_force, *(InForce(name, each, card.turns) for each in bound)),
        due=(*old.due, replacement),
    )
    position = with_armies(board.position, rulebook, cards)
    if is_attacked(position.armies, 1 - side, position.cells):
        reason = f"{quoted(card.title)} would let a piece capture the king, which no card may do."
        raise Refusal("illegal-card", f"{reason} Play it in another position.", "card")
    if position.is_stuck():
        reason = f"{quoted(card.title)} would leave {board.mover} with no legal move."
        raise Refusal("illegal-card", f"{reason} Play it in another position.", "card")
    # Under other rules it is another position, so the count of repetitions starts again.
    return board._replace(position=position, cards=cards, seen=())


def after_turn(position: Position, rulebook: Rulebook, cards: Cards) -> tuple[Position, Cards]:
    """Count the turn that led to `position` off the cards in force, and remove those that lapse."""
    side = 1 - position.side
    counted = (
        each._replace(turns=each.turns - 1) if each.side == side and each.turns else each
        for each in cards.in_force
    )
    left = cards._replace(in_force=tuple(each for each in counted if each.turns != 0))
    if len(left.in_force) < len(cards.in_force):
        position = with_armies(position, rulebook, left)
    return position, left


def with_armies(position: Position, rulebook: Rulebook, cards: Cards) -> Position:
    """Return the position with each side's pieces following the cards in force."""
    white, black = (
        rulebook.deck.army(side, tuple(each.card for each in cards.in_force if each.side == side))
        for side in SIDES
    )
    return position.with_armies((white, black))


def the_deal(rulebook: Rulebook) -> Cards:
    """Return the cards of a new board, where each hand is still to be drawn."""
    return Cards(
        due=tuple(CardDraw(0, side) for _ in range(rulebook.card_rule.hand) for side in SIDES)
    )


def due_draws(board: Board) -> list[CardDraw]:
    if board.cards is None or board.result:
        return []
    return [draw for draw in board.cards.due if draw.turns <= len(board.turns)]


def drawable(board: Board) -> list[str]:
    """Return the deck: every card that is neither in a hand nor in force."""
    assert board.cards
    out = {*board.cards.hands[0], *board.cards.hands[1], *(it.card for it in board.cards.in_force)}
    return [name for name in board.rulebook.deck.names if name not in out]


def with_drawn(board: Board, due: CardDraw, card: str) -> Board:
    assert board.cards
    old, index = board.cards, board.cards.due.index(due)
    cards = old._replace(
        hands=_with_hand(old, due.side, (*old.hands[due.side], card)),
        due=old.due[:index] + old.due[index + 1 :],
        drawn=(*old.drawn, CardDraw(len(board.turns), due.side, card)),
    )
    return board._replace(cards=cards)


def _with_hand(
    cards: Cards, side: int, hand: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return (cards.hands[0], hand) if side else (hand, cards.hands[1])
