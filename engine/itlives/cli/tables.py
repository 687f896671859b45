"""Drawing tables at a terminal. Players' text is cleaned, so it can't control the terminal.

We use Rich only to measure and split text. Importing the rest would add 7% to "itlives state" on a
fresh game, which is enough to miss its speed target.
"""

import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

import click
from rich.cells import cell_len, chop_cells

from itlives.games.base.narrator import Table
from itlives.rules.words import safe_line

_PIPED_WIDTH = 160
_GAP = "  "
_MIN_COLUMN_WIDTH = 2  # Enough for one wide character.


def print_tables(tables: Iterable[Table]) -> None:
    """Print each table under its title. A table with no rows is just a line of text."""
    screen_width = shutil.get_terminal_size().columns if sys.stdout.isatty() else _PIPED_WIDTH
    for position, table in enumerate(tables):
        if position:
            click.echo()
        title = "\n".join(_wrap(_clean(table.title), screen_width))
        is_heading = position == 0 or bool(table.rows)
        click.echo(click.style(title, bold=True) if is_heading else title)
        if table.rows:
            click.echo("\n".join(table_lines(table, screen_width)))


def table_lines(table: Table, screen_width: int) -> Iterator[str]:
    """Yield the headings, a separator line and the rows, wrapped to fit the screen."""
    headings, *rows = (
        [f"{cell:,}" if isinstance(cell, int) else _clean(cell) for cell in row]
        for row in (table.columns, *table.rows)
    )
    gaps = len(_GAP) * (len(headings) - 1)
    widths = _fit_columns(list(zip(headings, *rows, strict=True)), screen_width - gaps)
    align_right = [isinstance(cell, int) for cell in table.rows[0]]

    def lines_of(row: Sequence[str]) -> Iterator[str]:
        for line in zip_longest(*map(_wrap, row, widths), fillvalue=""):
            yield _GAP.join(map(_pad, line, widths, align_right)).rstrip(" ")

    yield from (click.style(line, bold=True) for line in lines_of(headings))
    yield ("─" if sys.stdout.encoding.lower() == "utf-8" else "-") * (sum(widths) + gaps)
    for row in rows:
        yield from lines_of(row)


def _clean(text: str) -> str:
    """Return the text as it will be printed, with escapes for what the terminal can't encode."""
    encoding = sys.stdout.encoding
    return safe_line(text).encode(encoding, "backslashreplace").decode(encoding)


def _fit_columns(columns: Sequence[Sequence[str]], total_width: int) -> list[int]:
    """Return each column's width. A column's first cell is its heading.

    The widest column is narrowed first. Text wraps at spaces for as long as that is enough. Then
    the headings' words are split, and then the values' words.
    """
    limit = max(total_width, _MIN_COLUMN_WIDTH)
    widths = [min(max(map(cell_len, column)), limit) for column in columns]
    for min_widths in (
        [_longest_word(column) for column in columns],
        [_longest_word(column[1:]) for column in columns],
        [_MIN_COLUMN_WIDTH] * len(columns),
    ):
        while sum(widths) > total_width:
            can_shrink = [index for index, least in enumerate(min_widths) if widths[index] > least]
            if not can_shrink:
                break
            widths[max(can_shrink, key=widths.__getitem__)] -= 1
    return widths


def _longest_word(cells: Sequence[str]) -> int:
    return max(_MIN_COLUMN_WIDTH, *map(cell_len, " ".join(cells).split(" ")))


def _wrap(text: str, width: int) -> list[str]:
    """Break text at its spaces. `textwrap` would count a wide character, such as 怪, as narrow."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and cell_len(joined := f"{lines[-1]} {word}") <= width:
            lines[-1] = joined
        else:
            lines += chop_cells(word, width) if cell_len(word) > width else [word]
    return lines


def _pad(text: str, width: int, align_right: bool) -> str:
    spaces = " " * (width - cell_len(text))
    return spaces + text if align_right else text + spaces
