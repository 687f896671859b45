"""The Shelley's commands know whose clone it is, which branch is the game's, and where to push."""

import pytest

from support.desk import LOOT, hook, snapshot, story
from support.pulls import move
from support.repo import Repo

ROLLED = [("loot", "played"), ("roll", "played")]


def test_edition_1_stops_at_an_unknown_heir(table):
    table.commit({"moves/waits.yml": move("bob", "loot")})
    table.branch("own", {"moves/a.yml": move("mary", "appoint\ntarget: alcie")})
    before = snapshot(table)
    for words in (
        ["move", "appoint", "target=alcie", "--commit"],
        ["land", "own", "--actor=mary"],
    ):
        assert 'Did you mean "alice"' in table.itlives(*words, expect=1).stdout
    assert snapshot(table) == before


def test_after_a_handover_no_clone_acts_as_the_heir_until_it_is_told_to(tmp_path):
    marys = Repo.founded(tmp_path / "castle")
    marys.itlives("move", "appoint", "target=ann", "--commit")
    marys.branch("ann", {"moves/a.yml": move("ann", "accept-post", "new-day")})
    assert "ann is the Shelley now" in marys.itlives("land", "ann").stderr
    fresh = marys.clone(tmp_path / "fresh")
    for clone in (marys, fresh):
        before = snapshot(clone)
        for words in (["day"], ["move", "pause", "--commit"]):
            assert "git config itlives.player ann" in clone.itlives(*words, expect=2).stderr
        assert snapshot(clone) == before
    fresh.git("config", "itlives.player", "ann")
    assert fresh.json("roll", "--no-push")[0]["status"] == "played"


def test_a_new_game_in_another_name_is_not_this_clones(table):
    table.itlives("roll")
    table.commit({"moves/a.yml": move("eve", "found\ntitle: Mine\nedition: 1\nreplaces: test")})
    assert "this clone is mary's" in table.itlives("day", expect=2).stderr


def test_every_command_of_hers_is_refused_on_a_players_branch(table):
    table.branch("alice", LOOT)
    table.git("switch", "-q", "alice")
    before = snapshot(table)
    for words in (
        *(["land", "alice"], ["roll"], ["roll", "--player=mary"], ["recast", "--reason=x"]),
        *(["day"], ["bots"], ["setup"], ["move", "pause"], ["move", "loot", "player=mary"]),
    ):
        done = table.itlives(*words, expect=2)
        assert '"git switch main"' in done.stderr and done.stdout == ""
    assert snapshot(table) == before


@pytest.mark.parametrize("elsewhere", [["-c", "alice"], ["--detach"]])
@pytest.mark.sampled
def test_the_games_branch_may_have_any_name(table, elsewhere):
    table.git("branch", "-m", "trunk")
    table.git("switch", "-q", *elsewhere)
    assert '"git switch trunk"' in table.itlives("day", expect=2).stderr


def test_she_may_send_her_own_moves_from_a_branch_of_her_own(table):
    table.git("switch", "-qc", "mine")
    table.itlives("move", "pause", "player=mary", "--commit")
    assert table.ledger().paused


def test_a_branch_that_follows_the_games_is_not_the_games(table, hub):
    table.git("switch", "-qc", "bob", "origin/main")
    table.commit({"moves/b.yml": move("bob", "loot")})
    assert '"git switch main"' in table.itlives("land", "bob", expect=2).stderr
    assert story(hub) == []


def test_dice_are_pushed_so_a_reset_cannot_change_them(table, hub):
    start = table.git("rev-parse", "HEAD")
    shown = table.json("land", "alice")
    table.git("reset", "-q", "--hard", start)
    table.itlives("land", "alice")
    assert shown == hub.json("log")[4:5] and story(table) == story(hub) == ROLLED


def test_a_remote_that_cannot_be_reached_changes_nothing(table, hub, tmp_path):
    table.git("remote", "set-url", "origin", tmp_path / "gone")
    before = snapshot(table)
    done = table.itlives("day", expect=2)
    assert "--no-push" in done.stderr and done.stdout == "" and snapshot(table) == before


def test_without_a_push_no_die_is_shown_and_a_move_is_never_pushed(table, hub):
    table.git("fetch", "-q")
    done = table.itlives("land", "alice", "--no-push")
    assert done.stdout == "" and '"git push"' in done.stderr
    table.itlives("move", "pause", "--commit")
    assert story(table)[:2] == ROLLED and story(hub) == []


def test_it_pushes_to_the_remote_that_she_has_pushed_to_and_never_to_a_players(table, tmp_path):
    hub, fork = (table.clone(tmp_path / name, "--bare") for name in ("hub", "fork"))
    table.git("remote", "add", "-f", "alice", fork.path)
    assert "itlives.home" in table.itlives("day", expect=2).stderr
    table.git("remote", "add", "hub", hub.path)
    table.commit(LOOT)
    table.git("push", "-q", "hub", "main")
    table.itlives("roll")
    assert (story(hub), story(fork)) == (ROLLED, [])


def test_a_clone_from_init_never_fast_forwards_to_a_player(tmp_path):
    marys = Repo.founded(tmp_path / "castle")
    marys.branch("eve", {"moves/a.yml": move("mary", "pause")}, {"moves/a.yml": None})
    marys.git("merge", "--no-edit", "eve")
    assert not marys.ledger().paused


@pytest.mark.parametrize("words", [["merge", "origin/alice"], ["pull", "origin", "alice"]])
def test_nor_does_a_fresh_clone_once_she_has_run_a_command(hub, tmp_path, words):
    marys = hub.clone(tmp_path / "mary")
    marys.itlives("roll")
    marys.git(*words, "--no-edit")
    parents = marys.git("rev-parse", "HEAD^@")
    assert parents == marys.git("rev-parse", "origin/main", "origin/alice")
    assert marys.git("status", "--porcelain") == ""


def test_a_players_main_is_not_the_games(table, hub, tmp_path):
    table.itlives("roll")
    table.git("pull", tmp_path / "alice", "main")
    assert table.git("rev-parse", "HEAD^@") == hub.git("rev-parse", "main", "alice")


def test_a_pull_never_rebases_the_game_onto_a_players_branch(table, hub):
    table.itlives("day")
    before = snapshot(table)
    table.git("pull", "origin", "alice", expect=128)
    assert snapshot(table) == before
    assert table.json("land", "FETCH_HEAD", "--actor", "alice")[0]["move"] == "loot"


@pytest.mark.parametrize(
    "words",
    [["pull"], ["pull", "--no-rebase"], ["pull", "../hub.git", "main"], ["merge", "origin/main"]],
)
@pytest.mark.sampled
def test_it_still_follows_its_own_remote(table, hub, words):
    table.itlives("roll")
    hub.itlives("land", "alice")
    if words[0] == "merge":
        table.git("fetch", "-q")
    table.git(*words, "--no-edit")
    assert table.git("rev-parse", "HEAD") == hub.git("rev-parse", "main")
    assert table.git("status", "--porcelain") == ""


def test_a_pull_puts_her_own_commits_after_the_remotes(table, hub):
    table.itlives("move", "pause", "--commit")
    hub.itlives("land", "alice")
    table.git("pull")
    assert story(table) == [*ROLLED, ("pause", "played")]


def test_her_own_hook_is_kept(table):
    own = hook(table, "post-merge", "echo mine")
    table.itlives("roll")
    assert "echo mine" in own.read_text()


def test_a_plain_rebase_may_follow_the_remote_but_not_a_players_branch(table, hub):
    table.itlives("move", "pause", "--commit")
    table.git("fetch", "-q")
    before = snapshot(table)
    table.git("rebase", "origin/alice", expect=128)
    assert snapshot(table) == before
    hub.itlives("land", "alice")
    table.git("fetch", "-q")
    table.git("rebase", "origin/main")
    assert story(table) == [*ROLLED, ("pause", "played")]


def test_a_clone_that_a_player_has_moved_in_does_not_act_as_the_shelley(hub, tmp_path):
    bobs = hub.clone(tmp_path / "bob")
    bobs.itlives("move", "loot", "player=bob", "--commit")
    for words in (["roll"], ["day", "--extra"], ["move", "pause", "--commit"]):
        assert "git config itlives.player mary" in bobs.itlives(*words, expect=2).stderr
    assert story(hub) == []


def test_a_branch_on_a_players_remote_is_landed_as_it_is_now(table, hub, tmp_path):
    fork = hub.clone(tmp_path / "fork")
    fork.branch("dig", {"moves/b.yml": move("bob", "loot")})
    table.git("remote", "add", "-f", "bob", fork.path)
    fork.git("branch", "-D", "dig")
    fork.branch("dig", {"moves/b.yml": move("bob", "intimidate")})
    assert table.json("land", "bob/dig")[0]["move"] == "intimidate"
