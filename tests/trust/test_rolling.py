"""The commands in a game with drand's dice, against relays on the loopback."""

import itertools
import re
import time

import pytest

from itlives.core.drand import QUICKNET
from itlives.fetching import FetchError, fetch
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from support.beacons import randomness, roll, round_for, signature
from support.pulls import move
from support.repo import Repo, run

LOOT = {"moves/loot.yml": move("alice", "loot")}


def landed(repo, commit):
    return int(repo.git("log", "-1", "--format=%ct", commit))


def assert_by_its_beacon(repo, entry):
    round_ = round_for(landed(repo, entry["commit"]))
    assert (entry["status"], entry["entropy"]) == ("played", randomness(round_))


def hook(repo, name, script):
    path = repo.path / repo.git("rev-parse", "--git-path", f"hooks/{name}")
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def test_init_founds_a_game_on_quicknet(tmp_path):
    repo = Repo.founded(tmp_path / "new", "--dice", "drand")
    assert (repo.json("state")["dice"], repo.ledger().chain) == ("drand", QUICKNET)


def test_land_stamps_the_true_time_and_waits_for_the_beacon(public, clock, relays):
    public.branch("alice", LOOT)
    before = clock.now()
    (entry,) = public.json("land", "alice", env=clock.dated(-86_400))
    assert before <= landed(public, entry["commit"]) <= clock.now() - 60
    assert_by_its_beacon(public, entry)
    assert (relays[0].asked, relays[1].asked) == (["latest", str(entry["beacon"])], [])


def test_a_slow_clock_is_put_right_by_the_newest_beacon(public, clock):
    public.branch("alice", LOOT)
    before = clock.now()
    (entry,) = public.json("land", "alice", env={"HASTY_ERROR": "-3600"})
    assert landed(public, entry["commit"]) >= before - 4
    assert_by_its_beacon(public, entry)


LIES = {
    "answered 500": lambda _: (500, []),
    "sent the wrong round": lambda n: (200, {"round": n + 1, "signature": signature(n + 1)}),
    "sent a false signature": lambda n: (200, {"round": n, "signature": signature(n + 1)}),
    "sent something that is no beacon": lambda n: (200, {"round": str(n), "signature": "00"}),
    "sent far too much": lambda _: (200, itertools.repeat(b"[" * 4096)),
}


@pytest.mark.parametrize("lie", LIES)
def test_a_bad_relay_is_named_and_passed_over(public, relays, lie):
    public.commit(LOOT)
    tip = public.git("rev-parse", "HEAD")
    relays[0].answer = lambda _, asked: LIES[lie](7 if asked == "latest" else int(asked))
    done = public.itlives("roll", env={"ITLIVES_RELAYS": relays[0].url}, expect=2)
    assert f"{relays[0].url} {lie}" in done.stderr
    assert (len(relays[0].asked), public.git("rev-parse", "HEAD")) == (4, tip)
    assert_by_its_beacon(public, *public.json("roll"))


def test_a_relay_that_fails_twice_is_asked_again(public, relays):
    public.commit(LOOT)
    first = relays[0]
    first.answer = lambda *asked: first.honest(*asked) if len(first.asked) > 3 else (502, [])
    public.git("config", "itlives.relays", first.url)
    assert_by_its_beacon(public, *public.json("roll", env={"ITLIVES_RELAYS": ""}))
    assert not relays[1].asked


def test_a_relay_that_drips_its_answer_is_given_up_on(relays):
    relays[0].answer = lambda *_: (200, (time.sleep(0.05) or b" " for _ in range(600)))
    with pytest.raises(FetchError, match="did not answer within"):
        fetch(f"{relays[0].url}/chain/public/1", 0.3, 4096)


def test_offline_the_landing_stands_and_any_later_roll_finishes_it(public, relays, clock):
    public.branch("alice", LOOT)
    relays[0].close()
    done = public.itlives("land", "alice", env={"ITLIVES_RELAYS": relays[0].url}, expect=2)
    assert "is waiting" in done.stdout
    assert "could not be reached" in done.stderr
    assert public.ledger().queue.covers() in done.stderr
    clock.wait(86_400)
    assert_by_its_beacon(public, *public.json("roll"))


def test_any_player_can_bring_the_beacon_by_pull_request(public, origin, clock):
    public.commit(LOOT)
    public.git("push", "-q")
    public.git("switch", "-qc", "bob")
    public.itlives("roll", "--player", "bob")
    public.git("switch", "-q", "main")
    public.itlives("check", "--base", "main", "--head", "bob", "--actor", "bob")
    offline = {"ITLIVES_RELAYS": "unset"}
    assert_by_its_beacon(origin, *public.json("land", "bob", "--push", env=offline))


def test_only_the_shelley_rolls_her_own_dice(tmp_path):
    repo = Repo.founded(tmp_path / "new")
    assert "Ask mary" in repo.itlives("roll", "--player", "bob", expect=2).stderr
    assert "Only drand's" in repo.itlives("recast", "--reason", "x", expect=2).stderr


def test_recast_is_used_only_where_no_beacon_can_be_had(public, relays, clock):
    public.commit(LOOT)
    assert "nothing was recast" in public.itlives("recast", "--reason", "Unlucky.").stderr
    public.commit({"moves/again.yml": move("alice", "loot")}, env=clock.dated())
    loot, recast = public.json("recast", "--reason", "Gone.", env={"ITLIVES_RELAYS": "unset"})
    assert loot["recast"] and 'saying "Gone."' in recast["sentence"]
    assert public.json("verify")["recasts"] == [recast["number"]]


@pytest.mark.parametrize(
    ("ahead", "told"), [(-86_400, "dated before an earlier"), (86_400, "dated in the future")]
)
def test_a_misdated_landing_is_recast_and_the_next_has_its_beacon(public, clock, ahead, told):
    public.commit(LOOT, env=clock.dated(ahead))
    done = public.itlives("roll", expect=2)
    assert told in done.stderr and "itlives recast" in done.stderr
    assert public.json("recast", "--reason", "Misdated.")[0]["recast"]
    public.branch("bob", {"moves/bob.yml": move("bob", "loot")})
    assert_by_its_beacon(public, *public.json("land", "bob"))


@pytest.mark.parametrize("has_remote", [False, True])
def test_a_fast_forward_to_a_players_stale_commit_gets_no_beacon(
    request, public, clock, has_remote
):
    """Nothing in the history shows it. The clone's own log of the branch does."""
    if has_remote:
        request.getfixturevalue("origin")
    public.branch("alice", LOOT)
    clock.wait(600)
    public.git("merge", "-q", "alice", env=clock.dated())
    if has_remote:
        public.git("push", "-q", env=clock.dated())
    assert "its beacon had been out since" in public.itlives("roll", expect=2).stderr


def test_land_publishes_before_it_waits(public, origin, relays):
    public.branch("alice", LOOT)
    assert "Leave out" in public.itlives("land", "alice", "--no-push", expect=2).stderr
    seen = []

    def answer(chain, asked):
        seen.append(origin.paths()[-1])
        return relays[0].honest(chain, asked)

    relays[0].answer = answer
    (entry,) = public.json("land", "alice", "--push")
    assert seen == ["3.yml", "loot.yml"]
    assert_by_its_beacon(origin, entry)
    assert origin.git("rev-parse", "main") == public.git("rev-parse", "main")


def test_a_stale_commit_of_the_shelleys_is_stamped_anew_as_it_is_pushed(public, origin, clock):
    public.commit(LOOT, env={"GIT_AUTHOR_NAME": "Ada"})
    clock.wait(600)
    assert "Leave out" in public.itlives("roll", "--no-push", expect=2).stderr
    before = clock.now()
    (entry,) = public.json("roll", "--push")
    assert landed(origin, entry["commit"]) >= before
    assert origin.git("log", "-1", "--format=%an %s", entry["commit"]) == "Ada Move"
    assert_by_its_beacon(origin, entry)
    assert public.git("status", "--porcelain", "--branch") == "## main...origin/main"


def test_land_publishes_nothing_once_it_is_too_late(public, origin, clock, tmp_path):
    public.branch("alice", LOOT)
    slow = tmp_path / "slow-git"
    slow.write_text(f'#!/bin/sh\n[ "$1" = commit-tree ] && echo 50 > {clock.file}\nexec git "$@"')
    slow.chmod(0o755)
    tip, env = public.git("rev-parse", "main"), {"GIT_PYTHON_GIT_EXECUTABLE": str(slow)}
    assert "so long" in public.itlives("land", "alice", "--push", env=env, expect=2).stderr
    assert origin.git("rev-parse", "main") == public.git("rev-parse", "main") == tip
    assert_by_its_beacon(origin, *public.json("land", "alice", "--push"))


def test_a_push_that_takes_too_long_is_stopped(public, origin):
    hook(public, "pre-push", "sleep 2")
    tip = origin.git("rev-parse", "main")
    with pytest.raises(TimeoutError):
        Remote(Repository(public.path)).push(public.commit(LOOT), tip, seconds=0.2)
    assert origin.git("rev-parse", "main") == tip


def test_a_race_lost_during_the_wait_doubles_no_nday(public, origin, relays, clock, tmp_path):
    run("git", "clone", "-q", origin.path, tmp_path / "other")
    other = Repo(tmp_path / "other")

    def answer(chain, asked):
        if asked != "latest" and relays[0].asked.count(asked) == 1:
            other.git("pull", "-q")
            other.itlives("roll", "--push", env={"ITLIVES_RELAYS": relays[1].url})
        return relays[0].honest(chain, asked)

    relays[0].answer = answer
    (entry,) = public.json("day", "--extra", "--push")
    assert_by_its_beacon(origin, entry)
    assert [each["move"] for each in origin.json("log")[4:]] == ["new-day", "roll"]


def test_a_day_that_got_no_beacon_is_not_begun_again(public):
    public.itlives("day", "--extra", env={"ITLIVES_RELAYS": "unset"}, expect=2)
    assert_by_its_beacon(public, *public.json("day", "--extra"))
    assert public.ledger().nday == 1


def test_seated_bots_share_a_beacon(public):
    public.commit({"moves/seat.yml": move("mary", "seat\nstrategy: [stitcher, stitcher]")})
    cast = [entry for entry in public.json("bots") if entry["dice"]]
    assert 1 < len({entry["beacon"] for entry in cast}) < len(cast)
    for entry in cast:
        assert_by_its_beacon(public, entry)


def test_push_never_stamps_a_die_that_has_played(public, origin):
    before = origin.git("rev-parse", "main")
    public.branch("alice", LOOT)
    public.itlives("land", "alice", "--push")
    log = public.json("log")
    origin.git("update-ref", "refs/heads/main", before)
    assert '"git push"' in public.itlives("roll", "--push", expect=2).stderr
    assert (public.json("log"), origin.git("rev-parse", "main")) == (log, before)


def test_a_stale_landing_before_an_unpushed_roll_is_stamped_and_the_roll_holds(
    public, origin, clock
):
    public.commit(LOOT)
    public.git("push", "-q")
    (first,) = public.ledger().queue
    clock.wait(100)
    public.commit({"moves/again.yml": move("alice", "loot")}, env=clock.dated())
    clock.wait(600)
    public.commit({"moves/roll.yml": roll(first.digest, {first.round: signature(first.round)})})
    before = clock.now()
    public.itlives("roll", "--push")
    one, two = (entry for entry in origin.json("log") if entry["move"] == "loot")
    assert one["beacon"] == first.round and two["beacon"] >= round_for(before)


def test_a_waiting_landing_that_the_remote_lost_keeps_its_beacon(public, origin, clock):
    before = origin.git("rev-parse", "main")
    public.commit(LOOT)
    public.git("push", "-q")
    (ticket,) = public.ledger().queue
    clock.wait(600)
    origin.git("update-ref", "refs/heads/main", before)
    assert "has lost the landing" in public.itlives("roll", "--push", expect=2).stderr
    public.git("push", "-q", env=clock.dated())
    assert public.json("roll", "--push")[0]["beacon"] == ticket.round


def test_a_first_push_stamps_what_waits_whatever_its_message(public, clock, tmp_path):
    origin, message = Repo.empty(tmp_path / "empty.git", "--bare"), "café " * 30_000 + "end"
    public.git("remote", "add", "origin", origin.path)
    public.commit(LOOT)
    public.git("commit", "-q", "--amend", "-F", "-", input=message)
    public.git("config", "i18n.commitEncoding", "ISO-8859-1")
    clock.wait(600)
    before = clock.now()
    (entry,) = public.json("roll", "--push")
    assert entry["beacon"] >= round_for(before)
    assert origin.git("log", "-1", "--format=%B", entry["commit"]) == message


def test_a_landings_time_does_not_rest_on_its_encoding(public):
    times = []
    for message in ("odd", "even"):
        public.git("-c", "i18n.commitEncoding=UTF-16", "commit", "--allow-empty", "-qm", message)
        times += re.findall(r"committer .*> (\d+)", public.git("cat-file", "commit", "HEAD"))
    walk = Repository(public.path).first_parent_line(public.git("rev-parse", "HEAD"))
    assert walk.times[-2:] == [*map(int, times)]


def test_land_is_not_backdated_by_a_landing_from_a_fast_clock(public, clock):
    public.commit({"moves/early.yml": move("carol", "join")}, env=clock.dated(200))
    public.branch("alice", LOOT)
    assert_by_its_beacon(public, *public.json("land", "alice"))


def test_land_stamps_a_branch_that_was_fast_forwarded_to(public, origin, clock):
    public.branch("alice", LOOT)
    public.git("merge", "-q", "alice")
    clock.wait(600)
    assert public.json("land", "alice", "--push")[0]["beacon"] >= round_for(clock.now() - 70)


def test_a_remote_that_was_never_fetched_needs_push_too(public, tmp_path):
    public.git("remote", "add", "origin", tmp_path / "somewhere.git")
    assert "Leave out" in public.itlives("day", "--no-push", expect=2).stderr


def test_a_player_cannot_choose_between_a_late_beacon_and_a_recast(public, origin, clock):
    public.commit(LOOT)
    clock.wait(600)
    public.git("push", "-q", env=clock.dated())
    public.git("switch", "-qc", "bob")
    public.itlives("roll", "--player", "bob")
    public.git("switch", "-q", "main")
    assert "had been out since" in public.itlives("land", "bob", "--push", expect=2).stderr
    assert origin.ledger().queue


def test_a_failed_check_says_what_was_pushed_before_it(public, origin):
    public.branch("bad", {"moves/bad.yml": move("alice", "dance")})
    public.commit(LOOT)
    told = public.itlives("land", "bad", "--push", expect=1).stderr
    assert "on 1 commit, and pushed" in told and "itlives roll" in told


def test_a_fast_clock_is_told(public):
    done = public.itlives("day", env={"HASTY_ERROR": "3600"}, expect=2)
    assert "s ahead of the newest beacon" in done.stderr


def test_a_bare_repository_is_advised_to_keep_a_reflog(origin):
    assert "no-reflog" in origin.itlives("doctor", expect=1).stdout
    origin.git("config", "core.logAllRefUpdates", "true")
    assert "no-reflog" not in origin.itlives("doctor", expect=1).stdout
