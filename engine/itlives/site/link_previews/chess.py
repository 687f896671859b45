"""The previews of Chess's pages."""

from collections.abc import Iterator

from itlives.games.chess.geometry.position import Position
from itlives.games.chess.pages import pictures
from itlives.games.chess.pages.view import ChessView
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules.words import pluralize
from itlives.site.contents import Contents
from itlives.site.link_previews.drawings import HEIGHT, WIDTH, shapes
from itlives.site.link_previews.preview import LinkPreview, Shapes

_MAX_BOARDS = 4
"""How many running games get a picture of their own, and how many finished ones."""
_MARGIN = 14


def chess_previews(contents: Contents) -> Iterator[tuple[str, LinkPreview]]:
    """Yield each address with its preview. Older games share a picture, because it is slow."""
    view = contents.views.get("chess")
    if not isinstance(view, ChessView) or not view.boards:
        return
    rulebook = view.game.rulebook
    opening = _draw(rulebook, rulebook.opening)
    latest = {it.number for it in (*view.running[:_MAX_BOARDS], *view.game.past[-_MAX_BOARDS:])}
    for board in view.boards:
        title = f"Chess, game {board.number}: {' against '.join(board.players)}"
        last = f"After {board.numbered(len(board.turns) - 1)}. " if board.turns else ""
        picture = _draw(board.rulebook, board.position) if board.number in latest else opening
        yield view.address(board), LinkPreview(title, last + view.status(board), picture)
    line = f"Chess whose rules change, with {pluralize(len(view.boards), 'game')} so far."
    yield "chess/", LinkPreview("Chess", line, opening)


def _draw(rulebook: Rulebook, position: Position) -> Shapes:
    grid, figures = position.grid, pictures.figures(rulebook)
    size = min((HEIGHT - 2 * _MARGIN) // grid.ranks, WIDTH // grid.files)
    left, top = (WIDTH - size * grid.files) // 2, (HEIGHT - size * grid.ranks) // 2
    svg = f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#15121a"/>'
    for index, square in enumerate(pictures.squares(grid, position.cells)):
        row, column = divmod(index, grid.files)
        placing = f"translate({left + column * size} {top + row * size}) scale({size / 60:g})"
        ground = f'<path d="M0 0h60v60H0z" fill="{"#b08a5c" if square.is_dark else "#eddfba"}"/>'
        piece = _figure(figures[square.letter]) if square.letter else ""
        svg += f'<g transform="{placing}">{ground}{piece}</g>'
    return Shapes(svg)


def _figure(figure: pictures.Figure) -> str:
    body, engraving = figure.paint
    return "".join(
        f'<g fill="{body}" color="{engraving}" transform="{transform}">'
        f"{shapes(f'chess/art/{name}')}</g>"
        for name, transform in figure.layers
    )
