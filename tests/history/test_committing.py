"""Making a commit, and moving the branch to it, never loses or alters a file."""

import pytest

from itlives.history.branch_moving import move_branch
from itlives.history.committing import commit_files, tree_with
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError

AWKWARD_FILES = {
    "moves/a/b/crlf.yml": b"a: 1\r\nb: 2 \t\r\n",
    'moves/a/\u00e9 "x"\n.yml': b"no line feed",
    "moves/a.b/empty.yml": b"",
    "moves/binary.yml": b"\0\xff\n\n",
}


def commit_and_move(repo, files):
    repository = Repository(repo.path)
    old = repository.resolve(None)
    move_branch(repository, old, commit_files(repository, old, files, "Add files", "mary"))


def test_a_changed_tree_is_the_one_that_git_itself_would_commit(repo):
    parent = repo.commit({"docs/old/only.md": "", "docs/kept.md": "", "file": "Becomes a folder."})
    changes = {"docs/old/only.md": None, "file/inner": b"x", "moves/found.yml": b"Edited."}
    tree = tree_with(Repository(repo.path), parent, AWKWARD_FILES | changes | {"no/such": None})
    repo.write({"file": None})
    repo.commit(AWKWARD_FILES | changes)
    assert tree == repo.git("rev-parse", "HEAD^{tree}")


@pytest.mark.parametrize("staged", [[], ["notes.txt"]])
def test_new_files_are_checked_out_exactly_and_the_users_edits_are_kept(repo, staged):
    repo.git("config", "apply.whitespace", "fix")
    repo.write({"notes.txt": "Mine.", "moves/found.yml": "Edited."})
    repo.git("add", "--", *staged)
    before = repo.git("status", "--porcelain")
    commit_and_move(repo, AWKWARD_FILES)
    assert {path: (repo.path / path).read_bytes() for path in AWKWARD_FILES} == AWKWARD_FILES
    assert repo.git("status", "--porcelain") == before


@pytest.mark.parametrize("obstacle", ["moves/a/b.yml", "moves/a", "moves/a/b.yml/inner"])
def test_an_untracked_file_in_the_way_stops_the_branch_and_is_kept(repo, obstacle):
    tip = repo.git("rev-parse", "HEAD")
    repo.write({obstacle: "player"})
    with pytest.raises(CommandError, match="work tree is in the way"):
        commit_and_move(repo, {"moves/a/b.yml": b"player: amy"})
    assert (repo.git("rev-parse", "HEAD"), (repo.path / obstacle).read_text()) == (tip, "player")


def test_new_files_are_the_untracked_ignored_and_staged_ones_that_still_exist(repo):
    names = ["ignored", "new/untracked", "staged", "withdrawn"]
    repo.write({f"moves/{name}.yml": "" for name in names} | {".gitignore": "ignored.yml"})
    repo.git("add", "moves/staged.yml", "moves/withdrawn.yml")
    repo.write({"moves/withdrawn.yml": None, "moves/found.yml": "Edited."})
    repository = Repository(repo.path)
    assert repository.new_files() == [f"moves/{name}.yml" for name in names[:3]]
    assert sorted(repository.uncommitted_moves()) == ["moves/found.yml", *repository.new_files()]
