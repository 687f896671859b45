"""Finding files that were meant as Moves, but are in a place where they can't play."""

import re
from collections.abc import Iterator, Sequence

from itlives.history.append_only import is_file
from itlives.history.paths import (
    extension_hint,
    hidden_character_hint,
    in_moves,
    is_move_path,
    passes_quietly,
    visible,
)
from itlives.history.stream import Difference, Objects
from itlives.language import limits

# The engine's own repository keeps sample Moves in these.
_SOURCE = ("engine/itlives/", "site_templates/", "tests/")
# A game may commit its built site, and every replay would read all those files.
_WEB = (".html", ".css", ".js", ".map", ".svg", ".png", ".jpg", ".woff2", ".xml", ".gz")
_FRAME = re.compile(r"\s*+(?:```|~~~|---|$)").match
_COLON = r"""["']?[ \t]*[:\uff1a]"""
_FIRST_KEY = re.compile(rf"""[-\s\[{{"']*+([\w -]++){_COLON}""", re.ASCII).match
_OPENING_KEYS = ("player", "move", "game", "say")
_PLAYER, _MOVE = (
    re.compile(
        rf"""(?:^|[{{,])[ \t\[-]*+["']?{key}{_COLON}[ \t]*+\S""", re.IGNORECASE | re.MULTILINE
    ).search
    for key in ("player", "move")
)


def misplaced(objects: Objects, differences: Sequence[Difference]) -> Iterator[tuple[str, str]]:
    """The path of each such file, and what is wrong with it.

    A file under `moves/` is listed only if it would get no other notice, as a README gets none.
    """
    suspects = [each for each in differences if _is_suspect(each)]
    if not suspects:
        return
    archived = {each.old_blob for each in differences if each.status == "D" and in_moves(each.path)}
    for each in suspects:
        if each.new_blob not in archived and is_meant_as_move(objects, each):
            yield each.path, _why_not_a_move(each.path)


def is_meant_as_move(objects: Objects, file: Difference) -> bool:
    """Whether its folder and ending say so, or its text does."""
    *folders, name = (step.strip().lower() for step in visible(file.path).split("/"))
    is_yaml = any(map(is_move_path, (name, name.rpartition(".")[0])))
    if is_yaml and {"move", "moves"}.intersection(folders):
        return True
    if not is_file(file.new_mode) or objects.size(file.new_blob) > limits.FILE_BYTES:
        return False
    # Without its zero bytes, UTF-16 reads well enough too.
    text = objects.read(file.new_blob).replace(b"\0", b"").decode(errors="ignore")
    # A Markdown page may quote a Move, and there "#" starts a heading, not a comment.
    comments = () if name.endswith(".md") else ("#",)
    lines = (line for line in map(visible, text.splitlines()) if not _FRAME(line))
    body = "\n".join(line for line in lines if not line.lstrip().startswith(comments))
    first = _FIRST_KEY(body)
    if not (first and _MOVE(body)):
        return False
    return is_yaml or (first[1].strip().lower() in _OPENING_KEYS and bool(_PLAYER(body)))


def _why_not_a_move(path: str) -> str:
    if in_moves(path):
        return f"It looks like a Move, but is not named as one.{extension_hint(path)}"
    return (
        "It looks like a Move, but only a .yml file in the top-level folder moves/, spelt in "
        f"lower case, can play.{hidden_character_hint(path)}"
    )


def _is_suspect(each: Difference) -> bool:
    path = each.path
    if in_moves(path):
        return not is_move_path(path) and passes_quietly(path) and each.status != "D"
    is_new = each.status != "D" and each.old_blob != each.new_blob
    return is_new and not path.startswith(_SOURCE) and not path.endswith(_WEB)
