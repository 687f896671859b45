"""Probes for the limits on files, keys and Changes, and for the figures of It Lives!."""

import json
import tempfile
from pathlib import Path

from figures import formula_of, idle_effects, largest, most, plays, shown
from support.game import OPEN, Game, proposal
from support.repo import Repo

JOIN = "player: alice\nmove: join\n"
NAMING = "player: alice\nmove: name-creature\nname: Igor"
WITH_BONUSES = ("left arm", "right arm", "left leg", "right leg", "wheel", "metal torso")


def _game_with_round():
    game = Game()
    game.start("heirlooms > 99")
    game.join("alice")
    return game


def _without_bonuses():
    """Return a game without the standard bonuses, because they take steps of their own."""
    game = Game()
    edits = [{"alter template": name, "special": "none"} for name in WITH_BONUSES]
    game.change(
        _yaml([*edits, *({"alter weather": name, "bonus": "none"} for name in ("rainy", "stormy"))])
    )
    return game


def _may_propose(*edits, game=None):
    return plays(game or Game(), proposal(_yaml(edits)))


def _yaml(edits):
    return "\n".join(f"- {json.dumps(edit)}" for edit in edits)


def _passes_the_check(files):
    with tempfile.TemporaryDirectory() as folder:
        repo = Repo.empty(Path(folder))
        repo.commit({"moves/0.yml": OPEN, "moves/1.yml": JOIN})
        repo.branch("pull", dict.fromkeys(files, NAMING))
        return (
            repo.itlives(
                "check", "--base", "main", "--head", "pull", "--actor", "alice", expect=None
            ).returncode
            == 0
        )


@most("limit FILE_BYTES")
def _(size):
    return plays(Game(), JOIN.ljust(size, "\n"))


@most("limit PATH_BYTES")
def _(size):
    return _passes_the_check(["moves/".ljust(size - 4, "a") + ".yml"])


@most("limit FILES_IN_A_PULL_REQUEST")
def _(count):
    return _passes_the_check(f"moves/a{n}.yml" for n in range(count))


@most("limit MOVES_IN_A_FILE")
def _(count):
    return plays(_game_with_round(), "\n---\n".join([NAMING] * count))


@most("limit NESTING")
def _(depth):
    win = f"{'(' * depth}gold{')' * depth} > 999"
    return plays(Game(), f"player: mary\nmove: start-round\nwin: {win}")


@most("limit NAME")
def _(length):
    return plays(_game_with_round(), f"player: alice\nmove: name-creature\nname: {'a' * length}")


@most("limit TEXT")
def _(length):
    return plays(Game(), f"{JOIN}say: {'a' * length}")


@most("limit FORMULA")
def _(length):
    return plays(Game(), f"player: mary\nmove: start-round\nwin: gold >{'999'.rjust(length - 6)}")


@most("limit BOTS")
def _(count):
    return plays(Game(), f"player: mary\nmove: seat\nstrategy: [{'random, ' * count}]")


@most("limit CONDITIONS")
def _(count):
    wins = [f"gold > {1000 + n}" for n in range(count)]
    return plays(Game(), f"player: mary\nmove: start-round\nwin: {json.dumps(wins)}")


@most("limit NUMBER")
def _(number):
    decree = "player: mary\nmove: decree\nreason: test\ntarget: alice\n"
    return plays(_game_with_round(), f"{decree}set: {{gold: {number}}}")


@shown("limit CEILING")
def _():
    game = _game_with_round()
    game.change("- {add move: mint, effects: [set: {gold: 1000000000 * 1000000000}]}")
    game.play("player: alice\nmove: mint")
    return game.player("alice")["gold"]


@most("limit EDITS")
def _(count):
    return _may_propose(*({"add template": f"part {n}"} for n in range(count)))


@most("limit ARTICLES")
def _(count):
    game = Game()
    edits = [{"add weather": f"w{n}"} for n in range(count - len(("sunny", "rainy", "stormy")))]
    while len(edits) > 40:
        game.change(_yaml(edits.pop() for _ in range(40)))
    return _may_propose(*edits, game=game)


@most("limit ARTICLE_TEXT")
def _(size):
    """Each key, string, list and mapping counts as its characters plus one."""
    tells = [{"tell": "a" * 1900}] * 5
    frame = len("{effects:[") + 6 * len("{tell:'")
    return _may_propose(
        {"add move": "m", "effects": [*tells, {"tell": "a" * (size - 9500 - frame)}]}
    )


@shown("limit SIDES")
def _():
    game = _game_with_round()
    game.change("- {add move: toss, effects: [{cast: 99999, as: face}]}")
    return game.play("player: alice\nmove: toss")["dice"][0]["sides"]


def _steps_left(*effects, each=90):
    """Return the steps left in a Move that has these effects, and `each` steps for every player."""
    game, loop = _without_bonuses(), {"each": "p", "in": "players", "do": idle_effects(each)}

    def allows(steps):
        move = {"add move": "m", "effects": [loop, *effects, *idle_effects(steps)]}
        return _may_propose(move, game=game)

    return largest(allows)


@shown("limit STEPS")
def _():
    return _steps_left() + 1 + 100 * (1 + 90)


@shown("limit CROWD")
def _():
    return _steps_left(each=90) - _steps_left(each=91)


@shown("it_lives FIGURE_STEPS")
def _():
    return _steps_left({"let": {"x": "gold"}}) - _steps_left({"let": {"x": "muscle"}})


@shown("it_lives NEW_PART_STEPS")
def _():
    return _steps_left({"let": {"x": "1"}}) - _steps_left({"grant": "wheel"})


@most("limit STANDING_STEPS")
def _(steps):
    sizes = [(steps + n) // 3 for n in range(3)]
    bonus = dict(zip(("muscle", "speed", "intelligence"), map(formula_of, sizes), strict=True))
    return _may_propose({"add rule": "r", "title": "R", "bonus": bonus}, game=_without_bonuses())


@most("limit CHAIN")
def _(length):
    attributes = ({"add attribute": f"a{n}", "title": f"A{n}"} for n in range(length + 1))
    rules = (
        {"add rule": f"r{n}", "title": f"R{n}", "on": f"change of a{n}"}
        | {"effects": [{"gain": {f"a{n + 1}": 1}}]}
        for n in range(length)
    )
    return _may_propose(*attributes, *rules)


@most("it_lives BODY")
def _(count):
    return _may_propose({"alter rule": "creatures", "body": ["puny arm"] * count})


@most("it_lives RAREST")
def _(rarity):
    return _may_propose({"alter rule": "gaining-bodyparts", "rarest": rarity})
