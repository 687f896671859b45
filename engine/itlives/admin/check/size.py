"""Measuring how much a pull request would add to every clone.

All its commits count, because a merge keeps them all. Git's own walks read everything before they
answer, so this one asks for each object's size first and stops at the first limit that is exceeded.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from graphlib import TopologicalSorter
from typing import Literal, NamedTuple

from itlives.admin.check.fixes import SEND_LESS, USE_NEW_BRANCH
from itlives.admin.output.findings import Finding
from itlives.history.repository import Repository
from itlives.history.stream import Objects, open_objects

Measure = Literal["bytes", "listings", "commits", "changes"]
Cost = tuple[Measure, int]
Listing = Mapping[bytes, bytes]
"""The contents of a folder: the object id of each entry, by its mode and name."""

_MIB = 1 << 20
PLAYER_LIMITS: Mapping[Measure, int] = {
    "bytes": _MIB,
    "listings": 8 * _MIB,
    "commits": 250,
    "changes": 1_000,
}
# These are enough for a new engine, for some pictures, or for moving all the files of a long game.
GENEROUS_LIMITS: Mapping[Measure, int] = {
    "bytes": 20 * _MIB,
    "listings": 64 * _MIB,
    "commits": 5_000,
    "changes": 100_000,
}
_RECENT_COMMITS = 1_000
_TYPE_BITS, _FOLDER, _SUBMODULE = 0o170000, 0o040000, 0o160000
_COMMIT_HEADER = re.compile(rb"tree ([0-9a-f]+)\n((?:parent [0-9a-f]+\n)*)", re.IGNORECASE)


class _MalformedError(Exception):
    """An object is in a form that git itself would never write."""


class _Commit(NamedTuple):
    tree: str
    parents: list[str]


def find_error(repository: Repository, base: str, head: str, generous: bool) -> Finding | None:
    """Return the error for the first limit that `head` exceeds, or None if it is small enough.

    The `generous` limits are for the Shelley's pull requests and for contributions.

    Listing all of the game's commits takes about as long as the rest of a check at 50,000 Moves,
    so the first try lists only the recent ones, and counts any older commit as new. That can only
    overestimate the size, so only an error needs a second try with the whole history.
    """
    limits = GENEROUS_LIMITS if generous else PLAYER_LIMITS
    recent = repository.git.run("rev-list", f"--max-count={_RECENT_COMMITS}", base, "--").split()
    error = _measure(repository, head, set(recent), limits)
    if error and len(recent) == _RECENT_COMMITS:
        landed = repository.git.run("rev-list", base, "--").split()
        return _measure(repository, head, set(landed), limits)
    return error


def too_many_error(what: str, limit: int) -> Finding:
    text = f"The pull request has more than {limit:,} {what}. {SEND_LESS}"
    return Finding("error", "too-many-files", text)


def _measure(
    repository: Repository, head: str, landed: Collection[str], limits: Mapping[Measure, int]
) -> Finding | None:
    """Add up the commits of `head` that have not `landed`, until they exceed a limit."""
    totals = Counter[Measure]()
    with open_objects(repository.git) as objects:
        try:
            for measure, amount in _Walk(objects).costs(head, landed):
                totals[measure] += amount
                if totals[measure] > limits[measure]:
                    return _limit_error(measure, limits[measure])
        except _MalformedError:
            text = f'It holds a commit or a folder that fails "git fsck". {USE_NEW_BRANCH}'
            return Finding("error", "malformed", text)
    return None


def _limit_error(measure: Measure, limit: int) -> Finding:
    if measure in ("commits", "changes"):
        return too_many_error("commits" if measure == "commits" else "changes to files", limit)
    what = "files and commit messages" if measure == "bytes" else "folder listings"
    text = (
        f"The pull request is too large: it would add more than {limit // _MIB} MiB of {what} to "
        f"every clone. Files that a later commit removes count too. {SEND_LESS}"
    )
    return Finding("error", "too-large", text)


class _Walk:
    """A walk over new objects, which yields the cost of each object before it reads that object."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._counted_blobs = set[str]()
        # Each folder is needed again as the parent's version in the next commit.
        self._listing = lru_cache(maxsize=64)(self._read_listing)

    def costs(self, head: str, landed: Collection[str]) -> Iterator[Cost]:
        commits: dict[str, _Commit] = {}
        pending = [head]
        while pending:
            commit = pending.pop()
            if commit not in landed and commit not in commits:
                yield "bytes", self._objects.size(commit)
                _, parents = commits[commit] = self._read_commit(commit)
                yield "commits", max(1, len(parents) - 1)  # One for each branch that it merges.
                pending += parents
        trees = {commit: tree for commit, (tree, _) in commits.items()}
        # Parents come first, so that a folder's size is counted before it is read as a parent's.
        for commit in _parents_first(commits):
            tree, parents = commits[commit]
            for parent in set(parents) - trees.keys():
                trees[parent] = self._read_commit(parent).tree
            yield from self._tree_costs(tree, [trees[parent] for parent in parents])

    def _tree_costs(self, root: str, parent_roots: Sequence[str | None]) -> Iterator[Cost]:
        """Yield the cost of each entry that a commit adds or removes, compared with all parents."""
        id_bytes = len(root) // 2
        pending: list[tuple[int, str | None, Sequence[str | None]]] = [(0, root, parent_roots)]
        while pending:
            prefix_length, tree, parent_trees = pending.pop()
            if tree:  # It counts every time, because one folder can be used under many names.
                yield "listings", self._objects.size(tree)
            new, olds = self._listing(tree), [self._listing(parent) for parent in parent_trees]
            added = set(new.items()).difference(*(old.items() for old in olds))
            removed = set(olds[0]).intersection(*olds[1:]).difference(new) if olds else ()
            for entry in sorted([*(entry for entry, _ in added), *removed]):
                path_length = prefix_length + len(entry)
                object_id = new[entry].hex() if entry in new else None
                yield "bytes", path_length + id_bytes
                kind = int(entry.partition(b" ")[0], 8) & _TYPE_BITS
                if kind == _FOLDER:
                    old_ids = [old[entry].hex() if entry in old else None for old in olds]
                    pending.append((path_length, object_id, old_ids))
                    continue
                yield "changes", 1
                # Git stores a blob once, however many files have that content.
                if object_id and kind != _SUBMODULE and object_id not in self._counted_blobs:
                    self._counted_blobs.add(object_id)
                    yield "bytes", self._objects.size(object_id)

    def _read_commit(self, commit: str) -> _Commit:
        header = _COMMIT_HEADER.match(self._objects.read(commit))
        if not header:
            raise _MalformedError
        return _Commit(header[1].decode().lower(), header[2].decode().lower().split()[1::2])

    def _read_listing(self, tree: str | None) -> Listing:
        if tree is None:
            return {}
        content, id_bytes = self._objects.read(tree), len(tree) // 2
        entry_pattern = re.compile(rb"([0-7]{1,7} [^\0]++)\0(.{%d})|.+" % id_bytes, re.DOTALL)
        listing = dict(entry_pattern.findall(content))
        # Stray bytes or a repeated entry would be stored in every clone, but not counted here.
        parsed_bytes = sum(map(len, listing)) + len(listing) * (1 + id_bytes)
        if parsed_bytes != len(content) or b"" in listing:
            raise _MalformedError
        return listing


def _parents_first(commits: Mapping[str, _Commit]) -> Iterator[str]:
    order = TopologicalSorter({commit: parents for commit, (_, parents) in commits.items()})
    return (commit for commit in order.static_order() if commit in commits)
