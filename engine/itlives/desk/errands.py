"""Doing the work of an official who has left it to the workflows."""

from typing import Literal

from itlives.core.presenter import Errand
from itlives.core.subgame import Subgame
from itlives.desk import secret
from itlives.desk.signer import NoKeyError
from itlives.desk.sitting import Sitting
from itlives.errors import UnusableError
from itlives.games import game_of
from itlives.language.refusal import Refusal

Reach = Literal["all", "going-on", "none"]
"""Which errands a sitting may run.

`going-on` is for where the workflows may hold another secret. `none` is for commits that don't go
straight into the game: an order that landed first would undo the freeze, with the key already out.
"""

_WITHHELD = {
    "going-on": 'If no workflow does it, run "itlives scribe open".',
    "none": "If no workflow does it, run the command again where it pushes to the game's branch.",
}


def play_on(sitting: Sitting, reach: Reach) -> tuple[str | None, list[str]]:
    """The errands before and after the bots' Moves, so that bots alone play a phase a sitting.

    Gives why the bots did not play, and why any errand was left undone.
    """
    _run_all(sitting, reach)
    idle = sitting.play_bots()
    return idle, _run_all(sitting, reach)


def _run_all(sitting: Sitting, reach: Reach) -> list[str]:
    sitting.roll()
    undone = []
    for rules in sitting.ledger.games.values():
        if alarm := game_of(rules).alarm(rules, sitting.ledger.entries):
            undone.append(alarm)
            continue
        while errand := game_of(rules).errand(rules):
            is_withheld = reach == "none" or (reach == "going-on" and errand.is_first)
            if obstacle := _WITHHELD[reach] if is_withheld else _run(sitting, rules, errand):
                undone.append(f"{rules.title} waits for its Scribe. {obstacle}")
                break
    return undone


def _run(sitting: Sitting, rules: Subgame, errand: Errand) -> str | None:
    try:
        held = secret.find(sitting.ledger)
    except UnusableError as error:
        return str(error)
    if held is None:
        restart = ' If the one that opened this phase is lost, then send "restart-phase".'
        fix = f'"itlives scribe secret" makes one, and says how.{restart * (not errand.is_first)}'
        return f"{secret.VARIABLE} is not set. {fix}"
    try:
        keys = errand.keys(held)
        entry = sitting.send(keys, f"Add the Scribe's {keys['move']} in {rules.title}")
    except Refusal as refusal:
        return refusal.reason
    except NoKeyError:
        return (
            f"{keys['player']} signs their Moves, and their key is not here. With "
            '"restart-phase", name a Scribe who has none, such as scribe_bot.'
        )
    sitting.roll()
    return entry.cause
