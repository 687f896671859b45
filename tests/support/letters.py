"""A game of Diplomacy in memory, whose players have keys and write letters."""

import json
from hashlib import sha256

from itlives.games.diplomacy.letters import keys, moves, sealing
from itlives.games.diplomacy.letters.state import mailbox
from support.diplomacy import DiplomacyDriver

WRITERS = {"alice": "france", "bob": "germany", "carol": "italy"}


class LettersDriver(DiplomacyDriver):
    def __init__(self, game=None):
        super().__init__(game)
        self.held = {}
        """The keys on each player's device, oldest first."""

    def with_key(self, login, move, **others):
        """Play a Move that carries a new key."""
        held = self.held.setdefault(login, [])
        held.append(sha256(f"{login} {len(held)}".encode()).hexdigest()[:32])
        carried = self.subgame.move_types()[move].publish_key(self.subgame, login, held[-1])
        entry = self.game.settle(self.text(login, move, **others, **carried))
        assert entry["status"] == "played", entry["reason"]
        return entry

    def begin(self, players=WRITERS, keyless=()):
        for login, power in players.items():
            if login in keyless:
                self.game.settle(self.text(login, "enter-game", powers=power))
            else:
                self.with_key(login, "enter-game", powers=power)
        return super().begin({})

    def letter(self, login, to, text):
        """Return the Move file that the tools would write now, or raise their `Refusal`."""
        game = self.subgame
        own_key, reader = moves.check_writer(game, login), moves.find_recipient(game, login, to)
        return json.dumps({"player": login, **sealing.seal(game, login, own_key, reader, text)})

    def write(self, login, to, text):
        return self.game.play(self.letter(login, to, text))

    def read(self, login, held=None, contest=None):
        """Return the text of each of the player's letters, or None if it does not open."""
        game = self.subgame
        known = keys.keys_by_id(game, self.held[login] if held is None else held)
        letters = mailbox(game, login, contest or game.contest_number)
        return [sealing.open_letter(game, letter, known)[0] or None for letter in letters]
