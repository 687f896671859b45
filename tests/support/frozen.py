"""Stored games with their recorded outcomes: `python -m support.frozen REPOSITORY NAME` adds one.

`NAME.history` is the repository as `git fast-export` writes it, and `NAME.json` its outcome.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

from itlives.admin.audit.summary import audit_json
from itlives.games import json_output
from support.game import Game
from support.repo import PROJECT, Repo

FROZEN = PROJECT / "tests/frozen"
HISTORIES = sorted(FROZEN.rglob("*.history"))
# The places that hold the engine's own English, which may change. Rules' and players' text may not.
_ENGINE_TEXT = re.compile(
    r"(dice\[\d+\]\.purpose|deeds\[\d+\]\.text|events\[\d+\]\.(phase_title|unit)"
    r"|offers\[\d+\]\.summary|story\[\d+\]\.(title|lines\[\d+\]\.text)"
    r"|results\[\d+\]\.(title|orders\.[^.]+\.why))$"
)
# These events quote a rule. In any other, the engine words `subject` and `told`.
_TOLD_BY_A_RULE = ("told", "moved", "power-told")
_EXPLAINED_BY_THE_ENGINE = {
    "reason": ("order-voided", "orders-unreadable", "contest-voided"),
    "why": ("deleted", "win-uncounted"),
}
# The mappings whose keys are data, such as logins, and not names of fields.
_DATA = re.compile(
    r"\.(accounts|forge_ids|bots|keys|players|attributes|tickets|contestants|counters|bids|orders"
    r"|parts|challenges|trusted|deck|spares|life|sides|field|resources"
    r"|votes|prizes|places|purse|facts|powers|rankings|letter_keys|dislodged)$"
    r"|\.sourcery\..*\.cards$"
)


def recorded(history):
    """Return the outcome that was stored with a history."""
    return json.loads(history.with_suffix(".json").read_text())


def import_history(history, path):
    """Import a stored history into a new bare repository."""
    repo = Repo.empty(path, "--bare", "--template=")
    with history.open("rb") as stream:
        repo.git("fast-import", "--quiet", stdin=stream)
    return repo


def only_adds(history):
    """Return whether the first commit founds the game, and the others only add Move files."""
    (_, first), *_ = commits(history)
    has_notices = b'"notices": []' not in history.with_suffix(".json").read_bytes()
    return b"found" in b"".join(first.values()) and not has_notices


def in_memory(history):
    """Return the outcome of a history that `only_adds`, without git. The commit ids are made up."""
    return _outcome(replayed(history).ledger, None)


def replayed(history, make_game=Game):
    """Return a `Game` in memory that has played the stored history."""
    game = make_game(found=None)
    for game.time, files in commits(history):
        game.land(files)
    return game


def commits(history):
    """Return the time and the new files of each commit."""
    found, blobs = [], {}
    with history.open("rb") as stream:
        for line in stream:
            match line.decode().removesuffix("\n").split(" "):
                case ["mark", mark]:
                    pass
                case ["data", size]:
                    blobs[mark] = stream.read(int(size))
                case ["committer", *_, time, _]:
                    found.append((int(time), {}))
                case ["M", _, blob, path]:
                    found[-1][1][path] = blobs[blob]
    return found


def without_commits(result):
    """Return an outcome with its commit ids blanked."""
    return result | {
        "audit": result["audit"] | {"commit": None},
        "log": [entry | {"commit": None} for entry in result["log"]],
    }


def outcome(repo):
    return _outcome(repo.ledger(), repo.git("rev-parse", "HEAD"))


def _outcome(ledger, commit):
    """Return what must never change. A refusal's reason and a Move's sentence may be reworded."""
    log = json_output.log(ledger.entries)
    for entry in log:
        del entry["reason"], entry["sentence"]
        entry["events"] = [
            event | {"reason": None} if event["kind"] == "orders-voided" else event
            for event in entry["events"]
        ]
    audit = audit_json(ledger, commit)
    for notice in audit["notices"]:
        del notice["text"]
    return json.loads(json.dumps({"audit": audit, "state": json_output.state(ledger), "log": log}))


def differences(recorded, now):
    """Yield what has changed or gone. A later engine may add a key, but no player, part or Move."""
    # A rulebook can give any name to a mapping by login, so those are known by their keys.
    state = recorded.get("state", recorded) if isinstance(recorded, dict) else {}
    return _differences(recorded, now, "", state.get("accounts", ()))


def _differences(recorded, now, place, logins, may_be_reworded=False):
    if isinstance(recorded, dict) and isinstance(now, dict):
        for key, value in recorded.items():
            if key in now:
                is_english = value != now[key] and _is_engine_text(f"{place}.{key}", recorded)
                yield from _differences(value, now[key], f"{place}.{key}", logins, is_english)
            else:
                yield f"{place}.{key} is gone"
        new = (key for key in now if key not in recorded)
        yield from (f"{place}.{key} is new" for key in new if key in logins or _DATA.search(place))
    elif isinstance(recorded, list) and isinstance(now, list) and len(recorded) == len(now):
        for index, pair in enumerate(zip(recorded, now, strict=True)):
            yield from _differences(*pair, f"{place}[{index}]", logins)
    elif type(recorded) is not type(now) or (recorded != now and not may_be_reworded):
        yield f"{place} was {recorded!r:.200}, and is {now!r:.200}"


def _is_engine_text(place, holder):
    """Return whether the engine words the value at `place`, which is in the mapping `holder`."""
    path, _, key = place.rpartition(".")
    if key in ("subject", "told", "reason", "why") and re.search(r"\.events\[\d+\]$", path):
        if key in _EXPLAINED_BY_THE_ENGINE:
            return holder.get("kind") in _EXPLAINED_BY_THE_ENGINE[key]
        return holder.get("kind") not in _TOLD_BY_A_RULE
    return bool(_ENGINE_TEXT.search(place))


def freeze(repo, name):
    """Store a game. An existing one is never overwritten."""
    result = outcome(repo)
    entries = ",\n".join(json.dumps(entry) for entry in result.pop("log"))
    head = json.dumps(result, indent=1).removesuffix("\n}")
    history = subprocess.check_output(["git", "fast-export", "main"], cwd=repo.path)
    for suffix, content in (
        (".history", history),
        (".json", f'{head},\n "log": [\n{entries}\n]}}\n'.encode()),
    ):
        with (FROZEN / f"{name}{suffix}").open("xb") as file:
            file.write(content)


if __name__ == "__main__":
    freeze(Repo(Path(sys.argv[1])), sys.argv[2])
