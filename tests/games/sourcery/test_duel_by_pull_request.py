"""A duel as its players see it: the command that writes a turn, the check, and the log."""

import shlex

import pytest
import yaml

from support.manual import MANUAL, blocks
from support.repo import Repo
from support.sourcery import creature, duel, move_text, spell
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
    return f"{move_text('alice', 'begin-turn', **keys)}---\n{move_text('alice', 'end-turn')}"


def test_a_winning_turn_in_one_file_passes_the_check(tmp_path):
    driver = duel(doom=spell(20))
    repo = committed(driver.game, tmp_path)
    report = check(repo, whole_turn(place="doom on a1", attack="a1 at player"))
    assert "alice wins duel 1" in report and "The check passes." in report


def test_the_rest_of_a_winning_file_plays_in_no_other_duel_and_a_later_file_does():
    driver = duel(doom=spell(20))
    driver.enter("carol")
    driver.pair("alice", "carol")
    driver.play("alice", "begin-turn", duel=2)
    _, rest = driver.game.send_all(whole_turn(duel=1, place="doom on a1", attack="a1 at player"))
    assert rest["sentence"] == "alice had no turn left to end, as duel 1 was over."
    assert driver.waiting == ("alice", "end-turn")
    driver.refuse("no-duel", "alice", "end-turn", duel=1)
    driver.play("alice", "end-turn")
    assert driver.waiting == ("carol", "begin-turn")


WIN = {"move": "begin-turn", "place": "doom on a1", "attack": "a1 at player"}
BEGIN, END = {"move": "begin-turn"}, {"move": "end-turn"}


@pytest.mark.parametrize(
    ("moves", "lapsed", "waiting"),
    [
        ([WIN | {"duel": 1}, BEGIN, END], [], ["carol"]),
        ([WIN | {"duel": 1}, BEGIN, END | {"duel": 1}], [1], ["alice"]),
        ([BEGIN | {"duel": 2}, WIN | {"duel": 1}, END, END], [1], ["carol"]),
        ([WIN | {"duel": 1}, WIN, END | {"duel": 1}, END | {"duel": 2}], [1, 2], []),
    ],
)
def test_each_end_in_a_file_goes_with_its_own_beginning(moves, lapsed, waiting):
    driver = duel(doom=spell(20))
    driver.enter("carol", "doom")
    driver.pair("alice", "carol")
    entries = driver.game.send_all("---\n".join(move_text("alice", **keys) for keys in moves))
    assert {entry["status"] for entry in entries} == {"played"}
    events = [event for entry in entries for event in entry["events"]]
    assert [event["duel"] for event in events if event["kind"] == "turn-lapsed"] == lapsed
    assert [running.awaited for running in driver.sourcery.running.values()] == waiting


@pytest.mark.parametrize(("output_format", "lead"), [("text", "    - "), ("markdown", "  - ")])
def test_the_check_tells_the_cost_and_then_the_battle_line_by_line(tmp_path, output_format, lead):
    driver = duel(bolt=spell(3, cost="1 energy"), imp=creature(2))
    driver.place_all(["small vanilla energy generator on h1"])
    move = whole_turn(place="bolt on a1, imp on b1", attack="a1 at player, b1 at player")
    report = check(committed(driver.game, tmp_path), move, "--format", output_format)
    assert "1 energy" in next(line for line in report.splitlines() if "Cost:" in line)
    deeds = [line.removeprefix(lead) for line in report.splitlines() if line.startswith(lead)]
    assert deeds[2:4] == [
        "the bolt on a1 attacks bob with power 3",
        "bob loses 3 life, and has 17",
    ]


def test_the_manuals_commands_work_and_move_names_the_duel_and_the_turn(tmp_path):
    tournament = Tournament(alice=0, bob=0)
    tournament.agree("alice", "bob")
    tournament.play(
        "alice", "begin-turn", place=[f"fire energy generator {file}1" for file in "bc"]
    )
    tournament.play("alice", "end-turn")
    tournament.pass_turn("bob")
    repo = committed(tournament.game, tmp_path)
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
    driver = duel(imp=creature(), tower=creature(triggers=SNIPER), keg=creature(triggers=BOMB))
    driver.place_all(["imp on a2", "imp on b2"], ["tower on a7"])
    assert driver.turn()["sentence"] == (
        "alice ended turn 3 of duel 1; "
        "bob began turn 4, slaying an imp and leaving alice at 19 life."
    )
    pressed = driver.turn("keg on b7", press="boom on b7")
    assert pressed["sentence"] == "bob ended turn 4 of duel 1, slaying an imp."


def test_a_defender_whose_standing_blockers_have_died_is_asked_again():
    driver = duel(brute=creature(9), imp=creature())
    driver.turn("brute on a2")
    driver.turn("imp on a7", "imp on b7", guard="a7")
    driver.fight("a2 at player")
    driver.end()
    driver.turn()
    assert driver.state["sides"]["bob"]["guard"] == "ask"
    driver.begin(attack="a2 at player")
    assert driver.waiting == ("bob", "block")
