"""Probes that check each of Sourcery's frozen numbers by playing."""

from figures import formula_of, idle_effects, most, plays, shown
from support.game import Game
from support.sourcery import FILLER, DuelDriver, creature, duel, move_text, powerup, proposal_text
from support.tournament import Tournament

HOME_SQUARES = [f"{file}{row}" for row in "12" for file in "abcdefgh"]


def _may_add(**keys):
    return plays(Game(), proposal_text({"add piece": "imp", **creature(**keys)}))


def _may_begin(driver, **keys):
    return plays(driver.game, move_text("alice", "begin-turn", **keys))


def _may_enter(cards):
    return plays(DuelDriver().game, move_text("alice", "enter-tournament", deck="own", cards=cards))


def _buttons(count, steps=2):
    return {f"b{n}": {"on": "button", "effects": idle_effects(steps)} for n in range(count)}


@shown("sourcery LIFE")
def _():
    return duel().life[0]


@shown("sourcery HEAD_START")
def _():
    return duel().resources("bob")


@most("sourcery PLACEMENTS")
def _(count):
    return _may_begin(duel(), place=[f"{FILLER} on {at}" for at in HOME_SQUARES[:count]])


@shown("sourcery BOX")
def _():
    driver = duel(imp=creature())
    driver.turn()
    before = driver.resources("bob")["energy"]
    driver.begin(place="imp on a8 in a box")
    return before - driver.resources("bob")["energy"]


@most("sourcery POWERUPS")
def _(count):
    rings = {f"ring{n}": powerup(attack=1) for n in range(count)}
    last, *others = (f"{name} on a1" for name in rings)
    return _may_begin(duel(imp=creature(), **rings).place_all(["imp on a1", *others]), place=last)


@shown("sourcery TURNS")
def _():
    driver, turns = duel(), 0
    while driver.state["running"] and turns < 200:
        driver.turn()
        turns += 1
    return turns


@most("sourcery PATIENCE")
def _(days):
    """Return whether a claim is too soon on that day of the wait."""
    driver = duel()
    for _ in range(days - 1):
        driver.game.new_day()
    return not plays(driver.game, move_text("bob", "claim"))


@most("sourcery DECK")
def _(count):
    return _may_enter(f"{count} {FILLER}")


@most("sourcery OF_A_KIND")
def _(count):
    return _may_enter(f"{40 - count} {FILLER}, {count} small energy/mana converter")


@most("sourcery SUBLEVELS")
def _(count):
    """Return whether this many ratings, counted from 0, are all in the first level."""
    players = Tournament(alice=count - 1, bob=0).state["players"]
    return players["alice"]["level"] == players["bob"]["level"]


@most("sourcery DUELS")
def _(count):
    others = [f"p{n}" for n in range(count)]
    tournament = Tournament(alice=0, **dict.fromkeys(others, 0))
    for login in others:
        for player, target in (("alice", login), (login, "alice")):
            tournament.game.send(move_text(player, "challenge", target=target))
    return len(tournament.state["duels"]) == count


@shown("sourcery MOST")
def _():
    driver = duel(imp=creature(triggers="go: {on: button, effects: {gain: {mana: 99999}}}"))
    driver.turn("imp on a1", press="go on a1")
    return driver.resources("alice")["mana"]


@most("sourcery LIST")
def _(count):
    driver = duel(imp=creature(modes=["calm", "wild"]))
    settings = [{"piece": "a1", "mode": "calm"} for _ in range(count)]
    return _may_begin(driver, place="imp on a1", program=settings)


@most("sourcery TRIGGERS")
def _(count):
    return _may_add(triggers=_buttons(count))


@most("sourcery MODES")
def _(count):
    return _may_add(modes=[f"m{n}" for n in range(count)])


@most("sourcery TRIGGER_STEPS")
def _(steps):
    return _may_add(triggers=_buttons(1, steps))


@most("sourcery NARROWING_STEPS")
def _(steps):
    driver = duel(imp=creature(triggers=_buttons(1)))
    when = f"{formula_of(steps - 2)} > 0"
    return _may_begin(driver, place="imp on a1", program=[{"piece": "a1", "when": when}])


def _fires_after(total, button_steps, line_steps):
    """Return whether a button still fires after the phase has taken `total` steps.

    It assumes that a report line counts as `line_steps`. Most steps go to buttons of
    `button_steps`.
    """
    count, rest = divmod(total, button_steps + line_steps)
    hog = creature(kind="generator", triggers=_buttons(4, button_steps))
    driver = DuelDriver()
    driver.add({"hog": hog, "odd": creature(triggers=_buttons(2, rest - line_steps))})
    for login in ("alice", "bob"):
        driver.play(login, "enter-tournament", deck="own", cards="39 hog, odd")
    driver.pair()
    hogs = HOME_SQUARES[1 : 2 + count // 4]
    driver.place_all(["odd on a1", *(f"hog on {at}" for at in hogs)]).begin()
    presses = [f"b{n} on {at}" for at in hogs for n in range(4)][:count]
    return plays(
        driver.game, move_text("alice", "end-turn", press=[*presses, "b0 on a1", "b1 on a1"])
    )


@most("sourcery PHASE_STEPS")
def _(steps):
    return _fires_after(steps - 1, button_steps=1900, line_steps=50)


@most("sourcery DEED_STEPS")
def _(steps):
    """Return whether the phase ends exactly where it would if a line counted as `steps`."""
    return [_fires_after(total, 1450, steps) for total in (49_999, 50_000)] == [True, False]
