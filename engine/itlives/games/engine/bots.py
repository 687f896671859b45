"""The random bot that every rulebook gets, and what a bot Shelley does to run its contests."""

from collections.abc import Iterator, Sequence
from functools import partial

from itlives.games.base.bots import BotSet, Candidate, Seat, Strategy, random_moves
from itlives.games.engine.game import RulebookGame
from itlives.rules.rulebook.cost_analysis import start_of

_LONG_CONTEST_NDAYS = 60


def bots_for(game: RulebookGame) -> BotSet:
    """Return a game's bots. The Shelley starts contests with her first Move to begin a phase."""
    rulebook, analysis = game.state.rulebook, game.state.compiled.cost_analysis
    beginnings = set(map(start_of, rulebook.phases))
    shelleys = [name for name, move in rulebook.moves.items() if move.by == "shelley"]
    starts = [name for name in shelleys if beginnings & analysis.worst_case[name].triggers]
    start = next(iter(starts), "")
    keys = rulebook.moves[start].keys.items() if start else ()
    stops = [{"move": name} for name in reversed(shelleys) if name not in starts]
    return BotSet(
        {"random": Strategy("Makes any legal Move.", partial(random_moves, but=["leave"]))},
        start_move=start,
        default_keys={
            name: key.usual.text for name, key in keys if key.usual and key.usual.constant
        },
        run_rounds=partial(_run_contests, start, stops),
        reset=lambda seat: stops if seat.game.state.world.began is not None else (),
        winners=_last_winners,
        ending=_last_ending,
    )


def _run_contests(
    start: str,
    stops: Sequence[Candidate],
    seat: Seat,
    start_keys: Sequence[Candidate],
    ends_long_contests: bool,
) -> Iterator[Candidate]:
    world = seat.game.state.world
    if world.began is None:
        yield {"move": start, **start_keys[len(world.contests) % len(start_keys)]}
    elif ends_long_contests and seat.game.nday - world.began >= _LONG_CONTEST_NDAYS:
        yield from stops


def _last_winners(game: RulebookGame) -> Sequence[str] | None:
    world = game.state.world
    if world.began is not None:
        return None
    return list(world.contests[-1]["winners"]) if world.contests else []


def _last_ending(game: RulebookGame) -> str | None:
    """Return how the last contest ended, if the game has secrets and so may have hidden sides."""
    contests = game.state.world.contests
    return contests[-1]["ending"] if contests and game.state.rulebook.has_secrets else None
