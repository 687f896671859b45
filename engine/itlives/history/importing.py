"""Writing a long history at once, with "git fast-import"."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from itlives.history.repository import Repository

_TEMPORARY_REF = "refs/itlives/sent"


class NewCommit(NamedTuple):
    """A commit to import, which adds `files`."""

    login: str
    subject: str
    files: Mapping[str, bytes]
    """The content of each file, by path. No path may need quoting."""
    time: int


def write_history(
    repository: Repository, first: NewCommit, commits: Iterable[NewCommit], merged_by: str
) -> None:
    """Write `first`, and then land each of `commits` by a merge, as a pull request would land.

    The checked-out branch must have no commits. It moves only after everything is written.
    """
    git = repository.git
    with git.dialogue("fast-import", "--quiet", "--done") as (git_input, _):
        git_input.writelines(_import_commands(first, commits, merged_by))
    git.run("update-ref", "HEAD", _TEMPORARY_REF)
    git.run("update-ref", "-d", _TEMPORARY_REF)
    if repository.has_work_tree:
        git.run("read-tree", "--reset", "-u", "HEAD")


def _import_commands(
    first: NewCommit, commits: Iterable[NewCommit], merged_by: str
) -> Iterator[bytes]:
    tip = 1  # A mark, which is fast-import's number for a commit.
    yield _commit_header(tip, first.login, first.time, first.subject) + _add_files(first.files)
    for commit in commits:
        yield _commit_header(tip + 1, commit.login, commit.time, commit.subject)
        yield _add_files(commit.files)
        yield _commit_header(tip + 2, merged_by, commit.time, f"Land the Move of {commit.login}")
        yield f"from :{tip}\nmerge :{tip + 1}\n".encode() + _add_files(commit.files)
        tip += 2
    yield b"done\n"


def _commit_header(mark: int, login: str, time: int, subject: str) -> bytes:
    committer = f"committer {login} <bot@itlives.invalid> {time} +0000"
    header = f"commit {_TEMPORARY_REF}\nmark :{mark}\n{committer}\n"
    return header.encode() + _data(f"{subject}\n".encode())


def _add_files(files: Mapping[str, bytes]) -> bytes:
    return b"".join(f"M 644 inline {path}\n".encode() + _data(text) for path, text in files.items())


def _data(content: bytes) -> bytes:
    return b"data %d\n%s\n" % (len(content), content)
