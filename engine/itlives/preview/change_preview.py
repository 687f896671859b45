"""What the Slab and the forms for voting say of a pending Change."""

from collections.abc import Sequence
from typing import NamedTuple

from itlives.ledger.moves.changes import judge_again
from itlives.ledger.slab import Change
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import summary
from itlives.rules.rulebook.revisions import Revision

_MONEY_HEADING = "Points and shillings"


class ChangePreview(NamedTuple):
    """What a pending Change would do if it were applied today."""

    change: Change
    revisions: Sequence[Revision]
    obstacle: str | None
    """Why it can no longer be applied. `revisions` is then what it would have done at first."""
    sentences: Sequence[str]
    warnings: Sequence[str]
    """What a voter could easily miss."""


def preview_change(ledger: Ledger, change: Change) -> ChangePreview:
    try:
        revisions, obstacle = judge_again(ledger, change).revisions, None
    except Refusal as refusal:
        revisions, obstacle = change.revisions, refusal.reason
    warnings = [
        f"{revision.article.title}: {section.lines[0].text}"
        for revision in revisions
        if revision.after and revision.after.written.get("makes")
        for heading, _, section in revision.differences
        if section and heading == _MONEY_HEADING
    ]
    if mismatch := summary.describe_mismatch(change.text, change.edits):
        warnings.append(mismatch)
    return ChangePreview(change, revisions, obstacle, summary.summarize(revisions), warnings)
