"""The figures of Rumble."""

from figures import idle_effects, largest, most, plays, shown
from support.rumble import Bout, decreeing, events, text

HEAL = {"on": "end", "effects": {"gain": {"energy": 1}}}


def _fighting():
    return Bout().open("alice", "bob").arm()


def _may_enter(fee):
    return plays(Bout().open().game, text("alice", "enter-match", fee=fee))


def _may_create(*clauses, **keys):
    form = {"clauses": [{**clause} for clause in clauses], **keys}
    create = text("alice", "create-power", name="Power", text="Its text.", form=form)
    return plays(Bout().open("alice").game, create)


@shown("rumble FEE")
def _():
    return next(filter(_may_enter, range(100)))


@shown("rumble MOST_FEE")
def _():
    return max(filter(_may_enter, range(30, 600, 30)))


@shown("rumble ENERGY")
def _():
    bout = Bout().open()
    bout.play("alice", "enter-match", fee=30)
    return bout.energy["alice"]


@most("rumble POWERS_EACH")
def _(count):
    game = Bout().open("alice").game
    powers = (text("alice", "create-power", name=f"P{n}", text="Its text.") for n in range(count))
    return all(plays(game, each) for each in powers)


@shown("rumble POWERS_A_LOT")
def _():
    bout = Bout().open("alice", "bob")
    for n in range(6):
        bout.create(("alice", "bob")[n % 2], f"Power {n}")
    return len(events(bout.begin(), "power-drawn"))


@most("rumble NDAYS_TO_ORDER")
def _(days):
    """Whether orders are still awaited on that day of the phase."""
    bout = _fighting()
    bout.wait(days - 1)
    return not plays(bout.game, bout.freezing())


@shown("rumble LATENESS")
def _():
    bout = _fighting()
    bout.close()
    bout.play("carol", "enter-match", fee=300)
    return bout.energy["alice"] - bout.energy["carol"]


@shown("rumble STALEMATE")
def _():
    bout = _fighting()
    while bout.state["running"] and bout.state["rounds"] < 9:
        bout.close()
    return bout.state["rounds"]


@most("rumble CONTESTANTS")
def _(count):
    game = Bout().open().game
    return all(plays(game, text(f"p{n}", "enter-match", fee=30)) for n in range(count))


@most("rumble LOTS")
def _(count):
    return plays(Bout().game, text("mary", "open-match", lots=count))


@most("rumble SEALS")
def _(count):
    bout = Bout().open("alice", "bob")
    bout.create("alice", "Flight")
    bout.begin()
    bids = (text("alice", "bid", **bout.sealed("alice", {})) for _ in range(count))
    return all(plays(bout.game, each) for each in bids)


@most("rumble USES")
def _(count):
    bout = Bout().open("alice", "bob").equip({"spend": 0, "clauses": HEAL | {"on": "use"}})
    bout.order("alice", {"use s1": count}, checked=False)
    return not events(bout.close(), "orders-voided")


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
    bout = Bout().open("alice", "bob").equip(None)
    bout.wait(3)
    bout.game.play(bout.freezing())
    rain = {"power": "s1", "target": "bob", "reason": "It rains", "energy": 1}
    return plays(bout.game, bout.revealing(adjust=[{**rain} for _ in range(count)]))


@shown("rumble MOST")
def _():
    bout = _fighting()
    bout.game.play(decreeing("alice", gain={"energy": 1_000_000_000}))
    return bout.energy["alice"]


@shown("rumble DIE_STEPS")
def _():
    def room_beside(effect):
        """A clause on "attack" counts once for each of 20 Contestants, so it has little room."""
        return largest(
            lambda steps: _may_create({"on": "attack", "effects": [effect, *idle_effects(steps)]})
        )

    return room_beside({"let": {"x": "6"}}) - room_beside({"cast": "6", "as": "x"})


@shown("rumble TELLINGS")
def _():
    form = {"spend": 0, "clauses": {"on": "use", "effects": {"tell": "said {uses}"}}}
    bout = Bout().open("alice", "bob").equip(form)
    return len(events(bout.close(alice={"use s1": 50}), "power-told"))


@most("rumble TELLING")
def _(length):
    return _may_create({"on": "end", "effects": {"tell": "a" * length}})
