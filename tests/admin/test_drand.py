"""The commands in a game with drand's dice, against relays on 127.0.0.1."""

import itertools
import re
import time

import pytest

from itlives.admin.fetching import FetchError, fetch
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.ledger.crypto.drand import QUICKNET
from support.beacons import randomness, roll, round_for, signature
from support.pulls import move
from support.repo import Repo, run
from support.repo_checks import install_hook

pytestmark = pytest.mark.usefixtures("home")

LOOT = {"moves/loot.yml": move("alice", "loot")}


def commit_time(repo, commit):
    return int(repo.git("log", "-1", "--format=%ct", commit))


def assert_rolled_by_its_beacon(repo, entry):
    round_ = round_for(commit_time(repo, entry["commit"]))
    assert (entry["status"], entry["entropy"]) == ("played", randomness(round_))


def test_init_founds_a_game_on_quicknet(tmp_path):
    repo = Repo.founded(tmp_path / "new", "--dice", "drand")
    assert (repo.json("state")["dice"], repo.ledger().chain) == ("drand", QUICKNET)


def test_land_stamps_the_true_time_and_waits_for_the_beacon(drand_repo, clock, relays):
    drand_repo.branch("alice", LOOT)
    before = clock.now()
    (entry,) = drand_repo.json("land", "alice", env=clock.dated(-86_400))
    assert before <= commit_time(drand_repo, entry["commit"]) <= clock.now() - 60
    assert_rolled_by_its_beacon(drand_repo, entry)
    assert (relays[0].asked, relays[1].asked) == (["latest", str(entry["beacon"])], [])


def test_a_slow_clock_is_put_right_by_the_newest_beacon(drand_repo, clock):
    drand_repo.branch("alice", LOOT)
    before = clock.now()
    (entry,) = drand_repo.json("land", "alice", env={"FAKE_CLOCK_ERROR": "-3600"})
    assert commit_time(drand_repo, entry["commit"]) >= before - 4
    assert_rolled_by_its_beacon(drand_repo, entry)


BAD_ANSWERS = {
    "answered 500": lambda _: (500, []),
    "sent the wrong round": lambda n: (200, {"round": n + 1, "signature": signature(n + 1)}),
    "sent a false signature": lambda n: (200, {"round": n, "signature": signature(n + 1)}),
    "sent something that is not a beacon": lambda n: (200, {"round": str(n), "signature": "00"}),
    "sent far too much": lambda _: (200, itertools.repeat(b"[" * 4096)),
}


@pytest.mark.sampled
@pytest.mark.parametrize("problem", BAD_ANSWERS)
def test_a_bad_relay_is_named_and_passed_over(drand_repo, relays, problem):
    drand_repo.commit(LOOT)
    tip = drand_repo.git("rev-parse", "HEAD")
    relays[0].answer = lambda _, asked: BAD_ANSWERS[problem](7 if asked == "latest" else int(asked))
    result = drand_repo.itlives("roll", env={"ITLIVES_RELAYS": relays[0].url}, expect=2)
    assert f"{relays[0].url} {problem}" in result.stderr
    assert (len(relays[0].asked), drand_repo.git("rev-parse", "HEAD")) == (4, tip)
    assert_rolled_by_its_beacon(drand_repo, *drand_repo.json("roll"))


def test_a_relay_that_fails_twice_is_asked_again(drand_repo, relays):
    drand_repo.commit(LOOT)
    first = relays[0]
    first.answer = lambda *asked: first.honest(*asked) if len(first.asked) > 3 else (502, [])
    drand_repo.git("config", "itlives.relays", first.url)
    assert_rolled_by_its_beacon(drand_repo, *drand_repo.json("roll", env={"ITLIVES_RELAYS": ""}))
    assert not relays[1].asked


def test_a_relay_that_answers_a_byte_at_a_time_times_out(relays):
    relays[0].answer = lambda *_: (200, (time.sleep(0.05) or b" " for _ in range(600)))
    with pytest.raises(FetchError, match="did not answer within"):
        fetch(f"{relays[0].url}/chain/public/1", 0.3, 4096)


def test_offline_the_landing_stands_and_any_later_roll_finishes_it(drand_repo, relays, clock):
    drand_repo.branch("alice", LOOT)
    relays[0].close()
    result = drand_repo.itlives("land", "alice", env={"ITLIVES_RELAYS": relays[0].url}, expect=2)
    assert "is waiting" in result.stdout
    assert "could not be reached" in result.stderr
    assert drand_repo.ledger().queue.covers() in result.stderr
    clock.wait(86_400)
    assert_rolled_by_its_beacon(drand_repo, *drand_repo.json("roll"))


def test_any_player_can_bring_the_beacon_by_pull_request(drand_repo, origin, clock):
    drand_repo.commit(LOOT)
    drand_repo.git("push", "-q")
    drand_repo.git("switch", "-qc", "bob")
    drand_repo.itlives("roll", "--player", "bob")
    drand_repo.git("switch", "-q", "main")
    drand_repo.itlives("check", "--base", "main", "--head", "bob", "--actor", "bob")
    offline = {"ITLIVES_RELAYS": "unset"}
    assert_rolled_by_its_beacon(origin, *drand_repo.json("land", "bob", "--push", env=offline))


def test_only_the_shelley_rolls_her_own_dice(tmp_path):
    repo = Repo.founded(tmp_path / "new")
    assert "Ask mary" in repo.itlives("roll", "--player", "bob", expect=2).stderr
    assert "Only drand's" in repo.itlives("recast", "--reason", "x", expect=2).stderr


def test_recast_is_used_only_where_no_beacon_can_be_had(drand_repo, relays, clock):
    drand_repo.commit(LOOT)
    assert "nothing was recast" in drand_repo.itlives("recast", "--reason", "Unlucky.").stderr
    drand_repo.commit({"moves/again.yml": move("alice", "loot")}, env=clock.dated())
    loot, recast = drand_repo.json("recast", "--reason", "Gone.", env={"ITLIVES_RELAYS": "unset"})
    assert loot["recast"] and 'saying "Gone."' in recast["sentence"]
    assert drand_repo.json("verify")["recasts"] == [recast["number"]]


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("ahead", "message"), [(-86_400, "dated before an earlier"), (86_400, "dated in the future")]
)
def test_a_misdated_landing_is_recast_and_the_next_has_its_beacon(
    drand_repo, clock, ahead, message
):
    drand_repo.commit(LOOT, env=clock.dated(ahead))
    result = drand_repo.itlives("roll", expect=2)
    assert message in result.stderr and "itlives recast" in result.stderr
    assert drand_repo.json("recast", "--reason", "Misdated.")[0]["recast"]
    drand_repo.branch("bob", {"moves/bob.yml": move("bob", "loot")})
    assert_rolled_by_its_beacon(drand_repo, *drand_repo.json("land", "bob"))


@pytest.mark.parametrize("has_remote", [False, True])
def test_a_fast_forward_to_a_players_stale_commit_gets_no_beacon(
    request, drand_repo, clock, has_remote
):
    """The history does not show that the commit arrived late. Only the clone's reflog does."""
    if has_remote:
        request.getfixturevalue("origin")
    drand_repo.branch("alice", LOOT)
    clock.wait(600)
    drand_repo.git("merge", "-q", "alice", env=clock.dated())
    if has_remote:
        drand_repo.git("push", "-q", env=clock.dated())
    assert "its beacon had been out since" in drand_repo.itlives("roll", expect=2).stderr


def test_land_publishes_before_it_waits(drand_repo, origin, relays):
    drand_repo.branch("alice", LOOT)
    assert "Leave out" in drand_repo.itlives("land", "alice", "--no-push", expect=2).stderr
    seen = []

    def answer(chain, asked):
        seen.append(origin.paths()[-1])
        return relays[0].honest(chain, asked)

    relays[0].answer = answer
    (entry,) = drand_repo.json("land", "alice", "--push")
    assert seen == ["3.yml", "loot.yml"]
    assert_rolled_by_its_beacon(origin, entry)
    assert origin.git("rev-parse", "main") == drand_repo.git("rev-parse", "main")


def test_a_stale_commit_of_the_shelleys_gets_a_new_time_as_it_is_pushed(drand_repo, origin, clock):
    drand_repo.commit(LOOT, env={"GIT_AUTHOR_NAME": "Ada"})
    clock.wait(600)
    assert "Leave out" in drand_repo.itlives("roll", "--no-push", expect=2).stderr
    before = clock.now()
    (entry,) = drand_repo.json("roll", "--push")
    assert commit_time(origin, entry["commit"]) >= before
    assert origin.git("log", "-1", "--format=%an %s", entry["commit"]) == "Ada Move"
    assert_rolled_by_its_beacon(origin, entry)
    assert drand_repo.git("status", "--porcelain", "--branch") == "## main...origin/main"


def test_land_publishes_nothing_once_it_is_too_late(drand_repo, origin, clock, tmp_path):
    drand_repo.branch("alice", LOOT)
    slow = tmp_path / "slow-git"
    slow.write_text(f'#!/bin/sh\n[ "$1" = commit-tree ] && echo 50 > {clock.file}\nexec git "$@"')
    slow.chmod(0o755)
    tip, env = drand_repo.git("rev-parse", "main"), {"GIT_PYTHON_GIT_EXECUTABLE": str(slow)}
    assert "so long" in drand_repo.itlives("land", "alice", "--push", env=env, expect=2).stderr
    assert origin.git("rev-parse", "main") == drand_repo.git("rev-parse", "main") == tip
    assert_rolled_by_its_beacon(origin, *drand_repo.json("land", "alice", "--push"))


@pytest.mark.sweep
def test_a_push_that_takes_too_long_is_stopped(drand_repo, origin):
    install_hook(drand_repo, "pre-push", "sleep 2")
    tip = origin.git("rev-parse", "main")
    with pytest.raises(TimeoutError):
        Remote(Repository(drand_repo.path)).push(drand_repo.commit(LOOT), tip, seconds=0.2)
    assert origin.git("rev-parse", "main") == tip


def test_a_race_lost_during_the_wait_doubles_no_nday(drand_repo, origin, relays, clock, tmp_path):
    run("git", "clone", "-q", origin.path, tmp_path / "other")
    other = Repo(tmp_path / "other")

    def answer(chain, asked):
        if asked != "latest" and relays[0].asked.count(asked) == 1:
            other.git("pull", "-q")
            other.itlives("roll", "--push", env={"ITLIVES_RELAYS": relays[1].url})
        return relays[0].honest(chain, asked)

    relays[0].answer = answer
    (entry,) = drand_repo.json("day", "--extra", "--push")
    assert_rolled_by_its_beacon(origin, entry)
    assert [logged["move"] for logged in origin.json("log")[4:]] == ["new-day", "roll"]


def test_a_day_that_got_no_beacon_is_not_begun_again(drand_repo):
    drand_repo.itlives("day", "--extra", env={"ITLIVES_RELAYS": "unset"}, expect=2)
    assert_rolled_by_its_beacon(drand_repo, *drand_repo.json("day", "--extra"))
    assert drand_repo.ledger().nday == 1


@pytest.mark.sweep
def test_seated_bots_share_a_beacon(drand_repo):
    drand_repo.commit({"moves/seat.yml": move("mary", "seat\nstrategy: [stitcher, stitcher]")})
    cast = [entry for entry in drand_repo.json("bots") if entry["dice"]]
    assert 1 < len({entry["beacon"] for entry in cast}) < len(cast)
    for entry in cast:
        assert_rolled_by_its_beacon(drand_repo, entry)


def test_a_landing_that_has_its_dice_never_gets_a_new_time(drand_repo, origin):
    before = origin.git("rev-parse", "main")
    drand_repo.branch("alice", LOOT)
    drand_repo.itlives("land", "alice", "--push")
    log = drand_repo.json("log")
    origin.git("update-ref", "refs/heads/main", before)
    assert '"git push"' in drand_repo.itlives("roll", "--push", expect=2).stderr
    assert (drand_repo.json("log"), origin.git("rev-parse", "main")) == (log, before)


def test_a_stale_landing_before_an_unpushed_roll_is_stamped_and_the_roll_holds(
    drand_repo, origin, clock
):
    drand_repo.commit(LOOT)
    drand_repo.git("push", "-q")
    (first,) = drand_repo.ledger().queue
    clock.wait(100)
    drand_repo.commit({"moves/again.yml": move("alice", "loot")}, env=clock.dated())
    clock.wait(600)
    drand_repo.commit({"moves/roll.yml": roll(first.digest, {first.round: signature(first.round)})})
    before = clock.now()
    drand_repo.itlives("roll", "--push")
    one, two = (entry for entry in origin.json("log") if entry["move"] == "loot")
    assert one["beacon"] == first.round and two["beacon"] >= round_for(before)


def test_a_waiting_landing_that_the_remote_lost_keeps_its_beacon(drand_repo, origin, clock):
    before = origin.git("rev-parse", "main")
    drand_repo.commit(LOOT)
    drand_repo.git("push", "-q")
    (queued,) = drand_repo.ledger().queue
    clock.wait(600)
    origin.git("update-ref", "refs/heads/main", before)
    assert "has lost the landing" in drand_repo.itlives("roll", "--push", expect=2).stderr
    drand_repo.git("push", "-q", env=clock.dated())
    assert drand_repo.json("roll", "--push")[0]["beacon"] == queued.round


def test_a_first_push_stamps_what_waits_whatever_its_message(drand_repo, clock, tmp_path):
    origin, message = Repo.empty(tmp_path / "empty.git", "--bare"), "café " * 30_000 + "end"
    drand_repo.git("remote", "add", "origin", origin.path)
    drand_repo.commit(LOOT)
    drand_repo.git("commit", "-q", "--amend", "-F", "-", input=message)
    drand_repo.git("config", "i18n.commitEncoding", "ISO-8859-1")
    clock.wait(600)
    before = clock.now()
    (entry,) = drand_repo.json("roll", "--push")
    assert entry["beacon"] >= round_for(before)
    assert origin.git("log", "-1", "--format=%B", entry["commit"]) == message


def test_a_landings_time_does_not_depend_on_its_encoding(drand_repo):
    times = []
    for message in ("odd", "even"):
        drand_repo.git(
            "-c", "i18n.commitEncoding=UTF-16", "commit", "--allow-empty", "-qm", message
        )
        times += re.findall(r"committer .*> (\d+)", drand_repo.git("cat-file", "commit", "HEAD"))
    walk = Repository(drand_repo.path).first_parent_line(drand_repo.git("rev-parse", "HEAD"))
    assert walk.times[-2:] == [*map(int, times)]


def test_land_is_not_backdated_by_a_landing_from_a_fast_clock(drand_repo, clock):
    drand_repo.commit({"moves/early.yml": move("carol", "join")}, env=clock.dated(200))
    drand_repo.branch("alice", LOOT)
    assert_rolled_by_its_beacon(drand_repo, *drand_repo.json("land", "alice"))


def test_land_stamps_a_branch_that_was_fast_forwarded_to(drand_repo, origin, clock):
    drand_repo.branch("alice", LOOT)
    drand_repo.git("merge", "-q", "alice")
    clock.wait(600)
    assert drand_repo.json("land", "alice", "--push")[0]["beacon"] >= round_for(clock.now() - 70)


def test_a_remote_that_was_never_fetched_needs_push_too(drand_repo, tmp_path):
    drand_repo.git("remote", "add", "origin", tmp_path / "somewhere.git")
    assert "Leave out" in drand_repo.itlives("day", "--no-push", expect=2).stderr


def test_a_player_cannot_choose_between_a_late_beacon_and_a_recast(drand_repo, origin, clock):
    drand_repo.commit(LOOT)
    clock.wait(600)
    drand_repo.git("push", "-q", env=clock.dated())
    drand_repo.git("switch", "-qc", "bob")
    drand_repo.itlives("roll", "--player", "bob")
    drand_repo.git("switch", "-q", "main")
    assert "had been out since" in drand_repo.itlives("land", "bob", "--push", expect=2).stderr
    assert origin.ledger().queue


def test_a_failed_check_says_what_was_pushed_before_it(drand_repo, origin):
    drand_repo.branch("bad", {"moves/bad.yml": move("alice", "dance")})
    drand_repo.commit(LOOT)
    message = drand_repo.itlives("land", "bad", "--push", expect=1).stderr
    assert "Gave 1 commit a new time, and pushed" in message and "itlives roll" in message


def test_a_fast_clock_gets_a_notice(drand_repo):
    result = drand_repo.itlives("day", env={"FAKE_CLOCK_ERROR": "3600"}, expect=2)
    assert "s ahead of the newest beacon" in result.stderr


def test_a_bare_repository_is_advised_to_keep_a_reflog(origin):
    assert "no-reflog" in origin.itlives("doctor", expect=1).stdout
    origin.git("config", "core.logAllRefUpdates", "true")
    assert "no-reflog" not in origin.itlives("doctor", expect=1).stdout
