"""A duel as its players meet it: the command that writes a turn, the check, and the log."""

import shlex

import pytest
import yaml

from support.manual import MANUAL, blocks
from support.repo import Repo
from support.sourcery import creature, duel, spell, text
from support.tournament import Tournament

SNIPER = "{snipe: {on: turn-start, target: enemy, effects: {hit: {target: 9, opponent: 1}}}}"
BOMB = "{boom: {on: button, target: enemy, effects: {die: target}}}"


def committed(game, path):
    repo = Repo.empty(path)
    repo.commit({name: move for files in game.landed for name, move in files.items()})
    return repo


def check(repo, move, *options, expect=0):
    repo.branch("pull", {"moves/turn.yml": move})
    words = ("check", "--base", "main", "--head", "pull", "--actor", "alice", *options)
    return repo.itlives(*words, expect=expect).stdout


def whole_turn(**keys):
    return f"{text('alice', 'begin-turn', **keys)}---\n{text('alice', 'end-turn')}"


def test_a_winning_turn_in_one_file_passes_the_check(tmp_path):
    table = duel(doom=spell(20))
    repo = committed(table.game, tmp_path)
    report = check(repo, whole_turn(place="doom on a1", attack="a1 at player"))
    assert "alice wins duel 1" in report and "The check passes." in report


def test_the_rest_of_a_winning_file_plays_in_no_other_duel_and_a_later_file_does():
    table = duel(doom=spell(20))
    table.enter("carol")
    table.pair("alice", "carol")
    table.play("alice", "begin-turn", duel=2)
    _, rest = table.game.send_all(whole_turn(duel=1, place="doom on a1", attack="a1 at player"))
    assert rest["sentence"] == "alice had no turn left to end, as duel 1 was over."
    assert table.waiting == ("alice", "end-turn")
    table.refuse("no-duel", "alice", "end-turn", duel=1)
    table.play("alice", "end-turn")
    assert table.waiting == ("carol", "begin-turn")


WIN = {"move": "begin-turn", "place": "doom on a1", "attack": "a1 at player"}
BEGIN, END = {"move": "begin-turn"}, {"move": "end-turn"}


@pytest.mark.parametrize(
    ("moves", "moot", "waiting"),
    [
        ([WIN | {"duel": 1}, BEGIN, END], [], ["carol"]),
        ([WIN | {"duel": 1}, BEGIN, END | {"duel": 1}], [1], ["alice"]),
        ([BEGIN | {"duel": 2}, WIN | {"duel": 1}, END, END], [1], ["carol"]),
        ([WIN | {"duel": 1}, WIN, END | {"duel": 1}, END | {"duel": 2}], [1, 2], []),
    ],
)
def test_each_end_in_a_file_goes_with_its_own_beginning(moves, moot, waiting):
    table = duel(doom=spell(20))
    table.enter("carol", "doom")
    table.pair("alice", "carol")
    entries = table.game.send_all("---\n".join(text("alice", **keys) for keys in moves))
    assert {entry["status"] for entry in entries} == {"played"}
    events = [event for entry in entries for event in entry["events"]]
    assert [event["duel"] for event in events if event["kind"] == "turn-lapsed"] == moot
    assert [each.awaited for each in table.hall.running.values()] == waiting


@pytest.mark.parametrize(("form", "lead"), [("text", "    - "), ("markdown", "  - ")])
def test_the_check_tells_the_cost_and_then_the_battle_a_line_a_deed(tmp_path, form, lead):
    table = duel(bolt=spell(3, cost="1 energy"), imp=creature(2))
    table.lay(["small vanilla energy generator on h1"])
    move = whole_turn(place="bolt on a1, imp on b1", attack="a1 at player, b1 at player")
    report = check(committed(table.game, tmp_path), move, "--format", form)
    assert "1 energy" in next(line for line in report.splitlines() if "Cost:" in line)
    deeds = [line.removeprefix(lead) for line in report.splitlines() if line.startswith(lead)]
    assert deeds[2:4] == [
        "the bolt on a1 attacks bob with power 3",
        "bob loses 3 life, and has 17",
    ]


def test_the_manuals_commands_work_and_move_names_the_duel_and_the_turn(tmp_path):
    hall = Tournament(alice=0, bob=0)
    hall.agree("alice", "bob")
    hall.play("alice", "begin-turn", place=[f"fire energy generator {each}1" for each in "bc"])
    hall.play("alice", "end-turn")
    hall.pass_turn("bob")
    repo = committed(hall.game, tmp_path)
    lines = blocks(MANUAL / "games/sourcery.md", "sh")[0].splitlines()
    cards, turn = (repo.itlives(*shlex.split(line)[1:]) for line in lines)
    assert "flare: When it dies" in " ".join(cards.stdout.split()) and "ghoul" not in cards.stdout
    assert "alice places the cinder imp on d2" in turn.stdout

    words = ("place=small mirror on a2", "program={piece: a2, when: power > 1}", "--dry-run")
    shown = repo.itlives("move", "begin-turn", "player=alice", *words).stderr
    written = yaml.safe_load(shown.rpartition("Nothing was")[0])
    assert (written["duel"], written["turn"], written["program"]["piece"]) == (1, 3, "a2")
    assert "duel: 1" in repo.itlives("move", "resign", "player=bob", "--dry-run").stderr


def test_a_death_outside_a_battle_is_in_the_logs_sentence():
    table = duel(imp=creature(), tower=creature(triggers=SNIPER), keg=creature(triggers=BOMB))
    table.lay(["imp on a2", "imp on b2"], ["tower on a7"])
    assert table.turn()["sentence"] == (
        "alice ended turn 3 of duel 1; "
        "bob began turn 4, slaying an imp and leaving alice at 19 life."
    )
    pressed = table.turn("keg on b7", press="boom on b7")
    assert pressed["sentence"] == "bob ended turn 4 of duel 1, slaying an imp."


def test_one_whose_standing_blockers_have_died_is_asked_again():
    table = duel(brute=creature(9), imp=creature())
    table.turn("brute on a2")
    table.turn("imp on a7", "imp on b7", guard="a7")
    table.fight("a2 at player")
    table.end()
    table.turn()
    assert table.state["sides"]["bob"]["guard"] == "ask"
    table.begin(attack="a2 at player")
    assert table.waiting == ("bob", "block")
