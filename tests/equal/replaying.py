"""Replay the games in `games.json`, and write each one's state and log to `outputs.json`.

Every Python runs this file by itself, Pyodide too, so it imports nothing from the tests.
"""

import json
from pathlib import Path

from itlives.games import editions, json_output
from itlives.games.loading import land_files
from itlives.ledger.replay import Replay

# The site's engine lacks these, because a browser never verifies a signature or a beacon.
_VERIFIERS = ("cryptography", "py_arkworks_bls12381")


def outputs_of(landings):
    """Each landing is a commit id, a time, and the content of each file in hex."""
    replay = Replay(editions.known())
    for commit, time, files in landings:
        land_files(replay, {path: bytes.fromhex(it) for path, it in files.items()}, commit, time)
    return {
        "state --json": json_output.state_json(replay.ledger),
        "log --json": json_output.log_json(replay.ledger.entries),
    }


def main():
    outputs = {}
    for name, landings in json.loads(Path("games.json").read_bytes()).items():
        try:
            outputs[name] = outputs_of(landings)
        except ModuleNotFoundError as error:
            if error.name not in _VERIFIERS:
                raise
    Path("outputs.json").write_text(json.dumps(outputs))


if __name__ == "__main__":
    main()
