"""Opening the receipt that stops an interrupted command from repeating its work."""

import click

from itlives.admin.landing.receipt import Receipt
from itlives.history.repository import Repository

# These options do not change what a command commits, so a second run may differ in them.
_IGNORED_OPTIONS = ("push", "as_json")


def open_receipt(repository: Repository, kind: str) -> Receipt:
    """Open the receipt of the running command, which is identified by its name and options."""
    context = click.get_current_context()
    options = {key: value for key, value in context.params.items() if key not in _IGNORED_OPTIONS}
    return Receipt(repository, kind, f"{context.info_name} {sorted(options.items())}")
