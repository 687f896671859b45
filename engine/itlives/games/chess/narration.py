"""Chess's state in words: its tables for a terminal, and the calls to its players."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from itlives.games.base.narrator import Amounts, Reminder, Table
from itlives.games.chess.game import Chess
from itlives.games.engine.narrator import RulebookNarrator
from itlives.rules.words import join_words, pluralize

if TYPE_CHECKING:
    from itlives.games.chess.board import Board


class ChessNarrator(RulebookNarrator[Chess]):
    def tables(self) -> Iterable[Table]:
        game = self.game
        if game.is_idle:
            return
        from itlives.games.chess import ladder

        if game.rulebook is not game.standard_rulebook:
            yield from super().tables()
        else:
            for id_, offer in game.world.offers.items():
                words = f"{offer.player} challenges {offer.target} to {offer.summary}"
                yield Table(f"Offer {id_}: {words}. It lapses on Nday {offer.lapses:,}.")
        for board in game.running.values():
            yield from _board_tables(board)
        if rows := [row[:5] for row in ladder.standings(game)]:
            yield Table("Chess: the ladder", ("Player", "Rating", "Won", "Drawn", "Lost"), rows)

    def reminders(self) -> Iterator[Reminder]:
        offers = self.game.world.offers
        for reminder in super().reminders():
            offer = offers.get(reminder.key.removeprefix("offer "))
            if offer and offer.move == "challenge":
                text = f'{offer.player} challenges you to {offer.summary}. To play, send "accept".'
                form = f"?game=chess&move=accept&target={offer.player}"
                reminder = reminder._replace(text=text, form_link=form)
            yield reminder
        for board in self.game.running.values():
            yield from _calls(board, self.game.nday)

    def amounts(self, logins: Collection[str]) -> Amounts:
        """Leave out the ratings of those who have never played."""
        boards = (*self.game.past, *self.game.running.values())
        players = {login for board in boards for login in board.players}
        return super().amounts([login for login in logins if login in players])


def _calls(board: Board, nday: int) -> Iterator[Reminder]:
    from itlives.games.chess.moves import first_claim

    mover, waiting = board.mover, board.opponent(board.mover)
    key, form = f"game {board.number} turn {len(board.turns)}", f"#chess-{board.number}"
    due = first_claim(board, board.side_of(waiting), board.waiting_since)
    news = _after_last_turn(board)
    text = f"It is your turn in game {board.number} of Chess against {waiting}{news}."
    deadline = f" From Nday {due:,} on, {waiting} may claim the game." if due else ""
    yield Reminder(mover, key, text + deadline, due, form)
    if due and due <= nday:
        text = f'{mover} has not moved in game {board.number} of Chess. You may "claim" the win.'
        yield Reminder(waiting, f"{key} claim", text, None, form)
    if board.offerer:
        text = f"{board.offerer} offers a draw in game {board.number} of Chess."
        text += ' To agree, send "offer-draw".'
        yield Reminder(board.opponent(board.offerer), f"{key} draw", text, None, form)


def _board_tables(board: Board) -> Iterator[Table]:
    """Yield the board, and then a line about any cards, replies or offer of a draw."""
    from itlives.games.chess.geometry.grid import FILES

    (files, ranks), cells = board.position.grid, board.position.cells
    white, black = board.players
    title = f"Chess, game {board.number}: {white} (White, in capitals) against {black}."
    title += f" It is {board.mover}'s turn{_after_last_turn(board)}."
    rows = [
        (str(rank + 1), *cells[rank * files : (rank + 1) * files])
        for rank in reversed(range(ranks))
    ]
    yield Table(title, ("", *FILES[:files]), rows)
    if remarks := " ".join(_remarks(board)):
        yield Table(remarks)


def _after_last_turn(board: Board) -> str:
    if not board.turns:
        return ""
    card = board.turns[-1].card
    with_card = f" with the card {board.rulebook.cards[card].title}" if card else ""
    return f", after {board.numbered(len(board.turns) - 1)}{with_card}"


def _remarks(board: Board) -> Iterator[str]:
    if board.offerer:
        yield f"{board.offerer} offers a draw."
    for login, lines in zip(board.players, board.replies, strict=True):
        if lines:
            quoted = join_words(f'"{" ".join(line)}"' for line in lines)
            yield f"{login} has left the replies {quoted}."
    if board.cards:
        cards = board.rulebook.cards
        for login, hand in zip(board.players, board.cards.hands, strict=True):
            yield f"{login} holds {join_words(cards[name].title for name in hand) or 'no card'}."
        for card, side, turns in board.cards.in_force:
            left = f"for {pluralize(turns, 'more turn')}" if turns else "until the game ends"
            yield f"{cards[card].title} binds {board.players[side]} {left}."
