"""Play landings in order, and build the ledger from them.

A Move passes through five forms. `Replay._play` takes it from a draft to an entry.

    Landing   a commit with its new Move files            (`history.landings`)
    Draft     one Move of a file, as it was written       (`ledger.files`)
    Move      its keys, typed by the rules now in force   (`ledger.judging`)
    Plan      a legal Move, ready to be played            (the `judge` of its `MoveType`)
    Entry     the log's record of what happened
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from itlives.ledger import dice
from itlives.ledger.edition import Edition
from itlives.ledger.entry import Entry
from itlives.ledger.errors import CommandError, NoGameError
from itlives.ledger.judging import carry_out, check_only_if, identify, judge
from itlives.ledger.landing import Draft, Landing, MoveFile, Notice
from itlives.ledger.log import Log
from itlives.ledger.move import Plan
from itlives.ledger.moves import founding, rolling, signing, upgrading
from itlives.ledger.outcome import Outcome
from itlives.ledger.queue import QueuedMove, extend_digest
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal
from itlives.rules.words import safe_line


class Observer(Protocol):
    """Watches a replay. It must not change the ledger."""

    def on_day_end(self, ledger: Ledger) -> None:
        """Called just before each new Nday begins."""

    def on_played(self, ledger: Ledger, entry: Entry) -> None:
        """Called just after each Move that plays."""


_LandedMove = tuple[MoveFile, int, str]
"""A file, the index of a Move in it, and the digest of all Move files up to that one."""


class Replay:
    """Plays each landing that is passed to `land`. An illegal Move is logged as refused."""

    def __init__(
        self,
        editions: Mapping[int, Edition],
        observer: Observer | None = None,
        resume_from: Ledger | None = None,
    ) -> None:
        self._editions = editions
        self._observer = observer
        self._ledger = resume_from
        # The ledger has these too. They are kept here since Moves can land before it is founded.
        self._digest = resume_from.digest if resume_from else ""
        self._log = resume_from.entries if resume_from else Log()
        self._notices: list[Notice] = resume_from.notices if resume_from else []
        self._is_dry_run = False
        self._stop_reason: str | None = None  # Set if the game needs a later engine.

    @property
    def ledger(self) -> Ledger:
        """The ledger after the landings so far. Raises `CommandError` if there is none to show."""
        if self._ledger is None:
            raise NoGameError(safe_line(_explain_missing_game(self._log)))
        if self._stop_reason:
            fix = (
                'Upgrade itlives. If the Move was a mistake, commit a new "found" with '
                f'"edition: {max(self._editions)}" and "replaces: {self._ledger.id}".'
            )
            raise CommandError(safe_line(f"{self._stop_reason} {fix}"))
        return self._ledger

    @property
    def edition(self) -> Edition:
        """The edition that reads the next file to land."""
        return self._ledger.edition if self._ledger else self._editions[1]

    def dry_run(self, landing: Landing) -> Ledger:
        """Return a copy of the ledger, with the landing's Moves queued but not yet judged."""
        ledger = self.ledger.copy()
        ledger.entries = self._log.copy()
        for queued in self.ledger.queue:
            entry = replace(queued.entry)
            ledger.entries.replace(entry)
            ledger.queue.append(replace(queued, entry=entry))
        trial = Replay(self._editions, resume_from=ledger)
        trial._is_dry_run = True
        trial.land(landing)
        return trial._ledger or ledger

    def land_all(self, landings: Sequence[Landing]) -> None:
        """Call `land` for each landing, after verifying all their beacons in one batch."""
        verified_chain = None
        for position, landing in enumerate(landings):
            chain = self._ledger.chain if self._ledger else None
            if chain and chain is not verified_chain:  # A new `found` can change the chain.
                chain.verify_batch(rolling.claimed_beacons(landings[position:]))
                verified_chain = chain
            self.land(landing)

    def land(self, landing: Landing) -> None:
        """Add an entry for each of the landing's Moves, and play, refuse or queue the Move."""
        for file, index, digest in self._in_playing_order(landing.files):
            draft, number = file.drafts[index], len(self._log) + 1
            entry = Entry(
                number, file.path, index, landing.commit, draft.line, draft.player, draft.move
            )
            self._log.append(entry)
            if draft.error:
                self._refuse(draft, entry, draft.error)
            elif draft.move == "found":
                self._found_game(draft, entry, file, landing)
            elif self._ledger is None:
                reason = "No game had been founded yet. Send the Move again in a new file."
                self._refuse(draft, entry, Refusal("no-game", reason))
            else:
                self._play_or_queue(self._ledger, draft, entry, digest, landing)
        if self._ledger:
            self._ledger.digest = self._digest
        if landing.notices:
            self._add_notices(landing.notices)

    def _play(self, ledger: Ledger, draft: Draft, entry: Entry, entropy: str | None) -> bool:
        """Judge a Move. Return True if it was played or refused, and False if it must wait."""
        try:
            plan = judge(ledger, draft, entry)
        except Refusal as refusal:
            self._refuse(draft, entry, refusal)
            if entry.move == "upgrade" and not self._stop_reason:
                self._stop_reason = upgrading.why_stopped(ledger, draft, entry, self._editions)
            return True
        if plan.needs_dice and entropy is None:
            return False
        if self._observer and entry.move == "new-day":
            self._observer.on_day_end(ledger)
        outcome = Outcome(dice.source(entropy, entry.path, entry.index) if entropy else None)
        carry_out(ledger, entry, plan, outcome)
        entry.mark_played(ledger.nday, outcome, entropy)
        if self._observer:
            self._observer.on_played(ledger, entry)
        return True

    def _play_or_queue(
        self, ledger: Ledger, draft: Draft, entry: Entry, digest: str, landing: Landing
    ) -> None:
        """Play a Move at once, or queue it if it or an earlier Move has to wait for dice."""
        entry.landed, beacon_round = ledger.nday, None
        if ledger.chain:
            beacon_round = rolling.round_for(ledger, ledger.chain, landing.time)
            ledger.latest_time = max(ledger.latest_time, landing.time)
        if draft.move in ("roll", "recast"):  # These supply dice, so they skip the queue.
            ledger.queue.landing = landing
            self._play(ledger, draft, entry, ledger.seed)
            if not self._is_dry_run:
                self._play_queue(ledger)
        elif ledger.queue or self._is_dry_run:
            ledger.queue.append(QueuedMove(entry, draft, digest, ledger.seed, beacon_round))
            with suppress(Refusal):  # It is judged later, by the rules that apply then.
                identify(ledger, draft, entry)
            entry.code = "queued"
            entry.cause = "An earlier Move waits for its dice. This one plays after it."
        elif not self._play(ledger, draft, entry, ledger.seed):
            ledger.queue.append(QueuedMove(entry, draft, digest, ledger.seed, beacon_round))
            rolling.mark_as_waiting(ledger, ledger.queue[0])

    def _play_queue(self, ledger: Ledger) -> None:
        """Play the queued Moves, up to the first that still lacks its dice."""
        while ledger.queue:
            queued = ledger.queue[0]
            if not self._play(ledger, queued.draft, queued.entry, queued.entropy):
                rolling.mark_as_waiting(ledger, queued)
                return
            if queued.entry.dice:
                queued.entry.beacon = None if queued.recast else queued.round
                queued.entry.recast = queued.recast
            ledger.queue.popleft()

    def _refuse(self, draft: Draft, entry: Entry, refusal: Refusal) -> None:
        nday = self._ledger.nday if self._ledger else 0
        entry.mark_refused(nday, refusal, draft.line_of(refusal))

    def _in_playing_order(self, files: Sequence[MoveFile]) -> Iterable[_LandedMove]:
        for file in files:
            for draft in file.drafts:
                if draft.move == "found":
                    return self._founding_first(files)
        return self._list_moves(files)

    def _founding_first(self, files: Sequence[MoveFile]) -> Iterator[_LandedMove]:
        """Yield each `found` first. It chooses the edition that reads the other files."""
        moves = self._list_moves(file for file in files if _has_found_move(file))
        yield from (move for move in moves if _is_found_move(move))
        others = self._list_moves(file for file in files if not _has_found_move(file))
        yield from (move for move in moves if not _is_found_move(move))
        yield from others

    def _list_moves(self, files: Iterable[MoveFile]) -> list[_LandedMove]:
        """List the Moves of the files as the current edition reads them, and extend the digest."""
        edition = self.edition
        reader = edition.read_unlanded if self._is_dry_run else edition.read
        moves = []
        for file in files:
            file = file.as_read_by(reader)
            self._digest = extend_digest(self._digest, file)
            for index in range(len(file.drafts)):
                moves.append((file, index, self._digest))
        return moves

    def _add_notices(self, notices: Iterable[Notice]) -> None:
        """Record the notices, except those about deleting the files of a replaced game."""
        replaced_paths = self._ledger.replaced_paths if self._ledger else ()
        for notice in notices:
            if notice.kind != "deleted" or notice.path not in replaced_paths:
                self._notices.append(notice)

    def _found_game(self, draft: Draft, entry: Entry, file: MoveFile, landing: Landing) -> None:
        """Start a new ledger, in place of the running one if there is one."""
        try:
            found, ledger, stop_reason = self._judge_found_move(draft, entry, file)
        except Refusal as refusal:
            self._refuse(draft, entry, refusal)
            return
        if old := self._ledger:
            ledger.replaced = (*old.replaced, old.id)
            ledger.replaced_paths = old.replaced_paths | {past.path for past in self._log[:-1]}
            self._log, self._notices, entry.number = Log(), [], 1
            self._log.append(entry)
        ledger.entries, ledger.notices, ledger.latest_time = self._log, self._notices, landing.time
        self._ledger, self._stop_reason = ledger, stop_reason

        def play(outcome: Outcome) -> None:
            outcome.record("founded", player=found.player, title=found.title, source=found.dice)

        outcome = Outcome()
        carry_out(ledger, entry, Plan(play), outcome)
        entry.mark_played(ledger.nday, outcome, None)
        if self._observer:
            self._observer.on_played(ledger, entry)

    def _judge_found_move(
        self, draft: Draft, entry: Entry, file: MoveFile
    ) -> tuple[founding.Found, Ledger, str | None]:
        """Return the typed Move, its new ledger, and a reason to stop if its edition is unknown."""
        if running := self._ledger:
            signing.check_signed(running, draft, entry)
        found = founding.read_found(draft, self._editions)
        entry.say = found.say
        if running:
            founding.check_replaces(found, running)
        newest, stop_reason = max(self._editions), None
        if found.edition > newest:
            unknown = upgrading.unknown_edition(found.edition, self._editions)
            if self._is_dry_run:
                raise Refusal("unknown-edition", f"This asks for {unknown}.", "edition")
            stop_reason = f"{entry.path} founds a game of {unknown}."
        ledger = founding.new_ledger(found, file.sha256, self._editions[min(found.edition, newest)])
        check_only_if((running or ledger).game(found.game), found)
        return found, ledger, stop_reason


def _has_found_move(file: MoveFile) -> bool:
    return any(draft.move == "found" for draft in file.drafts)


def _is_found_move(move: _LandedMove) -> bool:
    file, index, _ = move
    return file.drafts[index].move == "found"


def _explain_missing_game(log: Log) -> str:
    """Explain why there is no game. Quote the refused Move most likely meant to found it."""
    candidates = [entry for entry in log if entry.code != "no-game"]
    if not candidates:
        return (
            'No "found" Move has landed under moves/, so there is no game here. '
            'Commit one, or start a game with "itlives init".'
        )
    # Take the last `found`, or the last Move if there is none.
    likeliest = min(reversed(candidates), key=lambda entry: entry.move != "found")
    return (
        f'No "found" Move has played, so there is no game here. {likeliest.reason} '
        'Commit a correct "found" under a new file name, since a path plays only once.'
    )
