"""Move files in the wrong place or under the wrong name, and the advice that they get."""

import pytest

from itlives.admin.check.checker import check
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.verdict import Actor
from itlives.history.pipeline import History
from itlives.history.repository import Repository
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
NOT_MOVES = {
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
    return check(PullRequest(history, repository.resolve(head)), Actor(login), **options).findings


def test_the_shelleys_near_misses_fail_and_leave_notices_if_they_land(game_repo):
    game_repo.branch("pull", NEAR_MISSES | NOT_MOVES)
    reported = findings(game_repo, "mary")
    assert {(item.level, item.path) for item in reported} >= {
        ("error", path) for path in NEAR_MISSES
    }
    assert {item.path for item in reported} - NEAR_MISSES.keys() <= {"moves/README.md"}
    assert all(item.level == "warning" for item in reported if item.path in NOT_MOVES)

    before = game_repo.json("state"), game_repo.json("log")
    game_repo.merge("pull")
    assert (game_repo.json("state"), game_repo.json("log")) == before
    notices = game_repo.ledger().notices
    assert sorted(item.path for item in notices) == sorted(NEAR_MISSES)


def test_a_near_miss_plays_once_it_is_moved_into_place(game_repo):
    game_repo.branch("pull", {"Moves/pause.yml": PAUSE})
    game_repo.git("switch", "-q", "pull")
    game_repo.commit({"Moves/pause.yml": None, "moves/pause.yml": PAUSE})
    assert findings(game_repo, "mary") == []
    game_repo.git("switch", "-q", "main")
    game_repo.git("merge", "-q", "--ff-only", "pull")
    assert game_repo.ledger().paused
    assert game_repo.notices() == [("stray", "Moves/pause.yml")]


def test_an_archived_move_is_not_reported_as_misplaced(game_repo):
    game_repo.branch("pull", {"moves/3.yml": None, "archive/3.yml": move("bob", "join")})
    assert [(item.level, item.code) for item in findings(game_repo, "mary")] == [
        ("warning", "deleted")
    ]


def test_a_misplaced_move_is_not_a_contribution(game_repo):
    game_repo.branch("pull", {"Moves/loot.yml": LOOT})
    assert [item.code for item in findings(game_repo, "alice", contributions=True)] == [
        "outside-moves"
    ]


@pytest.mark.parametrize("login", ["alice", "mary"])
def test_an_invisible_character_in_a_path_is_named(game_repo, login):
    characters = {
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
    game_repo.branch("pull", dict.fromkeys(characters, move(login, "join")))
    errors = {item.path: item.text for item in findings(game_repo, login) if item.level == "error"}
    assert [path for path, character in characters.items() if character not in errors[path]] == []
    assert "ends in .yml" not in errors["moves/a.yml\u200e"]

    game_repo.merge("pull")
    noticed = {item.path: item.text for item in game_repo.ledger().notices}
    assert characters.keys() - noticed.keys() == {"moves/e\u200b.yml"}  # That one plays.
    assert [path for path, text in noticed.items() if characters[path] not in text] == []


def test_the_advice_after_a_wrong_folder_works(game_repo):
    game_repo.branch("pull", {"loot.yml": LOOT}, {"loot.yml": None, "moves/loot.yml": LOOT})
    (finding,) = findings(game_repo, "alice")
    assert "make a new branch from the game's branch" in finding.text
    assert "from this branch would fail too" in finding.text
    game_repo.branch("again", {"moves/loot.yml": LOOT})
    game_repo.itlives("land", "again", "--actor", "alice")
    assert "loot.yml" in game_repo.paths()
