"""Begins a practice game: a fresh one, or a copy of the real one."""

from dataclasses import replace
from itertools import count
from random import Random

from itlives.bots.seat import JudgedMove
from itlives.bots.simulation import found_in_memory
from itlives.browser.practice.game import Practice
from itlives.ledger.judging import identify, judge
from itlives.ledger.queue import QueuedMove
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal
from itlives.rules.words import pluralize

_VISITOR = "visitor"


def fresh_game(real: Ledger, rng: Random) -> Practice:
    """Return an empty game, under the standard rules of the real game's edition."""
    ledger = found_in_memory("practice", real.edition.number)
    return _practice_in(ledger, _VISITOR, None, rng)


def todays_position(real: Ledger, login: str | None, rng: Random) -> Practice:
    """Return a copy of the real game, with its waiting Moves played. No `login` is a newcomer."""
    taken = {*real.accounts, real.shelley}
    names = (f"{_VISITOR}{number if number > 1 else ''}" for number in count(1))
    login = login or next(name for name in names if name not in taken)
    practice = _practice_in(real.copy(), login, real.nday, rng)
    for queued in real.queue:
        _play_waiting(practice, queued)
    if real.queue:
        waiting = pluralize(len(real.queue), "Move was", "Moves were")
        practice.notes.append(f"{waiting} waiting for dice. The real dice may fall differently.")
    # The waiting Moves were judged with their signatures. No later Move has one.
    practice.ledger.keys = {}
    practice.ledger.accounts.open(login)
    return practice


def _practice_in(ledger: Ledger, login: str, real_nday: int | None, rng: Random) -> Practice:
    # With the Shelley's dice, a preview gives the odds and can't foresee the result.
    ledger.dice, ledger.seed, ledger.chain = "shelley", None, None
    return Practice(ledger, login, ledger.game(None).name, real_nday, rng=rng)


def _play_waiting(practice: Practice, queued: QueuedMove) -> None:
    entry = replace(queued.entry)
    try:
        _, move_type = identify(practice.ledger, queued.draft, entry)
        if move_type.command or move_type.sheet or move_type.key_envelope:
            return  # It has a real key or seal, and the bot Scribe will start its phase again.
        plan = judge(practice.ledger, queued.draft, entry)
    except Refusal as refusal:
        entry.mark_refused(practice.ledger.nday, refusal, entry.line)
        practice.log(entry)
    else:
        practice.play(JudgedMove({}, entry, plan))
