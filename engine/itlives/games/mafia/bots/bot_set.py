"""Mafia's strategies, and the villages that a bot Shelley opens."""

from collections.abc import Callable, Iterator
from functools import partial

from itlives.games.base.bots import BotSet, Candidate, Seat, Seating, Strategy
from itlives.games.base.previewer import Preset
from itlives.games.engine import bots, phases
from itlives.games.engine.game import PlainGame
from itlives.games.mafia.bots import day, night
from itlives.games.mafia.bots.entering import wants_to_enter
from itlives.games.mafia.bots.village import PublicView

_Plan = Callable[[Seat, PublicView], Iterator[Candidate]]

_USUAL_SIZE = 7
_PRESETS = (
    Preset("both", "A Detective and a Doctor", {"detective": "yes", "doctor": "yes"}),
    Preset("detective", "A Detective", {"detective": "yes"}),
    Preset("doctor", "A Doctor", {"doctor": "yes"}),
    Preset("plain", "No extra roles", {"detective": "no"}),
)


def _candidates(by_day: _Plan, by_night: _Plan, seat: Seat) -> Iterator[Candidate]:
    game: PlainGame = seat.game
    if not game.world.phase:
        return
    village, moves = PublicView(seat), game.rulebook.phases[game.world.phase].moves
    if seat.login not in game.logins():
        joining = [name for name in moves if name in game.rulebook.joining_moves]
        if joining and wants_to_enter(seat, village):
            yield from ({"move": name} for name in joining)
    elif not phases.may_act(game, seat.login):
        return
    elif game.world.phase in game.rulebook.sealed_phases:
        yield from by_night(seat, village)
    elif "accuse" in moves and seat.login in village.living and village.living[1:]:
        yield from by_day(seat, village)


def _fellow_villagers(game: PlainGame, login: str) -> Iterator[str]:
    """By day, a living player waits for the others to speak and to accuse."""
    phase = game.rulebook.phases.get(game.world.phase)
    if phase and not phase.sealed and phases.may_act(game, login):
        yield from (other for other in game.logins() if other != login)


def bots_for(game: PlainGame) -> BotSet:
    standard = bots.bots_for(game)
    move = game.rulebook.moves.get(standard.start_move)
    keys = move.keys if move else {}
    seating = None
    if size := keys.get("players"):
        seating = Seating("players", min(max(size.min, _USUAL_SIZE), size.max), size.max)
    return standard._replace(
        strategies={
            "sensible": Strategy(
                "Weighs what was said and done, joins a majority, and sometimes bluffs.",
                partial(_candidates, day.sensible_day, night.sensible_night),
            ),
            "random": Strategy(
                "Helps to lynch a random player, and picks its night targets at random.",
                partial(_candidates, day.random_day, night.random_night),
            ),
        },
        # A Change may have altered the keys of the Move that opens a village.
        presets=[preset for preset in _PRESETS if preset.keys.keys() <= keys.keys()],
        min_players=size.min if size else 1,
        seating=seating,
        opponents_to_move=_fellow_villagers,
        practice_names=("baker", "cobbler", "fisher", "miller", "smith", "weaver"),
        practice_tip=(
            "The bots wait for your accusation before they lynch anyone. They believe a remark "
            'such as "I am the Detective. baker_bot is Mafia.", until it proves false.'
        ),
    )
