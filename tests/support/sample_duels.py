"""Sample duels for the site's tests. They use their own pieces, so standard ones can be tuned."""

from support.game import Game
from support.site import HOSTILE, LONG
from support.sourcery import creature, duel, generator, powerup, spell

LONG_LOGIN = LONG.lower()
LONG_PIECE = "w" * 40


def begun(game=None):
    """Return a duel of alice against bob at turn 1."""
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
    """Return a duel at turn 3, in which bob must choose blockers for three attacks."""
    driver = begun(game)
    driver.begin(place=["imp on d2", "charm on d2", "well on a1"], say=HOSTILE)
    driver.end()
    program = [
        {"piece": "d7", "when": "power < 9"},
        {"piece": "e7", "mode": "wild"},
    ]
    driver.turn("glass on d7", "wisp on e7", "ox on f7", program=program)
    driver.begin(place=["imp on c2", "dart on b2"], attack=["d2 at e7", "c2 at bob", "b2 at f7"])
    return driver


def fought(game=None):
    """Return a duel after a battle that slew a wisp, reflected an attack and hurt an ox."""
    driver = aimed(game)
    driver.block("d7 against c2")
    return driver


def won(game=None):
    driver = fought(game)
    driver.end(march=["d2 to d5"])
    driver.turn()
    driver.fight("h2 at bob", place=["doom on h2", "ox on g1 boxed"])
    return driver


def resigned(game=None):
    driver = begun(game)
    driver.play("alice", "resign", say=HOSTILE)
    return driver


def claimed(game=None):
    driver = begun(game)
    for _ in range(3):
        driver.game.settle("player: mary\nmove: new-day")
    driver.play("bob", "claim")
    return driver


def fell_together(game=None):
    driver = begun(game)
    driver.fight("h2 at bob", place=["pact on h2"])
    return driver


def out_of_turns(game=None):
    driver = begun(game)
    for _ in range(100):
        driver.turn()
    return driver


def called_off(game=None):
    driver = fought(game)
    driver.play("mary", "close-tournament")
    return driver


def three_duels():
    """Return a game with a won, a resigned and a running duel, followed by some Changes."""
    driver = won(Game())
    driver.pair()
    driver.play("alice", "resign", say=HOSTILE)
    for login in (LONG_LOGIN, "index.html"):
        driver.enter(login, "imp", "ox")
    driver.pair("index.html", LONG_LOGIN)
    driver.turn("imp on a2", "imp on a1")
    driver.turn("ox on h7")
    driver.begin(attack=["a2 at player", "a1 at player"])
    driver.play("bob", "join-queue")
    driver.play("alice", "challenge", target="index.html")
    driver.change({"alter piece": "imp", "attack": 8}, {"retire piece": "pact"})
    driver.play("carol", "propose", title=HOSTILE, text=HOSTILE)
    driver.play("mary", "apply", change="c3")
    return driver
