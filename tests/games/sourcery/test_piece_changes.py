"""Changes that add, alter and retire pieces, and the words in which a piece is shown."""

import textwrap

import pytest

from itlives.games.sourcery.pieces import wording
from support.sourcery import (
    FILLER,
    DuelDriver,
    creature,
    duel,
    move_text,
    powerup,
    proposal_text,
    spell,
)

HEAD = "player: carol\ngame: sourcery\nmove: propose\ntitle: T\ntext: T\nedits:\n"
"""The first edit is on line 7."""


@pytest.fixture(scope="module")
def driver():
    return DuelDriver()


def lines(line, depth=0):
    yield f"{'  ' * depth}{line.text}"
    for child in line.under:
        yield from lines(child, depth + 1)


def words(section):
    return "\n".join(text for line in section.lines for text in lines(line)) if section else None


def test_a_change_adds_a_piece_that_can_be_chosen_and_played():
    driver = DuelDriver()
    edit = """
        - add piece: Glass Cannon
          Kind: Artifact
          cost: "-"
          attack: 9
          attack range: 7
          defense: 1
          triggers:
            shatter: {on: attacking, effects: {die: this}}"""
    driver.game.play(HEAD + textwrap.dedent(edit))
    driver.refuse("no-such-card", "alice", "enter-tournament", deck="own", cards="glass cannon")
    driver.play("mary", "apply", change="c1")
    for login in ("alice", "bob"):
        driver.enter(login, "glass cannon")
    driver.pair()
    driver.fight("a1 at player", place="glass cannon on a1")
    assert (driver.life, driver.field) == ((20, 11), {})


def test_a_running_duel_keeps_its_pieces_and_the_next_has_the_new_ones():
    driver = duel(bolt=spell(3))
    driver.change({"alter piece": "Bolt", "attack": 7})
    driver.add({"imp": creature()})
    driver.refuse("no-such-card", "alice", "begin-turn", place="imp on a1")
    for life in (17, 13):
        driver.fight("a1 at player", place="bolt on a1")
        assert driver.life == (20, life)
        driver.play("bob", "resign")
        driver.pair()


def test_a_retired_piece_stays_in_decks_and_enters_no_new_one():
    driver = duel(bolt=spell(3))
    driver.change({"retire piece": "bolt"})
    driver.game.refuse(proposal_text({"retire piece": "bolt"}), "unknown-rule")
    own = {"deck": "own", "cards": ["bolt", f"39 {FILLER}"]}
    assert "retired" in driver.refuse("no-such-card", "carol", "enter-tournament", **own)["reason"]
    driver.play("bob", "resign")
    driver.pair()
    driver.fight("a1 at player", place="bolt on a1")
    assert driver.life == (20, 17)
    driver.change({"alter piece": "bolt", "retired": "no"})
    assert driver.play("carol", "enter-tournament", **own)["status"] == "played"


def test_a_change_that_no_longer_fits_is_not_applied():
    driver = DuelDriver()
    driver.game.play(proposal_text({"add piece": "imp", **creature()}))
    driver.add({"imp": spell(1)})
    driver.refuse("outdated-change", "mary", "apply", change="c1")
    assert driver.sourcery.rulebook.templates["imp"].kind == "spell"


@pytest.mark.parametrize(
    ("written", "cost"),
    [
        *((word, "free") for word in ("free", "Free", "-", "0", "0 energy")),
        ("2 Vanilla Energy AND 1 fire-mana", "1 fire mana and 2 energy"),
        ("1 mana, 2 air energy, and 1mana", "2 air energy and 2 mana"),
        (["1 life mana", "999 energy"], "1 life mana and 999 energy"),
    ],
)
def test_a_cost_is_read_in_several_spellings(written, cost):
    driver = DuelDriver()
    driver.add({"imp": creature(cost=written)})
    assert wording.cost_text(driver.sourcery.rulebook.templates["imp"]) == cost


@pytest.mark.parametrize(
    ("edit", "code", "cause"),
    [
        ("add piece: Small Mirror", "name-taken", 'Use "alter piece"'),
        ("add piece: small-mirror", "name-taken", "already"),
        ("add piece: 4 imps", "bad-value", "can't be a piece's name"),
        ("add piece: imp, jr", "bad-value", "can't be a piece's name"),
        ("add piece: \u212aelvin", "bad-value", "can't be a piece's name"),
        ("add piece: imp", "missing-key", '"kind" is missing'),
        ("add move: imp", "unknown-key", "It needs edition 2"),
        ("retire piece: smal mirror", "unknown-rule", 'Did you mean "small mirror"?'),
        ("alter piece: small mirror", "missing-key", "alters nothing"),
        ("retire piece: small mirror", "fixed-rule", "could no longer be chosen"),
        ("{alter piece: small mirror, level: 2}", "fixed-rule", "could no longer be chosen"),
        ("{alter piece: fire energy generator, kind: artifact}", "fixed-rule", '"ember"'),
        ("{alter piece: small mirror, defense: none}", "missing-key", "would die as it is placed"),
    ],
)
def test_a_bad_edit_is_refused(driver, edit, code, cause):
    entry = driver.game.refuse(f"{HEAD}- {edit}", code)
    assert (cause in entry["reason"], entry["line"]) == (True, 7), entry["reason"]


@pytest.mark.parametrize(
    ("keys", "code", "cause"),
    [
        ({"kind": "monster"}, "bad-value", "is not a choice here"),
        ({"category": "psy"}, "bad-value", "is not a choice here"),
        ({"level": 0}, "bad-value", "Use 1 to 9."),
        ({"attack": 100}, "bad-value", "Use 0 to 99."),
        ({"speed": 8}, "bad-value", "Use 0 to 7."),
        ({"cost": "2 matter"}, "bad-value", '"matter" is not a resource'),
        ({"cost": "two energy"}, "bad-value", "is not a cost"),
        ({"cost": "2 energy,"}, "bad-value", "is not a cost"),
        ({"cost": "free       2 energy"}, "bad-value", "is not a cost"),
        ({"cost": "1000 energy"}, "bad-value", "Use 999 or less."),
        ({"cost": "999 energy, 1 energy"}, "bad-value", "Use 999 or less."),
        ({"defense": 0}, "missing-key", "would die as it is placed"),
        ({"attack": 1, "attack-range": 0}, "missing-key", "could never attack"),
        ({"kind": "spell", "attack-range": 0}, "missing-key", "could never attack"),
        ({"anti-box": "yes"}, "bad-value", "Only a spell can hurt a box."),
        ({"kind": "powerup", "modes": "a"}, "bad-value", 'Leave out "modes".'),
        ({"modes": "a, b, c, d, e"}, "too-long", "Keep to 4 modes."),
        ({"triggers": dict.fromkeys("abcde", "x")}, "too-long", "Keep to 4 triggers."),
        ({"defence": 3}, "unknown-key", 'Did you mean "defense"?'),
    ],
)
def test_a_bad_template_is_refused_at_its_key(driver, keys, code, cause):
    written = proposal_text({"add piece": "imp", **creature(), **keys})
    entry = driver.game.refuse(written, code)
    assert cause in entry["reason"]
    assert written.splitlines()[entry["line"] - 1].strip().startswith([*keys][-1])


@pytest.mark.parametrize(
    ("trigger", "code", "cause"),
    [
        ("on: moved, effects: {die: this}", "bad-value", "is not a choice here"),
        ("on: button", "missing-key", '"effects" is missing'),
        ("on: button, if: 1 < 2, effects: {die: this}", "unknown-key", 'is its "while"'),
        ("on: button, within: 2, effects: {die: this}", "missing-key", 'its "target"'),
        ("on: button, target: ally, within: 0, effects: {die: this}", "bad-value", "Use 1 to 7."),
        ("on: button, while: mana, effects: {die: this}", "bad-formula", "needs a condition"),
        ("on: button, while: attack > 1, effects: {die: this}", "bad-formula", '"this.attack"'),
        ("on: button, while: mode == a, effects: {die: this}", "bad-formula", 'with "modes"'),
        ("on: button, while: this.category == fire, effects: {die: this}", "bad-formula", "quotes"),
        ("on: button, effects: {die: foe}", "bad-value", "has a foe"),
        ("on: button, effects: {die: target}", "bad-value", 'with a "target"'),
        ("on: button, effects: {die: opponent}", "bad-value", "is a player"),
        ("on: button, effects: {hit: {fire: 1}}", "bad-value", "Name a piece or a player"),
        ("on: dying, effects: {gain: {power: 1}}", "unknown-key", "can't be changed here"),
        ("on: button, effects: {gain: {this.level: 1}}", "unknown-key", "can't be changed"),
        ("on: button, effects: {gain: {turn: 1}}", "unknown-key", "can't be changed"),
        ("on: attacking, effects: {reflect: attack}", "unknown-key", 'Write "on: attacked".'),
        ("on: button, effects: {switch: rage}", "bad-value", 'List it under "modes".'),
        ("on: button, effects: {cast: 6, as: n}", "unknown-key", '"cast" is not a verb'),
        (
            "on: button, effects: {each: piece, in: pieces, do: {die: piece}}",
            "bad-value",
            "not a group",
        ),
        *(
            (f"on: button, effects: {{let: {{{name}: 1}}}}", "name-taken", "two meanings")
            for name in ("this", "foe", "power", "mode", "mana", "fire", "spell", "vanilla")
        ),
        (
            "on: button, effects: {each: a, in: allies, do: {each: b, in: allies, do: {die: b}}}",
            "too-costly",
            "more than 2,000 steps",
        ),
    ],
)
def test_a_bad_trigger_is_refused_at_its_line(driver, trigger, code, cause):
    edit = "- add piece: imp\n  kind: creature\n  cost: free\n  defense: 1\n  triggers:\n"
    entry = driver.game.refuse(f"{HEAD}{edit}    go: {{{trigger}}}", code)
    assert (cause in entry["reason"], entry["line"]) == (True, 12), entry["reason"]


@pytest.mark.parametrize("event", ["turn-start", "button"])
def test_a_spells_trigger_that_could_never_fire_is_refused(driver, event):
    bolt = spell(1, triggers=f"go: {{on: {event}, effects: {{die: this}}}}")
    entry = driver.game.refuse(proposal_text({"add piece": "bolt", **bolt}), "bad-value")
    assert "would never fire" in entry["reason"]


def revised(*edits):
    driver = DuelDriver()
    driver.add({"imp": creature(1, triggers="go: {on: button, effects: {die: this}}")})
    driver.game.play(move_text("carol", "propose", title="T", text="T", edits=list(edits)))
    (change,) = driver.game.ledger.slab.pending()
    (revision,) = change.revisions
    differences = {
        difference.heading: (words(difference.before), words(difference.after))
        for difference in revision.differences
    }
    return revision.action, differences


def test_a_new_piece_is_shown_whole():
    ring = powerup(category="fire", level=2, cost="1 mana, 2 fire energy", attack=1, text="Hot.")
    ring["triggers"] = {"burn": {"on": "attacked", "effects": {"hit": {"foe": "power / 2"}}}}
    assert revised({"add piece": "ring", **ring}) == (
        "added",
        {
            "Title": (None, "Ring"),
            "Text": (None, "Hot."),
            "Kind": (None, "level 2 fire powerup"),
            "Cost": (None, "2 fire energy and 1 mana"),
            "Figures": (None, "attack +1"),
            "Trigger: burn": (
                None,
                "When its wearer is attacked:\n"
                "  deal damage equal to half of the attack's power to the attacker",
            ),
        },
    )


def test_an_altered_piece_shows_only_what_differs():
    assert revised({"alter piece": "imp", "modes": "a, b", "triggers": {"go": "none"}}) == (
        "altered",
        {
            "Modes": (None, "a and b"),
            "Trigger: go": ("When you press its button:\n  it dies", None),
        },
    )
    kinds = ("level 1 vanilla creature", "retired level 1 vanilla creature")
    assert revised({"retire piece": "imp"}) == ("retired", {"Kind": kinds})


def test_a_trigger_is_put_into_words():
    triggers = """
        go:
          on: attacked
          target: ally
          within: 2
          while: mana > 0
          effects:
            - let: {half: power / 2}
            - lose: {life.mana: 1, opponent.energy: half}
            - gain: {player.life: 1}
            - set: {power: half, this.speed: 0}
            - {each: piece, in: enemies, where: piece.distance < 2, do: {die: piece}}
            - {each: piece, in: allies, do: {hit: {piece: 1, opponent: 2}}}
            - {if: half > 2, then: {reflect: attack}, else: {switch: calm}}"""
    driver = DuelDriver()
    driver.add({"imp": creature(modes="calm", triggers=triggers)})
    (trigger,) = driver.sourcery.rulebook.templates["imp"].triggers
    assert list(lines(wording.trigger_line(trigger))) == [
        "When it is attacked, targeting an ally within 2 squares, if you have more than 0 mana:",
        "  let Half be half of the attack's power",
        "  you lose 1 life mana and your opponent loses energy equal to Half",
        "  you gain 1 life",
        "  the attack's power becomes Half and its speed becomes 0",
        "  for each piece among your opponent's pieces "
        "where the distance to that piece is less than 2:",
        "    that piece dies",
        "  for each piece among your other pieces:",
        "    deal 1 damage to that piece and 2 damage to your opponent",
        "  if Half is more than 2",
        "    then:",
        "      reflect the attack",
        "    otherwise:",
        "      switch it to calm mode",
    ]
