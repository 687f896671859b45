"""Sourcery's tournament in a `Game`."""

from support.game import Game
from support.sourcery import text


class Tournament:
    def __init__(self, game=None, **ratings):
        """Each is entered with the ember deck."""
        self.game = game or Game()
        self.play("mary", "open-tournament")
        for login, rating in ratings.items():
            self.play(login, "enter-tournament", deck="ember")
            if rating:
                self.decree(login, set={"rating": rating})

    def play(self, login, move, dice=(), **keys):
        return self.game.play(text(login, move, **keys), dice)

    def refuse(self, code, login, move, **keys):
        """Its reason."""
        return self.game.refuse(text(login, move, **keys), code)["reason"]

    def decree(self, login, **changes):
        return self.play("mary", "decree", reason="test", target=login, **changes)

    def new_day(self):
        """The pairs that it makes."""
        events = self.game.play("player: mary\nmove: new-day")["events"]
        return [{it["player"], it["target"]} for it in events if it["kind"] == "duel-began"]

    def queue(self, *logins):
        for login in logins:
            self.play(login, "join-queue")

    def agree(self, first, second):
        """A duel that `first` begins. Its number."""
        self.play(first, "challenge", target=second)
        return self.play(second, "challenge", [(2, 1)], target=first)["events"][0]["duel"]

    def pass_turn(self, login, **keys):
        self.play(login, "begin-turn", **keys)
        return self.play(login, "end-turn", **keys)

    @property
    def state(self):
        return self.game.state["sourcery"]

    @property
    def catalogue(self):
        return self.game.ledger.games["sourcery"].catalogue

    def player(self, login):
        return self.state["players"][login]

    def duel(self, number=1):
        return self.state["duels"][number - 1]
