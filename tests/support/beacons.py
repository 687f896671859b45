"""A drand chain with a test key, and relays for it on 127.0.0.1."""

import json
import os
import threading
import time
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from py_arkworks_bls12381 import G1Point, G2Point, Scalar

from support.game import FOUND

GENESIS, PERIOD, HASH = 900_000_001, 3, "ab" * 32
_SECRET = Scalar(1818)
CHAIN = {
    "hash": HASH,
    "key": (G2Point() * _SECRET).to_compressed_bytes().hex(),
    "genesis": GENESIS,
    "period": PERIOD,
}
DRAND = f"{FOUND}dice: drand\nchain: {json.dumps(CHAIN)}\n"


def signature(round_, secret=_SECRET):
    message = sha256(round_.to_bytes(8)).digest()
    point = G1Point.hash_to_curve(message, b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_")
    return (point * secret).to_compressed_bytes().hex()


def randomness(round_):
    return sha256(bytes.fromhex(signature(round_))).hexdigest()


def round_for(landed):
    """Return the first round at least 60 s after a landing, without using the engine's code."""
    first = (landed - GENESIS) // PERIOD
    return next(n for n in range(first, first + 99) if GENESIS + (n - 1) * PERIOD >= landed + 60)


def roll(covers, beacons, player="mary"):
    """Return a `roll` Move. `beacons` has a signature for each round."""
    lines = "".join(f"  {round_}: {signed}\n" for round_, signed in beacons.items())
    return f"player: {player}\nmove: roll\ncovers: {covers}\nbeacons:\n{lines}"


class Clock:
    """A fake clock that a test, its relays and its commands share, so nobody waits a minute."""

    def __init__(self, folder):
        self.file = folder / "clock"
        self.file.write_text("0")
        path = [str(Path(__file__).with_name("fake_clock")), os.environ.get("PYTHONPATH")]
        self.env = {
            "FAKE_CLOCK_FILE": str(self.file),
            "PYTHONPATH": os.pathsep.join(filter(None, path)),
        }

    def now(self):
        return int(time.time() + float(self.file.read_text()))

    def wait(self, seconds):
        self.file.write_text(str(float(self.file.read_text()) + seconds))

    def dated(self, ahead=0):
        """Return the environment in which git dates a commit so many seconds `ahead`."""
        return {"GIT_COMMITTER_DATE": f"@{self.now() + ahead} +0000"}


class Relay:
    """A relay that gives true beacons, unless a test replaces its `answer` method."""

    def __init__(self, clock):
        self.clock, self.asked = clock, []
        relay = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                chain, public, round_ = self.path.strip("/").split("/")
                assert public == "public"
                relay.asked.append(round_)
                status, body = relay.answer(chain, round_)
                self.send_response(status)
                self.end_headers()
                for piece in [json.dumps(body).encode()] if isinstance(body, dict) else body:
                    self.wfile.write(piece)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # A command hangs up on an endless answer.
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def honest(self, chain, round_):
        newest = (self.clock.now() - GENESIS) // PERIOD + 1
        round_ = newest if round_ == "latest" else int(round_)
        if chain != HASH or round_ > newest:
            return 425 if chain == HASH else 404, []
        return 200, {"round": round_, "signature": signature(round_), "randomness": "unread"}

    answer = honest

    def close(self):
        self._server.shutdown()
        self._server.server_close()
