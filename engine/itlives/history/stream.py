"""The whole first-parent line from three git processes, however long it is."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import islice
from typing import IO, NamedTuple

from itlives.errors import UnusableError
from itlives.history.repository import Git, Line

_CHUNK = 1 << 14
_AHEAD = 30  # Twice as many ids fit in the smallest pipe, so asking never has to wait.
_DIFF_TREE = (
    *("diff-tree", "-r", "-z", "--raw", "--no-abbrev"),
    *("--no-renames", "--ignore-submodules=none"),
)


class Difference(NamedTuple):
    """What a commit did to one path."""

    path: str
    status: str
    old_mode: str
    new_mode: str
    old_blob: str
    new_blob: str


Differences = Generator[tuple[str, list[Difference]], None, None]
"""Commits, each with what it did."""


def differences(git: Git, line: Line, since: str | None = None) -> Differences:
    """Each commit of the `line`, with how its `moves/` differs from that of the one before.

    Git is given the trees, since opening each commit again would take it half as long again.
    """
    first = git.run("rev-parse", f"{since}^{{tree}}") if since else git.empty_tree()
    pairs = list(map("{} {}".format, [first, *line.values()], line.values()))
    with git.stream(*_DIFF_TREE, "--stdin", "--", "moves", lines=pairs) as output:
        fields, awaited = _fields(output), zip(line, pairs, strict=True)
        commit, found = "", list[Difference]()
        for field in fields:
            *echoes, header = field.split("\n")  # Each pair is echoed on a line, before its files.
            for echo in echoes:
                if commit:
                    yield commit, found
                (commit, pair), found = next(awaited), []
                if echo != pair:  # Git passes over a tree that it can't read, and exits 0.
                    raise _damaged("tree of the commit", commit)
            if header:
                found.append(_difference(header, next(fields, "")))
    for lost, _ in awaited:
        raise _damaged("tree of the commit", lost)
    if commit:
        yield commit, found


def own_differences(git: Git, commits: Sequence[str]) -> Differences:
    """What each commit does anywhere in the tree. For a merge, what no parent has."""
    with git.stream(*_DIFF_TREE, "--stdin", "--root", "--always", "-c", lines=commits) as output:
        fields = _fields(output)
        commit, found = next(fields, ""), list[Difference]()
        for field in fields:
            if field.startswith(":"):
                found.append(_difference(field, next(fields, "")))
            else:
                yield commit, found
                commit, found = field, []
    if commit:
        yield commit, found


def tree_differences(git: Git, old: str, new: str) -> list[Difference]:
    with git.stream(*_DIFF_TREE, old, new, "--", lines=()) as output:
        fields = _fields(output)
        return [_difference(field, next(fields, "")) for field in fields]


def _difference(header: str, path: str) -> Difference:
    """A merge's header has a mode, a blob and a status for each parent. The first's are kept."""
    words = header.lstrip(":").split()
    half = len(words) // 2
    return Difference(path, words[-1][0], words[0], words[half - 1], words[half], words[-2])


def _fields(output: IO[bytes]) -> Iterator[str]:
    rest = b""
    while chunk := output.read(_CHUNK):
        whole, ended, rest = (rest + chunk).rpartition(b"\0")
        if ended:
            yield from whole.decode(errors="surrogateescape").split("\0")
    if rest:
        yield rest.decode(errors="surrogateescape")


def contents(git: Git, blobs: Iterable[str], limit: int) -> Generator[bytes, None, None]:
    """The first `limit` bytes of each blob. Git works a little ahead, on another core."""
    unasked, asked = iter(blobs), deque[str]()
    with git.dialogue("cat-file", "--batch") as (questions, answers):
        while True:
            while len(asked) <= _AHEAD and (more := list(islice(unasked, _AHEAD))):
                questions.write("\n".join([*more, ""]).encode())
                questions.flush()
                asked += more
            if not asked:
                return
            yield _content(answers, asked.popleft(), limit)


def _content(output: IO[bytes], blob: str, limit: int) -> bytes:
    header = output.readline().split()
    if len(header) != 3:
        raise _damaged("Move file", blob)
    size = int(header[2])
    content = output.read(min(size, limit))
    unread = size - len(content) + 1  # A line feed follows each.
    while unread:
        skipped = len(output.read(min(unread, _CHUNK)))
        if not skipped:
            raise _damaged("Move file", blob)
        unread -= skipped
    return content


def _damaged(what: str, object_id: str) -> UnusableError:
    return UnusableError(
        f"The {what} with the object id {object_id} is missing or damaged in this clone. "
        "Clone the repository again, in full."
    )
