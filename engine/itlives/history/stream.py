"""The whole first-parent line from three git processes, however long it is."""

from collections.abc import Generator, Iterator, Sequence
from typing import IO, NamedTuple

from itlives.errors import UnusableError
from itlives.history.repository import Git

_CHUNK = 1 << 16
_DIFF_TREE = (
    *("diff-tree", "--stdin", "--root", "--always", "-r", "-z", "--raw", "--no-abbrev"),
    *("--no-renames", "--ignore-submodules=none", "--", "moves"),
)


class Difference(NamedTuple):
    """What a commit did to one path."""

    path: str
    status: str
    old_mode: str
    new_mode: str
    old_blob: str
    new_blob: str


def first_parent_line(git: Git, tip: str) -> list[str]:
    """The landings' commits, oldest first."""
    return git.run("rev-list", "--first-parent", "--reverse", tip, "--").split()


def differences(git: Git, line: Sequence[str]) -> Iterator[tuple[str, list[Difference]]]:
    """Each commit of the `line`, with how its `moves/` differs from that of the one before."""
    pairs = [line[0], *map("{} {}".format, line[1:], line)]
    with git.stream(*_DIFF_TREE, lines=pairs) as output:
        fields = _fields(output)
        commit, found = next(fields, ""), list[Difference]()
        for field in fields:
            if field.startswith(":"):
                old_mode, new_mode, old_blob, new_blob, status = field[1:].split()
                path = next(fields, "")
                found.append(Difference(path, status, old_mode, new_mode, old_blob, new_blob))
            else:
                yield commit, found
                commit, found = field, []
    yield commit, found


def _fields(output: IO[bytes]) -> Iterator[str]:
    rest = b""
    while chunk := output.read(_CHUNK):
        whole, ended, rest = (rest + chunk).rpartition(b"\0")
        if ended:
            yield from whole.decode(errors="surrogateescape").split("\0")


def contents(git: Git, blobs: Sequence[str], limit: int) -> Generator[bytes, None, None]:
    """The first `limit` bytes of each blob."""
    with git.stream("cat-file", "--batch", "--buffer", lines=blobs) as output:
        for blob in blobs:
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
            yield content


def _damaged(blob: str) -> UnusableError:
    return UnusableError(
        f"The Move file with the object id {blob} is missing or damaged in this clone. "
        "Clone the repository again, in full."
    )
