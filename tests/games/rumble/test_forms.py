"""Checking a Power's form when it is created, and describing it in words."""

import pytest

from itlives.games.rumble.powers import wording
from support.rumble import RumbleDriver

MOVE_START = "player: alice\ngame: rumble\nmove: create-power\nname: Odd\ntext: Hm.\nform:\n"
HEAL = "clauses: {on: end, effects: {gain: {energy: 1}}}"


def clause(on, *lines):
    return ["clauses:", f"  - on: {on}", *(f"    {line}" for line in lines)]


def clause_with_bad_effect(on, effect):
    return clause(on, "effects:", f"  - {effect}  #")


NESTED_LOOPS = "{each: a, in: opponents, do: {each: b, in: opponents, do: {lose: {b.energy: 1}}}}"

# Each case is a form, its refusal code and words from the reason. The wrong line ends with "#".
BAD_FORMS = [
    (["spend: 5  #"], "missing-key", '"clauses"'),
    (["clauses: []  #"], "bad-value", "Write 1 to 10 clauses"),
    (["on: end  #", "effects: {gain: {energy: 1}}"], "unknown-key", "It belongs to a clause"),
    (["cost: 5  #", HEAL], "unknown-key", '"spend" or "burn"'),
    (["spend: 5", "burn: 5  #", HEAL], "unknown-key", "one cost"),
    (["spend: all  #", HEAL], "bad-value", "or x"),
    (["burn: -5  #", HEAL], "bad-value", "or x"),
    (["spend: 5  #", HEAL], "missing-key", "would do nothing"),
    (["target: opponent  #", HEAL], "missing-key", "no cost is never used"),
    (["spend: 5", "target: bob  #", HEAL], "bad-value", "opponent or anyone"),
    (["spend: 5", "uses-a-round: 0  #", HEAL], "bad-value", "1 to"),
    (["counters:", "  energy: 5  #", HEAL], "name-taken", "two meanings"),
    (clause("atack  #", "effects: {gain: {amount: 1}}"), "bad-value", 'Did you mean "attack"?'),
    (clause("use  #", "effects: {gain: {energy: 1}}"), "missing-key", "no cost is never used"),
    (clause("end", "lasts: 2  #", "effects: {tell: hums}"), "missing-key", "no cost"),
    (["spend: 1", *clause("use", "lasts: 2  #", "effects: {tell: hums}")], "unknown-key", "once"),
    (["spend: 1", *clause("end", "lasts: 11  #", "effects: {tell: hums}")], "bad-value", "1 to 10"),
    (clause("end", "while: energy  #", "effects: {tell: hums}"), "bad-formula", "condition"),
    (clause("end", "if: energy > 1  #", "effects: {tell: hums}"), "unknown-key", '"while"'),
    (clause_with_bad_effect("end", "heal: 5"), "unknown-key", "gain"),
    (
        clause_with_bad_effect("round", "gain: {defence: 5}"),
        "unknown-key",
        'Did you mean "defense"?',
    ),
    (clause_with_bad_effect("end", "gain: {shillings: 5}"), "unknown-key", "energy"),
    (
        clause_with_bad_effect("end", "gain: {defense: 5}"),
        "unknown-key",
        'only "on: use", "round", "attack" or',
    ),
    (clause_with_bad_effect("hurt", "lose: {damage: 5}"), "unknown-key", 'only "on: damage"'),
    (
        clause_with_bad_effect("hurting", "gain: {amount: 5}"),
        "unknown-key",
        'only "on: attack" or "attacked"',
    ),
    (clause_with_bad_effect("round", "gain: {energy: damage}"), "bad-formula", "after the attacks"),
    (clause_with_bad_effect("round", "gain: {amount: 5}"), "unknown-key", '"on: attack"'),
    (clause_with_bad_effect("end", "lose: {foe.energy: 5}"), "unknown-key", '"each" or "pick"'),
    (clause_with_bad_effect("hurt", "hit: {foe: 5}"), "unknown-key", '"on: use" or "on: round"'),
    (clause_with_bad_effect("attack", "hit: {foe: 5}"), "unknown-key", '"on: use" or "on: round"'),
    (clause_with_bad_effect("round", "hit: {bob: 5}"), "bad-value", '"target"'),
    (clause_with_bad_effect("round", "hit: {player: 5}"), "bad-value", "Nobody attacks themselves"),
    (["spend: 5", *clause_with_bad_effect("use", "hit: {target: 5}")], "bad-value", '"target"'),
    (
        ["spend: 5", *clause_with_bad_effect("use", "gain: {defense: x}")],
        "bad-formula",
        "only if the cost is x",
    ),
    (
        clause_with_bad_effect("end", "{each: it, in: rivals, do: {tell: hums}}"),
        "bad-value",
        "opponents",
    ),
    (clause_with_bad_effect("end", "tell: " + "hum " * 51), "too-long", "200 characters"),
    (clause_with_bad_effect("end", "tell: has {gold}"), "bad-value", '"gold" means nothing'),
    ([f"clauses: {{on: attack, effects: {NESTED_LOOPS}}}  #"], "too-costly", "10,000 steps"),
]


@pytest.mark.parametrize(("lines", "code", "words"), BAD_FORMS)
def test_a_bad_form_is_refused_at_its_line_with_the_fix(lines, code, words):
    game = RumbleDriver().open("alice").game
    entry = game.refuse(MOVE_START + "".join(f"  {line}\n" for line in lines), code)
    (line_number,) = [n for n, line in enumerate(lines, 7) if line.endswith("#")]
    assert words in entry["reason"]
    assert entry["line"] == (6 if lines == ["spend: 5  #"] else line_number)


def form_of(written):
    driver = RumbleDriver().open("alice")
    power = driver.create("alice", "Odd", written)
    return driver.rumble.match.powers[power].form


@pytest.mark.parametrize(
    ("effects", "cost"),
    [
        ("{gain: {defense: 1}}", "Spend 0"),
        (NESTED_LOOPS, "Spend 0, 8 times a Round"),
        ("[{cast: 6, as: a}, {cast: 6, as: b}, {tell: hums}]", "Spend 0, 94 times a Round"),
    ],
)
def test_a_power_with_many_steps_shows_its_lower_limit_on_uses(effects, cost):
    assert (
        wording.describe_cost(form_of(f"{{spend: 0, clauses: {{on: use, effects: {effects}}}}}"))
        == cost
    )


def test_a_form_is_put_in_words():
    form = form_of("""
        burn: x
        target: opponent
        uses-a-match: 2
        counters: {dose: 3}
        clauses:
          - {on: use, effects: {hit: {target: x}}}
          - {on: end, after: 1, lasts: 2, while: dose > 0, effects: {lose: {target.energy: dose}}}
    """)
    lines = [line for section in wording.describe_form(form) for line in section.lines]
    assert [[line.text, *(detail.text for detail in line.under)] for line in lines] == [
        ["Burn X, at an opponent, twice a Match"],
        ["Its dose starts at 3"],
        ["On each use:", "the holder hits the target for X"],
        [
            "As each Round ends, for 2 Rounds, starting with the Round after a use, "
            "if this Power's dose is more than 0:",
            "the target loses Energy equal to this Power's dose",
        ],
    ]
