"""`itlives upgrade`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from itlives import editions, pipeline
from itlives.cli.show import print_notices
from itlives.core.edition import Edition
from itlives.core.landing import SIGNATURE
from itlives.core.ledger import Ledger
from itlives.desk import clone
from itlives.desk.branch import check_on_game_branch, if_behind
from itlives.desk.signer import Signer, keys_for
from itlives.desk.writing import new_move_file
from itlives.errors import UnusableError
from itlives.history import committing
from itlives.history.repository import Repository
from itlives.language.words import counted, safe_line
from itlives.prospects.upgrade import keys_of_move, preview
from itlives.setup import renewing


def upgrade_game(directory: Path, commit: bool, sign_with: Path | None) -> None:
    repository = Repository(directory)
    if commit:
        check_on_game_branch(repository)
        committing.finish_moving(repository)
    history = pipeline.History(repository, repository.resolve(None))
    ledger, edition = history.ledger, editions.newest()
    if ledger.edition is edition:
        print(f"The game is at edition {edition.number}, the newest that this engine knows.")
        return
    if commit:
        _check_ready(repository, ledger)
    for line in _report(ledger, edition):
        print(line)
    if not commit:
        also = "That also renews the game's pinned engine and workflows, if it has them."
        print_notices([f'Nothing was changed. To upgrade, run "itlives upgrade --commit". {also}'])
        return
    renewed = renewing.existing_setup_files(repository, ledger)
    path = _commit(history, edition, renewed, sign_with)
    print(f"Committed {path}. The game is now at edition {edition.number}.")
    notes = ["The commit before it renews the pinned engine and the workflows."] if renewed else []
    if repository.remotes():
        notes.append('Run "git push". Whoever replays the game then needs this engine.')
    print_notices(notes)


def _check_ready(repository: Repository, ledger: Ledger) -> None:
    if (owner := clone.owner_of(repository, ledger)) != ledger.shelley:
        raise clone.wrong_clone_error(owner, ledger.shelley)
    if any(if_behind(repository)):
        raise UnusableError('The game has moved on. Run "git pull", and try again.')
    if ledger.queue:
        raise UnusableError(
            f"The game can't be upgraded with {counted(len(ledger.queue), 'Move')} waiting for "
            'dice. Run "itlives roll", and try again.'
        )
    renewing.check_source_is_current(repository)


def _report(ledger: Ledger, edition: Edition) -> Iterator[str]:
    old, found = ledger.edition.number, preview(ledger, edition)
    later = [each for number, each in editions.known().items() if old < number <= edition.number]
    yield f"From edition {old} to edition {edition.number}."
    yield "The running Round, the accounts, the Slab and every applied Change are kept."
    yield from _section("What differs", [line for each in later for line in each.differences])
    yield from _section("Articles that are added or altered", found.articles)
    yield from _section("Where the players' version stands", found.kept)
    yield from _section("Pending Changes that will no longer fit", found.outdated)
    yield ""


def _section(heading: str, lines: Sequence[str]) -> list[str]:
    return ["", f"{heading}:", *(f"  - {safe_line(line)}" for line in lines)] if lines else []


def _commit(
    history: pipeline.History, edition: Edition, renewed: renewing.Files, sign_with: Path | None
) -> str:
    """Returns the Move's path. The branch gets the new engine and the Move together, or neither."""
    repository, ledger, parent = history.repository, history.ledger, history.tip
    path, text = new_move_file(keys_of_move(ledger, edition))
    files = {path: text}
    if wanted := keys_for(ledger, ledger.edition.read(path, text)):
        signer = Signer(repository, [sign_with] if sign_with else [])
        files[path + SIGNATURE] = signer.sign(ledger, path, text, wanted)
    if renewed:
        message = "Renew the engine and the workflows"
        parent = committing.commit_files(repository, parent, renewed, message, ledger.shelley)
    message = f"Upgrade to edition {edition.number}"
    commit = committing.commit_files(repository, parent, files, message, ledger.shelley)
    clone.claim(repository, ledger.shelley)
    committing.move_branch(repository, history.tip, commit)
    return path
