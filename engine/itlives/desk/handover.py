"""Keeping a typo from giving the Shelley's post away."""

from collections.abc import Iterable

from itlives.core.ledger import Ledger
from itlives.views.findings import Finding


def unknown_heir_as_error(ledger: Ledger, findings: Iterable[Finding]) -> list[Finding]:
    """The check only warns of an heir who has never moved. The Shelley's commands stop."""
    if "accept-post" in ledger.edition.moves:  # Then a typo only makes an offer to nobody.
        return list(findings)
    fix = "If the login is right, land any Move of theirs first."
    return [
        each._replace(level="error", text=f"{each.text} {fix}")
        if each.code == "unknown-shelley"
        else each
        for each in findings
    ]
