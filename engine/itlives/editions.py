"""The editions that this engine knows, and every difference between them.

A released edition never changes: stored games must replay as they always did.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from hashlib import sha256

from itlives.core.edition import Edition
from itlives.errors import UnusableError
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.verbs import VERBS as IT_LIVES_VERBS
from itlives.games.lottery.game import Lottery
from itlives.games.rumble.game import Rumble
from itlives.games.rumble.powers.vocabulary import VERBS as RUMBLE_VERBS
from itlives.games.sourcery.game import Sourcery
from itlives.games.sourcery.pieces.vocabulary import VERBS as SOURCERY_VERBS
from itlives.language.words import series
from itlives.reading import rulebooks
from itlives.reading.move_file import MoveReader, read_move_file
from itlives.replay import ledger_moves

_CAREFUL = MoveReader(refuses_ambiguity=True)
_FORGIVING = MoveReader(refuses_ambiguity=True, corrects_slips=True)


@cache
def known() -> Mapping[int, Edition]:
    """By number, oldest first."""
    first = _edition_1()
    return {edition.number: edition for edition in (first, _edition_2(first))}


def newest() -> Edition:
    return known()[max(known())]


def choose(number: int | None) -> Edition:
    """For the option `--edition`, which is the newest if it is left out."""
    if number is not None and number not in known():
        choices = series(map(str, known()), "or")
        raise UnusableError(f"--edition: There is no edition {number}. Use {choices}.")
    return newest() if number is None else known()[number]


def _edition_1() -> Edition:
    return Edition(
        number=1,
        rules=_digest("edition 1"),
        read=read_move_file,
        read_unlanded=_CAREFUL,
        ledger_moves=[*ledger_moves.OF_EDITION_1, ledger_moves.upgrade(known)],
        rulebooks={game: rulebooks.read(game, 1) for game in (ItLives, Rumble, Lottery, Sourcery)},
        verbs={ItLives: IT_LIVES_VERBS, Rumble: RUMBLE_VERBS, Sourcery: SOURCERY_VERBS},
    )


def _edition_2(first: Edition) -> Edition:
    moves = {form.name: form for form in (*first.ledger_moves, *ledger_moves.SINCE_EDITION_2)}
    return replace(
        first,
        number=2,
        # An upgrade Move stores this, so it never changes once the edition is released.
        rules=_digest("edition 2, draft"),
        read=replace(_FORGIVING, found_reader=read_move_file),
        read_unlanded=replace(_FORGIVING, found_reader=_CAREFUL),
        ledger_moves=list(moves.values()),
        ledger_name="ledger",
        pending_changes=10,
        # Each game's data/edition-2.yml holds the articles that differ.
        rulebooks={
            game: rulebooks.overlaid(rulebook, rulebooks.read(game, 2))
            for game, rulebook in first.rulebooks.items()
        },
        settings={
            ItLives: {
                "rules": ["coming-back", "spoils-at-stake"],  # The engine carries these out.
                "names": ["bought", "takings", "merit", "second"],  # New in formulas.
            },
            Sourcery: {"wins": {"turn": 8, "ndays": 3, "lead": 2}},  # See its `WinRule`.
        },
        differences=[
            "A Move file plays despite a Markdown fence, a full-width colon, a closing full stop "
            "or an emoji in JSON's escapes.",
            'A "#" never cuts a player\'s words short, and a number with a comma is refused.',
            '"appoint" only offers the Shelley\'s post. It passes when the heir sends '
            '"accept-post".',
            "A player may have at most 10 Changes pending.",
            "Whoever leaves or loses It Lives! and joins again in the same Round comes back with "
            "no more than they had.",
            "The owner of a Dead Creature can't leave or spend Gold until rivals have had an Nday "
            "to sack the Lab.",
            "The ready-made Winning Conditions count bought parts for less and Gold from sales "
            'not at all, and "fortnight" does not tie. A running Round keeps its condition.',
            "A Sourcery win brings no sublevel or card if the loser gave up early, or has lost to "
            "the winner too often. Running duels keep the old rule.",
        ],
    )


def _digest(name: str) -> str:
    return sha256(f"It Lives! {name}".encode()).hexdigest()
