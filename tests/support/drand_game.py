"""A simulated game with drand's dice: `python -m support.drand_game DIR MOVES`."""

import sys
from itertools import islice
from pathlib import Path

from itlives.bots.simulation import SHELLEY, Sent, Simulation
from itlives.cli.simulate import write_game
from itlives.core.queue import extended
from itlives.desk.writing import move_text
from itlives.reading.move_file import read_move_file
from support.beacons import CHAIN, randomness, round_for, signature


class _Foreseeing(Simulation):
    """Holding the chain's key, it plays each Move with the beacon that it will get."""

    needs_dice = False

    def _moves(self):
        for move in super()._moves():
            self.needs_dice = move.plan.needs_dice
            yield move

    def _file(self, keys):
        sent = super()._file(keys)
        self.ledger.seed = randomness(round_for(sent.time))
        return sent


def files(moves):
    """So many Moves, and a roll with a beacon of its own after each that needs dice."""
    simulation, digest = _Foreseeing("1"), ""
    for sent in islice(simulation, moves):
        if sent.keys["move"] == "found":
            keys = {key: value for key, value in sent.keys.items() if key != "seed"}
            sent = sent._replace(keys=keys | {"dice": "drand", "chain": CHAIN})
        digest = extended(digest, read_move_file(sent.path, move_text(sent.keys)))
        yield sent
        if simulation.needs_dice:
            round_, path = round_for(sent.time), sent.path.replace(".yml", "-roll.yml")
            keys = {"player": SHELLEY, "move": "roll", "covers": digest}
            keys["beacons"] = {round_: signature(round_)}
            digest = extended(digest, read_move_file(path, move_text(keys)))
            yield Sent(path, keys, sent.time)


if __name__ == "__main__":
    write_game(Path(sys.argv[1]), files(int(sys.argv[2])))
