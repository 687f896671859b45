"""A helper that plays Sourcery's tournament Moves in a `Game`."""

from support.game import Game
from support.sourcery import move_text


class Tournament:
    def __init__(self, game=None, **ratings):
        """Open the tournament, and enter each login with the ember deck and the given rating."""
        self.game = game or Game()
        self.play("mary", "open-tournament")
        for login, rating in ratings.items():
            self.play(login, "enter-tournament", deck="ember")
            if rating:
                self.decree(login, set={"rating": rating})

    def play(self, login, move, dice=(), **keys):
        return self.game.play(move_text(login, move, **keys), dice)

    def refuse(self, code, login, move, **keys):
        """Send a Move that must be refused with this code, and return the reason."""
        return self.game.refuse(move_text(login, move, **keys), code)["reason"]

    def decree(self, login, **changes):
        return self.play("mary", "decree", reason="test", target=login, **changes)

    def new_day(self):
        """Start a new Nday, and return the pairs whose duels began."""
        events = self.game.play("player: mary\nmove: new-day")["events"]
        return [
            {event["player"], event["target"]} for event in events if event["kind"] == "duel-began"
        ]

    def queue(self, *logins):
        for login in logins:
            self.play(login, "join-queue")

    def agree(self, first, second):
        """Start a duel that `first` begins, and return its number."""
        self.play(first, "challenge", target=second)
        return self.play(second, "challenge", [(2, 1)], target=first)["events"][0]["duel"]

    def pass_turn(self, login, **keys):
        self.play(login, "begin-turn", **keys)
        return self.play(login, "end-turn", **keys)

    @property
    def state(self):
        return self.game.state["sourcery"]

    @property
    def rulebook(self):
        return self.game.ledger.games["sourcery"].rulebook

    def player(self, login):
        return self.state["players"][login]

    def duel(self, number=1):
        return self.state["duels"][number - 1]
