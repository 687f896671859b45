"""Writing the lines of output that GitHub's runner reads as commands."""

import os

from itlives.rules.words import printable, safe_line

_PROPERTY_ESCAPES = str.maketrans({character: f"%{ord(character):02X}" for character in "%\r\n:,"})


def in_workflow() -> bool:
    """Return whether a runner reads this process's output, and so may show it to anyone."""
    return bool(os.environ.get("GITHUB_OUTPUT"))


def annotation(level: str, text: str, **properties: str | int | None) -> str:
    """Return a line such as `::error file=a.yml,line=2::text`, without any empty properties."""
    pairs = ",".join(
        f"{name}={printable(str(value)).translate(_PROPERTY_ESCAPES)}"
        for name, value in properties.items()
        if value
    )
    command = f"{level} {pairs}".strip()
    return f"::{command}::{safe_line(text).replace('%', '%25')}"
