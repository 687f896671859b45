"""How an honest bot finds a duel and plays it."""

from collections.abc import Iterator

from itlives.core.bots import Seat, Wish
from itlives.games.sourcery.bots import answering, opening
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import ALL, ASK, NONE, Duel
from itlives.games.sourcery.tournament.hall import Hall

_PATIENCE = 7  # Ndays. It could claim sooner, but people have other things to do.


def play(deck: str | None, seat: Seat) -> Iterator[Wish]:
    """With no `deck` it takes any, and is erratic."""
    hall: Hall = seat.game
    if seat.login not in hall.entrants:
        (chosen,) = [deck] if deck else seat.sample(list(hall.catalogue.starters), 1)
        yield {"move": "enter-tournament", "deck": chosen}
        return
    duels = hall.duels_of(seat.login)
    for duel in duels:
        if duel.awaited == seat.login:
            yield from turn(seat, duel, is_erratic=deck is None)
        elif hall.nday >= duel.since + _PATIENCE:
            yield {"move": "claim", "duel": str(duel.number)}
    for challenger, target in hall.challenges.items():
        if target == seat.login:
            yield {"move": "challenge", "target": challenger}
    if not duels:
        yield from seat.ways({"move": "swap-card"}) if not deck and seat.random() < 0.3 else ()
        yield {"move": "join-queue"}


def turn(seat: Seat, duel: Duel, is_erratic: bool = False) -> Iterator[Wish]:
    """The Move that the duel waits for, if it waits for this bot."""
    if duel.awaited == seat.login:
        bare = {"move": duel.stage, "duel": str(duel.number)}
        yield bare | {key: value for key, value in _steps(seat, duel, is_erratic).items() if value}
        yield bare  # A Change may have made a piece that it misjudges.


def _steps(seat: Seat, duel: Duel, is_erratic: bool) -> dict[str, list[str]]:
    def whim() -> float:
        return 1 + (seat.random() - 0.5) * (1.2 if is_erratic else 0.4)

    board = Board(duel, 0)
    if duel.stage == "block":
        return {"blockers": answering.blockers(duel, whim)}
    if duel.stage == "begin-turn":
        place = opening.placements(board, whim, is_erratic and seat.random() < 0.2)
        return {"place": place, "attack": opening.attacks(board, whim)}
    return {
        "march": list(answering.marches(board, whim)),
        "open": [piece.square for piece in board.of(seat.login) if piece.boxed],
        "press": list(answering.presses(board)),
        "guard": seat.sample([ALL, ASK, NONE], is_erratic and seat.random() < 0.2),
    }
