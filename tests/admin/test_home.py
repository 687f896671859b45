"""No phase's key is written until its freeze has played in the game itself."""

import re

import pytest

from support.rumble_repo import NEW_DAY, allocate, assert_key_withheld, energy, repo_in_round_1

pytestmark = pytest.mark.usefixtures("config")

AT_ORIGIN = ("--config", "itlives.home=origin")


@pytest.mark.sweep
def test_the_key_is_not_written_until_the_freeze_is_in_the_game(tmp_path):
    game = repo_in_round_1(tmp_path / "game", "alice", "bob", scribe="carol")
    game.commit({"mkdocs.yml": f"repo_url: {game.path}"})
    allocate(game, "alice", "attack=bob:10"), allocate(game, "bob", "defense=3")
    fork = game.clone(tmp_path / "fork.git", "--bare")
    carol = fork.clone(tmp_path / "carol")

    carol.itlives("scribe", "freeze")
    assert_key_withheld(carol, 'No "freeze" has played')
    carol.commit()
    game.commit({"README.md": "The game moves on."})
    carol.git("pull", "-q", "--rebase", game.path, "main")
    carol.git("push", "-q")
    assert_key_withheld(carol, "reached only a fork")
    carol.git("remote", "add", "upstream", game.path)
    assert_key_withheld(carol, "not yet on upstream/main")

    game.git("fetch", "-q", fork.path, "main:carol")
    game.itlives("land", "carol")
    assert_key_withheld(carol, "has been merged into upstream/main")
    advice = carol.itlives("scribe", "reveal", expect=1).stdout
    carol.git(*re.search('"git (switch .*?)"', advice)[1].split())
    carol.itlives("scribe", "reveal", "--commit")
    assert energy(carol) == {"alice": 100, "bob": 93}


@pytest.mark.sweep
def test_the_shelleys_own_freeze_must_be_pushed_whatever_her_remote_is_called(
    rumble_repo, tmp_path
):
    allocate(rumble_repo, "alice", "defense=1"), allocate(rumble_repo, "bob", "defense=1")
    mary = rumble_repo.clone(tmp_path / "hub", "--bare").clone(tmp_path / "mary", "--origin", "hub")
    mary.git("remote", "set-head", "hub", "--delete")
    mary.git("remote", "add", "backup", rumble_repo.clone(tmp_path / "backup", "--bare").path)
    mary.git("switch", "-qc", "aside")
    mary.itlives("scribe", "freeze", "--commit")
    mary.git("push", "-q", "hub", "aside"), mary.git("push", "-qu", "backup", "HEAD:main")
    assert_key_withheld(mary, "git config itlives.home NAME")
    mary.git("config", "itlives.home", "hbu")
    assert_key_withheld(mary, "you have backup and hub")
    mary.git("config", "itlives.home", "hub")
    assert_key_withheld(mary, "Push it")
    mary.git("push", "-q", "hub", "HEAD:main")
    mary.itlives("scribe", "reveal", "--commit")


@pytest.fixture
def marys_clone(rumble_repo, tmp_path):
    """Mary's clone of a bare repository, in which every player has sent orders."""
    allocate(rumble_repo, "alice", "defense=1"), allocate(rumble_repo, "bob", "defense=1")
    return rumble_repo.clone(tmp_path / "hub", "--bare").clone(tmp_path / "mary", *AT_ORIGIN)


@pytest.mark.sweep
def test_a_freeze_that_was_pushed_to_another_address_is_not_in_the_game(marys_clone, tmp_path):
    fork = marys_clone.clone(tmp_path / "fork", "--bare")
    marys_clone.git("remote", "set-url", "--push", "origin", fork.path)
    marys_clone.itlives("scribe", "freeze", "--commit")
    marys_clone.git("push", "-q")
    assert_key_withheld(marys_clone, "not yet on origin/main")


@pytest.mark.sweep
def test_a_freeze_that_still_waits_for_dice_in_the_game_has_not_played(marys_clone):
    marys_clone.commit({"moves/z.yml": NEW_DAY})
    marys_clone.itlives("scribe", "freeze", "--commit")
    marys_clone.git("push", "-q")
    marys_clone.itlives("roll", "--no-push")
    assert_key_withheld(marys_clone, "Push the roll")
    marys_clone.git("push", "-q")
    marys_clone.itlives("scribe", "reveal", "--commit")


@pytest.fixture
def automatic(tmp_path):
    game = repo_in_round_1(tmp_path / "game", "alice", "bob", automatic="yes")
    allocate(game, "alice", "attack=bob:1"), allocate(game, "bob", "defense=0")
    return game


def test_a_day_on_a_side_branch_or_in_a_mirror_publishes_no_key(automatic, tmp_path):
    mirror = automatic.clone(tmp_path / "mirror", "--mirror")
    automatic.git("switch", "-qc", "aside")
    assert "git switch main" in automatic.itlives("day", expect=2).stderr
    assert "to the game's branch" in mirror.itlives("day").stderr
    for repo in (automatic, mirror):
        assert "private-key" not in repo.git("log", "-p")


def test_a_clone_with_remotes_can_be_named_as_the_game(automatic, tmp_path):
    automatic.git("remote", "add", "-f", "alice", automatic.clone(tmp_path / "alice").path)
    assert "git config itlives.home NAME" in automatic.itlives("day", expect=2).stderr
    automatic.git("config", "itlives.home", ".")
    automatic.itlives("day")
    assert energy(automatic) == {"alice": 100, "bob": 99}


def test_a_day_that_is_not_pushed_at_once_publishes_no_key(automatic, tmp_path):
    mary = automatic.clone(tmp_path / "hub", "--bare").clone(tmp_path / "mary", *AT_ORIGIN)
    assert "to the game's branch" in mary.itlives("day", "--no-push").stderr
    assert "private-key" not in mary.git("log", "-p")
    mary.itlives("day", "--push")
    assert energy(mary) == {"alice": 100, "bob": 99}


@pytest.mark.sweep
def test_a_day_that_is_pushed_to_a_fork_publishes_no_key_and_a_bare_game_needs_no_push(
    automatic, tmp_path
):
    automatic.commit({"mkdocs.yml": f"repo_url: {tmp_path / 'hub'}"})
    hub, fork = (automatic.clone(tmp_path / name, "--bare") for name in ("hub", "fork"))
    mary = fork.clone(tmp_path / "mary")
    assert "itlives.home" in mary.itlives("day", "--push").stderr
    mary.git("remote", "add", "-f", "upstream", hub.path)
    assert "to the game's branch" in mary.itlives("day", "--push").stderr
    assert "private-key" not in fork.git("log", "-p")
    hub.itlives("day")
    assert energy(hub) == {"alice": 100, "bob": 99}
