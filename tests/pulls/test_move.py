"""`itlives move`."""

import os
import re

import pytest
import yaml

from itlives.check.judging import of_moves
from itlives.core.landing import Landing
from itlives.games.it_lives.presets import presets
from itlives.prospects import options
from itlives.prospects.outlook import outlooks
from itlives.reading.move_file import read_move_file
from support.game import OPEN, OPEN_2, Game, proposal
from support.manual import MANUAL
from support.pulls import move

ROUNDS, ROUNDS_2 = (presets(Game(each).ledger.game(None), "start-round") for each in (OPEN, OPEN_2))


def written(repo):
    paths = repo.git("ls-files", "--others").split()
    return [yaml.load((repo.path / path).read_bytes(), yaml.BaseLoader) for path in sorted(paths)]


def listed(done):
    return re.findall(r"(?:^|: ) +\d+\. (\S+)", done.stderr, re.M)


@pytest.mark.parametrize(
    "words",
    [
        ["attack", "player=Alice", "target=bob"],
        ["--player", "alice", "Attack", "--target=bob"],
    ],
)
def test_it_writes_a_checked_move_and_commits_nothing(table, words):
    tip, done = table.git("rev-parse", "HEAD"), table.itlives("move", *words)
    assert "bob's puny arm (p8) is Broken" in done.stdout
    assert re.search(r"Wrote moves/\d{4}/\d\d/\d\d/\d{9}-attack-\w{12}\.yml", done.stdout)
    assert written(table) == [{"player": "alice", "move": "attack", "target": "bob"}]
    assert table.git("rev-parse", "HEAD") == tip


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
        (["start-round", "--preset", "monstr"], 2, 'Did you mean "monster"'),
        ([], 2, "No answer"),
    ],
)
def test_what_would_be_refused_is_not_written(table, words, status, hint):
    done = table.itlives("move", *words, "player=alice", input="", expect=status)
    assert hint in done.stdout + done.stderr and written(table) == []


def test_uncommitted_moves_count_and_play_in_the_order_written(table):
    table.git("config", "itlives.player", "carol")
    table.itlives("move", "intimidate", expect=1)
    for name in ("join", "intimidate", "leave"):
        table.itlives("move", name)
    table.itlives("move", "join", "player=dave", "--dry-run")
    table.commit()
    played = [(entry.move, entry.status) for entry in table.ledger().entries[4:]]
    assert played == [("join", "played"), ("intimidate", "played"), ("leave", "played")]


@pytest.mark.parametrize("is_committed", [False, True])
def test_it_plays_after_an_earlier_file_that_was_named_by_hand(table, is_committed):
    table.git("switch", "-qc", "carol")
    (table.commit if is_committed else table.write)({"moves/carol.yml": move("carol", "join")})
    for name in ("intimidate", "leave"):
        table.itlives("move", name, "player=carol")
    table.commit()
    table.git("switch", "-q", "main")
    assert [each["move"] for each in table.json("land", "carol")] == ["join", "intimidate", "leave"]


def test_a_file_that_cannot_be_followed_stops_only_its_player_and_until_it_lands(table):
    table.git("switch", "-qc", "carol")
    table.commit({"moves/zzz.yml": move("carol", "join")})
    assert "land first" in table.itlives("move", "loot", "player=carol", expect=2).stderr
    table.itlives("move", "loot", "player=alice", "--dry-run")
    table.git("remote", "add", "upstream", ".")
    table.git("fetch", "-q", "upstream", "carol:refs/remotes/upstream/main")
    table.itlives("move", "loot", "player=carol", "--dry-run")


def test_it_says_when_it_judges_against_an_old_state(table):
    table.itlives("setup")
    table.branch("old")
    table.commit({"moves/4.yml": move("bob", "leave")})
    words = ("move", "loot", "player=alice", "--dry-run")
    assert "moved on" not in table.itlives(*words).stderr
    table.git("switch", "-q", "old")
    assert "moved on" in table.itlives(*words).stderr


def test_a_player_is_not_handed_a_move_in_the_shelleys_name(table):
    table.git("config", "itlives.player", "alice")
    assert "not-the-shelley" in table.itlives("move", "pause", expect=1).stdout


@pytest.mark.parametrize(("answer", "status"), [(b"n\n", 1), (b"y\n", 0)])
def test_at_a_terminal_a_warning_is_confirmed_before_the_commit(repo, answer, status):
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    words = ("move", "start-round", "win=gold >= 1", "--commit")
    assert "easy-win" in repo.itlives(*words, stdin=terminal, expect=status).stdout
    os.close(keyboard), os.close(terminal)
    assert len(repo.json("state")["it_lives"]["rounds"]) == 1 - status


def test_a_bad_answer_is_asked_for_again(table):
    table.commit({"moves/4.yml": move("mary", "decree\nreason: x\ntarget: alice\ngrant: wheel")})
    done = table.itlives("move", "player=alice", input="sell\nweel\nwheel\ncheap\n30\n\n")
    assert 'Did you mean "wheel"' in done.stderr and '"cheap"' in done.stderr
    assert written(table) == [{"player": "alice", "move": "sell", "part": "wheel", "price": "30"}]


@pytest.mark.parametrize("name", ["no", "007", "[a]: #1", "Frau Blücher", "\u201cAgnes\u201d"])
def test_awkward_text_survives(table, name):
    table.itlives("move", "name-creature", "player=alice", f"name={name}", "--commit")
    assert table.json("state")["it_lives"]["players"]["alice"]["creature"]["name"] == name


def test_the_shelleys_moves_need_no_player_and_take_lists_and_further_keys(table):
    for words in (
        ["decree", "reason=[sic]", "target=bob", "gain={gold: 5}", "grant=wheel", "grant=left arm"],
        ["autopilot", "roster=[alice, bob]"],
    ):
        table.itlives("move", *words, "--commit")
    state = table.json("state")
    bob = state["it_lives"]["players"]["bob"]
    assert (bob["gold"], len(bob["spares"]), state["autopilot"]) == (105, 2, ["alice", "bob"])
    table.itlives("move", "found", "title=Anew", "edition=1", "replaces=test", "--commit")
    assert table.ledger().title == "Anew"


def test_it_asks_with_only_the_legal_choices(table):
    table.commit({"moves/4.yml": move("mary", "decree\nreason: x\ntarget: alice\ngrant: wheel")})
    done = table.itlives("move", input="alice\ntinkr\ntinker\n9\n2\n1\nSqueak.\n")
    moves = ["loot", "tinker", "intimidate", "foment", "attack", "sell", "name-creature", "leave"]
    assert listed(done) == [*moves, "propose", "p5", "p6", "p13"]
    assert "Closed: wire. This Move costs 200 Gold" in done.stderr
    assert 'Did you mean "tinker"' in done.stderr
    keys = {"remove": "p6", "attach": "p13", "say": "Squeak."}
    assert written(table) == [{"player": "alice", "move": "tinker", **keys}]


def test_it_asks_for_a_slab_made_move(table):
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
    table.commit({"moves/4.yml": proposal(edits), "moves/5.yml": shelleys})
    table.commit({"moves/6.yml": move("carol", "join")})
    done = table.itlives("move", "player=alice", input="steal\n1\n1\n8\n1\n\n")
    assert "steal" in listed(done) and "alice gets bob's wheel (p13)" in done.stdout


def test_starting_a_round_offers_the_ready_made_conditions(repo):
    assert "monster, terror" in repo.itlives("move", "start-round", input="", expect=1).stderr
    done = repo.itlives("move", "player=mary", "--commit", input="start-round\nterror\n\n")
    assert {preset.name for preset in ROUNDS} < set(listed(done))
    assert repo.json("state")["it_lives"]["rounds"][0]["win"] == [ROUNDS[1].keys["win"]]


def test_a_listing_that_cannot_be_afforded_is_not_offered(game):
    game.decree("bob", "grant: wheel, left arm")
    game.send_all(move("bob", "sell\npart: wheel\nprice: 101", "sell\npart: left arm\nprice: 100"))
    buy, given = game.ledger.game(None).forms()["buy"], {"player": "alice", "move": "buy"}
    assert [each.value for each in options.legal_choices(game.ledger, buy, given, "part")] == [
        "p14"
    ]


def sensible(game, login, goal):
    """A Move towards the goal, by plain rules of thumb."""
    player, templates = game.player(login), game.rulebook.templates
    if player["torches"] >= 7 and player["creature"]["status"] == "alive":
        return "intimidate"
    if goal in ("heirloom", "fortune") and player["creature"]["status"] == "alive":
        return "attack\ntarget: bob"

    def worth(part):
        figures = {} if part.get("broken") else templates[part["template"]].figures
        return sum(figures.values()) + 2 * (goal == "terror") * figures.get("dreadfulness", 0)

    for spare in player["spares"]:
        for worn in player["creature"]["parts"]:
            fits = templates[spare["template"]].type == templates[worn["template"]].type
            if fits and worth(spare) > worth(worn):
                return f"tinker\nremove: {worn['id']}\nattach: {spare['id']}"
    return "loot"


@pytest.mark.parametrize("preset", ROUNDS_2, ids=lambda preset: preset.name)
def test_a_ready_made_condition_is_no_gift_can_be_won_and_is_in_the_manual(preset):
    assert f"| `{preset.name}` | `{preset.keys['win']}` |" in (MANUAL / "running.md").read_text()
    start = yaml.safe_dump({"player": "mary", "move": "start-round", **preset.keys})
    for seed in range(3):
        game = Game(OPEN_2.replace("galvani", f"seed {seed}"))
        landing = Landing("next", [read_move_file("moves/next.yml", start.encode())])
        assert list(of_moves(outlooks(game.replay.rehearsal(landing), "next"))) == []
        game.play(start)
        while game.table["rounds"][0]["running"]:
            assert game.state["nday"] < 150
            for login in sorted({"alice", "bob"} - game.table["players"].keys()):
                game.send(move(login, "join"))
            game.send(move("alice", sensible(game, "alice", preset.name)))
            game.play(move("mary", "new-day"))
        assert game.table["rounds"][0]["winners"] == ["alice"]
