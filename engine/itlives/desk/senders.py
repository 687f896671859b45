"""Who sent a branch, going by the name that the Shelley typed."""

import re
from typing import NamedTuple

from itlives import pipeline
from itlives.check.size import oversize
from itlives.core.ledger import Ledger
from itlives.errors import UnusableError
from itlives.history import merging, stream
from itlives.history.append_only import is_move_file
from itlives.history.repository import Repository
from itlives.language.words import series
from itlives.views.findings import Finding

_WORD_END = re.compile(r"[-_./]|$")


class Branch(NamedTuple):
    head: str
    name: str
    """Without the name of the game's remote. Empty if she typed a commit or a tag."""


def find_branch(repository: Repository, typed: str, remote: str, is_fetched: bool) -> Branch:
    """`remote` is the game's. If it `is_fetched`, its copy of the branch counts before ours."""
    ours, theirs = (_at(repository, f"refs/{at}/{typed}") for at in ("heads", f"remotes/{remote}"))
    if is_fetched and ours and theirs and not repository.contains(theirs, ours):
        raise UnusableError(
            f"Your {typed} has commits that the remote's lacks. Say which to land: "
            f'"{remote}/{typed}", or "heads/{typed}" for yours.'
        )
    if head := (theirs or ours) if is_fetched else (ours or theirs):
        return Branch(head, typed)
    for ref in (typed, f"refs/{typed}", f"refs/remotes/{typed}"):
        # Another remote's name stays in, since that remote may be a player's.
        for folder in ("refs/heads/", f"refs/remotes/{remote}/", "refs/remotes/"):
            if ref.startswith(folder) and (head := _at(repository, ref)):
                return Branch(head, ref.removeprefix(folder))
    return Branch(repository.resolve_branch(typed), "")


def _at(repository: Repository, ref: str) -> str | None:
    """Unlike `Repository.find`, this takes no tag and no expression such as `alice~1`."""
    return repository.git.answer("show-ref", "--verify", "--hash", "--", ref)


def sender_of(history: pipeline.History, branch: Branch) -> tuple[str, Finding | None]:
    """The login to check the branch for, and an error unless its name vouches for that login."""
    ledger, name, speaker = history.ledger, branch.name.lower(), _speaker(history, branch.head)
    starts = [name[: end.start()] for end in _WORD_END.finditer(name)]
    known = _known_logins(ledger) | {speaker}
    named = [login for login in starts if login in known]
    login = named[0] if len(named) == 1 else speaker or "nobody"
    if len(named) > 1:
        owners = series((f"{each}'s" for each in named), "or")
        text = f"By its name, the branch could be {owners}. Say who sent it, with --actor LOGIN."
    elif login == ledger.shelley:
        text = (
            f"A branch's name is not enough to land Moves as the Shelley, {login}. "
            f"If you wrote this branch yourself, add --actor {login}."
        )
    elif named or speaker is None:  # With no readable Move, the check has the better message.
        return login, None
    else:
        text = (
            f"It speaks for {login}, but you did not name a branch that begins with that login. "
            f"If you know that {login} sent it, add --actor {login}."
        )
    return login, Finding("error", "unknown-sender", text)


def _known_logins(ledger: Ledger) -> set[str | None]:
    senders = {entry.player for entry in ledger.entries}
    return senders.union([ledger.shelley], ledger.bots, ledger.roster, ledger.forge_ids)


def _speaker(history: pipeline.History, head: str) -> str | None:
    """The first player whom the branch's Moves name."""
    repository = history.repository
    is_related = merging.are_related(repository, history.tip, head)
    if is_related and not oversize(repository, history.tip, head):
        tree = merging.merge(repository, history.tip, head).tree
        net = stream.tree_differences(repository.git, history.tip, tree)
        added = [each for each in net if is_move_file(each.path, each.new_mode)]
        for file in list(history.move_files(added)):
            for draft in file.drafts:
                if draft.player:
                    return draft.player
    return None
