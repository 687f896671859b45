"""Replaying games under Node, in the Pyodide and the compiled engine that a site publishes."""

import gzip
import json
from pathlib import Path

from equal import replaying
from equal.results import replayed_by
from itlives.browser.web_cipher import WebCipher
from itlives.ledger.crypto import sealing
from itlives.site.runtime.packing import pack_runtime
from support.browser_engine import cipher_answer

_PYODIDE_FILES = {
    "loader": "pyodide.mjs",
    "module": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "stdlib": "python_stdlib.zip",
}


class _RecordingCipher(WebCipher):
    """Answers as WebCrypto would, and keeps the answers for Pyodide, which has no cipher."""

    def __init__(self):
        super().__init__()
        self.answers = {}

    def _ask(self, question):
        return self.answers.setdefault(question, cipher_answer(*question))


def replayed_in_pyodide(games, folder):
    """Like `replayed_by`, but it leaves out each game that has a signature or a beacon."""
    (folder / "packages").mkdir(parents=True)
    for name, packed in pack_runtime().items():
        path = folder / _PYODIDE_FILES.get(name, f"packages/{name}")
        path.write_bytes(gzip.decompress(packed.content))
    with sealing.using(cipher := _RecordingCipher()):
        for landings in games.values():
            replaying.outputs_of(landings)
    (folder / "answers.json").write_text(json.dumps(list(cipher.answers.items())))
    return replayed_by(["node", Path(__file__).with_suffix(".mjs")], games, folder)
