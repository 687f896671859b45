"""A simulated game with drand's dice: `python -m support.drand_game DIR MOVES`."""

import sys
from itertools import islice
from pathlib import Path

from itlives.admin.moves.move_writer import move_text
from itlives.admin.simulation.simulated_game import write_game
from itlives.bots.simulation import SHELLEY, SimulatedFile, Simulation
from itlives.ledger.files.move_file import read_move_file
from itlives.ledger.queue import extend_digest
from support.beacons import CHAIN, randomness, round_for, signature


class _DrandSimulation(Simulation):
    """A simulation that has the chain's key, so it can play each Move with its future beacon."""

    needs_dice = False

    def _moves(self):
        for move in super()._moves():
            self.needs_dice = move.plan.needs_dice
            yield move

    def _next_file(self, keys):
        file = super()._next_file(keys)
        self.ledger.seed = randomness(round_for(file.time))
        return file


def files(moves):
    """Yield that many Moves, and after each one that needs dice, a roll with its own beacon."""
    simulation, digest = _DrandSimulation("1"), ""
    for file in islice(simulation, moves):
        if file.keys["move"] == "found":
            keys = {key: value for key, value in file.keys.items() if key != "seed"}
            file = file._replace(keys=keys | {"dice": "drand", "chain": CHAIN})
        digest = extend_digest(digest, read_move_file(file.path, move_text(file.keys)))
        yield file
        if simulation.needs_dice:
            round_, path = round_for(file.time), file.path.replace(".yml", "-roll.yml")
            keys = {"player": SHELLEY, "move": "roll", "covers": digest}
            keys["beacons"] = {round_: signature(round_)}
            digest = extend_digest(digest, read_move_file(path, move_text(keys)))
            yield SimulatedFile(path, keys, file.time)


if __name__ == "__main__":
    write_game(Path(sys.argv[1]), files(int(sys.argv[2])))
