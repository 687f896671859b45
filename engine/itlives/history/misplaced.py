"""Finding files that were meant as Moves, but can't play because of their path."""

import re
from collections.abc import Iterator, Sequence

from itlives.history.append_only import is_file
from itlives.history.path_problems import extension_hint, hidden_character_hint, strip_invisible
from itlives.history.paths import in_moves, is_move_path, is_readme_or_dotfile
from itlives.history.stream import FileChange, Objects
from itlives.rules import limits

# The engine's own repository keeps sample Moves in these folders.
_SOURCE_FOLDERS = ("engine/itlives/", "site_templates/", "tests/")
# These are skipped because a game may commit its built site, and every replay would read all of it.
_WEB_SUFFIXES = (".html", ".css", ".js", ".map", ".svg", ".png", ".jpg", ".woff2", ".xml", ".gz")
_FENCE_OR_BLANK_LINE = re.compile(r"\s*+(?:```|~~~|---|$)")
_COLON = r"""["']?[ \t]*[:\uff1a]"""
_FIRST_KEY = re.compile(rf"""[-\s\[{{"']*+([\w -]++){_COLON}""", re.ASCII)
_USUAL_FIRST_KEYS = ("player", "move", "game", "say")
_PLAYER_KEY, _MOVE_KEY = (
    re.compile(
        rf"""(?:^|[{{,])[ \t\[-]*+["']?{key}{_COLON}[ \t]*+\S""", re.IGNORECASE | re.MULTILINE
    )
    for key in ("player", "move")
)


def find_misplaced(objects: Objects, changes: Sequence[FileChange]) -> Iterator[tuple[str, str]]:
    """Yield the path of each misplaced Move file in a landing, and what is wrong with that path.

    A file under `moves/` is listed only if it would get no other notice, like a README.
    """
    suspects = [change for change in changes if _is_suspect(change)]
    if not suspects:
        return
    # A Move file that was moved out of moves/ has played already.
    archived = {
        change.old_blob for change in changes if change.status == "D" and in_moves(change.path)
    }
    for change in suspects:
        if change.new_blob not in archived and is_meant_as_move(objects, change):
            yield change.path, _why_not_a_move(change.path)


def is_meant_as_move(objects: Objects, file: FileChange) -> bool:
    """Return whether a file looks like a Move, by its folder and extension or by its text."""
    *folders, name = (part.strip().lower() for part in strip_invisible(file.path).split("/"))
    is_yaml = any(map(is_move_path, (name, name.rpartition(".")[0])))
    if is_yaml and {"move", "moves"}.intersection(folders):
        return True
    if not is_file(file.new_mode) or objects.size(file.new_blob) > limits.FILE_BYTES:
        return False
    # Dropping the zero bytes makes UTF-16 text readable too.
    text = objects.read(file.new_blob).replace(b"\0", b"").decode(errors="ignore")
    # A Markdown page may quote a Move, and there "#" starts a heading, not a comment.
    comments = () if name.endswith(".md") else ("#",)
    lines = (
        line
        for line in map(strip_invisible, text.splitlines())
        if not _FENCE_OR_BLANK_LINE.match(line)
    )
    body = "\n".join(line for line in lines if not line.lstrip().startswith(comments))
    first_key = _FIRST_KEY.match(body)
    if not (first_key and _MOVE_KEY.search(body)):
        return False
    return is_yaml or (
        first_key[1].strip().lower() in _USUAL_FIRST_KEYS and bool(_PLAYER_KEY.search(body))
    )


def _why_not_a_move(path: str) -> str:
    if in_moves(path):
        return f"It looks like a Move, but is not named as one.{extension_hint(path)}"
    return (
        "It looks like a Move, but only a .yml file in the top-level folder moves/, spelt in "
        f"lower case, can play.{hidden_character_hint(path)}"
    )


def _is_suspect(change: FileChange) -> bool:
    """Return whether a changed file is worth a closer look."""
    path = change.path
    if in_moves(path):
        return not is_move_path(path) and is_readme_or_dotfile(path) and change.status != "D"
    is_new = change.status != "D" and change.old_blob != change.new_blob
    return is_new and not path.startswith(_SOURCE_FOLDERS) and not path.endswith(_WEB_SUFFIXES)
