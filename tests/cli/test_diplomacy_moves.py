"""Entering Diplomacy and giving orders with `itlives move`."""

import pytest

from support.diplomacy import DiplomacyDriver
from support.repo import Repo

pytestmark = pytest.mark.sweep


def clone_of(driver, path):
    repo = Repo.empty(path)
    repo.commit({name: text for files in driver.game.landed for name, text in files.items()})
    return repo


def written(repo):
    [name] = repo.git("ls-files", "--others").split()
    return {name: (repo.path / name).read_text()}


def test_the_prompts_list_the_powers_and_ask_again_for_a_wrong_one(tmp_path):
    driver = DiplomacyDriver()
    repo = clone_of(driver, tmp_path)
    answers = "enter-game\nfrance, narnia\nfra ita\n\n"
    done = repo.itlives("move", "game=diplomacy", "player=alice", input=answers)
    assert "austria, england, france" in done.stderr
    assert '"narnia" is not a power' in done.stderr
    driver.game.land(written(repo))
    assert driver.subgame.rankings == {"alice": ("france", "italy")}


def test_orders_are_warned_of_and_sealed(tmp_path):
    driver = DiplomacyDriver().begin()
    repo = clone_of(driver, tmp_path)
    orders = "orders=A par - pic, A mar S A par - bur"
    done = repo.itlives("move", "orders", "game=diplomacy", "player=alice", orders)
    assert "Warning [unmatched-support]" in done.stderr
    assert "F bre has no order" in done.stderr
    assert " - " not in str(written(repo))
    driver.game.land(written(repo))
    driver.turn()
    assert "A pic" in driver.units("france")
