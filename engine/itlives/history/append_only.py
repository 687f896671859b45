"""The append-only rule: a path plays once, with the content that it had when it first landed."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from itlives.history.path_problems import extension_hint
from itlives.history.paths import is_move_path, is_readme_or_dotfile, natural_order
from itlives.history.stream import FileChange
from itlives.ledger.landing import SIGNATURE, Notice

_FILE_MODES = ("100644", "100755")
_USE_A_NEW_NAME = "To send a Move, add a file under a new name."


class NewFiles(NamedTuple):
    """The result of applying the append-only rule to one commit."""

    files: list[FileChange]
    """The Move files that play, in natural order."""
    signatures: Mapping[str, str]
    """The blob id of each signature that came with one of them, by the Move file's path."""
    notices: list[Notice]
    """A notice for each change that has no effect on the game."""


class SpentPaths(set[str]):
    """Every path under `moves/` that the history has used. A spent path never plays again."""

    def select_new_files(self, commit: str, changes: Sequence[FileChange]) -> NewFiles:
        """Decide which of a commit's changes play, and record their paths as spent."""
        if len(changes) == 1 and changes[0].path not in self and _adds_move_file(changes[0]):
            # Nearly every landing adds one file and nothing else.
            self.add(changes[0].path)
            return NewFiles([*changes], {}, [])
        changes = sorted(changes, key=lambda change: natural_order(change.path))
        moved_from = _find_moved_files(changes)
        old_paths = set(moved_from.values())
        signatures = signatures_among(changes)
        signature_paths = {change.path for change in signatures.values()}
        new = NewFiles([], {path: change.new_blob for path, change in signatures.items()}, [])
        for change in changes:
            if change.path in old_paths or change.old_blob == change.new_blob:
                continue
            if origin := moved_from.get(change.path):
                text = f"It was moved here from {origin}, and does not play again."
                new.notices.append(Notice("moved", change.path, commit, text, origin))
            elif _adds_move_file(change) and change.path not in self:
                new.files.append(change)
            elif change.path not in signature_paths and (notice := _notice_for(commit, change)):
                new.notices.append(notice)
            self.add(change.path)
        return new


def is_file(mode: str) -> bool:
    """Return whether a git mode means a regular file, and not a link or a submodule."""
    return mode in _FILE_MODES


def is_move_file(path: str, mode: str) -> bool:
    return is_file(mode) and is_move_path(path)


def signatures_among(changes: Sequence[FileChange]) -> dict[str, FileChange]:
    """Return the signatures that come with a new Move file, by that file's path."""
    files = {change.path: change for change in changes if is_file(change.new_mode)}
    return {
        path: files[path + SIGNATURE]
        for path, change in files.items()
        if _adds_move_file(change) and path + SIGNATURE in files
    }


def _adds_move_file(change: FileChange) -> bool:
    return change.status == "A" and is_move_file(change.path, change.new_mode)


def _find_moved_files(changes: Sequence[FileChange]) -> dict[str, str]:
    """Map each moved Move file's new path to its old one. Each old path is used only once."""
    deleted = defaultdict[str, deque[str]](deque)
    for change in changes:
        if change.status == "D" and is_move_file(change.path, change.old_mode):
            deleted[change.old_blob].append(change.path)
    return {
        change.path: deleted[change.new_blob].popleft()
        for change in changes
        if _adds_move_file(change) and deleted.get(change.new_blob)
    }


def _notice_for(commit: str, change: FileChange) -> Notice | None:
    """Explain why a change does not play. A README or a dotfile needs no notice."""
    path = change.path
    if is_move_file(path, change.old_mode):
        if change.status == "D":
            return Notice("deleted", path, commit, "It was deleted, but its Moves still count.")
        return Notice("edited", path, commit, f"It was edited, to no effect. {_USE_A_NEW_NAME}")
    if is_move_file(path, change.new_mode):
        text = f"This path has been used before, so the file does not play. {_USE_A_NEW_NAME}"
        return Notice("re-added", path, commit, text)
    if change.status != "A" or is_readme_or_dotfile(path):
        return None
    if is_file(change.new_mode) and path.endswith(SIGNATURE):
        text = "A signature counts only if it lands together with its Move file."
    elif is_file(change.new_mode):
        text = f"It is not a Move file, and did not play.{extension_hint(path)}"
    else:
        text = f"It is a link or a submodule, and did not play. {_USE_A_NEW_NAME}"
    return Notice("stray", path, commit, text)
