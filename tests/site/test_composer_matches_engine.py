"""The composer offers exactly the steps that the engine allows, in seeded random positions."""

import random

import pytest

from itlives.games.sourcery.duel import turn
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.field import SQUARES, home_rows
from itlives.rules.refusal import Refusal
from support.composer import Composing
from support.sourcery import DuelDriver, creature, generator, powerup, spell

pytestmark = pytest.mark.sweep

DUELS = 6
TARGETS = (*SQUARES, "player")
_AIMED = "{on: attacking, target: %s, effects: {gain: {target.defense: 1}}}"
_TRIGGERS = f"sting: {_AIMED % 'enemy'}\ndive: {{on: button, effects: {{switch: down}}}}"
PIECES = {
    "well": generator("fire energy", "water energy", "mana"),
    "imp": creature(1, 9, attack_range=1, defense_range=1, speed=5),
    "archer": creature(1, 9, attack_range=3, defense_range=0, speed=3),
    "tower": creature(0, 9, attack_range=0, defense_range=2, speed=0),
    "knight": creature(1, 9, cost="1 fire energy, 2 energy", attack_range=2, defense_range=3),
    "giant": creature(1, 9, cost="2 fire energy, 3 energy", attack_range=6, speed=2),
    "ruby": creature(1, 9, cost="1 earth mana"),
    "dart": spell(1, attack_range=4, cost="1 mana"),
    "lens": powerup(attack_range=1, speed=1, triggers=f"glint: {_AIMED % 'ally'}"),
    "wasp": creature(1, 9, modes=["up", "down"], triggers=_TRIGGERS, attack_range=3, speed=3),
}
_MOVES = {
    "begin-turn": (turn.BeginTurn, turn.begin_turn),
    "block": (turn.Block, turn.block),
    "end-turn": (turn.EndTurn, turn.end_turn),
}


def duel_after(duel, /, **keys):
    """Return the duel after the awaited Move with these keys, or None if the Move is refused."""
    model, phases = _MOVES[duel.stage]
    board = Board(duel, 0)
    try:
        written = {"player": duel.awaited, "move": duel.stage, **keys}
        phases(board, model.read(written, (None, None)))  # The phases need no entry or draft.
    except Refusal:
        return None
    return board.duel


def own(duel):
    return [piece.square for piece in duel.position.pieces if piece.owner == duel.awaited]


def at_random(rng, duel, key, candidates, most):
    """Return up to `most` random steps that the engine allows together."""
    steps = []
    for step in rng.sample(candidates, min(len(candidates), 200)):
        if len(steps) < most and duel_after(duel, **{key: [*steps, step]}):
            steps.append(step)
    return steps


def keys_for(rng, duel):
    def some(key, candidates, most):
        return {key: at_random(rng, duel, key, candidates, most)}

    if duel.stage == "block":
        return {}
    if duel.stage == "end-turn":
        marches = [f"{start} to {end}" for start in own(duel) for end in SQUARES[16:48]]
        return some("march", marches, 3) | {"guard": [rng.choice(["ask", "ask", "ask", "all"])]}
    rows = home_rows(duel.side(duel.awaited).back_row)
    home = [square for square in SQUARES if int(square[1]) in rows]
    cards = [*PIECES, "well", "well"]
    places = [f"{card} on {at}{box}" for card in cards for at in home for box in ("", "", " boxed")]
    attacks = [f"{start} at {end}" for start in own(duel) for end in TARGETS]
    return some("place", places, 3) | some("attack", attacks, 3)


@pytest.fixture(scope="module")
def game():
    """A game in which a third of the duels wait for each of a turn's Moves."""
    rng, driver = random.Random(1), DuelDriver()
    driver.add(PIECES)
    for number in range(1, DUELS + 1):
        logins = f"south{number}", f"north{number}"
        for login in logins:
            driver.enter(login, *PIECES)
        driver.pair(*logins)
        stage = list(_MOVES)[number % 3]
        while (
            duel := driver.sourcery.running[number]
        ).turn < 4 + number // 2 or duel.stage != stage:
            keys = {key: steps for key, steps in keys_for(rng, duel).items() if steps}
            driver.play(duel.awaited, duel.stage, **keys)
    return driver.game


def composers(game, stage):
    duels = game.ledger.games["sourcery"].running.values()
    waiting = [duel for duel in duels if duel.stage == stage]
    assert len(waiting) == DUELS // 3
    for duel in waiting:
        yield duel, Composing(game.ledger, duel.awaited, duel.number)


def lit_by(composer, name, boxed=False):
    composer.tap(name)
    if boxed:
        composer.act("box", True)
    lit = composer.lit
    composer.act("close")
    return lit


def placeable(duel, earlier, card, box):
    """Return the squares where the card can be placed. A spell must have a target from there."""
    enemies = (piece for piece in duel.position.pieces if piece.owner != duel.awaited)
    aims = ["player", *(piece.square for piece in enemies)]

    def fits(square):
        place = [*earlier, f"{card} on {square}{box}"]
        if card != "dart" or box:
            return duel_after(duel, place=place)
        return any(duel_after(duel, place=place, attack=[f"{square} at {aim}"]) for aim in aims)

    return set(filter(fits, SQUARES))


def test_placements_and_what_is_left_to_spend(game):
    for duel, composer in composers(game, "begin-turn"):
        held = [card for card in PIECES if card in duel.side(duel.awaited).cards]
        ways, placed = [(card, box) for card in held for box in ("", " boxed")], []
        for _ in range(4):
            allowed = {way: placeable(duel, placed, *way) for way in ways}
            assert {way: lit_by(composer, way[0], bool(way[1])) for way in ways} == allowed, placed
            for card in [name for name in ("knight", "lens", "imp") if allowed.get((name, ""))][:1]:
                composer.tap(card, square := min(allowed[card, ""]))
                placed.append(f"{card} on {square}")
        assert len(placed) == 3
        left = duel_after(duel, place=placed).side(duel.awaited).resources
        words = ", ".join(f"{amount} {name}" for name, amount in left.items())
        assert f"life {words or 'no energy or mana'} {composer.prompt}" in composer.page.text


def test_targets_and_whether_an_answer_is_needed(game):
    answers = set()
    for duel, composer in composers(game, "begin-turn"):
        for start in own(duel):
            after = {end: duel_after(duel, attack=[f"{start} at {end}"]) for end in TARGETS}
            after = {end: result for end, result in after.items() if result}
            assert lit_by(composer, start) == set(after), start
            for end in list(after)[-2:]:
                composer.tap(start, end)
                answers.add(is_asked := after[end].stage == "block")
                assert ("Declare the attacks" in composer.page.text) == is_asked, (start, end)
                composer.use("undo")
    assert answers == {True, False}


def test_blockers(game):
    for duel, composer in composers(game, "block"):
        squares, steps = {piece.id: piece.square for piece in duel.position.pieces}, []
        for attack in duel.position.attacks:
            against = squares[attack.attacker]
            allowed = {
                square
                for square in SQUARES
                if duel_after(duel, blockers=[*steps, f"{square} {against}"])
            }
            assert lit_by(composer, against) == allowed, against
            if allowed:
                composer.tap(against, min(allowed))
                steps.append(f"{min(allowed)} {against}")
        assert steps


def test_marches(game):
    for duel, composer in composers(game, "end-turn"):
        steps = []
        for start in own(duel):
            allowed = {
                end for end in SQUARES if duel_after(duel, march=[*steps, f"{start} to {end}"])
            }
            assert lit_by(composer, start) == allowed, start
            if allowed:
                composer.tap(start, end := max(allowed))
                steps.append(f"{start} to {end}")
                assert lit_by(composer, end) == set()
        assert steps


def use_at_random(rng, composer):
    """Tap a lit square or a piece, or use any control that does not finish the turn."""
    controls = [key for key in composer.controls if key not in ("finish", "undo", "back", "say")]
    pieces = [name for name, tag in composer.squares.items() if ", " in tag["aria-label"]]
    if composer.lit and rng.random() < 0.7:
        composer.tap(rng.choice(sorted(composer.lit)))
    elif not controls or rng.random() < 0.4:
        composer.tap(rng.choice(pieces))
    elif choices := composer.choices(key := rng.choice(controls)):
        composer.use(key, rng.choice(choices))
    else:
        values = {"checkbox": ["checked" not in composer.controls[key]], "text": ["mana > 1"]}
        composer.use(key, *values.get(composer.controls[key]["type"], ()))


def test_whatever_is_tapped_together_plays(game):
    rng, keys = random.Random(1), set()
    for stage in _MOVES:
        for start, composer in composers(game, stage):
            for _ in range(60):
                use_at_random(rng, composer)
                if composer.move is None:
                    assert "Aim it" in composer.page.text
                    continue
                duel = start
                for move in composer.moves:
                    assert move["move"] == duel.stage, composer.file
                    assert (duel := duel_after(duel, **move)), composer.file
                    keys |= move.keys()
    assert keys >= {"place", "attack", "program", "blockers", "march", "open", "guard"}
