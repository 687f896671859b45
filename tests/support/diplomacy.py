"""Diplomacy's adjudicator by itself, and a ledger in memory in which people play it."""

import json
import textwrap
from functools import cache

from itlives.games.diplomacy.adjudicator.choices import legal_orders
from itlives.games.diplomacy.adjudicator.map import Unit, province_of
from itlives.games.diplomacy.adjudicator.position import Position, by_province
from itlives.games.diplomacy.adjudicator.resolving import matches
from itlives.games.diplomacy.adjudicator.stages import adjudicate
from support.game import OPEN_2, Game
from support.sealed import SealedDriver

PLAYERS = {"alice": "france", "bob": "germany"}


@cache
def standard_rulebook():
    return Game(OPEN_2).ledger.games["diplomacy"].rulebook


def position_of(units, owners=None):
    """Take the units of each power as a text, such as {"france": "A par, F bre"}."""
    map_ = standard_rulebook().map
    placed = (
        map_.reader.unit(power, unit) for power, text in units.items() for unit in text.split(",")
    )
    return Position(map_, by_province(placed), owners or {})


def adjudicated(position, orders, stage="movement"):
    """Take the orders of each power as a text."""
    read = {power: position.map.reader.orders(text) for power, text in orders.items()}
    return adjudicate(position, stage, read)


class DiplomacyDriver(SealedDriver):
    def __init__(self, game=None):
        super().__init__(game or Game(OPEN_2), "diplomacy")

    @property
    def record(self):
        """The latest game, as `state --json` shows it."""
        return self.game.state["diplomacy"]["games"][-1]

    @property
    def phase(self):
        return self.subgame.world.phase

    def units(self, power):
        return self.record["powers"][power]["units"]

    def begin(self, players=PLAYERS):
        """Begin a game in which each login has that power, and open Spring 1901."""
        for login, power in players.items():
            self.game.settle(self.text(login, "enter-game", powers=power))
        if self.phase == "gathering":
            self.game.settle(self.text(self.game.ledger.shelley, "start-game"))
        self.scribe()
        return self

    def turn(self, **orders):
        """Seal these powers' orders, and none for the others who are awaited. Return the reveal."""
        for login in self.duties.contest().awaited:
            text = orders.get(self.subgame.power_of(login))
            self.send(login, "orders", **({"orders": text} if text else {}))
        return self.scribe()

    def arrange(self, units, owners=None):
        """Replace the position, since it would take years to reach by play."""
        game, position = self.subgame, position_of(units)
        game.position = Position(game.map, position.units, owners or game.position.owners)

    def proposal(self, edits):
        edits = textwrap.dedent(edits).strip("\n")
        keys = "title: A Change\ntext: Its text."
        return f"player: carol\ngame: diplomacy\nmove: propose\n{keys}\nedits:\n{edits}\n"

    def change(self, edits):
        """Propose a Change, and have the Shelley apply it."""
        self.game.play(self.proposal(edits))
        keys = {"player": self.game.ledger.shelley, "move": "apply"}
        return self.game.settle(json.dumps({**keys, "change": list(self.game.ledger.slab)[-1]}))


def random_position(rng, count):
    """Return units of random powers and kinds. They stand near each other, so that they fight."""
    map_ = standard_rulebook().map
    distances = map_.distances([rng.choice(map_.centres)])
    nearest = sorted(distances, key=lambda name: distances[name] + 2 * rng.random())
    powers = rng.sample(list(map_.powers), rng.randint(2, 7))
    places = (
        [(kind, site) for kind in "AAF" for site in map_.sites_in(name, kind)]
        for name in nearest[:count]
    )
    return Position(map_, by_province(Unit(rng.choice(powers), *rng.choice(it)) for it in places))


def random_orders(rng, position):
    """Return a legal order for each unit. Most supports and convoys match a move."""
    legal = {}
    for power in position.map.powers:
        legal |= legal_orders(position, "movement", power)
    chosen = {
        name: rng.choice([order for order in orders if order.verb in ("move", "hold")])
        for name, orders in legal.items()
    }
    for name in rng.sample(sorted(legal), len(legal) // 2):
        helping = [
            order
            for order in legal[name]
            if order.helped and matches(order, chosen[province_of(order.helped)])
        ]
        convoys = [order for order in helping if order.verb == "convoy"]
        chosen[name] = rng.choice(convoys or helping or legal[name])
    orders = {}
    for name, order in chosen.items():
        orders.setdefault(position.units[name].power, []).append(order)
    return orders
