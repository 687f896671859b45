"""One go at the Shelley's work.

Its commits reach the branch all together, or not at all. With drand's dice each is published as
it is made, since a landing must be public before its beacon is.
"""

import secrets
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from functools import cached_property

from itlives.bots import live
from itlives.check.verdict import Verdict
from itlives.core.drand import DELAY
from itlives.core.entry import Entry
from itlives.core.landing import SIGNATURE
from itlives.core.ledger import Ledger
from itlives.desk import beacons
from itlives.desk.beacons import NoBeaconError
from itlives.desk.outlet import Outlet, OvertakenError
from itlives.desk.relays import Relays
from itlives.desk.signer import Signer, keys_for
from itlives.desk.writing import new_move_file
from itlives.errors import UnusableError
from itlives.history import committing
from itlives.language.words import counted
from itlives.pipeline import History
from itlives.reading.move_file import read_move_file

PAUSED = 'The clock is paused, so no Nday begins. The Move "resume" starts it.'

_ATTEMPTS = 10
_MARGIN = 15  # The seconds before its beacon by which a landing must be out.

Keys = Mapping[str, object]


def today() -> str:
    """In UTC, so that a terminal and a workflow agree."""
    return datetime.now(UTC).date().isoformat()


def waiting_for(date: str) -> str:
    return f'No Nday can begin until after {date}. A "decree" with a "date" puts it back.'


class Sitting:
    def __init__(self, outlet: Outlet, signer: Signer) -> None:
        self._outlet, self._signer = outlet, signer
        self.notes: list[str] = []
        """What to tell the Shelley, once the work has stuck."""
        self.commits: list[str] = []
        self.failure: UnusableError | None = None
        """What stopped it, after some of its commits were published."""
        self._waited = set[tuple[str, int]]()
        self._day = ""

    def begin(self) -> None:
        """From the present tip. What was not published is forgotten."""
        if self.commits and not self.ledger.chain:
            self.notes, self.commits, self._waited = [], [], set()
        repository = self._outlet.repository
        self.history: History = History(repository, self._outlet.tip())
        if self.ledger.chain and (stale := self._stale()):
            tip = self._stamped(lambda now: committing.restamp(repository, stale, now))
            self.history = History(repository, tip)
            self.commits += repository.first_parent_line(tip, f"{tip}~{len(stale)}").line
            self.notes.append(
                f"Stamped the time anew on {counted(len(stale), 'commit')}, and pushed."
            )
        self._waited |= {(each.entry.path, each.entry.index) for each in self.ledger.queue}

    @property
    def ledger(self) -> Ledger:
        return self.history.ledger

    @property
    def entries(self) -> list[Entry]:
        """The Moves that it landed or that were waiting, but for the rolls."""
        commits = set(self.commits)
        return [
            entry
            for entry in self.ledger.entries
            if entry.commit in commits or (entry.path, entry.index) in self._waited
            if entry.move != "roll" or entry.status != "played"
        ]

    def add(self, move: str, keys: Keys, message: str) -> None:
        """Commit one of the Shelley's Moves."""
        self._commit([{"player": self.ledger.shelley, "move": move, **keys}], message)

    def merge(self, verdict: Verdict, message: str) -> None:
        """Land the very merge that was judged. The Shelley's dice are cast for it at once."""
        assert verdict.passed and verdict.base == self.history.tip
        chain = self.ledger.chain
        if chain and any(each.entry.move == "roll" for each in verdict.moves):
            # Or a player would bring a late landing's beacon only if they liked its dice.
            for ticket in self.ledger.queue:
                beacons.check_in_time(ticket, chain, self._outlet.arrival)
        self._land(verdict.tree, [verdict.base, verdict.head], message)
        if not self.ledger.chain:
            self.roll()

    def roll(self, player: str | None = None) -> bool:
        """False if nothing waits. Another `player` than the Shelley may bring drand's beacons."""
        waited = bool(self.ledger.queue)
        while queue := self.ledger.queue:
            before, keys = len(queue), self._dice(is_shelleys=player is None)
            message = (
                f"Roll the dice for {counted(len(queue.served_by(str(keys['covers']))), 'Move')}"
            )
            self._commit(
                [{"player": player or self.ledger.shelley, "move": "roll", **keys}], message
            )
            if len(queue) >= before:
                raise UnusableError(f"The roll did not play. {self.ledger.entries[-1].reason}")
        return waited

    def recast(self, reason: str | None) -> bool:
        """Roll, with the Shelley's dice for just those landings that no beacon can serve.

        With no `reason`, only for a misdated one, with its fault as the reason. False if all could.
        """
        is_recast = False
        while self.ledger.queue:
            try:
                self.roll()
            except NoBeaconError as error:
                if not (reason or error.is_misdated):
                    raise
                keys = {"covers": error.covers, "entropy": secrets.token_hex(32)}
                self.add("recast", keys | {"reason": reason or error.cause}, "Recast the dice")
                self.notes.append(error.cause)
                is_recast = True
        return is_recast

    def begin_day(self, date: str | None) -> str | None:
        """Begin that date's Nday, or with no date an extra one. If it is not due, says why."""
        self.roll()  # A waiting "new-day" or "pause" must count.
        ledger = self.ledger
        if self._day in self.commits:  # It was published before a race was lost.
            return None
        if date and ledger.paused:
            return PAUSED
        if date and ledger.date and ledger.date > max(date, today()):
            return waiting_for(ledger.date)
        if date and ledger.date and date <= ledger.date:
            return f"The Nday of {ledger.date} has begun already."
        self.add("new-day", {"date": date} if date else {}, f"Begin Nday {ledger.nday + 1}")
        self._day = self.history.tip
        self.roll()
        return None

    def play_bots(self) -> str | None:
        """Commit the seated bots' Moves, each with its dice. If there are none, says why."""
        self.roll()
        if self.ledger.paused:
            return 'The clock is paused, so the bots rest. The Move "resume" starts it.'
        for turn in live.turns(self.ledger):
            # A beacon takes a minute, so then they all move at once.
            for moves in [[*turn]] if self.ledger.chain else ([keys] for keys in turn):
                if moves:
                    one = f"Add {moves[0]['player']}'s {moves[0]['move']}"
                    self._commit(moves, f"Add {len(moves)} bots' Moves" if moves[1:] else one)
                    self.roll()
        if not any(entry.player in self.ledger.bots for entry in self.entries):
            return (
                "No bot has a Move that it wants to make now. It needs a running Round, and Turns."
            )
        return None

    def _stale(self) -> list[str]:
        """The unpushed landings since the last roll. A die that has played never changes."""
        unpushed = self._outlet.unpushed(self.history.tip)
        places = {commit: place for place, commit in enumerate(unpushed, 1)}
        played = [e for e in self.ledger.entries if e.commit in places and e.status == "played"]
        if cast := next((entry for entry in played if entry.beacon), None):
            raise UnusableError(
                f"Move {cast.number} has had its beacon, and the remote lacks it. If it was "
                'published and the remote has lost it, run "git push". If it never was, its sender '
                'could have picked the dice: go back with "git reset --keep @{upstream}", and land '
                'it with "itlives land --push".'
            )
        rolls = [places[entry.commit] for entry in played if entry.move in ("roll", "recast")]
        return unpushed[max(rolls, default=0) :]

    @cached_property
    def _relays(self) -> Relays:
        assert self.ledger.chain
        return Relays(self.history.repository, self.ledger.chain)

    def _dice(self, is_shelleys: bool) -> Keys:
        queue, chain = self.ledger.queue, self.ledger.chain
        if chain is None:
            return {"covers": queue.covers(), "entropy": secrets.token_hex(32)}
        self._outlet.check_public(queue[-1].entry.commit)
        # A player's clone knows only when a landing reached their fork.
        arrival = self._outlet.arrival if is_shelleys else lambda _: None
        covers, found = beacons.gather(queue, chain, self._relays, arrival)
        return {"covers": covers, "beacons": {each.round: each.signature.hex() for each in found}}

    def _commit(self, moves: Iterable[Keys], message: str) -> None:
        files, is_timed = {}, False
        for keys in moves:
            path, text = new_move_file(keys)
            files[path] = text
            if wanted := keys_for(self.ledger, read_move_file(path, text)):
                files[path + SIGNATURE] = self._signer.sign(self.ledger, path, text, wanted)
            is_timed |= keys["move"] not in ("roll", "recast")
        tree = committing.tree_with(self.history.repository, self.history.tip, files)
        self._land(tree, [self.history.tip], message, is_timed)

    def _land(self, tree: str, parents: list[str], message: str, is_timed: bool = True) -> None:
        def make(time: int | None) -> str:
            repository, shelley = self.history.repository, self.ledger.shelley
            return committing.commit_tree(repository, tree, parents, message, shelley, time)

        if self.ledger.chain and is_timed:
            self._outlet.check_public(None)
        commit = self._stamped(make, is_timed) if self.ledger.chain else make(None)
        self.commits.append(commit)
        self.history.advance(commit)

    def _stamped(self, make: Callable[[int], str], is_timed: bool = True) -> str:
        """Make a commit with the true time, whatever git is told, and publish it in time."""
        stamp = int(self._relays.now())
        commit = make(stamp)
        left = stamp + DELAY - _MARGIN - self._relays.now()
        self._outlet.publish(commit, left if is_timed else None)
        return commit


def sit(outlet: Outlet, signer: Signer, work: Callable[[Sitting], object]) -> Sitting:
    """Do the work. With a remote it starts from their tip, and again whenever a push loses a race.

    Dice that were not pushed were never seen, so casting them again rigs nothing.
    """
    sitting = Sitting(outlet, signer)
    for _ in range(_ATTEMPTS):
        try:
            sitting.begin()
            work(sitting)
            outlet.publish(sitting.history.tip)
        except OvertakenError:
            continue
        except UnusableError as error:
            if not (sitting.commits and sitting.ledger.chain):
                raise
            sitting.failure = error
        return sitting
    raise UnusableError(
        f"The remote's branch moved during each of {_ATTEMPTS} tries, so nothing more was changed. "
        "Try again when it is quieter."
    )
