"""Fuzz target: reading a real repository while one of git's answers is cut short or damaged.

An input's first byte picks the answer, and the rest replaces it. Git still appears to succeed.
"""

import os
import re
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from fuzz import material
from fuzz.tape import Tape
from itlives.games import json_output
from itlives.history import pipeline, stream
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from support.game import OPEN
from support.repo import Repo

BLIND, DEEPEST = 0.4, "the-same"
# These keep the commit ids the same, so that a saved input can be run again.
SETTINGS = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"} | {
    f"GIT_{role}_{key}": value
    for role in ("AUTHOR", "COMMITTER")
    for key, value in {"NAME": "T", "EMAIL": "t@itlives.invalid", "DATE": "@86400 +0000"}.items()
}


def write_history(repo):
    def join(login):
        return f"player: {login}\nmove: join\n"

    repo.commit({"moves/found.yml": OPEN})
    repo.commit({"moves/0.yml": "player: mary\nmove: start-round\nwin: gold > 999\n"})
    repo.commit({"README.md": "No Move."})
    repo.branch("amy", {"moves/a/\xe9\n:.yml": join("amy"), "moves/b.yml": join("bo")})
    repo.git("merge", "-q", "--no-ff", "--no-commit", "amy")
    repo.commit({"moves/inside.yml": "", "moves/notes.txt": "A stray."})
    repo.commit({"moves/b.yml": None, "moves/c.yml": join("bo"), "moves/0.yml": "Edited."})
    repo.commit({"moves/d.yml": join("di"), "moves/e.yml": join("ed")})


def read_ledger(repository, commits):
    ledger = pipeline.History(repository, commits[-1]).ledger
    return [
        (entry["commit"], entry["path"], entry["sentence"])
        for entry in json_output.log(ledger.entries)
    ]


def read_line(repository, commits):
    return list(repository.first_parent_line(commits[-1]).line)


def read_own_differences(repository, commits):
    return list(stream.changes_by_commit(repository.git, commits))


def read_tree_differences(repository, commits):
    return stream.changes_between(repository.git, commits[0], commits[-1])


def read_times(repository, commits):
    return sorted(repository.times(commits))


READERS = [read_ledger, read_line, read_own_differences, read_tree_differences, read_times]


class Case(NamedTuple):
    reader: object
    expected: object
    answers: dict
    question: str
    """The git command whose answer is damaged."""


class Recording(NamedTuple):
    repository: Repository
    commits: list
    cases: list


@cache
def recording():
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SETTINGS):
        repo = Repo.empty(Path(folder))
        write_history(repo)
        commits = repo.git("rev-list", "--first-parent", "--reverse", "HEAD").split()
        repository, cases = Repository(repo.path), []
        real = repository.git
        for reader in READERS:
            repository.git = tape = Tape({}, real)
            expected = reader(repository, commits)
            cases += [Case(reader, expected, tape.answers, question) for question in tape.answers]
    return Recording(repository, commits, cases)


def seeds():
    return [bytes([n]) + case.answers[case.question] for n, case in enumerate(recording().cases)]


def words():
    signs = ["\0", "\n", ":", "::", " ", "commit ", " blob ", " tree ", " missing\n", "0" * 40]
    return [*signs, "100644", "120000", "160000", "000000", *"ADMT", *material.NUMBERS]


def mutate(data, rng):
    """Cut the answer short, or drop, repeat or swap whole fields."""
    if rng.random() < 0.3:
        return data[: rng.randint(1, len(data) or 1)]
    fields = re.split(rng.choice([rb"(?<=[\0\n])", rb"(?<=[\0\n ])"]), data[1:])
    start, other = rng.randrange(len(fields)), rng.choice(fields)
    run = fields[start : start + rng.randint(1, 4)]
    word = rng.choice(words()).encode() + run[-1][-1:]
    fields[start : start + len(run)] = rng.choice([[], run * 2, run[::-1], [other], [word]])
    return data[:1] + b"".join(fields)


def run(data):
    repository, commits, cases = recording()
    reader, expected, answers, question = cases[int.from_bytes(data[:1]) % len(cases)]
    answer = data[1:]
    repository.git = Tape(answers | {question: answer})
    try:
        result = reader(repository, commits)
    except CommandError as error:
        assert answer != answers[question] and str(error)
        return "unusable"
    if result == expected:
        return "the-same"
    # A diff has no checksum, so a damaged but well-formed one describes a different history.
    assert question.startswith("diff-tree"), "Only damage to a diff can go unnoticed."
    assert not answers[question].startswith(answer), "A shortened answer must always be noticed."
    if reader is read_own_differences:
        assert [commit for commit, _ in result] == commits
    return "another-well-formed-diff"
