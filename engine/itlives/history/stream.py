"""The whole first-parent line from three git processes, however long it is."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import islice
from typing import IO, NamedTuple

from itlives.errors import UnusableError
from itlives.history.repository import Git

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


def first_parent_line(git: Git, tip: str, since: str | None = None) -> list[str]:
    """The landings' commits, oldest first."""
    beyond = [f"^{since}"] if since else []
    return git.run("rev-list", "--first-parent", "--reverse", tip, *beyond, "--").split()


def differences(git: Git, line: Sequence[str], since: str | None = None) -> Differences:
    """Each commit of the `line`, with how its `moves/` differs from that of the one before."""
    pairs = map("{} {}".format, line, [since or "", *line])
    return _differences(git, [pair.strip() for pair in pairs], "--", "moves")


def own_differences(git: Git, commits: Sequence[str]) -> Differences:
    """What each commit does anywhere in the tree. For a merge, what no parent has."""
    return _differences(git, commits, "-c")


def tree_differences(git: Git, old: str, new: str) -> list[Difference]:
    with git.stream(*_DIFF_TREE, old, new, "--", lines=()) as output:
        fields = _fields(output)
        return [_difference(field, next(fields, "")) for field in fields]


def _differences(git: Git, lines: Sequence[str], *options: str) -> Differences:
    with git.stream(*_DIFF_TREE, "--stdin", "--root", "--always", *options, lines=lines) as output:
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
        raise _damaged(blob)
    size = int(header[2])
    content = output.read(min(size, limit))
    unread = size - len(content) + 1  # A line feed follows each.
    while unread:
        skipped = len(output.read(min(unread, _CHUNK)))
        if not skipped:
            raise _damaged(blob)
        unread -= skipped
    return content


def _damaged(blob: str) -> UnusableError:
    return UnusableError(
        f"The Move file with the object id {blob} is missing or damaged in this clone. "
        "Clone the repository again, in full."
    )
