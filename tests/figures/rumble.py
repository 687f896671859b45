"""Probes that measure move number in Rumble's rules by playing the game."""

from figures import idle_effects, largest, most, plays, shown
from support.rumble import RumbleDriver, decree_move, event_facts, rumble_move

HEAL = {"on": "end", "effects": {"gain": {"energy": 1}}}


def _in_round_1():
    return RumbleDriver().open("alice", "bob").start_gameplay()


def _may_enter(fee):
    return plays(RumbleDriver().open().game, rumble_move("alice", "enter-match", fee=fee))


def _may_create(*clauses, **keys):
    form = {"clauses": [{**clause} for clause in clauses], **keys}
    create = rumble_move("alice", "create-power", name="Power", text="Its text.", form=form)
    return plays(RumbleDriver().open("alice").game, create)


@shown("rumble FEE")
def _():
    return next(filter(_may_enter, range(100)))


@shown("rumble MOST_FEE")
def _():
    return max(filter(_may_enter, range(30, 600, 30)))


@shown("rumble ENERGY")
def _():
    driver = RumbleDriver().open()
    driver.play("alice", "enter-match", fee=30)
    return driver.energy["alice"]


@most("rumble POWERS_EACH")
def _(count):
    game = RumbleDriver().open("alice").game
    powers = (
        rumble_move("alice", "create-power", name=f"P{n}", text="Its text.") for n in range(count)
    )
    return all(plays(game, move) for move in powers)


@shown("rumble POWERS_A_LOT")
def _():
    driver = RumbleDriver().open("alice", "bob")
    for n in range(6):
        driver.create(("alice", "bob")[n % 2], f"Power {n}")
    return len(event_facts(driver.begin(), "power-drawn"))


@most("rumble NDAYS_TO_ORDER")
def _(days):
    """Return whether orders are still awaited on that day of the phase."""
    driver = _in_round_1()
    driver.wait(days - 1)
    return not plays(driver.game, driver.freeze_move())


@shown("rumble LATENESS")
def _():
    driver = _in_round_1()
    driver.close()
    driver.play("carol", "enter-match", fee=300)
    return driver.energy["alice"] - driver.energy["carol"]


@shown("rumble STALEMATE")
def _():
    driver = _in_round_1()
    while driver.state["running"] and driver.state["rounds"] < 9:
        driver.close()
    return driver.state["rounds"]


@most("rumble CONTESTANTS")
def _(count):
    game = RumbleDriver().open().game
    return all(plays(game, rumble_move(f"p{n}", "enter-match", fee=30)) for n in range(count))


@most("rumble LOTS")
def _(count):
    return plays(RumbleDriver().game, rumble_move("mary", "open-match", lots=count))


@most("rumble SEALS")
def _(count):
    driver = RumbleDriver().open("alice", "bob")
    driver.create("alice", "Flight")
    driver.begin()
    bids = (rumble_move("alice", "bid", **driver.sealed("alice", {})) for _ in range(count))
    return all(plays(driver.game, move) for move in bids)


@most("rumble USES")
def _(count):
    driver = (
        RumbleDriver()
        .open("alice", "bob")
        .equip_alice({"spend": 0, "clauses": HEAL | {"on": "use"}})
    )
    driver.order("alice", {"use s1": count}, checked=False)
    return not event_facts(driver.close(), "orders-voided")


@most("rumble COUNTERS")
def _(count):
    return _may_create(HEAL, counters={f"c{n}": 1 for n in range(count)})


@most("rumble CLAUSES")
def _(count):
    return _may_create(*({"on": "end", "effects": idle_effects(2)} for _ in range(count)))


@most("rumble DURATION")
def _(rounds):
    return _may_create(HEAL | {"lasts": rounds}, spend=1)


@most("rumble ADJUSTMENTS")
def _(count):
    driver = RumbleDriver().open("alice", "bob").equip_alice(None)
    driver.wait(3)
    driver.game.play(driver.freeze_move())
    adjustment = {"power": "s1", "target": "bob", "reason": "It rains", "energy": 1}
    return plays(driver.game, driver.reveal_move(adjust=[{**adjustment} for _ in range(count)]))


@shown("rumble MOST")
def _():
    driver = _in_round_1()
    driver.game.play(decree_move("alice", gain={"energy": 1_000_000_000}))
    return driver.energy["alice"]


@shown("rumble DIE_STEPS")
def _():
    def room_beside(effect):
        """A clause on "attack" counts once for move of 20 Contestants, so it has little room."""
        return largest(
            lambda steps: _may_create({"on": "attack", "effects": [effect, *idle_effects(steps)]})
        )

    return room_beside({"let": {"x": "6"}}) - room_beside({"cast": "6", "as": "x"})


@shown("rumble TELLINGS")
def _():
    form = {"spend": 0, "clauses": {"on": "use", "effects": {"tell": "said {uses}"}}}
    driver = RumbleDriver().open("alice", "bob").equip_alice(form)
    return len(event_facts(driver.close(alice={"use s1": 50}), "power-told"))


@most("rumble TELLING")
def _(length):
    return _may_create({"on": "end", "effects": {"tell": "a" * length}})
