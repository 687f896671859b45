"""`itlives move`."""

import os
import re

import pytest
import yaml

from itlives.games.it_lives.preview.winning_presets import presets
from support.game import OPEN, Game, proposal
from support.pulls import move

PRESETS = presets(Game(OPEN).ledger.game(None), "start-round")


def uncommitted_moves(repo):
    paths = repo.git("ls-files", "--others").split()
    return [yaml.load((repo.path / path).read_bytes(), yaml.BaseLoader) for path in sorted(paths)]


def menu_choices(done):
    """Return the values in the numbered lists that a command printed."""
    return re.findall(r"(?:^|: ) +\d+\. (\S+)", done.stderr, re.M)


@pytest.mark.parametrize(
    "words",
    [
        ["attack", "player=Alice", "target=bob"],
        ["--player", "alice", "Attack", "--target=bob"],
    ],
)
def test_it_writes_a_checked_move_and_commits_nothing(game_repo, words):
    tip, done = game_repo.git("rev-parse", "HEAD"), game_repo.itlives("move", *words)
    assert "bob's puny arm (p8) is Broken" in done.stdout
    assert re.search(r"Wrote moves/\d{4}/\d\d/\d\d/\d{9}-attack-\w{12}\.yml", done.stdout)
    assert uncommitted_moves(game_repo) == [{"player": "alice", "move": "attack", "target": "bob"}]
    assert game_repo.git("rev-parse", "HEAD") == tip


@pytest.mark.parametrize(
    ("words", "status", "hint"),
    [
        (["wire"], 1, "costs 200 Gold"),
        (["lot"], 1, 'Did you mean "loot"'),
        (["attack"], 1, '"target" is missing'),
        (["attack", "targt=bob"], 1, 'Did you mean "target"'),
        (["loot", "game=chess"], 1, "no game"),
        (["propose", "title=t", "text=t", "edits=[{"], 1, "bad-yaml"),
        (["attack", "bob"], 2, "target=bob"),
        (["attack", "move=bob"], 2, "own name"),
        (["start-round", "--preset", "monstr"], 2, 'Did you mean "monster"'),
        ([], 2, "No answer"),
    ],
)
def test_what_would_be_refused_is_not_written(game_repo, words, status, hint):
    done = game_repo.itlives("move", *words, "player=alice", input="", expect=status)
    assert hint in done.stdout + done.stderr and uncommitted_moves(game_repo) == []


def test_uncommitted_moves_count_and_play_in_the_order_written(game_repo):
    game_repo.git("config", "itlives.player", "carol")
    game_repo.itlives("move", "intimidate", expect=1)
    for name in ("join", "intimidate", "leave"):
        game_repo.itlives("move", name)
    game_repo.itlives("move", "join", "player=dave", "--dry-run")
    game_repo.commit()
    played = [(entry.move, entry.status) for entry in game_repo.ledger().entries[4:]]
    assert played == [("join", "played"), ("intimidate", "played"), ("leave", "played")]


@pytest.mark.parametrize("is_committed", [False, True])
def test_it_plays_after_an_earlier_file_that_was_named_by_hand(game_repo, is_committed):
    game_repo.git("switch", "-qc", "carol")
    (game_repo.commit if is_committed else game_repo.write)(
        {"moves/carol.yml": move("carol", "join")}
    )
    for name in ("intimidate", "leave"):
        game_repo.itlives("move", name, "player=carol")
    game_repo.commit()
    game_repo.git("switch", "-q", "main")
    assert [each["move"] for each in game_repo.json("land", "carol")] == [
        "join",
        "intimidate",
        "leave",
    ]


def test_a_file_that_would_play_later_blocks_only_its_player_and_only_until_it_lands(game_repo):
    game_repo.git("switch", "-qc", "carol")
    game_repo.commit({"moves/zzz.yml": move("carol", "join")})
    assert "land first" in game_repo.itlives("move", "loot", "player=carol", expect=2).stderr
    game_repo.itlives("move", "loot", "player=alice", "--dry-run")
    game_repo.git("remote", "add", "upstream", ".")
    game_repo.git("fetch", "-q", "upstream", "carol:refs/remotes/upstream/main")
    game_repo.itlives("move", "loot", "player=carol", "--dry-run")


def test_it_says_when_it_judges_against_an_old_state(game_repo):
    game_repo.itlives("setup")
    game_repo.branch("old")
    game_repo.commit({"moves/4.yml": move("bob", "leave")})
    words = ("move", "loot", "player=alice", "--dry-run")
    assert "moved on" not in game_repo.itlives(*words).stderr
    game_repo.git("switch", "-q", "old")
    assert "moved on" in game_repo.itlives(*words).stderr


def test_a_player_is_not_handed_a_move_in_the_shelleys_name(game_repo):
    game_repo.git("config", "itlives.player", "alice")
    assert "not-the-shelley" in game_repo.itlives("move", "pause", expect=1).stdout


@pytest.mark.parametrize(("answer", "status"), [(b"n\n", 1), (b"y\n", 0)])
def test_at_a_terminal_a_warning_is_confirmed_before_the_commit(repo, answer, status):
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    words = ("move", "start-round", "win=gold >= 1", "--commit")
    assert "easy-win" in repo.itlives(*words, stdin=terminal, expect=status).stdout
    os.close(keyboard), os.close(terminal)
    assert len(repo.json("state")["it_lives"]["rounds"]) == 1 - status


def test_a_bad_answer_is_asked_for_again(game_repo):
    game_repo.commit(
        {"moves/4.yml": move("mary", "decree\nreason: x\ntarget: alice\ngrant: wheel")}
    )
    done = game_repo.itlives("move", "player=alice", input="sell\nweel\nwheel\ncheap\n30\n\n")
    assert 'Did you mean "wheel"' in done.stderr and '"cheap"' in done.stderr
    assert uncommitted_moves(game_repo) == [
        {"player": "alice", "move": "sell", "part": "wheel", "price": "30"}
    ]


@pytest.mark.parametrize("name", ["no", "007", "[a]: #1", "Frau Blücher", "\u201cAgnes\u201d"])
def test_awkward_text_survives(game_repo, name):
    game_repo.itlives("move", "name-creature", "player=alice", f"name={name}", "--commit")
    assert game_repo.json("state")["it_lives"]["players"]["alice"]["creature"]["name"] == name


def test_the_shelleys_moves_need_no_player_and_take_lists_and_further_keys(game_repo):
    for words in (
        ["decree", "reason=[sic]", "target=bob", "gain={gold: 5}", "grant=wheel", "grant=left arm"],
        ["autopilot", "roster=[alice, bob]"],
    ):
        game_repo.itlives("move", *words, "--commit")
    state = game_repo.json("state")
    bob = state["it_lives"]["players"]["bob"]
    assert (bob["gold"], len(bob["spares"]), state["autopilot"]) == (105, 2, ["alice", "bob"])
    game_repo.itlives("move", "found", "title=Anew", "edition=1", "replaces=test", "--commit")
    assert game_repo.ledger().title == "Anew"


def test_it_asks_with_only_the_legal_choices(game_repo):
    game_repo.commit(
        {"moves/4.yml": move("mary", "decree\nreason: x\ntarget: alice\ngrant: wheel")}
    )
    done = game_repo.itlives("move", input="alice\ntinkr\ntinker\n9\n2\n1\nSqueak.\n")
    moves = ["loot", "tinker", "intimidate", "foment", "attack", "sell", "name-creature", "leave"]
    assert menu_choices(done) == [*moves, "propose", "p5", "p6", "p13"]
    assert "Closed: wire. This Move costs 200 Gold" in done.stderr
    assert 'Did you mean "tinker"' in done.stderr
    keys = {"remove": "p6", "attach": "p13", "say": "Squeak."}
    assert uncommitted_moves(game_repo) == [{"player": "alice", "move": "tinker", **keys}]


def test_it_asks_for_a_move_that_a_change_added(game_repo):
    edits = """
    - add move: steal
      keys:
        part: {is: part, from: target.spares}
        target: player
        how: {is: choice, among: [softly, boldly]}
        bribe: number
      requires: [{that: bribe >= 7 and bribe <= 9}, {that: how == softly}]
      effects: [{give: part, to: player}]
    """
    shelleys = move("mary", "apply\nchange: c1", "decree\nreason: x\ntarget: bob\ngrant: wheel")
    game_repo.commit({"moves/4.yml": proposal(edits), "moves/5.yml": shelleys})
    game_repo.commit({"moves/6.yml": move("carol", "join")})
    done = game_repo.itlives("move", "player=alice", input="steal\n1\n1\n8\n1\n\n")
    assert "steal" in menu_choices(done) and "alice gets bob's wheel (p13)" in done.stdout


def test_starting_a_round_offers_the_ready_made_conditions(repo):
    assert "monster, terror" in repo.itlives("move", "start-round", input="", expect=1).stderr
    done = repo.itlives("move", "player=mary", "--commit", input="start-round\nterror\n\n")
    assert {preset.name for preset in PRESETS} < set(menu_choices(done))
    assert repo.json("state")["it_lives"]["rounds"][0]["win"] == [PRESETS[1].keys["win"]]
