"""Shows what an upgrade to a later edition would change in one game."""

from collections.abc import Iterator
from typing import NamedTuple

from itlives.ledger.edition import Edition
from itlives.ledger.moves import upgrading
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Ledger
from itlives.preview import single_move
from itlives.preview.legal_moves import make_queued_move
from itlives.rules.refusal import Refusal


class UpgradePreview(NamedTuple):
    """Three lists of sentences for the Shelley to read before she upgrades."""

    articles: list[str]
    """The articles that would be added or altered."""
    kept: list[str]
    """The articles and names for which the players' version would stay."""
    outdated: list[str]
    """The pending Changes that could no longer be applied."""


def upgrade_keys(ledger: Ledger, edition: Edition) -> dict[str, str]:
    """Return the keys of the Shelley's Move that upgrades the game to `edition`."""
    keys = {"edition": str(edition.number), "rules": edition.rules}
    return {"player": ledger.shelley, "move": "upgrade", **keys}


def preview_upgrade(ledger: Ledger, edition: Edition) -> UpgradePreview:
    articles, kept = [], []
    for name, upgrade in upgrading.plan_upgrades(ledger, edition).items():
        game_title = ledger.games[name].title
        for revision in upgrade.revisions:
            kind, title = revision.article.label.kind, revision.article.title
            articles.append(f'{game_title}: the {kind} "{title}" is {revision.action}.')
        kept += [f"{game_title}: {sentence}" for sentence in upgrade.kept]
    after = ledger.copy()
    single_move.play(after, make_queued_move(after, upgrade_keys(ledger, edition)), Outcome(None))
    return UpgradePreview(articles, kept, list(_outdated_changes(ledger, after)))


def _outdated_changes(before: Ledger, after: Ledger) -> Iterator[str]:
    """Yield the refusal of each pending Change that can be applied before, but not after."""
    for change in before.slab.pending():
        if _apply_refusal(before, change.id):
            continue
        if refusal := _apply_refusal(after, change.id):
            yield refusal.reason


def _apply_refusal(ledger: Ledger, change_id: str) -> Refusal | None:
    keys = {"player": ledger.shelley, "move": "apply", "change": change_id}
    return single_move.find_refusal(ledger, make_queued_move(ledger, keys))
