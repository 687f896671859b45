"""Chess's headlines in the gazette. An ordinary move has none."""

from collections.abc import Iterator

from itlives.games.base.pages import Story
from itlives.games.chess.board import ABANDONED, Board
from itlives.games.chess.pages.log_index import LogIndex
from itlives.games.chess.pages.pictures import figures
from itlives.rules.words import one_line, pluralize, shorten

_UPSET = 100
"""A win is an upset if the loser's rating was higher by this much."""
_MAX_TITLE_LENGTH = 40


def find_stories(board: Board, log: LogIndex) -> Iterator[Story]:
    """Yield a game's beginning, its ending, and the first card of each Nday."""
    white, black = board.players
    if entry := log.beginnings.get(board.number):
        yield Story(entry, 14, f"Chess: {white} sits down with {black}", "chess/scenery#move")
    ndays = set()
    for index, (turn, entry) in enumerate(zip(board.turns, log.turns[board.number], strict=False)):
        if turn.card and entry.nday not in ndays:
            ndays.add(entry.nday)
            login = board.player_of_turn(index)
            title = _short(board.rulebook.cards[turn.card].title)
            headline = f"Chess: {login} springs {title} on {board.opponent(login)}"
            yield Story(entry, 18, headline, "chess/scenery#card")
    if entry := log.endings.get(board.number):
        weight, headline = _ending(board, log.ratings[board.number])
        picture = None
        if board.result and board.result.ending == "checkmate" and board.turns:
            letter = board.position.cells[board.turns[-1].ply.target]
            figure = figures(board.rulebook).get(letter)  # None if it captured without moving.
            picture = figure and ("chess", figure)
        yield Story(entry, weight, f"Chess: {headline}", "chess/scenery#move", picture=picture)


def _ending(board: Board, ratings: dict[str, tuple[int, int]]) -> tuple[int, str]:
    assert board.result
    (ending, title, winner, _), (white, black) = board.result, board.players
    if ending == ABANDONED:
        return 16, f"game {board.number} is abandoned"
    if winner is None:
        return 24, f"{white} and {black} draw by {_short(title).lower().removeprefix('draw by ')}"
    loser = board.opponent(winner)
    if {winner, loser} <= ratings.keys():
        gap = ratings[loser][0] - ratings[winner][0]
        if gap >= _UPSET:
            return 48, f"{winner} topples {loser}, who was rated {gap:,} higher"
    if ending == "checkmate":
        return 38, f"{winner} mates {loser} in {pluralize((len(board.turns) + 1) // 2, 'move')}"
    headlines = {
        "resigned": f"{loser} resigns to {winner}",
        "claimed": f"{loser} runs out of time against {winner}",
    }
    if ending in headlines:
        return 28, headlines[ending]
    return 38, f"{winner} beats {loser} by {_short(title)}"


def _short(title: str) -> str:
    return shorten(one_line(title), _MAX_TITLE_LENGTH)
