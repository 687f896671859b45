"""Running `itlives setup`."""

from pathlib import Path

from itlives.admin import clone
from itlives.admin.branch import check_on_game_branch, local_game_branch
from itlives.admin.settings import read_links
from itlives.admin.setup import renewal
from itlives.admin.setup.founding import commit_on_branch
from itlives.cli.link_options import parse_links
from itlives.history import branch_moving, pipeline
from itlives.history.repository import Repository
from itlives.rules.words import safe_line


def set_up(
    directory: Path,
    contributions: bool | None,
    repo_url: str | None,
    forge: str | None,
    site_url: str | None,
) -> None:
    repository = Repository(directory)
    new_links = parse_links(repo_url, forge, site_url, read_links(repository).address)
    check_on_game_branch(repository)
    branch_moving.finish_interrupted_branch_move(repository)
    ledger, branch = pipeline.load(repository), local_game_branch(repository)
    clone.claim_if_shelleys(repository, ledger)
    files = renewal.all_setup_files(repository, ledger, contributions, new_links)
    if not renewal.would_change(repository, files):
        print("The engine and the workflows are up to date.")
        return
    commit_on_branch(repository, files, "Set up the engine and the workflows", ledger.shelley)
    print(safe_line(f"Committed the files that set up this engine on the branch {branch}."))
    print('Read "git show", and then push.')
