"""The figures of Sourcery."""

from figures import formula_of, idle_effects, most, plays, shown
from support.game import Game
from support.sourcery import FILLER, Tourney, creature, duel, powerup, proposing, text
from support.tournament import Tournament

HOME_SQUARES = [f"{file}{row}" for row in "12" for file in "abcdefgh"]


def _may_add(**keys):
    return plays(Game(), proposing({"add piece": "imp", **creature(**keys)}))


def _may_begin(table, **keys):
    return plays(table.game, text("alice", "begin-turn", **keys))


def _may_enter(cards):
    return plays(Tourney().game, text("alice", "enter-tournament", deck="own", cards=cards))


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
    table = duel(imp=creature())
    table.turn()
    before = table.resources("bob")["energy"]
    table.begin(place="imp on a8 in a box")
    return before - table.resources("bob")["energy"]


@most("sourcery POWERUPS")
def _(count):
    rings = {f"ring{n}": powerup(attack=1) for n in range(count)}
    last, *others = (f"{name} on a1" for name in rings)
    return _may_begin(duel(imp=creature(), **rings).lay(["imp on a1", *others]), place=last)


@shown("sourcery TURNS")
def _():
    table, turns = duel(), 0
    while table.state["running"] and turns < 200:
        table.turn()
        turns += 1
    return turns


@most("sourcery PATIENCE")
def _(days):
    """Whether a claim is too soon on that day of the wait."""
    table = duel()
    for _ in range(days - 1):
        table.game.new_day()
    return not plays(table.game, text("bob", "claim"))


@most("sourcery DECK")
def _(count):
    return _may_enter(f"{count} {FILLER}")


@most("sourcery OF_A_KIND")
def _(count):
    return _may_enter(f"{40 - count} {FILLER}, {count} small energy/mana converter")


@most("sourcery SUBLEVELS")
def _(count):
    """Whether the first level has room for so many ratings, from 0."""
    players = Tournament(alice=count - 1, bob=0).state["players"]
    return players["alice"]["level"] == players["bob"]["level"]


@most("sourcery DUELS")
def _(count):
    others = [f"p{n}" for n in range(count)]
    tournament = Tournament(alice=0, **dict.fromkeys(others, 0))
    for login in others:
        for player, target in (("alice", login), (login, "alice")):
            tournament.game.send(text(player, "challenge", target=target))
    return len(tournament.state["duels"]) == count


@shown("sourcery MOST")
def _():
    table = duel(imp=creature(triggers="go: {on: button, effects: {gain: {mana: 99999}}}"))
    table.turn("imp on a1", press="go on a1")
    return table.resources("alice")["mana"]


@most("sourcery LIST")
def _(count):
    table = duel(imp=creature(modes=["calm", "wild"]))
    settings = [{"piece": "a1", "mode": "calm"} for _ in range(count)]
    return _may_begin(table, place="imp on a1", program=settings)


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
    table = duel(imp=creature(triggers=_buttons(1)))
    when = f"{formula_of(steps - 2)} > 0"
    return _may_begin(table, place="imp on a1", program=[{"piece": "a1", "when": when}])


def _fires_after(total, each, deed):
    """Whether a button still fires once the phase has taken `total` steps, were a deed to count as
    `deed`. Most of those go on buttons of `each` steps."""
    count, rest = divmod(total, each + deed)
    hog = creature(kind="generator", triggers=_buttons(4, each))
    table = Tourney()
    table.add({"hog": hog, "odd": creature(triggers=_buttons(2, rest - deed))})
    for login in ("alice", "bob"):
        table.play(login, "enter-tournament", deck="own", cards="39 hog, odd")
    table.pair()
    hogs = HOME_SQUARES[1 : 2 + count // 4]
    table.lay(["odd on a1", *(f"hog on {at}" for at in hogs)]).begin()
    presses = [f"b{n} on {at}" for at in hogs for n in range(4)][:count]
    return plays(table.game, text("alice", "end-turn", press=[*presses, "b0 on a1", "b1 on a1"]))


@most("sourcery PHASE_STEPS")
def _(steps):
    return _fires_after(steps - 1, each=1900, deed=50)


@most("sourcery DEED_STEPS")
def _(steps):
    """Whether the phase is spent exactly when it would be, were a deed to count as so many."""
    return [_fires_after(total, 1450, steps) for total in (49_999, 50_000)] == [True, False]
