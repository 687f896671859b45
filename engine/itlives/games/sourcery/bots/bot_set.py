"""Sourcery's bots, and the Shelley's Moves that keep a simulated tournament going."""

from collections.abc import Iterator, Sequence
from functools import partial

from itlives.games.base.bots import BotSet, Strategy
from itlives.games.sourcery.bots.cheats import CHEATS
from itlives.games.sourcery.bots.duellist import play
from itlives.games.sourcery.state import SourceryState


def _first_duel_winners(game: SourceryState) -> Sequence[str] | None:
    """Return the winners of the tournament's first duel, or None while it runs.

    The first duel to begin is used, because the first to end would favour the quick decks.
    """
    for duel in game.past:
        if duel.number == game.first_duel and duel.ending:
            return [duel.ending.winner] if duel.ending.winner else []
    return None


def _opponents_to_move(game: SourceryState, login: str) -> Iterator[str]:
    yield from (duel.awaited for duel in game.duels_of(login) if duel.awaited != login)
    if login in game.challenges:
        yield game.challenges[login]


BOTS = BotSet(
    {
        "ember": Strategy("Duels with the ember deck.", partial(play, "ember")),
        "grove": Strategy("Duels with the grove deck.", partial(play, "grove")),
        "crypt": Strategy("Duels with the crypt deck.", partial(play, "crypt")),
        "random": Strategy("Duels erratically, with any starter deck.", partial(play, None)),
    },
    start_move="open-tournament",
    run_rounds=lambda *_: [{"move": "open-tournament"}],
    reset=lambda _: [{"move": "close-tournament"}],
    winners=_first_duel_winners,
    min_players=2,
    cheats=CHEATS,
    opponents_to_move=_opponents_to_move,
    practice_tip="Any entrant may challenge a bot to a duel. It accepts, and answers, at once.",
)
