"""`itlives estimate`, on questions whose answers are known."""

import math
import random

import pytest

from itlives.bots import intervals, rounds
from support.game import proposal
from support.pulls import START, move
from support.repo import itlives

# Only a brute attacks in a Round that building can't win, so only its Blows earn this.
BOUNTY = "- {add rule: bounty, on: blow, effects: {if: attacking, then: {gain: {gold: 100}}}}"


def estimate(repo, *options, rounds=20):
    (found,) = repo.json("estimate", "--rounds", rounds, *options)
    return found


@pytest.mark.sweep
def test_a_round_with_a_fixed_end_has_that_length_and_is_shared(repo):
    found = estimate(repo, "--win", "ndays >= 3", "--strategy", "stitcher", "--strategy", "trader")
    assert found["now"]["median_ndays"] == {"value": 3, "low": 3, "high": 3}
    assert found["now"]["usual_ndays"] == [3, 3] and found["now"]["unfinished"]["value"] == 0
    assert [each["value"] for each in found["now"]["wins"].values()] == [0.5, 0.5]
    assert (found["players"], found["changed"], found["effect"]) == (2, None, None)


@pytest.mark.sweep
def test_the_wait_for_a_storm_is_as_the_dice_say(repo):
    """A third of Ndays are stormy, so 4 Rounds in 9 last past the second."""
    options = ["--win", "weather == stormy", "--ndays", 2, "--players", 1, "--strategy", "trader"]
    found = estimate(repo, *options, rounds=400)["now"]
    assert found["unfinished"]["low"] < 4 / 9 < found["unfinished"]["high"]
    assert found["unfinished"]["high"] - found["unfinished"]["low"] < 0.1
    assert found["median_ndays"]["value"] == 2 and found["usual_ndays"] == [1, None]


def test_a_change_that_pays_for_attacks_helps_the_brute_and_nothing_is_written(repo):
    opening = START.replace("1000", "300")
    repo.commit({"moves/1.yml": opening, "moves/2.yml": move("alice", "join")})
    tip = repo.commit({"moves/3.yml": proposal(BOUNTY)})
    found = estimate(repo, "--change", "C1", "--ndays", 5)
    assert found["opening"] == {"win": ["gold >= 300"]}
    assert found["now"]["unfinished"]["value"] == 1 and found["now"]["median_ndays"]["low"] is None
    assert found["effect"]["brute"]["low"] > 0.3
    assert found["effect"]["agitator"]["low"] < 0 < found["effect"]["agitator"]["high"]
    text = repo.itlives("estimate", "--change", "c1", "--ndays", 5, "--rounds", 20).stdout
    starred = [line.split()[2] for line in text.splitlines() if line.rstrip().endswith("*")]
    assert starred == ["brute"] and "over 5" in text and "95% intervals" in text
    assert repo.git("status", "--porcelain") == "" and repo.git("rev-parse", "HEAD") == tip


@pytest.mark.sweep
def test_a_change_that_touches_no_play_makes_no_difference(repo):
    repo.commit({"moves/1.yml": proposal("- {alter move: loot, text: Dig.}")})
    found = estimate(repo, "--change", "c1", "--preset", "terror", rounds=10)
    assert found["now"] == found["changed"]
    assert {each["value"] for each in found["effect"].values()} == {0}


@pytest.mark.sweep
def test_applied_changes_count_and_a_condition_may_name_what_a_pending_one_adds(repo):
    edits = "- {add attribute: fame}\n- {add rule: renown, on: new-day, effects: {gain: {fame: 2}}}"
    repo.commit({"moves/1.yml": proposal(edits), "moves/2.yml": move("alice", "join")})
    pending = estimate(repo, "--change", "c1", "--win", "fame >= 4")
    assert pending["now"] is None and pending["changed"]["usual_ndays"] == [2, 2]
    repo.commit({"moves/3.yml": move("mary", "apply\nchange: c1")})
    assert estimate(repo, "--win", "fame >= 4")["now"] == pending["changed"]


@pytest.mark.sweep
def test_the_answer_rests_on_the_seed_and_not_on_the_cores(repo):
    alone, shared, other = (
        estimate(repo, "--preset", "terror", *options)
        for options in (["--jobs", 1], ["--jobs", 3], ["--seed", 2])
    )
    assert alone == shared and alone["now"] != other["now"]


def test_at_a_small_table_every_strategy_meets_every_other(lobby):
    terms = rounds.Terms(
        "it-lives", {"win": "gold < 0"}, None, ["brute", "trader", "stitcher", "random"], 2, 0, "1"
    )
    tables = {frozenset(rounds.start(lobby.ledger, terms, n)[0].bots) for n in range(50)}
    assert len(tables) == math.comb(4, 2)


@pytest.mark.parametrize(
    ("edits", "said"),
    [("{alter move: join, cost: {points: 11}}", "costs 11"), ("{retire move: join}", "No Move")],
)
def test_a_change_that_keeps_the_bots_out_is_no_estimate(repo, edits, said):
    repo.commit({"moves/1.yml": proposal(f"- {edits}")})
    error = repo.itlives("estimate", "--change", "c1", expect=2).stderr
    assert "No bot can get in." in error and said in error


def test_the_standard_rules_need_no_repository_and_every_preset_is_tried(tmp_path):
    assert "add --standard" in itlives("estimate", cwd=tmp_path, expect=2).stderr
    text = itlives("estimate", "--standard", "--rounds", 1, "--ndays", 1, cwd=tmp_path).stdout
    assert text.count("Median Ndays") == 5 and "fortune: gold - takings >= 180" in text


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (
            ["--game", "rumble", "--players", 1],
            "--players: Rumble can't be played by so few. Use 2",
        ),
        (["--win", "gold"], "--win: The formula has a number where it needs a condition."),
        (["--win", ""], "--win: It is blank."),
        (["--preset", "monstre"], 'Did you mean "monster"?'),
        (["--change", "c9"], '--change: "c9" is not on the Slab. Name one that is pending: c1.'),
        (["--change", "c1"], "c1 is prose with no edits"),
        (["--strategy", "brute", "--strategy", "x", "--players", 1], 'no strategy "x"'),
    ],
)
def test_a_question_that_has_no_answer_says_why(repo, options, said):
    repo.commit({"moves/1.yml": move("alice", "propose\ntitle: Be nice\ntext: Please.")})
    assert said in repo.itlives("estimate", *options, expect=2).stderr


@pytest.mark.parametrize(("wins", "size"), [(81, 263), (1, 29), (15, 16)])
def test_a_shares_interval_ends_where_the_sample_is_two_standard_errors_away(wins, size):
    value, *ends = intervals.share([1] * wins + [0] * (size - wins))
    distances = [(end - value) / math.sqrt(end * (1 - end) / size) for end in ends]
    assert distances == pytest.approx([-1.96, 1.96], abs=1e-3)


@pytest.mark.parametrize("size", [10, 40, 400])
def test_each_interval_holds_the_truth_about_95_times_in_100(size):
    rng, held = random.Random(size), [0, 0, 0]
    for _ in range(600):
        luck = [rng.random() for _ in range(size)]
        before, after = [each < 0.3 for each in luck], [0.1 < each < 0.6 for each in luck]
        found = [
            (intervals.share(before), 0.3),
            (intervals.difference(before, after), 0.2),
            (intervals.median([-math.log(each) for each in luck]), math.log(2)),
        ]
        held = [
            n + (it.low <= truth <= it.high) for n, (it, truth) in zip(held, found, strict=True)
        ]
    assert all(0.91 < n / 600 < 0.995 for n in held), held
