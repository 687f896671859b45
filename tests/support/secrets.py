"""Playing a game with secrets in memory, with real seals and notes."""

import json
from hashlib import sha256

from itlives.games.base.scribe import scribe_duties_of
from itlives.ledger.crypto import seal_orders
from support.game import OPEN_2, Game
from support.manual import MANUAL, blocks
from support.sealed import SealedDriver

NAMES = ["alice", "bob", "carol", "dave", "erin", "frank", "grace"]
NAMES += [f"player{number}" for number in range(8, 21)]


class SecretDriver(SealedDriver):
    """`game` is a `support.game.Game`, or a subclass. `material` is the Scribe's secret."""

    def __init__(self, game, name="mafia", material=bytes(32)):
        super().__init__(game, name)
        self.secret, self.keys = seal_orders.secret_for(game.ledger, material), {}

    @property
    def state(self):
        return self.game.state[self.name]

    def with_key(self, login, move, **keys):
        """Return a Move file that carries a new key, which becomes this player's only one."""
        self.keys[login] = sha256(f"{login} {self.keys.get(login)}".encode()).hexdigest()[:32]
        envelope = self.subgame.move_types()[move].key_envelope(self.subgame, login)
        return self.text(login, move, **keys, **seal_orders.seal_key(envelope, self.keys[login]))

    def enter(self, *logins, move="enter-game"):
        for login in logins:
            self.game.play(self.with_key(login, move))

    def knowledge(self, login):
        return scribe_duties_of(self.subgame).open_notes(login, [self.keys[login]])

    def next_keys(self):
        """Return the keys of the Scribe's next Move, without sending it."""
        contest = self.duties.contest()
        return contest.keys_for(contest.next_command(), self.secret)

    def scribe(self, until=None):
        """Send the Scribe's Moves that are due, stopping before the command `until`."""
        entry = None
        while (contest := self.duties.contest()) and contest.next_command() not in (None, until):
            entry = self.game.settle(json.dumps(self.next_keys()))
            assert entry["status"] == "played", entry["reason"]
        return entry

    def dawn(self, count=1):
        return [self.game.settle("player: mary\nmove: new-day") for _ in range(count)][-1]


class Village(SecretDriver):
    """A game of Mafia. `roles` has each player's role, read from their own notes."""

    def open(self, players=7, **keys):
        """Open a village, fill it and deal. It is then day 1."""
        self.play("mary", "open-game", players=players, **keys)
        self.scribe()
        self.enter(*NAMES[:players])
        self.scribe()
        self.read_roles()
        return self

    def read_roles(self):
        self.roles = {it: dict(self.knowledge(it).figures)["Role"] for it in self.state["players"]}
        return self.roles

    def living(self, role=None):
        players = self.state["players"].items()
        alive = [login for login, values in players if values["fate"] == "alive"]
        return [login for login in alive if role in (None, self.roles[login])]

    def accuse_together(self, target):
        """Accuse until the day closes. The Scribe has yet to announce it."""
        for login in self.living():
            if login != target and self.state["phase"]:
                self.play(login, "accuse", target=target)

    def lynch(self, target):
        self.accuse_together(target)
        return self.scribe()

    def send_orders(self, **orders):
        """Seal an order such as `("kill", "bob")` for everyone. The default is a suspicion."""
        living = self.living()
        for login in living:
            other = next(it for it in living if it != login)
            move, target, *message = orders.get(login, ("suspect", other))
            self.send(login, move, target=target, **dict(zip(["message"], message, strict=False)))

    def night(self, **orders):
        self.send_orders(**orders)
        return self.scribe()


def open_village(players=7, material=bytes(32), game=None, **keys):
    return Village(game or Game(OPEN_2), material=material).open(players, **keys)


def full_card_table():
    """Return the manual's card game, with the cards dealt to four players."""
    game = Game(OPEN_2)
    game.play(blocks(MANUAL / "secrets.md", "yaml")[0])
    game.play("player: mary\nmove: apply\nchange: c1")
    return deal_cards(game)


def deal_cards(game):
    """Seat four players at the card game that `game` has, and deal."""
    table = SecretDriver(game, "tricks")
    table.play("mary", "open-table")
    table.scribe()
    table.enter(*NAMES[:4], move="join")
    table.scribe()
    return table


def gangster(village):
    return village.living("mafia")[0]


def contest_secret(village):
    return village.secret.contest_secret("mafia", 1)


def assert_void(village, entry, words):
    (event,) = (it for it in entry["events"] if it["kind"] == "contest-voided")
    assert words in event["reason"]
    assert [(it["ending"], it["winners"]) for it in village.state["games"]] == [("void", [])]
    assert {it["shillings"] for it in village.game.state["accounts"].values()} == {1000}
    assert "secrets" not in village.state and village.state["players"] == {}


def assert_won(village):
    assert village.state["games"][-1]["ending"] == "village-wins"
