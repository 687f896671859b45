"""Stopping a typo in `appoint` from giving the Shelley's post away."""

from collections.abc import Iterable

from itlives.admin.output.findings import Finding
from itlives.ledger.state import Ledger


def unknown_heir_as_error(ledger: Ledger, findings: Iterable[Finding]) -> list[Finding]:
    """Return the findings, with an error in place of the warning about an unknown new Shelley.

    A new Shelley is unknown if she has never sent a Move. The check only warns about that, but
    the present Shelley's own commands must stop.
    """
    if "accept-post" in ledger.edition.moves:  # Then a typo is harmless: nobody accepts.
        return list(findings)
    fix = "If the login is right, land any Move of theirs first."
    return [
        finding._replace(level="error", text=f"{finding.text} {fix}")
        if finding.code == "unknown-shelley"
        else finding
        for finding in findings
    ]
