"""What a later edition would change for one game."""

from collections.abc import Iterator
from typing import NamedTuple

from itlives.core.edition import Edition
from itlives.core.ledger import Ledger
from itlives.core.outcome import Outcome
from itlives.language.refusal import Refusal
from itlives.prospects import options, trials
from itlives.replay import upgrading


class Preview(NamedTuple):
    """Each list holds sentences for the Shelley."""

    articles: list[str]
    """The articles that would be added or altered."""
    kept: list[str]
    """Where the players' version of an article or a name would stand."""
    outdated: list[str]
    """The pending Changes that could no longer be applied."""


def keys_of_move(ledger: Ledger, edition: Edition) -> dict[str, str]:
    keys = {"edition": str(edition.number), "rules": edition.rules}
    return {"player": ledger.shelley, "move": "upgrade", **keys}


def preview(ledger: Ledger, edition: Edition) -> Preview:
    articles, kept = [], []
    for name, upgrade in upgrading.plan_upgrades(ledger, edition).items():
        game = ledger.games[name].title
        for revision in upgrade.revisions:
            kind, title = revision.article.label.kind, revision.article.title
            articles.append(f'{game}: the {kind} "{title}" is {revision.act}.')
        kept += [f"{game}: {sentence}" for sentence in upgrade.kept]
    after = ledger.copy()
    trials.play(after, options.ticket_for(after, keys_of_move(ledger, edition)), Outcome(None))
    return Preview(articles, kept, list(_outdated(ledger, after)))


def _outdated(before: Ledger, after: Ledger) -> Iterator[str]:
    for change in before.slab.pending():
        if not _obstacle(before, change.id) and (refusal := _obstacle(after, change.id)):
            yield refusal.reason


def _obstacle(ledger: Ledger, change: str) -> Refusal | None:
    keys = {"player": ledger.shelley, "move": "apply", "change": change}
    try:
        trials.plan(ledger, options.ticket_for(ledger, keys))
    except Refusal as refusal:
        return refusal
    return None
