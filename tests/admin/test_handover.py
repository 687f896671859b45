"""Handing over the Shelley's post, and the warnings about posts that nobody could then fill."""

import pytest

from support.game import FOUND
from support.keys import registering
from support.pulls import START, move
from support.repo import Repo
from support.rumble import SECRET, rumble_move

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture
def game_repo(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/0.yml": FOUND, "moves/1.yml": START, "moves/2.yml": move("nina", "join")})
    return repo


def warnings(repo, files):
    repo.branch("pull", files)
    findings = repo.json("check", "--base", "main", "--head", "pull", "--actor", "mary")["findings"]
    repo.git("branch", "-qD", "pull")
    return {finding["code"]: finding["text"] for finding in findings}


def appointing(login):
    return {"moves/heir.yml": move("mary", f"appoint\ntarget: {login}")}


def test_appointing_a_login_that_has_never_moved_gets_a_warning(game_repo):
    assert warnings(game_repo, appointing("nina")) == {}
    assert 'Did you mean "nina"?' in warnings(game_repo, appointing("nnia"))["unknown-shelley"]


@pytest.mark.parametrize(
    ("keys", "codes"),
    [({}, ["scribe-stays"]), ({"scribe": "bob"}, []), ({"automatic": "yes"}, [])],
)
def test_a_shelley_who_stays_the_scribe_is_told_so(game_repo, keys, codes):
    game_repo.commit({"moves/3.yml": rumble_move("mary", "open-match", **keys)})
    assert list(warnings(game_repo, appointing("nina"))) == codes


def test_the_manuals_steps_hand_over_both_posts(game_repo):
    game_repo.commit({"moves/3.yml": rumble_move("mary", "open-match")})
    game_repo.git("config", "itlives.player", "mary")
    game_repo.itlives("roll")
    game_repo.itlives("move", "restart-phase", "scribe=nina", "reason=Farewell", "--commit")
    game_repo.itlives("move", "appoint", "target=nina", "--commit")
    state = game_repo.json("state")
    assert (state["shelley"], state["rumble"]["matches"][0]["scribe"]) == ("nina", "nina")


def test_the_former_shelley_rolls_only_what_was_already_waiting(game_repo):
    game_repo.git("config", "itlives.player", "@Mary")
    game_repo.commit({"moves/3.yml": move("nina", "loot")} | appointing("nina"))
    tip = game_repo.git("rev-parse", "HEAD")
    assert 'Run only "itlives roll"' in game_repo.itlives("day", expect=2).stderr
    assert game_repo.git("rev-parse", "HEAD") == tip
    assert [entry["status"] for entry in game_repo.json("roll")] == ["played", "played"]
    game_repo.branch("pull", {"moves/5.yml": move("bob", "join")})
    assert "Only the Shelley, nina, can" in game_repo.itlives("land", "pull", expect=2).stderr
    game_repo.commit({"moves/4.yml": move("nina", "loot")})
    for command in ("day", "roll"):
        assert "Only the Shelley, nina, can" in game_repo.itlives(command, expect=2).stderr
    game_repo.git("config", "itlives.player", "nina")
    assert game_repo.json("day")[-1]["player"] == "nina"


@pytest.mark.parametrize("first", ["key", "match"])
def test_an_automatic_scribe_who_signs_moves_gets_a_warning(game_repo, keys, first, monkeypatch):
    monkeypatch.setenv("SCRIBE_SECRET", SECRET)
    key = keys.mary.signed("moves/key.yml", registering("mary", keys.mary, recovery=keys.recovery))
    match = keys.mary.signed("moves/match.yml", rumble_move("mary", "open-match", automatic="yes"))
    earlier, later = (key, match) if first == "key" else (match, key)
    game_repo.commit(earlier)
    assert list(warnings(game_repo, later)) == ["scribe-signs"]
    game_repo.commit(later)
    assert warnings(game_repo, keys.mary.signed("moves/pause.yml", move("mary", "pause"))) == {}
    findings = game_repo.json("doctor", "--offline", expect=1)["findings"]
    assert "scribe-signs" in [finding["code"] for finding in findings]


@pytest.mark.parametrize(("recovery", "fix"), [(False, '"decree"'), (True, "the recovery key")])
def test_a_missing_key_error_names_the_owner_and_the_fix(game_repo, keys, recovery, fix):
    others = {"recovery": keys.recovery} if recovery else {}
    game_repo.commit(keys.alice.signed("moves/3.yml", registering("nina", keys.alice, **others)))
    stderr = game_repo.itlives("move", "loot", "player=nina", expect=2).stderr
    assert "This Move of nina's must be signed" in stderr and fix in stderr
