"""Duels for the site to show. Their pieces come from a Change, so no standard figure matters."""

from support.game import Game
from support.site import HOSTILE, LONG
from support.sourcery import creature, duel, generator, powerup, spell

LONG_LOGIN = LONG.lower()
LONG_PIECE = "w" * 40


def begun(game=None):
    """Turn 1 of alice against bob."""
    return duel(
        game=game,
        imp=creature(3, 4, text=f"{HOSTILE} {LONG}"),
        charm=powerup(attack=1),
        well=generator("fire energy"),
        glass=creature(triggers="gleam: {on: attacked, effects: {reflect: attack}}"),
        wisp=creature(defense=2, modes=["calm", "wild"]),
        ox=creature(defense=9),
        dart=spell(2),
        doom=spell(99),
        pact=spell(99, triggers="bleed: {on: attacking, effects: {lose: {player.life: 99}}}"),
        **{LONG_PIECE: creature(99, 99, cost="99 information energy, 99 darkness mana")},
    )


def aimed(game=None):
    """In turn 3, bob must answer three attacks."""
    tourney = begun(game)
    tourney.begin(place=["imp on d2", "charm on d2", "well on a1"], say=HOSTILE)
    tourney.end()
    program = [
        {"piece": "d7", "when": "power < 9"},
        {"piece": "e7", "mode": "wild"},
    ]
    tourney.turn("glass on d7", "wisp on e7", "ox on f7", program=program)
    tourney.begin(place=["imp on c2", "dart on b2"], attack=["d2 at e7", "c2 at bob", "b2 at f7"])
    return tourney


def fought(game=None):
    """A wisp is slain, an attack is reflected, and an ox is hurt."""
    tourney = aimed(game)
    tourney.block("d7 against c2")
    return tourney


def won(game=None):
    tourney = fought(game)
    tourney.end(march=["d2 to d5"])
    tourney.turn()
    tourney.fight("h2 at bob", place=["doom on h2", "ox on g1 boxed"])
    return tourney


def resigned(game=None):
    tourney = begun(game)
    tourney.play("alice", "resign", say=HOSTILE)
    return tourney


def claimed(game=None):
    tourney = begun(game)
    for _ in range(3):
        tourney.game.settle("player: mary\nmove: new-day")
    tourney.play("bob", "claim")
    return tourney


def fell_together(game=None):
    tourney = begun(game)
    tourney.fight("h2 at bob", place=["pact on h2"])
    return tourney


def out_of_turns(game=None):
    tourney = begun(game)
    for _ in range(100):
        tourney.turn()
    return tourney


def called_off(game=None):
    tourney = fought(game)
    tourney.play("mary", "close-tournament")
    return tourney


def saga():
    """Duel 1 is won, duel 2 resigned, and duel 3 waits for blockers. Changes have followed."""
    tourney = won(Game())
    tourney.pair()
    tourney.play("alice", "resign", say=HOSTILE)
    for login in (LONG_LOGIN, "index.html"):
        tourney.enter(login, "imp", "ox")
    tourney.pair("index.html", LONG_LOGIN)
    tourney.turn("imp on a2", "imp on a1")
    tourney.turn("ox on h7")
    tourney.begin(attack=["a2 at player", "a1 at player"])
    tourney.play("bob", "join-queue")
    tourney.play("alice", "challenge", target="index.html")
    tourney.change({"alter piece": "imp", "attack": 8}, {"retire piece": "pact"})
    tourney.play("carol", "propose", title=HOSTILE, text=HOSTILE)
    tourney.play("mary", "apply", change="c3")
    return tourney
