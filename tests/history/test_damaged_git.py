"""If git's output is cut short or damaged, the result is an error and never a different game."""

import shutil

import pytest

from fuzz import git_output
from itlives.ledger.errors import CommandError
from support.game import OPEN
from support.repo import Repo


def recorded_outputs(command):
    """Return the recorded output of each run of a git command, as inputs for the fuzz target."""
    cases = zip(git_output.seeds(), git_output.recording().cases, strict=True)
    return [seed for seed, case in cases if case.question.startswith(command)]


@pytest.mark.parametrize("command", ["diff-tree", "cat-file", "rev-parse", "rev-list"])
def test_output_that_is_cut_short_anywhere_is_an_error(command):
    cut = [seed[:end] for seed in recorded_outputs(command) for end in range(1, len(seed), 3)]
    assert {git_output.run(data) for data in cut} == {"unusable"}


@pytest.mark.parametrize(
    ("command", "old", "new"),
    [
        ("diff-tree", b" A\0", b"\0"),
        ("diff-tree", b":000000 100644 ", b":"),
        ("diff-tree", b" A\0", b" A\0\0"),
        ("diff-tree", b"\n", b"\n\n"),
        ("cat-file", b" blob ", b" blob x"),
        ("cat-file", b" blob ", b" blob -"),
        ("cat-file", b" blob ", b" tree "),
        ("cat-file", b"player: amy", b"player: eve"),
        ("rev-list", b" ", b""),
        ("rev-parse", b"\n", b"\xff\n"),
    ],
)
def test_damaged_output_is_an_error(command, old, new):
    damaged = [
        seed[:1] + seed[1:].replace(old, new) for seed in recorded_outputs(command) if old in seed
    ]
    assert {git_output.run(data) for data in damaged} == {"unusable"}


@pytest.mark.parametrize("hashing", ["sha1", "sha256"])
def test_a_move_file_that_is_stored_under_another_files_id_is_an_error(tmp_path, hashing):
    repo = Repo.empty(tmp_path, f"--object-format={hashing}")
    joins = {f"moves/{login}.yml": f"player: {login}\nmove: join" for login in ("amy", "eve")}
    repo.commit({"moves/found.yml": OPEN, "moves/large.yml": "#" * 100_000, **joins})
    assert repo.paths() == ["amy.yml", "eve.yml", "large.yml"]
    ids = [repo.git("rev-parse", f"HEAD:{path}") for path in joins]
    amys, eves = (repo.path / ".git/objects" / each[:2] / each[2:] for each in ids)
    amys.unlink()
    shutil.copy(eves, amys)
    with pytest.raises(CommandError, match=ids[0]):
        repo.ledger()


def test_a_landing_that_is_left_out_of_the_line_is_an_error():
    seed = recorded_outputs("rev-list --first-parent")[-1]
    rows = seed[1:].splitlines(keepends=True)
    shorter = [b"".join([seed[:1], *rows[:n], *rows[n + 2 :]]) for n in range(0, len(rows), 2)]
    assert {git_output.run(data) for data in shorter} == {"unusable"}
