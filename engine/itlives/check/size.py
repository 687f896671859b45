"""How much a pull request would add to every clone.

All its commits count, because a merge keeps them all. Git's own walks read everything before they
answer, so this one asks for each object's size first and stops at the first limit that is exceeded.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from graphlib import TopologicalSorter
from typing import Literal

from itlives.check.sender import ANEW, SMALLER
from itlives.history.repository import Repository
from itlives.history.stream import Objects, objects_of
from itlives.views.findings import Finding

Measure = Literal["bytes", "listings", "commits", "changes"]
Cost = tuple[Measure, int]
Listing = Mapping[bytes, bytes]
"""A folder: the id of each entry, by its mode and name."""

_MIB = 1 << 20
_PLAYERS: Mapping[Measure, int] = {
    "bytes": _MIB,
    "listings": 8 * _MIB,
    "commits": 250,
    "changes": 1_000,
}
# Enough for a new engine, some pictures, or moving all the files of a long game.
_GENEROUS: Mapping[Measure, int] = {
    "bytes": 20 * _MIB,
    "listings": 64 * _MIB,
    "commits": 5_000,
    "changes": 100_000,
}
_FOLDER, _SUBMODULE = 0o040000, 0o160000
_HEADER = re.compile(rb"tree ([0-9a-f]+)\n((?:parent [0-9a-f]+\n)*)", re.IGNORECASE)


class _MalformedError(Exception):
    """Git itself would never write such an object."""


def oversize(
    repository: Repository, base: str, head: str, generous: bool = False
) -> Finding | None:
    """The error for the first limit that it exceeds. `generous` limits are for the Shelley."""
    limits, totals = _GENEROUS if generous else _PLAYERS, Counter[Measure]()
    landed = set(repository.git.run("rev-list", base, "--").split())
    with objects_of(repository.git) as objects:
        try:
            for measure, amount in _Walk(objects).costs(head, landed):
                totals[measure] += amount
                if totals[measure] > limits[measure]:
                    return _too_large(measure, limits[measure])
        except _MalformedError:
            text = f'It holds a commit or a folder that fails "git fsck". {ANEW}'
            return Finding("error", "malformed", text)
    return None


def too_many(what: str, most: int) -> Finding:
    text = f"The pull request has more than {most:,} {what}. {SMALLER}"
    return Finding("error", "too-many-files", text)


def _too_large(measure: Measure, most: int) -> Finding:
    if measure in ("commits", "changes"):
        return too_many("commits" if measure == "commits" else "changes to files", most)
    what = "files and commit messages" if measure == "bytes" else "folder listings"
    text = (
        f"The pull request is too large: it would add more than {most // _MIB} MiB of {what} to "
        f"every clone. Files that a later commit removes count too. {SMALLER}"
    )
    return Finding("error", "too-large", text)


class _Walk:
    """Yields the cost of each object before it reads that object."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._counted = set[str]()
        self._listing = lru_cache(maxsize=64)(self._read_listing)

    def costs(self, head: str, landed: set[str]) -> Iterator[Cost]:
        commits: dict[str, tuple[str, list[str]]] = {}
        waiting = [head]
        while waiting:
            commit = waiting.pop()
            if commit not in landed and commit not in commits:
                yield "bytes", self._objects.size(commit)
                _, parents = commits[commit] = self._commit(commit)
                yield "commits", max(1, len(parents) - 1)  # One for each branch that it merges.
                waiting += parents
        trees = {commit: tree for commit, (tree, _) in commits.items()}
        # Parents come first, so that a folder is weighed before it is read as a parent's.
        for commit in _parents_first(commits):
            tree, parents = commits[commit]
            for parent in set(parents) - trees.keys():
                trees[parent] = self._commit(parent)[0]
            yield from self._changes(tree, [trees[parent] for parent in parents])

    def _changes(self, root: str, parents: Sequence[str | None]) -> Iterator[Cost]:
        """The cost of each entry that a commit adds or removes, compared with all its parents."""
        waiting: list[tuple[int, str | None, Sequence[str | None]]] = [(0, root, parents)]
        while waiting:
            prefix, tree, before = waiting.pop()
            if tree:  # Each time, since one folder can be used under many names.
                yield "listings", self._objects.size(tree)
            now, old = self._listing(tree), [self._listing(each) for each in before]
            added = set(now.items()).difference(*(each.items() for each in old))
            removed = set(old[0]).intersection(*old[1:]).difference(now) if old else ()
            for key in sorted([*(key for key, _ in added), *removed]):
                path = prefix + len(key)
                entry = now[key].hex() if key in now else None
                yield "bytes", path + len(root) // 2
                kind = int(key.partition(b" ")[0], 8) & 0o170000
                if kind == _FOLDER:
                    inner = [each[key].hex() if key in each else None for each in old]
                    waiting.append((path, entry, inner))
                    continue
                yield "changes", 1
                if entry and kind != _SUBMODULE:
                    yield "bytes", self._new_size(entry)

    def _new_size(self, object_id: str) -> int:
        """Git stores an object once, however often it is used."""
        if object_id in self._counted:
            return 0
        self._counted.add(object_id)
        return self._objects.size(object_id)

    def _commit(self, commit: str) -> tuple[str, list[str]]:
        """Its tree and its parents."""
        header = _HEADER.match(self._objects.read(commit))
        if not header:
            raise _MalformedError
        return header[1].decode().lower(), header[2].decode().lower().split()[1::2]

    def _read_listing(self, tree: str | None) -> Listing:
        if tree is None:
            return {}
        content, width = self._objects.read(tree), len(tree) // 2
        entries = re.compile(rb"([0-7]{1,7} [^\0]++)\0(.{%d})|.+" % width, re.DOTALL)
        listing = dict(entries.findall(content))
        # Bytes that are no entry, or an entry that is repeated, would be stored but not counted.
        if sum(map(len, listing)) + len(listing) * (1 + width) != len(content) or b"" in listing:
            raise _MalformedError
        return listing


def _parents_first(commits: Mapping[str, tuple[str, list[str]]]) -> Iterator[str]:
    order = TopologicalSorter({commit: parents for commit, (_, parents) in commits.items()})
    return (commit for commit in order.static_order() if commit in commits)
