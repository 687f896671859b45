"""Chess's pages, and what their templates are given."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from itlives.games.base.narrator import Table
from itlives.games.base.pages import CompactForm, Notice, Page, SiteSection
from itlives.games.chess import ladder
from itlives.games.chess.board import ABANDONED, Board
from itlives.games.chess.game import Chess
from itlives.games.chess.pages import headlines, replay
from itlives.games.chess.pages.house_rules import HouseRules
from itlives.games.chess.pages.log_index import LogIndex
from itlives.games.chess.pgn import write_pgn
from itlives.games.chess.reply_text import describe_line
from itlives.games.engine import tables
from itlives.games.engine.rulebook_pages import Book
from itlives.ledger.state import Ledger
from itlives.rules.words import pluralize

GAMES_PER_LIST = 200
_FIRST_KINDS = ("piece", "zone", "rule", "ending", "move")


class ChessView:
    """What Chess's templates find in `views["chess"]`."""

    replay = replay.GameSteps
    describe_line = staticmethod(describe_line)

    def __init__(self, game: Chess, ledger: Ledger) -> None:
        self.game, self.boards, self._title = game, game.boards, ledger.title
        self.log = LogIndex(ledger.entries if self.boards else ())
        self.ladder = ladder.standings(game)
        self.standings = {it.login: (place, it) for place, it in enumerate(self.ladder, 1)}
        self.running = sorted(game.running.values(), key=self._latest_entry, reverse=True)
        """The running games, with the one that moved last first."""
        self.boards_of = defaultdict[str, list[Board]](list)
        for board in self.boards:
            for login in board.players:
                self.boards_of[login].append(board)
        starts = range(0, len(self.boards), GAMES_PER_LIST)
        self.lists = {
            f"chess/games/{f'from-{start + 1}/' * (start != starts[-1])}": self.boards[
                start : start + GAMES_PER_LIST
            ]
            for start in reversed(starts)
        }
        """The games on each page that lists them, by its address. The newest page is first."""

    def _latest_entry(self, board: Board) -> int:
        turns = self.log.turns[board.number]
        return (turns[-1] if turns else self.log.beginnings[board.number]).number

    @staticmethod
    def address(board: Board) -> str:
        return f"chess/games/{board.number}/"

    @staticmethod
    def status(board: Board) -> str:
        """Return how a game stands or ended, as a sentence."""
        if board.result is None:
            return f"{board.mover} is to move{', and in check' * board.is_check}."
        ending, title, winner, _ = board.result
        if ending == ABANDONED:
            return "It was abandoned."
        return f"{title}: {winner} wins." if winner else f"{title}: nobody wins."

    def house_rules(self, board: Board) -> HouseRules:
        return HouseRules(self.game, board)

    def added_moves(self) -> list[tuple[str, str]]:
        """Return the name and the title of each Move that a Change has added for the players."""
        rulebook, standard = self.game.rulebook, self.game.standard_rulebook
        return [
            (name, move.title)
            for name, move in rulebook.moves.items()
            if name not in standard.moves and move.by != "shelley"
            if not rulebook.blocking_mark(name)
        ]

    def added_tables(self) -> list[Table]:
        """Return the engine's tables, without one that has only the ladder's ratings."""
        if self.game.rulebook is self.game.standard_rulebook:
            return []
        is_ladder = tables.shown(self.game, "account") == [ladder.RATING]
        return [
            it for it in tables.holdings(self.game) if not (is_ladder and it.title == "Accounts")
        ]

    def pgn_files(self) -> Iterator[tuple[str, bytes]]:
        for board in self.boards:
            date = self.log.dates.get(board.began)
            pgn = write_pgn(board, self.game.standard_rulebook, self._title, date)
            yield f"{self.address(board)}game.pgn", pgn.encode()


def section(game: Chess, ledger: Ledger) -> SiteSection:
    view = ChessView(game, ledger)
    stories = [story for board in view.boards for story in headlines.find_stories(board, view.log)]
    routine = view.log.routine - {story.entry.number for story in stories}
    pages = list(_list_pages(view, ledger))
    return SiteSection(pages, stories, view, list(_notices(view)), view.pgn_files, routine)


def _notices(view: ChessView) -> Iterator[Notice]:
    if view.running:
        headline = f"Chess: {pluralize(len(view.running), 'game is', 'games are')} being played."
        leader = view.ladder[0] if view.ladder and view.ladder[0].rated else None
        yield Notice("chess/", headline, f"{leader.login} leads the ladder." if leader else "")


def _list_pages(view: ChessView, ledger: Ledger) -> Iterator[Page]:
    game = view.game
    order = tuple(dict.fromkeys((*_FIRST_KINDS, *game.rulebook.written)))
    book = Book(game, ledger, {"rule": "Rules"}, order)
    yield Page("chess/", "Chess", "chess/front.html", {"book": book}, in_menu=True, searched=False)
    # A search loads the whole index, so the rulebook joins it only once Chess is played.
    rules, history = book.pages("The rules of Chess", "chess/rulebook.html")
    yield from (replace(rules, searched=bool(view.boards)), history)
    yield Page("chess/cards/", "The cards of Chess", "chess/cards.html", searched=False)
    for address, boards in view.lists.items():
        context = {"address": address, "boards": boards}
        yield Page(address, "Every game of Chess", "chess/games.html", context, searched=False)
    for board in view.boards:
        summary = f"{' against '.join(board.players)}. {view.status(board)}"
        yield Page(
            view.address(board),
            f"Chess, game {board.number}",
            "chess/game.html",
            {"board": board},
            searched=False,
            compact_form=board.result
            and CompactForm(board.began, board.result.nday, "Every game", summary),
        )
