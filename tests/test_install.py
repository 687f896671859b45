"""The engine, installed away from this checkout, plays a Move from a branch onto a site."""

import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from support.repo import PROJECT, Repo, activated, run
from support.site import Page

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")


def environment(folder):
    """The Python of a new environment that borrows this one's dependencies, but not its itlives."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin/python"


def install(how, folder):
    source = Repo.empty(folder / "source")
    for name in ("engine", "site_templates", "ledger"):
        shutil.copytree(PROJECT / name, source.path / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(PROJECT / name, source.path)
    source.commit()

    target = f"git+{source.path.as_uri()}"
    if how == "wheel":
        run(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source.path)
        (target,) = folder.glob("*.whl")
    python = environment(folder / "env")
    run(python, *PIP[1:], "install", *OFFLINE, "--ignore-installed", target)
    shutil.rmtree(source.path)
    return python


@pytest.mark.sampled
@pytest.mark.parametrize("how", ["wheel", "git URL"])
def test_from_init_to_a_published_outcome(tmp_path, monkeypatch, how):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    python = install(how, tmp_path)
    where = run(
        python, "-c", "from itlives.resources import *; print(TEMPLATES, MANUAL, sep='\\n')"
    )
    assert all(Path(line).is_relative_to(tmp_path) for line in where.stdout.splitlines())
    env = activated(python)

    repo = Repo(tmp_path / "game")
    run("itlives", "init", repo.path, "--shelley", "mary", env=env)
    repo.commit({"moves/round.yml": "player: mary\nmove: start-round\nwin: gold >= 150"})
    repo.branch("pull", {"moves/a.yml": "- {player: amy, move: join}\n- {player: amy, move: loot}"})
    repo.merge("pull")

    # From here on, as the workflows do: with the engine that the game itself carries.
    shutil.rmtree(tmp_path / "env")
    python = environment(tmp_path / "runner")
    pinned = ("--ignore-installed", "--requirement", "requirements.txt")
    run(python, *PIP[1:], "install", *OFFLINE, *pinned, cwd=repo.path)
    env = activated(python)
    assert (python.parent / "itlives").exists()
    assert "up to date" in run("itlives", "setup", cwd=repo.path, env=env).stdout
    run("itlives", "roll", cwd=repo.path, env=env)
    run(python, "-m", "mkdocs", "build", "--strict", cwd=repo.path, env=env)

    (spare,) = repo.json("state")["it_lives"]["players"]["amy"]["spares"]
    for address in ("", "players/amy", "rounds/1"):
        shown = Page(repo.path / "site" / address / "index.html").text
        assert "amy looted the graveyard" in shown and f"{spare['template']} (p7)" in shown
