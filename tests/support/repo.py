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

from itlives.history import pipeline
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
    """Assert the exit status and that there is no traceback. With None, any status is allowed."""
    assert expect in (done.returncode, None), done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done


def activated(python):
    """Return the environment in which `python`'s own commands are found first."""
    return {"PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"}


def python_m(module, *arguments, cwd=None, env=None, expect=0, fresh=False, **streams):
    """Run `python -m MODULE`. It is forked from the `warm` server, unless `fresh` is true."""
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
    """Run `init` once for each folder name, because it writes that name into the game."""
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
        """Return a game made by `init`. The same options and folder name give the same game id."""
        return _founded(path.name, *options).copy(path)

    def copy(self, path):
        """Copy the repository, with its settings, its branches and its uncommitted files."""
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
        """Write `{path: text or bytes}` in the work tree. None deletes a file."""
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
        """Make the commits on a new branch from main, and then check out main again."""
        self.git("switch", "-qc", name, "main")
        for files in commits:
            self.commit(files)
        self.git("switch", "-q", "main")

    def merge(self, name):
        self.git("merge", "-q", "--no-ff", "--no-edit", name)
        return self.git("rev-parse", "HEAD")

    def ledger(self):
        """Return the ledger, replayed from the first commit with no cache."""
        repository = Repository(self.path)
        return pipeline.History(repository, repository.resolve(None)).ledger

    def paths(self):
        """Return the path of each Move after the `found`, relative to `moves/`."""
        return [entry.path.removeprefix("moves/") for entry in self.ledger().entries[1:]]

    def notices(self):
        return [
            (notice.kind, notice.path.removeprefix("moves/")) for notice in self.ledger().notices
        ]
