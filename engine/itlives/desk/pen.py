"""Making a sitting's commits: signed where they must be, and with drand's dice stamped.

They reach the branch all together, or not at all. With drand's dice each is published as it is
made, since a landing must be public before its beacon is.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property

from itlives.core.drand import DELAY
from itlives.core.landing import SIGNATURE
from itlives.core.ledger import Ledger
from itlives.desk.beacons import PATIENCE
from itlives.desk.outlet import Outlet
from itlives.desk.receipt import Receipt
from itlives.desk.relays import Relays
from itlives.desk.signer import Signer, keys_for
from itlives.desk.writing import new_move_file
from itlives.errors import UnusableError
from itlives.history import committing
from itlives.pipeline import History

_MARGIN = 15  # The seconds before its beacon by which a landing must be out.

Keys = Mapping[str, object]


class Pen:
    def __init__(self, outlet: Outlet, signer: Signer, receipt: Receipt) -> None:
        self._outlet, self._signer, self._receipt = outlet, signer, receipt
        self.commits: list[str] = []

    def begin(self) -> int:
        """From the present tip. Returns how many unpushed landings it stamped anew."""
        repository = self._outlet.repository
        self.history: History = History(repository, self._outlet.tip())
        stale = self._stale() if self.ledger.chain else []
        if stale:
            stamp = self._stamp()
            made = committing.restamp(repository, stale, stamp)
            self._outlet.publish(made[-1], self._seconds_left(stamp))
            self.history = History(repository, made[-1])
            self.commits += made
        return len(stale)

    @property
    def ledger(self) -> Ledger:
        return self.history.ledger

    @cached_property
    def relays(self) -> Relays:
        assert self.ledger.chain
        return Relays(self.history.repository, self.ledger.chain)

    def write(self, moves: Iterable[Keys], message: str) -> None:
        files, is_timed = {}, False
        for keys in moves:
            path, text = new_move_file(keys)
            files[path] = text
            if wanted := keys_for(self.ledger, self.ledger.edition.read(path, text)):
                files[path + SIGNATURE] = self._signer.sign(self.ledger, path, text, wanted)
            is_timed |= keys["move"] not in ("roll", "recast")
        tree = committing.tree_with(self.history.repository, self.history.tip, files)
        self.land(tree, [self.history.tip], message, is_timed, files)

    def land(
        self,
        tree: str,
        parents: list[str],
        message: str,
        is_timed: bool = True,
        written: Iterable[str] = (),
    ) -> None:
        if self.ledger.chain and is_timed:
            self._outlet.check_public(None)
        stamp = self._stamp() if self.ledger.chain else None
        repository, shelley = self.history.repository, self.ledger.shelley
        commit = committing.commit_tree(repository, tree, parents, message, shelley, stamp)
        self._receipt.add(commit, written)
        if stamp is not None:
            self.publish(commit, self._seconds_left(stamp) if is_timed else None)
        self.commits.append(commit)
        self.history.advance(commit)

    def publish(self, commit: str, seconds: float | None = None) -> None:
        self._receipt.save()
        self._outlet.publish(commit, seconds)

    def _stale(self) -> list[str]:
        """The unpushed landings, from the first that waits. No die that was due ever changes."""
        ledger, unpushed = self.ledger, self._outlet.unpushed(self.history.tip)
        is_unpushed = set(unpushed).__contains__
        served = [each for each in ledger.entries if each.beacon and is_unpushed(each.commit)]
        if served and not self._outlet.is_empty:
            raise UnusableError(
                f"Move {served[0].number} has had its beacon, and the remote lacks it. If it was "
                'published and the remote has lost it, run "git push". If it never was, its sender '
                'could have picked the dice: go back with "git reset --keep @{upstream}", and land '
                'it with "itlives land".'
            )
        waiting = [each.entry.commit for each in ledger.queue if is_unpushed(each.entry.commit)]
        if waiting and self._outlet.was_public(waiting[0]):
            raise UnusableError(
                f"The remote has lost the landing {waiting[0][:7]}, which waits for its beacon. "
                'Put it back as it was with "git push", and try again.'
            )
        return unpushed[unpushed.index(waiting[0]) :] if waiting else []

    def _stamp(self) -> int:
        """The true time, whatever git is told."""
        now = int(self.relays.now())
        if 0 < self.ledger.latest - now <= PATIENCE:  # Or a fast clock's landing backdates this.
            return max(now, self.ledger.latest - DELAY + 1)
        return now

    def _seconds_left(self, stamp: int) -> float:
        return stamp + DELAY - _MARGIN - self.relays.now()
