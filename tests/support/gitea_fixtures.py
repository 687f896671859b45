"""Fixtures for games on a real Gitea."""

import os

import pytest

from support.gitea import Gitea, GiteaGame, find_program


def require_program(name, fix='Run "make sweeps"'):
    """Return a program's path. If it is missing, skip the test, or in CI fail it."""
    if program := find_program(name):
        return program
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {name}. {fix}.")


@pytest.fixture(scope="session")
def gitea():
    gitea = Gitea(require_program("gitea"))
    yield gitea
    gitea.close()


@pytest.fixture
def hosted(gitea, tmp_path):
    """A game on Gitea, in which alice and bob have joined a Round."""
    return GiteaGame(gitea, tmp_path)
