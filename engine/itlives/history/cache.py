"""Checkpoints under `.git/`, so that a command replays only the landings since the last one.

The cache only saves time. A file that is missing or damaged, or can't be written, is not an error.

    checkpoint-ENGINE-PATHS-COMMIT-SHA256.json  the ledger at a commit, with its segments' names
    segment-SHA256.json                         older entries of the log, shared by checkpoints

Each name ends in the hash of the file's content. ENGINE is a hash of the engine's source, and
PATHS is the number of paths that the history has used.
"""

import json
import os
import re
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from itlives.games import editions
from itlives.history.append_only import SpentPaths
from itlives.history.git_output import ID
from itlives.history.repository import Repository
from itlives.ledger import checkpoint
from itlives.ledger.entry import Entry
from itlives.ledger.log import SEGMENT_SIZE
from itlives.ledger.state import Ledger

_CHECKPOINT_NAME = re.compile(rf"checkpoint-(?P<engine>\w+)-(?P<paths>[0-9]+)-(?P<commit>{ID})-.*")
_CHECKPOINTS_KEPT = 4  # Enough for the game's branch and a few others.
# Only "itlives log" reads old entries, so they are stored the first time that it runs. At 50,000
# Moves that saves an eighth of the time of the first "itlives state".
_SEGMENTS_PER_SAVE = 2
_GRACE_SECONDS = 60  # Another command may be between writing its segments and its checkpoint.


class Checkpoint(NamedTuple):
    """Everything that a replay needs in order to continue after `commit`."""

    commit: str
    ledger: Ledger
    spent: SpentPaths


class Cache:
    """Finds and saves the checkpoints of one repository."""

    def __init__(self, repository: Repository, replay: Callable[[str], Checkpoint]) -> None:
        """`replay` plays the game from its start to a commit. It rebuilds a missing segment."""
        self._repository = repository
        self._folder = repository.git_dir / "itlives-cache"
        self._replay = replay
        # The segments of the checkpoint that `find` returned. None means that one is not stored.
        self._segment_names: list[str | None] = []

    def find(self, tip: str) -> Checkpoint | None:
        """Return the latest usable checkpoint on the first-parent line of `tip`, if any."""
        for path, commit in self._list_checkpoints():
            with suppress(Exception):  # Whatever went wrong, a replay gives the right answer.
                if commit == tip or self._repository.continues(tip, commit):
                    return self._load(path, commit)
        return None

    def save(self, latest: Checkpoint, whole_log: bool = False) -> None:
        """Store a checkpoint that comes from a full replay, or continues what `find` returned.

        Only the newest of its new segments are written, unless `whole_log` is true.
        """
        with suppress(Exception):  # A failed save must not fail the command.
            self._folder.mkdir(exist_ok=True)
            state, new_segments = checkpoint.save(latest.ledger)
            to_store = new_segments if whole_log else new_segments[-_SEGMENTS_PER_SAVE:]
            # Reuse the old segments. A ledger that was not resumed, or is a new game, has none.
            kept = self._segment_names[: len(latest.ledger.entries.segments)]
            names = kept + [None] * (len(new_segments) - len(to_store))
            names += [
                self._write("segment", checkpoint.save_entries(segment)) for segment in to_store
            ]
            key = f"{_engine_hash()}-{len(latest.spent)}-{latest.commit}"
            # Sorted, so that two commands that save the same checkpoint write the same file.
            spent = sorted(latest.spent)
            content = {"key": key, "segments": names, "spent": spent, "ledger": state}
            self._write(f"checkpoint-{key}", content)
            for name in filter(None, kept):
                with suppress(OSError):
                    os.utime(self._folder / name)
            self._remove_old_files()

    def _list_checkpoints(self) -> list[tuple[Path, str]]:
        """Return this engine's checkpoints with their commits, the longest history first."""
        try:
            names = [_CHECKPOINT_NAME.fullmatch(path.name) for path in self._folder.iterdir()]
        except OSError:
            return []
        own = [name for name in names if name and name["engine"] == _engine_hash()]
        own.sort(key=lambda name: int(name["paths"]), reverse=True)
        return [(self._folder / name[0], name["commit"]) for name in own]

    def _load(self, path: Path, commit: str) -> Checkpoint:
        saved = _read(path)
        if not path.name.startswith(f"checkpoint-{saved['key']}-"):
            raise ValueError(f"{path.name} has been renamed.")
        rebuild_log = cache(partial(self._rebuild_log, path, commit))

        def load_segment(position: int, name: str | None) -> Sequence[Entry]:
            if name:
                with suppress(OSError, ValueError):
                    return checkpoint.restore_entries(_read(self._folder / name))
            return rebuild_log()[position * SEGMENT_SIZE : (position + 1) * SEGMENT_SIZE]

        names = saved["segments"]
        segments = [partial(load_segment, position, name) for position, name in enumerate(names)]
        ledger = checkpoint.restore(saved["ledger"], segments, editions.known())
        self._segment_names = names
        return Checkpoint(commit, ledger, SpentPaths(saved["spent"]))

    def _rebuild_log(self, incomplete: Path, commit: str) -> Sequence[Entry]:
        """Replay to get the log, and replace the checkpoint by one that has every segment."""
        replayed = self._replay(commit)
        with suppress(OSError):
            incomplete.unlink()
        self.save(replayed, whole_log=True)
        return replayed.ledger.entries

    def _write(self, prefix: str, data: Any) -> str:
        """Write the file in one step, so that no other command sees half of it. Return its name."""
        content = json.dumps(data, separators=(",", ":"), check_circular=False).encode()
        name = f"{prefix}-{sha256(content).hexdigest()}.json"
        with tempfile.NamedTemporaryFile(suffix=".json", dir=self._folder, delete=False) as file:
            file.write(content)
        Path(file.name).replace(self._folder / name)
        return name

    def _remove_old_files(self) -> None:
        """Delete all but the newest checkpoints, and the segments that those do not use.

        Saving a checkpoint updates its segments' modification times, so an older segment is unused.
        """
        times = {path: path.stat().st_mtime for path in self._folder.glob("*.json")}
        checkpoints = [path for path in times if _CHECKPOINT_NAME.fullmatch(path.name)]
        checkpoints.sort(key=times.__getitem__, reverse=True)
        oldest_kept = times[checkpoints[:_CHECKPOINTS_KEPT][-1]]
        unused = [path for path, time in times.items() if time < oldest_kept - _GRACE_SECONDS]
        for path in {*checkpoints[_CHECKPOINTS_KEPT:], *unused}:
            path.unlink(missing_ok=True)


def _read(path: Path) -> Any:
    content = path.read_bytes()
    if not path.name.endswith(f"-{sha256(content).hexdigest()}.json"):
        raise ValueError(f"{path.name} is damaged.")
    return json.loads(content)


@cache
def _engine_hash() -> str:
    """Hash the code and the rulebooks, since any change to them may change what a Move does."""
    package, digest = Path(__file__).parents[1], sha256()
    for folder, subfolders, names in os.walk(package):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__", "site_templates", "manual"})
        for name in sorted(names):
            if name.endswith((".py", ".yml")):
                digest.update(b"%b\0%b\0" % (name.encode(), Path(folder, name).read_bytes()))
    return digest.hexdigest()[:16]
