"""The checks and the secret of a person who is a Scribe.

For a Scribe who leaves the work to the workflows, see `landing/scribe_tasks.py`.
"""

from typing import Any

from itlives.admin import clone
from itlives.admin.home import is_known_to_be_unpushed, why_not_played_at_home
from itlives.admin.keys import scribe_secret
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


def require_secret(ledger: Ledger) -> Secret:
    if secret := scribe_secret.find(ledger):
        return secret
    raise CommandError(
        f"The Scribe's secret is neither in {scribe_secret.secret_file(ledger)} nor in "
        f"{scribe_secret.VARIABLE}. Put it there, or get it from whoever opened the phase. "
        'If it is lost, the Shelley sends "restart-phase", with "scribe" for a new Scribe.'
    )


def read_orders(ledger: Ledger, duties: ScribeDuties[Any]) -> list[OpenedOrders]:
    """Open the seals of the current phase with the Scribe's secret."""
    contest = duties.require_contest()
    contest.require_open()  # This is a more useful error than a missing secret.
    return list(duties.read_orders(contest.private_key(require_secret(ledger))))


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


def games_with_unpushed_freeze(history: History) -> list[str]:
    """Return the games whose phase is frozen only in this clone. A page must not reveal those."""
    ledger, names = history.ledger, []
    for name, game in ledger.games.items():
        contest = scribe_duties_of(game).contest()
        is_frozen = contest and contest.phase and contest.phase.frozen
        if is_frozen and is_known_to_be_unpushed(
            history.repository, _last_freeze(ledger, name).commit
        ):
            names.append(name)
    return names


def _last_freeze(ledger: Ledger, game: str) -> Entry:
    return next(
        entry
        for entry in reversed(ledger.entries)
        if (entry.game, entry.move, entry.status) == (game, "freeze", "played")
    )
