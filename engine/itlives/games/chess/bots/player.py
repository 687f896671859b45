"""What a bot does at its seat: it answers challenges, plays its games, and claims them."""

from collections.abc import Callable, Iterator

from itlives.games.base.bots import Candidate, Seat
from itlives.games.chess import turns
from itlives.games.chess.board import Board
from itlives.games.chess.bots.search import choose_turn, is_ahead
from itlives.games.chess.cards import with_card
from itlives.games.chess.game import Chess
from itlives.games.chess.geometry.notation import write_san

ChooseTurn = Callable[[Seat, Board], tuple[str, str | None]]
"""Returns a move in SAN, and any card to play before it."""

_CLAIM_AFTER = 7  # Ndays. The rules may allow it sooner, but people have other things to do.
_RANDOM_CARD_ODDS = 4


def sensible_turn(seat: Seat, board: Board) -> tuple[str, str | None]:
    ply, card = choose_turn(board, lambda sides: int(seat.random() * sides))
    return write_san((with_card(board, card) if card else board).position, ply), card


def random_turn(seat: Seat, board: Board) -> tuple[str, str | None]:
    if board.cards and seat.random() * _RANDOM_CARD_ODDS < 1:
        for card in seat.sample(board.cards.hands[board.position.side], 1):
            for after in seat.sample(turns.options(board, card), 1):
                return after.turns[-1].san, card
    (ply,) = seat.sample(board.position.legal_plies(), 1)
    return write_san(board.position, ply), None


def play(choose: ChooseTurn, seat: Seat) -> Iterator[Candidate]:
    """Yield a bot's candidate Moves, best first."""
    game: Chess = seat.game
    yield from _answers(seat)
    # A bot has only so many Moves in an Nday, so whoever has waited longest comes first.
    for board in sorted(game.boards_of(seat.login), key=lambda it: it.waiting_since):
        yield from _endings(seat, board)
        if board.mover == seat.login and not _is_resting(seat, board):
            san, card = choose(seat, board)
            keys = {"move": "play", "board": str(board.number)}
            yield {**keys, **({"card": card} if card else {}), "san": san}
    yield from _challenges(seat)


def _answers(seat: Seat) -> Iterator[Candidate]:
    """Accept each challenge that can be played for no stake, and decline the others."""
    game: Chess = seat.game
    for id_, offer in list(game.world.offers.items()):
        if (offer.move, offer.target) == ("challenge", seat.login):
            # With the id, a stake can't be slipped in before the Move lands.
            accept = {"move": "accept", "target": offer.player, "offer": id_}
            # A Change may set the stake in some other way than by a key, so try it out.
            games = seat.simulate(accept)
            boards = (it for after in games for it in after.running.values())
            if not any(it.stake and it.number not in game.running for it in boards):
                yield accept
            if offer.player not in seat.seated_bots:  # A bot would only ask again at once.
                yield {"move": "decline-offer", "offer": id_}


def _endings(seat: Seat, board: Board) -> Iterator[Candidate]:
    """Claim a win, or take a draw if the bot is not ahead."""
    game: Chess = seat.game
    side, opponent = board.side_of(seat.login), board.opponent(seat.login)
    keys = {"board": str(board.number)}
    claim = board.rulebook.ending_finder.find_claim(board, side, game.nday)
    if claim and claim.ending == "claimed":
        has_waited = game.nday >= board.waiting_since + _CLAIM_AFTER
        claim = claim if has_waited and opponent not in seat.seated_bots else None
    if claim and claim.winner:
        yield {"move": "claim", **keys}
    is_draw = claim is not None and not claim.winner
    if (is_draw or board.offerer == opponent) and not is_ahead(board, side):
        yield {"move": "claim" if is_draw else "offer-draw", **keys}


def _is_between_bots(seat: Seat, board: Board) -> bool:
    return all(login in seat.seated_bots for login in board.players)


def _is_resting(seat: Seat, board: Board) -> bool:
    """In a real game, two bots make one move each in an Nday, so as not to fill the log."""
    has_moved_today = bool(board.turns) and board.waiting_since == seat.game.nday
    is_white = board.mover == board.players[0]
    return seat.is_live and is_white and has_moved_today and _is_between_bots(seat, board)


def _challenges(seat: Seat) -> Iterator[Candidate]:
    """Challenge a seated bot that is not playing one. A real game has one such game at a time."""
    game: Chess = seat.game
    bots = seat.seated_bots
    pairs = [it.players for it in game.running.values()]
    pairs += [(it.player, it.target) for it in game.world.offers.values()]
    busy = {login for pair in pairs if set(pair) <= set(bots) for login in pair}
    if seat.login not in bots or seat.login in busy:
        return
    # Live bots may all decide before any of their Moves lands, so only one asks in each Nday.
    if seat.is_live and (busy or bots[game.nday % len(bots)] != seat.login):
        return
    free = [it for it in bots if it not in busy and it != seat.login]
    for target in seat.sample(free, 1):
        challenge = {"move": "challenge", "target": target}
        if seat.random() < 0.5:
            yield {**challenge, "cards": "yes"}
        yield challenge
