"""`itlives land`, `roll`, `recast`, `day` and `bots`."""

import sys
from collections.abc import Callable
from pathlib import Path

import click

from itlives import pipeline
from itlives.check import reports
from itlives.check.judging import check
from itlives.check.verdict import Actor, Verdict
from itlives.cli.home import HERE, home_of, how_to_tell
from itlives.cli.show import print_entries, print_notices
from itlives.desk import errands
from itlives.desk.branch import game_branch, if_behind
from itlives.desk.outlet import Outlet
from itlives.desk.signer import Signer
from itlives.desk.sitting import Sitting, sit, today, tomorrow
from itlives.errors import UnusableError
from itlives.history import committing, merging, stream
from itlives.history.append_only import is_move_file
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.language.words import safe_line
from itlives.views.findings import finding_lines
from itlives.views.notices import uncommitted_lines

_NONE_WAITS = "No Move is waiting for dice, so there is nothing to"


class _FailedError(Exception):
    def __init__(self, verdict: Verdict, notes: list[str]) -> None:
        self.verdict, self.notes = verdict, notes


def roll_dice(directory: Path, player: str | None, push: bool, as_json: bool) -> None:
    def work(sitting: Sitting) -> None:
        ledger = sitting.ledger
        other = None if player == ledger.shelley else player
        if other and not ledger.chain:
            raise UnusableError(
                f"Only the Shelley rolls this game's dice. Ask {ledger.shelley} to."
            )
        if not sitting.roll(other) and not sitting.entries:
            sitting.notes.append(f"{_NONE_WAITS} roll.")

    _sit(Repository(directory), work, push, as_json)


def recast_dice(directory: Path, reason: str, push: bool, as_json: bool) -> None:
    def work(sitting: Sitting) -> None:
        if not sitting.ledger.chain:
            raise UnusableError('Only drand\'s dice are ever recast. Run "itlives roll".')
        if not sitting.ledger.queue and not sitting.entries:
            sitting.notes.append(f"{_NONE_WAITS} recast.")
        elif not sitting.recast(reason):
            sitting.notes.append("Every beacon could be had, so nothing was recast.")

    _sit(Repository(directory), work, push, as_json)


def begin_day(directory: Path, date: str | None, extra: bool, push: bool, as_json: bool) -> None:
    if date and date > tomorrow():
        raise UnusableError(
            f"{date} is still to come, and no Nday could begin until after it. "
            "For an Nday out of turn, use --extra."
        )

    def work(sitting: Sitting) -> None:
        if why_not := sitting.begin_day(None if extra else date or today()):
            sitting.notes.append(f"{why_not} For an Nday out of turn, add --extra.")
        _play_on(sitting, push)

    _sit(Repository(directory), work, push, as_json)


def play_bots(directory: Path, push: bool, as_json: bool) -> None:
    def work(sitting: Sitting) -> None:
        if not sitting.ledger.seated:
            raise UnusableError('No bot is seated. Run "itlives move seat --commit" to seat one.')
        if why_not := _play_on(sitting, push):
            sitting.notes.append(why_not)

    _sit(Repository(directory), work, push, as_json)


def _play_on(sitting: Sitting, push: bool) -> str | None:
    repository = sitting.history.repository
    home = home_of(repository)
    reach: errands.Reach = "none"
    if home == (HERE, repository.branch):
        reach = "going-on" if push else "all"
    elif push and home == ((remote := Remote(repository)).name, remote.branch):
        reach = "going-on"
    idle, undone = errands.play_on(sitting, reach)
    sitting.notes += undone
    if undone and home is None:
        sitting.notes.append(how_to_tell(repository))
    return idle


def land_branch(directory: Path, branch: str, login: str | None, push: bool, as_json: bool) -> bool:
    """False if the check fails."""
    repository = Repository(directory)
    head = _fetched(repository, branch) if push else repository.resolve_branch(branch)

    is_merged = repository.contains("HEAD", head)  # Its commits may be about to get a new time.

    def work(sitting: Sitting) -> None:
        history = sitting.history
        if is_merged or repository.contains(history.tip, head):
            if not sitting.commits:
                sitting.notes.append(f"{branch} has nothing that has not landed already.")
            sitting.roll()
            return
        actor = Actor(login or _speaker(history, head))
        verdict = check(history, head, actor, trusted=login is not None)
        if not verdict.passed:
            waits = ['Run "itlives roll --push" for what waits.'] * bool(sitting.ledger.queue)
            raise _FailedError(verdict, [*sitting.notes, *waits] if sitting.commits else [])
        if login is None:
            _vouch(sitting, verdict, branch)
        sitting.notes += finding_lines(verdict.findings)
        sitting.merge(verdict, safe_line(f"Land {branch}, sent by {actor.login}"))
        sitting.roll()

    try:
        _sit(repository, work, push, as_json)
    except _FailedError as failure:
        sys.stdout.write((reports.as_json if as_json else reports.as_text)(failure.verdict))
        hint = "" if login else " If the branch is the Shelley's own, name her with --actor."
        print_notices([f"Nothing was landed.{hint}", *failure.notes])
        return False
    return True


def _fetched(repository: Repository, branch: str) -> str:
    """The remote's branch of that name, of which the one here may be a stale copy."""
    remote = Remote(repository)
    remote.fetch()
    ours, theirs = repository.find(branch), repository.find(f"refs/remotes/{remote.name}/{branch}")
    if ours and theirs and not repository.contains(theirs, ours):
        raise UnusableError(
            f"Your {branch} has commits that the remote's lacks. Say which to land: "
            f'"{remote.name}/{branch}", or "heads/{branch}" for yours.'
        )
    return theirs or repository.resolve_branch(branch)


def _speaker(history: pipeline.History, head: str) -> str:
    """The first player whom the branch names. The check then holds all its Moves to that one."""
    repository = history.repository
    if merging.are_related(repository, history.tip, head):
        tree = merging.merge(repository, history.tip, head).tree
        net = stream.tree_differences(repository.git, history.tip, tree)
        added = [each for each in net if is_move_file(each.path, each.new_mode)]
        for file in list(history.move_files(added)):
            for draft in file.drafts:
                if draft.player:
                    return draft.player
    return "nobody"


def _vouch(sitting: Sitting, verdict: Verdict, branch: str) -> None:
    """With no forge, only the Shelley can know who sent a branch."""
    login, moves = verdict.actor.login, {each.entry.move for each in verdict.moves}
    if login == sitting.ledger.shelley and "register-key" in moves:
        raise UnusableError(
            f"{branch} registers a key for the Shelley, and a stranger's would lock her out for "
            f"good. If the branch is your own, say so with --actor {login}."
        )
    if login == sitting.ledger.shelley and sys.stdin.isatty():
        question = safe_line(f"{branch} speaks for the Shelley, {login}. Is it your own?")
        if not click.confirm(question, err=True):
            raise click.ClickException("Nothing was landed.")
    sitting.notes.append(f"Landing it is your word that the branch comes from {login}.")


def _sit(
    repository: Repository, work: Callable[[Sitting], None], push: bool, as_json: bool
) -> None:
    committing.finish_moving(repository)
    print_notices(uncommitted_lines(pipeline.uncommitted_moves(repository)))
    remote, games = Remote(repository) if push else None, game_branch(repository)
    if remote and games not in (None, remote.branch):
        fix = f"git push -u {remote.name}" if repository.branch == games else "git switch"
        raise UnusableError(
            f"The game is on {games}, and this would push to {remote.branch}. "
            f'Run "{fix} {games}", and try again.'
        )
    sitting = sit(Outlet(repository, remote), Signer(repository), work)
    print_entries(sitting.ledger, sitting.entries, as_json)
    if sitting.commits and remote:
        sitting.notes.append(f"Committed on {repository.branch}, and pushed.")
    elif sitting.commits:
        sitting.notes += [_unpushed(repository, games), *if_behind(repository)]
    print_notices(map(safe_line, dict.fromkeys(sitting.notes)))
    if sitting.failure:
        raise sitting.failure


def _unpushed(repository: Repository, games: str | None) -> str:
    branch = repository.branch
    if not branch:
        return "Committed on no branch, since HEAD is detached. That is not part of the game yet."
    if games not in (None, branch):
        return f"Committed on {branch}. The game is on {games}, so that is not part of it yet."
    if repository.has_work_tree and repository.remotes():
        return f"Committed on {branch}. It counts once you push it; --push does both in one go."
    return f"Committed on {branch}."
