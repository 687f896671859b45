import pytest

from support.actions import Actions
from support.desk import LOOT
from support.game import FOUND
from support.github import GitHub
from support.pulls import START, move
from support.repo import Repo
from support.scribing import in_round_1

OPENING = {
    "moves/1.yml": START,
    "moves/2.yml": move("alice", "join"),
    "moves/3.yml": move("bob", "join"),
}


@pytest.fixture
def table(tmp_path):
    """A game with the Shelley's dice and a running Round, in which alice and bob have joined."""
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/found.yml": FOUND, "README.md": "A game.\n"})
    repo.commit(OPENING)
    return repo


@pytest.fixture
def hub(table, tmp_path):
    """A bare repository, to which alice has pushed a branch. `table` is the Shelley's clone."""
    hub = table.clone(tmp_path / "hub.git", "--bare")
    table.git("remote", "add", "origin", hub.path)
    table.git("push", "-qu", "origin", "main")
    alices = hub.clone(tmp_path / "alice")
    alices.commit(LOOT)
    alices.git("push", "-q", "origin", "HEAD:alice")
    return hub


@pytest.fixture
def github(tmp_path):
    """The same game as `init` makes it, founded today and pushed to GitHub."""
    github = GitHub(tmp_path / "github")
    shelleys = Repo.founded(tmp_path / "castle")
    shelleys.commit(OPENING)
    shelleys.git("remote", "add", "origin", github.bare.path)
    shelleys.git("push", "-qu", "origin", "main")
    github.shelleys = shelleys
    yield github
    github.close()


@pytest.fixture
def actions(github):
    actions = Actions(github)
    actions.building = False
    return actions


@pytest.fixture
def config(tmp_path, monkeypatch):
    """So that no test finds the Scribe's secret of another."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return tmp_path / "config"


@pytest.fixture
def ring(tmp_path, config):
    return in_round_1(tmp_path / "game", "alice", "bob")
