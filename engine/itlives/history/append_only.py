"""The rule that a path plays once, as it was when first seen."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from itlives.core.landing import SIGNATURE, Notice
from itlives.history.paths import extension_hint, is_move_path, natural_order, passes_quietly
from itlives.history.stream import Difference

_FILE_MODES = ("100644", "100755")
_SEND_ANEW = "To send a Move, add a file under a new name."


class Arrival(NamedTuple):
    """The new Move files of one landing, in natural order, and its notices."""

    commit: str
    files: list[Difference]
    notices: list[Notice]
    signatures: Mapping[str, str]
    """The blob of each that came with a new Move file, by that file's path."""


class SpentPaths(set[str]):
    def sift(self, commit: str, differences: Sequence[Difference]) -> Arrival:
        origins = {}
        if len(differences) == 1:  # Nearly every landing adds one new file, and does no more.
            if (path := differences[0].path) not in self and _adds_move_file(differences[0]):
                self.add(path)
                return Arrival(commit, [*differences], [], {})
        else:
            differences = sorted(differences, key=lambda each: natural_order(each.path))
            origins = _origins(differences)
        moved_away = set(origins.values()) if origins else ()
        signatures = signatures_among(differences)
        signing = {each.path for each in signatures.values()}
        arrival = Arrival(
            commit, [], [], {path: each.new_blob for path, each in signatures.items()}
        )
        for each in differences:
            if each.path in moved_away or each.old_blob == each.new_blob:
                continue
            if each.path in origins:
                text = f"It was moved here from {origins[each.path]}, and does not play again."
                arrival.notices.append(Notice("moved", each.path, commit, text, origins[each.path]))
            elif _adds_move_file(each) and each.path not in self:
                arrival.files.append(each)
            elif each.path not in signing and (notice := _notice(commit, each)):
                arrival.notices.append(notice)
            self.add(each.path)
        return arrival


def is_file(mode: str) -> bool:
    return mode in _FILE_MODES


def is_move_file(path: str, mode: str) -> bool:
    return is_file(mode) and is_move_path(path)


def signatures_among(differences: Sequence[Difference]) -> dict[str, Difference]:
    """By the path of the Move file that each is added with."""
    files = {each.path: each for each in differences if each.new_mode in _FILE_MODES}
    return {
        path: files[path + SIGNATURE]
        for path, each in files.items()
        if _adds_move_file(each) and path + SIGNATURE in files
    }


def _adds_move_file(each: Difference) -> bool:
    return each.status == "A" and is_move_file(each.path, each.new_mode)


def _origins(differences: Sequence[Difference]) -> dict[str, str]:
    """Where each moved Move file came from. One deletion accounts for one addition."""
    deleted = defaultdict[str, deque[str]](deque)
    for each in differences:
        if each.status == "D" and is_move_file(each.path, each.old_mode):
            deleted[each.old_blob].append(each.path)
    return {
        each.path: deleted[each.new_blob].popleft()
        for each in differences
        if _adds_move_file(each) and deleted.get(each.new_blob)
    }


def _notice(commit: str, each: Difference) -> Notice | None:
    path = each.path
    if is_move_file(path, each.old_mode):
        if each.status == "D":
            return Notice("deleted", path, commit, "It was deleted. What it did stands.")
        return Notice("edited", path, commit, f"It was edited, to no effect. {_SEND_ANEW}")
    if is_move_file(path, each.new_mode):
        text = f"This path has been used before, so the file does not play. {_SEND_ANEW}"
        return Notice("re-added", path, commit, text)
    if each.status != "A" or passes_quietly(path):
        return None
    if each.new_mode in _FILE_MODES and path.endswith(SIGNATURE):
        text = "A signature counts only if it lands together with its Move file."
    elif each.new_mode in _FILE_MODES:
        text = f"It is not a Move file, and did not play.{extension_hint(path)}"
    else:
        text = f"It is a link or a submodule, and did not play. {_SEND_ANEW}"
    return Notice("stray", path, commit, text)
