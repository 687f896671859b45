"""What the benchmark runs in processes of their own. Each imports only what it needs.

python -m benchmarks.jobs JOB ARGUMENT...
"""

import subprocess
import sys
import time


def floor(folder):
    """Git's raw log, a batched cat-file and libyaml's parse, with nothing else."""
    import yaml

    def git(*arguments, feed=None):
        command = ["git", "-C", folder, *arguments]
        return subprocess.run(command, input=feed, stdout=subprocess.PIPE, check=True).stdout

    options = ["--first-parent", "--reverse", "--raw", "--no-abbrev", "--no-renames", "--format=%H"]
    log = git("log", *options, "--", "moves")
    blobs = [line.split()[3] for line in log.splitlines() if line.startswith(b":")]
    files, place = git("cat-file", "--batch", "--buffer", feed=b"\n".join([*blobs, b""])), 0
    for _ in blobs:
        start = files.index(b"\n", place) + 1
        end = start + int(files[place:start].split()[2])
        yaml.load(files[start:end], yaml.CBaseLoader)
        place = end + 1
    print(len(blobs))


def diffs(folder):
    """A GitPython diff for each commit. It reads no file and plays nothing."""
    import git

    with git.Repo(folder) as repo:
        merges = (each for each in repo.iter_commits(first_parent=True) if each.parents)
        print(sum(len(each.parents[0].diff(each, "moves")) for each in merges))


def replay(folder):
    """Prints the seconds from Move files that have been read to the ledger."""
    import gc
    from pathlib import Path

    from itlives.games import editions
    from itlives.history.append_only import SpentPaths
    from itlives.history.landings import read_landings
    from itlives.history.repository import Repository
    from itlives.ledger.replay import Replay

    gc.disable()
    repository, read = Repository(Path(folder)), editions.newest().read
    batches = read_landings(repository, repository.resolve(None), None, SpentPaths(), read)
    first, *rest = (landing for batch in batches for landing in batch if landing.files)
    game = Replay(editions.known())
    game.land(first)  # Like the reducer's set-up, founding and reading the rulebook are not timed.
    game.ledger.game(None).move_types()
    began = time.perf_counter()
    for landing in rest:
        game.land(landing)
    print(time.perf_counter() - began)
    assert {entry.status for entry in game.ledger.entries} == {"played"}


def flatten(folder, moves):
    """The usual game, with every file directly in moves/."""
    from itertools import islice
    from pathlib import Path

    from itlives.admin.simulation.simulated_game import write_game
    from itlives.bots.simulation import Simulation

    write_game(Path(folder), islice(Simulation("1", folders="moves"), int(moves)))


def chess_and_diplomacy(folder):
    """Makes a game and its site, in which alice is playing both of the games that load late."""
    import os
    from pathlib import Path

    from support.chess import TEN_MOVES, ChessGame
    from support.diplomacy import DiplomacyDriver
    from support.site import commit_and_build

    game = ChessGame()
    game.start()
    game.join("alice", "bob")
    game.begin("cards: yes")
    game.moves(TEN_MOVES)
    DiplomacyDriver(game).begin()
    for role in ("AUTHOR", "COMMITTER"):
        os.environ |= {f"GIT_{role}_NAME": "mary", f"GIT_{role}_EMAIL": "mary@itlives.invalid"}
    commit_and_build(game, Path(folder))


def weigh(folder):
    """Prints the gzipped bytes of the front page, and of all that Chromium fetches for it."""
    import gzip

    from playwright.sync_api import sync_playwright

    from support.browser import DESKTOP, launch_chromium, serve_folder

    with sync_playwright() as playwright, serve_folder(folder) as url:
        browser = launch_chromium(playwright)
        context, fetched = browser.new_context(viewport=DESKTOP), set()
        context.on("request", lambda request: fetched.add(request.url.partition("#")[0]))
        context.new_page().goto(f"{url}/site/", wait_until="networkidle")
        bodies = [
            context.request.get(each).body() for each in sorted(fetched) if each.startswith(url)
        ]
    print(sum(len(gzip.compress(body, 6)) for body in bodies))


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
