"""The whole first-parent line from three git processes, however long it is."""

import re
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from hashlib import sha1, sha256
from itertools import islice
from typing import IO, NamedTuple

from itlives.errors import UnusableError
from itlives.history.answers import ID, garbled, is_id
from itlives.history.git import Git
from itlives.history.repository import Line

_CHUNK = 1 << 14
_AHEAD = 30  # Twice as many ids fit in the smallest pipe, so asking never has to wait.
_DIFF_TREE = (
    *("diff-tree", "-r", "-z", "--raw", "--no-abbrev"),
    *("--no-renames", "--ignore-submodules=none"),
)
_SHA1_DIGITS = 40
_MODE = "[0-7]{6}"
_HEADER = re.compile(
    rf":+({_MODE}) (?:{_MODE} )*?({_MODE}) ({ID}) (?:{ID} )*?({ID}) ([ADMT])[ADMT]*"
).fullmatch
_OBJECT = re.compile(rb"[0-9a-f]+ (blob|tree|commit|tag) ([0-9]{1,20})\n").fullmatch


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
    """Each commit of the `line`, with how its tree differs from that of the one before.

    Git is given the trees, since opening each commit again would take it half as long again.
    """
    (first,) = _trees(git, since) if since else [git.empty_tree()]
    yield from _steps(git, first, line)


def tree_differences(git: Git, old: str, new: str) -> list[Difference]:
    before, after = _trees(git, old, new)
    ((_, found),) = _steps(git, before, {new: after})
    return found


def own_differences(git: Git, commits: Sequence[str]) -> Differences:
    """What each commit does anywhere in the tree. For a merge, what no parent has."""
    end = _closing_pair(git.empty_tree())
    options = ("--stdin", "--root", "--always", "-c")
    with git.stream(*_DIFF_TREE, *options, lines=[*commits, end]) as output:
        fields = _fields(output)
        field = next(fields, "")
        for commit in commits:
            if field != commit:
                raise _damaged("commit", commit)
            found = []
            while (field := next(fields, "")).startswith(":"):
                found.append(_difference(field, next(fields, "")))
            yield commit, found
        is_whole = field == f"{end}\n" and next(fields, None) is None
    if not is_whole:
        raise garbled("diff-tree")


def _trees(git: Git, *revisions: str) -> list[str]:
    trees = git.run("rev-parse", *(f"{revision}^{{tree}}" for revision in revisions)).split()
    if len(trees) != len(revisions) or not all(map(is_id, trees)):
        raise garbled("rev-parse")
    return trees


def _closing_pair(tree: str) -> str:
    """A last question with no difference. Its echo shows that the answer before it was whole."""
    return f"{tree} {tree}"


def _steps(git: Git, first: str, line: Line) -> Differences:
    trees = [first, *line.values()]
    pairs = [*map("{} {}".format, trees, trees[1:]), _closing_pair(trees[-1])]
    with git.stream(*_DIFF_TREE, "--stdin", lines=pairs) as output:
        fields, awaited = _fields(output), zip([*line, ""], pairs, strict=True)
        commit, found = "", list[Difference]()
        for field in fields:
            *echoes, header = field.split("\n")  # Each pair is echoed on a line, before its files.
            for echo in echoes:
                following, pair = next(awaited, ("", None))
                if echo != pair:
                    raise _lost(following)
                if commit:
                    yield commit, found
                commit, found = following, []
            if header and not commit:
                raise garbled("diff-tree")
            if header:
                found.append(_difference(header, next(fields, "")))
    for following, _ in awaited:
        raise _lost(following)


def _lost(commit: str) -> UnusableError:
    """Git passes over a tree that it can't read, and exits 0."""
    return _damaged("tree of the commit", commit) if commit else garbled("diff-tree")


def _difference(header: str, path: str) -> Difference:
    """A merge's header has a mode, a blob and a status for each parent. The first's are kept."""
    if not path or not (words := _HEADER(header)):
        raise garbled("diff-tree")
    old_mode, new_mode, old_blob, new_blob, status = words.groups()
    return Difference(path, status, old_mode, new_mode, old_blob, new_blob)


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


class Objects:
    """Answers about single objects, from one git process that starts when it is first needed."""

    def __init__(self, start: Callable[[], tuple[IO[bytes], IO[bytes]]]) -> None:
        self._pipes = cache(start)

    def size(self, object_id: str) -> int:
        """In bytes, before compression. Git does not read the object for this."""
        header = _OBJECT(self._ask("info", object_id).readline(_CHUNK))
        if not header:
            raise _damaged("file", object_id)
        return int(header[2])

    def read(self, object_id: str) -> bytes:
        return _content(self._ask("contents", object_id), object_id, sys.maxsize, "file")

    def _ask(self, command: str, object_id: str) -> IO[bytes]:
        questions, answers = self._pipes()
        questions.write(f"{command} {object_id}\n".encode())
        questions.flush()
        return answers


@contextmanager
def objects_of(git: Git) -> Iterator[Objects]:
    with ExitStack() as stack:
        yield Objects(lambda: stack.enter_context(git.dialogue("cat-file", "--batch-command")))


def _content(output: IO[bytes], blob: str, limit: int, what: str = "Move file") -> bytes:
    """Held to its id, because git hands over whatever is stored under that name."""
    header = _OBJECT(output.readline(_CHUNK))
    if not header:
        raise _damaged(what, blob)
    size = int(header[2])
    content = output.read(min(size, limit))
    algorithm = sha1 if len(blob) == _SHA1_DIGITS else sha256
    digest = algorithm(b"%b %d\0%b" % (header[1], size, content), usedforsecurity=False)
    unread = size - len(content)
    while unread and (skipped := output.read(min(unread, _CHUNK))):
        digest.update(skipped)
        unread -= len(skipped)
    if digest.hexdigest() != blob or output.read(1) != b"\n":
        raise _damaged(what, blob)
    return content


def _damaged(what: str, object_id: str) -> UnusableError:
    return UnusableError(
        f"The {what} with the object id {object_id} is missing or damaged in this clone. "
        "Clone the repository again, in full."
    )
