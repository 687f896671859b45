"""`itlives adjudicate`, with and without a game."""

import json

import pytest

from support.diplomacy import DiplomacyDriver
from support.repo import Repo, itlives

STANDOFF = "orders:\n  england: [F lon - nth]\n  germany: [F hel - nth]\n"


@pytest.fixture
def run(tmp_path):
    def run(text, *options, cwd=tmp_path, expect=0):
        file = tmp_path / "orders.yml"
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return itlives("adjudicate", str(file), *options, cwd=cwd, expect=expect)

    return run


def outcomes(done):
    orders = json.loads(done.stdout)["orders"]
    return {power: [it["succeeded"] for it in results] for power, results in orders.items()}


def test_each_order_is_answered_as_it_was_given(run):
    text = """
        units:
          france: [A par, A mar]
          germany: [A bur]
        orders:
          france: [a Paris -> Burgundy, A mar S A par - bur, A bre - pic]
          italy: []
    """
    found = json.loads(run(text, "--json").stdout)
    assert [(it["order"], it["succeeded"]) for it in found["orders"]["france"]] == [
        ("a Paris -> Burgundy", True),
        ("A mar S A par - bur", True),
        ("A bre - pic", False),
    ]
    assert found["orders"]["france"][2]["why"] == "France has no unit in Brest."
    assert found["orders"]["italy"] == []
    assert found["after"]["germany"]["dislodged"] == {"A bur": ["bel", "gas", "mun", "pic", "ruh"]}
    assert "The German army in Burgundy is dislodged" in run(text).stdout


@pytest.mark.parametrize(
    "text",
    [
        STANDOFF.replace("\n", "\r\n").encode("utf-16"),
        f"```yaml\n{STANDOFF}```\n",
        "Orders:\n  England: F lon - nth # attack\n  GER:\n    - F hel \u2013 nth\n",
    ],
)
def test_a_file_as_people_type_it(run, text):
    assert outcomes(run(text, "--json")) == {"england": [False], "germany": [False]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", 'line 1: The file needs a line "orders:"'),
        ("order:\n  england: []", 'Did you mean "orders"?'),
        ("orders:\n  englnd: []", 'line 2: "englnd" is not a power. Did you mean "england"?'),
        ("Orders:\n  Italy: []\n  Holy See: []", 'line 3: "Holy See" is not a power.'),
        ("orders:\n  england: [lon - wal]", "could be for an army or a fleet"),
        ("orders:\n  england:\n  - F lon H\n  - F edi - nrth", 'line 4: In "F edi - nrth"'),
        ("orders:\n  france: [F spa - por]", 'Write "F spa(nc)" or "F spa(sc)"'),
        ("orders:\n  france: [A bur H]\n  italy: [A bur H]", "clashes with the French army"),
        (STANDOFF + "  england: [F edi H]", "line 4"),
    ],
)
def test_a_mistake_is_explained(run, text, message):
    assert message in run(text, expect=2).stderr


def test_a_kind_or_a_coast_may_be_left_out_if_only_one_could_follow_the_order(run):
    text = "orders:\n  england: [nth C lon - bel, lon - bel]\n  Austria-Hungary: [F stp - bot]"
    assert outcomes(run(text, "--json")) == {"england": [True, True], "austria": [True]}


def test_a_repository_without_diplomacy_has_the_standard_map(run, tmp_path, game_repo):
    for folder in (game_repo.path, Repo.empty(tmp_path / "empty").path):
        assert outcomes(run(STANDOFF, "--json", cwd=folder))["england"] == [False]
        assert "is running here" in run(STANDOFF, "--today", cwd=folder, expect=2).stderr


def test_today_is_the_running_games_position(run, tmp_path):
    driver = DiplomacyDriver().begin()
    driver.turn(germany="A mun - bur")
    repo, text = Repo.empty(tmp_path / "game"), "orders: {france: [A par - bur]}"
    repo.commit({name: move for files in driver.game.landed for name, move in files.items()})
    assert outcomes(run(text, "--json", "--today", cwd=repo.path)) == {"france": [False]}
    alone = run(text, "--json", cwd=repo.path)
    assert outcomes(alone) == {"france": [True]}
    assert "add --today" in alone.stderr
    assert "It moved to Burgundy." in repo.itlives("state").stdout
