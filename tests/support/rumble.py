"""Playing Rumble in a `Game`, with real seals and the Scribe's real keys."""

import textwrap

import yaml

from itlives.games.rumble import scribe_tasks, sheets
from itlives.ledger.crypto import seal_orders
from support.game import Game

SECRET = "5e" * 32


def rumble_move(login, move, **keys):
    """Return the YAML of a Rumble Move. Underscores in the keys become hyphens."""
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    return yaml.safe_dump(
        {"player": login, "game": "rumble", "move": move, **keys}, sort_keys=False
    )


def event_facts(entry, kind, *facts):
    """Return a tuple of those facts for each of the entry's events of one kind."""
    events = [event for event in entry["events"] if event["kind"] == kind]
    return [tuple(event[fact] for fact in facts) for event in events]


def decree_move(login, **changes):
    return rumble_move("mary", "decree", reason="test", target=login, **changes)


class RumbleDriver:
    """Plays Rumble for a test. The Shelley is mary, who is also the Scribe unless one is named."""

    def __init__(self, game=None):
        self.game = game or Game()

    @property
    def rumble(self):
        return self.game.ledger.games["rumble"]

    @property
    def contest(self):
        return scribe_tasks.sealed_contest(self.rumble)

    @property
    def secret(self):
        return seal_orders.secret_for(self.game.ledger, bytes.fromhex(SECRET))

    @property
    def state(self):
        """The latest Match, from `state --json`."""
        return self.game.state["rumble"]["matches"][-1]

    @property
    def energy(self):
        return {login: view["energy"] for login, view in self.state["contestants"].items()}

    def shillings(self, login):
        return self.game.state["accounts"][login]["shillings"]

    def play(self, login, move, **keys):
        return self._play(rumble_move(login, move, **keys))

    def refuse(self, code, login, move, **keys):
        return self.game.refuse(rumble_move(login, move, **keys), code)

    def open(self, *logins, **keys):
        """Open a Match, and have each login enter it with 100 Energy."""
        self.play("mary", "open-match", **keys)
        for login in logins:
            self.play(login, "enter-match", fee=300)
        return self

    def create(self, login, name, form=None):
        """Create a Power, whose `form` is YAML text, and return its id."""
        keys = {"form": yaml.load(textwrap.dedent(form), yaml.BaseLoader)} if form else {}
        entry = self.play(login, "create-power", name=name, text=f"The text of {name}.", **keys)
        return entry["events"][0]["power"]

    def begin(self):
        """End Creation, or open a restarted phase."""
        return self._play(yaml.safe_dump(self.contest.open_keys(self.secret)))

    def sealed(self, login, orders, checked=True):
        """Return the keys `phase` and `sealed`. Unless `checked`, the orders may break any rule."""
        sheet = sheets.order_sheet(self.rumble, self.rumble.match, login)
        if not checked:
            open_boxes = [
                sheet.boxes[0]._replace(name=name, least=0, most=10**16) for name in orders
            ]
            sheet = sheet._replace(boxes=open_boxes, caps=[])
        return seal_orders.seal(sheet, orders)

    def order(self, login, orders, checked=True):
        """Send sealed orders, such as `{"defense": 40, "attack bob": 20, "use s1 at bob": 1}`."""
        move = "bid" if self.rumble.match.stage == "auction" else "allocate"
        return self.play(login, move, **self.sealed(login, orders, checked))

    def freeze_move(self, orders=None):
        """Return the YAML of the Scribe's freeze, which seals any `orders` of the Scribe's own."""
        match = self.rumble.match
        seal = {} if orders is None else self.sealed(match.scribe, orders)
        return yaml.safe_dump(self.contest.freeze_keys(self.secret) | seal)

    def reveal_move(self, **keys):
        """Return the YAML of the Scribe's reveal."""
        return yaml.safe_dump(self.contest.reveal_keys(self.secret) | keys)

    def close(self, adjust=None, **orders):
        """Send the `orders` by login, then freeze and reveal, and return the reveal's entry.

        An awaited Hero who is not in `orders` sends empty ones.
        """
        match = self.rumble.match
        for login in match.heroes:
            if login in orders or login in match.awaited:
                self.order(login, orders.get(login, {}))
        self._play(self.freeze_move(orders.get(match.scribe)))
        return self._play(self.reveal_move(**({"adjust": adjust} if adjust else {})))

    def start_gameplay(self, bid=0, **forms):
        """Go from Creation to Round 1. Each login in `forms` creates and buys that Power."""
        bids = {
            login: f"bid {self.create(login, login.upper(), form)}" for login, form in forms.items()
        }
        self.begin()
        if forms:
            self.close(**{login: {box: bid} for login, box in bids.items()})
        return self

    def equip_alice(self, *powers, bid=0):
        """Go from Creation to Round 1, with alice holding `powers` as s1, s2 and so on.

        Each is a ready-made Power's name, a form, or None for a Power in prose.
        """
        for number, power in enumerate(powers, 1):
            if isinstance(power, str) and ":" not in power:
                self.play("alice", "adopt-power", power=power)
            else:
                form = yaml.safe_dump(power, sort_keys=False) if isinstance(power, dict) else power
                self.create("alice", f"Power {number}", form)
        self.begin()
        self.close(alice={f"bid s{number}": bid for number in range(1, len(powers) + 1)})
        return self

    def energies_after(self, **orders):
        """Close a phase, check that no orders were void, and return each Contestant's Energy."""
        assert not event_facts(self.close(**orders), "orders-voided")
        return tuple(self.energy.values())

    def wait(self, ndays):
        for _ in range(ndays):
            self._play("player: mary\nmove: new-day")

    def set_energy(self, **energies):
        for login, energy in energies.items():
            self._play(decree_move(login, set={"energy": energy}))
        return self

    def _play(self, move):
        entry = self.game.settle(move)
        assert entry["status"] == "played", entry["reason"]
        return entry
