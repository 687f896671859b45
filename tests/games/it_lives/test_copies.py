"""Copies of a ledger share what they can, and a Move on one still changes no other."""

from itertools import permutations

import pytest

from itlives.games.json_output import state_json
from itlives.ledger.outcome import Outcome


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_ledger_its_copy_and_a_copy_of_that_change_apart(game_2, order):
    ledgers = [game_2.ledger, copy := game_2.ledger.copy(), copy.copy()]
    for number in order:
        ledger = ledgers[number]
        creature = ledger.games["it-lives"].state.players["alice"].creature
        creature.set_broken(creature.parts[number], True)
        ledger.accounts.change("alice", "points", number, Outcome(), "changed")
        ledger.accounts.give_title("alice", f"Title {number}")

    for number, ledger in enumerate(ledgers):
        parts = ledger.games["it-lives"].state.players["alice"].creature.parts
        assert [place for place, part in enumerate(parts) if part.broken] == [number]
        assert ledger.accounts.balance("alice", "points") == number
        assert ledger.accounts["alice"].titles == (f"Title {number}",)


def test_a_copy_whose_parts_were_never_read_is_saved_and_shown_in_full(game_2):
    game_2.decree("alice", "break: p2")
    ledger = game_2.ledger.copy()
    assert ledger.copy().games["it-lives"].save() == game_2.ledger.games["it-lives"].save()
    assert state_json(ledger.copy()) == state_json(ledger)
