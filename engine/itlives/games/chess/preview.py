"""Help with writing a Move of Chess: the choices for its keys, and what it would do."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from itlives.games.base.previewer import Choice, MoveWarning
from itlives.games.chess.game import Chess
from itlives.games.engine.previewer import RulebookPreviewer
from itlives.ledger.outcome import Outcome
from itlives.rules.refusal import Refusal
from itlives.rules.words import nearest, pluralize

if TYPE_CHECKING:
    from itlives.games.chess.board import Board


class ChessPreviewer(RulebookPreviewer[Chess]):
    def choices(self, given: Mapping[str, str], key: str) -> Sequence[Choice] | None:
        game, login, move = self.game, given["player"], given["move"]
        rule = game.rulebook.moves.get(move)
        if rule is None:
            return super().choices(given, key)
        if key in self._board_keys(move):
            boards = game.running.values() if rule.by == "shelley" else game.boards_of(login)
            labels = {it.number: " against ".join(it.players) for it in boards}
            return [Choice(str(n), label, f"Game {n}, {label}") for n, label in labels.items()]
        if (move, key) == ("accept", "target"):
            return [
                Choice(challenger, game.world.offers[id_].summary, fills={"offer": id_})
                for challenger, id_ in game.challenges_to(login).items()
            ]
        if game.rulebook.is_built_in("move", move) and key in ("san", "card"):
            return self._turn_choices(given, key)
        return super().choices(given, key)

    def is_typed(self, move: str, key: str) -> bool:
        """A move has many spellings, and a position may have more moves than a list can show."""
        is_san = key == "san" and self.game.rulebook.is_built_in("move", move)
        return is_san or super().is_typed(move, key)

    def needed_keys(self, given: Mapping[str, str]) -> Sequence[str]:
        has_several = len(self.game.boards_of(given.get("player", ""))) > 1
        return self._board_keys(given["move"]) if has_several else ()

    def rare_keys(self, move: str) -> Collection[str]:
        return ("fen", "stake") if move == "challenge" else ()

    def _board_keys(self, move: str) -> list[str]:
        """Return the keys of a Move that name a game."""
        rulebook = self.game.rulebook
        if move in ("play", "claim") and rulebook.is_built_in("move", move):
            return ["board"]
        keys = rulebook.moves[move].keys if move in rulebook.moves else {}
        return [name for name, key in keys.items() if key.is_ == "board"]

    def _turn_choices(self, given: Mapping[str, str], key: str) -> list[Choice]:
        from itlives.games.chess import cards, turns

        board = self._board(given)
        if board is None or board.mover != given["player"]:
            return []
        if key == "card":
            hand = board.cards.hands[board.position.side] if board.cards else ()
            held = ((name, board.rulebook.cards[name]) for name in hand)
            return [Choice(name, card.text or card.title, card.title) for name, card in held]
        with suppress(Refusal):
            card = cards.find_card(board, given["card"]) if given.get("card") else None
            return [Choice(after.turns[-1].san) for after in turns.options(board, card)]
        return []

    def _board(self, given: Mapping[str, str]) -> Board | None:
        number = str(given.get("board", ""))
        boards = [
            it for it in self.game.boards_of(given["player"]) if number in ("", str(it.number))
        ]
        return boards[0] if len(boards) == 1 else None

    def pinned_keys(self, given: Mapping[str, str]) -> Mapping[str, str]:
        move = given["move"]
        if move == "accept":
            return self._pinned_offer(given.get("target", ""), given["player"])
        rule = self.game.rulebook.moves.get(move)
        is_own = rule is not None and rule.by != "shelley" and "board" in self._board_keys(move)
        if not is_own or (board := self._board(given)) is None:
            return super().pinned_keys(given)
        turn = {"turn": str(board.position.number)} if move == "play" else {}
        return {"board": str(board.number), **turn}

    def _pinned_offer(self, challenger: str, login: str) -> Mapping[str, str]:
        """If the stake has changed, the player must give the id, or choose it in a form."""
        from itlives.games.chess.challenges import needs_id

        id_ = self.game.challenges_to(login).get(challenger)
        return {"offer": id_} if id_ and not needs_id(self.game, id_) else {}

    def summary(self, after: Chess, outcome: Outcome) -> Iterable[str]:
        for number, board in after.running.items():
            if (before := self.game.running.get(number)) is None:
                yield f"game {number} begins"
            elif board is not before:
                yield from _new_replies(before, board)
        for board in after.past[len(self.game.past) :]:
            if board.result and board.result.winner:
                yield f"{board.result.winner} wins game {board.number}"
            else:
                yield f"game {board.number} ends with no winner"

    def warnings(self, login: str, outcome: Outcome) -> Iterable[MoveWarning]:
        for event in outcome.events:
            if event["kind"] == "contest-began" and event["game"] == "chess":
                yield from _stake_warning(self.game.board(event["contest"]), login)
            target = event["target"] if event["kind"] == "offer-made" else None
            if target and event["game"] == "chess" and target not in self.game.accounts:
                other = nearest(target, self.game.accounts)
                fix = f"Did you mean {other}?" if other else "Tell them yourself."
                text = f"{target} has no account yet, so the ledger can't tell them. {fix}"
                yield MoveWarning("unknown-player", text)


def _stake_warning(board: Board, login: str) -> Iterable[MoveWarning]:
    """Unlike the odds, a warning is shown even if a deal has too many outcomes."""
    if board.stake and login in board.players:
        text = f"{login} puts up {pluralize(board.stake, 'shilling')}, which the winner takes."
        if board.is_custom:
            text += f" The game starts from a position that the challenger chose: {board.fen}."
        yield MoveWarning("stake", text)


def _new_replies(before: Board, after: Board) -> Iterable[str]:
    """Say how the lines that the mover has left were read."""
    from itlives.games.chess.reply_text import describe_line

    side = before.position.side
    for line in after.replies[side] if after.replies[side] != before.replies[side] else ():
        yield f'{before.mover} leaves the public reply "{describe_line(line)}"'
