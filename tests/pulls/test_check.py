"""What a pull request may say and touch."""

import json
import re

import pytest

from itlives.check import reports
from itlives.check.judging import check
from itlives.check.verdict import Actor
from itlives.history.repository import Repository
from itlives.pipeline import History
from support.game import FOUND
from support.pulls import LOUD, assert_inert, move
from support.repo import Repo, run

LOOT = move("alice", "loot")
BOBS = move("bob", "leave")
COUP = FOUND.replace("mary", "alice") + "replaces: test\n"


def verdict(repo, login="alice", account=None, head="pull", **options):
    repository = Repository(repo.path)
    history = History(repository, repository.resolve("main"))
    return check(history, repository.resolve(head), Actor(login, account), **options)


def found(repo, *arguments, **options):
    each = verdict(repo, *arguments, **options)
    assert each.passed == all(finding.level == "warning" for finding in each.findings)
    return [(finding.level, finding.code) for finding in each.findings]


def command(repo, *options, actor="alice", expect=0):
    arguments = ("--base", "main", "--head", "pull", "--actor", actor)
    return repo.itlives("check", *arguments, *options, expect=expect).stdout


def test_a_good_move_passes_with_its_cost_its_certain_effects_and_its_odds(table):
    table.branch("pull", {"moves/a.yml": LOOT})
    before = table.git("for-each-ref"), table.git("status", "--porcelain")
    text = command(table, actor="@Alice")
    assert "Cost: 1 Turn.\n  Certain: alice gains 1 Lit Torch.\n  Odds:\n" in text
    assert "0.5%  alice finds a part: slimy tentacles" in text
    assert "| 0.5% | alice finds a part: slimy tentacles |" in command(
        table, "--format", "markdown"
    )
    assert command(table, "--format", "annotations") == ""
    report = json.loads(command(table, "--json"))
    (loot,) = report["moves"]
    assert (report["passed"], loot["cost"], loot["inexact"]) == (True, ["1 Turn"], None)
    assert loot["odds"][-1]["fraction"] == "1/190"
    assert (table.git("for-each-ref"), table.git("status", "--porcelain")) == before


def test_an_illegal_move_fails_on_its_line_in_every_form(table):
    table.branch("pull", {"moves/a,b.yml": move("alice", "loot", "attack\ntarget: bbo")})
    assert "moves/a,b.yml, line 6: bbo" in command(table, expect=1)
    assert "The check fails" in command(table, "--format", "markdown", expect=1)
    (line,) = command(table, "--format", "annotations", expect=1).splitlines()
    assert line.startswith("::error title=no-such-player,file=moves/a%2Cb.yml,line=6::")
    assert line.endswith('Did you mean "bob"?')
    report = json.loads(command(table, "--json", expect=1))
    assert [each["status"] for each in report["moves"]] == ["legal", "refused"]


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"moves/a.yml": BOBS}, "not-your-move"),
        ({"moves/a.yml": move("mary", "appoint\ntarget: alice")}, "not-your-move"),
        ({"moves/a.yml": f"{LOOT}---\n{BOBS}"}, "not-your-move"),
        ({"moves/a.yml": COUP}, "not-the-shelley"),
        ({"README.md": "Mine."}, "outside-moves"),
        ({".github/workflows/check.yml": "on: push"}, "outside-moves"),
        ({"moves.yml": LOOT}, "outside-moves"),
        ({"moves/2.yml": LOOT}, "old-file"),
        ({"moves/3.yml": None}, "old-file"),
        ({"moves/.gitattributes": "* filter=x"}, "not-a-move-file"),
        ({"moves/a.yml": LOOT + "#" * 70_000}, "file-too-large"),
    ],
)
def test_what_is_forbidden_fails_even_if_a_later_commit_undoes_it(table, files, code):
    table.branch("pull", files | {"moves/good.yml": LOOT})
    assert found(table) == [("error", code)]
    assert "make a new branch" in verdict(table).findings[0].text
    table.git("switch", "-q", "pull")
    table.git("revert", "--no-edit", "HEAD")
    table.commit({"moves/good.yml": LOOT})
    assert table.git("diff", "--name-only", "main", "pull") == "moves/good.yml"
    assert found(table) == [("error", code)]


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
def test_a_slip_fails_and_can_be_mended_in_a_further_commit(table, files, code):
    table.branch("pull", files)
    assert found(table) == [("error", code)]
    table.git("switch", "-q", "pull")
    table.commit(dict.fromkeys(files) | {"moves/a.yml": LOOT})
    is_draft = next(iter(files)).endswith(".yml")
    assert found(table) == [("warning", "redrafted")] * is_draft


def test_a_link_and_a_submodule_fail(table):
    table.git("switch", "-qc", "pull")
    (table.path / "moves/a.yml").symlink_to("2.yml")
    table.git("add", "moves")
    table.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},moves/b.yml")
    table.git("commit", "-qm", "Move")
    assert found(table) == [("error", "not-a-move-file")] * 2


def test_it_is_judged_against_the_present_tip(table):
    table.branch("pull", {"moves/a.yml": move("alice", "attack\ntarget: bob")})
    table.commit({"moves/4.yml": move("carol", "join"), "README.md": "Ours."})
    assert found(table) == []
    table.commit({"moves/5.yml": BOBS})
    assert found(table) == [("error", "no-such-player")]


def test_a_name_that_is_taken_or_spent_fails(table):
    table.branch("pull", {"moves/a.yml": LOOT})
    table.commit({"moves/a.yml": move("bob", "intimidate")})
    assert found(table) == [("error", "spent-path")]
    table.commit({"moves/a.yml": None})
    assert found(table) == [("error", "spent-path")]


def test_a_branch_may_merge_the_games_but_hide_nothing_in_the_merge(table):
    table.branch("pull", {"moves/a.yml": LOOT})
    table.commit({"moves/4.yml": move("carol", "join"), "README.md": "Ours."})
    table.git("switch", "-q", "pull")
    table.merge("main")
    assert found(table) == []
    table.write({"moves/b.yml": BOBS})
    table.git("add", "moves")
    table.git("commit", "-q", "--amend", "--no-edit")
    table.commit({"moves/b.yml": None})
    assert found(table) == [("error", "not-your-move")]

    table.git("reset", "-q", "--hard", "HEAD~2")
    table.git("merge", "-q", "--no-edit", "--strategy", "ours", "main")
    assert sorted(found(table)) == [("error", "old-file"), ("error", "outside-moves")]


@pytest.mark.parametrize("how", ["--no-ff", "--squash"])
def test_a_branch_can_be_used_again_but_what_landed_is_no_move(table, how):
    table.branch(
        "pull", *({"moves/a.yml": move("alice", name)} for name in ("scare", "intimidate"))
    )
    table.git("merge", "-q", "--no-commit", how, "pull")
    table.commit()
    assert found(table) == [("error", "no-move")]
    table.git("switch", "-q", "pull")
    table.commit({"moves/b.yml": LOOT})
    assert [each.entry.path for each in verdict(table).moves] == ["moves/b.yml"]
    assert found(table) == []


@pytest.mark.parametrize(
    ("detour", "code"),
    [(BOBS, "not-your-move"), ("#" * 70_000, "file-too-large"), (None, "spent-path")],
    ids=["forged", "large", "deleted"],
)
def test_nothing_hides_behind_a_file_that_ends_up_as_it_landed(table, detour, code):
    landed = {"moves/b.yml": move("bob", "intimidate")}
    table.branch("pull", landed, {"moves/b.yml": detour}, landed | {"moves/a.yml": LOOT})
    table.commit(landed | {"README.md": "Ours."})
    assert found(table) == [("error", code)]


def test_a_folder_may_take_the_name_of_a_file_that_is_gone(table):
    table.commit({"moves/alice": "A stray."})
    table.commit({"moves/alice": None})
    table.branch("pull", {"moves/alice/1.yml": LOOT})
    assert found(table) == []


def test_a_new_move_does_not_follow_a_folder_that_the_shelley_moved(table):
    table.commit({"moves/old/a.yml": move("bob", "intimidate")})
    table.branch("pull", {"moves/old/b.yml": LOOT})
    table.git("mv", "moves/old", "moves/attic")
    table.commit()
    table.git("config", "merge.directoryRenames", "true")
    assert [each.entry.path for each in verdict(table).moves] == ["moves/old/b.yml"]


def test_the_shelley_may_touch_anything_but_speaks_for_nobody_else(table):
    moved = {"moves/3.yml": None, "moves/old/3.yml": move("bob", "join")}
    table.branch("pull", {"README.md": "New.", "moves/2.yml": "Edited.", **moved})
    assert found(table, "mary") == [("warning", "edited"), ("warning", "moved")]
    assert not verdict(table, "mary").moves_only
    assert not verdict(table, "mary", trusted=False).passed
    table.branch(
        "found", {"moves/a.yml": FOUND + "replaces: test\n", "moves/b.yml": move("mary", "join")}
    )
    assert found(table, "mary", head="found") == []
    table.branch("forged", {"moves/a.yml": BOBS})
    assert found(table, "mary", head="forged") == [("error", "not-your-move")]
    table.commit({"README.md": "Other."})
    assert ("error", "conflict") in found(table, "mary")


def test_a_move_that_a_rebase_would_play_again_fails_even_for_the_shelley(table):
    table.branch("pull", {"moves/old/3.yml": move("bob", "join")}, {"moves/3.yml": None})
    assert found(table, "mary") == [("error", "not-your-move")]


def test_files_that_are_out_of_order_are_explained(table):
    join, loot = ({f"moves/{name}.yml": move("carol", name)} for name in ("join", "intimidate"))
    table.branch("pull", join | loot)
    assert found(table, "carol") == [("error", "not-in-game"), ("warning", "path-order")]
    table.branch("wrong", join | {"moves/a.yml": move("carol", "wire")})
    assert found(table, "carol", head="wrong") == [("error", "not-in-game")]
    first = {"moves/z.yml": move("carol", "loot"), "moves/n.txt": ""}
    table.branch("commits", first, join | {"moves/n.txt": None})
    assert found(table, "carol", head="commits") == [("warning", "reordered")]


def test_the_same_odds_are_not_spelt_out_twice_running(table):
    table.branch("pull", {"moves/a.yml": move("alice", "loot", "loot", "loot")})
    text = command(table)
    assert (text.count("slimy tentacles"), text.count("the same as for the Move above")) == (1, 2)


def test_the_post_passes_with_an_appointment(table):
    table.branch("pull", {"README.md": "New."})
    table.commit({"moves/4.yml": move("mary", "appoint\ntarget: alice")})
    assert (found(table), found(table, "mary")) == ([], [("error", "outside-moves")])


def test_a_contribution_passes_only_where_they_are_welcome_and_only_without_moves(table):
    table.branch("pull", {"engine/x.py": "print()"})
    assert "no Move here" in command(table, "--contributions")
    assert not verdict(table, contributions=True).moves_only
    command(table, expect=1)
    table.branch("both", {"engine/x.py": "", "moves/a.yml": BOBS}, {"moves/a.yml": None})
    assert not verdict(table, head="both", contributions=True).passed


def test_a_bound_login_belongs_to_its_account_whatever_that_is_called(table):
    table.commit(
        {"moves/4.yml": move("mary", "bind\ntarget: alice\nid: 2", "bind\ntarget: mary\nid: 1")}
    )
    table.branch("pull", {"moves/a.yml": LOOT})
    assert found(table, "alice", "2") == found(table, "alice") == found(table, "alicia", "2") == []
    assert "account 2, and this pull request comes from the account 99" in command(
        table, "--actor-id", "99", expect=1
    )
    table.branch("second", {"moves/a.yml": move("alicia", "join")})
    (finding,) = verdict(table, "alicia", "2", "second").findings
    assert 'write "player: alice"' in finding.text
    table.branch("rules", {"README.md": "Mine."})
    assert not verdict(table, "mary", "99", "rules").passed


def test_limits(table):
    naming = move("alice", "name-creature\nname: Agnes")
    table.branch("pull", {f"moves/a{n}.yml": naming for n in range(100)})
    assert found(table) == []
    table.branch("more", {f"moves/a{n}.yml": naming for n in range(101)})
    table.branch(
        "drafts",
        *({f"moves/a{n}.yml": text for n in range(100)} for text in (naming, None)),
        {"moves/b.yml": naming},
    )
    hundred = move("alice", *["intimidate"] * 100)
    table.branch("moves", {f"moves/a{n}.yml": hundred for n in range(11)})
    for head in ("more", "drafts", "moves"):
        assert found(table, head=head) == [("error", "too-many-files")]


def test_another_history_fails(table):
    table.git("switch", "-q", "--orphan", "pull")
    table.commit({"moves/a.yml": LOOT})
    assert found(table) == [("error", "unrelated")]


def test_it_works_in_a_bare_sha256_repository(tmp_path):
    repo = Repo.empty(tmp_path / "game", "--object-format=sha256")
    repo.commit({"moves/found.yml": FOUND})
    repo.branch("pull", {"moves/a.yml": move("alice", "join")})
    run("git", "clone", "-q", "--bare", repo.path, tmp_path / "bare")
    assert "alice joins" in command(Repo(tmp_path / "bare"))


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        (["--actor", "Mary Shelley"], "not a login"),
        (["--actor", ""], "blank"),
        (["--actor-id", "x"], "digits"),
        (["--head", "nope"], "names no commit"),
    ],
)
def test_wrong_use_is_no_verdict(table, options, hint):
    usual = ("--base", "main", "--head", "main", "--actor", "alice")
    assert hint in table.itlives("check", *usual, *options, expect=2).stderr


def test_players_text_stays_text_in_every_form(table):
    name = json.dumps(LOUD)
    moves = move("alice", f"name-creature\nname: {name}", f"loot\n{name}: 1")
    table.branch("pull", {"moves/a.yml": moves, "::error::\x1b[2J\n::stop-commands::x": ""})
    each = verdict(table)
    assert_inert(reports.as_markdown(each))
    text, notes = reports.as_text(each), reports.as_annotations(each)
    assert not re.search(r"\x1b|^\s*::|##\[", text, re.M)
    assert re.fullmatch(r"(::error title=[\w-]+,file=[^:,\n\x1b]+(,line=\d+)?::.*\n){2}", notes)


def test_a_long_report_fits_in_a_comment(table):
    name = "name-creature\nname: " + "x" + "*" * 59
    table.branch("pull", {f"moves/a{n}.yml": move("alice", *[name] * 100) for n in range(3)})
    comment = reports.as_markdown(verdict(table))
    assert 50_000 < len(comment) < 65_536 and "no room here" in comment
