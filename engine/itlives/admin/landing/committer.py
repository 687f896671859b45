"""Making the commits of a transaction, with the signatures and the times that they need.

With the Shelley's dice, the commits reach the branch all together or not at all. With drand's dice
each commit is published as soon as it is made, because a landing must be public before its beacon.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property

from itlives.admin.dice.beacons import MAX_WAIT
from itlives.admin.dice.relays import Relays
from itlives.admin.keys.signer import Signer
from itlives.admin.landing.publisher import Publisher
from itlives.admin.landing.receipt import Receipt
from itlives.admin.moves.move_writer import new_move_file
from itlives.history import committing
from itlives.history.pipeline import History, load_history
from itlives.ledger.crypto.drand import DELAY
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger

_MARGIN = 15  # A landing must be public this many seconds before its beacon.

Keys = Mapping[str, object]
"""The keys of one Move, with their values."""


class Committer:
    """Commits Moves on top of the game's tip, and replays each commit as it is made."""

    def __init__(self, publisher: Publisher, signer: Signer, receipt: Receipt) -> None:
        self._publisher, self._signer, self._receipt = publisher, signer, receipt
        self.commits: list[str] = []

    def begin(self) -> int:
        """Load the game at its present tip, and return how many commits were given a new time.

        With drand's dice, unpushed landings that wait for a beacon get a new time and are pushed.
        """
        repository = self._publisher.repository
        self.history: History = load_history(repository, self._publisher.tip())
        to_restamp = self._find_landings_to_restamp() if self.ledger.chain else []
        if to_restamp:
            timestamp = self._landing_time()
            restamped = committing.restamp(repository, to_restamp, timestamp)
            self._publisher.publish(restamped[-1], self._seconds_left(timestamp))
            self.history = load_history(repository, restamped[-1])
            self.commits += restamped
        return len(to_restamp)

    @property
    def ledger(self) -> Ledger:
        return self.history.ledger

    @cached_property
    def relays(self) -> Relays:
        assert self.ledger.chain
        return Relays(self.history.repository, self.ledger.chain)

    def commit_moves(self, moves: Iterable[Keys], message: str) -> None:
        """Make one commit with a file for each Move, signed if its player has a key."""
        files: dict[str, bytes] = {}
        has_deadline = False
        for keys in moves:
            files |= self._signer.files_to_commit(self.ledger, *new_move_file(keys))
            has_deadline |= keys["move"] not in ("roll", "recast")
        tree = committing.tree_with(self.history.repository, self.history.tip, files)
        self.commit_tree(tree, [self.history.tip], message, has_deadline, files)

    def commit_tree(
        self,
        tree: str,
        parents: list[str],
        message: str,
        has_deadline: bool = True,
        new_paths: Iterable[str] = (),
    ) -> None:
        """Commit a tree as the next landing, and replay it.

        With drand's dice, a landing that `has_deadline` must be public before its beacon.
        `new_paths` are the files that this command wrote, which go into the receipt.
        """
        if self.ledger.chain and has_deadline:
            self._publisher.check_public(None)
        timestamp = self._landing_time() if self.ledger.chain else None
        repository, shelley = self.history.repository, self.ledger.shelley
        commit = committing.commit_tree(repository, tree, parents, message, shelley, timestamp)
        self._receipt.add(commit, new_paths)
        if timestamp is not None:
            self.publish(commit, self._seconds_left(timestamp) if has_deadline else None)
        self.commits.append(commit)
        self.history.advance(commit)

    def publish(self, commit: str, timeout: float | None = None) -> None:
        """Save the receipt, and then publish the commit within `timeout` seconds or not at all."""
        self._receipt.save()
        self._publisher.publish(commit, timeout)

    def _find_landings_to_restamp(self) -> list[str]:
        """Return the unpushed landings, starting from the first one that waits for dice.

        Raise if a new time would change dice that someone could already have known.
        """
        ledger, unpushed = self.ledger, self._publisher.unpushed_landings(self.history.tip)
        commits = set(unpushed)
        rolled = [entry for entry in ledger.entries.landed_in(commits) if entry.beacon]
        if rolled and not self._publisher.remote_is_empty:
            raise CommandError(
                f"Move {rolled[0].number} already has its dice, but its commit is not on the "
                'remote. If it was published and the remote has lost it, run "git push". If it '
                "never was, its sender could have picked the dice: go back with "
                '"git reset --keep @{upstream}", and land it with "itlives land".'
            )
        waiting = [queued.entry.commit for queued in ledger.queue if queued.entry.commit in commits]
        if waiting and self._publisher.was_public(waiting[0]):
            raise CommandError(
                f"The remote has lost the landing {waiting[0][:7]}, which waits for its beacon. "
                'Put it back as it was with "git push", and try again.'
            )
        return unpushed[unpushed.index(waiting[0]) :] if waiting else []

    def _landing_time(self) -> int:
        """Return the true time for a new landing, whatever date git has been told to use."""
        now = int(self.relays.now())
        # If the previous commit's clock ran fast, use a later time so that this is not backdated.
        if 0 < self.ledger.latest_time - now <= MAX_WAIT:
            return max(now, self.ledger.latest_time - DELAY + 1)
        return now

    def _seconds_left(self, timestamp: int) -> float:
        """Return how long there is to publish a landing that has this time."""
        return timestamp + DELAY - _MARGIN - self.relays.now()
