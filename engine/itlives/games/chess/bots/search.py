"""Choosing a turn by looking a little way ahead: at wins, captures and threats.

Wins come from the board's own result, so the search follows any rules, cards and endings. It does
not foresee the opponent's cards.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import NamedTuple

from itlives.games.chess import cards
from itlives.games.chess.board import Board
from itlives.games.chess.bots.evaluation import Evaluation
from itlives.games.chess.bots.exchanges import (
    HALF_PAWN,
    WIN,
    Exchanges,
    OutOfWorkError,
    must_capture,
    squares_of,
)
from itlives.games.chess.geometry.position import Ply, Position
from itlives.games.chess.turns import after_ply, is_win_or_stalemate
from itlives.rules.refusal import Refusal

_NOISE = 12
_CARD_PRICE = 20
"""What a card must gain. It is more than `_NOISE`, so that chance alone never plays one."""
_CASTLING = 25
_REPEATING = 60
_BAIT = 400
"""What may be won from an opponent who is forced to capture."""


class ChosenTurn(NamedTuple):
    ply: Ply
    card: str | None


class _Option(NamedTuple):
    upper_bound: int
    """Its score if the opponent has no good answer."""
    bonus: int
    """The part of its score that no answer changes."""
    threat: int
    after: Board
    turn: ChosenTurn


def choose_turn(board: Board, roll: Callable[[int], int]) -> ChosenTurn:
    """Return a good turn for the mover. `roll(n)` gives a random number from 0 up to n."""
    return Search(board).choose(roll)


def is_ahead(board: Board, side: int) -> bool:
    """Return whether a side has a reason to refuse a draw."""
    lead = Search(board).lead()
    return (lead if board.position.side == side else -lead) >= HALF_PAWN


class Search:
    """One turn's thinking. Scores are for the side to move on `board`, unless it says otherwise."""

    def __init__(self, board: Board) -> None:
        self._board, self._side = board, board.position.side
        self._evaluation = Evaluation(board)
        self._exchanges = Exchanges(board, self._evaluation)

    def choose(self, roll: Callable[[int], int]) -> ChosenTurn:
        board = self._board
        afters = {ply: after_ply(board, ply, "") for ply in board.position.legal_plies()}
        for ply, after in afters.items():
            if after.result and after.result.winner == board.mover:
                return ChosenTurn(ply, None)
        noise = cache(lambda _origin, _target: roll(_NOISE))
        plies = sorted(afters, key=lambda ply: -self._static_score(afters[ply], ply))
        best, best_score = ChosenTurn(plies[0], None), -2 * WIN
        plain = (self._option(afters[ply], ChosenTurn(ply, None), noise(*ply[:2])) for ply in plies)
        with suppress(OutOfWorkError):
            # Cards come last, so that they can't use up the work that the plain moves need.
            for options in (plain, self._card_options(afters, noise)):
                for option in sorted(options, key=lambda it: -it.upper_bound):
                    if option.upper_bound <= best_score:
                        break
                    if (score := self._score(option, best_score)) > best_score:
                        best, best_score = option.turn, score
        return best

    def lead(self) -> int:
        """Return the mover's lead in material, once the captures on the board have been made."""
        board = self._board
        material, placing = self._evaluation.material, self._evaluation.placing
        with suppress(OutOfWorkError):
            if self._can_win(board):
                return WIN
            settled = self._exchanges.settle(board.position, board.cards, -WIN, WIN)
            return material(board.position.cells) + settled - placing(board.position.cells)
        return material(board.position.cells)

    def _card_options(
        self, afters: dict[Ply, Board], noise: Callable[[int, int], int]
    ) -> Iterator[_Option]:
        """Yield the turns in which a card makes a difference."""
        board = self._board
        for name in board.cards.hands[self._side] if board.cards else ():
            try:
                played = cards.with_card(board, name)
            except Refusal:
                continue
            position, bonus = played.position, self._evaluation.lasting_gain(played, name)
            matters = bonus > _CARD_PRICE or board.rulebook.cards[name].for_ != "player"
            for ply in position.legal_plies():
                self._exchanges.spend(position)
                is_new = (
                    ply not in afters or position.cells_after(ply) != afters[ply].position.cells
                )
                if is_new or matters:
                    after = self._after(played, ply)
                    if not is_win_or_stalemate(after):
                        yield self._option(
                            after, ChosenTurn(ply, name), bonus - _CARD_PRICE + noise(*ply[:2])
                        )

    def _option(self, after: Board, turn: ChosenTurn, bonus: int) -> _Option:
        if after.result:
            return _Option(self._ended(after), 0, 0, after, turn)
        evaluation, position = self._evaluation, after.position
        self._exchanges.spend(position)
        score = evaluation.placing(position.cells)
        bonus += _CASTLING * bool(turn.ply.castling)
        bonus += 8 * (after.is_check and not evaluation.is_trapping_the_king)
        if score > -HALF_PAWN:
            bonus -= _REPEATING * (after.repetitions - 1)
            bonus += self._board.position.clock * (position.clock == 0)  # It makes progress.
        if evaluation.is_trapping_the_king:
            bonus += evaluation.hunt(position)
        threat = self._threat(position, turn.ply)
        if must_capture(position):
            threat = max(threat, _BAIT)
        return _Option(score + bonus + threat, bonus, threat, after, turn)

    def _threat(self, position: Position, ply: Ply) -> int:
        """Return about how much the piece that has just moved threatens to win."""
        cells, worth = position.cells, self._evaluation.worth
        own, other = position.armies[self._side], position.armies[1 - self._side]
        if (letter := cells[ply.target]) not in own.pieces:
            return 0
        best = 0
        for _, target, between, line in own.routes[letter].starting[ply.target]:
            victim = cells[target]
            is_prey = victim in other.pieces and line.captures and worth[victim] > best
            if is_prey and sum(cells[it] in worth for it in between) <= line.over:
                best = max(best, worth[victim] - worth[letter] * other.attacks(cells, target))
        return best if best >= HALF_PAWN else 0

    def _static_score(self, after: Board, ply: Ply) -> int:
        """Return a score that takes no search, in case the rules are too costly for any."""
        if after.result:
            return self._ended(after)
        position, cells = after.position, after.position.cells
        is_attacked = position.armies[position.side].attacks(cells, ply.target)
        risk = self._evaluation.worth.get(cells[ply.target], 0) * is_attacked
        return self._evaluation.placing(cells) - risk

    def _score(self, option: _Option, to_beat: int) -> int:
        """Return an option's score, or at most `to_beat` if it is no better than that."""
        after, floor = option.after, to_beat - option.bonus
        if after.result:
            return option.upper_bound
        score = -self._exchanges.settle(after.position, after.cards, -WIN, option.threat - floor)
        if option.threat and score + option.threat > floor:
            score = self._after_best_defence(after, max(score, floor), score + option.threat)
        if score > floor and self._can_win(after):
            return -WIN + score
        return score + option.bonus

    def _after_best_defence(self, board: Board, floor: int, ceiling: int) -> int:
        """Return the score once the opponent has met a threat, but keep it within two bounds."""
        for ply in self._defences(board.position):
            after = self._exchanges.after(board.position, board.cards, ply)
            ceiling = min(ceiling, self._exchanges.settle(*after, floor, ceiling))
            if ceiling <= floor:
                return floor
        return ceiling

    def _defences(self, position: Position) -> Iterator[Ply]:
        """Yield the legal plies, beginning with those of the most valuable attacked pieces."""
        army, enemy = position.armies[position.side], position.armies[self._side]
        cells, worth = position.cells, self._evaluation.worth
        squares = squares_of(cells, army.pieces)
        attacked = dict.fromkeys(cells[it] for it in squares if enemy.attacks(cells, it))
        letters = dict.fromkeys((*sorted(attacked, key=lambda it: -worth[it]), *army.pieces))
        if army.restrictions:
            order = list(letters)
            return iter(
                sorted(position.legal_plies(), key=lambda it: order.index(cells[it.origin]))
            )
        return filter(position.is_safe, chain(position.plies_of(letters), position.castlings()))

    def _can_win(self, board: Board) -> bool:
        """Return whether the side to move can win at once. No card may be played to do so."""
        position, plies = board.position, board.position.legal_plies()
        if self._board.rulebook.ending_finder.only_mate_wins:
            plies = [
                it for it in plies if self._exchanges.after(position, board.cards, it)[0].is_check
            ]
        results = (self._after(board, ply).result for ply in plies)
        return any(result and result.winner == board.mover for result in results)

    def _ended(self, board: Board) -> int:
        winner = board.result and board.result.winner
        return 0 if not winner else WIN if winner == self._board.mover else -WIN

    def _after(self, board: Board, ply: Ply) -> Board:
        self._exchanges.spend(board.position)
        return after_ply(board, ply, "")
