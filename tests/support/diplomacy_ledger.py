"""Shortcuts for the tests of Diplomacy's rules: Moves in the open, Ndays, and Changes."""

import json

from support.added_games import recipe
from support.diplomacy import DiplomacyDriver

MAP_PAGE = "games/diplomacy-map.md"
DIVIDE, MERGE, ISLAND = "Divide a province", "Merge two provinces", "Add an island with a centre"
EIGHTH_POWER = """
- {add power: iberia, title: Iberia, adjective: Iberian, color: orange, units: [A spa]}
- {alter province: spa, home: iberia}
- {alter rule: game, players: 8}
"""
NO_ITALY = """
- retire power: italy
- {alter province: nap, home: none}
- {alter province: rom, home: none}
- {alter province: ven, home: none}
- {alter rule: game, players: 6}
"""


class Table(DiplomacyDriver):
    def refuse(self, code, login, move, **keys):
        """Assert that the Move is refused and changes nothing, and return the reason."""
        return self.game.refuse(self.text(login, move, **keys), code)["reason"]

    def dawns(self, count=1):
        """Begin Ndays, with an automatic Scribe who works after each."""
        for _ in range(count):
            self.game.settle("player: mary\nmove: new-day")
            self.scribe()

    def miss(self, *absent):
        """Play a phase in which these players send nothing, and the others hold."""
        for login in self.awaited:
            if login not in absent:
                self.send(login, "orders")
        self.dawns(self.due - self.subgame.nday)

    def finish_year(self):
        """Send no orders until the next Spring, or until the game ends."""
        year = self.subgame.year
        while self.subgame.year == year:
            self.turn()

    def enact(self, proposal):
        self.game.play(proposal)
        keys = {"player": "mary", "move": "apply", "change": list(self.game.ledger.slab)[-1]}
        self.game.play(json.dumps(keys))

    def use_recipe(self, heading):
        self.enact(recipe(MAP_PAGE, heading))

    @property
    def awaited(self):
        return list(self.duties.contest().awaited)

    @property
    def due(self):
        return self.subgame.world.due

    @property
    def seats(self):
        return {power: it["player"] for power, it in self.record["powers"].items()}

    @property
    def result(self):
        return self.record["ending"], self.record["winners"]

    def centres(self, power):
        return self.record["powers"][power]["centres"]

    def events(self, kind):
        return [it for entry in self.game.log for it in entry["events"] if it["kind"] == kind]
