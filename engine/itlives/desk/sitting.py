"""One go at the Shelley's work."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from itlives.bots import live
from itlives.check.verdict import Verdict
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.desk import beacons, clone
from itlives.desk.beacons import NoBeaconError
from itlives.desk.outlet import Outlet, OvertakenError
from itlives.desk.pen import Keys, Pen
from itlives.desk.receipt import Receipt
from itlives.desk.signer import Signer
from itlives.errors import UnusableError
from itlives.language.words import counted
from itlives.pipeline import History

PAUSED = 'The clock is paused, so no Nday begins. The Move "resume" starts it.'

_ATTEMPTS = 10


def today() -> str:
    """In UTC, so that a terminal and a workflow agree."""
    return datetime.now(UTC).date().isoformat()


def tomorrow() -> str:
    """The latest date that is anyone's today, since some time zones are a day ahead."""
    return (datetime.now(UTC) + timedelta(days=1)).date().isoformat()


def waiting_for(date: str) -> str:
    return f'No Nday can begin until after {date}. A "decree" with a "date" puts it back.'


class Sitting:
    def __init__(
        self,
        outlet: Outlet,
        signer: Signer,
        receipt: Receipt,
        find_owner: Callable[[Ledger], str | None] | None = None,
    ) -> None:
        """`find_owner`, if given, returns the clone's owner, who must be the Shelley."""
        self._outlet, self._pen = outlet, Pen(outlet, signer, receipt)
        self._receipt, self._find_owner = receipt, find_owner
        self._owner: str | None = None
        self._untold = set(receipt.commits)
        self.notes: list[str] = []
        """What to tell the Shelley, once the work has stuck."""
        self.failure: UnusableError | None = None
        """What stopped it, after some of its commits were published."""
        self._waited = set[tuple[str, int]]()

    def begin(self) -> None:
        """From the present tip. What was not published is forgotten."""
        if self.commits and not self.ledger.chain:
            self.notes, self._pen.commits, self._waited = [], [], set()
        if stamped := self._pen.begin():
            self.notes.append(f"Stamped the time anew on {counted(stamped, 'commit')}, and pushed.")
        self._waited |= {(each.entry.path, each.entry.index) for each in self.ledger.queue}
        if self._find_owner:
            self._owner = self._owner or self._find_owner(self.ledger)
        if untold := [each for each in self.ledger.entries if each.commit in self._untold]:
            self.notes.append("An earlier command was cut short. Its work is shown, not repeated.")
            self._waited |= {(each.path, each.index) for each in [*untold, *self._served(untold)]}

    def publish(self) -> None:
        self._pen.publish(self.history.tip)

    @property
    def history(self) -> History:
        return self._pen.history

    @property
    def ledger(self) -> Ledger:
        return self._pen.ledger

    @property
    def commits(self) -> list[str]:
        return self._pen.commits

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
        self.send({"player": self.shelley(), "move": move, **keys}, message)

    def send(self, keys: Keys, message: str) -> Entry:
        self._pen.write([keys], message)
        return self.ledger.entries[-1]

    def merge(self, verdict: Verdict, message: str) -> None:
        """Land the very merge that was judged. The Shelley's dice are cast for it at once."""
        assert verdict.passed and verdict.base == self.history.tip
        self.shelley()
        chain = self.ledger.chain
        if chain and any(each.entry.move == "roll" for each in verdict.moves):
            # Or a player would bring a late landing's beacon only if they liked its dice.
            for ticket in self.ledger.queue:
                beacons.check_in_time(ticket, chain, self._outlet.arrival)
        self._pen.land(verdict.tree, [verdict.base, verdict.head], message)
        if not self.ledger.chain and self.holds_the_post:
            self.roll()

    def roll(self, player: str | None = None) -> bool:
        """False if nothing waits. Another `player` than the Shelley may bring drand's beacons."""
        waited = bool(self.ledger.queue)
        while queue := self.ledger.queue:
            covers, dice = self._dice(is_shelleys=player is None)
            keys = {"player": player or self.shelley(), "move": "roll", "covers": covers}
            served = counted(len(queue.served_by(covers)), "Move")
            self._cast({**keys, **dice}, f"Roll the dice for {served}")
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
                keys = {"player": self.shelley(), "move": "recast", "covers": error.covers}
                keys |= {"entropy": secrets.token_hex(32), "reason": reason or error.cause}
                self._cast(keys, "Recast the dice")
                self.notes.append(error.cause)
                is_recast = True
        return is_recast

    def begin_day(self, date: str | None) -> str | None:
        """Begin that date's Nday, or with no date an extra one. If it is not due, says why."""
        self.roll()  # A waiting "new-day" or "pause" must count.
        ledger = self.ledger
        written = self._receipt.paths  # An earlier try may have pushed the Move already.
        is_begun = any(each.move == "new-day" and each.path in written for each in ledger.entries)
        if is_begun and date in (None, ledger.date):
            return None
        if date and ledger.paused:
            return PAUSED
        if date and ledger.date and ledger.date > max(date, today()):
            return waiting_for(ledger.date)
        if date and ledger.date and date <= ledger.date:
            return f"The Nday of {ledger.date} has begun already."
        self.add("new-day", {"date": date} if date else {}, f"Begin Nday {ledger.nday + 1}")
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
                    self._pen.write(moves, f"Add {len(moves)} bots' Moves" if moves[1:] else one)
                    self.roll()
        if not any(entry.player in self.ledger.bots for entry in self.entries):
            return "No bot has a Move that it wants to make now. Its game may have to begin first."
        return None

    @property
    def holds_the_post(self) -> bool:
        return self._find_owner is None or self._owner == self.ledger.shelley

    def shelley(self) -> str:
        """Raises if this clone is not hers."""
        if not self.holds_the_post:
            fix = None
            if not self.ledger.chain and self.commits:
                fix = 'The new Shelley takes over with the next dice. Run only "itlives roll".'
            raise clone.wrong_clone_error(self._owner, self.ledger.shelley, fix)
        return self.ledger.shelley

    def _served(self, entries: list[Entry]) -> list[Entry]:
        """The Moves to which the rolls among these gave dice."""
        rolls = [each for each in entries if each.move in ("roll", "recast")]
        lists = (event.get("entries", ()) for each in rolls for event in each.events)
        return [self.ledger.entries[number - 1] for numbers in lists for number in numbers]

    def _dice(self, is_shelleys: bool) -> tuple[str, Keys]:
        """What a roll covers, and carries."""
        queue, chain = self.ledger.queue, self.ledger.chain
        if chain is None:
            return queue[-1].digest, {"entropy": secrets.token_hex(32)}
        self._outlet.check_public(queue[-1].entry.commit)
        # A player's clone knows only when a landing reached their fork.
        arrival = self._outlet.arrival if is_shelleys else lambda _: None
        covers, found = beacons.gather(queue, chain, self._pen.relays, arrival)
        return covers, {"beacons": {each.round: each.signature.hex() for each in found}}

    def _cast(self, keys: Keys, message: str) -> None:
        waiting = len(self.ledger.queue)
        self._pen.write([keys], message)
        if len(self.ledger.queue) >= waiting:  # Or it would be tried for ever.
            raise UnusableError(f"The dice were not cast. {self.ledger.entries[-1].reason}")


def sit(sitting: Sitting, work: Callable[[Sitting], object]) -> None:
    """Do the work. With a remote it starts from their tip, and again whenever a push loses a race.

    Dice that were not pushed were never seen, so casting them again rigs nothing.
    """
    for _ in range(_ATTEMPTS):
        try:
            sitting.begin()
            work(sitting)
            sitting.publish()
        except OvertakenError:
            continue
        except UnusableError as error:
            if not (sitting.commits and sitting.ledger.chain):
                raise
            sitting.failure = error
        return
    raise UnusableError(
        f"The remote's branch moved during each of {_ATTEMPTS} tries, so nothing more was changed. "
        "Try again when it is quieter."
    )
