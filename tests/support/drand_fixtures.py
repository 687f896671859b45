"""Fixtures for games with signed Moves or with dice from drand."""

import pytest

from support.beacons import DRAND, Clock, Relay
from support.keys import Key
from support.pulls import START, move
from support.repo import Repo, run


@pytest.fixture(scope="session")
def keys(tmp_path_factory):
    """SSH key pairs, as the attributes alice, new, mary, recovery and clerk."""
    folder = tmp_path_factory.mktemp("keys")
    names = ("alice", "new", "mary", "recovery", "clerk")
    return type("Keys", (), {name: Key(folder / name) for name in names})


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty home folder, so that no test sees the keys of whoever runs it."""
    (tmp_path / "home/.ssh").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def clock(tmp_path, monkeypatch):
    clock = Clock(tmp_path)
    for name, value in clock.env.items():
        monkeypatch.setenv(name, value)
    return clock


@pytest.fixture
def relays(clock, monkeypatch):
    """Two local relays, which the commands ask in this order."""
    relays = [Relay(clock), Relay(clock)]
    monkeypatch.setenv("ITLIVES_RELAYS", " ".join(relay.url for relay in relays))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield relays
    for relay in relays:
        relay.close()


@pytest.fixture
def drand_repo(tmp_path, relays):
    """A game with drand's dice and a running Round, in which alice and bob have joined."""
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/0.yml": DRAND, "moves/1.yml": START})
    repo.commit({"moves/2.yml": move("alice", "join"), "moves/3.yml": move("bob", "join")})
    return repo


@pytest.fixture
def origin(tmp_path, drand_repo):
    """A bare repository that is the remote of `drand_repo`."""
    run("git", "clone", "-q", "--bare", drand_repo.path, tmp_path / "origin.git")
    drand_repo.git("remote", "add", "origin", tmp_path / "origin.git")
    drand_repo.git("fetch", "-q")
    drand_repo.git("branch", "-qu", "origin/main")
    return Repo(tmp_path / "origin.git")
