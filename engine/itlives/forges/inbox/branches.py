"""The players' branches, in a game with no forge."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from itlives.admin.check.checker import check
from itlives.admin.check.handover import unknown_heir_as_error
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.verdict import Actor, Verdict
from itlives.admin.landing import player_branch
from itlives.forges.inbox.request import Request, list_merges
from itlives.history.git import GitError
from itlives.history.pipeline import History
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.ledger.state import Ledger
from itlives.rules.words import safe_line


class _Ref(NamedTuple):
    """A local branch, or this clone's copy of a branch on `remote`."""

    remote: str | None
    branch: str
    head: str
    time: int


class WaitingBranch(Request):
    kind = "branch"

    def __init__(self, history: History, name: str, head: str, time: int) -> None:
        self._head = head
        commits = PullRequest(history, head)
        login, self._sender_error = player_branch.guess_sender(commits, name)
        # A player who has a key must sign, and then the branch's name does not matter.
        if (player := player_branch.first_player(commits)) and player in history.ledger.keys:
            login, self._sender_error = player, None
        super().__init__(name, Actor(login), datetime.fromtimestamp(time, UTC))

    @property
    def merge_subject(self) -> str:
        return safe_line(f"Land {self.name}, sent by {self.sender.login}")

    def judge(self, history: History, trusted: bool = True) -> Verdict | None:
        if history.repository.contains(history.tip, self._head):
            return None
        verdict = check(PullRequest(history, self._head), self.sender, trusted=False)
        verdict.findings = unknown_heir_as_error(history.ledger, verdict.findings)
        verdict.findings += filter(None, [self._sender_error])
        return verdict

    def is_sender_proven(self, ledger: Ledger, verdict: Verdict) -> bool:
        # Only a registered key counts. Anyone can sign the registration of a first key.
        keyring = ledger.keys.get(self.sender.login)
        return bool(keyring and verdict.signed_by <= {*keyring.by_role().values()})


def fetch_players_remotes(repository: Repository, game_remote: Remote | None) -> Iterator[str]:
    """Fetch from the players' own repositories. Yield the name of each that is out of reach."""
    for name in repository.remotes():
        if game_remote is None or name != game_remote.name:
            try:
                Remote(repository, at=(name, "")).fetch(prune=True)
            except GitError:
                yield name


def list_branches(history: History, game_remote: str, skipped: list[str]) -> list[WaitingBranch]:
    """Return the branches that have commits to land, with the one changed longest ago first.

    The copies of the branches on the `skipped` remotes are left out, because they may be stale.
    """
    repository, branches = history.repository, dict[str, WaitingBranch]()
    refs = _list_refs(repository, f"--no-merged={history.tip}")
    for ref in sorted(refs, key=lambda ref: (ref.time, ref.branch)):
        is_shared = ref.remote in (None, game_remote)
        is_game = is_shared and ref.branch == repository.branch
        if not is_game and ref.remote not in skipped and ref.head not in branches:
            # Another remote's name stays in the branch's name, since it may be a player's login.
            name = ref.branch if is_shared else f"{ref.remote}/{ref.branch}"
            branches[ref.head] = WaitingBranch(history, name, ref.head, ref.time)
    return list(branches.values())


def remove_landed(history: History, remote: Remote | None) -> Iterator[str]:
    """Delete the landed branches here and on the game's `remote`, and yield a note about each.

    A branch stays if its player has pushed to it again. Players' own repositories are not touched.
    """
    repository, heads = history.repository, {merge.head for merge in list_merges(history)}
    for ref in _list_refs(repository, f"--merged={history.tip}"):
        if ref.head not in heads or ref.branch == repository.branch:
            continue
        try:
            if ref.remote is None:
                repository.git.run("branch", "--delete", "--force", "--", ref.branch)
            elif remote and ref.remote == remote.name:
                remote.delete_branch(ref.branch, ref.head)
            else:
                continue
        except GitError as error:
            yield f"The branch {ref.branch} has landed, but was not removed. {error}"
        else:
            yield f"Removed the branch {ref.branch}, which has landed."


def _list_refs(repository: Repository, condition: str) -> Iterator[_Ref]:
    template = "--format=%(objectname) %(committerdate:unix) %(symref) %(refname)"
    listing = repository.git.run("for-each-ref", template, condition, "refs/heads", "refs/remotes")
    prefixes = {"refs/heads/": None} | {f"refs/remotes/{it}/": it for it in repository.remotes()}
    for line in filter(None, listing.split("\n")):
        head, time, symbolic_target, ref = line.split(" ")
        for prefix, remote in prefixes.items():
            if ref.startswith(prefix) and not symbolic_target:
                seconds = min(int(time or 0), 2**33)  # A player can write any time in a commit.
                yield _Ref(remote, ref.removeprefix(prefix), head, seconds)
