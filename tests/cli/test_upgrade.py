"""`itlives upgrade`, on games that were founded in edition 1."""

import pytest

from support import frozen, warm
from support.game import FOUND, OPEN, proposal
from support.manual import MANUAL, blocks
from support.repo import Repo, run

SPLIT_NUMBER = proposal("- alter move: wire\n  cost:\n    gold: min(gold, 1,000)")


def game_with(path, *moves, found=OPEN):
    repo = Repo.empty(path)
    for number, text in enumerate([found, *moves]):
        repo.commit({f"moves/{number}.yml": text})
    return repo


def changed_by(repo, commit):
    return repo.git("diff-tree", "-r", "--name-only", "--no-commit-id", commit).splitlines()


def test_it_shows_what_would_differ_and_changes_nothing(tmp_path):
    own_name = proposal("- add move: accept-post\n  effects:\n    - gain: {gold: 1}")
    repo = game_with(tmp_path, own_name, "player: mary\nmove: apply\nchange: c1", SPLIT_NUMBER)
    before = repo.git("rev-parse", "HEAD")
    _, kept, outdated = (
        repo.itlives("upgrade")
        .stdout.replace("Pending Changes that", "Where the players' version")
        .split("Where the players' version")
    )
    assert "accept-post" in kept and "game: ledger" in kept
    assert "c2 must be proposed again" in outdated
    assert (repo.git("rev-parse", "HEAD"), repo.git("status", "--porcelain")) == (before, "")


def test_it_commits_one_move_once_and_adds_no_file_that_the_game_lacks(tmp_path):
    repo = game_with(tmp_path)
    repo.itlives("upgrade", "--commit")
    assert "the newest" in repo.itlives("upgrade", "--commit").stdout
    assert [entry["move"] for entry in repo.json("log")] == ["found", "upgrade"]
    assert repo.git("ls-files").split() == ["moves/0.yml", *changed_by(repo, "HEAD")]
    assert [repo.json("state", "--at", at)["edition"] for at in ("HEAD~", "HEAD")] == [1, 2]


def test_it_renews_the_pinned_engine_and_the_workflows_first(tmp_path):
    repo = Repo.founded(tmp_path / "game", "--edition", "1")
    (wheel,) = repo.git("ls-files", "engine").split()
    old, workflow = "engine/itlives-0.9-py3-none-any.whl", ".github/workflows/publish.yml"
    good = (repo.path / workflow).read_text()
    repo.git("mv", wheel, old)
    repo.commit({workflow: good + "# old\n", "requirements.txt": f"./{old}\n"})
    repo.itlives("upgrade", "--commit")
    assert sorted(changed_by(repo, "HEAD~")) == sorted([workflow, old, wheel, "requirements.txt"])
    assert len(changed_by(repo, "HEAD")) == 1
    assert (repo.path / workflow).read_text() == good
    assert repo.git("status", "--porcelain") == ""


def test_the_manuals_commands_upgrade_the_published_game(tmp_path):
    remote = game_with(tmp_path / "game").clone(tmp_path / "remote.git", "--bare")
    (script,) = blocks(MANUAL / "editions.md", "sh")
    run("bash", "-ec", script, cwd=remote.clone(tmp_path / "clone").path, env=warm.on_path())
    assert remote.json("state")["edition"] == 2


def test_it_needs_an_empty_queue_the_games_branch_and_the_shelleys_clone(tmp_path):
    repo = game_with(tmp_path, "player: mary\nmove: new-day", found=FOUND)

    def refusal():
        return repo.itlives("upgrade", "--commit", expect=2).stderr

    assert "itlives roll" in refusal()
    repo.itlives("roll")
    repo.git("switch", "-c", "ann")
    assert "git switch main" in refusal()
    repo.git("switch", "main")
    repo.git("config", "itlives.player", "ann")
    assert "Only the Shelley" in refusal()
    assert repo.json("state")["edition"] == 1


def test_a_fork_must_first_have_an_engine_that_knows_the_edition(tmp_path):
    repo = game_with(tmp_path)
    repo.commit({"engine/itlives/__init__.py": "", "pyproject.toml": '[project]\nversion = "0.9"'})
    assert "Merge the source" in repo.itlives("upgrade", "--commit", expect=2).stderr


@pytest.mark.parametrize("name", ["exhibition", "random-changes"])
def test_a_game_stored_by_the_last_release_upgrades_and_keeps_everything(tmp_path, name):
    repo = frozen.import_history(frozen.FROZEN / f"edition-1/{name}.history", tmp_path)
    state, log = repo.json("state"), repo.json("log")
    repo.itlives("upgrade", "--commit")
    *earlier, last = repo.json("log")
    assert (earlier, last["move"], last["status"]) == (log, "upgrade", "played")
    after = repo.json("state")
    assert list(frozen.differences(state | {"edition": 2}, after)) == []
