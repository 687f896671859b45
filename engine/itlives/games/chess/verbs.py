"""The verbs that Chess adds: `set-up` begins a game, `end` ends it, and `rate` scores it."""

from collections.abc import Mapping
from typing import Any

from itlives.games.chess import cards, ladder, progress
from itlives.games.chess.board import ABANDONED, Board, new_board
from itlives.games.chess.geometry.fen import read_fen
from itlives.games.chess.geometry.grid import COLOURS
from itlives.games.chess.rulebook.endings import Result
from itlives.games.chess.rulebook.facts import BOARD
from itlives.rules import work
from itlives.rules.effects import Effect, Line, RefusingEffect
from itlives.rules.fields import Word
from itlives.rules.formula import Formula, Reference
from itlives.rules.glossary import Glossary
from itlives.rules.names import NUMBER, TRUTH, Absent
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.checker import RulebookChecker
from itlives.rules.rulebook.checking import check_among
from itlives.rules.rulebook.vocabulary import NAME, PLAYER

MAX_BOARDS = 50
"""The most games that one player can be in at once, whatever the rules allow."""
_SET_UP_STEPS = 200


class SetUp(RefusingEffect):
    """`set-up: target` begins a game between the player and that one.

    `color` is the player's, and a die picks it if that has no value. `cards` is a condition, `fen`
    a position to start from, and `stake` the shillings that each puts up for the winner.
    """

    set_up: Reference
    color: Formula | None = None
    cards: Formula | None = None
    fen: Formula | None = None
    stake: Formula | None = None

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(("player",), (PLAYER,), "set-up")
        checker.reference(self.set_up, (PLAYER,), "set-up")
        if self.color and not set(checker.any_formula(self.color, "color").words) & {*COLOURS}:
            reason = 'This is never white or black. Name a key with "among: [white, black]".'
            raise Refusal("bad-value", reason, "color")
        checker.formula(self.cards, TRUTH, "cards")
        checker.formula(self.fen, NAME, "fen")
        checker.formula(self.stake, NUMBER, "stake")
        checker.spend(_SET_UP_STEPS, 20 * work.USUAL_EVENT)
        checker.cast()
        checker.trigger("start", 2)
        checker.trigger("turn")

    def prepare(self, scope: Any) -> Board:
        """Return the new board with the player as White, or raise a `Refusal`."""
        game, rulebook = scope.state, scope.state.rulebook
        try:
            players = scope.login, scope.login_at(self.set_up)
        except Absent:
            raise Refusal("missing-key", "A game needs an opponent. Name one.", "move") from None
        board = self._read_position(scope)
        stake = max(0, self.stake.number(scope)) if self.stake else 0
        for login in players:
            game.accounts.check_can_pay(login, stake, "stake")
            if len(game.boards_of(login)) >= MAX_BOARDS or players[0] == players[1]:
                reason = f"{login} can't begin this game. A player can be in {MAX_BOARDS} at once."
                raise Refusal("too-many-games", f"{reason} Finish one first.", "move")
        has_cards = self.cards is not None and self.cards.holds(scope)
        if has_cards and len(rulebook.deck.names) < 2 * rulebook.card_rule.hand:
            reason = "The rules have too few cards for two hands. Play without cards."
            raise Refusal("none-left", reason, "cards")
        return board._replace(
            number=len(game.running) + len(game.past) + 1,
            players=players,
            began=game.nday,
            waiting_since=game.nday,
            stake=stake,
            is_against_a_bot=sum(login in game.slab.seated_bots for login in players) == 1,
            cards=cards.the_deal(rulebook) if has_cards else None,
        )

    def _read_position(self, scope: Any) -> Board:
        rulebook, fen = scope.state.rulebook, self.fen.value(scope) if self.fen else None
        start = opening = rulebook.opening
        try:
            start = read_fen(fen, opening.armies, opening) if fen else opening
        except Refusal as refusal:
            raise refusal.under("fen") from None
        board = new_board(rulebook, start)
        if board.result:
            reason = (
                f'In this position the game is over, by "{board.result.title}". Choose another.'
            )
            raise Refusal("bad-position", reason, "fen")
        return board

    def judge(self, scope: Any, costs: Mapping[str, int]) -> None:
        with scope.state.accounts.withholding(scope.login, costs):  # The stake comes on top.
            self.prepare(scope)

    def carry_out(self, context: Any, prepared: Board) -> None:
        board, color = prepared, self.color.value(context) if self.color else None
        if color not in COLOURS:
            color = context.outcome.choose(COLOURS, context.name_die("colour"))
        if color == "black":
            board = board._replace(players=board.players[::-1])
        progress.begin(context.state, board, context.outcome)

    def describe_terms(self, scope: Any) -> str:
        """Return the game that this would begin, in words for the player who must agree to it."""
        board, color = self.prepare(scope), self.color.value(scope) if self.color else None
        terms = (
            f"a game of Chess{' with cards' if board.cards else ''}",
            f"with {scope.login} as {color.title()}" if color in COLOURS and color else "",
            *progress.describe_stake_and_start(board),
        )
        return ", ".join(filter(None, terms))

    def describe(self, glossary: Glossary) -> Line:
        player, other = glossary.subject(()), glossary.subject(self.set_up)
        colour = f"{glossary.value(self.color)} if that is given, and else " if self.color else ""
        terms = (
            f"{player} has {colour}the colour that a die picks",
            self.cards and f"it has cards if {glossary.holds(self.cards)}",
            self.fen and f"it starts from {glossary.value(self.fen)}, if that is given",
            self.stake
            and f"each puts up {glossary.value(self.stake)} in shillings, which go to the winner "
            "or are returned after a draw",
        )
        return Line(f"{player} begins a game with {other}:", [Line(it) for it in terms if it])


class End(Effect):
    """`end: agreed` ends a game with that ending. It is a draw unless there is a `winner`.

    `board` says which game. By default it is the Move's or the occasion's.
    """

    end: Word
    board: Reference = ("board",)
    winner: Reference | None = None

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.board, (BOARD,), "board")
        check_among(self.end, checker.rulebook.endings, "an ending", "end")
        if self.winner:
            checker.reference(self.winner, (PLAYER,), "winner")
        if self.winner and self.end == ABANDONED:
            raise Refusal("no-effect", "An abandoned game has no winner. Leave it out.", "winner")
        checker.findings.called_endings.add(self.end)
        checker.spend(1, 4 * work.USUAL_EVENT)
        for occasion in ("win", "loss", "result") if self.winner else ("draw", "draw", "result"):
            checker.trigger(occasion)

    def play(self, context: Any) -> None:
        game = context.state
        board = game.running.get(context.value_of(self.board))
        winner = context.login_at(self.winner) if self.winner else None
        if board and winner in (None, *board.players):
            result = Result(self.end, game.rulebook.endings[self.end].title, winner)
            progress.finish(game, board, result, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        winner = f"{glossary.subject(self.winner)} wins" if self.winner else "nobody wins"
        ending = f'the ending "{glossary.title(self.end)}"'
        return Line(f"{glossary.subject(self.board)} has {ending}, and {winner}")


class Rate(Effect):
    """`rate: board` moves the Attribute `rating` between a finished game's players, by Elo's rule.

    `factor` is the most that one game can move. `limit` is the most that a player can take from
    one opponent in all their games, or from all the opponents who have played nobody else.
    """

    rate: Reference
    factor: Formula
    limit: Formula

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.rate, (BOARD,), "rate")
        checker.formula(self.factor, NUMBER, "factor")
        checker.formula(self.limit, NUMBER, "limit")
        if not ladder.has_ratings(checker.rulebook):
            reason = (
                'This needs a stored number "rating" that is "of: account". Add that Attribute.'
            )
            raise Refusal("unknown-key", reason, "rate")
        checker.spend(_SET_UP_STEPS, 2 * work.USUAL_EVENT)
        checker.trigger("change-of-rating", 2)

    def play(self, context: Any) -> None:
        board = context.state.board(context.value_of(self.rate))
        ladder.rate(context, board, self.factor.number(context), self.limit.number(context))

    def describe(self, glossary: Glossary) -> Line:
        factor, limit = glossary.value(self.factor), glossary.value(self.limit)
        return Line(
            f"{glossary.subject(self.rate)} is rated by Elo's rule with a factor of {factor}, but "
            f"nobody takes more than {limit} in all from one opponent, or from all those who have "
            "played nobody else"
        )


VERBS: dict[str, type[Effect]] = {"set-up": SetUp, "end": End, "rate": Rate}
