"""Saving one Subgame and restoring it, as a checkpoint does."""

import json


def restore_in_place(ledger, name):
    """Replace the state of one Subgame by what its saved data restores, and return that data."""
    original = ledger.games[name]
    saved = json.loads(json.dumps(original.save()))
    restored = ledger.edition.new_games(ledger.accounts, ledger.id).get(name)
    restored = restored or ledger.edition.new_added_game(name, ledger.accounts)
    restored.nday = original.nday
    restored.link(ledger.slab)
    restored.restore(saved)
    assert json.dumps(restored.view()) == json.dumps(original.view())
    original.__dict__ = restored.__dict__  # Bots hold on to the game object, so it must stay.
    ledger.link()
    return saved
