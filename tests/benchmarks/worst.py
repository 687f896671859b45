"""What the largest request of each costly kind that passes the check adds to a game.

python -m benchmarks.worst FOLDER [WORD] writes a repository for each, and prints a line of JSON.
"""

import json
import subprocess
import sys
from bisect import bisect_left
from itertools import count
from pathlib import Path

from benchmarks.costly import CASES
from itlives.history.paths import natural_order
from itlives.ledger.landing import Landing
from itlives.preview.request_limits import OverLimitError, measure_work
from itlives.rules import limits


def files_of(moves, folder="moves/request"):
    """Put the Moves into as few files as possible."""
    files, texts = {}, []
    names = (f"{folder}/{n:03}.yml" for n in count())
    for text in moves:
        size = sum(len(each.encode()) + 4 for each in [*texts, text])
        if texts and (len(texts) == limits.MOVES_IN_A_FILE or size > limits.FILE_BYTES):
            files[next(names)], texts = "---\n".join(texts), []
        texts.append(text)
    return files | {next(names): "---\n".join(texts)}


def work_of(game, moves, folder):
    """Return the request's units of work, or None if it is past a limit."""
    read = game.ledger.edition.read
    files = [read(path, text.encode(), None) for path, text in files_of(moves, folder).items()]
    try:
        return measure_work(game.replay.dry_run, Landing("request", files))
    except OverLimitError:
        return None


def largest(make, most, folder):
    return bisect_left(range(1, most + 1), True, key=lambda n: work_of(*make(n), folder) is None)


def write(path, game, files):
    """The branch `before` has the game, `request` the request, and `after` also its dice."""
    before = len(game.landed)
    game.land(files)
    if game.ledger.queue:
        game.roll()
    stream = []
    for number, landed in enumerate(game.landed, 1):
        stream.append(b"commit refs/heads/after\ncommitter A <a@example.org> 1 +0000\ndata 0\n")
        for name in sorted(landed, key=natural_order):
            content = landed[name].encode()
            stream.append(
                b"M 644 inline %s\ndata %d\n%s\n" % (name.encode(), len(content), content)
            )
        for branch in {before: [b"before"], before + 1: [b"request"]}.get(number, ()):
            stream.append(b"reset refs/heads/%s\nfrom refs/heads/after\n\n" % branch)
    subprocess.run(["git", "init", "-q", "-b", "before", path], check=True)
    git = ["git", "-C", path]
    subprocess.run([*git, "fast-import", "--quiet"], input=b"".join(stream), check=True)
    subprocess.run([*git, "reset", "-q", "--hard"], check=True)
    # So that the site has links to a forge, which make it larger.
    origin = "https://github.example.org/mary/castle"
    subprocess.run([*git, "config", "remote.origin.url", origin], check=True)


def main(target, word=""):
    for number, (name, (make, most, folder)) in enumerate(CASES.items()):
        if word in name:
            game, moves = make(size := largest(make, most, folder))
            path, work = Path(target, f"request-{number}"), work_of(game, moves, folder)
            write(path, game, files_of(moves, folder))
            actor = game.ledger.edition.read("", moves[0].encode(), None).drafts[0].player
            facts = {"name": name, "path": str(path), "actor": actor, "size": size}
            print(json.dumps(facts | {"moves": len(moves), "work": work}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
