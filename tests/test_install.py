"""An installed engine, with no access to this checkout, takes a Move from a branch to the site."""

import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from support.repo import PROJECT, Repo, activated, run
from support.site import ParsedPage

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")
GAME_MOVES = [
    "{player: amy, game: chess, move: challenge, target: bob, color: white}",
    "{player: bob, game: chess, move: accept, target: amy}",
    "{player: amy, game: chess, move: play, san: e4}",
    "{player: amy, game: diplomacy, move: enter-game, powers: France}",
    "{player: bob, game: diplomacy, move: enter-game}",
    "{player: mary, game: diplomacy, move: start-game}",
]


def make_environment(folder):
    """Make an environment with this one's dependencies but no itlives, and return its Python."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin/python"


def install(how, folder):
    """Install a copy of the project in a new environment, and return its Python."""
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
    python = make_environment(folder / "env")
    run(python, *PIP[1:], "install", *OFFLINE, "--ignore-installed", target)
    shutil.rmtree(source.path)
    return python


@pytest.mark.sweep
@pytest.mark.parametrize("how", ["wheel", "git URL"])
def test_from_init_to_a_published_outcome(tmp_path, monkeypatch, how):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    python = install(how, tmp_path)
    where = run(
        python,
        "-c",
        "from itlives.package_files import *; print(TEMPLATES, MANUAL, sep='\\n')",
    )
    assert all(Path(line).is_relative_to(tmp_path) for line in where.stdout.splitlines())
    env = activated(python)

    repo = Repo(tmp_path / "game")
    run("itlives", "init", repo.path, "--shelley", "mary", env=env)
    repo.commit({"moves/round.yml": "player: mary\nmove: start-round\nwin: gold >= 150"})
    repo.branch("pull", {"moves/a.yml": "- {player: amy, move: join}\n- {player: amy, move: loot}"})
    repo.merge("pull")
    repo.commit({f"moves/games/{number}.yml": text for number, text in enumerate(GAME_MOVES)})

    # From here on, use the engine that is pinned in the game, as the workflows do.
    shutil.rmtree(tmp_path / "env")
    python = make_environment(tmp_path / "runner")
    pinned = ("--ignore-installed", "--requirement", "requirements.txt")
    run(python, *PIP[1:], "install", *OFFLINE, *pinned, cwd=repo.path)
    env = activated(python)
    assert (python.parent / "itlives").exists()
    assert "up to date" in run("itlives", "setup", cwd=repo.path, env=env).stdout
    run("itlives", "roll", cwd=repo.path, env=env)
    run(python, "-m", "mkdocs", "build", "--strict", cwd=repo.path, env=env)

    (spare,) = repo.json("state")["it_lives"]["players"]["amy"]["spares"]
    for address in ("", "players/amy", "rounds/1"):
        shown = ParsedPage(repo.path / "site" / address / "index.html").text
        assert "amy looted the graveyard" in shown and f"{spare['template']} (p7)" in shown
    site = repo.path / "site"
    assert "1. e4" in (site / "chess/games/1/game.pgn").read_text()
    assert "France" in ParsedPage(site / "diplomacy/games/1/index.html").text
    # A build that can't pack the Play page's engine still succeeds, so look for its files.
    packed = {path.name.partition("-")[0] for path in (site / "assets/engine").iterdir()}
    assert packed >= {"wasm", "engine", "templates", "state", "chess", "diplomacy"}
