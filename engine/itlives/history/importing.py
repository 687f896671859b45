"""Writing a long history in one stream, with a merge for each file, as pull requests would."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from itlives.history.repository import Repository

_SCRATCH = "refs/itlives/sent"


class Pull(NamedTuple):
    login: str
    subject: str
    files: Mapping[str, bytes]
    """By path. No path may need quoting."""
    time: int


def write_history(repository: Repository, first: Pull, pulls: Iterable[Pull], merger: str) -> None:
    """On the checked-out branch, which has no commits. It moves only once all are written."""
    git = repository.git
    with git.dialogue("fast-import", "--quiet", "--done") as (stream, _):
        stream.writelines(_commands(first, pulls, merger))
    git.run("update-ref", "HEAD", _SCRATCH)
    git.run("update-ref", "-d", _SCRATCH)
    if repository.has_work_tree:
        git.run("read-tree", "--reset", "-u", "HEAD")


def _commands(first: Pull, pulls: Iterable[Pull], merger: str) -> Iterator[bytes]:
    tip = 1
    yield _commit(tip, first.login, first.time, first.subject) + _changes(first.files)
    for pull in pulls:
        yield _commit(tip + 1, pull.login, pull.time, pull.subject) + _changes(pull.files)
        yield _commit(tip + 2, merger, pull.time, f"Land the Move of {pull.login}")
        yield f"from :{tip}\nmerge :{tip + 1}\n".encode() + _changes(pull.files)
        tip += 2
    yield b"done\n"


def _commit(mark: int, login: str, time: int, subject: str) -> bytes:
    committer = f"committer {login} <bot@itlives.invalid> {time} +0000"
    return f"commit {_SCRATCH}\nmark :{mark}\n{committer}\n".encode() + _data(
        subject.encode() + b"\n"
    )


def _changes(files: Mapping[str, bytes]) -> bytes:
    return b"".join(f"M 644 inline {path}\n".encode() + _data(text) for path, text in files.items())


def _data(content: bytes) -> bytes:
    return b"data %d\n%s\n" % (len(content), content)
