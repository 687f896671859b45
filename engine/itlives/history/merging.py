"""What a branch would bring, worked out without checking anything of it out."""

from collections.abc import Sequence
from typing import NamedTuple

from itlives.errors import UnusableError
from itlives.history.git import settings
from itlives.history.paths import for_the_system, from_the_system
from itlives.history.repository import Repository

OLDEST_GIT = (2, 38)
"""The first that can merge without a work tree."""

# Or a new Move would follow a folder that the Shelley has moved.
_MERGING = {
    "merge.directoryRenames": "false",
    "merge.renames": "true",
    "merge.renormalize": "false",
}


class Merge(NamedTuple):
    tree: str
    conflicts: list[str]


def new_commits(repository: Repository, base: str, head: str) -> list[str]:
    """Those of `head` that `base` lacks, parents first."""
    return repository.git.run(
        "rev-list", "--topo-order", "--reverse", head, f"^{base}", "--"
    ).split()


def are_related(repository: Repository, base: str, head: str) -> bool:
    return repository.git.answer("merge-base", base, head) is not None


def merge(repository: Repository, base: str, head: str) -> Merge:
    git = repository.git
    if git.version < OLDEST_GIT:
        raise UnusableError("Checking and landing need git 2.38 or later. Upgrade git.")
    options = ("--write-tree", "-z", "--name-only", "--no-messages")
    output = git.run("merge-tree", *options, base, head, env=settings(_MERGING), ok=(0, 1))
    tree, *conflicts = filter(None, from_the_system(output).split("\0"))
    return Merge(tree, conflicts)


def blobs_at(repository: Repository, commit: str, paths: Sequence[str]) -> dict[str, str]:
    """The object id of each of these files that the commit has."""
    if not paths:
        return {}
    wanted = map(for_the_system, paths)
    listing = repository.git.run("ls-tree", "-z", "--full-tree", commit, "--", *wanted)
    rows = (row.partition("\t") for row in from_the_system(listing).split("\0") if row)
    return {path: facts.split()[2] for facts, _, path in rows}
