"""The fixtures and settings that all tests share."""

import gc
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("support")
gc.set_threshold(50_000)  # Most objects here live long, so frequent collections find little.

from support import build_cache  # noqa: E402
from support.game import FOUND, OPEN, OPEN_2, Game  # noqa: E402
from support.repo import Repo  # noqa: E402
from support.runtime_cache import share_runtime  # noqa: E402

pytest_plugins = ["support.drand_fixtures", "support.gitea_fixtures", "support.repo_fixtures"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

_USER_VARIABLE_PREFIXES = (
    "GIT_",
    "GITHUB_",
    "GH_",
    "FORGE_",
    "ITLIVES_",
    "SSH_",
    "CLERK_",
    "SCRIBE_",
)
_GIT_SETTINGS = """\
[user]
name = Test
email = test@itlives.invalid
[maintenance]
auto = false
[core]
fsync = none
# A game holds its engine's wheel, which each clone and push would compress again.
compression = 0
"""
# These run first, so that no worker is left alone with a long file at the end.
_SLOW_FOLDERS = [Path(__file__).parent / name for name in (".", "forges", "site")]


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="Write the playthroughs again.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Add the mark `sweep` where the marks `sampled` and `tour`, or Gitea, imply it."""
    seen = set()
    for item in items:
        is_further_case = item.function in seen and item.get_closest_marker("sampled")
        is_off_tour = "chromium" in item.fixturenames and not item.get_closest_marker("tour")
        if is_further_case or is_off_tour or "gitea" in item.fixturenames:
            item.add_marker("sweep")
        seen.add(item.function)
    items.sort(key=lambda item: item.path.parent not in _SLOW_FOLDERS)


def pytest_collection_finish():
    gc.collect()
    gc.freeze()  # The collector need not look at the tests and the modules again.


@pytest.fixture(autouse=True, scope="session")
def own_git_settings(tmp_path_factory):
    """Hide the git settings, the tokens and the SSH agent of whoever runs the tests."""
    config = tmp_path_factory.mktemp("git") / "config"
    config.write_text(_GIT_SETTINGS)
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(_USER_VARIABLE_PREFIXES)]:
            patch.delenv(name)
        patch.setenv("GIT_CONFIG_GLOBAL", str(config))
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        patch.setenv("XDG_CONFIG_HOME", str(config.parent))
        patch.setenv("XDG_CACHE_HOME", share_runtime(config.parent))
        patch.setenv("ITLIVES_RELAYS", "unset")  # Not a URL, so no public relay is asked.
        patch.delenv("PYTHONDONTWRITEBYTECODE", False)  # Compile the engine only once.
        yield


@pytest.fixture(autouse=True, scope="session")
def shared_build_cache(root):
    (folder := root / "build-cache").mkdir(exist_ok=True)
    os.environ[build_cache.FOLDER_VARIABLE] = str(folder)
    build_cache.keep_compiled(folder)


@pytest.fixture(scope="session")
def root(tmp_path_factory):
    """The folder above every temporary one, including those of the other xdist workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture
def tmp_path(tmp_path, request):
    """Empty the folder if the test passes. The folder stays, so no later test gets its path."""
    failures = request.session.testsfailed
    yield tmp_path
    if request.session.testsfailed == failures:
        shutil.rmtree(tmp_path, ignore_errors=True)
        tmp_path.mkdir(exist_ok=True)


@pytest.fixture
def lobby():
    """A game that mary has founded with open dice. Nobody has joined."""
    return Game()


def _with_running_round(game):
    game.start()
    game.join("alice", "bob")
    return game


@pytest.fixture
def game(lobby):
    """A running Round, in which alice has the parts p1 to p6 and bob p7 to p12."""
    return _with_running_round(lobby)


@pytest.fixture
def game_2():
    """Like `game`, but in edition 2."""
    return _with_running_round(Game(OPEN_2))


@pytest.fixture
def repo(tmp_path):
    """A repository whose one commit founds a game with open dice."""
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/found.yml": OPEN})
    return repo


@pytest.fixture
def shelley_dice_game():
    """Like `game`, but with the Shelley's dice, so nobody can know them in advance."""
    return _with_running_round(Game(FOUND))
