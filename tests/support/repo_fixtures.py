"""Fixtures for games that are played by pull request."""

import pytest

from support.actions import Actions
from support.game import FOUND
from support.github import GitHub
from support.pulls import LOOT, START, move
from support.repo import Repo
from support.rumble_repo import repo_in_round_1

OPENING = {
    "moves/1.yml": START,
    "moves/2.yml": move("alice", "join"),
    "moves/3.yml": move("bob", "join"),
}


@pytest.fixture
def game_repo(tmp_path):
    """A game with the Shelley's dice and a running Round, in which alice and bob have joined."""
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/found.yml": FOUND, "README.md": "A game.\n"})
    repo.commit(OPENING)
    return repo


@pytest.fixture
def bare_remote(game_repo, tmp_path):
    """The remote of `game_repo`, to which alice has pushed a branch with a Loot."""
    bare_remote = game_repo.clone(tmp_path / "hub.git", "--bare")
    game_repo.git("remote", "add", "origin", bare_remote.path)
    game_repo.git("push", "-qu", "origin", "main")
    alices = bare_remote.clone(tmp_path / "alice")
    alices.commit(LOOT)
    alices.git("push", "-q", "origin", "HEAD:alice")
    return bare_remote


@pytest.fixture
def github(tmp_path):
    """A mock GitHub with a game from `init`, in which alice and bob have joined a Round."""
    github = GitHub(tmp_path / "github")
    clone = Repo.founded(tmp_path / "castle")
    clone.commit(OPENING)
    clone.git("remote", "add", "origin", github.bare.path)
    clone.git("push", "-qu", "origin", "main")
    github.shelleys_clone = clone
    yield github
    github.close()


@pytest.fixture
def actions(github):
    """A runner for the workflows of the `github` game, which skips building the site."""
    actions = Actions(github)
    actions.building = False
    return actions


@pytest.fixture
def config(tmp_path, monkeypatch):
    """An empty configuration folder, so that no test finds the Scribe's secret of another."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return tmp_path / "config"


@pytest.fixture
def rumble_repo(tmp_path, config):
    """A game of Rumble in its first Round, with alice and bob as the Heroes."""
    return repo_in_round_1(tmp_path / "game", "alice", "bob")
