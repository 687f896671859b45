"""The limits on one request stop what is costly, and let real play through."""

import gc
import tracemalloc

import pytest

from benchmarks.costly import formula, looped, move, ten_players
from benchmarks.worst import files_of
from itlives.core.landing import Landing
from itlives.prospects.request_limits import OverLimitError, weigh
from support.game import FOUND, OPEN_2, Game, proposal
from support.manual import RECIPES
from support.tournament import Tournament

PROSE = move("propose", title="T", text="T")
COPIES = "- {add move: x, effects: {each: part, in: spares, do: {copy: part}}}"


def work(game, moves):
    read = game.ledger.edition.read
    files = [read(path, text.encode(), None) for path, text in files_of(moves).items()]
    return weigh(game.replay.rehearsal, Landing("next", files))


def refusal(game, moves):
    before = game.state
    with pytest.raises(OverLimitError) as raised:
        work(game, moves)
    assert game.state == before
    return raised.value.code


def long_formulas(number, count=50):
    edit = "- {{add move: m{}, effects: {{gain: {{gold: {}}}}}}}\n"
    return proposal("".join(edit.format(k, formula(100 * number + k)) for k in range(count)))


def check(table, actor="alice", expect=1):
    options = ("--base", "main", "--head", "pull", "--actor", actor)
    return [each["code"] for each in table.json("check", *options, expect=expect)["findings"]]


@pytest.mark.parametrize(
    ("edits", "count"),
    [
        (COPIES, 100),
        (looped("gain: {gold: 1}", 10), 20),
        (looped("gain: {gold: 0}", 60), 200),
        (looped("roll: 10", 10), 20),
        (f"- {{add move: x, effects: {{tell: '{'&' * 2000}'}}}}", 50),
    ],
    ids=["parts", "events", "effects", "dice", "text"],
)
def test_a_move_that_a_change_made_costly_passes_alone_but_not_in_bulk(edits, count):
    game = ten_players(edits)
    game.decree("alice", "grant: wheel")
    assert work(game, [move("x")])
    assert refusal(game, [move("x")] * count) == "too-much-work"


@pytest.mark.parametrize(
    "costly",
    [move("x", only_if='holding("wheel") >= 2'), move("y")],
    ids=["guard", "branch"],
)
def test_work_counts_that_only_rare_dice_would_cause(costly):
    gains = ", ".join(["{each: a, in: creature, do: {gain: {gold: 1}}}"] * 40)
    rare = f"- {{add move: y, effects: [{{cast: 1000, as: d}}, {{if: d == 7, then: [{gains}]}}]}}\n"
    game = ten_players(rare + looped("gain: {gold: 1}", 10), FOUND)
    assert refusal(game, [move("loot"), move("loot"), *[costly] * 30]) == "too-much-work"


def test_so_does_a_proposal_whose_guard_rare_dice_would_meet():
    guard = 'only-if: holding("wheel") >= 2\n'
    guarded = [long_formulas(n).replace("carol", "alice") + guard for n in range(2)]
    assert (
        refusal(ten_players(found=FOUND), [move("loot"), move("loot"), *guarded]) == "too-much-work"
    )


def test_moves_that_landed_earlier_and_still_wait_are_not_charged_again():
    quiet, busy = (ten_players(looped("gain: {gold: 1}", 10), FOUND) for _ in range(2))
    quiet.send(move("loot", "player-1"))
    busy.land(files_of([move("loot", "player-1"), *[move("x", "player-1")] * 20]))
    assert work(busy, [move("loot")]) == work(quiet, [move("loot")])


def test_the_count_is_the_same_every_time():
    game = Tournament(ten_players()).game
    moves = [
        move("attack", target="player-1"),
        move("enter-tournament", game="sourcery", deck="ember"),
        proposal(RECIPES["A Move with a Roll"]),
    ]
    assert work(game, moves) == work(game, moves)


def test_real_play_is_far_below_the_limit():
    game = Tournament(ten_players(found=FOUND)).game
    day = [move("attack", target="player-1"), move("loot"), move("sell", part="wheel", price=5)] * 3
    deck = move("enter-tournament", game="sourcery", deck="ember")
    for moves in ([deck, *day], *([proposal(edits)] for edits in RECIPES.values())):
        assert work(game, moves) < 200_000


def test_edition_2_refuses_an_eleventh_pending_change():
    game = Game(OPEN_2)
    for _ in range(10):
        game.play(PROSE)
    assert "at most 10 Changes pending" in game.refuse(PROSE, "too-many-changes")["reason"]
    game.play(move("propose", "bob", title="T", text="T"))
    game.play(move("delete", "mary", change="c3"))
    game.play(PROSE)


def test_in_edition_1_the_check_stops_it_and_the_replay_does_not():
    game = Game()
    assert work(game, [PROSE] * 10)
    assert refusal(game, [PROSE] * 11) == "too-many-changes"
    for _ in range(11):
        game.play(PROSE)
    assert refusal(game, [PROSE]) == "too-many-changes"
    assert work(game, [move("join")])


def test_a_deleted_change_keeps_little_memory_though_no_garbage_is_collected():
    game = Game()
    game.play(long_formulas(0, 2))
    gc.disable()
    tracemalloc.start()
    try:
        game.play(long_formulas(1, 10))
        game.play(move("delete", "mary", change="c2"))
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert kept < 400_000  # Its compiled formulas take over 1 MB.


def test_check_and_land_refuse_too_much_work(table):
    table.branch("pull", files_of([long_formulas(n) for n in range(2)]))
    assert check(table, "carol") == ["too-much-work"]
    tip = table.git("rev-parse", "main")
    assert "too-much-work" in table.itlives("land", "pull", "--actor", "carol", expect=1).stdout
    assert table.git("rev-parse", "main") == tip


def test_the_check_refuses_too_many_bytes(table):
    padded = move("loot") + "#" * 50_000
    table.branch("pull", {f"moves/a{n}.yml": padded for n in range(3)})
    assert check(table) == ["too-large"]


def test_a_costly_draft_counts_because_a_rebase_would_play_it(table):
    drafts = {f"moves/a{n}.yml": long_formulas(n) for n in range(2)}
    table.branch("pull", drafts, dict.fromkeys(drafts, move("join", "carol")))
    assert check(table, "carol") == ["too-much-work"]


def test_move_writes_nothing_past_a_limit(table):
    table.commit(files_of([PROSE] * 10))
    done = table.itlives("move", "propose", "player=alice", "title=T", "text=T", expect=1)
    assert "too-many-changes" in done.stdout
    assert table.git("status", "--porcelain") == ""
