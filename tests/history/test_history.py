"""Which files in a git history play, in which order, and which get a notice."""

import os

import pytest

from itlives.ledger.errors import CommandError
from support.game import OPEN
from support.repo import Repo, run


def join(login):
    return f"player: {login}\nmove: join\n"


def branch_with_two_commits(repo):
    repo.branch("pull", {"moves/z.yml": join("zed")}, {"moves/a.yml": join("amy")})
    repo.commit({"moves/m.yml": join("max")})


def test_a_merge_is_one_landing_in_path_order(repo):
    branch_with_two_commits(repo)
    merge = repo.merge("pull")
    assert repo.paths() == ["m.yml", "a.yml", "z.yml"]
    assert [entry.commit for entry in repo.ledger().entries[2:]] == [merge, merge]


def test_a_squash_is_one_landing_in_path_order(repo):
    branch_with_two_commits(repo)
    repo.git("merge", "--squash", "pull")
    repo.commit()
    assert repo.paths() == ["m.yml", "a.yml", "z.yml"]


def test_a_rebase_lands_each_commit_in_turn(repo):
    branch_with_two_commits(repo)
    repo.git("rebase", "main", "pull")
    repo.git("switch", "main")
    repo.git("merge", "--ff-only", "pull")
    assert repo.paths() == ["m.yml", "z.yml", "a.yml"]


def test_a_file_added_inside_a_merge_plays(repo):
    branch_with_two_commits(repo)
    repo.git("merge", "--no-commit", "pull")
    repo.commit({"moves/extra.yml": join("eve")})
    assert repo.paths() == ["m.yml", "a.yml", "extra.yml", "z.yml"]


def test_only_what_a_merge_brings_to_its_first_parent_counts(repo):
    repo.branch(
        "pull",
        {"moves/a.yml": "draft", "moves/gone.yml": join("gus")},
        {"moves/a.yml": join("amy"), "moves/gone.yml": None},
    )
    repo.branch("unmerged", {"moves/b.yml": join("bob")})
    repo.merge("pull")
    assert (list(repo.ledger().accounts), repo.notices()) == (["mary", "amy"], [])


def test_landings_play_by_ancestry_and_never_by_date(repo):
    for name, year in [("b", 2090), ("a", 2001), ("c", 2050)]:
        dates = dict.fromkeys(["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"], f"{year}-01-01T00:00Z")
        repo.commit({f"moves/{name}.yml": join(name)}, env=dates)
    assert repo.paths() == ["b.yml", "a.yml", "c.yml"]


def test_files_in_a_landing_play_in_natural_order(repo):
    names = ["02.yml", "2.yml", "10.YAML", "a/9/z.yml", "a/10/a.Yml", "a-b/1.yml", "b2.yml"]
    names += ["b10.yml", "c d\n\u00e9.yml", f"n{'9' * 200}.yml"]
    repo.commit({f"moves/{name}": join("amy") for name in names} | {"other/x.yml": join("amy")})
    assert repo.paths() == names


def test_editing_deleting_and_re_adding_change_nothing_and_leave_notices(repo):
    repo.commit({"moves/a.yml": join("amy")})
    before = repo.json("state"), repo.json("log")
    repo.commit({"moves/a.yml": join("eve")})
    repo.commit({"moves/a.yml": None})
    repo.commit({"moves/a.yml": join("max")})
    assert (repo.json("state"), repo.json("log")) == before
    assert repo.notices() == [("edited", "a.yml"), ("deleted", "a.yml"), ("re-added", "a.yml")]
    assert repo.itlives("state").stderr.count("Notice: moves/a.yml") == 3


def test_a_signature_that_lands_later_is_not_given_to_the_earlier_move(repo, tmp_path):
    key = tmp_path / "key"
    run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key)
    register = f"player: amy\nmove: register-key\nkey: {key.with_suffix('.pub').read_text()}"
    repo.commit({"moves/a.yml": register})
    repo.commit({"moves/a.yml": None})
    repo.commit({"moves/a.yml": register, "moves/a.yml.sig": "junk"})
    assert repo.ledger().entries[-1].code == "unsigned"


def test_reverting_a_merge_changes_nothing(repo):
    repo.branch("pull", {"moves/a.yml": join("amy")})
    repo.git("revert", "--no-edit", "-m", "1", repo.merge("pull"))
    assert (repo.paths(), repo.notices()) == (["a.yml"], [("deleted", "a.yml")])


def test_a_moved_file_is_not_played_again_and_its_new_path_is_spent(repo):
    repo.commit({"moves/a.yml": join("amy")})
    repo.commit({"moves/a.yml": None, "moves/old/a.yml": join("amy")})
    assert (repo.paths(), repo.notices()) == (["a.yml"], [("moved", "old/a.yml")])
    repo.commit({"moves/old/a.yml": None})
    repo.commit({"moves/old/a.yml": join("eve")})
    assert repo.paths() == ["a.yml"]


def test_the_same_words_in_a_new_file_are_a_new_move(repo):
    repo.commit({"moves/a.yml": join("amy")})
    repo.commit({"moves/b.yml": join("amy")})
    repo.commit({"moves/a.yml": None, "moves/c.yml": join("amy"), "moves/d.yml": join("amy")})
    assert repo.paths() == ["a.yml", "b.yml", "d.yml"]


def test_other_files_get_a_notice_but_a_readme_and_dotfiles_do_not(repo):
    (repo.path / "moves/link.yml").symlink_to("found.yml")
    (repo.path / "moves/found.yml").chmod(0o755)
    quiet = {"moves/README.md": "", "moves/x/.gitkeep": "", "moves/x/readme": ""}
    repo.commit({"moves/loot.yml.txt": join("amy"), **quiet})
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},moves/module.yml")
    repo.git("commit", "-m", "Submodule")
    assert repo.paths() == []
    assert repo.notices() == [
        ("stray", name) for name in ("link.yml", "loot.yml.txt", "module.yml")
    ]


def test_a_misnamed_file_plays_once_it_is_renamed(repo):
    repo.commit({"moves/a.yml.txt": join("amy")})
    repo.commit({"moves/a.yml.txt": None, "moves/a.yml": join("amy")})
    assert repo.paths() == ["a.yml"]


def test_a_huge_file_is_refused_and_the_next_is_read(repo):
    repo.commit({"moves/a.yml": b"#" * 3_000_000, "moves/b.yml": join("amy")})
    assert [entry.code for entry in repo.ledger().entries[1:]] == ["file-too-large", None]


@pytest.mark.sweep
def test_a_path_that_is_not_utf8_plays_and_prints(repo):
    blob = repo.git("hash-object", "-w", "--stdin", input="player: mary\nmove: new-day")
    repo.git("update-index", "--add", "--cacheinfo", "100644", blob, os.fsdecode(b"moves/\xff.yml"))
    repo.git("commit", "-qm", "Move")
    assert repo.json("log")[1]["status"] == "played"
    repo.itlives("build")


def test_moves_before_the_found_are_refused(tmp_path):
    repo = Repo.empty(tmp_path)
    repo.commit({"README.md": ""})
    repo.commit({"moves/a.yml": join("amy")})
    repo.commit({"moves/found.yml": OPEN})
    assert [entry.code for entry in repo.ledger().entries] == ["no-game", None]


def test_a_fork_leaves_the_old_game_and_its_notices_behind(repo):
    repo.commit({"moves/a.yml": join("amy"), "moves/stray.txt": ""})
    anew = OPEN.replace("mary", "victor") + "replaces: test"
    repo.commit({"moves/a.yml": None, "moves/found.yml": None, "moves/new.yml": anew})
    assert (list(repo.ledger().accounts), repo.notices()) == (["victor"], [])
    repo.commit({"moves/a.yml": join("amy")})
    assert (repo.paths(), repo.notices()) == ([], [("re-added", "a.yml")])


def test_a_sha256_repository_a_bare_one_and_a_linked_work_tree(tmp_path):
    repo = Repo.empty(tmp_path / "game", "--object-format=sha256")
    repo.commit({"moves/found.yml": OPEN})
    repo.commit({"moves/a.yml": join("amy")})
    repo.git("clone", "--bare", ".", tmp_path / "bare")
    repo.git("worktree", "add", tmp_path / "linked")
    for place in ("game", "game/moves", "bare", "linked"):
        assert Repo(tmp_path / place).paths() == ["a.yml"]


@pytest.mark.sweep
def test_nobodys_settings_change_a_result(repo, tmp_path):
    first = repo.git("rev-parse", "HEAD")
    second = repo.commit(
        {"moves/\u00e9.yml": join("amy") + "say: \u00e9", "moves/b.yml": join("bo")}
    )
    repo.commit({"moves/b.yml": None, "moves/c.yml": join("bo") + "#", "moves/d.yml": "{"})
    third = repo.commit({"moves/e.yml": "player: mary\nmove: new-day"})
    expected = [repo.itlives(command, "--json").stdout for command in ("state", "log")]

    (tmp_path / "order").write_text("moves/d.yml\n")
    for setting in [
        *("diff.renames copies", f"diff.orderFile {tmp_path / 'order'}", "diff.relative true"),
        *("core.quotepath true", "log.showSignature true", "log.showRoot false", "core.abbrev 5"),
        *("i18n.logOutputEncoding UTF-16", "color.ui always", "core.autocrlf true"),
        *("diff.ignoreSubmodules all", "status.showUntrackedFiles no", "format.pretty oneline"),
    ]:
        repo.git("config", *setting.split())
    repo.git("replace", "--graft", second)
    repo.write({".git/info/grafts": f"{third} {first}\n"})
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "TZ": "Pacific/Apia"}
    env |= {"PYTHONHASHSEED": "7", "GIT_GLOB_PATHSPECS": "1", "GIT_ICASE_PATHSPECS": "1"}
    inside = Repo(repo.path / "moves")
    got = [inside.itlives(command, "--json", env=env).stdout for command in ("state", "log")]
    assert got == expected
    assert "amy" in inside.itlives("state", env=env).stdout
    assert "\\xe9" in inside.itlives("log", env=env).stdout


def test_the_number_of_git_processes_does_not_grow_with_the_history(repo, tmp_path):
    def processes(trace):
        repo.itlives("state", env={"GIT_TRACE": str(trace)})
        return trace.read_text().count("built-in: git")

    few = processes(tmp_path / "few")
    for n in range(10):
        repo.commit({f"moves/{n}.yml": join(f"p{n}")})
    assert 0 < few == processes(tmp_path / "many")


def test_a_history_that_may_be_incomplete_is_an_error_with_its_fix(repo, tmp_path):
    repo.commit({"moves/a.yml": join("amy")})
    run("git", "clone", "--depth=1", repo.path.as_uri(), tmp_path / "shallow")
    (tmp_path / "plain").mkdir()
    Repo.empty(tmp_path / "empty")
    Repo.empty(tmp_path / "unfounded").commit({"moves/a.yml": join("amy")})
    Repo.empty(tmp_path / "newer").commit({"moves/a.yml": OPEN.replace("n: 1", "n: 99")})
    for place, fix in {
        "shallow": "git fetch --unshallow",
        "plain": "git clone",
        "empty": "no commits",
        "unfounded": "itlives init",
        "newer": "Upgrade itlives",
    }.items():
        done = Repo(tmp_path / place).itlives("state", "--json", expect=2)
        assert (done.stdout, fix in done.stderr) == ("", True), done.stderr


@pytest.mark.parametrize(
    "name", ["HEAD~1:moves/a.yml", "HEAD~1:moves", "HEAD~1", "HEAD~1^{tree}", "HEAD^{tree}"]
)
def test_a_missing_object_is_an_error_and_never_a_shorter_game(repo, name):
    repo.commit({"moves/a.yml": join("amy")})
    repo.commit({"moves/b.yml": join("bob")})
    lost, named = (repo.git("rev-parse", each) for each in (name, name.removesuffix("^{tree}")))
    (repo.path / ".git/objects" / lost[:2] / lost[2:]).unlink()
    # A commit is named in place of its tree.
    with pytest.raises(CommandError, match=named):
        repo.ledger()


def test_a_pyyaml_without_libyaml_is_refused(repo, monkeypatch):
    monkeypatch.setattr("yaml.__with_libyaml__", False)
    with pytest.raises(CommandError, match="without libyaml"):
        repo.ledger()
