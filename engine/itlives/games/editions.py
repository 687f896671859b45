"""The editions that this engine knows, and every difference between them.

A released edition never changes: stored games must replay as they always did.

The engine reads these `settings` of a game:

- `kinds`: the kinds of article that a Change can edit. By default, all.
- `marks`: false if nothing can be marked.
- `only-if`: the names that an `only-if` can use. By default, all that a rule can.
- `decreed-effects`: true if a decree can have `effects`.
- `rules` and `names`: the built-in rules, and the game's own names, that a later edition added.
- `events`: the released events that `tell` may record, with their facts.
- `winning-events`: those of them whose player has won.
- `has-purse`: true if the game can pay out only what it has taken in.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from hashlib import sha256
from typing import Any

from itlives.games.chess.game import Chess
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.engine.added_game import AddedGame
from itlives.games.it_lives.game import ItLives
from itlives.games.legislation.game import LedgerGame
from itlives.games.lottery.game import Lottery
from itlives.games.mafia.game import Mafia
from itlives.games.rumble.game import Rumble
from itlives.games.sourcery.game import Sourcery
from itlives.ledger.edition import Edition
from itlives.ledger.errors import CommandError
from itlives.ledger.files import rulebooks
from itlives.ledger.files.move_file import MoveReader, read_move_file
from itlives.ledger.move import MoveType
from itlives.ledger.subgame import Subgame
from itlives.rules.language import Language
from itlives.rules.lazy_mapping import LazyMapping
from itlives.rules.words import join_words

GAMES = (ItLives, Rumble, Lottery, Sourcery, Mafia, Chess, Diplomacy)
"""Every game that comes with some edition, apart from the ledger's own rulebook."""

_POWER_VERBS = Language("itlives.games.rumble.powers.verbs:EDITION_1_VERBS")
_COMMON = Language("itlives.rules.verbs:VERBS").extended("itlives.games.engine.verbs:VERBS")
"""The language of a game that is only a rulebook."""
_LOTTERY_EVENTS = {
    "events": {
        "draw-opened": ("draw", "price", "house", "due"),
        "tickets-sold": ("draw", "first", "last"),
        "draw-won": ("draw", "ticket", "sold", "prize"),
        "draw-lapsed": ("draw",),
        "draw-abandoned": ("draw", "reason"),
    },
    "winning-events": ("draw-won",),
}
_STRICT_READER = MoveReader(refuses_ambiguity=True)
_FORGIVING_READER = MoveReader(refuses_ambiguity=True, autocorrects=True)


@cache
def known() -> Mapping[int, Edition]:
    """Return the editions by number, oldest first."""
    first = _edition_1()
    return {edition.number: edition for edition in (first, _edition_2(first))}


def newest() -> Edition:
    return known()[max(known())]


def choose(number: int | None) -> Edition:
    """Return the edition that the option `--edition` names, by default the newest."""
    if number is not None and number not in known():
        choices = join_words(map(str, known()), "or")
        raise CommandError(f"--edition: There is no edition {number}. Use {choices}.")
    return newest() if number is None else known()[number]


def _edition_1() -> Edition:
    return Edition(
        number=1,
        rules=_digest("edition 1"),
        read=read_move_file,
        read_unlanded=_STRICT_READER,
        load_moves=partial(_ledger_moves, 1),
        rulebooks={game: _rulebook(game, 1) for game in (ItLives, Rumble, Lottery, Sourcery)},
        later_games=(Mafia.name, Chess.name, Diplomacy.name, LedgerGame.name),
        verbs={
            ItLives: Language("itlives.games.it_lives.verbs:EDITION_1_VERBS"),
            Lottery: _COMMON,
            Rumble: _COMMON,
            Sourcery: Language(),  # Its pieces have verbs of their own.
        },
        settings={
            ItLives: {"kinds": ("attribute", "template", "weather", "move", "rule")},
            Rumble: {
                "kinds": (),
                "marks": False,
                "only-if": ("points", "shillings", "energy", "match", "round", "standing", "pot"),
                "power-verbs": _POWER_VERBS,
            },
            Lottery: {
                **_LOTTERY_EVENTS,
                "kinds": (),
                "marks": False,
                "only-if": ("points", "shillings", "price", "prize", "sold", "tickets"),
            },
            Sourcery: {
                "kinds": ("piece",),
                "marks": False,
                "only-if": ("points", "shillings", "rating", "level", "sublevel", "duels"),
            },
        },
    )


def _edition_2(first: Edition) -> Edition:
    games: list[type[Subgame]] = [*first.rulebooks, Mafia, Chess, Diplomacy, LedgerGame]
    return replace(
        first,
        number=2,
        # An upgrade Move stores this, so it must never change.
        rules=_digest("edition 2"),
        read=replace(_FORGIVING_READER, found_reader=read_move_file),
        read_unlanded=replace(_FORGIVING_READER, found_reader=_STRICT_READER),
        load_moves=partial(_ledger_moves, 2),
        ledger_name="ledger",
        added_game=AddedGame,
        pending_changes=10,
        later_games=(),
        # Each game's data/edition-2.yml holds the articles that differ.
        rulebooks={game: _rulebook(game, 2) for game in games},
        verbs={
            ItLives: first.verbs[ItLives].extended(
                "itlives.games.engine.verbs:VERBS", "itlives.games.it_lives.verbs.extended:VERBS"
            ),
            Rumble: _COMMON,
            Lottery: _COMMON,
            Sourcery: _COMMON,
            Mafia: _COMMON,
            Chess: _COMMON.extended("itlives.games.chess.verbs:VERBS"),
            Diplomacy: _COMMON.extended("itlives.games.diplomacy.verbs:VERBS"),
            LedgerGame: _COMMON.extended("itlives.games.legislation.verbs:VERBS"),
            AddedGame: _COMMON,
        },
        settings={
            Lottery: {**_LOTTERY_EVENTS, "decreed-effects": True},
            Rumble: {
                "decreed-effects": True,
                "rules": [
                    "powers-that-change-the-match",
                    "rules-that-players-add",
                    "the-shelleys-workflows",
                ],
                "power-verbs": _POWER_VERBS.extended(
                    "itlives.games.rumble.powers.verbs:EDITION_2_VERBS"
                ),
            },
            LedgerGame: {"decreed-effects": True},
            AddedGame: {"decreed-effects": True, "has-purse": True},
            ItLives: {
                "decreed-effects": True,
                "rules": ["coming-back", "spoils-at-stake"],  # The engine carries these out.
                "names": ["bought", "takings", "merit", "second"],  # New in formulas.
            },
            Sourcery: {"decreed-effects": True},
            Mafia: {"decreed-effects": True},
            Chess: {"decreed-effects": True},
            Diplomacy: {"decreed-effects": True},
        },
        differences=[
            "A Move file plays despite a Markdown fence, a full-width colon, a closing full stop "
            "or an emoji in JSON's escapes.",
            'A "#" never cuts a player\'s words short, and a number with a comma is refused.',
            '"appoint" only offers the Shelley\'s post. It passes when the heir sends '
            '"accept-post".',
            'With "everyone: yes", the autopilot lands the Moves of every known player.',
            'Players can "vote" on Changes, repeal them, and change the rules of proposing and '
            'voting with "game: ledger". Votes only advise until a Change makes them binding.',
            "Every game takes Changes with edits, and players can add whole games. Rules can use "
            "things, places, phases, endings, offers and more kinds of formula.",
            "Mafia is a new Subgame, and a game that players add can have secrets too.",
            "Chess is a new Subgame, with cards, a ladder and pieces that a Change can alter.",
            "Diplomacy is a new Subgame, with sealed letters and a map that a Change can redraw.",
            "A Change that would not do what it says is refused. One that alters a new Creature's "
            "body alters the living Creatures too.",
            "The house's share of the Lottery goes to the treasury, from which the Shelley can "
            "put up prizes.",
            "A player may have at most 10 Changes pending.",
            "Whoever leaves or loses It Lives! and joins again in the same Round comes back with "
            "no more than they had.",
            "The owner of a Dead Creature can't leave or spend Gold until rivals have had an Nday "
            "to sack the Lab.",
            "The ready-made Winning Conditions count bought parts for less and Gold from sales "
            'not at all, and "fortnight" does not tie. A running Round keeps its condition.',
            "A new Rumble Power can act at the Auction or before orders, limit orders, watch other "
            "Contestants and win the Match. Powers that exist keep their meaning.",
            "The Shelley can't enter a Rumble Match whose Scribe is automatic.",
            "A Sourcery win brings no sublevel or card if the loser gave up early, or has lost to "
            "the winner too often. Running duels keep the old rule.",
        ],
    )


# Moves, rulebooks and verbs are loaded on first use, so a command pays only for what is played.


def _ledger_moves(edition: int) -> list[MoveType]:
    from itlives.ledger.moves import move_types

    moves = [*move_types.EDITION_1_MOVES, move_types.upgrade(known)]
    if edition >= 2:
        moves += move_types.EDITION_2_MOVES
    return list({move.name: move for move in moves}.values())


def _rulebook(game: type[Subgame], edition: int) -> Mapping[str, Any]:
    return LazyMapping(partial(rulebooks.read, game, edition))


def _digest(name: str) -> str:
    return sha256(f"It Lives! {name}".encode()).hexdigest()
