"""Doing the tasks of a Scribe who has left them to the workflows or to the Shelley's commands."""

from collections.abc import Iterator
from typing import Literal

from itlives.admin.keys import scribe_secret
from itlives.admin.keys.signer import NoKeyError
from itlives.admin.landing.transaction import Transaction
from itlives.admin.moves import takeover
from itlives.admin.output.workflow_commands import in_workflow
from itlives.games.alerts import list_reminders
from itlives.games.base.scribe import ScribeTask, scribe_duties_of
from itlives.games.engine.game import RulebookGame
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.rules.refusal import Refusal

AllowedTasks = Literal["all", "follow-up", "none"]
"""Which of the Scribe's tasks a transaction may do.

`follow-up` leaves out the first task, because the workflows may hold a different secret. `none` is
for commits that do not go straight into the game. A player's order could land before them and undo
a freeze, or make an announcement false, although it would already be public.
"""

_IF_NOT_ALLOWED = {
    "follow-up": 'If no workflow or "itlives sync" does it, run "itlives scribe next".',
    "none": "If no workflow does it, run the command again where it pushes to the game's branch.",
}
_MAX_PHASES = 10  # Bots alone could play short phases without end.
_MAKE_SECRET = '"itlives scribe secret" makes one, and says how.'


def run_tasks_and_bots(
    transaction: Transaction, allowed: AllowedTasks
) -> tuple[str | None, list[str]]:
    """Do the Scribe's tasks, play the bots, and do the tasks again.

    In this order, a game of bots gets through a phase in each transaction. Return why the bots
    did not play, if they did not, and a message for each task that was left undone or soon
    will be.
    """
    run_tasks(transaction, allowed)
    why_no_bot_moved = transaction.play_bots()
    problems = run_tasks(transaction, allowed)
    if allowed == "all":
        problems += _coming_problems(transaction.ledger)
    return why_no_bot_moved, problems


def is_any_due(ledger: Ledger) -> bool:
    return any(scribe_duties_of(game).next_task() for game in ledger.games.values())


def run_tasks(transaction: Transaction, allowed: AllowedTasks) -> list[str]:
    """Do the tasks that are due in every game, and return why any was left undone.

    A task may begin a phase that ends with the next Nday. The next run may begin that Nday before
    any bot plays, so the bots play in such a phase at once. They also seal their orders at once
    wherever people are playing, so that the last person's order closes the phase.
    """
    tip = transaction.history.tip
    problems = _run_due_tasks(transaction, allowed)
    for _ in range(_MAX_PHASES):
        before, ledger = transaction.history.tip, transaction.ledger
        is_last_chance = before != tip and _is_last_chance_for_a_bot(ledger)
        if allowed == "none" or not (is_last_chance or is_a_bot_awaited(ledger)):
            break
        transaction.play_bots()
        if (tip := transaction.history.tip) == before:
            break
        problems = _run_due_tasks(transaction, allowed)
    return problems


def is_a_bot_awaited(ledger: Ledger) -> bool:
    """Return whether a sealed phase that people are playing waits for a bot."""
    if not ledger.seated:
        return False
    from itlives.bots import live  # A game with no bots need not load them.

    return bool(live.bots_that_hold_people_up(ledger))


def _is_last_chance_for_a_bot(ledger: Ledger) -> bool:
    reminders = list_reminders(ledger) if ledger.seated else ()
    return any(it.login in ledger.seated and it.due == ledger.nday + 1 for it in reminders)


def _coming_problems(ledger: Ledger) -> Iterator[str]:
    """Warn now if a contest will soon need an automatic Scribe who can't work."""
    for game in ledger.games.values():
        if not isinstance(game, RulebookGame) or game.state.contest_began is None:
            continue
        duties = scribe_duties_of(game)
        if duties.contest():
            continue
        start = f"{game.title} will need its automatic Scribe."
        for scribe in duties.automatic_scribes():
            try:
                if scribe_secret.find_text(ledger) is None:
                    yield f"{start} {scribe_secret.VARIABLE} is not set. {_MAKE_SECRET}"
            except CommandError as error:
                yield f"{start} {error}"
            if scribe in ledger.keys and in_workflow():
                yield f"{start} {_describe_missing_key(game, scribe)}"


def _describe_missing_key(game: Subgame, scribe: str) -> str:
    return (
        f'{scribe} signs their Moves, and their key is not here. Send "restart-phase" with '
        f'"game: {game.name}", "automatic: yes" and a "scribe" who has no key, such as scribe_bot.'
    )


def _run_due_tasks(transaction: Transaction, allowed: AllowedTasks) -> list[str]:
    transaction.roll()
    problems = []
    for game in transaction.ledger.games.values():
        if warning := scribe_duties_of(game).leak_warning(transaction.ledger.entries):
            problems.append(warning)
            continue
        while task := scribe_duties_of(game).next_task():
            is_allowed = allowed == "all" or (allowed == "follow-up" and not task.is_first)
            problem = _run_task(transaction, game, task) if is_allowed else _IF_NOT_ALLOWED[allowed]
            if problem:
                problems.append(f"{game.title} waits for its Scribe. {problem}")
                break
    return problems


def _run_task(transaction: Transaction, game: Subgame, task: ScribeTask) -> str | None:
    """Commit the task's Move and roll for it. If that fails, return why."""
    try:
        secret = scribe_secret.find(transaction.ledger)
    except CommandError as error:
        return str(error)
    contest = scribe_duties_of(game).require_contest()
    if secret is None:
        fix = _MAKE_SECRET
        if contest.has_secrets and (takeover.is_takeover(contest) or not task.is_first):
            fix = f"It needs the secret that began this contest. {takeover.IF_LOST}"
        elif not task.is_first:
            fix += ' If the one that opened this phase is lost, then send "restart-phase".'
        return f"{scribe_secret.VARIABLE} is not set. {fix}"
    try:
        takeover.check_secret(contest, secret)
        keys = task.keys(secret)
        entry = transaction.send(keys, f"Add the Scribe's {keys['move']} in {game.title}")
    except Refusal as refusal:
        return refusal.reason
    except NoKeyError:
        return _describe_missing_key(game, keys["player"])
    transaction.roll()
    return entry.cause
