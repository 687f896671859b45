"""A game in memory, fed players' own YAML through the real reader and the real replay."""

import itertools
import textwrap
from hashlib import sha256

from itlives import editions
from itlives.core.landing import Landing
from itlives.history.paths import natural_order
from itlives.reading.move_file import read_move_file
from itlives.replay.replay import Replay
from itlives.views import documents

SEED = "galvani"
FOUND = "player: mary\nmove: found\ntitle: Test\nedition: 1\nid: test\n"
OPEN = FOUND + f"dice: open\nseed: {SEED}\n"
FOUND_2, OPEN_2 = (found.replace("edition: 1", "edition: 2") for found in (FOUND, OPEN))
SUNNY, RAINY, STORMY = [(3, 1)], [(3, 2)], [(3, 3)]


def die(entropy, path, index, k, sides):
    """The published formula, written out apart from the engine's."""
    return 1 + int(sha256(f"{entropy}:{path}:{index}:{k}".encode()).hexdigest(), 16) % sides


def proposal(edits):
    """Its `edits` key is on line 5, so the first edit is on line 6."""
    edits = textwrap.dedent(edits).strip("\n").removeprefix("edits:\n")
    return f"player: carol\nmove: propose\ntitle: A Change\ntext: Its text.\nedits:\n{edits}\n"


def upgrade(edition=2):
    rules = editions.known()[edition].rules
    return f"player: mary\nmove: upgrade\nedition: {edition}\nrules: {rules}\n"


class Game:
    def __init__(self, found=OPEN, at_dusk=None, time=0):
        self.time = time
        self.replay = Replay(editions.known(), at_dusk)
        self.landed = []
        self._names = itertools.count()
        if found:
            self.play(found)

    def land(self, files):
        """One landing of `{path: text or bytes}`, at `time`. Returns its entries."""
        files = {path: files[path] for path in sorted(files, key=natural_order)}
        self.landed.append(files)
        commit = f"{len(self.landed):040x}"
        read = [
            read_move_file(
                path, text if isinstance(text, bytes) else text.encode(), files.get(f"{path}.sig")
            )
            for path, text in files.items()
            if not path.endswith(".sig")
        ]
        self.replay.land(Landing(commit, read, time=self.time))
        entries = self.ledger.entries
        own = list(itertools.takewhile(lambda entry: entry.commit == commit, reversed(entries)))
        return documents.log(own[::-1])

    def send_all(self, text, dice=()):
        """`dice` is `(sides, a value or the allowed values)` for each die. A file name is found
        under which the open dice fall so."""
        wanted = [(sides, [want] if isinstance(want, int) else want) for sides, want in dice]
        path = next(
            path
            for path in (f"moves/{n}.yml" for n in self._names)
            if all(die(SEED, path, 0, k, n) in want for k, (n, want) in enumerate(wanted))
        )
        return self.land({path: textwrap.dedent(text) if isinstance(text, str) else text})

    def send(self, text, dice=()):
        (entry,) = self.send_all(text, dice)
        return entry

    def play(self, text, dice=()):
        entry = self.send(text, dice)
        assert entry["status"] == "played", entry["reason"]
        if dice:
            assert [cast["sides"] for cast in entry["dice"]][: len(dice)] == [n for n, _ in dice]
        return entry

    def roll(self):
        covers = self.ledger.queue.covers()
        self.play(f"player: mary\nmove: roll\ncovers: {covers}\nentropy: {covers}")

    def settle(self, text):
        """Send a Move, and its dice if it waits for the Shelley's."""
        entry = self.send(text)
        if entry["status"] == "waiting":
            self.roll()
        return documents.log([self.ledger.entries[entry["number"] - 1]])[0]

    def refuse(self, text, code):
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
        return documents.log(self.ledger.entries)

    @property
    def state(self):
        return documents.state(self.ledger)

    @property
    def table(self):
        return self.state["it_lives"]

    @property
    def rulebook(self):
        return self.ledger.games["it-lives"].table.rulebook

    def player(self, login):
        return self.table["players"][login]

    def points(self, login):
        return self.state["accounts"][login]["points"]

    def figures(self, login):
        """Muscle, Dreadfulness, Speed and Intelligence."""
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
        """Propose and apply a Change. Returns the entry of the `apply`."""
        (event,) = self.play(proposal(edits))["events"]
        return self.play(f"player: mary\nmove: apply\nchange: {event['change']}")

    def mark(self, rule, move="mark"):
        return self.play(f"player: mary\nmove: {move}\nrule: {rule}")

    def fit(self, login, *swaps):
        """Put parts on a Creature, as `(remove, attach)`, and put the Turns and torches back."""
        before = self.player(login)
        for remove, attach in swaps:
            self.decree(login, f"grant: {attach}")
            self.play(f"player: {login}\nmove: tinker\nremove: {remove}\nattach: {attach}")
        self.decree(login, f"set: {{turns: {before['turns']}, torches: {before['torches']}}}")

    def kill(self, login):
        self.decree(login, f"break: [{', '.join(self.body(login))}]")
