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
    from pathlib import Path

    from itlives import editions, pipeline
    from itlives.core.landing import Landing
    from itlives.garbage import never_collect
    from itlives.history import stream
    from itlives.history.paths import in_moves
    from itlives.history.repository import Repository
    from itlives.replay.replay import Replay

    never_collect()
    repository = Repository(Path(folder))
    line = repository.first_parent_line("HEAD").line
    found = [
        (commit, added)
        for commit, differences in stream.differences(repository.git, line)
        for added in differences
        if in_moves(added.path)
    ]
    founded = pipeline.History(repository, found[0][0])
    files = founded.move_files(added for _, added in found)
    first, *rest = [Landing(commit, [file]) for (commit, _), file in zip(found, files, strict=True)]
    game = Replay(editions.known())
    game.land(first)  # Like the reducer's set-up, reading the rulebook is not timed.
    began = time.perf_counter()
    for landing in rest:
        game.land(landing)
    print(time.perf_counter() - began)
    assert {entry.status for entry in game.ledger.entries} == {"played"}


def flatten(folder, moves):
    """The usual game, with every file directly in moves/."""
    from itertools import islice
    from pathlib import Path

    from itlives.bots.simulation import Simulation
    from itlives.cli.simulate import write_game

    write_game(Path(folder), islice(Simulation("1", folders="moves"), int(moves)))


def weigh(folder):
    """Prints the gzipped bytes of the front page, and of all that Chromium fetches for it."""
    import gzip
    import shutil

    from playwright.sync_api import sync_playwright

    from support.browser import DESKTOP, served

    with sync_playwright() as playwright, served(folder) as url:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context, fetched = browser.new_context(viewport=DESKTOP), set()
        context.on("request", lambda request: fetched.add(request.url.partition("#")[0]))
        context.new_page().goto(f"{url}/site/", wait_until="networkidle")
        bodies = [
            context.request.get(each).body() for each in sorted(fetched) if each.startswith(url)
        ]
    print(sum(len(gzip.compress(body, 6)) for body in bodies))


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
