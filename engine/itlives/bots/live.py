"""Chooses the Moves of the bots that are seated in a real game."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from random import Random
from typing import Any

from itlives.bots.seat import MAX_MOVES_PER_NDAY
from itlives.bots.secret_seat import (
    SecretSeat,
    has_plain_sealed_phase,
    has_secret_contest,
    why_secret_is_wrong,
)
from itlives.games.base.scribe import scribe_duties_of
from itlives.games.engine.game import RulebookGame
from itlives.games.engine.sealed import progress as sealed
from itlives.ledger.crypto.sealing import Secret
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame


def games_that_need_a_secret(ledger: Ledger) -> list[RulebookGame]:
    """Return the games whose bots need keys now, which are derived from a Scribe's secret."""
    return list(filter(has_secret_contest, _games_with_bots(ledger)))


def bots_that_hold_people_up(ledger: Ledger) -> list[str]:
    """Return the bots whose sealed orders are awaited in a game that a person is playing."""
    return [
        login
        for game in filter(has_plain_sealed_phase, _games_with_bots(ledger))
        if any(player not in ledger.bots for player in game.state.logins())
        for login in game.state.logins()
        if login in ledger.seated and sealed.owes_order(game.state, login)
    ]


def move_batches(
    ledger: Ledger, secret: Secret | None = None
) -> Iterator[Iterator[dict[str, Any]]]:
    """Yield batches of Moves, each with at most one Move from each bot, until all bots pass.

    The caller must play each Move before it asks for the next. A bot's random choices depend only
    on the Nday and on how many Moves it has made that Nday. So once a bot stops, it makes no Move
    until the game changes, and running the bots more often gives them no extra Moves.

    In a contest with secrets they use the system's generator, and need the right `secret` to move.
    """
    todays_entries = takewhile(
        lambda entry: entry.move != "new-day" or entry.code, reversed(ledger.entries)
    )
    moves_made = Counter(entry.player for entry in todays_entries)
    logins = list(ledger.seated)
    Random(f"{ledger.id}:{ledger.nday}").shuffle(logins)
    secrets, people = {}, {game.name: _people(ledger, game) for game in _games_with_bots(ledger)}
    for game in games_that_need_a_secret(ledger):
        secrets[game.name] = None if not secret or why_secret_is_wrong(game, secret) else secret

    def next_batch() -> Iterator[dict[str, Any]]:
        for login in logins:
            rng = Random(f"{ledger.id}:{ledger.nday}:{login}:{moves_made[login]}")
            name = ledger.bots[login].game
            own_secret, others = secrets.get(name), people[name]
            seat = SecretSeat(ledger, name, login, rng, own_secret, is_live=True, people=others)
            may_only_seal = moves_made[login] >= MAX_MOVES_PER_NDAY and not seat.owes_order
            if may_only_seal and login not in bots_that_hold_people_up(ledger):
                continue
            move = seat.decide()
            if move and (not may_only_seal or move.entry.move == "sealed-order"):
                moves_made[login] += 1
                yield move.keys

    previous_total = None
    while moves_made.total() != previous_total:
        previous_total = moves_made.total()
        yield next_batch()


def _games_with_bots(ledger: Ledger) -> list[Subgame]:
    names = dict.fromkeys(bot.game for bot in ledger.seated.values())
    return [ledger.game(name) for name in names]


def _people(ledger: Ledger, game: Subgame) -> set[str]:
    """Return who could play beside the bots. The Shelley can't, because she runs them."""
    return {*ledger.accounts} - {*ledger.bots, ledger.shelley, *scribe_duties_of(game).scribes()}
