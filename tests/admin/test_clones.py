"""The Shelley's commands know whose clone it is, which branch is the game's, and where to push."""

import pytest

from support.pulls import LOOT, move
from support.repo import Repo
from support.repo_checks import install_hook, new_moves, snapshot

ROLLED = [("loot", "played"), ("roll", "played")]


def test_edition_1_stops_at_an_unknown_heir(game_repo):
    game_repo.commit({"moves/waits.yml": move("bob", "loot")})
    game_repo.branch("own", {"moves/a.yml": move("mary", "appoint\ntarget: alcie")})
    before = snapshot(game_repo)
    for arguments in (
        ["move", "appoint", "target=alcie", "--commit"],
        ["land", "own", "--actor=mary"],
    ):
        assert 'Did you mean "alice"' in game_repo.itlives(*arguments, expect=1).stdout
    assert snapshot(game_repo) == before


@pytest.mark.sweep
def test_after_a_handover_no_clone_acts_as_the_heir_until_it_is_told_to(tmp_path):
    marys_clone = Repo.founded(tmp_path / "castle")
    marys_clone.itlives("move", "appoint", "target=ann", "--commit")
    marys_clone.branch("ann", {"moves/a.yml": move("ann", "accept-post", "new-day")})
    assert "ann is the Shelley now" in marys_clone.itlives("land", "ann").stderr
    fresh = marys_clone.clone(tmp_path / "fresh")
    for clone in (marys_clone, fresh):
        before = snapshot(clone)
        for arguments in (["day"], ["move", "pause", "--commit"]):
            assert "git config itlives.player ann" in clone.itlives(*arguments, expect=2).stderr
        assert snapshot(clone) == before
    fresh.git("config", "itlives.player", "ann")
    assert fresh.json("roll", "--no-push")[0]["status"] == "played"


def test_a_clone_does_not_act_for_the_founder_of_a_replacement_game(game_repo):
    game_repo.itlives("roll")
    game_repo.commit({"moves/a.yml": move("eve", "found\ntitle: Mine\nedition: 1\nreplaces: test")})
    assert "this clone is mary's" in game_repo.itlives("day", expect=2).stderr


def test_the_shelleys_commands_are_refused_on_a_players_branch(game_repo):
    game_repo.branch("alice", LOOT)
    game_repo.git("switch", "-q", "alice")
    before = snapshot(game_repo)
    for arguments in (
        *(["land", "alice"], ["roll"], ["roll", "--player=mary"], ["recast", "--reason=x"]),
        *(["day"], ["bots"], ["setup"], ["move", "pause"], ["move", "loot", "player=mary"]),
    ):
        result = game_repo.itlives(*arguments, expect=2)
        assert '"git switch main"' in result.stderr and result.stdout == ""
    assert snapshot(game_repo) == before


@pytest.mark.parametrize("elsewhere", [["-c", "alice"], ["--detach"]])
@pytest.mark.sampled
def test_the_games_branch_may_have_any_name(game_repo, elsewhere):
    game_repo.git("branch", "-m", "trunk")
    game_repo.git("switch", "-q", *elsewhere)
    assert '"git switch trunk"' in game_repo.itlives("day", expect=2).stderr


def test_the_shelley_may_send_her_moves_from_a_branch_of_her_own(game_repo):
    game_repo.git("switch", "-qc", "mine")
    game_repo.itlives("move", "pause", "player=mary", "--commit")
    assert game_repo.ledger().paused


def test_a_branch_that_tracks_main_is_not_the_game_branch(game_repo, bare_remote):
    game_repo.git("switch", "-qc", "bob", "origin/main")
    game_repo.commit({"moves/b.yml": move("bob", "loot")})
    assert '"git switch main"' in game_repo.itlives("land", "bob", expect=2).stderr
    assert new_moves(bare_remote) == []


def test_dice_are_pushed_so_a_reset_cannot_change_them(game_repo, bare_remote):
    start = game_repo.git("rev-parse", "HEAD")
    shown = game_repo.json("land", "alice")
    game_repo.git("reset", "-q", "--hard", start)
    game_repo.itlives("land", "alice")
    assert (
        shown == bare_remote.json("log")[4:5]
        and new_moves(game_repo) == new_moves(bare_remote) == ROLLED
    )


def test_a_remote_that_cannot_be_reached_changes_nothing(game_repo, bare_remote, tmp_path):
    game_repo.git("remote", "set-url", "origin", tmp_path / "gone")
    before = snapshot(game_repo)
    result = game_repo.itlives("day", expect=2)
    assert "--no-push" in result.stderr and result.stdout == "" and snapshot(game_repo) == before


def test_without_a_push_no_die_is_shown_and_a_move_is_never_pushed(game_repo, bare_remote):
    game_repo.git("fetch", "-q")
    result = game_repo.itlives("land", "alice", "--no-push")
    assert result.stdout == "" and '"git push"' in result.stderr
    game_repo.itlives("move", "pause", "--commit")
    assert new_moves(game_repo)[:2] == ROLLED and new_moves(bare_remote) == []


def test_it_pushes_to_the_remote_that_she_has_pushed_to_and_never_to_a_players(game_repo, tmp_path):
    bare_remote, fork = (game_repo.clone(tmp_path / name, "--bare") for name in ("hub", "fork"))
    game_repo.git("remote", "add", "-f", "alice", fork.path)
    assert "itlives.home" in game_repo.itlives("day", expect=2).stderr
    game_repo.git("remote", "add", "hub", bare_remote.path)
    game_repo.commit(LOOT)
    game_repo.git("push", "-q", "hub", "main")
    game_repo.itlives("roll")
    assert (new_moves(bare_remote), new_moves(fork)) == (ROLLED, [])


def test_a_clone_from_init_never_fast_forwards_to_a_player(tmp_path):
    marys_clone = Repo.founded(tmp_path / "castle")
    marys_clone.branch("eve", {"moves/a.yml": move("mary", "pause")}, {"moves/a.yml": None})
    marys_clone.git("merge", "--no-edit", "eve")
    assert not marys_clone.ledger().paused


@pytest.mark.parametrize("arguments", [["merge", "origin/alice"], ["pull", "origin", "alice"]])
def test_a_fresh_clone_stops_fast_forwarding_after_her_first_command(
    bare_remote, tmp_path, arguments
):
    marys_clone = bare_remote.clone(tmp_path / "mary")
    marys_clone.itlives("roll")
    marys_clone.git(*arguments, "--no-edit")
    parents = marys_clone.git("rev-parse", "HEAD^@")
    assert parents == marys_clone.git("rev-parse", "origin/main", "origin/alice")
    assert marys_clone.git("status", "--porcelain") == ""


def test_pulling_a_players_main_makes_a_merge_commit(game_repo, bare_remote, tmp_path):
    game_repo.itlives("roll")
    game_repo.git("pull", tmp_path / "alice", "main")
    assert game_repo.git("rev-parse", "HEAD^@") == bare_remote.git("rev-parse", "main", "alice")


def test_a_pull_never_rebases_the_game_onto_a_players_branch(game_repo, bare_remote):
    game_repo.itlives("day")
    before = snapshot(game_repo)
    game_repo.git("pull", "origin", "alice", expect=128)
    assert snapshot(game_repo) == before
    assert game_repo.json("land", "FETCH_HEAD", "--actor", "alice")[0]["move"] == "loot"


@pytest.mark.parametrize(
    "arguments",
    [["pull"], ["pull", "--no-rebase"], ["pull", "../hub.git", "main"], ["merge", "origin/main"]],
)
@pytest.mark.sampled
def test_her_clone_still_fast_forwards_to_its_own_remote(game_repo, bare_remote, arguments):
    game_repo.itlives("roll")
    bare_remote.itlives("land", "alice")
    if arguments[0] == "merge":
        game_repo.git("fetch", "-q")
    game_repo.git(*arguments, "--no-edit")
    assert game_repo.git("rev-parse", "HEAD") == bare_remote.git("rev-parse", "main")
    assert game_repo.git("status", "--porcelain") == ""


def test_a_pull_puts_her_own_commits_after_the_remotes(game_repo, bare_remote):
    game_repo.itlives("move", "pause", "--commit")
    bare_remote.itlives("land", "alice")
    game_repo.git("pull")
    assert new_moves(game_repo) == [*ROLLED, ("pause", "played")]


def test_her_own_hook_is_kept(game_repo):
    own_hook = install_hook(game_repo, "post-merge", "echo mine")
    game_repo.itlives("roll")
    assert "echo mine" in own_hook.read_text()


def test_a_plain_rebase_may_follow_the_remote_but_not_a_players_branch(game_repo, bare_remote):
    game_repo.itlives("move", "pause", "--commit")
    game_repo.git("fetch", "-q")
    before = snapshot(game_repo)
    game_repo.git("rebase", "origin/alice", expect=128)
    assert snapshot(game_repo) == before
    bare_remote.itlives("land", "alice")
    game_repo.git("fetch", "-q")
    game_repo.git("rebase", "origin/main")
    assert new_moves(game_repo) == [*ROLLED, ("pause", "played")]


def test_a_clone_that_a_player_has_moved_in_does_not_act_as_the_shelley(bare_remote, tmp_path):
    bobs_clone = bare_remote.clone(tmp_path / "bob")
    bobs_clone.itlives("move", "loot", "player=bob", "--commit")
    for arguments in (["roll"], ["day", "--extra"], ["move", "pause", "--commit"]):
        assert "git config itlives.player mary" in bobs_clone.itlives(*arguments, expect=2).stderr
    assert new_moves(bare_remote) == []


def test_a_branch_on_a_players_remote_is_landed_as_it_is_now(game_repo, bare_remote, tmp_path):
    fork = bare_remote.clone(tmp_path / "fork")
    fork.branch("dig", {"moves/b.yml": move("bob", "loot")})
    game_repo.git("remote", "add", "-f", "bob", fork.path)
    fork.git("branch", "-D", "dig")
    fork.branch("dig", {"moves/b.yml": move("bob", "intimidate")})
    assert game_repo.json("land", "bob/dig")[0]["move"] == "intimidate"
