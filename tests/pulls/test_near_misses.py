"""Move files in the wrong place or under the wrong name, and the advice that they get."""

import pytest

from itlives.check.judging import check
from itlives.check.verdict import Actor
from itlives.history.repository import Repository
from itlives.pipeline import History
from support.pulls import move

PAUSE, LOOT = move("mary", "pause"), move("alice", "loot")
NEAR_MISSES = {
    "Moves/pause.yml": PAUSE,
    "MOVES/0/empty.yaml": "",
    "move/pause.yml": "palyer: mary\nmvoe: pause",
    "mvoes/pause.yml": PAUSE,
    "castle/moves/pause.yml": PAUSE,
    "moves\u200b/pause.yml": PAUSE,
    "moves\\pause.yml": PAUSE,
    "pause.yml": f"# For the holidays.\n---\n{PAUSE}",
    "nobody.yml": "move: pause",
    "pause.json": '{"player": "mary", "move": "pause"}',
    "pause": "Player\uff1amary\r\nMove\uff1apause",
    "notepad.txt": PAUSE.encode("utf-16"),
    "ledger/pause.md": f"```yaml\n{PAUSE}```",
    ".github/pause.yml": PAUSE,
    "moves/pause.yml.txt": "",
    "moves/pause.yml ": PAUSE,
    "moves/pause.ym": PAUSE,
    "moves/pause": PAUSE,
    "moves/README.txt": PAUSE,
    "moves/.drafts/pause.txt": PAUSE,
}
NO_MOVES = {
    "README.md": f"# How to play\n\n```yaml\n{LOOT}```\n",
    "ledger/help.md": f"---\ntitle: Help\n---\nSend this:\n\n```yaml\n{LOOT}```\n",
    "ledger/moves/index.md": "Every Move, explained.",
    "mkdocs.yml": "site_name: Castle\nnav:\n  - Moves: moves.md\n",
    ".github/workflows/ask.yml": "on:\n  workflow_dispatch:\n    inputs:\n      move:\n",
    "docs/log.json": '[\n{"number":1,"player":"mary","move":"found"}\n]',
    "tests/samples/loot.yml": LOOT,
    "moves/README.md": "Put your Moves here.",
}


def findings(repo, login, head="pull", **options):
    repository = Repository(repo.path)
    history = History(repository, repository.resolve("main"))
    return check(history, repository.resolve(head), Actor(login), **options).findings


def test_the_shelleys_near_misses_fail_and_leave_notices_if_they_land(table):
    table.branch("pull", NEAR_MISSES | NO_MOVES)
    found = findings(table, "mary")
    assert {(each.level, each.path) for each in found} >= {("error", path) for path in NEAR_MISSES}
    assert {each.path for each in found} - NEAR_MISSES.keys() <= {"moves/README.md"}
    assert all(each.level == "warning" for each in found if each.path in NO_MOVES)

    before = table.json("state"), table.json("log")
    table.merge("pull")
    assert (table.json("state"), table.json("log")) == before
    notices = table.ledger().notices
    assert sorted(each.path for each in notices) == sorted(NEAR_MISSES)


def test_a_near_miss_plays_once_it_is_moved_into_place(table):
    table.branch("pull", {"Moves/pause.yml": PAUSE})
    table.git("switch", "-q", "pull")
    table.commit({"Moves/pause.yml": None, "moves/pause.yml": PAUSE})
    assert findings(table, "mary") == []
    table.git("switch", "-q", "main")
    table.git("merge", "-q", "--ff-only", "pull")
    assert table.ledger().paused
    assert table.notices() == [("stray", "Moves/pause.yml")]


def test_a_played_move_that_is_put_in_an_archive_is_no_near_miss(table):
    table.branch("pull", {"moves/3.yml": None, "archive/3.yml": move("bob", "join")})
    assert [(each.level, each.code) for each in findings(table, "mary")] == [("warning", "deleted")]


def test_a_misplaced_move_is_no_contribution(table):
    table.branch("pull", {"Moves/loot.yml": LOOT})
    assert [each.code for each in findings(table, "alice", contributions=True)] == ["outside-moves"]


@pytest.mark.parametrize("login", ["alice", "mary"])
def test_a_mark_that_cannot_be_seen_is_named(table, login):
    marks = {
        "moves/a.yml\u200e": "U+200E LEFT-TO-RIGHT MARK",
        "moves/b.yml\ufe0f": "U+FE0F VARIATION SELECTOR-16",
        "moves/c.yml\xa0": "U+00A0 NO-BREAK SPACE",
        "moves/d.y\u2060ml": "U+2060 WORD JOINER",
        "moves/e\u200b.yml": "U+200B ZERO WIDTH SPACE",
        "moves/f.yml\r": "U+000D",
        "moves/g.yml ": "ends with a space",
        "moves/h\uff0eyml": "U+FF0E FULLWIDTH FULL STOP",
        "\ufeffmoves/i.yml": "U+FEFF ZERO WIDTH NO-BREAK SPACE",
    }
    table.branch("pull", dict.fromkeys(marks, move(login, "join")))
    told = {each.path: each.text for each in findings(table, login) if each.level == "error"}
    assert [path for path, mark in marks.items() if mark not in told[path]] == []
    assert "ends in .yml" not in told["moves/a.yml\u200e"]

    table.merge("pull")
    noticed = {each.path: each.text for each in table.ledger().notices}
    assert marks.keys() - noticed.keys() == {"moves/e\u200b.yml"}  # That one plays.
    assert [path for path, text in noticed.items() if marks[path] not in text] == []


def test_the_advice_after_a_wrong_folder_works(table):
    table.branch("pull", {"loot.yml": LOOT}, {"loot.yml": None, "moves/loot.yml": LOOT})
    (finding,) = findings(table, "alice")
    assert "make a new branch from the game's branch" in finding.text
    assert "from this branch would fail too" in finding.text
    table.branch("again", {"moves/loot.yml": LOOT})
    table.itlives("land", "again", "--actor", "alice")
    assert "loot.yml" in table.paths()
