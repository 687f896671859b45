"""The steps that `land`, `roll`, `recast`, `day` and `bots` share, before and after their work."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from itlives.admin import clone, home
from itlives.admin.branch import behind_notices, check_on_game_branch, game_branch
from itlives.admin.keys.signer import Signer
from itlives.admin.landing.publisher import Publisher
from itlives.admin.landing.transaction import Transaction, run_transaction
from itlives.admin.output.notices import uncommitted_lines
from itlives.cli.log_output import print_entries
from itlives.cli.printing import print_notices
from itlives.cli.receipts import open_receipt
from itlives.games.alerts import list_reminders
from itlives.history import branch_moving
from itlives.history.pipeline import History
from itlives.history.remote import Remote, UnreachableError
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.rules.words import safe_line

_DICE_WITHHELD = (
    'The dice are not shown, because they are not published yet. Run "git push", and then '
    '"itlives log".'
)


class Session:
    """One run of a command that may cast dice. It pushes the dice before it shows them."""

    def __init__(
        self, directory: Path, push: bool | None, player: str | None = None, is_shelley: bool = True
    ) -> None:
        """`push` is None if neither --push nor --no-push was given. `player` is --player."""
        repository = self.repository = Repository(directory)
        self._player, self._is_shelley = player, is_shelley
        if is_shelley:
            check_on_game_branch(repository)
        branch_moving.finish_interrupted_branch_move(repository)
        self._receipt = open_receipt(repository, "dice")
        should_push = is_shelley if push is None else push
        self.remote = home.remote_to_push_to(repository, bool(push)) if should_push else None
        if self.remote and os.environ.get("FORGE_TOKEN"):
            self.remote = _with_token(repository, self.remote)
        self._stays_unpushed = push is False and home.needs_push(repository)

    def fetch(self) -> None:
        if self.remote:
            with self.explaining_unreachable_remote():
                self.remote.fetch()

    def run(self, work: Callable[[Transaction], None], as_json: bool) -> History:
        """Run `work` in a transaction, publish its commits, print them, and return the game."""
        repository = self.repository

        def claim_and_work(transaction: Transaction) -> None:
            if self._is_shelley:
                shelley = transaction.shelley()
                if self._player is None:
                    clone.claim(repository, shelley)
            work(transaction)

        print_notices(uncommitted_lines(repository.uncommitted_moves()))
        transaction = Transaction(
            Publisher(repository, self.remote),
            Signer(repository),
            self._receipt,
            lambda ledger: self._player or clone.owner_of(repository, ledger),
        )
        with self.explaining_unreachable_remote():
            run_transaction(transaction, claim_and_work)
        self._print_result(transaction, as_json)
        if transaction.failure:
            raise transaction.failure
        self._receipt.discard()
        return transaction.history

    @contextmanager
    def explaining_unreachable_remote(self) -> Iterator[None]:
        try:
            yield
        except UnreachableError as error:
            raise CommandError(
                f"The game's remote could not be reached, so no dice are shown. {error} Try "
                "again when the remote is reachable, or add --no-push to commit without pushing."
            ) from None

    def _print_result(self, transaction: Transaction, as_json: bool) -> None:
        repository, entries, notes = self.repository, transaction.entries, transaction.notes
        has_own_dice = transaction.ledger.dice == "shelley" and any(entry.dice for entry in entries)
        is_withheld = self._stays_unpushed and has_own_dice and not as_json
        if is_withheld:
            notes.append(_DICE_WITHHELD)
        else:
            print_entries(transaction.ledger, entries, as_json)
        if transaction.commits and self.remote:
            notes.append(f"Committed on {repository.branch}, and pushed.")
        elif transaction.commits:
            notes += [self._unpushed_notice(), *behind_notices(repository)]
        print_notices(map(safe_line, dict.fromkeys(notes)))
        if self._is_shelley and transaction.is_run_by_shelley and not is_withheld:
            print_reminders(transaction.ledger)

    def _unpushed_notice(self) -> str:
        branch, main_branch = self.repository.branch, game_branch(self.repository)
        if not branch:
            return "Committed on no branch, since HEAD is detached. It is not part of the game yet."
        if main_branch not in (None, branch):
            return f"Committed on {branch}. The game is on {main_branch}, so it does not count yet."
        reminder = " It counts once you push it." if self._stays_unpushed else ""
        return f"Committed on {branch}.{reminder}"


def _with_token(repository: Repository, remote: Remote) -> Remote:
    """Return the same remote, reached with the token that `sync` would use."""
    from itlives.forges import connecting  # The forges are slow to import.

    with suppress(connecting.UnclearForgeError):
        settings = connecting.git_settings(connecting.find_forge(repository))
        return Remote(repository, settings, at=(remote.name, remote.branch))
    return remote


def print_reminders(ledger: Ledger) -> None:
    """Print what the game needs from the Shelley."""
    alerts = (alert for alert in list_reminders(ledger) if alert.login == ledger.shelley)
    print_notices(safe_line(f"To do: {alert.text}") for alert in alerts)
