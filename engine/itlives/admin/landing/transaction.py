"""One unit of the Shelley's work, such as landing a branch and rolling its dice.

`run_transaction` loads the game, does the work and publishes its commits. It starts again if
someone else moved the branch in the meantime.
"""

import secrets
from collections.abc import Callable
from itertools import takewhile
from typing import TYPE_CHECKING

from itlives.admin import clone
from itlives.admin.clock import PAUSED, future_date_message, today
from itlives.admin.dice import beacons
from itlives.admin.dice.beacons import NoBeaconError
from itlives.admin.keys.signer import Signer
from itlives.admin.landing.committer import Committer, Keys
from itlives.admin.landing.publisher import BranchMovedError, Publisher
from itlives.admin.landing.receipt import Receipt
from itlives.history.pipeline import History
from itlives.ledger.entry import Entry
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.rules.words import pluralize

if TYPE_CHECKING:
    from itlives.admin.check.verdict import Verdict

_ATTEMPTS = 10

MoveId = tuple[str, int]
"""The path of a Move's file, and the Move's index in that file."""


class Transaction:
    """The things that the Shelley can do to a game, and a record of what came of them.

    `find_owner` returns the owner of this clone, who must be the Shelley. A workflow gives None,
    because it acts for whoever is the Shelley.
    """

    def __init__(
        self,
        publisher: Publisher,
        signer: Signer,
        receipt: Receipt,
        find_owner: Callable[[Ledger], str | None] | None = None,
    ) -> None:
        self.notes: list[str] = []
        """What to tell the Shelley once the work is published."""
        self.failure: CommandError | None = None
        """The error that stopped the work, if some of its commits were already published."""
        self._publisher, self._committer = publisher, Committer(publisher, signer, receipt)
        self._receipt, self._find_owner = receipt, find_owner
        self._owner: str | None = None
        self._unreported_commits = set(receipt.commits)
        """The commits of an earlier command that was interrupted."""
        self._earlier_moves = set[MoveId]()
        """The Moves that had already landed, but are to be reported."""
        self._last_old_move: MoveId | None = None
        """The Move just before `_recent_entries`. If it is None, those are the whole log."""

    def begin(self, is_first_attempt: bool) -> None:
        """Start from the present tip, and forget any commits that were not published."""
        if self.commits and not self.ledger.chain:
            self.notes, self._committer.commits, self._earlier_moves = [], [], set()
        if count := self._committer.begin():
            self.notes.append(f"Gave {pluralize(count, 'commit')} a new time, and pushed.")
        # An interrupted command's commits could be anywhere in the log, so then all of it is read.
        if is_first_attempt and not self._unreported_commits:
            self._last_old_move = self._find_last_old_move()
        earlier = [queued.entry for queued in self.ledger.queue]
        if self._find_owner:
            self._owner = self._owner or self._find_owner(self.ledger)
        commits = self._unreported_commits
        if unreported := [entry for entry in self._recent_entries() if entry.commit in commits]:
            self.notes.append("An earlier command was cut short. Its work is shown, not repeated.")
            earlier += [*unreported, *self._entries_rolled_by(unreported)]
        self._earlier_moves |= set(map(_move_id, earlier))

    def publish(self) -> None:
        self._committer.publish(self.history.tip)

    @property
    def history(self) -> History:
        return self._committer.history

    @property
    def ledger(self) -> Ledger:
        return self._committer.ledger

    @property
    def commits(self) -> list[str]:
        return self._committer.commits

    @property
    def entries(self) -> list[Entry]:
        """The Moves to report: the new ones and those that were waiting, except played rolls."""
        commits = set(self.commits)
        return [
            entry
            for entry in self._recent_entries()
            if entry.commit in commits or _move_id(entry) in self._earlier_moves
            if entry.move != "roll" or entry.status != "played"
        ]

    @property
    def is_run_by_shelley(self) -> bool:
        """Whether the Shelley runs this. A Move that appoints another Shelley makes it false."""
        return self._find_owner is None or self._owner == self.ledger.shelley

    def shelley(self) -> str:
        """Return the Shelley's login, or raise `CommandError` if this clone is not hers."""
        if not self.is_run_by_shelley:
            fix = None
            if not self.ledger.chain and self.commits:
                fix = 'The new Shelley takes over with the next dice. Run only "itlives roll".'
            raise clone.wrong_clone_error(self._owner, self.ledger.shelley, fix)
        return self.ledger.shelley

    def add(self, move: str, keys: Keys, message: str) -> None:
        """Commit one of the Shelley's Moves."""
        self.send({"player": self.shelley(), "move": move, **keys}, message)

    def send(self, keys: Keys, message: str) -> Entry:
        """Commit a Move for any player, and return its entry in the log."""
        self._committer.commit_moves([keys], message)
        return self.ledger.entries[-1]

    def merge(self, verdict: "Verdict", message: str) -> None:
        """Land exactly the merge that was checked. With the Shelley's dice, also roll for it."""
        assert verdict.passed and verdict.base == self.history.tip
        self.shelley()
        chain = self.ledger.chain
        if chain and any(forecast.entry.move == "roll" for forecast in verdict.moves):
            # Otherwise a player could send a late landing's beacon only if they liked its dice.
            for queued in self.ledger.queue:
                beacons.check_in_time(queued, chain, self._publisher.publication_time)
        self._committer.commit_tree(verdict.tree, [verdict.base, verdict.head], message)
        if not self.ledger.chain and self.is_run_by_shelley:
            self.roll()

    def roll(self, player: str | None = None) -> bool:
        """Roll the dice for every waiting Move, and return whether any was waiting.

        With drand's dice, `player` may name someone other than the Shelley to send the beacons.
        """
        was_waiting = bool(self.ledger.queue)
        while queue := self.ledger.queue:
            covers, dice = self._get_dice(for_shelley=player is None)
            keys = {"player": player or self.shelley(), "move": "roll", "covers": covers}
            moves = pluralize(len(queue.covered_by(covers)), "Move")
            self._commit_dice({**keys, **dice}, f"Roll the dice for {moves}")
        return was_waiting

    def recast(self, reason: str | None) -> bool:
        """Roll, and use the Shelley's dice for just those landings that can't get a beacon.

        With no `reason`, only a landing with a wrong date is recast, and that is given as the
        reason. Return whether any landing was recast.
        """
        was_recast = False
        while self.ledger.queue:
            try:
                self.roll()
            except NoBeaconError as error:
                if not (reason or error.is_misdated):
                    raise
                keys = {"player": self.shelley(), "move": "recast", "covers": error.covers}
                keys |= {"entropy": secrets.token_hex(32), "reason": reason or error.cause}
                self._commit_dice(keys, "Recast the dice")
                self.notes.append(error.cause)
                was_recast = True
        return was_recast

    def begin_day(self, date: str | None) -> str | None:
        """Begin the Nday of `date`, or an extra Nday for None. If it is not due, return why."""
        self.roll()  # A waiting "new-day" or "pause" must play first.
        ledger = self.ledger
        paths = self._receipt.paths  # An earlier attempt may have pushed the Move already.
        is_begun = any(
            entry.move == "new-day" and entry.path in paths for entry in self._recent_entries()
        )
        if is_begun and date in (None, ledger.date):
            return None
        if date and ledger.paused:
            return PAUSED
        if date and ledger.date and ledger.date > max(date, today()):
            return future_date_message(ledger.date)
        if date and ledger.date and date <= ledger.date:
            return f"The Nday of {ledger.date} has begun already."
        self.add("new-day", {"date": date} if date else {}, f"Begin Nday {ledger.nday + 1}")
        self.roll()
        return None

    def play_bots(self) -> str | None:
        """Commit the seated bots' Moves, and roll for them. If there are none, return why."""
        # Landing and rolling do not need to load the bots.
        from itlives.admin.landing import bot_secret
        from itlives.bots import live

        self.roll()
        if self.ledger.paused:
            return 'The clock is paused, so the bots rest. The Move "resume" starts it.'
        secret, problems = bot_secret.find(self.ledger)
        self.notes += [problem for problem in problems if problem not in self.notes]
        for batch in live.move_batches(self.ledger, secret):
            # A beacon takes a minute, so with drand's dice the bots all move in one landing.
            landings = [[*batch]] if self.ledger.chain else ([keys] for keys in batch)
            for moves in filter(None, landings):
                message = f"Add {moves[0]['player']}'s {moves[0]['move']}"
                if len(moves) > 1:
                    message = f"Add {len(moves)} bots' Moves"
                self._committer.commit_moves(moves, message)
                self.roll()
        if not problems and not any(entry.player in self.ledger.bots for entry in self.entries):
            return "No bot has a Move that it wants to make now. Its game may have to begin first."
        return None

    def _find_last_old_move(self) -> MoveId | None:
        """Return the last Move before those that are waiting or that were given a new time."""
        log = self.ledger.entries
        recent = [queued.entry for queued in self.ledger.queue] + log.landed_in(self.commits)
        old_count = min((entry.number - 1 for entry in recent), default=len(log))
        return _move_id(log[old_count - 1]) if old_count else None

    def _recent_entries(self) -> list[Entry]:
        """Return the end of the log, which is all that this transaction can affect or report.

        Reading the whole log would take half a second at 50,000 Moves.
        """
        newest_first = reversed(self.ledger.entries)
        recent = takewhile(lambda entry: _move_id(entry) != self._last_old_move, newest_first)
        return list(recent)[::-1]

    def _entries_rolled_by(self, entries: list[Entry]) -> list[Entry]:
        """Return the Moves that got their dice from the rolls among `entries`."""
        return [
            self.ledger.entries[number - 1]
            for entry in entries
            if entry.move in ("roll", "recast")
            for event in entry.events
            for number in event.get("entries", ())
        ]

    def _get_dice(self, for_shelley: bool) -> tuple[str, Keys]:
        """Return the next roll's `covers`, and its `entropy` or `beacons` key."""
        queue, chain = self.ledger.queue, self.ledger.chain
        if chain is None:
            return queue[-1].digest, {"entropy": secrets.token_hex(32)}
        self._publisher.check_public(queue[-1].entry.commit)
        # A player's clone knows only when a landing reached their fork.
        publication_time = self._publisher.publication_time if for_shelley else lambda _: None
        covers, fetched = beacons.fetch_for(queue, chain, self._committer.relays, publication_time)
        return covers, {"beacons": {beacon.round: beacon.signature.hex() for beacon in fetched}}

    def _commit_dice(self, keys: Keys, message: str) -> None:
        """Commit a `roll` or a `recast`. Raise if it is refused, so that no loop repeats it."""
        waiting = len(self.ledger.queue)
        self._committer.commit_moves([keys], message)
        if len(self.ledger.queue) >= waiting:
            raise CommandError(f"The dice were not cast. {self.ledger.entries[-1].reason}")


def _move_id(entry: Entry) -> MoveId:
    return entry.path, entry.index


def run_transaction(transaction: Transaction, work: Callable[[Transaction], object]) -> None:
    """Do the `work` and publish it, starting again whenever someone else pushes first.

    Dice that were not pushed were never shown, so casting them again is fair.
    """
    for attempt in range(_ATTEMPTS):
        try:
            transaction.begin(is_first_attempt=attempt == 0)
            work(transaction)
            transaction.publish()
        except BranchMovedError:
            continue
        except CommandError as error:
            if not (transaction.commits and transaction.ledger.chain):
                raise
            transaction.failure = error
        return
    raise CommandError(
        f"The remote's branch moved during each of {_ATTEMPTS} tries, so nothing more was changed. "
        "Try again when it is quieter."
    )
