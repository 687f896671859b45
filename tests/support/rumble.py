"""Playing Rumble in a `Game`, with real seals and the Scribe's real keys."""

import textwrap

import yaml

from itlives import envelopes
from itlives.games.rumble import errands, sheets
from support.game import Game

SECRET = "5e" * 32


def text(login, move, **keys):
    """A key's underscores stand for hyphens."""
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    return yaml.safe_dump(
        {"player": login, "game": "rumble", "move": move, **keys}, sort_keys=False
    )


def events(entry, kind, *facts):
    """Those facts of each event of the kind."""
    found = [event for event in entry["events"] if event["kind"] == kind]
    return [tuple(event[fact] for fact in facts) for event in found]


def decreeing(login, **changes):
    return text("mary", "decree", reason="test", target=login, **changes)


class Bout:
    """The Shelley is mary, who is also the Scribe unless another is named."""

    def __init__(self, game=None):
        self.game = game or Game()

    @property
    def ring(self):
        return self.game.ledger.games["rumble"]

    @property
    def secret(self):
        return envelopes.secret_for(self.game.ledger, bytes.fromhex(SECRET))

    @property
    def state(self):
        """The latest Match, from `state --json`."""
        return self.game.state["rumble"]["matches"][-1]

    @property
    def energy(self):
        return {login: each["energy"] for login, each in self.state["contestants"].items()}

    def shillings(self, login):
        return self.game.state["accounts"][login]["shillings"]

    def play(self, login, move, **keys):
        return self._play(text(login, move, **keys))

    def refuse(self, code, login, move, **keys):
        return self.game.refuse(text(login, move, **keys), code)

    def open(self, *logins, **keys):
        """A Match in Creation, which each has entered with 100 Energy."""
        self.play("mary", "open-match", **keys)
        for login in logins:
            self.play(login, "enter-match", fee=300)
        return self

    def create(self, login, name, form=None):
        """`form` is YAML. Returns the Power's id."""
        keys = {"form": yaml.load(textwrap.dedent(form), yaml.BaseLoader)} if form else {}
        entry = self.play(login, "create-power", name=name, text=f"The text of {name}.", **keys)
        return entry["events"][0]["power"]

    def begin(self):
        """End Creation, or open a restarted phase."""
        return self._play(yaml.safe_dump(errands.opening(self.ring.match, self.secret)))

    def sealed(self, login, orders, checked=True):
        """The keys `phase` and `sealed`. Unless `checked`, the orders may break any rule."""
        sheet = sheets.sheet(self.ring, self.ring.match, login)
        if not checked:
            anything = [sheet.boxes[0]._replace(name=name, least=0, most=10**16) for name in orders]
            sheet = sheet._replace(boxes=anything, caps=[])
        return envelopes.sealed(sheet, orders)

    def order(self, login, orders, checked=True):
        """`orders` are by box, as in `{"defense": 40, "attack bob": 20, "use s1 at bob": 1}`."""
        move = "bid" if self.ring.match.stage == "auction" else "allocate"
        return self.play(login, move, **self.sealed(login, orders, checked))

    def freezing(self, orders=None):
        match = self.ring.match
        own = {} if orders is None else self.sealed(match.scribe, orders)
        return yaml.safe_dump(errands.freezing(match, self.secret) | own)

    def revealing(self, **keys):
        return yaml.safe_dump(errands.revealing(self.ring.match, self.secret) | keys)

    def close(self, adjust=None, **orders):
        """Each Hero who is awaited sends their `orders`, or empty ones. Returns the reveal."""
        match = self.ring.match
        for login in match.heroes:
            if login in orders or login in match.awaited:
                self.order(login, orders.get(login, {}))
        self._play(self.freezing(orders.get(match.scribe)))
        return self._play(self.revealing(**({"adjust": adjust} if adjust else {})))

    def arm(self, bid=0, **forms):
        """From Creation to Round 1. Each login buys a Power, s1 first, with the form given."""
        bids = {login: f"bid {self.create(login, login.upper(), f)}" for login, f in forms.items()}
        self.begin()
        if forms:
            self.close(**{login: {box: bid} for login, box in bids.items()})
        return self

    def equip(self, *powers, bid=0):
        """From Creation to Round 1. alice buys each: a ready-made Power's name, or a form."""
        for place, power in enumerate(powers, 1):
            if isinstance(power, str) and ":" not in power:
                self.play("alice", "adopt-power", power=power)
            else:
                form = yaml.safe_dump(power, sort_keys=False) if isinstance(power, dict) else power
                self.create("alice", f"Power {place}", form)
        self.begin()
        self.close(alice={f"bid s{place}": bid for place in range(1, len(powers) + 1)})
        return self

    def after(self, **orders):
        """Everyone's Energy after a Round in which all `orders` count, in order of entry."""
        assert not events(self.close(**orders), "orders-voided")
        return tuple(self.energy.values())

    def wait(self, ndays):
        for _ in range(ndays):
            self._play("player: mary\nmove: new-day")

    def set_energy(self, **energies):
        for login, energy in energies.items():
            self._play(decreeing(login, set={"energy": energy}))
        return self

    def _play(self, move):
        entry = self.game.settle(move)
        assert entry["status"] == "played", entry["reason"]
        return entry
