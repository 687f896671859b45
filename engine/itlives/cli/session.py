"""What every command that casts dice does before and after its own work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from itlives import pipeline
from itlives.cli.home import HERE, SETTING, remote_to_push_to
from itlives.cli.show import print_entries, print_notices
from itlives.desk import clone
from itlives.desk.branch import check_on_game_branch, game_branch, if_behind
from itlives.desk.outlet import Outlet
from itlives.desk.receipt import Receipt
from itlives.desk.signer import Signer
from itlives.desk.sitting import Sitting, sit
from itlives.errors import UnusableError
from itlives.history import committing
from itlives.history.remote import UnreachableError
from itlives.history.repository import Repository
from itlives.language.words import safe_line
from itlives.views.notices import uncommitted_lines

_WITHHELD = (
    'The dice are not shown, because they are not published yet. Run "git push", and then '
    '"itlives log".'
)


def open_receipt(repository: Repository, kind: str) -> Receipt:
    """For the running command. Options that don't change what it commits are left out."""
    context = click.get_current_context()
    given = {key: value for key, value in context.params.items() if key not in ("push", "as_json")}
    return Receipt(repository, kind, f"{context.info_name} {sorted(given.items())}")


@contextmanager
def _reaching_the_remote() -> Iterator[None]:
    try:
        yield
    except UnreachableError as error:
        raise UnusableError(
            f"The game's remote could not be reached, so no dice are shown. {error} "
            "Try again when the remote is reachable, or add --no-push to commit without pushing."
        ) from None


class Session:
    def __init__(
        self, directory: Path, push: bool | None, player: str | None = None, is_shelley: bool = True
    ) -> None:
        """`push` is None if no option was given. `player` is whom the user asked to act as."""
        repository = self.repository = Repository(directory)
        self._player, self._is_shelley = player, is_shelley
        if is_shelley:
            check_on_game_branch(repository)
        committing.finish_moving(repository)
        self._receipt = open_receipt(repository, "dice")
        is_wanted = is_shelley if push is None else push
        remote = self.remote = remote_to_push_to(repository, bool(push)) if is_wanted else None
        if remote and (main_branch := game_branch(repository)) not in (None, remote.branch):
            fix = f"git push -u {remote.name}" if repository.branch == main_branch else "git switch"
            raise UnusableError(
                f"The game is on {main_branch}, and this would push to {remote.branch}. "
                f'Run "{fix} {main_branch}", and try again.'
            )
        is_published_here = repository.git.answer("config", SETTING) == HERE
        has_remote = repository.has_work_tree and repository.remotes() and not is_published_here
        self._stays_unpushed = push is False and has_remote

    def fetch(self) -> None:
        if self.remote:
            with _reaching_the_remote():
                self.remote.fetch()

    def run(self, work: Callable[[Sitting], None], as_json: bool) -> None:
        """Do the work, publish it, and then tell what came of it."""
        repository = self.repository

        def as_its_owner(sitting: Sitting) -> None:
            if self._is_shelley:
                shelley = sitting.shelley()
                if self._player is None:
                    clone.claim(repository, shelley)
            work(sitting)

        print_notices(uncommitted_lines(pipeline.uncommitted_moves(repository)))
        sitting = Sitting(
            Outlet(repository, self.remote),
            Signer(repository),
            self._receipt,
            lambda ledger: self._player or clone.owner_of(repository, ledger),
        )
        with _reaching_the_remote():
            sit(sitting, as_its_owner)
        self._tell(sitting, as_json)
        if sitting.failure:
            raise sitting.failure
        self._receipt.discard()

    def _tell(self, sitting: Sitting, as_json: bool) -> None:
        repository, entries, notes = self.repository, sitting.entries, sitting.notes
        is_secret = sitting.ledger.dice == "shelley" and any(entry.dice for entry in entries)
        if self._stays_unpushed and is_secret and not as_json:
            notes.append(_WITHHELD)
        else:
            print_entries(sitting.ledger, entries, as_json)
        if sitting.commits and self.remote:
            notes.append(f"Committed on {repository.branch}, and pushed.")
        elif sitting.commits:
            notes += [self._unpushed(), *if_behind(repository)]
        print_notices(map(safe_line, dict.fromkeys(notes)))

    def _unpushed(self) -> str:
        branch, main_branch = self.repository.branch, game_branch(self.repository)
        if not branch:
            return "Committed on no branch, since HEAD is detached. It is not part of the game yet."
        if main_branch not in (None, branch):
            return f"Committed on {branch}. The game is on {main_branch}, so it does not count yet."
        reminder = " It counts once you push it." if self._stays_unpushed else ""
        return f"Committed on {branch}.{reminder}"
