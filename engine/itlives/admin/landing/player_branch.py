"""Finding the branch that the Shelley asks to land, and guessing its sender from its name."""

import re
from contextlib import closing
from typing import NamedTuple

from itlives.admin.check.pull_request import PullRequest
from itlives.admin.output.findings import Finding
from itlives.history.append_only import is_move_file
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.rules.words import join_words

_WORD_END = re.compile(r"[-_./]|$")


class Branch(NamedTuple):
    head: str
    name: str
    """The name, without the game's remote as a prefix. It is empty for a commit or a tag."""


def find_branch(repository: Repository, typed: str, remote: str, is_fetched: bool) -> Branch:
    """Return the branch that the Shelley means by the name that she `typed`.

    `remote` is the name of the game's remote. If it has just been fetched (`is_fetched`), its copy
    of the branch is preferred to a local one.
    """
    local_tip = _read_ref(repository, f"refs/heads/{typed}")
    remote_tip = _read_ref(repository, f"refs/remotes/{remote}/{typed}")
    if is_fetched and local_tip and remote_tip and not repository.contains(remote_tip, local_tip):
        raise CommandError(
            f"Your {typed} has commits that are not on the remote. Say which to land: "
            f'"{remote}/{typed}", or "heads/{typed}" for yours.'
        )
    if head := (remote_tip or local_tip) if is_fetched else (local_tip or remote_tip):
        return Branch(head, typed)
    for ref in (typed, f"refs/{typed}", f"refs/remotes/{typed}"):
        # Another remote's name stays in the branch's name, since it may be a player's login.
        for prefix in ("refs/heads/", f"refs/remotes/{remote}/", "refs/remotes/"):
            if ref.startswith(prefix) and (head := _read_ref(repository, ref)):
                return Branch(head, ref.removeprefix(prefix))
    return Branch(repository.resolve_branch(typed), "")


def guess_sender(pull: PullRequest, branch_name: str) -> tuple[str, Finding | None]:
    """Return the login to check a branch for, and an error unless its name proves that login."""
    ledger, name, player = pull.history.ledger, branch_name.lower(), first_player(pull)
    prefixes = [name[: end.start()] for end in _WORD_END.finditer(name)]
    known = _known_logins(ledger) | {player}
    matches = [prefix for prefix in prefixes if prefix in known]
    login = matches[0] if len(matches) == 1 else player or "nobody"
    if len(matches) > 1:
        owners = join_words((f"{match}'s" for match in matches), "or")
        text = f"By its name, the branch could be {owners}. Say who sent it, with --actor LOGIN."
    elif login == ledger.shelley:
        text = (
            f"A branch's name is not enough to land Moves as the Shelley, {login}. "
            f"If you wrote this branch yourself, add --actor {login}."
        )
    elif matches or player is None:  # With no readable Move, the check has the better message.
        return login, None
    else:
        text = (
            f"It speaks for {login}, but you did not name a branch that begins with that login. "
            f"If you know that {login} sent it, add --actor {login}."
        )
    return login, Finding("error", "unknown-sender", text)


def _read_ref(repository: Repository, ref: str) -> str | None:
    """Return a ref's commit. Unlike `Repository.find`, accept no tag and nothing like `alice~1`."""
    return repository.git.try_run("show-ref", "--verify", "--hash", "--", ref)


def _known_logins(ledger: Ledger) -> set[str | None]:
    return ledger.entries.senders.union(
        [ledger.shelley], ledger.bots, ledger.roster, ledger.forge_ids
    )


def first_player(pull: PullRequest) -> str | None:
    """Return the first player whom the branch's Moves name."""
    if pull.size_error(generous=False) or not pull.is_related:
        return None
    changes = [change for change in pull.net_changes if is_move_file(change.path, change.new_mode)]
    with closing(pull.read_merged_files(changes)) as files:
        return next((draft.player for file in files for draft in file.drafts if draft.player), None)
