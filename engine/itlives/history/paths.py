"""What a path under `moves/` says about its file."""

import re

_DIGITS = re.compile(rb"([0-9]+)")
_README = re.compile(r"readme(\.\w+)*", re.IGNORECASE)


def is_move_path(path: str) -> bool:
    return path.lower().endswith((".yml", ".yaml"))


def passes_quietly(path: str) -> bool:
    """A README or a dotfile."""
    steps = path.split("/")
    return any(step.startswith(".") for step in steps) or bool(_README.fullmatch(steps[-1]))


def natural_order(path: str) -> list[tuple[list[tuple[int, bytes]], bytes]]:
    """A sort key: folder by folder, `2` before `10`, and ties by bytes."""
    return [(_runs(step), step) for step in path.encode(errors="surrogateescape").split(b"/")]


def _runs(step: bytes) -> list[tuple[int, bytes]]:
    # Numbers compare by length and then by digit, which has no limit on size as int() has.
    return [
        (len(number := run.lstrip(b"0")), number) if position % 2 else (0, run)
        for position, run in enumerate(_DIGITS.split(step))
    ]
