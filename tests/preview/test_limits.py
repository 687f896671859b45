"""The limits on one request stop expensive Moves, and let ordinary play through."""

import gc
import tracemalloc

import pytest

from benchmarks.costly import formula, looped, move, ten_players
from benchmarks.worst import files_of
from itlives.ledger.landing import Landing
from itlives.preview.request_limits import OverLimitError, measure_work
from support.game import FOUND, OPEN_2, Game, proposal
from support.manual import RECIPES
from support.tournament import Tournament

PROSE_CHANGE = move("propose", title="T", text="T")
COPY_SPARES = "- {add move: x, effects: {each: part, in: spares, do: {copy: part}}}"


def work_of(game, moves):
    read = game.ledger.edition.read
    files = [read(path, text.encode(), None) for path, text in files_of(moves).items()]
    return measure_work(game.replay.dry_run, Landing("next", files))


def limit_code(game, moves):
    """Return the code of the limit that the Moves exceed."""
    before = game.state
    with pytest.raises(OverLimitError) as raised:
        work_of(game, moves)
    assert game.state == before
    return raised.value.code


def long_formulas(number, count=50):
    edit = "- {{add move: m{}, effects: {{gain: {{gold: {}}}}}}}\n"
    return proposal("".join(edit.format(k, formula(100 * number + k)) for k in range(count)))


def check_codes(repo, actor="alice", expect=1):
    options = ("--base", "main", "--head", "pull", "--actor", actor)
    return [finding["code"] for finding in repo.json("check", *options, expect=expect)["findings"]]


@pytest.mark.parametrize(
    ("edits", "count"),
    [
        (COPY_SPARES, 100),
        (looped("gain: {gold: 1}", 10), 20),
        (looped("gain: {gold: 0}", 60), 200),
        (looped("roll: 10", 10), 20),
        (f"- {{add move: x, effects: {{tell: '{'&' * 2000}'}}}}", 50),
    ],
    ids=["parts", "events", "effects", "dice", "text"],
)
def test_a_move_that_a_change_made_expensive_passes_alone_but_not_in_bulk(edits, count):
    game = ten_players(edits)
    game.decree("alice", "grant: wheel")
    assert work_of(game, [move("x")])
    assert limit_code(game, [move("x")] * count) == "too-much-work"


@pytest.mark.parametrize(
    "costly",
    [move("x", only_if='holding("wheel") >= 2'), move("y")],
    ids=["guard", "branch"],
)
def test_work_that_only_rare_dice_would_cause_is_counted(costly):
    gains = ", ".join(["{each: a, in: creature, do: {gain: {gold: 1}}}"] * 40)
    rare = f"- {{add move: y, effects: [{{cast: 1000, as: d}}, {{if: d == 7, then: [{gains}]}}]}}\n"
    game = ten_players(rare + looped("gain: {gold: 1}", 10), FOUND)
    assert limit_code(game, [move("loot"), move("loot"), *[costly] * 30]) == "too-much-work"


def test_a_proposal_is_counted_if_rare_dice_would_meet_its_guard():
    guard = 'only-if: holding("wheel") >= 2\n'
    guarded = [long_formulas(n).replace("carol", "alice") + guard for n in range(2)]
    assert (
        limit_code(ten_players(found=FOUND), [move("loot"), move("loot"), *guarded])
        == "too-much-work"
    )


def test_moves_that_landed_earlier_and_still_wait_are_not_charged_again():
    quiet, busy = (ten_players(looped("gain: {gold: 1}", 10), FOUND) for _ in range(2))
    quiet.send(move("loot", "player-1"))
    busy.land(files_of([move("loot", "player-1"), *[move("x", "player-1")] * 20]))
    assert work_of(busy, [move("loot")]) == work_of(quiet, [move("loot")])


def test_the_count_is_the_same_every_time():
    game = Tournament(ten_players()).game
    moves = [
        move("attack", target="player-1"),
        move("enter-tournament", game="sourcery", deck="ember"),
        proposal(RECIPES["A Move with a Roll"]),
    ]
    assert work_of(game, moves) == work_of(game, moves)


def test_real_play_is_far_below_the_limit():
    game = Tournament(ten_players(found=FOUND)).game
    day = [move("attack", target="player-1"), move("loot"), move("sell", part="wheel", price=5)] * 3
    deck = move("enter-tournament", game="sourcery", deck="ember")
    for moves in ([deck, *day], *([proposal(edits)] for edits in RECIPES.values())):
        assert work_of(game, moves) < 200_000


def test_edition_2_refuses_an_eleventh_pending_change():
    game = Game(OPEN_2)
    for _ in range(10):
        game.play(PROSE_CHANGE)
    assert "at most 10 Changes pending" in game.refuse(PROSE_CHANGE, "too-many-changes")["reason"]
    game.play(move("propose", "bob", title="T", text="T"))
    game.play(move("delete", "mary", change="c3"))
    game.play(PROSE_CHANGE)


def test_in_edition_1_only_the_check_stops_an_eleventh_pending_change():
    game = Game()
    assert work_of(game, [PROSE_CHANGE] * 10)
    assert limit_code(game, [PROSE_CHANGE] * 11) == "too-many-changes"
    for _ in range(11):
        game.play(PROSE_CHANGE)
    assert limit_code(game, [PROSE_CHANGE]) == "too-many-changes"
    assert work_of(game, [move("join")])


def test_a_deleted_change_frees_its_memory_without_the_garbage_collector():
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


def test_check_and_land_refuse_too_much_work(game_repo):
    game_repo.branch("pull", files_of([long_formulas(n) for n in range(2)]))
    assert check_codes(game_repo, "carol") == ["too-much-work"]
    tip = game_repo.git("rev-parse", "main")
    assert "too-much-work" in game_repo.itlives("land", "pull", "--actor", "carol", expect=1).stdout
    assert game_repo.git("rev-parse", "main") == tip


def test_the_check_refuses_too_many_bytes(game_repo):
    padded = move("loot") + "#" * 50_000
    game_repo.branch("pull", {f"moves/a{n}.yml": padded for n in range(3)})
    assert check_codes(game_repo) == ["too-large"]


def test_an_expensive_earlier_commit_counts_because_a_rebase_would_play_it(game_repo):
    drafts = {f"moves/a{n}.yml": long_formulas(n) for n in range(2)}
    game_repo.branch("pull", drafts, dict.fromkeys(drafts, move("join", "carol")))
    assert check_codes(game_repo, "carol") == ["too-much-work"]


def test_move_writes_nothing_past_a_limit(game_repo):
    game_repo.commit(files_of([PROSE_CHANGE] * 10))
    result = game_repo.itlives("move", "propose", "player=alice", "title=T", "text=T", expect=1)
    assert "too-many-changes" in result.stdout
    assert game_repo.git("status", "--porcelain") == ""
