"""Committing the files that a command writes, and nothing else."""

from collections.abc import Mapping
from contextlib import suppress

from itlives.errors import UnusableError
from itlives.history.repository import Git, Repository

_UNDER_WAY = {
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
}


def commit_new_files(
    repository: Repository, files: Mapping[str, str], message: str, login: str
) -> None:
    """Write and commit `files`. What else is staged stays so, and a failure leaves none behind."""
    if not repository.has_work_tree:
        raise UnusableError("This repository has no work tree to commit in. Use a clone of it.")
    for marker, work in _UNDER_WAY.items():
        if repository.git_path(marker).exists():
            raise UnusableError(
                f'A {work} is under way. Finish it, or run "git {work} --abort", and try again.'
            )
    git, written = repository.git, []
    try:
        for path, text in files.items():
            target = repository.root / path
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("xb") as file:
                written.append(path)
                file.write(text.encode())
        git.run("add", "--force", "--sparse", "--", *files)
        git.run("commit", "--quiet", "-m", message, "--", *files, env=_identity(git, login))
    except BaseException:
        for path in written:
            git.answer("rm", "--cached", "--force", "--quiet", "--", path)
            with suppress(OSError):
                (repository.root / path).unlink()
        raise


def _identity(git: Git, login: str) -> dict[str, str]:
    """The login stands in where git knows no name, as on a fresh machine. The replay reads none."""
    identity: dict[str, str] = {}
    for role in ("AUTHOR", "COMMITTER"):
        if git.answer("var", f"GIT_{role}_IDENT") is None:
            identity |= {f"GIT_{role}_NAME": login, f"GIT_{role}_EMAIL": "shelley@itlives.invalid"}
    return identity
