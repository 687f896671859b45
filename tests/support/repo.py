"""A real git repository, and the real commands run on it."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

from itlives import pipeline
from itlives.history.repository import Repository

PROJECT = Path(__file__).parents[2]


def run(*command, cwd=None, env=None, expect=0, **options):
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
        text=True,
        timeout=300,
        **options,
    )
    assert done.returncode == expect, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done


def activated(python):
    """The environment in which `python`'s own commands are found first."""
    return {"PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"}


def itlives(*arguments, **options):
    return run(sys.executable, "-m", "itlives", *arguments, **options)


class Repo:
    def __init__(self, path):
        self.path = path

    @classmethod
    def empty(cls, path, *options):
        run("git", "init", "-q", "-b", "main", *options, path)
        return cls(path)

    @classmethod
    def founded(cls, path, *options):
        itlives("init", path, "--shelley", "mary", *options)
        return cls(path)

    def clone(self, path, *options):
        run("git", "clone", "-q", *options, self.path, path)
        return Repo(path)

    def git(self, *arguments, **options):
        return run("git", *arguments, cwd=self.path, **options).stdout.strip()

    def itlives(self, *arguments, **options):
        return itlives("-C", self.path, *arguments, **options)

    def mkdocs(self, *arguments, **options):
        return run(sys.executable, "-m", "mkdocs", *arguments, cwd=self.path, **options)

    def json(self, *arguments, **options):
        return json.loads(self.itlives(*arguments, "--json", **options).stdout)

    def write(self, files):
        """`None` deletes a file."""
        for path, text in files.items():
            target = self.path / path
            if text is None:
                target.unlink()
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())

    def commit(self, files=None, **options):
        self.write(files or {})
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "Move", **options)
        return self.git("rev-parse", "HEAD")

    def branch(self, name, *commits):
        """Commits on a new branch from main, which is checked out again afterwards."""
        self.git("switch", "-qc", name, "main")
        for files in commits:
            self.commit(files)
        self.git("switch", "-q", "main")

    def merge(self, name):
        self.git("merge", "-q", "--no-ff", "--no-edit", name)
        return self.git("rev-parse", "HEAD")

    def ledger(self):
        return pipeline.load(Repository(self.path))

    def paths(self):
        """The files that played after the `found`, from `moves/`."""
        return [entry.path.removeprefix("moves/") for entry in self.ledger().entries[1:]]

    def notices(self):
        return [(each.kind, each.path.removeprefix("moves/")) for each in self.ledger().notices]
