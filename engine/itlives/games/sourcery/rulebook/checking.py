"""The checks that only Sourcery's rulebook needs."""

import re
from collections.abc import Collection, Iterable

from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.pieces.template import read_template
from itlives.games.sourcery.rulebook.articles import MAX_NDAYS
from itlives.games.sourcery.rulebook.rulebook import PHASE_OF_MOVE, Rulebook
from itlives.games.sourcery.tournament import decks
from itlives.rules import edits, fields, limits
from itlives.rules.edits import Edit, Keys
from itlives.rules.refusal import Refusal, within
from itlives.rules.words import normalize, quoted, slug

_PIECE_NAME = re.compile(r"[a-z][a-z0-9'/]*(?:[ -][a-z0-9'/]+)*")


# One edit.


def name_of_new_piece(written: str, taken: Collection[str]) -> str:
    name = written.replace("\u2019", "'")
    if not name.isascii() or not _PIECE_NAME.fullmatch(name := name.lower()):
        fix = "Use words of a to z, digits and apostrophes, a letter first."
        raise Refusal("bad-value", f"{quoted(written)} can't be a piece's name. {fix}")
    # The editor would refuse this later, and edition 1 must give the same code and line as ever.
    if len(taken) >= limits.ARTICLES and slug(name) not in map(slug, taken):
        raise Refusal("too-long", "The rulebook is full. Alter an existing piece instead.")
    return name


def check_not_retired(old: Keys, edit: Edit) -> None:
    if fields.flag(old.get("retired", "no")):
        reason = f"The {edit.name} is retired already. Leave this edit out."
        raise Refusal("unknown-rule", reason, edit.head)


def with_standard_spellings(starter: Keys) -> Keys:
    """Spell a starter deck's cards as an edit does, so that a new count replaces the old one."""
    if not isinstance(cards := starter.get("cards"), dict):
        return starter
    return {**starter, "cards": {normalize(name): count for name, count in cards.items()}}


def check_edit_alone(old: Rulebook, edit: Edit, name: str, keys: Keys) -> None:
    """Refuse a piece as edition 1 does, in which no later edit can make up for an earlier one."""
    if edit.verb == "retire":
        edits.merge_keys(keys, {})  # The new key may take the article over its limit.
    template = read_template(name, keys, is_extended=False)
    for starter in old.starters:
        if name in old.starter_deck(starter) and (
            template.retired
            or template.level > 1
            or old.templates[name].kind == "generator" != template.kind
        ):
            reason = (
                f'The starter deck "{starter}" could no longer be chosen. Alter the piece in '
                "another way, such as its cost."
            )
            raise Refusal("fixed-rule", reason, edit.head)


# The whole rulebook.


def check_starters(rulebook: Rulebook) -> None:
    """Refuse a starter deck that a newcomer could not choose."""
    if not rulebook.starters:
        raise Refusal("fixed-rule", "Newcomers and bots need a starter deck. Keep one, or add one.")
    for name in rulebook.starters:
        with within("starter", name):
            if name == decks.OWN:
                reason = f'"{name}" means a deck that a player lists. Choose another name.'
                raise Refusal("name-taken", reason)
            decks.check_first_deck(
                rulebook, Entrant("a newcomer", rulebook.starter_deck(name), name)
            )


def check_phases(rulebook: Rulebook) -> None:
    for name in PHASE_OF_MOVE.values():
        ndays = rulebook.phases[name].ndays
        if not (ndays and 1 <= (ndays.constant or 0) <= MAX_NDAYS):
            reason = f"The wait before a claim is a plain number. Write one from 1 to {MAX_NDAYS}."
            raise Refusal("out-of-range", reason, "phase", name, "ndays")


def check_no_join(rulebook: Rulebook) -> None:
    if "join" in rulebook.moves:
        reason = 'Players join Sourcery with "enter-tournament". Alter that, or use another name.'
        raise Refusal("name-taken", reason, "move", "join")


def check_no_reward(rulebook: Rulebook, endings: Iterable[str]) -> None:
    """Refuse effects for these endings, which have no winner."""
    for name in endings:
        if rulebook.endings[name].effects:
            fix = 'Add a rule with "on: draw", or give "close-tournament" effects.'
            reason = f"An ending's effects are for its winner, and this one has none. {fix}"
            raise Refusal("no-effect", reason, "ending", name, "effects")
