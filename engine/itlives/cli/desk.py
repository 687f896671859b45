"""`itlives roll`, `recast`, `day` and `bots`."""

from pathlib import Path

from itlives import pipeline
from itlives.cli.home import HERE, home_of, how_to_tell
from itlives.cli.session import Session
from itlives.desk import errands
from itlives.desk.sitting import Sitting, today, tomorrow
from itlives.errors import UnusableError
from itlives.history.remote import Remote
from itlives.history.repository import Repository

_NONE_WAITS = "No Move is waiting for dice, so there is nothing to"


def roll_dice(directory: Path, player: str | None, push: bool | None, as_json: bool) -> None:
    is_shelley = player is None or player == pipeline.load(Repository(directory)).shelley

    def work(sitting: Sitting) -> None:
        ledger = sitting.ledger
        if not is_shelley and not ledger.chain:
            raise UnusableError(
                f"Only the Shelley rolls this game's dice. Ask {ledger.shelley} to."
            )
        if not sitting.roll(None if is_shelley else player) and not sitting.entries:
            sitting.notes.append(f"{_NONE_WAITS} roll.")

    Session(directory, push, player, is_shelley).run(work, as_json)


def recast_dice(directory: Path, reason: str, push: bool | None, as_json: bool) -> None:
    def work(sitting: Sitting) -> None:
        if not sitting.ledger.chain:
            raise UnusableError('Only drand\'s dice are ever recast. Run "itlives roll".')
        if not sitting.ledger.queue and not sitting.entries:
            sitting.notes.append(f"{_NONE_WAITS} recast.")
        elif sitting.ledger.queue and not sitting.recast(reason):
            sitting.notes.append("Every beacon could be had, so nothing was recast.")

    Session(directory, push).run(work, as_json)


def begin_day(
    directory: Path, date: str | None, extra: bool, push: bool | None, as_json: bool
) -> None:
    if date and date > tomorrow():
        raise UnusableError(
            f"{date} is still to come, and no Nday could begin until after it. "
            "For an Nday out of turn, use --extra."
        )
    session = Session(directory, push)

    def work(sitting: Sitting) -> None:
        if why_not := sitting.begin_day(None if extra else date or today()):
            sitting.notes.append(f"{why_not} For an Nday out of turn, add --extra.")
        _play_on(sitting, session.remote)

    session.run(work, as_json)


def play_bots(directory: Path, push: bool | None, as_json: bool) -> None:
    session = Session(directory, push)

    def work(sitting: Sitting) -> None:
        if not sitting.ledger.seated:
            raise UnusableError('No bot is seated. Run "itlives move seat --commit" to seat one.')
        if why_not := _play_on(sitting, session.remote):
            sitting.notes.append(why_not)

    session.run(work, as_json)


def _play_on(sitting: Sitting, remote: Remote | None) -> str | None:
    repository = sitting.history.repository
    home = home_of(repository)
    reach: errands.Reach = "none"
    if home == (HERE, repository.branch):
        reach = "going-on" if remote else "all"
    elif remote and home == (remote.name, remote.branch):
        reach = "going-on"
    idle, undone = errands.play_on(sitting, reach)
    sitting.notes += undone
    if undone and home is None:
        sitting.notes.append(how_to_tell(repository))
    return idle
