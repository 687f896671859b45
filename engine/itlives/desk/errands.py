"""Doing the work of an official who has left it to the workflows."""

from itlives.core.presenter import Errand
from itlives.core.subgame import Subgame
from itlives.desk import secret
from itlives.desk.signer import NoKeyError
from itlives.desk.sitting import Sitting
from itlives.errors import UnusableError
from itlives.games import game_of
from itlives.language.refusal import Refusal


def play_on(sitting: Sitting, may_begin: bool) -> tuple[str | None, list[str]]:
    """The errands before and after the bots' Moves, so that bots alone play a phase a sitting.

    Unless it `may_begin`, it only carries on what its secret began, since the workflows may hold
    another. Gives why the bots did not play, and why any errand was left undone.
    """
    _run_all(sitting, may_begin)
    idle = sitting.play_bots()
    return idle, _run_all(sitting, may_begin)


def _run_all(sitting: Sitting, may_begin: bool) -> list[str]:
    sitting.roll()
    undone = []
    for rules in sitting.ledger.games.values():
        while errand := game_of(rules).errand(rules):
            if errand.is_first and not may_begin:
                break
            if obstacle := _run(sitting, rules, errand):
                undone.append(f"{rules.title} waits for its Scribe. {obstacle}")
                break
    return undone


def _run(sitting: Sitting, rules: Subgame, errand: Errand) -> str | None:
    try:
        held = secret.find(sitting.ledger)
    except UnusableError as error:
        return str(error)
    if held is None:
        return f'{secret.VARIABLE} is not set. "itlives scribe secret" makes one, and says how.'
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
