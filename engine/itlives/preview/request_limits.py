"""Limits the size and the work of one request.

History is permanent, so every full replay and every build repeats the work of whatever lands.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from itlives.games.base.previewer import previewer_of
from itlives.ledger.entry import Entry
from itlives.ledger.files.decoding import decode
from itlives.ledger.judging import carry_out
from itlives.ledger.landing import Landing, MoveFile
from itlives.ledger.moves import changes, rolling
from itlives.ledger.outcome import Outcome
from itlives.ledger.queue import QueuedMove
from itlives.ledger.state import Ledger
from itlives.preview import single_move
from itlives.rules import limits, work
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.revisions import Revision

# What each thing costs, in the units of `itlives.rules.work`.
_FILE_BYTE = 2
_LINE = 25
_YAML_NODE = 20
_MOVE = 450
_PATH_BYTE = 7
_SIGNATURE = 2_000
_BEACON = 15_000
_SHORTENED_TEXT = 3_000
_PAGE = 25_000
_FORM = 2_000
_FORM_WITH_KEYS = 7_000

_PAGES_PER_ACCOUNT = 2
_MAX_CHARGED_PLAY_PAGES = 12  # With no cap, a large game could never add a Move to its rulebook.
_EVENTS_WITH_A_PAGE = ("nday-began", "round-started", "match-opened", "duel-began")
"""The events that each add a page to the site."""


class OverLimitError(Exception):
    """A request is over a limit. `entry` is the Move at which it went over, if that is known."""

    def __init__(self, code: str, reason: str, entry: Entry | None = None) -> None:
        super().__init__(reason)
        self.code, self.reason, self.entry = code, reason, entry
        self.is_about_size = code != "too-many-changes"
        """Whether splitting the request into smaller ones would help."""


def limit_total_size(files: Iterable[MoveFile]) -> Iterator[MoveFile]:
    """Yield the files, and raise `OverLimitError` as soon as they are too large in total."""
    size = 0
    for file in files:
        size += len(file.content)
        if size > limits.REQUEST_BYTES:
            reason = f"The Move files come to more than {limits.REQUEST_BYTES // 1024} KiB."
            raise OverLimitError("too-large", reason)
        yield file


def measure_work(start_dry_run: Callable[[Landing], Ledger], landing: Landing) -> int:
    """Return the most work that a landing can take. Raise `OverLimitError` once it is too much.

    `start_dry_run` returns a copy of the ledger with the landing's Moves in its queue.
    """
    try:
        with work.metered(limits.REQUEST_WORK) as reading:
            for file in limit_total_size(landing.files):
                work.spend(_reading_cost(file))
            work.spend(_BEACON * sum(1 for _ in rolling.claimed_beacons([landing])))
            dry_run = start_dry_run(landing)
    except work.ExhaustedError:
        raise _too_much_work(None) from None
    work_left = limits.REQUEST_WORK - reading.spent
    playing = _MeteredRun(dry_run, landing.commit, keeps_guards=True).measure(work_left)
    # An `only-if` that fails with these dice could hold with others, so also run with no `only-if`.
    if any("only-if" in queued.draft.normalized_keys() for queued in dry_run.queue):
        unguarded = _MeteredRun(dry_run, landing.commit, keeps_guards=False).measure(work_left)
        playing = max(playing, unguarded)
    return reading.spent + playing


def _too_much_work(entry: Entry | None) -> OverLimitError:
    reason = (
        f"These Moves take more than {limits.REQUEST_WORK:,} units of work, which every full "
        "replay of the game would have to repeat."
    )
    return OverLimitError("too-much-work", reason, entry)


class _MeteredRun:
    """Plays the queue once on a copy of the ledger, with sample dice, and counts the work."""

    def __init__(self, dry_run: Ledger, commit: str, keeps_guards: bool) -> None:
        self._queue, self._commit, self._keeps_guards = dry_run.queue, commit, keeps_guards
        self._ledger = dry_run.copy()
        self._after_dice = False
        for game in self._ledger.games_in_use:
            previewer_of(game).clear_caches()

    def measure(self, limit: int) -> int:
        """Return the work of the landing's Moves, or raise `OverLimitError` above `limit`."""
        spent = 0
        for queued in self._queue:
            if queued.entry.commit != self._commit:  # It has already landed, so it is not charged.
                with suppress(Refusal):
                    self._play(queued)
                continue
            try:
                with work.metered(limit - spent) as meter:
                    worst_case = self._worst_case_work(queued)
                    self._play_and_charge(queued)
                    if self._after_dice:
                        work.spend(max(0, worst_case - meter.spent))
            except work.ExhaustedError:
                raise _too_much_work(queued.entry) from None
            spent += meter.spent
        return spent

    def _worst_case_work(self, queued: QueuedMove) -> int:
        """Return the most work that the Move could take with any dice."""
        try:
            game = self._ledger.game(queued.draft.game)
        except Refusal:
            return 0
        move_type = game.move_types().get(queued.draft.move or "")
        return previewer_of(game).most_work(move_type.name) if move_type else 0

    def _play(self, queued: QueuedMove) -> Outcome:
        plan, outcome = single_move.plan(self._ledger, queued), single_move.dice_for(queued, 0)
        self._after_dice |= plan.needs_dice and queued.entropy is None
        carry_out(self._ledger, queued.entry, plan, outcome)
        return outcome

    def _play_and_charge(self, queued: QueuedMove) -> None:
        """Play the Move, and charge for what it adds to the log and to the site."""
        ledger, accounts_before = self._ledger, len(self._ledger.accounts)
        if self._after_dice and not self._keeps_guards:
            queued = single_move.with_guard(queued, None)
        try:
            outcome = self._play(queued)
        except Refusal as refusal:
            work.spend(work.BYTE * work.size(refusal.cause))
            return
        new_pages = _PAGES_PER_ACCOUNT * (len(ledger.accounts) - accounts_before)
        work.spend(work.DIE * len(outcome.dice) + _PAGE * new_pages)
        work.spend(_player_pages_cost(ledger, queued, outcome))
        for event in outcome.events:
            kind = event["kind"]
            page_cost = _PAGE if kind in _EVENTS_WITH_A_PAGE else 0
            work.spend(work.EVENT + work.BYTE * work.size(event) + page_cost)
            if kind in ("proposed", "applied"):
                work.spend(sum(map(_display_cost, ledger.slab[event["change"]].revisions)))
            if kind == "applied":
                pages = min(len(ledger.accounts) + 1, _MAX_CHARGED_PLAY_PAGES)
                work.spend(pages * sum(map(_form_cost, ledger.slab[event["change"]].revisions)))
            if kind == "proposed":
                self._check_pending_changes(queued.entry, event["player"])

    def _check_pending_changes(self, entry: Entry, login: str) -> None:
        """Enforce the limit on pending Changes. Edition 1's replay does not, so the check must."""
        if self._ledger.slab.count_pending(login) > limits.PENDING_CHANGES:
            refusal = changes.too_many_pending(login, limits.PENDING_CHANGES)
            raise OverLimitError(refusal.code, refusal.reason, entry)


def _reading_cost(file: MoveFile) -> int:
    """Return the cost of reading a file, and of showing each of its Moves, played or refused."""
    units = _FILE_BYTE * len(file.content)
    if file.drafts[0].signature is not None:
        units += _SIGNATURE
    with suppress(Refusal):
        units += _LINE * decode(file.content).count("\n")
    for draft in file.drafts:
        units += _MOVE + _PATH_BYTE * work.size(file.path) + work.BYTE * work.size(draft.keys)
        units += sum(_YAML_NODE + work.BYTE * len(key_path) for key_path in draft.lines)
    return units


def _player_pages_cost(ledger: Ledger, queued: QueuedMove, outcome: Outcome) -> int:
    """Return the cost of showing a Move on the page of each player that it names.

    The other costs already cover two such pages.
    """
    values = (value for event in outcome.events for value in event.values())
    named = {value for value in values if isinstance(value, str) and value in ledger.accounts}
    extra_pages = len(named) - 2
    if extra_pages <= 0:
        return 0
    text_size = work.size([outcome.events, queued.draft.normalized_keys().get("say")])
    return extra_pages * (_MOVE + min(text_size, _SHORTENED_TEXT))


def _form_cost(revision: Revision) -> int:
    """Return the cost of offering a new Move on one Play page."""
    article = revision.article
    if (revision.action, article.label.kind) != ("added", "move"):
        return 0
    return work.size(article.written) + (_FORM_WITH_KEYS if "keys" in article.written else _FORM)


def _display_cost(revision: Revision) -> int:
    """Return the cost of showing an article before and after a Change."""
    articles = filter(None, (revision.before, revision.after))
    sections = (section for article in articles for section in article.sections)
    return sum(work.EVENT + work.size(section) for section in sections)
