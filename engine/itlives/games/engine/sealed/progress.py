"""How a sealed phase begins, starts again and is given up, and whom it waits for."""

from dataclasses import replace
from typing import Any

from itlives.games.engine.sealed.state import Sealing
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY
from itlives.ledger.outcome import Outcome
from itlives.ledger.secrets.phase import SealedPhase
from itlives.rules import limits
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.words import join_words, pluralize

_MAX_NAMES = 8


def sealing_of(state: GameState) -> Sealing:
    return state.world.sealing or Sealing()


def update(state: GameState, **changes: Any) -> None:
    state.world.sealing = replace(sealing_of(state), **changes)


def title_of(state: GameState) -> str:
    return state.rulebook.phases[state.world.phase].title


# The people.


def scribe_of(state: GameState) -> str:
    return sealing_of(state).scribe or state.accounts.shelley


def readers(state: GameState) -> set[str]:
    """Return who could read the orders early. They may not send an order."""
    sealing = sealing_of(state)
    shelleys = (state.accounts.shelley, sealing.opened_under) if sealing.automatic else ()
    return {scribe_of(state), *shelleys}


def awaited(state: GameState) -> list[str]:
    """Return those who may act in the running sealed phase, and have sent no seal."""
    rulebook, phase = state.rulebook, sealing_of(state).phase
    if phase is None or phase.frozen:
        return []
    article, done = rulebook.phases[state.world.phase], {*phase.seals, *readers(state)}
    rules = [rulebook.moves[name] for name in article.moves]
    is_for_all = "join" in article.moves or any(it.joins or it.by == "anyone" for it in rules)
    return [
        login
        for login in (state.accounts if is_for_all else state.logins())
        if login not in done and (article.who is None or article.who.holds(state.scope_of(login)))
    ]


def owes_order(state: GameState, login: str) -> bool:
    """Return whether a sealed phase is open, and waits for this player."""
    phase = sealing_of(state).phase
    return bool(phase and phase.key) and login in awaited(state)


# The course of a phase.


def begin(state: GameState, ndays: int) -> None:
    """Make the current phase wait for its Scribe to open it."""
    update(state, phase=SealedPhase(), ndays=max(1, ndays), opened_under="")
    state.world.due = state.nday + sealing_of(state).ndays


def stop_waiting(state: GameState) -> bool:
    """If the phase has orders, move its deadline to now.

    Return whether it must stay open, because its orders are still to play or are playing.
    """
    phase = sealing_of(state).phase
    if phase and phase.seals:
        state.world.due = min(phase.due, state.nday)
        update(state, phase=replace(phase, due=state.world.due))
    return phase is None or bool(phase.seals)


def is_overdue(state: GameState) -> bool:
    """Return whether the phase has waited for its Scribe for as long as it may."""
    return state.nday >= _last_nday(state)


def discard(state: GameState, why: str, outcome: Outcome) -> None:
    """Drop any running sealed phase. Its key is never revealed, and never used again."""
    if (phase := sealing_of(state).phase) is None:
        return
    update(state, phase=None)
    if phase.seals:
        subject, told = f"the sealed orders of {_name(list(phase.seals))}", "were discarded unread"
        facts = {"phase": phase.number, "named": list(phase.seals)}
        state.record(outcome, "orders-discarded", subject, f"{told}, because {why}", **facts)


def fit(state: GameState, old: Rulebook, outcome: Outcome) -> None:
    """Start the phase again if its terms have changed, because nobody has agreed to new ones."""
    rulebook, name = state.rulebook, state.world.phase
    if name not in rulebook.sealed_phases:
        discard(state, "the phase is no longer sealed", outcome)
        return
    article = rulebook.phases[name]
    terms = [("phase", name), *(("move", move) for move in article.moves)]
    if any(old.written[kind].get(it) != rulebook.written[kind][it] for kind, it in terms):
        assert article.ndays
        discard(state, "the rules of the phase changed", outcome)
        begin(state, article.ndays.number(state.scope_of(NOBODY)))


# Words and JSON.


def describe_scribe(state: GameState) -> str:
    sealing = sealing_of(state)
    return "the automatic Scribe" if sealing.automatic else f"its Scribe, {sealing.scribe},"


def describe_wait(state: GameState) -> str:
    """Return the sentences that say what the running sealed phase waits for."""
    sealing, title, due = sealing_of(state), title_of(state), state.world.due or 0
    phase = sealing.phase
    if phase and phase.takes_orders and state.nday < due:
        if logins := awaited(state):
            until = f"until Nday {due:,} begins"
            return f"{title} awaits sealed orders from {_name(logins)}, {until}."
        if not phase.seals:
            return f"{title} takes sealed orders until Nday {due:,} begins."
    task = "open it"
    if phase and phase.key:
        task = "reveal the orders" if phase.frozen else "freeze the orders"
    return (
        f"{title} waits for {describe_scribe(state)} to {task}. Otherwise it "
        f"closes with no orders as Nday {_last_nday(state):,} begins."
    )


def view(state: GameState) -> dict[str, Any] | None:
    """Return the running sealed phase as `state --json` shows it."""
    sealing = sealing_of(state)
    if (phase := sealing.phase) is None:
        return None
    return {
        "number": phase.number or None,
        "key": phase.key,
        "frozen": phase.frozen,
        "scribe": scribe_of(state),
        "automatic": sealing.automatic,
        "sent": list(phase.seals),
        "awaited": awaited(state),
    }


def _last_nday(state: GameState) -> int:
    return (state.world.due or 0) + limits.SCRIBE_NDAYS


def _name(logins: list[str]) -> str:
    return join_words(logins) if len(logins) <= _MAX_NAMES else pluralize(len(logins), "player")
