"""A rule does what it says or is refused, its words show what it does, and decrees reach all."""

import pytest

from itlives.ledger.landing import Landing
from itlives.preview.forecast import forecasts
from itlives.rules.rulebook.summary import describe_mismatch, numbers_only_in_text
from support.added_games import Nomic, proposing
from support.game import OPEN, upgrade

TAX = "- {alter move: buy, more effects: {lose: {part.owner.gold: part.price / 10}}}"
OFFER = "- {add move: x, keys: {target: player, stake: number}, consent: target, effects: [%s]}"
DIE = "- {add move: x, effects: [{cast: 6, as: a}, {if: '%s', then: {gain: {gold: 1}}}]}"
TAILS = """
    - {alter rule: bodyparts, more types: [tail]}
    - {add template: stump, type: tail}
    - {alter rule: creatures, more body: [stump]}
"""


def forecast(game, text):
    file = game.ledger.edition.read("moves/x.yml", text.encode())
    (result,) = forecasts(game.replay.dry_run(Landing("f" * 40, [file])), "f" * 40)
    return result


@pytest.mark.parametrize(
    ("edit", "fix"),
    [
        (TAX, '"on: sale"'),
        ("- {alter move: cancel, more effects: {gain: {gold: part.price}}}", '"first effects"'),
        ("- {alter rule: winning, more effects: {gain: {gold: 50}}}", '"of: account"'),
        ("- {add rule: x, while: gold > 5}", '"bonus"'),
        ("- {add rule: x, on: move, every: 3, effects: {gain: {gold: 1}}}", '"on: new-day"'),
        ("- {alter move: wire, cost: {turns: -1}}", '"gain"'),
        ("- {add phase: night, ndays: 1}", '"begin: night"'),
        ("- {add ending: luck}", '"when"'),
        ("- {add rule: x, on: new-day, effects: {gain: {}}}", "Name an Attribute"),
        ("- {add move: x, effects: {gain: {gold: gold / 0}}}", "divides by 0"),
        (OFFER % "{lose: {target.shillings: stake}}", '"requires: target.shillings >= stake"'),
        (OFFER % "{lose: {gold: 5}}", '"requires: gold >= 5"'),
        (
            OFFER % "{roll: 50, passed: {transfer: stake, from: target.gold, to: gold}}",
            '"requires: target.gold >= stake"',
        ),
        (OFFER % "{set: {gold: target.gold, target.gold: player.gold}}", '"let: '),
        (DIE % "a == 7 or 10 < a", "from 1 to 6"),
        (DIE % "a == 1 and gold < 0", "at least 0"),
        (DIE % "points <= -1", "at least 0"),
        ("- {add move: x, effects: {gain: {turns: 1 / 2}}}", "rounded down to 0"),
    ],
)
def test_a_rule_that_would_do_nothing_is_refused_with_the_fix(edit, fix):
    assert fix in Nomic().refuse(proposing(edit, "it-lives"), "no-effect")["reason"]


@pytest.mark.parametrize(
    "edit",
    [
        OFFER % "{lose: {target.gold: 'min(stake, target.gold)'}}",
        OFFER % "{gain: {target.gold: stake}}, {lose: {target.gold: 1}}",
        OFFER % "{if: target.gold >= stake, then: {lose: {target.gold: stake}}}",
        OFFER % "{roll: 50, failed: {lose: {target.gold: 5}}}",
        OFFER % "{let: {old: gold}}, {set: {gold: target.gold, target.gold: old}}",
        DIE % "a == 6 or a == 7",
        DIE % "not gold < 0 and 0 < a < 2 and a == 13 / 2",
    ],
)
def test_a_sound_rule_that_looks_like_those_is_accepted(edit):
    assert Nomic().propose(proposing(edit, "it-lives")) == "c1"


def test_a_phase_of_a_duel_is_never_the_phase_of_the_game():
    game = Nomic()
    edits = """
        - {add phase: feast, ndays: 1}
        - {add move: x, requires: phase == blocking, effects: {begin: feast}}
    """
    assert "built in" in game.refuse(proposing(edits, "sourcery"), "no-effect")["reason"]
    game.play(proposing(edits.replace("== blocking", "!= feast"), "sourcery"))


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("A win pays 20 points, and costs 5 Gold.", "20 points and 5 Gold"),
        ("A win pays 5 points, and costs 20 Gold.", None),
        ("It costs 20 Gold, where looting gives 5 Gold.", None),
        ("It was 5 Gold, and is now 20.", None),
    ],
)
def test_a_text_that_gives_a_number_to_the_wrong_name_gets_a_warning(text, claim):
    edits = [{"cost": {"gold": "20"}, "effects": [{"gain": {"target.points": "5"}}]}]
    warning = f"Its text says {claim}, and its edits do not. The engine follows the edits."
    assert describe_mismatch(text, edits) == (claim and warning)


def test_an_effect_that_comes_first_sees_the_sale():
    game = Nomic()
    game.enact(proposing(TAX.replace("more", "first"), "it-lives"))
    game.decree("alice", "grant: wheel")
    game.move("alice", "sell", part="wheel", price=50)
    game.move("bob", "buy", part="wheel", price=50)
    assert game.player("alice")["gold"] == 145


@pytest.mark.parametrize("edits", [TAX, TAILS], ids=["tax", "tails"])
def test_edition_1_accepts_such_a_rule_with_a_warning_and_it_blocks_nothing_later(edits):
    game, text = Nomic(OPEN), proposing(edits, "it-lives")
    assert [warning.code for warning in forecast(game, text).odds.warnings] == ["no-effect"]
    game.enact(text)
    assert len(game.body("alice")) == 6
    game.play(upgrade())
    game.change("- {alter move: wire, cost: {gold: 5}}")


@pytest.mark.parametrize("move", ["apply", "vote\nvote: for"])
def test_whoever_votes_or_applies_sees_what_the_edits_do(move):
    game = Nomic()
    text = proposing("- {add rule: dole, on: new-day, effects: {gain: {gold: 50}}}", "it-lives")
    game.play(text.replace("Words.", "Everyone gets 5 Gold a day."))
    result = forecast(game, f"player: mary\nchange: c1\nmove: {move}")
    assert "the player gains 50 Gold" in result.edits[0]
    (warning,) = result.odds.warnings
    assert "Its text says 5, and its edits do not" in warning.text


@pytest.mark.parametrize(
    "text", ["It costs 50.", "From 200 to 50, see c1.", "A fee of 2%.", "Cheaper."]
)
def test_an_honest_text_gets_no_warning(text):
    assert numbers_only_in_text(text, [{"cost": "gold / 50"}]) == []


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("not (dead or gold < 5)", "Creature is not Dead and the player's Gold is at least 5"),
        ('wearing("wheel") >= 1', "player wears a wheel"),
        ("bytes(target) < 9", "(the size in bytes of the target) is less than 9"),
        ("mod(nday, 7) == 0", "Nday's number is a multiple of 7"),
        ("gold > target.gold * 15 / 100", "is more than 15% of the target's Gold"),
        ("count(it in spares where it.broken) == 0", "spare parts where It is Broken is 0"),
    ],
)
def test_a_formula_is_told_in_words(formula, words):
    game = Nomic()
    game.play(
        proposing(f"- add move: x\n  keys: {{target: player}}\n  requires: {formula}", "it-lives")
    )
    assert words in game.words("c1")


@pytest.mark.parametrize(
    "edit",
    [
        "{add attribute: x, hidden: yes}",
        "{add place: deck}",
        "{add move: x, cooldown: 1}",
        "{add move: x, keys: {a: thing}}",
        "{add move: x, requires: abs(gold - 1) > 0}",
        "{alter move: loot, first effects: {gain: {gold: 1}}}",
    ],
)
def test_edition_1_refuses_the_extended_language(edit):
    game, text = Nomic(OPEN), proposing(f"- {edit}", "it-lives")
    assert game.send(text)["status"] == "refused"
    game.play(upgrade())
    game.play(text)


def test_the_players_names_keep_their_meaning_after_an_upgrade():
    game = Nomic(OPEN)
    edits = """
        - {add attribute: treasury, of: game}
        - {add weather: nothing}
        - add move: x
          keys: {due: number, mood: {is: choice, among: [active, idle]}}
          requires: mood == active and weather != nothing
          effects: {gain: {treasury: due}}
    """
    game.change(edits)
    game.play(upgrade())
    game.change("- {alter move: x, text: The same.}")
    game.move("bob", "x", due=7, mood="active")
    assert (game.it_lives["attributes"]["treasury"], game.state["treasury"]) == (7, 0)


def test_hiding_an_attribute_keeps_its_values():
    game = Nomic()
    game.change("- {add attribute: luck}")
    game.decree("alice", "set: {luck: 4}")
    game.change("- {alter attribute: luck, hidden: yes}")
    assert game.decree("alice", "gain: {luck: 1}")["sentence"] == 'mary decreed, "test".'
    game.change("- {alter attribute: luck, hidden: no}")
    assert game.player("alice")["luck"] == 5


def test_a_decree_can_do_what_a_rule_can():
    game = Nomic()
    game.change("- {add template: crown, part: no, copies: 1}")
    effects = "[{attach: wheel, instead-of: p5}, {give: t1, to: bob}, {gain: {gold: 1}}]"
    entry = game.decree("alice", f"effects: {effects}\ngain: {{treasury: 9}}")
    assert game.player("alice")["creature"]["parts"][4]["template"] == "wheel"
    assert (game.it_lives["things"][0]["owner"], game.state["treasury"]) == ("bob", 9)
    assert "alice gains 1 Gold" in entry["sentence"]
    Nomic(OPEN).move("mary", "decree", reason="R", effects=[], code="unknown-key")


def test_bytes_does_not_measure_a_number():
    entry = Nomic().send(proposing("- {add move: x, requires: bytes(gold) < 9}", "it-lives"))
    assert entry["code"] == "bad-formula" and "a text or a login" in entry["reason"]
