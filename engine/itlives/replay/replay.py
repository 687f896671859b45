"""Playing landings in order, through the queue."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from itlives.core import dice, queue
from itlives.core.edition import Edition
from itlives.core.entry import Entry
from itlives.core.landing import Draft, Landing, MoveFile, Notice
from itlives.core.ledger import Ledger
from itlives.core.move import Plan
from itlives.core.outcome import Outcome
from itlives.core.queue import Ticket
from itlives.errors import UnusableError
from itlives.language.refusal import Refusal
from itlives.language.words import safe_line
from itlives.replay import founding, rolling, signing, upgrading
from itlives.replay.judging import carry_out, check_only_if, identify, judge

Watcher = Callable[[Ledger], None]
"""Shown the ledger as each Nday ends. It must change nothing."""


class _Listed(NamedTuple):
    """A Move that has landed, before it has an entry."""

    file: MoveFile
    position: int
    draft: Draft
    digest: str


class Replay:
    """Feed it each landing with `land`. No Move, however bad, makes it raise."""

    def __init__(self, editions: Mapping[int, Edition], at_dusk: Watcher | None = None) -> None:
        self._editions = editions
        self._at_dusk = at_dusk
        self._ledger: Ledger | None = None
        self._digest = ""
        # Kept apart from the ledger, because Moves can land before there is one.
        self._entries: list[Entry] = []
        self._notices: list[Notice] = []
        self._left_behind: frozenset[str] = frozenset()
        self._holding = False
        self._stopped: str | None = None  # Why this engine can't play the game any further.

    @property
    def ledger(self) -> Ledger:
        """The ledger after the landings so far."""
        if self._ledger is None:
            raise UnusableError(safe_line(self._why_unfounded()))
        if self._stopped:
            fix = (
                'Upgrade itlives. If the Move was a slip, commit a new "found" with '
                f'"edition: {max(self._editions)}" and "replaces: {self._ledger.id}".'
            )
            raise UnusableError(safe_line(f"{self._stopped} {fix}"))
        return self._ledger

    @property
    def edition(self) -> Edition:
        """The one that reads the next file to land."""
        return self._ledger.edition if self._ledger else self._editions[1]

    def rehearsal(self, landing: Landing) -> Ledger:
        """A copy of the ledger, with the landing's Moves held in its queue and not yet judged."""
        twin, ledger = copy(self), self.ledger.copy()
        ledger.entries += self._entries
        for ticket in self.ledger.queue:
            entry = ledger.entries[ticket.entry.number - 1] = replace(ticket.entry)
            ledger.queue.append(replace(ticket, entry=entry))
        twin._ledger, twin._entries, twin._notices = ledger, ledger.entries, ledger.notices
        twin._holding, twin._at_dusk = True, None
        twin.land(landing)
        return twin._ledger

    def land_all(self, landings: Sequence[Landing]) -> None:
        """As `land` for each, but their beacons are verified together."""
        chain = None
        for place, landing in enumerate(landings):
            if self._ledger and self._ledger.chain is not chain and (chain := self._ledger.chain):
                chain.prove(rolling.claimed_beacons(landings[place:]))
            self.land(landing)

    def land(self, landing: Landing) -> None:
        files, moves = landing.files, list[_Listed]()
        if founding_files := [file for file in files if _has_found(file)]:
            # A "found" plays first, since it chooses the edition that reads the other files.
            moves = self._listed(founding_files)
            self._enter(landing, [move for move in moves if move.draft.move == "found"])
            moves = [move for move in moves if move.draft.move != "found"]
            files = [file for file in files if not _has_found(file)]
        self._enter(landing, moves + self._listed(files))
        if self._ledger:
            self._ledger.digest = self._digest
        for notice in landing.notices:
            # Clearing away a replaced game's files is no news to the new one.
            if notice.kind != "deleted" or notice.path not in self._left_behind:
                self._notices.append(notice)

    def _listed(self, files: Iterable[MoveFile]) -> list[_Listed]:
        moves, reader = [], self.edition.read_unlanded if self._holding else self.edition.read
        for file in (each.as_read_by(reader) for each in files):
            self._digest = queue.extended(self._digest, file)
            for index, draft in enumerate(file.drafts):
                moves.append(_Listed(file, index, draft, self._digest))
        return moves

    def _enter(self, landing: Landing, moves: Iterable[_Listed]) -> None:
        for file, index, draft, digest in moves:
            number = len(self._entries) + 1
            entry = Entry(
                number, file.path, index, landing.commit, draft.line, draft.player, draft.move
            )
            self._entries.append(entry)
            self._arrive(entry, draft, file, digest, landing)

    def _arrive(
        self, entry: Entry, draft: Draft, file: MoveFile, digest: str, landing: Landing
    ) -> None:
        ledger = self._ledger
        if draft.fault:
            self._refuse(entry, draft, draft.fault)
        elif draft.move == "found":
            try:
                self._found(entry, draft, file, landing.time)
            except Refusal as refusal:
                self._refuse(entry, draft, refusal)
        elif ledger is None:
            reason = "No game had been founded yet. Send the Move again in a new file."
            self._refuse(entry, draft, Refusal("no-game", reason))
        else:
            ticket = Ticket(entry, draft, digest, ledger.seed)
            if ledger.chain:
                ticket.round = rolling.round_for(ledger, ledger.chain, landing.time)
                ledger.latest = max(ledger.latest, landing.time)
            self._submit(ledger, ticket, landing)

    def _found(self, entry: Entry, draft: Draft, file: MoveFile, time: int) -> None:
        if running := self._ledger:
            signing.check_signed(running, draft, entry)
        found = founding.read_found(draft, self._editions)
        entry.say = found.say
        if running:
            founding.check_replaces(found, running)
        newest, stopped = max(self._editions), None
        if found.edition > newest:
            unknown = upgrading.unknown_edition(found.edition, self._editions)
            if self._holding:
                raise Refusal("unknown-edition", f"This asks for {unknown}.", "edition")
            stopped = f"{entry.path} founds a game of {unknown}."
        ledger = founding.new_ledger(found, file.sha256, self._editions[min(found.edition, newest)])
        check_only_if((running or ledger).game(found.game), found)
        self._stopped = stopped
        if running:
            ledger.replaced = (*running.replaced, running.id)
            self._left_behind |= {old.path for old in self._entries[:-1]}
            self._entries, self._notices, entry.number = [entry], [], 1
        self._ledger, ledger.entries, ledger.notices = ledger, self._entries, self._notices
        ledger.latest = time

        def play(outcome: Outcome) -> None:
            outcome.record("founded", player=found.player, title=found.title, source=found.dice)

        _play(ledger, entry, Plan(play), None)

    def _submit(self, ledger: Ledger, ticket: Ticket, landing: Landing) -> None:
        waiting, ticket.entry.landed = ledger.queue, ledger.nday
        if ticket.draft.move in ("roll", "recast"):
            waiting.landing = landing
            self._settle(ledger, ticket)
        elif waiting or self._holding:
            waiting.append(ticket)
            with suppress(Refusal):  # It is judged in its turn, under the rules of that moment.
                identify(ledger, ticket.draft, ticket.entry)
            ticket.entry.code = "queued"
            ticket.entry.cause = "An earlier Move waits for its dice. This one plays after it."
            return
        elif not self._settle(ledger, ticket):
            waiting.append(ticket)
            return
        while waiting and not self._holding and self._settle(ledger, waiting[0]):
            waiting.popleft()

    def _settle(self, ledger: Ledger, ticket: Ticket) -> bool:
        """Play or refuse a Move. False if it is legal but lacks its dice."""
        entry = ticket.entry
        try:
            plan = judge(ledger, ticket.draft, entry)
        except Refusal as refusal:
            self._refuse(entry, ticket.draft, refusal)
            if entry.move == "upgrade" and not self._stopped:
                self._stopped = upgrading.why_stopped(ledger, ticket.draft, entry, self._editions)
            return True
        if plan.needs_dice and ticket.entropy is None:
            rolling.hold(ledger, ticket)
            return False
        if self._at_dusk and entry.move == "new-day":
            self._at_dusk(ledger)
        _play(ledger, entry, plan, ticket.entropy)
        if entry.dice:
            entry.beacon, entry.recast = None if ticket.recast else ticket.round, ticket.recast
        return True

    def _refuse(self, entry: Entry, draft: Draft, refusal: Refusal) -> None:
        entry.status, entry.code, entry.cause = "refused", refusal.code, refusal.cause
        entry.line = draft.line_of(refusal)
        entry.nday = self._ledger.nday if self._ledger else 0

    def _why_unfounded(self) -> str:
        suspects = [entry for entry in self._entries if entry.code != "no-game"]
        if not suspects:
            return (
                'No "found" Move has landed under moves/, so there is no game here. '
                'Commit one, or start a game with "itlives init".'
            )
        suspect = min(reversed(suspects), key=lambda entry: entry.move != "found")
        return (
            f'No "found" Move has played, so there is no game here. {suspect.reason} '
            'Commit a good "found" under a new file name, since a path plays only once.'
        )


def _has_found(file: MoveFile) -> bool:
    return any(draft.move == "found" for draft in file.drafts)


def _play(ledger: Ledger, entry: Entry, plan: Plan, entropy: str | None) -> None:
    outcome = Outcome(dice.source(entropy, entry.path, entry.index) if entropy else None)
    carry_out(ledger, entry, plan, outcome)
    entry.status, entry.code, entry.cause, entry.nday = "played", None, None, ledger.nday
    entry.dice, entry.events = outcome.dice or (), outcome.events
    entry.entropy = entropy if outcome.dice else None
