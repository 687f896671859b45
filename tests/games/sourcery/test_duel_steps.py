"""How steps may be spelt, and how each illegal one is refused."""

import pytest

from support.sourcery import (
    DuelDriver,
    creature,
    duel,
    event_kinds,
    move_text,
    powerup,
    report_lines,
    spell,
)

BUTTONS = """
    heal-me: {on: button, effects: {gain: {player.life: 1}}}
    never: {on: button, while: turn < 0, effects: {gain: {player.life: 1}}}"""


def waiting_for(move):
    """Return a duel that waits for this Move. For "block", a1 attacks bob and b1 attacks e7."""
    driver = duel(
        imp=creature(1, triggers=BUTTONS),
        slug=creature(1, attack_range=1, defense_range=1, speed=1),
        rock=creature(attack_range=0, defense_range=0, speed=0),
        gem=creature(cost="9 mana"),
        bolt=spell(1),
        ring=powerup(attack=1),
    )
    driver.place_all(
        ["imp on a1", "imp on b1", "slug on c1", "rock on d1"],
        ["imp on a8", "imp on b8", "slug on c8", "rock on d8", "imp on e7"],
    )
    if move != "begin-turn":
        driver.begin(attack=["a1 at player", "b1 at e7"] * (move == "block"))
    return driver


@pytest.fixture(scope="module")
def drivers():
    return {move: waiting_for(move) for move in ("begin-turn", "block", "end-turn")}


PLACED = ["imp on f1", "imp on g1", "rock on h1"]
REFUSED = {
    ("begin-turn", "place", "imp on f1"): [
        ("imp", "bad-step", 'it can\'t be read. Write it like "salamander on d2".'),
        ("imp on i1", "bad-step", 'there is no square "i1". Use a1 to h8.'),
        ("imp on a10", "bad-step", 'there is no square "a10".'),
        ("impp on g1", "no-such-card", 'there is no card "impp". Did you mean "imp"?'),
        ("small mirror on g1", "no-such-card", "alice has no small mirror left to place."),
        ("imp on g3", "out-of-range", "g3 is not on alice's home rows. Use row 1 or 2."),
        ("imp on f1", "square-taken", "the imp on f1 is in the way. Choose an empty square."),
        ("gem on g1", "cannot-pay", "with the cards before it, it costs 9 mana, and alice has no"),
        ("ring on g1", "no-such-piece", "nothing is on g1."),
        ("bolt on g1 in a box", "in-a-box", 'a spell takes no box. Leave out "boxed".'),
    ],
    ("begin-turn", "attack", "a1 at player"): [
        ("b1", "bad-step", 'it can\'t be read. Write it like "d4 at e5".'),
        ("b1 at carol", "bad-step", '"carol" is not a target. Name a square, or "player".'),
        ("b1 at me", "bad-step", '"me" is not a target.'),
        ("b1 at alice", "bad-step", '"alice" is not a target.'),
        ("h1 at a8", "no-such-piece", "nothing is on h1. Name a square with a piece of alice's."),
        ("a8 at b8", "no-such-piece", "the imp on a8 is bob's."),
        ("b1 at c1", "no-such-piece", "the slug on c1 is alice's. Name a square with a piece of b"),
        ("a1 at a8", "once-a-turn", "the imp on a1 attacks only once a turn."),
        ("d1 at a8", "out-of-range", "the rock on d1 has no attack range."),
        ("c1 at bob", "out-of-range", "bob is 7 away, and the slug on c1 has attack range 1."),
    ],
    ("block", "blockers", "a8 against a1"): [
        ("b8", "bad-step", 'it can\'t be read. Write it like "d7 against e6".'),
        ("c1 against b1", "no-such-piece", "the slug on c1 is alice's."),
        ("a8 against b1", "once-a-turn", "the imp on a8 blocks only once a turn."),
        ("b8 against a1", "cannot-block", "that attack has a blocker already."),
        ("b8 against c1", "cannot-block", "the slug on c1 is not attacking. Name an attacker."),
        ("e7 against b1", "cannot-block", "that attack is aimed at e7 itself."),
        ("d8 against b1", "cannot-block", "the rock on d8 has no defense range."),
        ("c8 against b1", "out-of-range", "the imp on e7 is 2 away, and the slug on c8 has defen"),
    ],
    ("end-turn", "march", "a1 to a2"): [
        ("b1 north", "bad-step", 'it can\'t be read. Write it like "d2 to d5".'),
        ("b1 to b9", "bad-step", 'there is no square "b9".'),
        ("a1 to a3", "no-such-piece", "nothing is on a1."),
        ("a2 to a3", "once-a-turn", "the imp on a2 moves only once a turn."),
        ("b1 to a8", "square-taken", "the imp on a8 is in the way."),
        ("c1 to e2", "out-of-range", "e2 is 2 away, and the slug on c1 has speed 1."),
        ("d1 to d2", "out-of-range", "the rock on d1 has no speed."),
    ],
    ("end-turn", "open", None): [
        ("all", "bad-step", 'it can\'t be read. Write it like "d2".'),
        ("a8", "no-such-piece", "the imp on a8 is bob's."),
        ("a1", "not-in-a-box", "the imp on a1 is not in a box. Leave this step out."),
    ],
    ("end-turn", "press", "heal me on a1"): [
        ("heal me", "bad-step", "it can't be read."),
        ("heal me on a8", "no-such-piece", "the imp on a8 is bob's."),
        ("heal on b1", "cannot-press", 'the imp on b1 has no button "heal". Did you mean "heal-me'),
        ("heal on d1", "cannot-press", 'the rock on d1 has no button "heal". Leave this step out.'),
        ("heal-me on a1", "once-a-turn", "the imp on a1 fires each button only once a turn."),
        ("never on a1", "cannot-press", "its condition does not hold, or it has no target"),
    ],
    ("end-turn", "guard", "a1"): [
        ("all", "bad-step", 'it can\'t be read. Write it like "d7", "d7 for e6" or, alone, "all".'),
        ("b1 for opponent", "bad-step", '"opponent" is not a target.'),
        ("b1 for a8", "no-such-piece", "the imp on a8 is bob's."),
        ("a1 for b1", "once-a-turn", "the imp on a1 blocks only once a turn."),
        ("b1 for b1", "cannot-block", "a piece can't block for itself."),
        ("d1", "cannot-block", "the rock on d1 has no defense range."),
    ],
}


@pytest.mark.parametrize(
    ("move", "key", "legal", "step", "code", "cause"),
    [(*where, *case) for where, cases in REFUSED.items() for case in cases],
)
def test_a_refusal_names_the_step_its_line_and_the_cause(
    drivers, move, key, legal, step, code, cause
):
    driver, steps = drivers[move], [legal, step] if legal else [step]
    entry = driver.refuse(code, driver.waiting[0], move, **{key: steps})
    assert f'Step {len(steps)} of "{key}", "{step}", is refused: {cause}' in entry["reason"]
    assert entry["line"] == 4 + len(steps)


def test_a_fourth_card_is_refused(drivers):
    cards = [*PLACED, "ring on a1"]
    entry = drivers["begin-turn"].refuse("too-many-cards", "alice", "begin-turn", place=cards)
    assert 'Step 4 of "place", "ring on a1", is refused: at most 3 cards' in entry["reason"]


@pytest.mark.parametrize(("attack", "line"), [({}, 4), ({"attack": "a1 at player"}, 5)])
def test_a_spell_must_be_aimed(drivers, attack, line):
    driver = drivers["begin-turn"]
    entry = driver.refuse("unaimed-spell", "alice", "begin-turn", place="bolt on f1", **attack)
    assert (entry["line"], "The bolt on f1 would be gone" in entry["reason"]) == (line, True)


def test_steps_on_one_line_are_counted_and_traced_to_it(drivers):
    entry = drivers["end-turn"].refuse("square-taken", "alice", "end-turn", march="a1 a2, b1 a2")
    assert (entry["line"], 'Step 2 of "march", "b1 a2"' in entry["reason"]) == (4, True)


def test_a_list_of_steps_has_a_limit(drivers):
    entry = drivers["end-turn"].refuse("too-long", "alice", "end-turn", open=["a1"] * 65)
    assert "Keep to 64 steps." in entry["reason"]


@pytest.mark.parametrize(
    ("place", "attack", "march"),
    [
        ("Witch's Cat On D2", "D2 At Player", "D2 To D4"),
        ("witch\u2019s\u00a0cat on d2.", "d2 at the player.", "d2 to d4."),
        ("witchs-cat d2", "d2 opponent", "d2-d4"),
        ("witch's_cat  at  d2", "d2 attacks @Bob", "d2 \u2013 d4"),
        ("witch's cat @ d2", "d2 -> bob!", "d2 \u2192 d4"),
        ("\u201cwitch's cat on d2\u201d", "[\u201cd2 on player\u201d]", "d2>d4"),
    ],
)
def test_steps_are_understood_as_a_phone_types_them(place, attack, march):
    driver = duel(**{"witch's cat": creature(3)})
    driver.game.play(f"{move_text('alice', 'Begin a Turn')}Place: {place}\nATTACK: {attack}\n")
    driver.game.play(f"{move_text('alice', 'end turn')}march: {march}\nguard: All.\n")
    assert (driver.life, list(driver.field)) == ((20, 17), ["d4"])
    assert driver.state["sides"]["alice"]["guard"] == "all"


@pytest.mark.parametrize("box", ["boxed", "in a box", "(Boxed)"])
def test_a_box_is_asked_for_in_several_ways(box):
    driver = duel(
        imp=creature(), well=creature(triggers="go: {on: button, effects: {gain: {energy: 1}}}")
    )
    driver.turn("well on a1", press="go a1")
    driver.turn()
    placed = report_lines(driver.begin(place=f"imp on d2 {box}"), "placed")
    assert placed == ["alice places the imp on d2, in a box."]


def test_the_word_none_means_no_steps():
    driver = waiting_for("block")
    (assigned, _) = driver.play("bob", "block", blockers="None")["events"]
    assert (assigned["blockers"], driver.life) == (0, (20, 19))
    nothing = dict.fromkeys(("march", "open", "program", "press"), "none")
    assert event_kinds(driver.end(**nothing)) == ["turn-ended", "turn-started"]
    assert report_lines(driver.begin(place="none", attack="none")) == []


@pytest.mark.parametrize("login", ["j.doe", "to-do", "z9", "ci[bot]"])
def test_any_login_can_be_attacked_by_name(login):
    driver = DuelDriver()
    driver.add({"bolt": spell(3)})
    for player in ("alice", login):
        driver.enter(player, "bolt")
    driver.pair("alice", login)
    driver.fight(f"a1 at {login}", place="bolt on a1")
    assert driver.life == (20, 17)
