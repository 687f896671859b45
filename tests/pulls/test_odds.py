"""Odds, held against arithmetic done apart from the engine, and against real dice."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from itlives.check.judging import of_moves
from itlives.core.landing import Landing
from itlives.prospects import options
from itlives.prospects.outlook import outlooks
from itlives.prospects.trials import sampled, try_out
from itlives.reading.move_file import read_move_file
from support.chance import random_move
from support.game import FOUND, Game
from support.pulls import move


def rehearsal(game, text):
    return game.replay.rehearsal(Landing("next", [read_move_file("moves/next.yml", text.encode())]))


def foresee(game, player, *bodies):
    before = game.state, game.log
    found = outlooks(rehearsal(game, move(player, *bodies)), "next")
    assert (game.state, game.log) == before
    return found


def findings(game, player, *bodies):
    return [(each.level, each.code, each.text) for each in of_moves(foresee(game, player, *bodies))]


def test_a_loot(unseen):
    rarities = {name: template.rarity for name, template in unseen.rulebook.templates.items()}
    expected = Counter()
    for number in range(1, 11):
        below = [name for name, rarity in rarities.items() if rarity < number]
        expected.update({f"alice finds a part: {n}": Fraction(1, 10 * len(below)) for n in below})
    (loot,) = foresee(unseen, "alice", "loot")
    assert dict(loot.odds.chances) == expected and expected.total() == 1
    assert (loot.odds.cost, loot.odds.certain) == (["1 Turn"], ["alice gains 1 Lit Torch"])


def test_a_foment(unseen):
    (foment,) = foresee(unseen, "alice", "foment\ntarget: bob")
    assert dict(foment.odds.chances) == {
        "alice passes a Roll on intelligence": Fraction(5, 20),
        "bob gains 1 Lit Torch": Fraction(5, 20),
        "alice fails a Roll on intelligence": Fraction(15, 20),
        "alice gains 2 Lit Torches": Fraction(15, 20),
    }


def test_an_attack(unseen):
    """A whole Creature strikes on 13. It strikes on 13, 11, 10 or 11 without a head, an arm, its
    torso or a leg."""
    second = Fraction(7, 20) * 13 + Fraction(13, 20) * Fraction(13 + 2 * 11 + 10 + 2 * 11, 6)
    each_part = (13 + second) / 2 / 20 / 6
    (attack,) = foresee(unseen, "alice", "attack\ntarget: bob")
    chances = dict(attack.odds.chances)
    assert [chance for text, chance in chances.items() if "Broken" in text] == [each_part] * 12
    assert chances["bob's Creature is left Incapacitated"] == each_part
    assert chances["alice's Creature strikes first"] == Fraction(1, 2)


def test_real_dice_fall_as_the_odds_say_in_an_uneven_fight(unseen):
    unseen.fit("alice", ("puny arm", "hairy gorilla arm"), ("wooden leg", "wheel"))
    unseen.decree("bob", "break: [p8, p10, p11]")
    (attack,) = foresee(unseen, "bob", "attack\ntarget: alice")
    ledger, runs = rehearsal(unseen, move("bob", "attack\ntarget: alice")), 3000
    trials = (try_out(ledger, ledger.queue[0], sampled(ledger.queue[0], n)) for n in range(runs))
    seen = Counter(each.text for trial in trials for each in trial.consequences if not each.cost)
    expected = dict(attack.odds.chances) | dict.fromkeys(attack.odds.certain, 1)
    assert seen.keys() == expected.keys() - {"nothing more"}
    for text, count in seen.items():
        assert abs(count / runs - expected[text]) < 0.03, text


def test_a_move_without_dice_is_all_certain(unseen):
    unseen.decree("alice", "grant: wheel")
    (tinker,) = foresee(unseen, "alice", "tinker\nremove: wooden leg\nattach: wheel")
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


def test_a_slab_made_move_has_odds_too(unseen):
    unseen.change(GAMBLE)
    (gamble,) = foresee(unseen, "alice", "gamble")
    assert gamble.odds.cost == ["10 Gold"]
    assert gamble.odds.chances == [
        ("nothing more", Fraction(29, 36)),
        ("alice gains 50 Gold", Fraction(6, 36)),
        ("alice loses their Lab and the game", Fraction(1, 36)),
    ]
    ((_, code, text),) = findings(unseen, "alice", "gamble")
    assert code == "lab-lost" and "2.8%" in text


def test_too_many_outcomes_are_owned_up_to_and_still_warned_of(unseen):
    unseen.change(GAMBLE)
    (storm,) = foresee(unseen, "alice", "storm")
    odds = storm.odds
    assert (odds.too_many, odds.cost, odds.certain, odds.chances) == (True, ["2 Turns"], [], [])
    assert [finding.code for finding in of_moves([storm])] == ["last-torch"]


@pytest.mark.sweep
def test_a_move_behind_uncast_dice_says_so_and_is_still_judged(unseen):
    tinker = "tinker\nremove: wooden leg\nattach: slimy tentacles"
    found = foresee(unseen, "alice", "intimidate", "loot", "loot", tinker, "wire")
    assert [(each.status, each.after_dice) for each in found] == [
        ("legal", False),
        ("legal", False),
        ("legal", True),
        ("doubtful", True),
        ("refused", True),
    ]
    assert [each[:2] for each in findings(unseen, "alice", *["loot"] * 7)] == [
        ("error", "cannot-pay")
    ]


@pytest.mark.sweep
def test_a_long_run_of_fights_that_may_go_well_is_not_failed(unseen):
    found = foresee(unseen, "alice", *["attack\ntarget: bob"] * 6)
    assert [each.status for each in found] == ["legal"] + ["doubtful"] * 5


def test_so_is_a_move_behind_someone_elses_dice(unseen):
    assert unseen.send(move("bob", "loot"))["status"] == "waiting"
    found = foresee(unseen, "alice", "loot", "pause")
    assert [(each.status, each.after_dice) for each in found] == [
        ("legal", True),
        ("refused", True),
    ]


def test_open_dice_are_followed_as_they_will_fall(game):
    sales = [f"sell\npart: {name}\nprice: 1" for name in game.rulebook.templates]
    found = foresee(game, "alice", "loot", *sales)
    played = game.land({"moves/next.yml": move("alice", "loot", *sales)})
    assert [each.status == "legal" for each in found] == [e["status"] == "played" for e in played]
    assert len(found[0].odds.chances) == 19 and not any(each.after_dice for each in found)


def test_the_tenth_torch(unseen):
    unseen.decree("alice", "set: {torches: 8}")
    assert findings(unseen, "alice", "loot") == []
    ((level, code, text),) = findings(unseen, "alice", "foment\ntarget: bob")
    assert (level, code) == ("warning", "last-torch")
    assert text.startswith("With a chance of 75%: This Move lights your tenth torch")
    assert [each[1] for each in findings(unseen, "alice", "loot", "loot")] == ["last-torch"]
    guarded = findings(unseen, "alice", "loot", "loot\nonly-if: torches < 9")
    assert [each[:2] for each in guarded] == [("warning", "only-if")]
    unseen.mark("lit-torches")
    assert findings(unseen, "alice", "foment\ntarget: bob") == []


@pytest.mark.parametrize(("loots", "foments"), [(0, 2), (0, 3), (0, 4), (2, 3), (3, 3), (1, 4)])
def test_the_tenth_torch_after_a_run_of_bad_luck(unseen, loots, foments):
    """A failed Foment lights two, so only the last Move can light the tenth."""
    unseen.decree("alice", f"set: {{torches: {10 - loots - 2 * foments}}}")
    moves = ["loot"] * loots + ["foment\ntarget: bob"] * foments
    ((_, code, text),) = findings(unseen, "alice", *moves)
    assert code == "last-torch" and text.startswith("Depending on the dice")
    assert findings(unseen, "alice", *moves[1:]) == []


def test_dice_are_blamed_only_for_what_rests_on_them(unseen):
    unseen.decree("alice", "set: {torches: 8}")
    assert findings(unseen, "alice", "loot", "loot")[0][2].startswith("This Move lights")
    assert findings(unseen, "alice", "loot", "wire")[0][2].startswith("This Move costs")
    assert findings(unseen, "alice", "loot", "cancel\npart: p99")[0][2].startswith("After every")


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
def test_a_winning_condition_that_a_joiner_would_meet(game, win, words):
    game.play(move("mary", "end-round\nwinners: alice"))
    found = findings(game, "mary", f"start-round\nwin: {win}")
    assert [(code, words in text) for _, code, text in found] == [("easy-win", True)] * bool(words)


def test_a_winning_condition_that_is_met_already(lobby):
    lobby.join("alice")
    ((_, code, text),) = findings(lobby, "mary", "start-round\nwin: gold >= 100")
    assert code == "easy-win" and "won at once, by alice" in text


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(3))
def test_in_random_games_what_was_foreseen_happens(seed):
    rng, game, logins = random.Random(seed), Game(FOUND), ["alice", "bob", "carol"]
    for _ in range(120):
        text = random_move(rng, game.ledger, logins)
        before, copy = game.state, game.ledger.copy()
        (outlook,) = outlooks(rehearsal(game, text), "next")
        assert game.state == before
        entry = game.settle(text)
        assert (outlook.status == "legal", outlook.entry.code) == (
            entry["status"] == "played",
            entry["code"],
        )
        assert entry["dice"] or not outlook.odds.chances
        assert copy.games["it-lives"].view() == before["it_lives"]
        offered = {each.form.name: each.closed for each in options.options(copy, entry["player"])}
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


def test_a_move_that_needs_two_rare_finds_is_only_warned_of(unseen):
    first = "tinker\nremove: not-so-bright head\nattach: napoleon's head"
    second = "tinker\nremove: napoleon's head\nattach: abnormal head"
    found = findings(unseen, "alice", *TWO_LOOTS, first, second)
    assert [each[:2] for each in found] == [("warning", "depends-on-dice")] * 2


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
def test_so_is_any_move_that_dice_which_were_not_tried_would_allow(unseen, moves):
    unseen.change(LUCKY)
    unseen.play(move("mary", "open-draw\ngame: lottery\nprice: 5000"))
    *_, last = foresee(unseen, "alice", *moves)
    assert last.status == "doubtful"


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
def test_a_mistake_that_no_dice_could_make_right_still_fails(unseen, mistake, code):
    found = findings(unseen, "alice", *TWO_LOOTS, "foment\ntarget: bob", mistake)
    assert [each[:2] for each in found] == [("error", code)]
