"""Games of edition 1 that were recorded once, and must play the same in every later engine.

If a test here fails, the engine is wrong. A new rule needs a new edition.
"""

import json
import re
from collections import defaultdict
from copy import deepcopy

import pytest

from figures import PROBES, ledger, rumble, sourcery  # noqa: F401
from support import edition
from support.commands import commands, flags
from support.frozen import (
    FROZEN,
    differences,
    import_history,
    in_memory,
    only_adds,
    outcome,
    without_commits,
)
from support.manual import MANUAL
from support.repo import PROJECT, Repo
from support.site import ParsedPage

HISTORIES = sorted(FROZEN.rglob("*.history"))
SEASON = FROZEN / "edition-1/season.history"
PLAIN_CORNERS = [each for each in HISTORIES if each.parent.name == "corners" and only_adds(each)]
NEW_IN_EDITION_2 = ("mafia", "chess", "diplomacy")
NUMBERS = json.loads((SEASON.parent / "numbers.json").read_text())


def recorded(history):
    return json.loads(history.with_suffix(".json").read_text())


@pytest.fixture(scope="module")
def games():
    return [recorded(history) for history in HISTORIES]


@pytest.fixture(scope="module")
def entries(games):
    return [entry for game in games for entry in game["log"]]


def _git_case(history):
    """Return a test case. A corner case that `make test` plays in memory is a sweep here."""
    is_plain = history in PLAIN_CORNERS
    return pytest.param(history, id=history.stem, marks=[pytest.mark.sweep] * is_plain)


@pytest.mark.parametrize("history", [_git_case(each) for each in HISTORIES])
def test_a_frozen_game_plays_as_it_did(history, tmp_path):
    assert list(differences(recorded(history), outcome(import_history(history, tmp_path)))) == []


@pytest.mark.parametrize("history", PLAIN_CORNERS, ids=lambda history: history.stem)
def test_a_corner_plays_as_it_did_in_memory(history):
    assert list(differences(*map(without_commits, (recorded(history), in_memory(history))))) == []


def test_the_standard_rules_are_as_they_were():
    now = {}
    for game in ("it_lives", "rumble", "sourcery"):
        now |= edition.articles(game)
    assert now == json.loads((SEASON.parent / "articles.json").read_text())


@pytest.mark.parametrize(("label", "value"), NUMBERS.items(), ids=list(NUMBERS))
def test_each_figure_holds_in_play(label, value):
    PROBES[label](value)


def test_no_frozen_game_has_been_rewritten_or_removed():
    project = Repo(PROJECT)
    only = ("--no-renames", "--diff-filter=a", "--name-only")
    assert project.git("log", "--format=", *only, "--", FROZEN) == ""
    assert project.git("diff", "HEAD", *only, "--", FROZEN) == ""


def test_the_commands_read_a_stored_game_as_before(tmp_path):
    repo, was = (
        import_history(SEASON, tmp_path / "bare").clone(tmp_path / "clone"),
        recorded(SEASON),
    )
    assert list(differences(was["state"], repo.json("state"))) == []
    assert list(differences(was["audit"], repo.json("verify"))) == []
    repo.itlives("build", "--strict")
    addresses = (SEASON.parent / "season-addresses.txt").read_text().split()
    assert [each for each in addresses if not (repo.path / "site" / each).exists()] == []
    for line in (SEASON.parent / "season-anchors.txt").read_text().splitlines():
        address, *anchors = line.split()
        assert set(anchors) <= set(ParsedPage(repo.path / "site" / address).values("id")), address


def test_every_command_keeps_its_options():
    now = {" ".join(name): flags(command) for name, command in commands()}
    for line in (SEASON.parent / "commands.txt").read_text().splitlines():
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


def test_the_engines_own_words_may_be_improved_and_a_players_may_not():
    def game(words, said):
        event = {"unit": words, "phase_title": words, "deeds": [{"text": words}], "reason": said}
        return {"log": [{"dice": [{"purpose": words}], "events": [event]}]}

    assert list(differences(game("old", "old"), game("new", "old"))) == []
    assert len(list(differences(game("old", "old"), game(None, "new")))) == 5


def of_edition_1(page):
    """Return a page of the manual without the lines that mention edition 2."""
    return "\n".join(line for line in page.splitlines() if "edition 2" not in line.lower())


def test_the_frozen_games_play_every_move(lobby, entries):
    moves = {(None, name) for name in lobby.ledger.edition.titles if name != "upgrade"}
    for name, game in lobby.ledger.games.items():
        moves |= {(name, move_type.name) for move_type in game.move_types().values()}
    played = {(each["game"], each["move"]) for each in entries if each["status"] == "played"}
    assert moves - played == set()


def test_the_frozen_games_place_every_piece(lobby, entries):
    events = [event for entry in entries for event in entry["events"]]
    placed = {card for each in events if each["kind"] == "pieces-placed" for card in each["cards"]}
    assert lobby.ledger.games["sourcery"].rulebook.templates.keys() - placed == set()


def test_the_frozen_games_cause_every_refusal_code(entries):
    paths = set(MANUAL.rglob("*.md")) - {MANUAL / f"games/{name}.md" for name in NEW_IN_EDITION_2}
    pages = (path.read_text().partition("## Refusal codes")[2] for path in paths)
    codes = set(re.findall("`(.*?)`", of_edition_1("".join(pages))))
    assert codes - {entry["code"] for entry in entries} == {"bad-orders"}  # Only the CLI gives it.


def test_the_frozen_games_have_every_source_of_dice_every_signer_and_every_notice(games, entries):
    sources = {
        (game["audit"]["dice"], (game["audit"]["chain"] or "")[:8], entry["recast"])
        for game in games
        for entry in game["log"]
        if entry["dice"]
    }
    own, quicknet = "abababab", "52db9ba7"
    assert sources >= {("open", "", False), ("shelley", "", False), ("drand", quicknet, False)}
    assert sources >= {("drand", own, False), ("drand", own, True)}
    assert {entry["signed"] for entry in entries} == {None, "key", "recovery", "clerk"}
    keys = {
        keyring["key"].split()[0] for game in games for keyring in game["state"]["keys"].values()
    }
    assert keys >= {"ssh-ed25519", "ssh-rsa", "ecdsa-sha2-nistp256"}
    notices = {notice["kind"] for game in games for notice in game["audit"]["notices"]}
    assert notices == {"edited", "deleted", "re-added", "moved", "stray"}


def test_the_manual_lists_their_events_with_their_facts(entries):
    facts = defaultdict(set)
    for event in (event for entry in entries for event in entry["events"]):
        facts[event["kind"]] |= event.keys() - {"kind", "dice"}
    listed = {}
    for section in of_edition_1((MANUAL / "events.md").read_text()).split("\n## ")[1:]:
        lead, _, table = section.partition("\n|")
        for kinds, own in re.findall(r"^\| (`.*?) \|(.*)\|$", table, re.MULTILINE):
            names = set(re.findall("`([a-z_]+)`", lead + own))
            listed |= dict.fromkeys(re.findall("`(.*?)`", kinds), names)
    assert listed == facts


def test_the_manual_names_every_deed_and_every_key_of_a_duel(games, entries):
    events = (event for entry in entries for event in entry["events"])
    deeds = [deed for event in events for deed in event.get("deeds", ())]
    words = {word for deed in deeds for word in (deed["what"], *deed)}
    assert words - set(re.findall("`(.*?)`", (MANUAL / "events.md").read_text())) == set()
    keys = set()
    for duel in (duel for game in games for duel in game["state"]["sourcery"]["duels"]):
        pieces = [*duel["field"].values()]
        triggers = [trigger for piece in pieces for trigger in piece["triggers"]]
        keys.update(duel, *duel["sides"].values(), *duel["attacks"], *pieces, *triggers)
    page = "".join((MANUAL / name).read_text() for name in ("games/sourcery.md", "json.md"))
    assert keys - set(re.findall("`(.*?)`", page)) == set()
