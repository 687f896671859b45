"""Saving a rulebook that Changes have altered as plain JSON data, and restoring it."""

from typing import Any, TypeVar

from itlives.rules.edits import Label
from itlives.rules.rulebook.rulebook import Rulebook

R = TypeVar("R", bound=Rulebook)


def save_rulebook(rulebook: Rulebook, standard: Rulebook) -> dict[str, Any] | None:
    """List every article, because their order matters. A standard one has None for its keys."""
    if rulebook is standard:
        return None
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


def restore_rulebook(saved: dict[str, Any] | None, standard: R) -> R:
    if saved is None:
        return standard
    written: dict[str, dict[str, Any]] = {kind: {} for kind in standard.written}
    for kind, name, keys in saved["articles"]:
        written[kind][name] = standard.written[kind][name] if keys is None else keys
    return standard.unparsed(
        written=written,
        marked=frozenset(Label(kind, name) for kind, name in saved["marked"]),
        ledger_moves=saved["ledger_moves"],
        edition_rules=frozenset(saved["edition_rules"]),
        edition_names=frozenset(saved["edition_names"]),
    )


def as_tuples(value: Any) -> Any:
    """Turn JSON's lists back into tuples, at every depth."""
    return tuple(map(as_tuples, value)) if isinstance(value, list | tuple) else value
