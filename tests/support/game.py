"""A game in memory, which plays YAML text through the real reader and the real replay."""

import copy
import itertools
import json
import textwrap
from functools import partial
from hashlib import sha256

from itlives.games import editions, json_output
from itlives.games.loading import land_files
from itlives.history.paths import natural_order
from itlives.ledger import checkpoint
from itlives.ledger.landing import Landing
from itlives.ledger.replay import Replay

SEED = "galvani"
FOUND = "player: mary\nmove: found\ntitle: Test\nedition: 1\nid: test\n"
OPEN = FOUND + f"dice: open\nseed: {SEED}\n"
FOUND_2, OPEN_2 = (found.replace("edition: 1", "edition: 2") for found in (FOUND, OPEN))
SUNNY, RAINY, STORMY = [(3, 1)], [(3, 2)], [(3, 3)]


def die(entropy, path, index, k, sides):
    """Return die number `k` of a Move by the published formula, without using the engine's code."""
    return 1 + int(sha256(f"{entropy}:{path}:{index}:{k}".encode()).hexdigest(), 16) % sides


def proposal(edits):
    """Return a Move that proposes these edits. The first edit is on line 6."""
    edits = textwrap.dedent(edits).strip("\n").removeprefix("edits:\n")
    return f"player: carol\nmove: propose\ntitle: A Change\ntext: Its text.\nedits:\n{edits}\n"


def upgrade(edition=2):
    rules = editions.known()[edition].rules
    return f"player: mary\nmove: upgrade\nedition: {edition}\nrules: {rules}\n"


class Game:
    """A game whose Shelley is mary. Its methods return log entries as `log --json` shows them."""

    def __init__(self, found=OPEN, observer=None, time=0):
        self.time = time
        self.replay = Replay(editions.known(), observer)
        self.landed = []
        self._names = itertools.count()
        if found:
            self.play(found)

    def land(self, files):
        """Land `{path: text or bytes}` as one commit at `self.time`, and return its entries."""
        files = {path: files[path] for path in sorted(files, key=natural_order)}
        self.landed.append(files)
        commit = f"{len(self.landed):040x}"
        land_files(self.replay, files, commit, self.time)
        return json_output.log(self.ledger.entries.landed_in({commit}))

    def copy(self):
        """Return a game that goes on from here by itself. This is far quicker than `deepcopy`."""
        game, ledger = copy.copy(self), self.replay.dry_run(Landing("copy", []))
        game.replay = Replay(editions.known(), resume_from=ledger)
        game.landed = list(self.landed)
        return game

    def resume(self):
        """Save a checkpoint as JSON, and continue the game from it."""
        stored = list(self.ledger.entries.segments)
        saved, segments = checkpoint.save(self.ledger)
        saved, *segments = json.loads(json.dumps([saved, *map(checkpoint.save_entries, segments)]))
        stored += [partial(checkpoint.restore_entries, segment) for segment in segments]
        ledger = checkpoint.restore(saved, stored, editions.known())
        self.replay = Replay(editions.known(), resume_from=ledger)

    def send_all(self, text, dice=()):
        """Land one file, and return the entries of all its Moves.

        `dice` has `(sides, a value or the allowed values)` for each die. Open dice depend on the
        file's name, so a name is chosen that gives those values.
        """
        wanted = [(sides, [want] if isinstance(want, int) else want) for sides, want in dice]
        path = next(
            path
            for path in (f"moves/{n}.yml" for n in self._names)
            if all(die(SEED, path, 0, k, n) in want for k, (n, want) in enumerate(wanted))
        )
        return self.land({path: textwrap.dedent(text) if isinstance(text, str) else text})

    def send(self, text, dice=()):
        """Land one Move, and return its entry whatever its status is."""
        (entry,) = self.send_all(text, dice)
        return entry

    def play(self, text, dice=()):
        """Like `send`, but assert that the Move was played."""
        entry = self.send(text, dice)
        assert entry["status"] == "played", entry["reason"]
        if dice:
            assert [cast["sides"] for cast in entry["dice"]][: len(dice)] == [n for n, _ in dice]
        return entry

    def roll(self):
        covers = self.ledger.queue.covers()
        self.play(f"player: mary\nmove: roll\ncovers: {covers}\nentropy: {covers}")

    def settle(self, text):
        """Like `send`, but also roll the Shelley's dice if the Move waits for them."""
        entry = self.send(text)
        if entry["status"] == "waiting":
            self.roll()
        return json_output.log([self.ledger.entries[entry["number"] - 1]])[0]

    def refuse(self, text, code):
        """Like `send`, but assert that the Move was refused with `code` and changed nothing."""
        before = self.state
        entry = self.send(text)
        assert (entry["status"], entry["code"]) == ("refused", code), entry["reason"]
        assert self.state == before
        assert (entry["dice"], entry["events"]) == ([], [])
        return entry

    @property
    def ledger(self):
        return self.replay.ledger

    @property
    def log(self):
        return json_output.log(self.ledger.entries)

    @property
    def state(self):
        return json_output.state(self.ledger)

    @property
    def it_lives(self):
        """The state of It Lives!, as `state --json` shows it."""
        return self.state["it_lives"]

    @property
    def rulebook(self):
        return self.ledger.games["it-lives"].state.rulebook

    def player(self, login):
        return self.it_lives["players"][login]

    def points(self, login):
        return self.state["accounts"][login]["points"]

    def figures(self, login):
        """Return the Creature's Muscle, Dreadfulness, Speed and Intelligence."""
        creature = self.player(login)["creature"]
        return tuple(creature[name] for name in ("muscle", "dreadfulness", "speed", "intelligence"))

    def status(self, login):
        return self.player(login)["creature"]["status"]

    def body(self, login):
        return [part["id"] for part in self.player(login)["creature"]["parts"]]

    def broken(self, login):
        return [part["id"] for part in self.player(login)["creature"]["parts"] if part["broken"]]

    def spares(self, login):
        return [(part["id"], part["template"]) for part in self.player(login)["spares"]]

    def join(self, *logins):
        for login in logins:
            self.play(f"player: {login}\nmove: join")

    def start(self, win="gold >= 1000000"):
        return self.play(f"player: mary\nmove: start-round\nwin: {win}")

    def new_day(self, weather=SUNNY):
        return self.play("player: mary\nmove: new-day", weather)

    def decree(self, target, changes):
        return self.play(f"player: mary\nmove: decree\nreason: test\ntarget: {target}\n{changes}")

    def change(self, edits):
        """Propose and apply a Change, and return the entry of the `apply`."""
        (event,) = self.play(proposal(edits))["events"]
        return self.play(f"player: mary\nmove: apply\nchange: {event['change']}")

    def mark(self, rule, move="mark"):
        return self.play(f"player: mary\nmove: {move}\nrule: {rule}")

    def fit(self, login, *swaps):
        """Swap a Creature's parts for free. Each of the `swaps` is `(remove, attach)`."""
        before = self.player(login)
        for remove, attach in swaps:
            self.decree(login, f"grant: {attach}")
            self.play(f"player: {login}\nmove: tinker\nremove: {remove}\nattach: {attach}")
        self.decree(login, f"set: {{turns: {before['turns']}, torches: {before['torches']}}}")

    def kill(self, login):
        self.decree(login, f"break: [{', '.join(self.body(login))}]")
