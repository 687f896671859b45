"""The rules for which files a pull request may add, edit or delete.

They apply to its merge, and also to each of its commits, because a rebase would land all of those.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from itlives.admin.check.fixes import USE_NEW_BRANCH
from itlives.admin.check.path_names import check_names
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.sender import Sender
from itlives.admin.check.size import too_many_error
from itlives.admin.output.findings import Finding
from itlives.history import merging, stream
from itlives.history.append_only import NewFiles, SpentPaths, is_move_file, signatures_among
from itlives.history.misplaced import find_misplaced, is_meant_as_move
from itlives.history.path_problems import extension_hint, hidden_character_hint
from itlives.history.paths import in_moves
from itlives.history.stream import FileChange
from itlives.ledger.landing import SIGNATURE, MoveFile
from itlives.rules import limits

_MAX_MOVES = 1_000
_PLAIN_MODES = ("100644", "100755", "000000")  # A file, an executable file, or a deleted one.
_OUTSIDE = "Only the Shelley may touch anything outside moves/, and a Move goes in that folder."
_REDRAFTED = (
    "Its commits hold an earlier draft. The Shelley must merge or squash this pull request, since "
    "a rebase would play the draft."
)
_REORDERED = (
    "Its files play in the order of their paths, which is not that of its commits. The Shelley "
    "must merge or squash this pull request, since a rebase would follow the commits."
)
_SIGNED_LATE = (
    "Its signature is in another commit. The Shelley must merge or squash this pull request, since "
    "a rebase would land the file unsigned."
)
_LONE_SIGNATURE = (
    f"A signature must come with its Move file, and have that file's path with {SIGNATURE} added."
)


class CheckedFiles(NamedTuple):
    findings: list[Finding]
    """At most one finding for each path."""
    files: list[MoveFile]
    """The Move files that a merge would play."""


def check_files(pull: PullRequest, sender: Sender) -> CheckedFiles:
    """Apply every rule about files to a pull request. Its Moves are not judged here."""
    history, spent = pull.history, pull.history.spent
    (merged,) = _simulate_landings(spent, [pull.clean_changes])
    rebased = [
        change
        for landing in _simulate_landings(spent, pull.changes_by_commit)
        for change in landing.files
    ]
    if len({change.path for change in [*merged.files, *rebased]}) > limits.FILES_IN_A_PULL_REQUEST:
        return CheckedFiles([too_many_error("Move files", limits.FILES_IN_A_PULL_REQUEST)], [])
    files = list(pull.read_merged_files(merged.files))
    if not sender.is_shelley and sum(len(file.drafts) for file in files) > _MAX_MOVES:
        return CheckedFiles([too_many_error("Moves", _MAX_MOVES)], [])

    squashed = _find_squashed_files(pull)
    paths = [file.path for file in files]
    signature_paths = [path + SIGNATURE for path in merged.signatures]
    findings = [finding for file in files for finding in sender.check_rights(file)]
    earlier_versions = _find_earlier_versions(pull, merged.files, rebased, squashed)
    findings += _check_earlier_versions(pull, sender, earlier_versions)
    commit_order = [change.path for change in rebased if change.path in paths]
    if commit_order != sorted(commit_order, key=paths.index):
        findings.append(Finding("warning", "reordered", _REORDERED))
    findings += check_names(history.repository, pull.base, [*paths, *signature_paths])
    findings += _check_signatures(pull, files)
    if not sender.is_shelley:
        findings += _check_players_changes(pull, squashed)
        findings += [_too_large_error(file) for file in files if _is_too_large(file)]
    findings += [
        _spent_path_error(change.path)
        for change in pull.clean_changes
        if change.status == "A" and change.path in spent
        if is_move_file(change.path, change.new_mode)
    ]
    findings += _check_strays(pull, sender, signature_paths)
    if sender.is_shelley:
        for notice in merged.notices:
            text = f"If it lands, the site will say: {notice.text}"
            findings.append(Finding("warning", notice.kind, text, notice.path))
    return CheckedFiles(_first_for_each_path(findings), files)


def is_contribution(pull: PullRequest) -> bool:
    """Return whether the pull request changes only files outside `moves/` that are not Moves."""
    changes = pull.net_changes
    if not changes or any(in_moves(change.path) for change in (*pull.commit_changes, *changes)):
        return False
    with stream.open_objects(pull.history.repository.git) as objects:
        return not any(find_misplaced(objects, changes))


def _simulate_landings(
    spent: SpentPaths, landings: Sequence[Sequence[FileChange]]
) -> list[NewFiles]:
    """Return what would play if these landed one after another. `spent` is not changed."""
    paths = (change.path for changes in landings for change in changes)
    spent_copy = SpentPaths(path for path in paths if path in spent)
    return [
        spent_copy.select_new_files("", [change for change in changes if in_moves(change.path)])
        for changes in landings
    ]


def _find_squashed_files(pull: PullRequest) -> dict[str, str]:
    """Return the blob of each landed file that the branch seems to add, by its path.

    That happens when a player uses a branch again after its commits were squashed into the game.
    """
    changes, history = pull.commit_changes, pull.history
    first_status = {change.path: change.status for change in reversed(changes)}
    deleted = {change.path for change in changes if change.status == "D"}
    added = [path for path in first_status.keys() - deleted if first_status[path] == "A"]
    landed = [path for path in added if path in history.spent]
    in_game = merging.blobs_at(history.repository, pull.base, landed)
    in_branch = merging.blobs_at(history.repository, pull.head, landed)
    return dict(in_game.items() & in_branch.items())


def _find_earlier_versions(
    pull: PullRequest,
    merged: Sequence[FileChange],
    rebased: Sequence[FileChange],
    squashed: dict[str, str],
) -> list[FileChange]:
    """Return the versions of files that its commits hold, and that a merge would not play.

    `merged` are the files that a merge would play, and `rebased` those that a rebase would.
    """
    final = set(map(_version, pull.clean_changes))
    versions = [
        change
        for change in pull.commit_changes
        if in_moves(change.path) and change.status != "D" and _version(change) not in final
        if change.path not in pull.history.spent
        or squashed.get(change.path, change.new_blob) != change.new_blob
    ]
    # If one commit copies a landed file and a later one deletes the original, then a merge only
    # moves the file, but a rebase plays the copy.
    moved = final - set(map(_version, merged))
    return versions + [change for change in rebased if _version(change) in moved]


def _version(change: FileChange) -> tuple[str, str]:
    return change.path, change.new_blob


def _check_earlier_versions(
    pull: PullRequest, sender: Sender, versions: Sequence[FileChange]
) -> Iterator[Finding]:
    """Check each version's size and player. It may be illegal, so that a mistake can be fixed."""
    changes = [change for change in versions if change.new_mode in _PLAIN_MODES]
    if not changes:
        return
    for change, file in zip(changes, pull.history.move_files(changes), strict=True):
        if _is_too_large(file) and not sender.is_shelley:
            yield _too_large_error(file)
        elif is_move_file(change.path, change.new_mode):
            for finding in sender.check_rights(file):
                yield finding._replace(text=f"In an earlier commit: {finding.text}", line=None)
            if change.path not in pull.history.spent:
                yield Finding("warning", "redrafted", _REDRAFTED, change.path)


def _check_signatures(pull: PullRequest, files: Sequence[MoveFile]) -> Iterator[Finding]:
    """Check every signature, because the replay looks at one only if its player has a key."""
    signed_in_same_commit = {
        path for changes in pull.changes_by_commit for path in signatures_among(changes)
    }
    for file in files:
        signature = file.drafts[0].signature
        if signature and signature.error:
            text = f'Its signature {signature.error}. Sign it again with "itlives sign".'
            yield Finding("error", "bad-signature", text, file.path)
        elif signature and file.path not in signed_in_same_commit:
            yield Finding("warning", "redrafted", _SIGNED_LATE, file.path)


def _check_players_changes(pull: PullRequest, squashed: Collection[str]) -> Iterator[Finding]:
    """Yield an error for each change that only the Shelley may make."""
    spent = pull.history.spent
    added = {change.path for change in pull.commit_changes if change.status == "A"}
    for change in [*pull.clean_changes, *pull.commit_changes]:
        path = change.path
        if not in_moves(path):
            text = f"{_OUTSIDE}{hidden_character_hint(path)} {USE_NEW_BRANCH}"
            yield Finding("error", "outside-moves", text, path)
        elif change.new_mode not in _PLAIN_MODES or "/." in path:
            text = f"A link, a submodule or a dotfile is not a Move file. {USE_NEW_BRANCH}"
            yield Finding("error", "not-a-move-file", text, path)
        elif path in squashed and change not in pull.clean_changes:
            continue
        elif change.status == "A":
            if path in spent:
                yield _spent_path_error(path)
        elif path in spent or path not in added:
            text = (
                "Only the Shelley may edit or delete a file that has landed, and it would change "
                f"nothing. {USE_NEW_BRANCH}"
            )
            yield Finding("error", "old-file", text, path)


def _check_strays(
    pull: PullRequest, sender: Sender, signature_paths: Collection[str]
) -> Iterator[Finding]:
    """Report new files that will not play. For the Shelley, only those that look like Moves."""
    with stream.open_objects(pull.history.repository.git) as objects:
        for change in pull.clean_changes:
            path = change.path
            is_used = is_move_file(path, change.new_mode) or path in signature_paths
            if change.status != "A" or not in_moves(path) or is_used:
                continue
            if path.endswith(SIGNATURE):
                if not sender.is_shelley:
                    yield Finding("error", "not-a-move-file", _LONE_SIGNATURE, path)
            elif not sender.is_shelley or is_meant_as_move(objects, change):
                text = f"It is not a Move file, and would not play.{extension_hint(path)}"
                yield Finding("error", "not-a-move-file", text, path)
        if sender.is_shelley:
            for path, problem in find_misplaced(objects, pull.clean_changes):
                if not in_moves(path):
                    yield Finding("error", "outside-moves", f"{problem} Move it there.", path)


def _is_too_large(file: MoveFile) -> bool:
    error = file.drafts[0].error
    return error is not None and error.code == "file-too-large"


def _too_large_error(file: MoveFile) -> Finding:
    # A further commit can't fix this, because the long version would stay in the history.
    text = f"A commit holds a file of over {limits.FILE_BYTES // 1024} KiB here. {USE_NEW_BRANCH}"
    return Finding("error", "file-too-large", f"{text} Split it or shorten it.", file.path)


def _spent_path_error(path: str) -> Finding:
    text = f"A commit adds a file under this name, which has been used before. {USE_NEW_BRANCH}"
    return Finding("error", "spent-path", text, path)


def _first_for_each_path(findings: Sequence[Finding]) -> list[Finding]:
    """Return each path's first error, or its first warning if it has no error."""
    by_path: dict[str | None, Finding] = {}
    for finding in sorted(findings, key=lambda finding: finding.level != "error"):
        by_path.setdefault(finding.path, finding)
    return list(by_path.values())
