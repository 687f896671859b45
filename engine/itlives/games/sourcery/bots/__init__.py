"""Bots that duel, and a Shelley who keeps the tournament open for them."""

from collections.abc import Iterator, Sequence
from functools import partial

from itlives.core.bots import Seat, Strategy, Troupe, Wish
from itlives.games.sourcery.bots import answering, opening
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import ALL, ASK, NONE, Duel
from itlives.games.sourcery.tournament.hall import Hall

_PATIENCE = 7  # Ndays. It could claim sooner, but people have other things to do.


def _play(deck: str | None, seat: Seat) -> Iterator[Wish]:
    """With no `deck` it takes any, and is erratic."""
    hall: Hall = seat.game
    if seat.login not in hall.entrants:
        (chosen,) = [deck] if deck else seat.sample(list(hall.catalogue.starters), 1)
        yield {"move": "enter-tournament", "deck": chosen}
        return
    duels = hall.duels_of(seat.login)
    for duel in duels:
        if duel.awaited == seat.login:
            bare = {"move": duel.stage, "duel": str(duel.number)}
            steps = _steps(seat, duel, is_erratic=deck is None)
            yield bare | {key: value for key, value in steps.items() if value}
            yield bare  # A Change may have made a piece that it misjudges.
        elif hall.nday >= duel.since + _PATIENCE:
            yield {"move": "claim", "duel": str(duel.number)}
    for challenger, target in hall.challenges.items():
        if target == seat.login:
            yield {"move": "challenge", "target": challenger}
    if not duels:
        yield from seat.ways({"move": "swap-card"}) if not deck and seat.random() < 0.3 else ()
        yield {"move": "join-queue"}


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


def _winners(hall: Hall) -> Sequence[str] | None:
    """Of the first duel to begin, since the first to end would favour the quick decks."""
    for duel in hall.past:
        if duel.number == hall.first_duel and duel.ending:
            return [duel.ending.winner] if duel.ending.winner else []
    return None


TROUPE = Troupe(
    {
        "ember": Strategy("Duels with the ember deck.", partial(_play, "ember")),
        "grove": Strategy("Duels with the grove deck.", partial(_play, "grove")),
        "crypt": Strategy("Duels with the crypt deck.", partial(_play, "crypt")),
        "random": Strategy("Duels erratically, with any starter deck.", partial(_play, None)),
    },
    opening="open-tournament",
    host=lambda *_: [{"move": "open-tournament"}],
    clear=lambda _: [{"move": "close-tournament"}],
    winners=_winners,
    fewest=2,
)
