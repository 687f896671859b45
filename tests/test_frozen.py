"""Games that were recorded once, and must play the same in every later engine.

If a test here fails, the engine is wrong. A new rule needs a new edition.
"""

import json
import re
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest

from figures import PROBES, ledger, rumble, sourcery  # noqa: F401
from support import edition, frozen_rules
from support.commands import commands, flags
from support.frozen import (
    FROZEN,
    HISTORIES,
    differences,
    import_history,
    in_memory,
    only_adds,
    outcome,
    recorded,
    without_commits,
)
from support.repo import PROJECT, Repo
from support.site import ParsedPage

EDITION_1, EDITION_2 = FROZEN / "edition-1", FROZEN / "edition-2"
SEASON, SEVEN_GAMES = EDITION_1 / "season.history", EDITION_2 / "seven-games.history"
PLAIN_CORNERS = [it for it in sorted(EDITION_1.glob("corners/*.history")) if only_adds(it)]
IN_MEMORY = [*PLAIN_CORNERS, *sorted(EDITION_2.rglob("*.history"))]
NUMBERS = json.loads((EDITION_1 / "numbers.json").read_text())


def _name(history):
    return str(history.relative_to(FROZEN).with_suffix(""))


def _git_case(history):
    """Return a test case. A game that `make test` plays in memory is a sweep here."""
    marks = [pytest.mark.sweep] * (history in IN_MEMORY)
    return pytest.param(history, id=_name(history), marks=marks)


@pytest.mark.parametrize("history", [_git_case(each) for each in HISTORIES])
def test_a_frozen_game_plays_as_it_did(history, tmp_path):
    assert list(differences(recorded(history), outcome(import_history(history, tmp_path)))) == []


@pytest.mark.parametrize("history", IN_MEMORY, ids=_name)
def test_a_frozen_game_plays_as_it_did_in_memory(history):
    assert list(differences(*map(without_commits, (recorded(history), in_memory(history))))) == []


def test_the_standard_rules_of_edition_1_are_as_they_were():
    now = {}
    for game in ("it_lives", "rumble", "sourcery"):
        now |= edition.articles(game)
    assert now == json.loads((EDITION_1 / "articles.json").read_text())


def test_the_standard_rules_of_edition_2_are_as_they_were():
    """Their words count too: a Scribe's announcements and notes repeat them."""
    was, now = json.loads((EDITION_2 / "articles.json").read_text()), frozen_rules.articles()
    assert list(now.items()) == list(was.items())


def test_the_limits_of_edition_2_are_as_they_were():
    was, now = json.loads((EDITION_2 / "numbers.json").read_text()), frozen_rules.numbers()
    assert {name: now.get(name) for name in was} == was


@pytest.mark.parametrize(("label", "value"), NUMBERS.items(), ids=list(NUMBERS))
def test_each_figure_holds_in_play(label, value):
    PROBES[label](value)


def test_no_frozen_game_has_been_rewritten_or_removed():
    project = Repo(PROJECT)
    only = ("--no-renames", "--diff-filter=a", "--name-only")
    assert project.git("log", "--format=", *only, "--", FROZEN) == ""
    assert project.git("diff", "HEAD", *only, "--", FROZEN) == ""


@pytest.mark.sampled
@pytest.mark.parametrize("history", [SEASON, SEVEN_GAMES], ids=_name)
def test_the_commands_read_a_stored_game_as_before(history, tmp_path):
    repo = import_history(history, tmp_path / "bare").clone(tmp_path / "clone")
    was = recorded(history)
    assert list(differences(was["state"], repo.json("state"))) == []
    assert list(differences(was["audit"], repo.json("verify"))) == []
    repo.itlives("build", "--strict")
    addresses = history.with_name(f"{history.stem}-addresses.txt").read_text().split()
    assert [each for each in addresses if not (repo.path / "site" / each).exists()] == []
    for line in history.with_name(f"{history.stem}-anchors.txt").read_text().splitlines():
        address, *anchors = line.split()
        assert set(anchors) <= set(ParsedPage(repo.path / "site" / address).values("id")), address


@pytest.mark.parametrize("folder", [EDITION_1, EDITION_2], ids=lambda folder: folder.name)
def test_every_command_keeps_its_options(folder):
    now = {" ".join(name): flags(command) for name, command in commands()}
    for line in (folder / "commands.txt").read_text().splitlines():
        assert set(re.findall("--[a-z-]+", line)) <= now[line.partition(" --")[0]], line


@pytest.mark.parametrize(
    ("alter", "message"),
    [
        (lambda now: now["log"][3].update(status="refused"), ".log[3].status was 'played'"),
        (lambda now: now["log"].pop(), ".log was"),
        (lambda now: now["state"].pop("nday"), ".state.nday is gone"),
        (lambda now: now["state"].update(paused=0), ".state.paused was False"),
        (lambda now: now["state"]["accounts"].update(zed={}), ".state.accounts.zed is new"),
    ],
)
def test_a_changed_outcome_is_found_and_a_new_key_is_not(alter, message):
    was = recorded(SEASON)
    now = deepcopy(was) | {"new": 1}
    alter(now)
    (found,) = differences(was, now)
    assert found.startswith(message)


@pytest.mark.parametrize(
    ("place", "key", "is_found"),
    [
        (("slab", 0, "votes"), "zed", True),
        (("prizes",), "chess", True),
        (("mafia", "games", 0, "role"), "mary", True),
        (("diplomacy", "games", 0, "powers"), "spain", True),
        (("mafia", "games", 0), "new_key", False),
    ],
)
def test_a_new_login_or_name_is_found_in_edition_2(place, key, is_found):
    was = recorded(SEVEN_GAMES)["state"]
    now = deepcopy(was)
    reduce(getitem, place, now)[key] = 1
    assert [it.endswith(f".{key} is new") for it in differences(was, now)] == [True] * is_found


@pytest.mark.parametrize(
    ("kind", "key", "may_change"),
    [
        ("value-changed", "told", True),
        ("contest-ended", "subject", True),
        ("contest-voided", "reason", True),
        ("deleted", "why", True),
        ("told", "told", False),
        ("told", "subject", False),
        ("moved", "told", False),
        ("sealing-restarted", "reason", False),
    ],
)
def test_only_the_engines_sentences_may_be_reworded(kind, key, may_change):
    was, now = ({"log": [{"events": [{"kind": kind, key: it}]}]} for it in ("old", "new"))
    assert (list(differences(was, now)) == []) == may_change


def test_the_engines_own_words_may_be_improved_and_a_players_may_not():
    def game(words, said):
        event = {"unit": words, "phase_title": words, "deeds": [{"text": words}], "reason": said}
        return {"log": [{"dice": [{"purpose": words}], "events": [event]}]}

    assert list(differences(game("old", "old"), game("new", "old"))) == []
    assert len(list(differences(game("old", "old"), game(None, "new")))) == 5
