"""The limits on one request. History is permanent, so every later command pays for what lands."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from itlives.core.articles import Revision
from itlives.core.entry import Entry
from itlives.core.landing import Landing, MoveFile
from itlives.core.ledger import Ledger
from itlives.core.outcome import Outcome
from itlives.core.queue import Ticket
from itlives.games import game_of
from itlives.language import limits, work
from itlives.language.refusal import Refusal
from itlives.prospects import trials
from itlives.reading.decoding import decode
from itlives.replay import changes, rolling
from itlives.replay.judging import carry_out

# In the units of `language.work`.
_FILE_BYTE = 2
_LINE = 25
_NODE = 20
_MOVE = 600
_PATH_BYTE = 7
_SIGNATURE = 2_000
_BEACON = 15_000
_SHORTENED_TEXT = 3_000
_PAGE = 25_000
_FORM = 2_000
_FORM_WITH_KEYS = 7_000
_MOST_PLAY_PAGES = 12  # Or a large game could never gain a Move.
_NEW_PAGES = ("nday-began", "round-started", "match-opened", "duel-began")
"""The events that give the site another page."""


class OverLimitError(Exception):
    """A request that may not land. `entry` is the Move at which it went over, if known."""

    def __init__(self, code: str, reason: str, entry: Entry | None = None) -> None:
        super().__init__(reason)
        self.code, self.reason, self.entry = code, reason, entry
        self.is_about_size = code != "too-many-changes"


def within_size(files: Iterable[MoveFile]) -> Iterator[MoveFile]:
    """The files, of which no more are read once they exceed the limit."""
    size = 0
    for file in files:
        size += len(file.content)
        if size > limits.REQUEST_BYTES:
            reason = f"The Move files come to more than {limits.REQUEST_BYTES // 1024} KiB."
            raise OverLimitError("too-large", reason)
        yield file


def weigh(rehearse: Callable[[Landing], Ledger], landing: Landing) -> int:
    """The most work that a landing would take. Raises `OverLimitError` as soon as it is too much.

    `rehearse` gives a ledger with the landing's Moves held in its queue.
    """
    try:
        with work.metered(limits.REQUEST_WORK) as reading:
            for file in within_size(landing.files):
                work.spend(_reading_cost(file))
            work.spend(_BEACON * sum(1 for _ in rolling.claimed_beacons([landing])))
            rehearsal = rehearse(landing)
    except work.ExhaustedError:
        raise _too_much(None) from None
    left = limits.REQUEST_WORK - reading.spent
    # Other dice could let a guard hold that fails here, so the Moves are also run without guards.
    guarded = any("only-if" in ticket.draft.folded() for ticket in rehearsal.queue)
    ways = (True, False) if guarded else (True,)
    runs = (_Run(rehearsal, landing.commit, keeps_guards) for keeps_guards in ways)
    return reading.spent + max(run.work(left) for run in runs)


def _too_much(entry: Entry | None) -> OverLimitError:
    reason = (
        f"These Moves take more than {limits.REQUEST_WORK:,} units of work, which every later "
        "command would have to repeat."
    )
    return OverLimitError("too-much-work", reason, entry)


class _Run:
    """Plays the queue once, on one copy of the ledger and with one made-up set of dice."""

    def __init__(self, rehearsal: Ledger, commit: str, keeps_guards: bool) -> None:
        self._queue, self._commit, self._keeps_guards = rehearsal.queue, commit, keeps_guards
        self._ledger = rehearsal.copy()
        self._after_dice = False
        for rules in self._ledger.games.values():
            game_of(rules).clear_caches(rules)

    def work(self, limit: int) -> int:
        spent = 0
        for ticket in self._queue:
            if ticket.entry.commit != self._commit:  # It has landed already.
                with suppress(Refusal):
                    self._play(ticket)
                continue
            try:
                with work.metered(limit - spent) as meter:
                    most = self._most(ticket)
                    self._charge(ticket)
                    if self._after_dice:
                        work.spend(max(0, most - meter.spent))
            except work.ExhaustedError:
                raise _too_much(ticket.entry) from None
            spent += meter.spent
        return spent

    def _most(self, ticket: Ticket) -> int:
        """What the Move could take with other dice."""
        try:
            rules = self._ledger.game(ticket.draft.game)
        except Refusal:
            return 0
        form = rules.forms().get(ticket.draft.move or "")
        return game_of(rules).most_work(rules, form.name) if form else 0

    def _play(self, ticket: Ticket) -> Outcome:
        plan, outcome = trials.plan(self._ledger, ticket), trials.dice_for(ticket, 0)
        self._after_dice |= plan.needs_dice and ticket.entropy is None
        carry_out(self._ledger, ticket.entry, plan, outcome)
        return outcome

    def _charge(self, ticket: Ticket) -> None:
        ledger, accounts = self._ledger, len(self._ledger.accounts)
        if self._after_dice and not self._keeps_guards:
            ticket = trials.with_guard(ticket, None)
        try:
            outcome = self._play(ticket)
        except Refusal as refusal:
            work.spend(work.BYTE * work.size(refusal.cause))
            return
        work.spend(work.DIE * len(outcome.dice) + 2 * _PAGE * (len(ledger.accounts) - accounts))
        work.spend(_repeat_cost(ledger, ticket, outcome))
        for event in outcome.events:
            work.spend(
                work.EVENT + work.BYTE * work.size(event) + _PAGE * (event["kind"] in _NEW_PAGES)
            )
            if event["kind"] in ("proposed", "applied"):
                work.spend(sum(map(_display_cost, ledger.slab[event["change"]].revisions)))
            if event["kind"] == "applied":
                pages = min(len(ledger.accounts) + 1, _MOST_PLAY_PAGES)
                work.spend(pages * sum(map(_form_cost, ledger.slab[event["change"]].revisions)))
            if event["kind"] == "proposed":
                self._check_pending(ticket.entry, event["player"])

    def _check_pending(self, entry: Entry, login: str) -> None:
        """Edition 1 has no such rule, so there only the check can hold a player to it."""
        if self._ledger.slab.count_pending(login) > limits.PENDING_CHANGES:
            refusal = changes.too_many_pending(login, limits.PENDING_CHANGES)
            raise OverLimitError(refusal.code, refusal.reason, entry)


def _reading_cost(file: MoveFile) -> int:
    """With what the log and the site show of each Move, whether it plays or not."""
    units = _FILE_BYTE * len(file.content) + _SIGNATURE * (file.drafts[0].signature is not None)
    with suppress(Refusal):
        units += _LINE * decode(file.content).count("\n")
    for draft in file.drafts:
        units += _MOVE + _PATH_BYTE * work.size(file.path) + work.BYTE * work.size(draft.keys)
        units += sum(_NODE + work.BYTE * len(place) for place in draft.lines)
    return units


def _repeat_cost(ledger: Ledger, ticket: Ticket, outcome: Outcome) -> int:
    """A Move is told again on the page of each player that it names. Other prices allow for two."""
    values = (value for event in outcome.events for value in event.values())
    named = {value for value in values if isinstance(value, str) and value in ledger.accounts}
    text = work.size([outcome.events, ticket.draft.folded().get("say")]) if len(named) > 2 else 0
    return max(0, len(named) - 2) * (_MOVE + min(text, _SHORTENED_TEXT))


def _form_cost(revision: Revision) -> int:
    """A new Move has a form on each Play page, with odds for each choice of its keys."""
    article = revision.article
    if (revision.act, article.label.kind) != ("added", "move"):
        return 0
    return work.size(article.written) + (_FORM_WITH_KEYS if "keys" in article.written else _FORM)


def _display_cost(revision: Revision) -> int:
    articles = filter(None, (revision.before, revision.after))
    return sum(work.EVENT + work.size(term) for article in articles for term in article.terms)
