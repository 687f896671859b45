"""Odds and forecasts agree with arithmetic done by hand, and with real dice."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from itlives.admin.check.move_findings import move_findings
from itlives.ledger.files.move_file import read_move_file
from itlives.ledger.landing import Landing
from itlives.preview import legal_moves
from itlives.preview.consequences import try_move
from itlives.preview.forecast import forecasts
from itlives.preview.single_move import sample_dice
from support.game import FOUND, Game
from support.pulls import move
from support.random_moves import random_move


def dry_run(game, text):
    return game.replay.dry_run(Landing("next", [read_move_file("moves/next.yml", text.encode())]))


def forecast_moves(game, player, *bodies):
    before = game.state, game.log
    results = forecasts(dry_run(game, move(player, *bodies)), "next")
    assert (game.state, game.log) == before
    return results


def findings(game, player, *bodies):
    return [
        (finding.level, finding.code, finding.text)
        for finding in move_findings(forecast_moves(game, player, *bodies))
    ]


def test_the_odds_of_a_loot(shelley_dice_game):
    rarities = {
        name: template.rarity for name, template in shelley_dice_game.rulebook.templates.items()
    }
    expected = Counter()
    for number in range(1, 11):
        below = [name for name, rarity in rarities.items() if rarity < number]
        expected.update({f"alice finds a part: {n}": Fraction(1, 10 * len(below)) for n in below})
    (loot,) = forecast_moves(shelley_dice_game, "alice", "loot")
    assert dict(loot.odds.chances) == expected and expected.total() == 1
    assert (loot.odds.cost, loot.odds.certain) == (["1 Turn"], ["alice gains 1 Lit Torch"])


def test_the_odds_of_a_foment(shelley_dice_game):
    (foment,) = forecast_moves(shelley_dice_game, "alice", "foment\ntarget: bob")
    assert dict(foment.odds.chances) == {
        "alice passes a Roll on intelligence": Fraction(5, 20),
        "bob gains 1 Lit Torch": Fraction(5, 20),
        "alice fails a Roll on intelligence": Fraction(15, 20),
        "alice gains 2 Lit Torches": Fraction(15, 20),
    }


def test_the_odds_of_an_attack(shelley_dice_game):
    """A Blow from an undamaged Creature hits on a roll of 13 or less.

    That number is 13 with a Broken head, 11 with a Broken arm or leg, and 10 with a Broken torso.
    """
    second = Fraction(7, 20) * 13 + Fraction(13, 20) * Fraction(13 + 2 * 11 + 10 + 2 * 11, 6)
    each_part = (13 + second) / 2 / 20 / 6
    (attack,) = forecast_moves(shelley_dice_game, "alice", "attack\ntarget: bob")
    chances = dict(attack.odds.chances)
    assert [chance for text, chance in chances.items() if "Broken" in text] == [each_part] * 12
    assert chances["bob's Creature is left Incapacitated"] == each_part
    assert chances["alice's Creature strikes first"] == Fraction(1, 2)


def test_real_dice_match_the_odds_in_an_uneven_fight(shelley_dice_game):
    shelley_dice_game.fit("alice", ("puny arm", "hairy gorilla arm"), ("wooden leg", "wheel"))
    shelley_dice_game.decree("bob", "break: [p8, p10, p11]")
    (attack,) = forecast_moves(shelley_dice_game, "bob", "attack\ntarget: alice")
    ledger, sample_count = dry_run(shelley_dice_game, move("bob", "attack\ntarget: alice")), 3000
    results = (
        try_move(ledger, ledger.queue[0], sample_dice(ledger.queue[0], n))
        for n in range(sample_count)
    )
    seen = Counter(
        consequence.text
        for result in results
        for consequence in result.consequences
        if not consequence.cost
    )
    expected = dict(attack.odds.chances) | dict.fromkeys(attack.odds.certain, 1)
    assert seen.keys() == expected.keys() - {"nothing more"}
    for text, count in seen.items():
        assert abs(count / sample_count - expected[text]) < 0.03, text


def test_a_move_without_dice_is_all_certain(shelley_dice_game):
    shelley_dice_game.decree("alice", "grant: wheel")
    (tinker,) = forecast_moves(
        shelley_dice_game, "alice", "tinker\nremove: wooden leg\nattach: wheel"
    )
    assert tinker.odds.chances == []
    assert "alice's Creature has Dreadfulness 6 (was 7) and Speed 15 (was 9)" in tinker.odds.certain


GAMBLE = """
- add move: gamble
  cost: {gold: 10}
  effects:
    - {cast: 6, as: a}
    - {cast: 6, as: b}
    - {if: a + b == 7, then: {gain: {gold: 50}}}
    - {if: a + b == 2, then: {destroy-lab: player}}
- add move: storm
  cost: {turns: 2}
  effects: [{cast: 1000, as: a}, {cast: 1000, as: b}, {gain: {torches: a / 50}}]
"""


def test_a_move_that_a_change_added_has_odds_too(shelley_dice_game):
    shelley_dice_game.change(GAMBLE)
    (gamble,) = forecast_moves(shelley_dice_game, "alice", "gamble")
    assert gamble.odds.cost == ["10 Gold"]
    assert gamble.odds.chances == [
        ("nothing more", Fraction(29, 36)),
        ("alice gains 50 Gold", Fraction(6, 36)),
        ("alice loses their Lab and the game", Fraction(1, 36)),
    ]
    ((_, code, text),) = findings(shelley_dice_game, "alice", "gamble")
    assert code == "lab-lost" and "2.8%" in text


def test_a_move_with_too_many_outcomes_says_so_and_still_has_warnings(shelley_dice_game):
    shelley_dice_game.change(GAMBLE)
    (storm,) = forecast_moves(shelley_dice_game, "alice", "storm")
    odds = storm.odds
    assert odds.too_many_outcomes
    assert (odds.cost, odds.certain, odds.chances) == (["2 Turns"], [], [])
    assert [finding.code for finding in move_findings([storm])] == ["last-torch"]


@pytest.mark.sweep
def test_a_move_after_unknown_dice_says_so_and_is_still_judged(shelley_dice_game):
    tinker = "tinker\nremove: wooden leg\nattach: slimy tentacles"
    results = forecast_moves(
        shelley_dice_game, "alice", "intimidate", "loot", "loot", tinker, "wire"
    )
    assert [(forecast.status, forecast.after_dice) for forecast in results] == [
        ("legal", False),
        ("legal", False),
        ("legal", True),
        ("doubtful", True),
        ("refused", True),
    ]
    assert [finding[:2] for finding in findings(shelley_dice_game, "alice", *["loot"] * 7)] == [
        ("error", "cannot-pay")
    ]


@pytest.mark.sweep
def test_a_long_run_of_fights_that_may_go_well_is_not_failed(shelley_dice_game):
    results = forecast_moves(shelley_dice_game, "alice", *["attack\ntarget: bob"] * 6)
    assert [forecast.status for forecast in results] == ["legal"] + ["doubtful"] * 5


def test_a_move_after_another_players_dice_is_still_judged(shelley_dice_game):
    assert shelley_dice_game.send(move("bob", "loot"))["status"] == "waiting"
    results = forecast_moves(shelley_dice_game, "alice", "loot", "pause")
    assert [(forecast.status, forecast.after_dice) for forecast in results] == [
        ("legal", True),
        ("refused", True),
    ]


def test_a_forecast_uses_the_real_values_of_open_dice(game):
    sales = [f"sell\npart: {name}\nprice: 1" for name in game.rulebook.templates]
    results = forecast_moves(game, "alice", "loot", *sales)
    played = game.land({"moves/next.yml": move("alice", "loot", *sales)})
    assert [forecast.status == "legal" for forecast in results] == [
        entry["status"] == "played" for entry in played
    ]
    assert len(results[0].odds.chances) == 19 and not any(
        forecast.after_dice for forecast in results
    )


def test_the_tenth_torch_gets_a_warning(shelley_dice_game):
    shelley_dice_game.decree("alice", "set: {torches: 8}")
    assert findings(shelley_dice_game, "alice", "loot") == []
    ((level, code, text),) = findings(shelley_dice_game, "alice", "foment\ntarget: bob")
    assert (level, code) == ("warning", "last-torch")
    assert text.startswith("With a chance of 75%: This Move lights your tenth torch")
    assert [finding[1] for finding in findings(shelley_dice_game, "alice", "loot", "loot")] == [
        "last-torch"
    ]
    guarded = findings(shelley_dice_game, "alice", "loot", "loot\nonly-if: torches < 9")
    assert [finding[:2] for finding in guarded] == [("warning", "only-if")]
    shelley_dice_game.mark("lit-torches")
    assert findings(shelley_dice_game, "alice", "foment\ntarget: bob") == []


@pytest.mark.sampled
@pytest.mark.parametrize(("loots", "foments"), [(0, 2), (0, 3), (0, 4), (2, 3), (3, 3), (1, 4)])
def test_the_tenth_torch_gets_a_warning_even_if_it_takes_a_run_of_bad_luck(
    shelley_dice_game, loots, foments
):
    """A failed Foment lights two torches, so only the last Move can light the tenth."""
    shelley_dice_game.decree("alice", f"set: {{torches: {10 - loots - 2 * foments}}}")
    moves = ["loot"] * loots + ["foment\ntarget: bob"] * foments
    ((_, code, text),) = findings(shelley_dice_game, "alice", *moves)
    assert code == "last-torch" and text.startswith("Depending on the dice")
    assert findings(shelley_dice_game, "alice", *moves[1:]) == []


def test_a_finding_mentions_dice_only_if_it_depends_on_them(shelley_dice_game):
    shelley_dice_game.decree("alice", "set: {torches: 8}")
    assert findings(shelley_dice_game, "alice", "loot", "loot")[0][2].startswith("This Move lights")
    assert findings(shelley_dice_game, "alice", "loot", "wire")[0][2].startswith("This Move costs")
    assert findings(shelley_dice_game, "alice", "loot", "cancel\npart: p99")[0][2].startswith(
        "After every"
    )


@pytest.mark.parametrize(
    ("win", "words"),
    [
        ("rivals == 0", "The first joiner would meet this Winning Condition at once"),
        ("[gold >= 500, heirlooms >= 1]", "at once"),
        ("muscle >= 13", "on any stormy day"),
        ("points >= 20", "By joining, alice"),
        ("muscle >= 14", None),
    ],
)
def test_a_winning_condition_that_a_joiner_would_meet_gets_a_warning(game, win, words):
    game.play(move("mary", "end-round\nwinners: alice"))
    warnings = findings(game, "mary", f"start-round\nwin: {win}")
    assert [(code, words in text) for _, code, text in warnings] == [("easy-win", True)] * bool(
        words
    )


def test_a_winning_condition_that_is_met_already_gets_a_warning(lobby):
    lobby.join("alice")
    ((_, code, text),) = findings(lobby, "mary", "start-round\nwin: gold >= 100")
    assert code == "easy-win" and "won at once, by alice" in text


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(3))
def test_in_random_games_each_forecast_comes_true(seed):
    rng, game, logins = random.Random(seed), Game(FOUND), ["alice", "bob", "carol"]
    for _ in range(120):
        text = random_move(rng, game.ledger, logins)
        before, copy = game.state, game.ledger.copy()
        (forecast,) = forecasts(dry_run(game, text), "next")
        assert game.state == before
        entry = game.settle(text)
        assert (forecast.status == "legal", forecast.entry.code) == (
            entry["status"] == "played",
            entry["code"],
        )
        assert entry["dice"] or not forecast.odds.chances
        assert copy.games["it-lives"].view() == before["it_lives"]
        offered = {
            option.move_type.name: option.closed
            for option in legal_moves.list_options(copy, entry["player"])
        }
        assert entry["status"] == "refused" or not offered.get(entry["move"])


TWO_LOOTS = ("loot", "loot")
LUCKY = """
- add move: dig
  effects:
    - {cast: 1000, as: a}
    - {cast: 1000, as: b}
    - {if: a == 777 and b == 777, then: {gain: {gold: 500, shillings: 5000}}}
- add rule: collectors
  on: move
  while: holding("abnormal head") + holding("napoleon's head") >= 3
  effects: {gain: {turns: 1}}
"""


def test_a_move_that_needs_two_rare_finds_is_only_warned_of(shelley_dice_game):
    first = "tinker\nremove: not-so-bright head\nattach: napoleon's head"
    second = "tinker\nremove: napoleon's head\nattach: abnormal head"
    warnings = findings(shelley_dice_game, "alice", *TWO_LOOTS, first, second)
    assert [finding[:2] for finding in warnings] == [("warning", "depends-on-dice")] * 2


@pytest.mark.sampled
@pytest.mark.parametrize(
    "moves",
    [
        ["dig", "wire"],
        ["dig", "buy-tickets\ngame: lottery\nprice: 5000"],
        ["dig", "propose\ntitle: T\ntext: T\nonly-if: gold > 500"],
        ["loot"] * 7,
    ],
    ids=["a cost", "another game", "a guard", "a rule that gives Turns"],
)
def test_a_move_that_untried_dice_would_allow_is_only_doubtful(shelley_dice_game, moves):
    shelley_dice_game.change(LUCKY)
    shelley_dice_game.play(move("mary", "open-draw\ngame: lottery\nprice: 5000"))
    *_, last = forecast_moves(shelley_dice_game, "alice", *moves)
    assert last.status == "doubtful"


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("mistake", "code"),
    [
        ("lot", "unknown-move"),
        ("attack\ntarge: bob", "unknown-key"),
        ("attack\ntarget: bbo", "no-such-player"),
        ("sell\npart: whele\nprice: 1", "unknown-template"),
        ("loot\nonly-if: glod > 1", "bad-formula"),
        ("pause", "not-the-shelley"),
        ("wire", "cannot-pay"),
        ("buy-tickets\ngame: lottery\nprice: 1", "no-draw"),
        ("propose\ntitle: T\ntext: T\nedits: {alter move: lot, cost: {}}", "unknown-rule"),
    ],
)
def test_a_mistake_that_no_dice_could_make_right_still_fails(shelley_dice_game, mistake, code):
    errors = findings(shelley_dice_game, "alice", *TWO_LOOTS, "foment\ntarget: bob", mistake)
    assert [finding[:2] for finding in errors] == [("error", code)]
