"""Warns of legal Moves that would leave the post of Shelley or Scribe with the wrong person."""

from collections.abc import Iterator

from itlives.games.base.previewer import MoveWarning
from itlives.games.base.scribe import scribe_duties_of
from itlives.ledger.state import Ledger
from itlives.rules.words import nearest


def find_warnings(before: Ledger, after: Ledger) -> Iterator[MoveWarning]:
    """Yield the warnings for the Move that led from `before` to `after`."""
    if after.heir and after.heir != before.heir:
        yield from _handover_warnings(before, after.heir)
        if "accept-post" in after.game(None).move_types():
            fix = f'so {after.heir} must add "game: ledger"'
            yield MoveWarning("name-shared", f'The players have a Move "accept-post" too, {fix}.')
    elif after.shelley not in (before.shelley, before.heir):
        yield from _handover_warnings(before, after.shelley)
    if after.shelley != before.shelley:
        yield from _voiding_warnings(before, after.shelley)
    elif after.heir and after.heir != before.heir:
        yield from _voiding_warnings(before, after.heir)
    if after.keys:
        old_warnings = set(scribe_key_warnings(before))
        yield from (
            warning for warning in scribe_key_warnings(after) if warning not in old_warnings
        )


def scribe_key_warnings(ledger: Ledger) -> Iterator[MoveWarning]:
    """Warn of each automatic Scribe who has a key, because the workflows can't sign their Moves."""
    for game in ledger.games.values():
        for login in ledger.keys.keys() & scribe_duties_of(game).automatic_scribes():
            yield MoveWarning(
                "scribe-signs",
                f"{login} signs their Moves, so the workflows can't be {game.title}'s Scribe in "
                'that name. Name a "scribe" who has no key, such as scribe_bot.',
            )


def _voiding_warnings(ledger: Ledger, heir: str) -> Iterator[MoveWarning]:
    """Warn if the next Shelley is in a contest whose secrets the Shelley can read."""
    for game in ledger.games.values():
        duties = scribe_duties_of(game)
        if duties.open_notes(heir, ()) is None:
            continue
        has_bots = any(duties.open_notes(bot, ()) for bot in ledger.seated)
        if has_bots or duties.require_contest().automatic:
            yield MoveWarning(
                "voids-contest",
                f"{heir} is playing {game.title}, whose secrets the Shelley can read. If {heir} "
                "becomes the Shelley before its contest ends, that contest is void.",
            )


def _handover_warnings(ledger: Ledger, heir: str) -> Iterator[MoveWarning]:
    """Warn if the next Shelley's login may be misspelt, or if the old Shelley stays a Scribe."""
    if heir not in ledger.accounts:
        similar_login = nearest(heir, ledger.accounts)
        fix = f'Did you mean "{similar_login}"?' if similar_login else "Check the login."
        yield MoveWarning("unknown-shelley", f"{heir} has never made a Move here. {fix}")
    for game in ledger.games.values():
        duties = scribe_duties_of(game)
        if ledger.shelley in set(duties.scribes()) - set(duties.automatic_scribes()):
            yield MoveWarning(
                "scribe-stays",
                f"{ledger.shelley} stays {game.title}'s Scribe. To change that, {heir} can send "
                '"restart-phase" with "scribe", best just after a reveal.',
            )
