"""A bad Change is refused whole, with the line and the reason."""

import pytest

from support.game import Game, proposal

GOOD = "- alter move: wire\n  cost: {gold: 1}\n"
QUOTE = "Put it in quotes."
RETIRE_ALL = "".join(f"- retire template: {name}\n" for name in Game().rulebook.templates)


def move(*lines):
    return "- add move: x\n" + "".join(f"  {line}\n" for line in lines)


def rule(name, on, effect):
    return f"- add rule: {name}\n  on: {on}\n  effects:\n    - {effect}\n"


def once(effect):
    return f"- add rule: x\n  on: new-day\n  once: yes\n  effects:\n    - {effect}\n"


def effect(*effects, keys="{}"):
    return move(f"keys: {keys}", "effects:", *(f"  - {text}" for text in effects))


def chain(links, copies):
    """Return edits by which changing each Attribute adds to the next one, `copies` times."""
    edits = "".join(f"- add attribute: a{n}\n" for n in range(links + 1))
    for n in range(links):
        effects = ", ".join([f"gain: {{a{n + 1}: 1}}"] * copies)
        edits += f"- {{add rule: r{n}, on: change of a{n}, effects: [{effects}]}}\n"
    return edits


# Each case has the edits, the refusal code and part of the reason. The refusal must point at the
# line that ends in "# here".
BAD = [
    ("- loot: 2 # here", "unknown-key", '"- alter move: loot"'),
    ("- alter move: lot # here\n  cost: {turns: 2}", "unknown-rule", 'Did you mean "loot"?'),
    ("- retire template: whel # here", "unknown-rule", 'Did you mean "wheel"?'),
    ("- alter move: loot # here\n- cost: {turns: 2}", "missing-key", "with no dash"),
    ("- alter move: # here\n    cost: {turns: 2}", "bad-value", "name after the colon"),
    ("- retire move: loot\n  retire rule: turns # here", "unknown-key", "another edit"),
    ("- retire move: loot\n  title: x # here", "unknown-key", "no other key"),
    ("- alter move: loot\n  costs: {turns: 2} # here", "unknown-key", 'Did you mean "cost"?'),
    ("- alter move: loot\n  cost:\n    turn: 2 # here", "unknown-key", 'Did you mean "turns"?'),
    ("- alter move: loot\n  cost:\n    gold: none # here", "unknown-key", "to take away"),
    ("- alter move: loot\n  cost: 2 # here", "bad-value", "further keys"),
    ("- alter move: loot\n  cost: {speed: 2} # here", "unknown-key", "can't be paid"),
    ("- alter move: loot\n  title: Attack # here", "name-taken", "Two Moves"),
    ("- alter move: loot\n  anytime: maybe # here", "bad-value", '"yes" or "no"'),
    ("- alter move: loot\n  under: grave # here", "bad-value", "not a rule's name"),
    (
        "- alter move: loot\n  more effects:\n    - gain: {gold: 1}\n    - gain: {gld: 1} # here",
        "unknown-key",
        'Did you mean "gold"?',
    ),
    ("- add move: loot # here", "name-taken", '"alter move"'),
    ("- add move: apply # here", "name-taken", "Two Moves"),
    ("- add move: <b> # here", "bad-value", "can't be a name"),
    ("- add template: Wheel # here", "name-taken", '"alter template"'),
    ("- add template: p13 # here", "name-taken", "reads as an id"),
    ("- add template: a, b # here", "bad-value", "Use letters"),
    ("- add rule: c7 # here", "name-taken", "reads as an id"),
    ("- add attribute: black magic # here", "bad-value", "one word"),
    ("- add attribute: status # here", "name-taken", "another name"),
    ("- add attribute: luck\n  min: 5\n  max: 4 # here", "empty-range", "from 5 to 4"),
    ("- alter attribute: turns # here\n  min: 21", "empty-range", "from 21 to 20"),
    ("- alter attribute: turns # here\n  max: 3", "out-of-range", '"default" of Turns is 6'),
    ("- add attribute: luck\n  vital: yes # here", "bad-value", "of: creature"),
    ("- alter attribute: muscle # here\n  max: 10", "out-of-range", "hairy gorilla arm"),
    ("- retire attribute: gold # here", "fixed-rule", "it stays"),
    ("- alter attribute: gold # here\n  of: creature", "fixed-rule", "it stays"),
    ("- retire rule: combat # here", "fixed-rule", '"mark"'),
    ("- alter rule: The Slab # here\n  text: No.", "fixed-rule", "no Change can edit"),
    ("- retire move: end-round # here", "fixed-rule", "no Change can edit"),
    ("- add template: tail\n  type: tail # here", "bad-value", "not a Type"),
    ("- add template: tail\n  rarity: 11 # here", "out-of-range", "from 0 to 10"),
    ("- add template: tail\n  figures: {gold: 1} # here", "bad-value", "Creature's Attribute"),
    ("- add template: tail\n  special:\n    while: speed > 3 # here", "bad-formula", "Figures"),
    ("- add template: tail\n  special:\n    permits: wag # here", "bad-value", "not a Move"),
    ("- alter rule: creatures\n  body: [wheel, wing] # here", "bad-value", "not a template"),
    ("- alter rule: creatures\n  body: [] # here", "out-of-range", "from 1 to 8"),
    ("- alter rule: rolls\n  die: 0 # here", "out-of-range", "from 1 to 1,000"),
    ("- alter rule: blows\n  strike: muscel # here", "bad-formula", 'Did you mean "muscle"?'),
    ("- alter rule: blows\n  strike: muscle > 2 # here", "bad-formula", "needs a number"),
    ("- alter rule: blows # here\n  strike: none", "missing-key", '"strike" is missing'),
    (RETIRE_ALL[:-1] + " # here", "nothing-left", "No template would be left"),
    (
        "- retire weather: sunny\n- retire weather: rainy\n- retire weather: stormy # here",
        "nothing-left",
        "No Weather",
    ),
    ("- add rule: x # here\n  effects: [gain: {gold: 1}]", "missing-key", '"on" is missing'),
    ("- add rule: x\n  on: newday # here", "bad-value", 'Did you mean "new-day"?'),
    (rule("x", "new-day", "gain: {gold: difference} # here"), "bad-formula", "can't see"),
    (rule("x # here", "win", "find-part: player"), "dice-on-a-win", 'the rule "x"'),
    (
        rule("x # here", "win", "gain: {gold: 1}")
        + rule("y", "change of gold", "find-part: player"),
        "dice-on-a-win",
        "what it sets off",
    ),
    (rule("x # here", "change of gold", "gain: {gold: 1}"), "endless", 'the rule "x" follows'),
    (
        rule("x # here", "change of gold", "gain: {turns: 1}")
        + rule("y", "change of turns", "lose: {gold: 1}"),
        "endless",
        'the rule "y" follows on "change of turns" and sets off "change of gold"',
    ),
    (rule("x # here", "blow", "attack: opponent"), "endless", '"blow"'),
    (rule("x # here", "lose", "gain: {torches: 1}"), "endless", "lit-torches"),
    (move("keys: {say: name} # here"), "name-taken", "Every Move has"),
    (move("keys: {gold: number} # here"), "name-taken", "two meanings"),
    (move("keys: {limb: part} # here"), "missing-key", '"from" is missing'),
    (move("keys: {limb: {is: part, from: rivals}} # here"), "bad-value", "group of parts"),
    (move("keys: {n: {is: number, where: n > 1}} # here"), "unknown-key", '"requires"'),
    (move("told: robbed {victim} # here"), "bad-value", '"victim" means nothing'),
    (move("requires:", "  - gold > 1", "  - gold # here"), "bad-formula", "needs a condition"),
    (move("effects:", "  - gain: {gold: 1}", "    lose: {gold: 1} # here"), "unknown-key", "dash"),
    (effect("gain 5 gold # here"), "bad-value", "a verb, a colon"),
    (effect("{if: gold > 1, then: [gian: {gold: 1}]} # here"), "unknown-key", '"gain"?'),
    (effect("gain: {gold: min(1, 2)} # here"), "bad-formula", "in quotes"),
    (effect("gain: {muscle: 1} # here"), "unknown-key", "is calculated from other values"),
    (effect("gain: {target.gold: 1} # here"), "unknown-key", "keys: {target: player}"),
    (
        effect("lose: {gold: target.gld} # here", keys="{target: player}"),
        "bad-formula",
        "target.gold",
    ),
    (effect("gain: {gold: opponent.gold} # here"), "bad-formula", "see a fight"),
    (effect("{if: dead, then: {let: {n: 1}}}", "gain: {gold: n} # here"), "bad-formula", '"n"'),
    (effect("mend: it # here", keys="{it: {is: part, from: spares}}"), "bad-value", "a spare"),
    (effect("grant: wing # here"), "bad-value", "not a template"),
    (effect("weather: hail # here"), "bad-value", "not a Weather"),
    (effect("{each: it, in: parts, do: []} # here"), "bad-value", "not a group"),
    (
        "- add move: x # here\n"
        "  effects: {each: a, in: players, do: {each: b, in: players, do: []}}",
        "too-costly",
        "no large group inside another",
    ),
    (
        "- add template: x # here\n  special:\n    while: " + "gold" + "+1" * 62 + " > 0",
        "too-costly",
        "1,000 steps",
    ),
    (
        "- add rule: x # here\n  rulings:\n" + f"  - {{number: 1, text: {'x' * 2000}}}\n" * 5,
        "too-long",
        "10,000",
    ),
    (
        rule("x # here", "new-day", "let: {n: total(speed)" + "+total(speed)" * 8 + "}"),
        "too-costly",
        "let",
    ),
    ("- add rule: c'2 # here", "name-taken", "reads as an id"),
    ("- add attribute: tin\n  title: Gold # here", "name-taken", "another attribute's title"),
    ("- add attribute: tin\n  title: Points # here", "name-taken", "another attribute's title"),
    ("- add weather: wet\n  title: rainy # here", "name-taken", "another weather's title"),
    ("- add rule: x\n  rulings:\n  - {number: 6, text: y} # here", "name-taken", "Use 26."),
    ("- alter rule: loot # here\n  text: x", "unknown-rule", '"alter move: loot"'),
    ("- alter rule: turns\n  more efects: [] # here", "unknown-key", 'Did you mean "effects"?'),
    ("- add template: tail\n  figures: {speed: -1} # here", "out-of-range", "special's bonus"),
    ("- add template: tail\n  bonus: {speed: 1} # here", "unknown-key", 'under "special"'),
    ("- add rule: x\n  when: new-day # here", "unknown-key", '"on" for an occasion'),
    ("- add rule: x\n  on: attack # here", "bad-value", 'move == "attack"'),
    ('- add rule: x\n  while: move == "loot" # here', "bad-formula", 'Put an "if"'),
    ("- add rule: x\n  once: yes\n  on: blow # here", "bad-value", 'an occasion for "once"'),
    ("- add rule: x\n  once: yes\n  while: gold > 1 # here", "bad-formula", "has no player"),
    (once("gain: {gold: 1} # here"), "unknown-key", "has no player"),
    (once("grant: wheel # here"), "bad-value", "has no player"),
    (once("{pick: p, in: players, do: {attack: p}} # here"), "bad-value", "has no player"),
    (once("{each: player, in: players, do: []} # here"), "name-taken", "two meanings"),
    (
        "- {add attribute: pot, of: game}\n- add rule: x\n  on: change of pot # here",
        "bad-value",
        "of a player's number",
    ),
    ("- alter move: loot\n  more cost: {gold: 5} # here", "unknown-key", "Leave it out"),
    (move("keys: {n: {is: choice, among: [1]}}", "requires: n == 1 # here"), "bad-formula", QUOTE),
    (move("requires: ndays mod 3 == 0 # here"), "bad-formula", "mod(a, b)"),
    (move('cost: {gold:"min(gold, 9)"} # here'), "bad-yaml", "space after"),
    (move("keys: {side:{is: name}} # here"), "bad-yaml", "space after"),
    (move("target: player # here"), "unknown-key", "keys: {target: player}"),
    (move("keys: {side: choice} # here"), "missing-key", '"among" is missing'),
    (move("keys: {n: {is: number, among: [a]}} # here"), "unknown-key", '"is: choice"'),
    (
        move("keys: {side: {is: choice, among: [heads]}}", "requires: side == head # here"),
        "bad-formula",
        'Did you mean "heads"?',
    ),
    (
        "- {add attribute: pot, of: game}\n" + move("cost: {pot: 1} # here"),
        "unknown-key",
        "can't be paid",
    ),
    (effect("if: dead", "then: {gain: {gold: 1}} # here"), "unknown-key", "in place of its dash"),
    (effect("break: target.head # here", keys="{target: player}"), "bad-value", '"pick"'),
    # A bare word must not be one that is a value's name when the formula is worked out.
    ("- add weather: dead\n- add rule: x\n  while: weather == dead # here", "bad-formula", QUOTE),
    ("- add weather: speed\n- add rule: x\n  while: speed == weather # here", "bad-formula", QUOTE),
    ("- add weather: gold\n" + move("requires: weather == gold # here"), "bad-formula", QUOTE),
    ("- {add attribute: stormy, of: creature} # here", "bad-formula", 'template "metal torso"'),
    (
        "- add move: fighting\n" + rule("x", "move", "{if: move == fighting, then: []} # here"),
        "bad-formula",
        QUOTE,
    ),
    (
        "- add template: a.b\n"
        + rule("x", "discard", "{if: part.template == a.b, then: []} # here"),
        "bad-formula",
        QUOTE,
    ),
]


@pytest.mark.parametrize(("edits", "code", "hint"), BAD, ids=range(len(BAD)))
def test_a_bad_change_is_refused_whole_with_its_line(game, edits, code, hint):
    text = proposal(GOOD + edits)
    entry = game.refuse(text, code)
    assert text.splitlines()[entry["line"] - 1].endswith("# here"), entry["reason"]
    assert hint in entry["reason"]
    game.refuse("player: alice\nmove: wire", "cannot-pay")


def test_a_chain_may_be_eight_long_but_not_nine_nor_branch_too_often(game):
    game.refuse(proposal(chain(9, 1)), "too-costly")
    game.refuse(proposal(chain(8, 3)), "too-costly")
    game.change(chain(8, 2))
    game.decree("alice", "gain: {a0: 1}")
    assert game.player("alice")["a8"] == 256


def test_the_limits_on_edits_and_articles(game):
    game.refuse(proposal(GOOD * 51), "too-long")
    for batch in range(4):
        game.change("".join(f"- add attribute: a{batch}x{n}\n" for n in range(48)))
    assert "no other attribute" in game.refuse(proposal("- add attribute: z"), "too-long")["reason"]


@pytest.mark.parametrize(
    ("first", "second", "hint"),
    [
        ("- retire move: wire", GOOD, 'line 6: There is no move "wire"'),
        (move(), move(), "line 6: There is the move"),
        (
            rule("x", "change of gold", "gain: {turns: 1}"),
            rule("y", "change of turns", "gain: {gold: 1}"),
            "line 6: Effects could set each other off",
        ),
        (
            "- {alter attribute: turns, max: 8}",
            "- alter attribute: turns\n  default: 9",
            'line 7: The "default" of Turns is 9',
        ),
        (RETIRE_ALL.partition("\n")[0], RETIRE_ALL.partition("\n")[2], "No template would be left"),
    ],
)
def test_a_change_is_checked_again_when_it_is_applied(game, first, second, hint):
    path = game.play(proposal(second))["path"]
    game.change(first)
    entry = game.refuse("player: mary\nmove: apply\nchange: c1", "outdated-change")
    assert entry["line"] == 3 and f"{path}, line" in entry["reason"] and hint in entry["reason"]
    game.play("player: mary\nmove: delete\nchange: c1")


def test_an_attribute_that_an_article_or_the_round_uses_cannot_be_retired(lobby):
    lobby.change("- add attribute: luck\n" + effect("gain: {luck: 1}"))
    retire = proposal("- retire attribute: luck")
    reason = lobby.refuse(retire, "unknown-key")["reason"]
    assert 'break the move "x"' in reason and reason.endswith('"luck" is not an Attribute.')
    lobby.change("- retire move: x")
    lobby.play(retire)
    lobby.start("luck > 3")
    assert '"luck > 3"' in lobby.refuse(retire, "round-running")["reason"]
    apply = "player: mary\nmove: apply\nchange: c3"
    assert "can't be applied yet" in lobby.refuse(apply, "round-running")["reason"]
    lobby.play("player: mary\nmove: end-round")
    lobby.play(apply)


def test_a_figure_costs_more_the_more_bonuses_it_has(game):
    game.change(effect("let: {n: total(speed)}"))
    bonuses = "".join(f"- {{add rule: r{n}, bonus: {{speed: 1{'+1' * 210}}}}}\n" for n in range(2))
    game.play(proposal(bonuses))
    game.change("- {alter move: x, effects: {let: {n: total(speed) + highest(speed)}}}")
    assert 'break the move "x"' in game.refuse(proposal(bonuses), "too-costly")["reason"]
