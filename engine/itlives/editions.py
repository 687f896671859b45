"""The editions that this engine knows, and every difference between them.

A released edition never changes: stored games must replay as they always did.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from hashlib import sha256

from itlives.core.edition import Edition
from itlives.games.it_lives.game import ItLives
from itlives.games.lottery.game import Lottery
from itlives.games.rumble.game import Rumble
from itlives.games.sourcery.game import Sourcery
from itlives.reading import rulebooks
from itlives.reading.move_file import read_move_file
from itlives.replay import ledger_moves


@cache
def known() -> Mapping[int, Edition]:
    """By number, oldest first."""
    first = _edition_1()
    return {edition.number: edition for edition in (first, _edition_2(first))}


def newest() -> Edition:
    return known()[max(known())]


def _edition_1() -> Edition:
    return Edition(
        number=1,
        rules=_digest("edition 1"),
        read=read_move_file,
        ledger_moves=[*ledger_moves.COMMON, ledger_moves.APPOINT, ledger_moves.upgrade(known)],
        rulebooks={game: rulebooks.read(game, 1) for game in (ItLives, Rumble, Lottery, Sourcery)},
    )


def _edition_2(first: Edition) -> Edition:
    kept = [form for form in first.ledger_moves if form is not ledger_moves.APPOINT]
    return replace(
        first,
        number=2,
        rules=_digest("edition 2, draft"),
        ledger_moves=[*kept, ledger_moves.OFFER_POST, ledger_moves.ACCEPT_POST],
        ledger_name="ledger",
        # Each game's data/edition-2.yml holds the articles that differ.
        rulebooks={
            game: rulebooks.overlaid(rulebook, rulebooks.read(game, 2))
            for game, rulebook in first.rulebooks.items()
        },
        settings={},
        differences=[
            '"appoint" only offers the Shelley\'s post. It passes when the heir sends '
            '"accept-post".',
        ],
    )


def _digest(name: str) -> str:
    return sha256(f"It Lives! {name}".encode()).hexdigest()
