"""Stored games, each with what it played to: `python -m support.frozen REPOSITORY NAME` adds one.

`NAME.history` is the repository as `git fast-export` writes it, and `NAME.json` its outcome.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

from itlives.views import documents
from support.game import Game
from support.repo import PROJECT, Repo

FROZEN = PROJECT / "tests/frozen"
# The engine's own English. What a rule or a player wrote is no such thing, and must stay.
_WORDS = re.compile(r"(dice\[\d+\]\.purpose|deeds\[\d+\]\.text|events\[\d+\]\.(phase_title|unit))$")


def thawed(history, path):
    """The same commits, in a new bare repository."""
    repo = Repo.empty(path, "--bare", "--template=")
    with history.open("rb") as stream:
        repo.git("fast-import", "--quiet", stdin=stream)
    return repo


def only_adds(history):
    """Whether the first commit founds the game, and the others only add Move files."""
    (_, first), *_ = _commits(history)
    has_notices = b'"notices": []' not in history.with_suffix(".json").read_bytes()
    return b"found" in b"".join(first.values()) and not has_notices


def in_memory(history):
    """The outcome of a game that `only_adds`, but with other commit ids."""
    return _outcome(replayed(history).ledger, None)


def replayed(history):
    game = Game(found=None)
    for game.time, files in _commits(history):
        game.land(files)
    return game


def _commits(history):
    """The time and the new files of each."""
    commits, blobs = [], {}
    with history.open("rb") as stream:
        for line in stream:
            match line.decode().removesuffix("\n").split(" "):
                case ["mark", mark]:
                    pass
                case ["data", size]:
                    blobs[mark] = stream.read(int(size))
                case ["committer", *_, time, _]:
                    commits.append((int(time), {}))
                case ["M", _, blob, path]:
                    commits[-1][1][path] = blobs[blob]
    return commits


def without_commits(found):
    return found | {
        "audit": found["audit"] | {"commit": None},
        "log": [entry | {"commit": None} for entry in found["log"]],
    }


def outcome(repo):
    return _outcome(repo.ledger(), repo.git("rev-parse", "HEAD"))


def _outcome(ledger, commit):
    """All that is promised. A refusal's words and the telling of a Move may be improved."""
    log = documents.log(ledger.entries)
    for entry in log:
        del entry["reason"], entry["sentence"]
        entry["events"] = [
            event | {"reason": None} if event["kind"] == "orders-voided" else event
            for event in entry["events"]
        ]
    audit = documents.audit(ledger, commit)
    for notice in audit["notices"]:
        del notice["text"]
    return json.loads(json.dumps({"audit": audit, "state": documents.state(ledger), "log": log}))


def differences(recorded, now, place=""):
    """Whatever has moved or gone. A later engine may add a key, but no player, part or Move."""
    if isinstance(recorded, dict) and isinstance(now, dict):
        for key in recorded:
            if key in now:
                yield from differences(recorded[key], now[key], f"{place}.{key}")
            else:
                yield f"{place}.{key} is gone"
        yield from (f"{place}.{key} is new" for key in now.keys() - recorded if _is_data(place))
    elif isinstance(recorded, list) and isinstance(now, list) and len(recorded) == len(now):
        for index, pair in enumerate(zip(recorded, now, strict=True)):
            yield from differences(*pair, f"{place}[{index}]")
    elif type(recorded) is not type(now) or (recorded != now and not _WORDS.search(place)):
        yield f"{place} was {recorded!r:.200}, and is {now!r:.200}"


def _is_data(place):
    """Whether the keys there are logins, cards and the like, and not the document's own."""
    return place.rpartition(".")[2] in (
        *("accounts", "forge_ids", "bots", "keys", "players", "attributes", "tickets"),
        *("contestants", "counters", "bids", "orders", "parts"),
        *(
            "challenges",
            "trusted",
            "deck",
            "spares",
            "life",
            "sides",
            "field",
            "resources",
            "cards",
        ),
    )


def freeze(repo, name):
    """It never writes over a game."""
    found = outcome(repo)
    entries = ",\n".join(json.dumps(entry) for entry in found.pop("log"))
    head = json.dumps(found, indent=1).removesuffix("\n}")
    history = subprocess.check_output(["git", "fast-export", "main"], cwd=repo.path)
    for suffix, content in (
        (".history", history),
        (".json", f'{head},\n "log": [\n{entries}\n]}}\n'.encode()),
    ):
        with (FROZEN / f"{name}{suffix}").open("xb") as file:
            file.write(content)


if __name__ == "__main__":
    freeze(Repo(Path(sys.argv[1])), sys.argv[2])
