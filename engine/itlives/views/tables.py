"""Drawing tables at a terminal. No player's text can steer it."""

import sys
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from itlives.core.presenter import Grid
from itlives.language.words import safe_line

_PIPED_WIDTH = 160


def print_grids(grids: Iterable[Grid]) -> None:
    console = Console(width=None if sys.stdout.isatty() else _PIPED_WIDTH, highlight=False)
    for position, grid in enumerate(grids):
        if position:
            console.print()
        console.print(Text(safe_line(grid.title), "bold" if grid.rows or not position else ""))
        if grid.rows:
            console.print(_table(grid))


def _table(grid: Grid) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for title, cell in zip(grid.columns, grid.rows[0], strict=True):
        heading, is_number = Text(safe_line(title)), isinstance(cell, int)
        table.add_column(heading, justify="right" if is_number else "left", overflow="fold")
    for row in grid.rows:
        table.add_row(
            *(Text(f"{cell:,}" if isinstance(cell, int) else safe_line(cell)) for cell in row)
        )
    return table
