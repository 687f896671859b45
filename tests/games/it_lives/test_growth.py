"""A Move runs no more Python in a crowd or among thousands of parts. Lines are counted."""

import sys
from itertools import islice

import pytest

from itlives.bots.seat import judge_keys
from itlives.bots.simulation import Simulation
from itlives.games.it_lives.preview.winning_presets import presets
from itlives.ledger.outcome import Outcome
from support.game import OPEN_2, Game
from support.repo import PROJECT, itlives, run


def count_lines(work):
    """Call `work`, and return how many lines of Python it runs."""
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(previous)
    return count


def play_all(game, moves):
    return lambda: [game.play(f"player: {move}") for move in moves]


@pytest.mark.parametrize(
    "preset", presets(Game(OPEN_2).ledger.game(None), "start-round"), ids=lambda preset: preset.name
)
def test_a_move_costs_the_same_in_a_crowd(preset):
    def cost(players):
        game = Game(OPEN_2)
        game.start(preset.keys["win"])
        game.join("alice", "bob", *(f"extra{n}" for n in range(players)))
        moves = ["carol\nmove: join", "carol\nmove: loot", "carol\nmove: leave"]
        return count_lines(play_all(game, [*moves, "alice\nmove: attack\ntarget: bob"]))

    assert cost(200) < 1.5 * cost(2)


def test_a_move_costs_the_same_among_thousands_of_parts():
    def cost(hundreds):
        game = Game()
        game.start("holding('wheel') < 0")
        game.change("- {alter move: loot, effects: {each: x, in: spares, do: {gain: {gold: 0}}}}")
        game.join("alice", "bob")
        for _ in range(hundreds):
            game.decree("alice", f"grant: [{'wheel, ' * 150}]")
            game.send_all("- {player: alice, move: sell, part: wheel, price: 1}\n" * 50)
        game.play("player: bob\nmove: buy\npart: wheel\nprice: 1")  # It sorts the Market, once.
        last = game.spares("alice")[-1][0]
        moves = [
            "alice\nmove: tinker\nremove: wooden leg\nattach: wheel",
            f"alice\nmove: sell\npart: {last}\nprice: 0",
            "alice\nmove: cancel\npart: wheel",
            "alice\nmove: loot",
            "bob\nmove: buy\npart: wheel\nprice: 1",
        ]
        refused = "player: alice\nmove: sell\npart: p99999\nprice: 1"
        return count_lines(play_all(game, moves)) + count_lines(lambda: game.send(refused))

    cost(1)  # The first run also builds the Moves' models.
    assert cost(20) < 1.1 * cost(3)


@pytest.mark.sweep
@pytest.mark.parametrize("edits", [[], [{"add move": "pray"}]], ids=["standard", "changed"])
@pytest.mark.parametrize(
    "larger", [{"players": 100}, {"after": 6000}], ids=["in a crowd", "in an endless Round"]
)
def test_a_bots_decision_costs_the_same_in_a_larger_game(larger, edits):
    def cost(players=10, after=1000):
        simulation = Simulation("1", players=players, opening={"win": "gold < 0"})
        moves, ledger = iter(simulation), simulation.ledger
        list(islice(moves, after))
        proposal = {"move": "propose", "title": "T", "text": "T", "edits": edits}
        for keys in (proposal, {"move": "apply", "change": "c1"}) if edits else ():
            judge_keys(ledger, {"player": ledger.shelley, **keys}).play(ledger, Outcome())
        return count_lines(lambda: list(islice(moves, 300)))

    assert cost(**larger) < 2 * cost()


@pytest.mark.sweep
def test_the_benchmark_runs():
    """It reports a missed target, because at a hundred Moves starting Python takes longest."""
    options = ["--moves", 100, "--runs", 1, "--only", "state", "--only", "diffs"]
    env = {"PYTHONPATH": str(PROJECT / "tests")}
    done = run(sys.executable, "-m", "benchmarks", *options, env=env, expect=1)
    rows = [
        line.split(" | ") for line in done.stdout.splitlines() if line.startswith("| cold `state`")
    ]
    assert [(row[1], row[4]) for row in rows] == [
        ("100", "the floor"),
        ("100", "GitPython's diffs"),
        ("1,000", "the floor"),
    ]
    assert "Missed: " in done.stdout


@pytest.mark.sweep
def test_the_benchmark_of_the_replay_runs(tmp_path):
    itlives("simulate", tmp_path / "game", "--moves", "30", "--seed", "1")
    job = ["-m", "benchmarks.jobs", "replay", tmp_path / "game"]
    assert float(run(sys.executable, *job, env={"PYTHONPATH": str(PROJECT / "tests")}).stdout) > 0
