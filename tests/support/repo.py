"""A real git repository, and the real commands run on it."""

import atexit
import json
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
from functools import cache
from pathlib import Path

from itlives import pipeline
from itlives.history.repository import Repository
from support import warm

PROJECT = Path(__file__).parents[2]
# Python or GitPython reads these as it starts, so a command that is given one needs a new Python.
_READ_AT_START = ("PYTHON", "LC_", "LANG", "PATH")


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
    return _checked(done, expect)


def _checked(done, expect):
    """An `expect` of `None` allows any exit status."""
    assert expect in (done.returncode, None), done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done


def activated(python):
    """The environment in which `python`'s own commands are found first."""
    return {"PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"}


def python_m(module, *arguments, cwd=None, env=None, expect=0, fresh=False, **streams):
    """`python -m MODULE`, forked from a warm process unless it is to be `fresh`."""
    if fresh or any(name.startswith(_READ_AT_START) for name in env or ()):
        return run(
            sys.executable, "-m", module, *arguments, cwd=cwd, env=env, expect=expect, **streams
        )
    words = [str(word) for word in arguments]
    return _checked(warm.run(module, words, cwd, os.environ | (env or {}), **streams), expect)


def itlives(*arguments, **options):
    return python_m("itlives", *arguments, **options)


@cache
def _founded(name, *options):
    """`init` writes the folder's name into the game."""
    folder = tempfile.TemporaryDirectory(prefix="itlives-")
    atexit.register(folder.cleanup)
    itlives("init", Path(folder.name, name), "--shelley", "mary", *options)
    return Repo(Path(folder.name, name))


class Repo:
    def __init__(self, path):
        self.path = path

    @classmethod
    def empty(cls, path, *options):
        run("git", "init", "-q", "-b", "main", *options, path)
        return cls(path)

    @classmethod
    def founded(cls, path, *options):
        """As `init` makes it. Games with the same options and folder name have the same id."""
        return _founded(path.name, *options).copy(path)

    def copy(self, path):
        """With its settings, its branches and its uncommitted files."""
        shutil.copytree(self.path, path, symlinks=True, dirs_exist_ok=True)
        if (path / ".git").exists():
            run("git", "update-index", "-q", "--refresh", cwd=path)
        return Repo(path)

    def clone(self, path, *options):
        run("git", "clone", "-q", *options, self.path, path)
        return Repo(path)

    def git(self, *arguments, **options):
        return run("git", *arguments, cwd=self.path, **options).stdout.strip()

    def itlives(self, *arguments, **options):
        return itlives("-C", self.path, *arguments, **options)

    def mkdocs(self, *arguments, **options):
        return python_m("mkdocs", *arguments, cwd=self.path, **options)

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
