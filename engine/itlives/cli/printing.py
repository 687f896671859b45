"""Printing notices on standard error."""

import sys
from collections.abc import Iterable

from itlives.rules.words import safe_line


def print_notices(lines: Iterable[str]) -> None:
    """Print lines that are already safe for a terminal, after any output that came before."""
    sys.stdout.flush()
    sys.stderr.writelines(f"{line}\n" for line in lines)


def print_notice(text: str) -> None:
    """Print one line, which may hold a player's text."""
    print_notices([safe_line(text)])
