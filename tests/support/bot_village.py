"""A real game of Mafia in memory, in which seated bots play as `sync` would have them."""

import json

from itlives.bots import live
from itlives.games.engine.secrets.hidden_play import open_order
from itlives.games.engine.secrets.progress import secrets_of
from itlives.ledger.crypto import seal_orders
from support.game import OPEN_2, Game
from support.secrets import Village


class BotVillage(Village):
    """The Shelley has seated `bots` and opened a village, and the Scribe has a secret."""

    def __init__(self, bots=7, strategy="sensible", game=None, material=bytes(32), **opening):
        super().__init__(game or Game(OPEN_2), material=material)
        self.play("mary", "seat", strategy=[strategy] * bots)
        self.bots = list(self.game.ledger.seated)
        self.play("mary", "open-game", **{"players": bots, **opening})
        self.scribe()

    def let_bots_move(self, secret=True, all_at_once=False):
        """Play until all bots pass, and return their Moves. With drand they move `all_at_once`."""
        sent = []
        for batch in live.move_batches(self.game.ledger, self.secret if secret is True else secret):
            for keys in list(batch) if all_at_once else batch:
                sent.append(keys)
                self.game.send(json.dumps(keys))
        return sent

    def enter_bots(self):
        """Enter every bot at once, whatever its strategy would do, and deal."""
        for login in self.bots:
            key = self.secret.bot_key(self.name, self.subgame.contest_number, login)
            self.game.play(self.with_key(login, "enter-game", key))
        self.scribe()
        self.read_roles()
        return self

    def with_key(self, login, move, key=None, **keys):
        if key is None:
            return super().with_key(login, move, **keys)
        self.keys[login] = key
        envelope = self.subgame.move_types()[move].key_envelope(self.subgame, login)
        return self.text(login, move, **seal_orders.seal_key(envelope, key))

    def skip_day(self):
        """Let the day end with no lynching."""
        self.dawn(2)
        self.scribe()

    def bots_night(self):
        """Play a night in which only bots live, and return their orders by login."""
        self.let_bots_move()
        contest, closed = self.duties.contest(), secrets_of(self.subgame).closed
        private_key = contest.private_key(self.secret)
        orders = {
            login: open_order(self.subgame, private_key, closed.number, login, seal)
            for login, seal in closed.seals.items()
        }
        self.scribe()
        return orders
