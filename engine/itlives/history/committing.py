"""Making commits apart from any branch or work tree, and then moving the branch in one step.

Until that step nothing can be seen of the work, so a failure or a kill leaves nothing to undo.
"""

import os
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from itlives.errors import UnusableError
from itlives.history.git import Git, GitError, settings
from itlives.history.paths import from_the_system
from itlives.history.repository import Repository

Files = Mapping[str, bytes | None]
"""By path. None deletes a file."""

_INTENT = "itlives-moving"
_UNDER_WAY = {
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
}


def tree_with(repository: Repository, commit: str | None, files: Files) -> str:
    git = repository.git
    absent = "0" * len(git.empty_tree())
    lines = [
        f"0 {absent}\t{path}\0"
        if content is None
        else f"100644 {git.run('hash-object', '-w', '--stdin', feed=content)}\t{path}\0"
        for path, content in files.items()
    ]
    with tempfile.TemporaryDirectory() as scratch:
        env = {"GIT_INDEX_FILE": str(Path(scratch, "index"))}
        git.run("read-tree", commit or "--empty", env=env)
        feed = "".join(lines).encode(errors="surrogateescape")
        git.run("update-index", "-z", "--index-info", feed=feed, env=env)
        return git.run("write-tree", env=env)


def commit_tree(
    repository: Repository,
    tree: str,
    parents: Sequence[str],
    message: str,
    login: str,
    time: int | None = None,
) -> str:
    git = repository.git
    return _commit(git, tree, parents, message, _identity(git, login), time)


def restamp(repository: Repository, line: Sequence[str], time: int) -> list[str]:
    """The same run of landings, committed at `time`."""
    git, made = repository.git, list[str]()
    form = ("--no-commit-header", "--encoding=UTF-8", "--format=%T %P%n%an%n%ae%n%aD%n%B")
    for commit in line:
        told = f"{git.run('rev-list', '-1', *form, commit, '--')}\n"
        ids, *author, message = told.split("\n", 4)
        tree, *parents = ids.split()
        keys = ("GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_AUTHOR_DATE")
        env = _identity(git, "shelley") | {k: v for k, v in zip(keys, author, strict=True) if v}
        parents = [made[-1], *parents[1:]] if made else parents
        made.append(_commit(git, tree, parents, from_the_system(message).strip(), env, time))
    return made


def _commit(
    git: Git,
    tree: str,
    parents: Sequence[str],
    message: str,
    env: Mapping[str, str],
    time: int | None,
) -> str:
    options = [word for parent in parents for word in ("-p", parent)]
    if git.answer("config", "--type=bool", "commit.gpgSign") == "true":
        options.append("--gpg-sign")
    stamp = {} if time is None else {"GIT_COMMITTER_DATE": f"@{time} +0000"}
    env = {**env, **stamp, **settings({"i18n.commitEncoding": "UTF-8"})}
    feed = f"{message}\n".encode(errors="surrogateescape")
    return git.run("commit-tree", *options, tree, env=env, feed=feed)


def commit_files(
    repository: Repository, parent: str | None, files: Files, message: str, login: str
) -> str:
    tree = tree_with(repository, parent, files)
    return commit_tree(repository, tree, [parent] if parent else [], message, login)


def check_movable(repository: Repository, old: str | None, new: str) -> None:
    """Raise if the work tree stands in the way of `move_branch`."""
    for marker, work in _UNDER_WAY.items():
        if repository.git_path(marker).exists():
            raise UnusableError(
                f'A {work} is under way. Finish it, or run "git {work} --abort", and try again.'
            )
    for locked in ("index", "HEAD", f"refs/heads/{repository.branch}"):
        if (lock := Path(f"{repository.git_path(locked)}.lock")).exists():
            raise UnusableError(
                f"Git has left the lock {lock}. If no other git command is running, delete that "
                "file, and run this command again."
            )
    try:
        _check_out(repository, old, new, "--dry-run")
    except GitError as error:
        raise UnusableError(
            f"Nothing was changed, because the work tree is in the way. {error} "
            "Commit or move that file, and try again."
        ) from None


def move_branch(repository: Repository, old: str | None, new: str) -> None:
    """From `old` and nowhere else. What is staged or edited stays so."""
    check_movable(repository, old, new)
    intent = repository.git_path(_INTENT)
    intent.write_text(f"{old or ''} {new} {repository.branch}", "utf-8", "surrogateescape")
    try:
        _move(repository, old, new)
    except BaseException:
        if repository.find("HEAD") != new:
            _remove_half_written(repository, old, new)
            _check_out(repository, new, old)
        intent.unlink(missing_ok=True)  # Not if undoing it failed: the next run then finishes it.
        raise
    intent.unlink(missing_ok=True)


def finish_moving(repository: Repository) -> bool:
    """Complete a `move_branch` that was killed. False if there is none to complete."""
    intent = repository.git_path(_INTENT)
    if not intent.exists():
        return False
    old, new, branch, *_ = [*intent.read_text("utf-8", "surrogateescape").split(" "), "", ""]
    if branch and branch != repository.branch:
        return False
    is_due = old == (repository.find("HEAD") or "") and repository.find(new) is not None
    if is_due:
        _remove_half_written(repository, old or None, new)
        check_movable(repository, old or None, new)
        _move(repository, old or None, new)
    intent.unlink()
    return is_due


def _move(repository: Repository, old: str | None, new: str) -> None:
    _check_out(repository, old, new)
    repository.git.run("update-ref", "-m", "itlives", "HEAD", new, old or "")


def _remove_half_written(repository: Repository, old: str | None, new: str) -> None:
    """A killed checkout leaves files that the index lacks, and git won't overwrite those."""
    if not repository.has_work_tree:
        return
    git, names = repository.git, ("-z", "--name-only", "--no-renames")
    changed = git.run("diff-tree", "-r", *names, "--diff-filter=AM", old or git.empty_tree(), new)
    unstaged = git.run("diff-index", "--cached", *names, new, "--")
    for path in set(changed.split("\0")) & set(unstaged.split("\0")):
        if path and (file := repository.root / path).is_file():
            wanted = os.fsencode(git.run("cat-file", "--filters", f"{new}:{path}")) + b"\n"
            if wanted.startswith(file.read_bytes()):
                file.unlink()


def _check_out(repository: Repository, old: str | None, new: str | None, *options: str) -> None:
    if repository.has_work_tree:
        git = repository.git
        git.answer("update-index", "-q", "--refresh")
        git.run(
            "read-tree", "-m", "-u", *options, *(each or git.empty_tree() for each in (old, new))
        )


def _identity(git: Git, login: str) -> dict[str, str]:
    """The login stands in where git knows no name, as on a fresh machine. The replay reads none."""
    identity: dict[str, str] = {}
    for role in ("AUTHOR", "COMMITTER"):
        if git.answer("var", f"GIT_{role}_IDENT") is None:
            identity |= {f"GIT_{role}_NAME": login, f"GIT_{role}_EMAIL": "shelley@itlives.invalid"}
    return identity
