"""The games that the benchmark runs on, and the work that is timed on each."""

import json
import re
import shutil
import sys
from pathlib import Path

from benchmarks.timing import inner, run

BOARDGAME_IO = "boardgame.io@0.50.2"
_LINE = "Someone looted the graveyard, found a wooden leg and gained 1 Lit Torch."
_START_ROUND = "player: shelley_bot\nmove: start-round\nwin: gold >= 1000"
_PLAIN = """site_name: Plain
theme: {name: material, font: false}
nav: [index.md]
validation: {nav: {omitted_files: ignore}}
"""


def job(*arguments):
    return run([sys.executable, "-m", "benchmarks.jobs", *arguments])


def itlives(*arguments):
    return run([sys.executable, "-m", "itlives", *arguments])


def cold(path, *arguments):
    """Run a command on the game at `path`, with no checkpoint to start from."""
    shutil.rmtree(path / ".git/itlives-cache", ignore_errors=True)
    return itlives("-C", path, *arguments)


def site_megabytes(game):
    files = (path for path in (game / "site").rglob("*") if path.is_file())
    return sum(path.stat().st_size for path in files) / 1e6


def play_page(game, runs):
    return json.loads(run([sys.executable, "-m", "benchmarks.browser", game / "site", runs]).output)


def _words(page):
    """Return the page's paragraphs, with no markup."""
    article = page.read_text().partition("<article")[2].partition("</article>")[0]
    paragraphs = (re.sub("<[^>]*>", " ", each) for each in f"<{article}".split("</p>"))
    return "\n\n".join(" ".join(re.findall(r"[A-Za-z0-9.,]+", each)) for each in paragraphs)


class Game:
    """A repository that bots have played. Its `state`, `check` and `site` start with no cache."""

    def __init__(self, path, moves, *options, flat=False, drand=False, newcomers=0):
        self.path, self.moves = path, moves
        if flat:
            self.simulated = job("flatten", path, moves)
        elif drand:
            self.simulated = run([sys.executable, "-m", "support.drand_game", path, moves])
        else:
            self.simulated = itlives("simulate", path, "--moves", moves, "--seed", "1", *options)
        self.git("config", "user.name", "shelley_bot")
        self.git("config", "user.email", "bot@itlives.invalid")
        self.git("config", "gc.auto", "0")
        if newcomers:
            joins = (f"player: newcomer{n}\nmove: join" for n in range(newcomers))
            self._commit({f"crowd-{n}": text for n, text in enumerate([_START_ROUND, *joins])})
        self._send_an_attack()

    def state(self):
        return cold(self.path, "state", "--json")

    def check(self):
        options = ["--base", "joined", "--head", "attack", "--actor", "alice", "--json"]
        return cold(self.path, "check", *options)

    def verify(self):
        return itlives("-C", self.path, "verify", "--json")

    def site(self):
        shutil.rmtree(self.path / "site", ignore_errors=True)
        return cold(self.path, "build")

    def floor(self):
        return self._check_file_count(job("floor", self.path))

    def diffs(self):
        return self._check_file_count(job("diffs", self.path))

    def replay(self):
        return inner(job("replay", self.path))

    def reducer(self, kind):
        folder = self.path.parent / "npm"
        if not folder.exists():
            run(
                ["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, BOARDGAME_IO]
            )
        script, env = Path(__file__).with_name("one_die.cjs"), str(folder / "node_modules")
        return inner(run(["node", script, kind, self.moves - 1], {"NODE_PATH": env}))

    def plain_site(self, wordy=False):
        """Build as many pages as the last site had, each of a dozen lines or of its own words."""
        folder = self.path.with_name(f"{self.path.name}-plain")
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "docs").mkdir(parents=True)
        (folder / "mkdocs.yml").write_text(_PLAIN)
        for number, page in enumerate(sorted((self.path / "site").rglob("index.html"))):
            text = _words(page) if wordy else f"{_LINE}\n\n## Moves\n\n" + f"- {_LINE}\n" * 12
            (folder / "docs" / f"{number or 'index'}.md").write_text(f"# Page {number}\n\n{text}")
        return run([sys.executable, "-m", "mkdocs", "build", "-q", "-f", folder / "mkdocs.yml"])

    def site_megabytes(self):
        return site_megabytes(self.path)

    def front_page_kilobytes(self):
        return int(job("weigh", self.path).output) / 1e3

    def play_page(self, runs):
        """Build the site after alice and bob have joined, and return her Play page's figures."""
        self.git("switch", "-q", "joined")
        self.site()
        self.git("switch", "-q", "main")
        return play_page(self.path, runs)

    def count_players_and_spares(self):
        players = json.loads(self.state().output)["it_lives"]["players"]
        return len(players), sum(len(player["spares"]) for player in players.values())

    def _check_file_count(self, found):
        if int(found.output) != self.moves:
            raise SystemExit(f"A baseline saw {found.output.strip()} of {self.moves} Move files.")
        return found

    def git(self, *arguments):
        run(["git", "-C", self.path, *arguments])

    def _send_an_attack(self):
        """Add the costliest standard Move to check. Between equals, initiative takes a die too.

        A Round is started first, in case the game stopped between two.
        """
        files = {
            "joined": {
                "1": _START_ROUND,
                "2": "player: alice\nmove: join",
                "3": "player: bob\nmove: join",
                "4": "player: shelley_bot\nmove: decree\nreason: For a Tinker\ntarget: alice\n"
                "grant: [wheel, strong arm]",
            },
            "attack": {"5": "player: alice\nmove: attack\ntarget: bob"},
        }
        for branch, moves in files.items():
            self.git("switch", "-qc", branch)
            self._commit(moves)
        self.git("switch", "-q", "main")

    def _commit(self, moves):
        for name, text in moves.items():
            (self.path / "moves" / f"last-{name}.yml").write_text(text)
        self.git("add", "moves")
        self.git("commit", "-qm", "Send Moves")
