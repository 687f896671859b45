"""Legal Moves that would leave a post in the wrong hands, or in none."""

from collections.abc import Iterator

from itlives.core.ledger import Ledger
from itlives.core.offers import Caution
from itlives.games import game_of
from itlives.language.words import nearest


def cautions(before: Ledger, after: Ledger) -> Iterator[Caution]:
    if after.heir and after.heir != before.heir:
        yield from _of_a_handover(before, after.heir)
        if "accept-post" in after.game(None).forms():
            fix = f'so {after.heir} must add "game: ledger"'
            yield Caution("name-shared", f'The players have a Move "accept-post" too, {fix}.')
    elif after.shelley not in (before.shelley, before.heir):
        yield from _of_a_handover(before, after.shelley)
    if after.keys:
        known = set(stalled(before))
        yield from (caution for caution in stalled(after) if caution not in known)


def stalled(ledger: Ledger) -> Iterator[Caution]:
    """The workflows can't act in the name of someone who signs."""
    for rules in ledger.games.values():
        for login in ledger.keys.keys() & game_of(rules).delegators(rules):
            yield Caution(
                "scribe-signs",
                f"{login} signs their Moves, so the workflows can't be {rules.title}'s Scribe in "
                'that name. Name a "scribe" who has no key, such as scribe_bot.',
            )


def _of_a_handover(ledger: Ledger, heir: str) -> Iterator[Caution]:
    if heir not in ledger.accounts:
        twin = nearest(heir, ledger.accounts)
        fix = f'Did you mean "{twin}"?' if twin else "Check the login."
        text = f"{heir} has never made a Move here."
        yield Caution("unknown-shelley", f"{text} {fix}")
    for rules in ledger.games.values():
        game = game_of(rules)
        if ledger.shelley in set(game.officials(rules)) - set(game.delegators(rules)):
            yield Caution(
                "scribe-stays",
                f"{ledger.shelley} stays {rules.title}'s Scribe. To change that, {heir} can send "
                '"restart-phase" with "scribe", best just after a reveal.',
            )
