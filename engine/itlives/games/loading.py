"""Load a game from the text of its Move files, with no git."""

from collections.abc import Iterable, Mapping

from itlives.games import editions
from itlives.ledger.landing import SIGNATURE, Landing
from itlives.ledger.replay import Replay
from itlives.ledger.state import Ledger

Files = Mapping[str, str | bytes]
"""The files of one landing by path, in playing order. A signature's path ends in `.sig`."""


def load_game(landings: Iterable[Files]) -> Ledger:
    """Replay the landings, and return the ledger. Their commit ids are 1, 2, 3 and so on."""
    replay = Replay(editions.known())
    for number, files in enumerate(landings, 1):
        land_files(replay, files, commit=f"{number:040x}")
    return replay.ledger


def land_files(replay: Replay, files: Files, commit: str, time: int = 0) -> None:
    """Play one more landing. `time` is in seconds since 1970, and only drand's dice use it."""
    contents = {
        path: text.encode() if isinstance(text, str) else text for path, text in files.items()
    }
    move_files = [
        replay.edition.read(path, content, contents.get(path + SIGNATURE))
        for path, content in contents.items()
        if not path.endswith(SIGNATURE)
    ]
    replay.land(Landing(commit, move_files, time=time))
