"""Saving the state of It Lives! as plain JSON data, and restoring it."""

from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from itlives.games.it_lives.compiled_rules import CompiledRules
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.state import ItLivesState
from itlives.ledger.accounts import Accounts
from itlives.rules.edits import Label


def save(state: ItLivesState, standard: Rulebook) -> dict[str, Any]:
    """Return the state as JSON data. `standard` is the rulebook of the game's edition."""
    rulebook = state.rulebook
    return {
        "state": _adapter().dump_python(state, mode="json"),
        "rulebook": None if rulebook is standard else _save_rulebook(rulebook, standard),
    }


def restore(saved: dict[str, Any], unplayed: ItLivesState, accounts: Accounts) -> ItLivesState:
    """Return the state that `save` wrote.

    `unplayed` is a new state of the same edition. It supplies the standard rules.
    """
    state = _adapter().validate_python(saved["state"])
    state.accounts = accounts
    state.relink_market()
    state.rulebook = unplayed.rulebook
    if saved["rulebook"]:
        state.rulebook = _restore_rulebook(saved["rulebook"], state.rulebook)
    state.compiled = CompiledRules(state.rulebook)
    return state


@cache
def _adapter() -> TypeAdapter[ItLivesState]:
    """Build the adapter on first use, so that a command with no checkpoint does not pay for it."""
    return TypeAdapter(ItLivesState)


def _save_rulebook(rulebook: Rulebook, standard: Rulebook) -> dict[str, Any]:
    """Return a changed rulebook as JSON data.

    Every article is listed, because their order matters. An unchanged one has None for its keys.
    """
    return {
        "articles": [
            [kind, name, None if keys is standard.written[kind].get(name) else keys]
            for kind, section in rulebook.written.items()
            for name, keys in section.items()
        ],
        "marked": [list(label) for label in rulebook.marks],
        "ledger_moves": dict(rulebook.ledger_moves),
        "edition_rules": sorted(rulebook.edition_rules),
        "edition_names": sorted(rulebook.edition_names),
    }


def _restore_rulebook(saved: dict[str, Any], standard: Rulebook) -> Rulebook:
    written: dict[str, dict[str, Any]] = {kind: {} for kind in standard.written}
    for kind, name, keys in saved["articles"]:
        written[kind][name] = standard.written[kind][name] if keys is None else keys
    return replace(
        standard.revised(written),
        marked=frozenset(Label(kind, name) for kind, name in saved["marked"]),
        ledger_moves=saved["ledger_moves"],
        edition_rules=frozenset(saved["edition_rules"]),
        edition_names=frozenset(saved["edition_names"]),
    )
