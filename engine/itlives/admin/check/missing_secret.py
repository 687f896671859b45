"""Warning the Shelley who gives work to an automatic Scribe that has no secret."""

import os
from collections.abc import Iterator, Sequence

from itlives.admin import clone
from itlives.admin.keys import scribe_secret
from itlives.admin.output.findings import Finding
from itlives.admin.output.workflow_commands import in_workflow
from itlives.games.base.scribe import scribe_duties_of
from itlives.history.forge_address import GITHUB, ForgeAddress
from itlives.history.pipeline import History
from itlives.ledger.errors import CommandError
from itlives.ledger.landing import MoveFile
from itlives.ledger.state import Ledger
from itlives.preview.dry_run import state_after_files


def find_warnings(history: History, files: Sequence[MoveFile]) -> Iterator[Finding]:
    """Yield a warning for each game that the files give an automatic Scribe with no secret."""
    ledger = history.ledger
    players = {draft.player for file in files for draft in file.drafts}
    if ledger.shelley not in players or _has_secret(ledger) or not _is_run_here(history):
        return
    after = state_after_files(history.replay, files)
    for name in sorted(_automatic_games(after) - _automatic_games(ledger)):
        text = (
            f"{after.games[name].title} will wait for its automatic Scribe, whose secret is not "
            f'here. Run "itlives scribe secret", and set {scribe_secret.VARIABLE} where the game '
            "is run."
        )
        yield Finding("warning", "no-scribe-secret", text)


def _automatic_games(ledger: Ledger) -> set[str]:
    games = ledger.games.items()
    return {name for name, game in games if any(scribe_duties_of(game).automatic_scribes())}


def _has_secret(ledger: Ledger) -> bool:
    try:
        return scribe_secret.find_text(ledger) is not None
    except CommandError:
        return False


def _is_run_here(history: History) -> bool:
    """Return whether this process would have the secret, if there were one."""
    if in_workflow():  # A step that is given a missing secret gets an empty variable.
        return scribe_secret.VARIABLE in os.environ
    repository, ledger = history.repository, history.ledger
    remotes = (ForgeAddress.from_url(repository.remote_url(name)) for name in repository.remotes())
    is_on_github = any(address and address.kind == GITHUB for address in remotes)
    return not is_on_github and clone.owner_of(repository, ledger) == ledger.shelley
