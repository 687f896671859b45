"""Together, the frozen games use every name that their editions have released."""

import json
import re

import pytest

from support import frozen_coverage as names
from support.frozen import FROZEN, HISTORIES, commits, recorded, replayed
from support.manual import MANUAL

EDITION_2 = FROZEN / "edition-2"


@pytest.fixture(scope="module")
def games():
    return [recorded(history) for history in HISTORIES]


@pytest.fixture(scope="module")
def entries(games):
    return [entry for game in games for entry in game["log"]]


def in_any(games, find, *arguments):
    return {name for game in games for name in find(game, *arguments)}


def kinds_of(entries):
    return {event["kind"] for event in names.events_of(entries)}


@pytest.mark.parametrize("edition", [1, 2])
def test_they_play_every_move_and_every_card_in_each_edition(games, edition):
    assert names.promised(edition) - in_any(games, names.played, edition) == set()


def test_they_cause_every_refusal_code(games):
    assert names.listed_codes() - in_any(games, names.caused_codes) == set()


def test_they_reach_every_ending(games):
    assert names.standard_endings() - in_any(games, names.reached_endings) == set()


@pytest.mark.sweep
def test_they_play_every_verb_of_edition_2():
    with names.watching_verbs() as seen:
        for history in EDITION_2.rglob("*.history"):
            replayed(history)
    assert names.verbs() - seen == set()


def test_they_cause_every_event_that_the_manual_lists_with_its_keys(games):
    assert names.listed_facts() - in_any(games, names.caused_facts) == set()


def test_the_manual_lists_their_events_with_their_keys(entries):
    own, shared = names.listed_events()
    caused = {(event["kind"], key) for event in names.events_of(entries) for key in event}
    listed = {(kind, key) for kind in own for key in ("kind", "dice", *own[kind], *shared[kind])}
    assert caused - listed == set()


def test_votes_pass_a_change_delete_one_and_repeal_one():
    history = EDITION_2 / "seven-games.history"
    decided = [it for it in names.events_of(recorded(history)["log"]) if "tally" in it]
    assert [it["kind"] for it in decided] == ["applied", "deleted", "applied"]
    assert replayed(history).ledger.slab[decided[2]["change"]].repeals == decided[0]["change"]


def test_diplomacy_has_every_stage_and_caretakers_and_letters_and_a_new_map():
    game = recorded(EDITION_2 / "diplomacy.history")
    stages = {it["stage"] for it in names.events_of(game["log"]) if "stage" in it}
    assert stages == {"movement", "retreats", "builds"}
    assert kinds_of(game["log"]) >= {"letter-sent", "map-redrawn", "power-taken-over"}
    powers = game["state"]["diplomacy"]["games"][0]["powers"].values()
    assert {it["caretaker"] for it in powers} == {True, False}


def test_one_scribe_is_honest_and_one_lies():
    game = recorded(EDITION_2 / "mafia-endings.history")
    assert {"mafia-wins", "void"} <= {it["ending"] for it in game["state"]["mafia"]["games"]}
    (void,) = (it for it in names.events_of(game["log"]) if it["kind"] == "contest-voided")
    assert "was false" in void["reason"]


def test_a_scribe_says_each_word_that_the_engine_puts_in_a_placeholder():
    """If the engine reworded one, the final check would make this honest game void."""
    game = recorded(EDITION_2 / "scribes-words.history")
    assert game["state"]["seance"]["games"][0]["ending"] == "dawn"
    (story,) = (it["story"] for it in names.events_of(game["log"]) if "story" in it)
    said = " ".join(line["text"] for phase in story for line in phase["lines"])
    words = ("yes", "nothing", "nobody", "-1,234,567", "alice's Sleeve", "tallow candle")
    assert [it for it in words if it not in said] == []
    assert re.search(r"Omen \d \(t\d\)", said)


def test_an_upgrade_comes_in_the_middle_of_every_game():
    game = recorded(EDITION_2 / "upgraded.history")
    before, after = (names.in_edition(game, edition) for edition in (1, 2))
    ends = {"round-ended", "match-ended", "draw-won", "duel-ended", "orders-revealed"}
    assert kinds_of(before) >= {"round-started", "orders-sealed", "tickets-sold", "pieces-placed"}
    assert kinds_of(after) >= ends and not kinds_of(before) & ends
    proposed, applied, applied_later = (
        {it["change"] for it in names.events_of(entries) if it["kind"] == kind}
        for entries, kind in ((before, "proposed"), (before, "applied"), (after, "applied"))
    )
    assert applied and applied_later and applied_later <= proposed
    assert {it["game"] for it in after if it["move"] == "vote"} == {"it-lives", None}


def test_the_forgiving_reader_is_needed():
    history = EDITION_2 / "forgiven-files.history"
    played = {it["path"] for it in recorded(history)["log"] if it["status"] == "played"}
    files = {path: it.decode() for _, its in commits(history) for path, it in its.items()}
    signs = ("```", "\N{FULLWIDTH COLON}", "join.", json.dumps("\N{BAT}")[1:-1], " #1")
    assert [it for it in signs if not any(it in files[path] for path in played)] == []


def test_they_place_every_piece(lobby, entries):
    events = [event for entry in entries for event in entry["events"]]
    placed = {card for each in events if each["kind"] == "pieces-placed" for card in each["cards"]}
    assert lobby.ledger.games["sourcery"].rulebook.templates.keys() - placed == set()


def test_they_have_every_source_of_dice_every_signer_and_every_notice(games, entries):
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
