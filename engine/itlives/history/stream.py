"""Read many commits' changes and files from a few git processes, however long the history is.

Git can skip a damaged object and still exit with 0, so every answer is checked.
"""

import re
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from hashlib import sha1, sha256
from typing import IO, NamedTuple

from itlives.history.git import Git
from itlives.history.git_output import ID, garbled, is_id
from itlives.history.repository import Line
from itlives.ledger.errors import CommandError

_CHUNK_BYTES = 1 << 14
_IDS_PER_REQUEST = 30  # Two requests fit in the smallest pipe, so writing one never blocks.
_DIFF_TREE = (
    *("diff-tree", "-r", "-z", "--raw", "--no-abbrev"),
    *("--no-renames", "--ignore-submodules=none"),
)
_SHA1_DIGITS = 40
_MODE = "[0-7]{6}"
_CHANGE_HEADER = re.compile(
    rf":+({_MODE}) (?:{_MODE} )*?({_MODE}) ({ID}) (?:{ID} )*?({ID}) ([ADMT])[ADMT]*"
)
_OBJECT_HEADER = re.compile(rb"[0-9a-f]+ (blob|tree|commit|tag) ([0-9]{1,20})\n")

_Pipes = tuple[IO[bytes], IO[bytes]]
"""A git process's standard input and standard output."""


class FileChange(NamedTuple):
    """What a commit did to one path."""

    path: str
    status: str
    """`A` for added, `D` for deleted, `M` for modified or `T` for a change of type."""
    old_mode: str
    new_mode: str
    old_blob: str
    new_blob: str


CommitChanges = Generator[tuple[str, list[FileChange]], None, None]
"""Yields each commit's id with its changes."""


def changes_along(git: Git, line: Line, since: str | None = None) -> CommitChanges:
    """Compare each commit of `line` with the commit before it.

    Git is given the trees, because opening each commit again would take it 50% longer.
    """
    (first_tree,) = _resolve_trees(git, since) if since else [git.empty_tree()]
    yield from _diff_trees(git, first_tree, line)


def changes_between(git: Git, old: str, new: str) -> list[FileChange]:
    before, after = _resolve_trees(git, old, new)
    ((_, changes),) = _diff_trees(git, before, {new: after})
    return changes


def changes_by_commit(git: Git, commits: Sequence[str]) -> CommitChanges:
    """Compare each commit with its parents. A merge has only the changes that no parent has."""
    end = _end_marker(git.empty_tree())
    options = ("--stdin", "--root", "--always", "-c")
    with git.stream(*_DIFF_TREE, *options, lines=[*commits, end]) as output:
        fields = _split_at_nulls(output)
        field = next(fields, "")
        for commit in commits:
            if field != commit:
                raise _damage_error("commit", commit)
            changes = []
            while (field := next(fields, "")).startswith(":"):
                changes.append(_parse_change(field, next(fields, "")))
            yield commit, changes
        is_complete = field == f"{end}\n" and next(fields, None) is None
    if not is_complete:
        raise garbled("diff-tree")


def _resolve_trees(git: Git, *revisions: str) -> list[str]:
    trees = git.run("rev-parse", *(f"{revision}^{{tree}}" for revision in revisions)).split()
    if len(trees) != len(revisions) or not all(map(is_id, trees)):
        raise garbled("rev-parse")
    return trees


def _end_marker(tree: str) -> str:
    """Return a request that finds no changes. Git's echo of it marks the end of the output."""
    return f"{tree} {tree}"


def _diff_trees(git: Git, first_tree: str, line: Line) -> CommitChanges:
    trees = [first_tree, *line.values()]
    pairs = [*map("{} {}".format, trees, trees[1:]), _end_marker(trees[-1])]
    with git.stream(*_DIFF_TREE, "--stdin", lines=pairs) as output:
        fields, expected = _split_at_nulls(output), zip([*line, ""], pairs, strict=True)
        commit, changes = "", list[FileChange]()
        for field in fields:
            *echoes, header = field.split("\n")  # Each pair is echoed on a line, before its files.
            for echo in echoes:
                next_commit, pair = next(expected, ("", None))
                if echo != pair:
                    raise _skipped_commit_error(next_commit)
                if commit:
                    yield commit, changes
                commit, changes = next_commit, []
            if header and not commit:
                raise garbled("diff-tree")
            if header:
                changes.append(_parse_change(header, next(fields, "")))
    for next_commit, _ in expected:
        raise _skipped_commit_error(next_commit)


def _skipped_commit_error(commit: str) -> CommandError:
    return _damage_error("tree of the commit", commit) if commit else garbled("diff-tree")


def _parse_change(header: str, path: str) -> FileChange:
    """Parse one change. A merge's header describes each parent, and only the first is kept."""
    if not path or not (match := _CHANGE_HEADER.fullmatch(header)):
        raise garbled("diff-tree")
    old_mode, new_mode, old_blob, new_blob, status = match.groups()
    return FileChange(path, status, old_mode, new_mode, old_blob, new_blob)


def _split_at_nulls(output: IO[bytes]) -> Iterator[str]:
    rest = b""
    while chunk := output.read(_CHUNK_BYTES):
        complete, separator, rest = (rest + chunk).rpartition(b"\0")
        if separator:
            yield from complete.decode(errors="surrogateescape").split("\0")
    if rest:
        yield rest.decode(errors="surrogateescape")


class BlobReader:
    """Reads many blobs from one git process."""

    def __init__(self, pipes: _Pipes) -> None:
        self._requests, self._output = pipes

    def read(self, blob_ids: Sequence[str], limit: int) -> Iterator[bytes]:
        """Yield the first `limit` bytes of each blob. Read them all before calling this again."""
        self._request(blob_ids[:_IDS_PER_REQUEST])
        for start in range(0, len(blob_ids), _IDS_PER_REQUEST):
            end = start + _IDS_PER_REQUEST
            self._request(blob_ids[end : end + _IDS_PER_REQUEST])  # Git works one request ahead.
            for blob_id in blob_ids[start:end]:
                yield _read_object(self._output, blob_id, limit, "Move file")

    def _request(self, blob_ids: Sequence[str]) -> None:
        self._requests.write("\n".join([*blob_ids, ""]).encode())
        self._requests.flush()


@contextmanager
def open_blob_reader(git: Git) -> Iterator[BlobReader]:
    with git.dialogue("cat-file", "--batch") as pipes:
        yield BlobReader(pipes)


class Objects:
    """Looks up single objects, with one git process that starts when it is first needed."""

    def __init__(self, start_git: Callable[[], _Pipes]) -> None:
        self._pipes = cache(start_git)

    def size(self, object_id: str) -> int:
        """Return the size in bytes before compression. Git does not read the object for this."""
        header = _OBJECT_HEADER.fullmatch(self._request("info", object_id).readline(_CHUNK_BYTES))
        if not header:
            raise _damage_error("file", object_id)
        return int(header[2])

    def read(self, object_id: str) -> bytes:
        return _read_object(self._request("contents", object_id), object_id, sys.maxsize, "file")

    def _request(self, command: str, object_id: str) -> IO[bytes]:
        requests, output = self._pipes()
        requests.write(f"{command} {object_id}\n".encode())
        requests.flush()
        return output


@contextmanager
def open_objects(git: Git) -> Iterator[Objects]:
    with ExitStack() as stack:
        yield Objects(lambda: stack.enter_context(git.dialogue("cat-file", "--batch-command")))


def _read_object(output: IO[bytes], object_id: str, limit: int, noun: str) -> bytes:
    """Read one object and check its hash, because git returns whatever is stored under that id."""
    header = _OBJECT_HEADER.fullmatch(output.readline(_CHUNK_BYTES))
    if not header:
        raise _damage_error(noun, object_id)
    size = int(header[2])
    content = output.read(min(size, limit))
    algorithm = sha1 if len(object_id) == _SHA1_DIGITS else sha256
    digest = algorithm(b"%b %d\0%b" % (header[1], size, content), usedforsecurity=False)
    unread = size - len(content)
    while unread and (skipped := output.read(min(unread, _CHUNK_BYTES))):
        digest.update(skipped)
        unread -= len(skipped)
    if digest.hexdigest() != object_id or output.read(1) != b"\n":
        raise _damage_error(noun, object_id)
    return content


def _damage_error(noun: str, object_id: str) -> CommandError:
    return CommandError(
        f"The {noun} with the object id {object_id} is missing or damaged in this clone. "
        "Clone the repository again, in full."
    )
