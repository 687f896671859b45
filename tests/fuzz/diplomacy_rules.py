"""Fuzzes Diplomacy. Each input line is the edits of a Change, which is applied during a game.

To run plain seeds without atheris, use `python -m fuzz.diplomacy_rules FIRST LAST`.
"""

import copy
import json
import random
import sys
import zlib

from fuzz import material
from fuzz.changes import to_input
from fuzz.checked_ledger import CheckedLedger
from fuzz.chess_rules import read_changes, run_seeds
from fuzz.powers import mutate_forms
from fuzz.random_diplomacy import CONDITIONS, EFFECTS, OCCASIONS, PHASES, random_edits
from itlives.games.diplomacy.adjudicator.builds import count_adjustments
from itlives.games.diplomacy.adjudicator.choices import legal_orders
from itlives.games.diplomacy.adjudicator.orders import MOVE
from itlives.games.diplomacy.adjudicator.position import BUILDS
from itlives.games.diplomacy.adjudicator.reading import KEYWORDS
from itlives.games.diplomacy.adjudicator.stages import check_orders
from itlives.games.diplomacy.letters import keys as letter_keys
from itlives.games.diplomacy.letters import moves, sealing
from itlives.games.diplomacy.letters.state import letter_state, mailbox
from itlives.rules.refusal import Refusal
from support.diplomacy import DiplomacyDriver, standard_rulebook

BLIND, DEEPEST = 0.02, "played-under"
CHANGES, STEPS, STEPS_FROM_A_SEED = 4, 2, 30
LOGINS = ["alice", "bob", "carol", "mary", "italy_bot"]


def from_seed(seed, changes=CHANGES):
    rng = random.Random(seed)
    return to_input([random_edits(rng, standard_rulebook()) for _ in range(changes)])


def seeds():
    return [from_seed(seed, 1) for seed in (0, 1, 3, 10, 11, 15, 21, 24)]  # Half redraw the map.


def words():
    names = [*standard_rulebook().provinces, *standard_rulebook().powers]
    return [*material.NUMBERS, *names, *map(" ".join, KEYWORDS), *PHASES, *OCCASIONS, *CONDITIONS]


def mutate(data, rng):
    other = copy.deepcopy(random_edits(rng, standard_rulebook()))
    return to_input(mutate_forms(read_changes(data) or [[{}]], other, CHANGES, words(), rng))


def run(data, steps=STEPS):
    player = RandomPlayer(random.Random(data))
    for edits in read_changes(data):
        player.send("carol", "propose", title="T", text="Hm.", edits=edits)
    if not (changes := list(player.checked.ledger.slab)):
        return "unchanged"
    for step in range(steps):
        if changes and step >= player.rng.randrange(steps // 2):
            player.checked.send({"player": "mary", "move": "apply", "change": changes.pop(0)})
        player.step()
    player.checked.check_pages(with_site=zlib.crc32(data) % 10 == 0)
    return DEEPEST


class RandomPlayer:
    def __init__(self, rng):
        self.rng, self.checked = rng, CheckedLedger(edition=2)
        self.driver = DiplomacyDriver(self.checked.game)
        self.held = []
        """Everyone's keys for letters."""

    def send(self, player, move, **keys):
        return self.checked.send({"player": player, "game": "diplomacy", "move": move, **keys})

    def step(self):
        """Begin a game, play a phase, or send some other Move."""
        game, rng = self.driver.subgame, self.rng
        if not game.position and rng.random() < 0.9:
            for login in LOGINS[:2]:
                powers = ", ".join(rng.sample(list(game.map.powers), 2))
                self.send(login, "enter-game", powers=powers, **self._new_key())
            self.send("mary", "start-game")
        elif rng.random() < 0.7:
            self._play_phase()
        elif rng.random() < 0.3:
            self._step_in()
        else:
            power = rng.choice(list(game.map.powers))
            keys = {"take-over": {"power": power}, "odd": {"words": power}}
            keys["new-key"] = self._new_key()
            move = rng.choice([*keys, *keys, "leave-game", "enter-game", "offer-draw"])
            self.send(rng.choice(LOGINS), move, **keys.get(move, {}))
        while task := self.driver.duties.next_task():
            assert self.checked.send(task.keys(self.driver.secret)).status == "played"
        if rng.random() < 0.5:
            self._write_letter()
        _check_position(self.driver.subgame)

    def _new_key(self):
        self.held.append(self.rng.randbytes(16).hex())
        return {"letter-key": letter_keys.public_key(self.driver.subgame, self.held[-1])}

    def _write_letter(self):
        """Seal a letter if the tools would. Both copies of a delivered one must open."""
        game, (writer, other) = self.driver.subgame, self.rng.sample(LOGINS[:2], 2)
        try:
            own_key = moves.check_writer(game, writer)
            recipient = moves.find_recipient(game, writer, game.power_by_login.get(other, "italy"))
        except Refusal:
            return
        sealed = sealing.seal(game, writer, own_key, recipient, "Peace?")
        if self.checked.send({"player": writer, **sealed}).status == "played":
            game = self.driver.subgame
            known = letter_keys.keys_by_id(game, self.held)
            for login in (writer, recipient.login):
                letters = mailbox(game, login, game.contest_number)
                assert len(letters) == letter_state(game).totals[login] and letters[-1].phase
                assert sealing.open_letter(game, letters[-1], known) == ("Peace?", "")

    def _step_in(self):
        """Send one of the Shelley's Moves, or repeal a Change."""
        rng, changes = self.rng, list(self.checked.ledger.slab)
        article = rng.choice([*PHASES, "orders", "opening-a-game", "attendance", "won"])
        keys = {
            "mark": {"rule": article},
            "decree": {
                "reason": "R",
                "target": rng.choice(LOGINS),
                "effects": [rng.choice(EFFECTS)],
            },
            "restart-phase": {"reason": "R", "scribe": rng.choice(LOGINS)},
            "abandon-game": {"reason": "R"},
            "propose": {"title": "T", "text": "Hm.", "repeals": rng.choice(changes)},
        }
        move = rng.choice(list(keys))
        if self.send("mary", move, **keys[move]).status == "played" and move == "propose":
            self.send("mary", "apply", change=list(self.checked.ledger.slab)[-1])

    def _play_phase(self):
        driver, turns = self.driver, self.driver.subgame.world.turns
        for login in list(driver.subgame.seats.values()):
            if (game := driver.subgame).world.turns != turns or self.rng.random() < 0.05:
                continue
            orders, contest = self._orders(game, login), driver.duties.contest()
            if not contest:
                self.send(login, "orders", orders=orders)
            elif login in contest.awaited and contest.phase.takes_orders:
                self.checked.send(json.loads(driver.sealed(login, "orders", orders=orders)))
        if not driver.duties.next_task():
            self.checked.send({"player": "mary", "move": "new-day"})

    def _orders(self, game, login):
        """Return legal orders, which must read back as themselves. A few get a stray word."""
        position, power, rng = game.position, game.power_of(login), self.rng
        if not (game.stage and power):
            return "waive"
        orders = []
        for choices in legal_orders(position, game.stage, power).values():
            moves = [order for order in choices if order.verb == MOVE and rng.random() < 0.5]
            orders.append(rng.choice(moves or choices))
        if game.stage == BUILDS:
            orders = orders[: count_adjustments(position, power)]
        text = ", ".join(map(str, orders))
        assert game.map.reader.orders(text) == orders
        assert not any(it.problem for it in check_orders(position, game.stage, power, orders))
        return text if text and rng.random() < 0.95 else f"{text} {rng.choice(words())}"


def _check_position(game):
    if position := game.position:
        map_ = position.map
        assert list(game.seats) == list(map_.powers)
        assert len(set(game.seats.values())) == len(game.seats), "Nobody has two powers."
        for name, unit in position.units.items():
            assert unit.site in map_.sites_in(name, unit.kind)
        for name, power in position.owners.items():
            assert name in map_.centres and game.seats[power] in game.world.players


if __name__ == "__main__":
    sys.exit(
        run_seeds(lambda seed: run(from_seed(seed), STEPS_FROM_A_SEED), *map(int, sys.argv[1:]))
    )
