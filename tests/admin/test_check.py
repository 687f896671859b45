"""The check: which Moves and which files a pull request may hold."""

import json
import re

import pytest

from itlives.admin.check import reports
from itlives.admin.check.checker import check
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.verdict import Actor
from itlives.history.pipeline import History
from itlives.history.repository import Repository
from support.game import FOUND
from support.pulls import LOUD, assert_inert, move
from support.repo import Repo, run

LOOT = move("alice", "loot")
BOB_LEAVES = move("bob", "leave")
ALICE_FOUNDS = FOUND.replace("mary", "alice") + "replaces: test\n"


def verdict(repo, login="alice", account=None, head="pull", **options):
    repository = Repository(repo.path)
    history = History(repository, repository.resolve("main"))
    return check(PullRequest(history, repository.resolve(head)), Actor(login, account), **options)


def finding_codes(repo, *arguments, **options):
    result = verdict(repo, *arguments, **options)
    assert result.passed == all(finding.level == "warning" for finding in result.findings)
    return [(finding.level, finding.code) for finding in result.findings]


def run_check(repo, *options, actor="alice", expect=0):
    arguments = ("--base", "main", "--head", "pull", "--actor", actor)
    return repo.itlives("check", *arguments, *options, expect=expect).stdout


def test_a_good_move_passes_with_its_cost_its_certain_effects_and_its_odds(game_repo):
    game_repo.branch("pull", {"moves/a.yml": LOOT})
    before = game_repo.git("for-each-ref"), game_repo.git("status", "--porcelain")
    text = run_check(game_repo, actor="@Alice")
    assert "Cost: 1 Turn.\n  Certain: alice gains 1 Lit Torch.\n  Odds:\n" in text
    assert "0.5%  alice finds a part: slimy tentacles" in text
    assert "| 0.5% | alice finds a part: slimy tentacles |" in run_check(
        game_repo, "--format", "markdown"
    )
    assert run_check(game_repo, "--format", "annotations") == ""
    report = json.loads(run_check(game_repo, "--json"))
    (loot,) = report["moves"]
    assert (report["passed"], loot["cost"], loot["inexact"]) == (True, ["1 Turn"], None)
    assert loot["odds"][-1]["fraction"] == "1/190"
    assert (game_repo.git("for-each-ref"), game_repo.git("status", "--porcelain")) == before


def test_an_illegal_move_fails_on_its_line_in_every_form(game_repo):
    game_repo.branch("pull", {"moves/a,b.yml": move("alice", "loot", "attack\ntarget: bbo")})
    assert "moves/a,b.yml, line 6: bbo" in run_check(game_repo, expect=1)
    assert "The check fails" in run_check(game_repo, "--format", "markdown", expect=1)
    (line,) = run_check(game_repo, "--format", "annotations", expect=1).splitlines()
    assert line.startswith("::error title=no-such-player,file=moves/a%2Cb.yml,line=6::")
    assert line.endswith('Did you mean "bob"?')
    report = json.loads(run_check(game_repo, "--json", expect=1))
    assert [item["status"] for item in report["moves"]] == ["legal", "refused"]


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"moves/a.yml": BOB_LEAVES}, "not-your-move"),
        ({"moves/a.yml": move("mary", "appoint\ntarget: alice")}, "not-your-move"),
        ({"moves/a.yml": f"{LOOT}---\n{BOB_LEAVES}"}, "not-your-move"),
        ({"moves/a.yml": ALICE_FOUNDS}, "not-the-shelley"),
        ({"README.md": "Mine."}, "outside-moves"),
        ({".github/workflows/check.yml": "on: push"}, "outside-moves"),
        ({"moves.yml": LOOT}, "outside-moves"),
        ({"moves/2.yml": LOOT}, "old-file"),
        ({"moves/3.yml": None}, "old-file"),
        ({"moves/.gitattributes": "* filter=x"}, "not-a-move-file"),
        ({"moves/a.yml": LOOT + "#" * 70_000}, "file-too-large"),
    ],
)
def test_what_is_forbidden_fails_even_if_a_later_commit_undoes_it(game_repo, files, code):
    game_repo.branch("pull", files | {"moves/good.yml": LOOT})
    assert finding_codes(game_repo) == [("error", code)]
    assert "make a new branch" in verdict(game_repo).findings[0].text
    game_repo.git("switch", "-q", "pull")
    game_repo.git("revert", "--no-edit", "HEAD")
    game_repo.commit({"moves/good.yml": LOOT})
    assert game_repo.git("diff", "--name-only", "main", "pull") == "moves/good.yml"
    assert finding_codes(game_repo) == [("error", code)]


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"moves/a.yml": "player: alice\nmove: [loot"}, "bad-yaml"),
        ({"moves/a.yml": "player: \nmove: loot"}, "bad-value"),
        ({"moves/a.yml": move("alice", "wire")}, "cannot-pay"),
        ({"moves/a.yml": move("alice", "new-day")}, "not-the-shelley"),
        ({"moves/a.yml": move("alice", "loot\nonly-if: gold > 500")}, "only-if"),
        ({"moves/a.yml.txt": LOOT}, "not-a-move-file"),
        ({"moves/README.md": "Mine."}, "not-a-move-file"),
        ({"moves/at 12:30.yml": LOOT}, "bad-path"),
        ({"moves/aux.yml": LOOT}, "bad-path"),
        ({"moves/new\nline.yml": LOOT}, "bad-path"),
        ({f"moves/{'a' * 200}.yml": LOOT}, "bad-path"),
        ({"moves/FOUND.yml": LOOT}, "bad-path"),
        ({"moves/1.YML/a.yml": LOOT}, "bad-path"),
        ({"moves/1\u200d.yml": LOOT}, "bad-path"),
        ({"moves/CONIN$.yml": LOOT}, "bad-path"),
    ],
)
def test_a_mistake_fails_and_can_be_fixed_in_a_further_commit(game_repo, files, code):
    game_repo.branch("pull", files)
    assert finding_codes(game_repo) == [("error", code)]
    game_repo.git("switch", "-q", "pull")
    game_repo.commit(dict.fromkeys(files) | {"moves/a.yml": LOOT})
    is_draft = next(iter(files)).endswith(".yml")
    assert finding_codes(game_repo) == [("warning", "redrafted")] * is_draft


def test_a_link_and_a_submodule_fail(game_repo):
    game_repo.git("switch", "-qc", "pull")
    (game_repo.path / "moves/a.yml").symlink_to("2.yml")
    game_repo.git("add", "moves")
    game_repo.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},moves/b.yml")
    game_repo.git("commit", "-qm", "Move")
    assert finding_codes(game_repo) == [("error", "not-a-move-file")] * 2


def test_it_is_judged_against_the_present_tip(game_repo):
    game_repo.branch("pull", {"moves/a.yml": move("alice", "attack\ntarget: bob")})
    game_repo.commit({"moves/4.yml": move("carol", "join"), "README.md": "Ours."})
    assert finding_codes(game_repo) == []
    game_repo.commit({"moves/5.yml": BOB_LEAVES})
    assert finding_codes(game_repo) == [("error", "no-such-player")]


def test_a_name_that_is_taken_or_spent_fails(game_repo):
    game_repo.branch("pull", {"moves/a.yml": LOOT})
    game_repo.commit({"moves/a.yml": move("bob", "intimidate")})
    assert finding_codes(game_repo) == [("error", "spent-path")]
    game_repo.commit({"moves/a.yml": None})
    assert finding_codes(game_repo) == [("error", "spent-path")]


def test_a_branch_may_merge_main_but_hide_nothing_in_the_merge(game_repo):
    game_repo.branch("pull", {"moves/a.yml": LOOT})
    game_repo.commit({"moves/4.yml": move("carol", "join"), "README.md": "Ours."})
    game_repo.git("switch", "-q", "pull")
    game_repo.merge("main")
    assert finding_codes(game_repo) == []
    game_repo.write({"moves/b.yml": BOB_LEAVES})
    game_repo.git("add", "moves")
    game_repo.git("commit", "-q", "--amend", "--no-edit")
    game_repo.commit({"moves/b.yml": None})
    assert finding_codes(game_repo) == [("error", "not-your-move")]

    game_repo.git("reset", "-q", "--hard", "HEAD~2")
    game_repo.git("merge", "-q", "--no-edit", "--strategy", "ours", "main")
    assert sorted(finding_codes(game_repo)) == [("error", "old-file"), ("error", "outside-moves")]


@pytest.mark.parametrize("how", ["--no-ff", "--squash"])
def test_a_branch_can_be_used_again_and_its_landed_files_do_not_count(game_repo, how):
    game_repo.branch(
        "pull", *({"moves/a.yml": move("alice", name)} for name in ("scare", "intimidate"))
    )
    game_repo.git("merge", "-q", "--no-commit", how, "pull")
    game_repo.commit()
    assert finding_codes(game_repo) == [("error", "no-move")]
    game_repo.git("switch", "-q", "pull")
    game_repo.commit({"moves/b.yml": LOOT})
    assert [forecast.entry.path for forecast in verdict(game_repo).moves] == ["moves/b.yml"]
    assert finding_codes(game_repo) == []


@pytest.mark.parametrize(
    ("middle_version", "code"),
    [(BOB_LEAVES, "not-your-move"), ("#" * 70_000, "file-too-large"), (None, "spent-path")],
    ids=["forged", "large", "deleted"],
)
def test_earlier_versions_of_a_squashed_file_are_checked(game_repo, middle_version, code):
    landed = {"moves/b.yml": move("bob", "intimidate")}
    game_repo.branch(
        "pull", landed, {"moves/b.yml": middle_version}, landed | {"moves/a.yml": LOOT}
    )
    game_repo.commit(landed | {"README.md": "Ours."})
    assert finding_codes(game_repo) == [("error", code)]


def test_a_name_clashes_with_files_and_folders_in_every_spelling_of_its_folder(game_repo):
    landed = ("Old/deep/a.yml", "OLD/Deep/b.yml", "old/deep/C.yml/x.yml", "other/d.yml")
    game_repo.commit({f"moves/{path}": move("bob", "name-creature\nname: Bo") for path in landed})
    naming = move("alice", "name-creature\nname: Agnes")
    game_repo.branch("pull", {f"moves/old/deep/{name}.yml": naming for name in "abcd"})
    assert [(finding.code, finding.path) for finding in verdict(game_repo).findings] == [
        ("bad-path", f"moves/old/deep/{name}.yml") for name in "abc"
    ]


def test_a_folder_may_take_the_name_of_a_file_that_is_gone(game_repo):
    game_repo.commit({"moves/alice": "A stray."})
    game_repo.commit({"moves/alice": None})
    game_repo.branch("pull", {"moves/alice/1.yml": LOOT})
    assert finding_codes(game_repo) == []


def test_a_new_move_does_not_follow_a_folder_that_the_shelley_moved(game_repo):
    game_repo.commit({"moves/old/a.yml": move("bob", "intimidate")})
    game_repo.branch("pull", {"moves/old/b.yml": LOOT})
    game_repo.git("mv", "moves/old", "moves/attic")
    game_repo.commit()
    game_repo.git("config", "merge.directoryRenames", "true")
    assert [forecast.entry.path for forecast in verdict(game_repo).moves] == ["moves/old/b.yml"]


def test_the_shelley_may_touch_anything_but_speaks_for_nobody_else(game_repo):
    moved = {"moves/3.yml": None, "moves/old/3.yml": move("bob", "join")}
    game_repo.branch("pull", {"README.md": "New.", "moves/2.yml": "Edited.", **moved})
    assert finding_codes(game_repo, "mary") == [("warning", "edited"), ("warning", "moved")]
    assert not verdict(game_repo, "mary").moves_only
    assert not verdict(game_repo, "mary", trusted=False).passed
    game_repo.branch(
        "found", {"moves/a.yml": FOUND + "replaces: test\n", "moves/b.yml": move("mary", "join")}
    )
    assert finding_codes(game_repo, "mary", head="found") == []
    game_repo.branch("forged", {"moves/a.yml": BOB_LEAVES})
    assert finding_codes(game_repo, "mary", head="forged") == [("error", "not-your-move")]
    game_repo.commit({"README.md": "Other."})
    assert ("error", "conflict") in finding_codes(game_repo, "mary")


def test_a_move_that_a_rebase_would_play_again_fails_even_for_the_shelley(game_repo):
    game_repo.branch("pull", {"moves/old/3.yml": move("bob", "join")}, {"moves/3.yml": None})
    assert finding_codes(game_repo, "mary") == [("error", "not-your-move")]


def test_files_that_are_out_of_order_are_explained(game_repo):
    join, loot = ({f"moves/{name}.yml": move("carol", name)} for name in ("join", "intimidate"))
    game_repo.branch("pull", join | loot)
    assert finding_codes(game_repo, "carol") == [
        ("error", "not-in-game"),
        ("warning", "path-order"),
    ]
    game_repo.branch("wrong", join | {"moves/a.yml": move("carol", "wire")})
    assert finding_codes(game_repo, "carol", head="wrong") == [("error", "not-in-game")]
    first = {"moves/z.yml": move("carol", "loot"), "moves/n.txt": ""}
    game_repo.branch("commits", first, join | {"moves/n.txt": None})
    assert finding_codes(game_repo, "carol", head="commits") == [("warning", "reordered")]


def test_the_same_odds_are_not_printed_twice_in_a_row(game_repo):
    game_repo.branch("pull", {"moves/a.yml": move("alice", "loot", "loot", "loot")})
    text = run_check(game_repo)
    assert (text.count("slimy tentacles"), text.count("the same as for the Move above")) == (1, 2)


def test_the_shelleys_rights_pass_to_whoever_she_appoints(game_repo):
    game_repo.branch("pull", {"README.md": "New."})
    game_repo.commit({"moves/4.yml": move("mary", "appoint\ntarget: alice")})
    assert (finding_codes(game_repo), finding_codes(game_repo, "mary")) == (
        [],
        [("error", "outside-moves")],
    )


def test_a_contribution_passes_only_where_they_are_welcome_and_only_without_moves(game_repo):
    game_repo.branch("pull", {"engine/x.py": "print()"})
    assert "no Move here" in run_check(game_repo, "--contributions")
    assert not verdict(game_repo, contributions=True).moves_only
    run_check(game_repo, expect=1)
    game_repo.branch("both", {"engine/x.py": "", "moves/a.yml": BOB_LEAVES}, {"moves/a.yml": None})
    assert not verdict(game_repo, head="both", contributions=True).passed


def test_a_bound_login_belongs_to_its_account_whatever_that_is_called(game_repo):
    game_repo.commit(
        {"moves/4.yml": move("mary", "bind\ntarget: alice\nid: 2", "bind\ntarget: mary\nid: 1")}
    )
    game_repo.branch("pull", {"moves/a.yml": LOOT})
    assert (
        finding_codes(game_repo, "alice", "2")
        == finding_codes(game_repo, "alice")
        == finding_codes(game_repo, "alicia", "2")
        == []
    )
    assert "account 2, and this pull request comes from the account 99" in run_check(
        game_repo, "--actor-id", "99", expect=1
    )
    game_repo.branch("second", {"moves/a.yml": move("alicia", "join")})
    (finding,) = verdict(game_repo, "alicia", "2", "second").findings
    assert 'write "player: alice"' in finding.text
    game_repo.branch("rules", {"README.md": "Mine."})
    assert not verdict(game_repo, "mary", "99", "rules").passed


def test_too_many_files_or_moves_fail(game_repo):
    naming = move("alice", "name-creature\nname: Agnes")
    game_repo.branch("pull", {f"moves/a{n}.yml": naming for n in range(100)})
    assert finding_codes(game_repo) == []
    game_repo.branch("more", {f"moves/a{n}.yml": naming for n in range(101)})
    game_repo.branch(
        "drafts",
        *({f"moves/a{n}.yml": text for n in range(100)} for text in (naming, None)),
        {"moves/b.yml": naming},
    )
    hundred = move("alice", *["intimidate"] * 100)
    game_repo.branch("moves", {f"moves/a{n}.yml": hundred for n in range(11)})
    for head in ("more", "drafts", "moves"):
        assert finding_codes(game_repo, head=head) == [("error", "too-many-files")]


def test_an_unrelated_history_fails(game_repo):
    game_repo.git("switch", "-q", "--orphan", "pull")
    game_repo.commit({"moves/a.yml": LOOT})
    assert finding_codes(game_repo) == [("error", "unrelated")]


def test_it_works_in_a_bare_sha256_repository(tmp_path):
    repo = Repo.empty(tmp_path / "game", "--object-format=sha256")
    repo.commit({"moves/found.yml": FOUND})
    repo.branch("pull", {"moves/a.yml": move("alice", "join")})
    run("git", "clone", "-q", "--bare", repo.path, tmp_path / "bare")
    assert "alice joins" in run_check(Repo(tmp_path / "bare"))


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        (["--actor", "Mary Shelley"], "not a login"),
        (["--actor", ""], "blank"),
        (["--actor-id", "x"], "digits"),
        (["--head", "nope"], "names no commit"),
    ],
)
def test_a_bad_option_is_a_usage_error(game_repo, options, hint):
    usual = ("--base", "main", "--head", "main", "--actor", "alice")
    assert hint in game_repo.itlives("check", *usual, *options, expect=2).stderr


def test_players_text_stays_text_in_every_form(game_repo):
    name = json.dumps(LOUD)
    moves = move("alice", f"name-creature\nname: {name}", f"loot\n{name}: 1")
    game_repo.branch("pull", {"moves/a.yml": moves, "::error::\x1b[2J\n::stop-commands::x": ""})
    result = verdict(game_repo)
    assert_inert(reports.as_markdown(result))
    text, notes = reports.as_text(result), reports.as_annotations(result)
    assert not re.search(r"\x1b|^\s*::|##\[", text, re.M)
    assert re.fullmatch(r"(::error title=[\w-]+,file=[^:,\n\x1b]+(,line=\d+)?::.*\n){2}", notes)


def test_a_long_report_fits_in_a_comment(game_repo):
    name = "name-creature\nname: " + "x" + "*" * 59
    game_repo.branch("pull", {f"moves/a{n}.yml": move("alice", *[name] * 100) for n in range(3)})
    comment = reports.as_markdown(verdict(game_repo))
    assert 50_000 < len(comment) < 65_536 and "no room here" in comment
