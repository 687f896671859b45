"""Running `itlives upgrade`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from itlives.admin.branch import check_on_game_branch
from itlives.admin.keys.signer import Signer
from itlives.admin.setup import renewal, upgrading
from itlives.cli.printing import print_notice
from itlives.games import editions
from itlives.history import branch_moving
from itlives.history.pipeline import load_history
from itlives.history.repository import Repository
from itlives.ledger.edition import Edition
from itlives.ledger.state import Ledger
from itlives.preview.upgrade import preview_upgrade
from itlives.rules.words import safe_line


def upgrade_game(directory: Path, commit: bool, sign_with: Path | None) -> None:
    repository = Repository(directory)
    if commit:
        check_on_game_branch(repository)
        branch_moving.finish_interrupted_branch_move(repository)
    history = load_history(repository, repository.resolve(None))
    ledger, edition = history.ledger, editions.newest()
    if ledger.edition is edition:
        print(f"The game is at edition {edition.number}, the newest that this engine knows.")
        return
    if commit:
        upgrading.check_ready(history)
    for line in _report_lines(ledger, edition):
        print(line)
    if not commit:
        print_notice(
            'Nothing was changed. To upgrade, run "itlives upgrade --commit". '
            "That also renews the game's pinned engine and workflows, if it has them."
        )
        return
    setup_files = renewal.existing_setup_files(repository, ledger)
    signer = Signer(repository, [sign_with] if sign_with else [])
    path = upgrading.commit_upgrade(history, edition, setup_files, signer)
    print(f"Committed {path}. The game is now at edition {edition.number}.")
    if setup_files:
        print_notice("The commit before it renews the pinned engine and the workflows.")
    if repository.remotes():
        print_notice('Run "git push". Whoever replays the game then needs this engine.')


def _report_lines(ledger: Ledger, edition: Edition) -> Iterator[str]:
    """Yield the lines that say what the upgrade would change in this game."""
    current, preview = ledger.edition.number, preview_upgrade(ledger, edition)
    differences = [
        line
        for number, later_edition in editions.known().items()
        if current < number <= edition.number
        for line in later_edition.differences
    ]
    yield f"From edition {current} to edition {edition.number}."
    yield "The running Round, the accounts, the Slab and every applied Change are kept."
    yield from _section("What differs", differences)
    yield from _section("Articles that are added or altered", preview.articles)
    yield from _section("Where the players' version stands", preview.kept)
    yield from _section("Pending Changes that will no longer fit", preview.outdated)
    yield ""


def _section(heading: str, lines: Sequence[str]) -> list[str]:
    return ["", f"{heading}:", *(f"  - {safe_line(line)}" for line in lines)] if lines else []
