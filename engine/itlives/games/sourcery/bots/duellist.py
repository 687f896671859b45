"""How an honest bot finds a duel and plays it."""

from collections.abc import Iterator

from itlives.games.base.bots import Candidate, Seat
from itlives.games.sourcery.bots import attacking, defending, placing, turn_end
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import ALL, ASK, NONE, Duel
from itlives.games.sourcery.state import SourceryState

_CLAIM_AFTER = 7  # Ndays. The rules may allow it sooner, but people have other things to do.


def play(deck: str | None, seat: Seat) -> Iterator[Candidate]:
    """Yield a bot's candidate Moves, best first. With no `deck`, it plays more randomly."""
    game: SourceryState = seat.game
    if seat.login not in game.entrants:
        starters = list(game.rulebook.starters)
        (chosen,) = [deck] if deck in starters else seat.sample(starters, 1)
        yield {"move": "enter-tournament", "deck": chosen}
        return
    duels = game.duels_of(seat.login)
    for duel in duels:
        if duel.awaited == seat.login:
            yield from duel_moves(seat, duel, is_erratic=deck is None)
        elif game.nday >= max(duel.claimable_from, duel.waiting_since + _CLAIM_AFTER):
            yield {"move": "claim", "duel": str(duel.number)}
    for challenger, target in game.challenges.items():
        if target == seat.login:
            yield {"move": "challenge", "target": challenger}
    if not duels:
        if not deck and seat.random() < 0.3:
            yield from seat.completions({"move": "swap-card"})
        yield {"move": "join-queue"}


def duel_moves(seat: Seat, duel: Duel, is_erratic: bool = False) -> Iterator[Candidate]:
    """Yield candidates for the Move that the duel waits for, if it waits for this bot."""
    if duel.awaited == seat.login:
        bare = {"move": duel.stage, "duel": str(duel.number)}
        steps = _choose_steps(seat, duel, is_erratic)
        yield bare | {key: value for key, value in steps.items() if value}
        yield bare  # The plan can be illegal if a Change has added an unusual piece.


def _choose_steps(seat: Seat, duel: Duel, is_erratic: bool) -> dict[str, list[str]]:
    def jitter() -> float:
        return 1 + (seat.random() - 0.5) * (1.2 if is_erratic else 0.4)

    board = Board(duel, 0)
    if duel.stage == "block":
        return {"blockers": defending.choose_blockers(duel, jitter)}
    if duel.stage == "begin-turn":
        place = placing.choose_placements(board, jitter, is_erratic and seat.random() < 0.2)
        return {"place": place, "attack": attacking.choose_attacks(board, jitter)}
    return {
        "march": list(turn_end.choose_marches(board, jitter)),
        "open": [piece.square for piece in board.pieces_of(seat.login) if piece.boxed],
        "press": list(turn_end.choose_presses(board)),
        "guard": seat.sample([ALL, ASK, NONE], is_erratic and seat.random() < 0.2),
    }
