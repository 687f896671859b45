"""Working out what merging a branch would bring, without checking the branch out."""

from collections.abc import Sequence
from typing import NamedTuple

from itlives.history.git import config_env
from itlives.history.paths import from_os_encoding, to_os_encoding
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError

OLDEST_GIT = (2, 38)
"""The first version of git that can merge without a work tree."""

# With directory renames on, git would put a new Move into a folder that the Shelley has renamed.
_MERGE_SETTINGS = {
    "merge.directoryRenames": "false",
    "merge.renames": "true",
    "merge.renormalize": "false",
}


class Merge(NamedTuple):
    """The result of a merge: the id of its tree, and the paths that conflict."""

    tree: str
    conflicts: list[str]


def new_commits(repository: Repository, base: str, head: str) -> list[str]:
    """Return the commits that `head` has and `base` lacks, parents first."""
    return repository.git.run(
        "rev-list", "--topo-order", "--reverse", head, f"^{base}", "--"
    ).split()


def are_related(repository: Repository, base: str, head: str) -> bool:
    """Return whether the two commits have a common ancestor."""
    return repository.git.try_run("merge-base", base, head) is not None


def merge(repository: Repository, base: str, head: str) -> Merge:
    """Merge `head` into `base`. It makes no commit, and changes no branch or file."""
    git = repository.git
    if git.version < OLDEST_GIT:
        raise CommandError("Checking and landing need git 2.38 or later. Upgrade git.")
    options = ("--write-tree", "-z", "--name-only", "--no-messages")
    output = git.run("merge-tree", *options, base, head, env=config_env(_MERGE_SETTINGS), ok=(0, 1))
    tree, *conflicts = filter(None, from_os_encoding(output).split("\0"))
    return Merge(tree, conflicts)


def blobs_at(repository: Repository, commit: str, paths: Sequence[str]) -> dict[str, str]:
    """Return the object id of each of `paths` in `commit`. Missing files are left out."""
    if not paths:
        return {}
    os_paths = map(to_os_encoding, paths)
    listing = repository.git.run("ls-tree", "-z", "--full-tree", commit, "--", *os_paths)
    rows = (row.partition("\t") for row in from_os_encoding(listing).split("\0") if row)
    return {path: mode_type_and_id.split()[2] for mode_type_and_id, _, path in rows}
