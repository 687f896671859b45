"""`itlives init`."""

import re

import pytest

from support.repo import Repo, itlives


def test_init_commits_a_founded_game_with_an_id_of_its_own(tmp_path):
    first, second = (Repo(tmp_path / name) for name in ("a", "deep/a"))
    for repo in (first, second):
        itlives("init", repo.path, "--shelley", "mary")
    state = first.json("state")
    assert (state["shelley"], state["dice"], state["nday"]) == ("mary", "shelley", 0)
    assert state["id"] != second.json("state")["id"]
    assert re.fullmatch(r"moves/\d{4}/\d\d/\d\d/[\w-]+\.yml", first.json("log")[0]["path"])
    first.mkdocs("build", "--strict")
    assert (first.git("status", "--porcelain"), first.git("branch", "--show-current")) == (
        "",
        "main",
    )


def test_the_first_step_that_init_prints_works_with_no_terminal(tmp_path):
    welcome = itlives("init", tmp_path, "--shelley", "mary").stdout
    repo = Repo(tmp_path)
    repo.itlives(*re.search(r"^ +itlives (.*)", welcome, re.MULTILINE)[1].split())
    assert [(entry["move"], entry["status"]) for entry in repo.json("log")][1:] == [
        ("start-round", "played")
    ]


def test_init_keeps_awkward_values_as_text(tmp_path):
    title = "\u201cNo\u201d: #1 @ $title"
    itlives(
        "init", tmp_path, "--shelley", "@007", "--dice", "open", "--seed", "08", "--title", title
    )
    ledger = Repo(tmp_path).ledger()
    assert (ledger.shelley, ledger.seed, ledger.title) == ("007", "08", title)


def test_init_works_where_git_knows_no_name_and_in_an_empty_clone(tmp_path):
    (tmp_path / "config").write_text("[user]\nuseConfigOnly = true\n")
    repo = Repo.empty(tmp_path / "game")
    env = {"GIT_CONFIG_GLOBAL": str(tmp_path / "config")}
    repo.itlives("init", ".", "--shelley", "mary", env=env)
    assert repo.git("log", "--format=%an") == "mary"


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        ([], "--shelley"),
        (["--shelley", "Mary Shelley"], "--shelley: .* is not a login"),
        (["--shelley", "mary", "--title", " "], "--title: It is blank"),
        (["--shelley", "mary", "--seed", "x"], "--dice open"),
        (["--shelley", "mary", "--dice", "loaded"], "'shelley', 'drand', 'open'"),
    ],
)
def test_init_refuses_bad_options_and_makes_nothing(tmp_path, options, hint):
    assert re.search(hint, itlives("init", tmp_path / "game", *options, expect=2).stderr)
    assert not (tmp_path / "game").exists()


def test_init_never_writes_over_anything(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert "not empty" in itlives("init", tmp_path, "--shelley", "mary", expect=2).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def refuse_commits(repo):
    repo.write({".git/hooks/reference-transaction": "#!/bin/sh\necho not today >&2; exit 1"})
    (repo.path / ".git/hooks/reference-transaction").chmod(0o755)


def test_an_init_that_fails_can_be_tried_again(tmp_path):
    repo = Repo.empty(tmp_path)
    refuse_commits(repo)
    assert "not today" in repo.itlives("init", ".", "--shelley", "mary", expect=2).stderr
    repo.write({".git/hooks/reference-transaction": None})
    repo.itlives("init", ".", "--shelley", "mary")
