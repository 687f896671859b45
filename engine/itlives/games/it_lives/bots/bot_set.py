"""Collects the bots of It Lives!, with the Moves by which a bot Shelley runs their Rounds."""

from collections.abc import Iterator, Sequence

from itlives.games.base.bots import BotSet, Candidate, Seat
from itlives.games.it_lives.bots.cheats import CHEATS
from itlives.games.it_lives.bots.guide import GUIDE
from itlives.games.it_lives.bots.strategies import STRATEGIES
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.state import ItLivesState

_LONG_ROUND_NDAYS = 60


def _run_rounds(
    seat: Seat, start_keys: Sequence[Candidate], ends_long_rounds: bool
) -> Iterator[Candidate]:
    state: ItLivesState = seat.game.state
    if state.round is None:
        yield {"move": "start-round", **start_keys[len(state.rounds) % len(start_keys)]}
    elif ends_long_rounds and state.nday - state.round.began >= _LONG_ROUND_NDAYS:
        yield {"move": "end-round"}


def _reset(seat: Seat) -> Iterator[Candidate]:
    """Remove all players. Only the end of a Round does that, so one may have to start first."""
    state: ItLivesState = seat.game.state
    if state.round:
        yield {"move": "end-round"}
    elif state.players:
        yield {"move": "start-round", "win-text": "None."}


def _restart_keys(game: ItLives) -> Candidate | None:
    current = game.state.round
    return {"win": [formula.text for formula in current.win]} if current and current.win else None


def _last_winners(game: ItLives) -> Sequence[str] | None:
    return None if game.state.round else game.state.rounds[-1].winners


BOTS = BotSet(
    strategies=STRATEGIES,
    start_move="start-round",
    run_rounds=_run_rounds,
    reset=_reset,
    winners=_last_winners,
    restart_keys=_restart_keys,
    cheats=CHEATS,
    guide=GUIDE,
)
