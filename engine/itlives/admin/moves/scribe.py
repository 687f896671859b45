"""The checks and the secret of a person who is a Scribe.

For a Scribe who leaves the work to the workflows, see `landing/scribe_tasks.py`.
"""

from typing import Any

from itlives.admin import clone
from itlives.admin.home import is_known_to_be_unpushed, why_not_played_at_home
from itlives.admin.keys import scribe_secret
from itlives.admin.moves import takeover
from itlives.admin.moves.new_move import check_secrecy
from itlives.games.base.scribe import OpenedOrders, ScribeDuties, scribe_duties_of
from itlives.history.pipeline import History
from itlives.ledger.crypto.sealing import Secret
from itlives.ledger.entry import Entry
from itlives.ledger.errors import CommandError
from itlives.ledger.secrets.contest import SealedContest
from itlives.ledger.state import Ledger
from itlives.rules import fields
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words


def find_duties(ledger: Ledger, game: str | None) -> ScribeDuties[Any]:
    """Return the duties in the game that `--game` names or, by default, that awaits a Scribe."""
    if game:
        return scribe_duties_of(ledger.game(game))
    possible = [scribe_duties_of(game) for game in ledger.games.values() if game.scribe_duties]
    running = [duties for duties in possible if duties.contest()]
    due = [duties for duties in running if duties.require_contest().next_command()]
    candidates = due or running or possible[:1]
    if len(candidates) > 1:
        names = join_words(duties.game.name for duties in candidates)
        raise CommandError(f"{names} each have a Scribe. Choose one with --game.")
    return candidates[0]


def require_contest_as_scribe(
    history: History, ledger: Ledger, duties: ScribeDuties[Any]
) -> SealedContest:
    """Return the running contest. Raise if this clone is known not to be the Scribe's.

    `history` is the committed game, and `ledger` the state after any uncommitted Moves.
    """
    check_secrecy(history.ledger, duties.game.name)
    contest = duties.require_contest()
    login = history.repository.git.try_run("config", clone.PLAYER)
    if login and not contest.automatic:
        contest.check_scribe(fields.login(login))
    if not login and contest.scribe == ledger.shelley:
        owner = clone.owner_of(history.repository, history.ledger)
        if owner != ledger.shelley:
            raise clone.wrong_clone_error(owner, ledger.shelley)
    return contest


def committed_duties(history: History, duties: ScribeDuties[Any]) -> ScribeDuties[Any]:
    """Return the same duties without the uncommitted Moves, from which nothing may be revealed."""
    return scribe_duties_of(history.ledger.game(duties.game.name))


def require_due(ledger: Ledger, duties: ScribeDuties[Any]) -> str:
    """Return the Scribe's step that is due, or raise `Refusal`."""
    contest = duties.require_contest()
    waiting = (queued.entry for queued in ledger.queue)
    if any((it.game, it.player) == (duties.game.name, contest.scribe) for it in waiting):
        reason = "The Scribe's last Move waits for dice. Pull once they are rolled."
        raise Refusal("wrong-phase", reason)
    if (command := contest.next_command()) is None:
        reason = f"The Scribe has nothing to do now. {duties.describe_next_step()}"
        raise Refusal("wrong-phase", reason.rstrip())
    return command


def require_secret(ledger: Ledger, contest: SealedContest) -> Secret:
    if secret := scribe_secret.find(ledger):
        return secret
    advice = 'If it is lost, the Shelley sends "restart-phase", with "scribe" for a new Scribe.'
    raise CommandError(
        f"The Scribe's secret is neither in {scribe_secret.secret_file(ledger)} nor in "
        f"{scribe_secret.VARIABLE}. Put it there, or get it from whoever was the Scribe before. "
        f"{takeover.IF_LOST if contest.has_secrets else advice}"
    )


def read_orders(ledger: Ledger, duties: ScribeDuties[Any]) -> list[OpenedOrders]:
    """Open the seals of the current phase with the Scribe's secret."""
    contest = duties.require_contest()
    if contest.has_secrets and not (contest.phase and contest.phase.key):
        reason = f"No phase takes sealed orders now. {duties.describe_next_step()}"
        raise Refusal("wrong-phase", reason.rstrip())
    contest.require_open()  # This is a more useful error than a missing secret.
    return list(duties.read_orders(contest.private_key(require_secret(ledger, contest))))


def check_freeze_has_played(history: History, contest: SealedContest) -> None:
    """Raise `Refusal` unless the phase's freeze has played at the game's home.

    A pull request is public. If the key were written sooner, a player could read everyone's orders
    and still send new ones.
    """
    ledger = history.ledger
    if contest.phase is None or not contest.phase.frozen:
        fix = 'Send one with "itlives scribe freeze", and pull once it is merged.'
        if any(queued.entry.move == "freeze" for queued in ledger.queue):
            fix = "It waits behind a Move that needs dice. Pull once they are rolled."
        raise Refusal("not-frozen", f'No "freeze" has played, so the key stays secret. {fix}')
    if reason := why_not_played_at_home(history, _last_freeze(ledger, contest.game.name)):
        raise Refusal("not-frozen", f'The key stays secret, since the "freeze" {reason}')


def check_game_has_played(history: History, contest: SealedContest) -> None:
    """Raise `Refusal` unless the game's home has the same Moves for this contest with secrets.

    Otherwise an announcement could tell who would have died, or show the secret of a contest that
    is still running there.
    """
    for entry in _latest_entries(history.ledger, contest.game.name):
        if reason := why_not_played_at_home(history, entry):
            cause = f'Nothing is made public yet, since "{entry.move}" {reason}'
            raise Refusal("wrong-phase", cause)


def games_ahead_of_remote(history: History) -> list[str]:
    """Return the games whose Scribe is due only in this clone. A page must reveal nothing there."""
    ledger, names = history.ledger, []
    for name, game in ledger.games.items():
        contest, entries = scribe_duties_of(game).contest(), []
        if contest and contest.has_secrets:
            is_due = contest.next_command() not in (None, "commit")
            entries = _latest_entries(ledger, name) if is_due else []
        elif contest and contest.phase and contest.phase.frozen:
            entries = [_last_freeze(ledger, name)]
        if any(is_known_to_be_unpushed(history.repository, it.commit) for it in entries):
            names.append(name)
    return names


def _latest_entries(ledger: Ledger, game: str) -> list[Entry]:
    """Return the last Move that affected a game, and any later roll for it or an earlier Move.

    If they have played at the game's home in the same commits, then so has all before them.
    """
    rolls: list[Entry] = []
    for entry in reversed(ledger.entries):
        if entry.status != "played":
            continue
        if entry.move in ("roll", "recast"):
            rolls.append(entry)
        elif entry.game == game or any(event.get("game") == game for event in entry.events):
            return [entry, *(roll for roll in rolls if _gave_dice_up_to(roll, entry.number))]
    return []


def _gave_dice_up_to(roll: Entry, last: int) -> bool:
    return any(number <= last for event in roll.events for number in event.get("entries", ()))


def _last_freeze(ledger: Ledger, game: str) -> Entry:
    return next(
        entry
        for entry in reversed(ledger.entries)
        if (entry.game, entry.move, entry.status) == (game, "freeze", "played")
    )
