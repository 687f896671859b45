"""Playing a rulebook's sealed phases in memory."""

import json

from itlives.games.base.scribe import scribe_duties_of
from itlives.ledger.crypto import seal_orders
from support.game import OPEN_2, Game
from support.manual import MANUAL, blocks

AUCTION = blocks(MANUAL / "sealed-phases.md", "yaml")[0]


class SealedDriver:
    def __init__(self, game, name="it-lives"):
        self.game, self.name = game, name
        self.secret = seal_orders.secret_for(game.ledger, bytes(32))

    @property
    def subgame(self):
        return self.game.ledger.games[self.name]

    @property
    def duties(self):
        return scribe_duties_of(self.subgame)

    def text(self, login, move, **keys):
        return json.dumps({"player": login, "game": self.name, "move": move, **keys})

    def play(self, login, move, **keys):
        return self.game.play(self.text(login, move, **keys))

    def sealed(self, login, move, **keys):
        """Return the Move file that carries this order, legal or not."""
        return self.sealed_text(login, json.dumps({"move": move, **keys}).encode())

    def sealed_text(self, login, text):
        contest = self.duties.contest()
        padded, phase = text.ljust(1024, b"\n"), contest.phase
        sealed = seal_orders.seal_text(padded, phase.key, contest.binding(login))
        return self.text(login, "sealed-order", phase=phase.number, sealed=sealed)

    def send(self, login, move, **keys):
        return self.game.play(self.sealed(login, move, **keys))

    def scribe(self):
        """Do all that an automatic Scribe would do now, and return the last entry."""
        entry = None
        while task := self.duties.next_task():
            entry = self.game.settle(json.dumps(task.keys(self.secret)))
            assert entry["status"] == "played", entry["reason"]
        return entry


def open_auction(found=OPEN_2):
    """Return a Round in which alice auctions a wheel, and bob and carol have 50 Gold each."""
    game = Game(found)
    game.start()
    game.join("alice", "bob", "carol")
    game.play(AUCTION)
    game.play("player: mary\nmove: apply\nchange: c1")
    game.decree("alice", "grant: wheel\nset: {gold: 0}")
    for login in ("bob", "carol"):
        game.decree(login, "set: {gold: 50}")
    driver = SealedDriver(game)
    driver.play("alice", "auction", part="wheel")
    driver.scribe()
    return driver
