"""A sealed phase that belongs to no particular game, and whose order is any text."""

from dataclasses import replace

import pytest

from itlives.ledger.crypto import seal_orders
from itlives.ledger.order_sheet import pad
from itlives.ledger.secrets import moves
from itlives.ledger.secrets.contest import SealedContest
from itlives.ledger.secrets.phase import SealedPhase
from itlives.rules.refusal import Refusal


def test_any_move_can_be_sealed_frozen_and_revealed(lobby):
    secret, order = seal_orders.secret_for(lobby.ledger, bytes(32)), b"move: buy\ntickets: 2\n"
    contest = SealedContest(
        game=lobby.ledger.games["lottery"],
        noun="Draw",
        number=1,
        scribe="mary",
        automatic=False,
        phase=None,
        phase_title="the sale",
        phases=0,
        used_keys=[],
        awaited=[],
    )
    opening = moves.OpenPhase.read(contest.open_keys(secret))
    moves.check_opening(contest, opening)
    phase = SealedPhase().with_key(opening.key, 1, 0, 3)
    contest = replace(contest, phase=phase, phases=1, used_keys=[[opening.key]], awaited=["bob"])
    assert contest.next_command() is None

    sealed = seal_orders.seal_text(pad(order), phase.key, contest.binding("bob"))
    sent = moves.SendOrders.read({"player": "bob", "move": "x", "phase": "1", "sealed": sealed})
    moves.check_sending(contest, sent)
    contest = replace(contest, phase=phase.with_seal("bob", sent.sealed), awaited=[])
    freeze = moves.Freeze.read(contest.freeze_keys(secret))
    moves.check_freeze(contest, freeze)
    contest = replace(contest, phase=moves.frozen(contest.phase, freeze))
    reveal = moves.Reveal.read(contest.reveal_keys(secret))
    moves.check_reveal(contest, reveal)

    assert contest.unseal("bob", sent.sealed, reveal.private_key) == pad(order)
    with pytest.raises(Refusal, match="another player"):
        contest.unseal("alice", sent.sealed, reveal.private_key)
