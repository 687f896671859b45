"""The checks and the secret of a person who is Rumble's Scribe.

For a Scribe who leaves the work to the workflows, see `landing/scribe_tasks.py`.
"""

from collections.abc import Iterator

from itlives.admin import clone
from itlives.admin.home import why_not_played_at_home
from itlives.admin.keys import scribe_secret
from itlives.admin.moves.new_move import check_secrecy
from itlives.games.rumble import orders, scribe_tasks, sheets
from itlives.games.rumble.game import Rumble
from itlives.games.rumble.match import Match
from itlives.history.pipeline import History
from itlives.ledger.crypto.sealing import Secret
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.rules import fields
from itlives.rules.refusal import Refusal


def rumble_of(ledger: Ledger) -> Rumble:
    game = ledger.game(Rumble.name)
    assert isinstance(game, Rumble)
    return game


def require_match_as_scribe(history: History, ledger: Ledger) -> Match:
    """Return the running Match. Raise if this clone is known not to be the Scribe's.

    `history` is the committed game, and `ledger` the state after any uncommitted Moves.
    """
    check_secrecy(history.ledger, Rumble.name)
    game = rumble_of(ledger)
    match = game.require_match()
    login = history.repository.git.try_run("config", clone.PLAYER)
    if login and not match.automatic:
        return game.require_scribe(fields.login(login))
    if not login and match.scribe == ledger.shelley:
        owner = clone.owner_of(history.repository, history.ledger)
        if owner != ledger.shelley:
            raise clone.wrong_clone_error(owner, ledger.shelley)
    return match


def require_secret(ledger: Ledger) -> Secret:
    if secret := scribe_secret.find(ledger):
        return secret
    raise CommandError(
        f"The Scribe's secret is neither in {scribe_secret.secret_file(ledger)} nor in "
        f"{scribe_secret.VARIABLE}. Put it there, or get it from whoever opened the phase. "
        'If it is lost, the Shelley sends "restart-phase", with "scribe" for a new Scribe.'
    )


def read_orders(ledger: Ledger) -> list[orders.OpenedOrders]:
    """Open the seals of the current phase with the Scribe's secret."""
    game = rumble_of(ledger)
    match = game.require_match()
    scribe_tasks.require_open_phase(match)  # This is a more useful error than a missing secret.
    private_key = scribe_tasks.private_key(match, require_secret(ledger))
    return list(orders.open_seals(game, match, private_key))


def check_freeze_has_played(history: History, match: Match) -> None:
    """Raise `Refusal` unless the phase's freeze has played at the game's home.

    A pull request is public. If the key were written sooner, a player could read everyone's orders
    and still send new ones.
    """
    ledger = history.ledger
    if match.phase is None or not match.phase.frozen:
        fix = 'Send one with "itlives scribe freeze", and pull once it is merged.'
        if any(queued.entry.move == "freeze" for queued in ledger.queue):
            fix = "It waits behind a Move that needs dice. Pull once they are rolled."
        raise Refusal("not-frozen", f'No "freeze" has played, so the key stays secret. {fix}')
    freeze = next(
        entry
        for entry in reversed(ledger.entries)
        if (entry.game, entry.move, entry.status) == (Rumble.name, "freeze", "played")
    )
    if reason := why_not_played_at_home(history, freeze):
        raise Refusal("not-frozen", f'The key stays secret, since the "freeze" {reason}')


def describe_prose_uses(ledger: Ledger, match: Match) -> Iterator[str]:
    """Describe each ordered use of a Power that is in prose, and that the Scribe must carry out."""
    for opened in read_orders(ledger):
        for use in sheets.ordered_uses(match, opened.player, opened.orders):
            if (power := match.powers[use.power]).form is None:
                at = f" at {use.target}" if use.target else ""
                yield f'{opened.player} spent {use.x:,} on "{power.name}"{at}, which is in prose'
