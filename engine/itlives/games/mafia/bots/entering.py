"""When a bot enters a village. People come first."""

from itlives.games.base.bots import Seat, is_next_to_enter
from itlives.games.engine.world import GAME
from itlives.games.mafia.bots.village import PublicView


def wants_to_enter(seat: Seat, village: PublicView) -> bool:
    """Return whether there is a seat that no person is likely to want.

    In a real game, bots take up to half of the seats at once, and leave one for each person who
    has an account. They take the rest on the last Nday for entering.
    """
    game, players = village.game, village.game.logins()
    seats = int(village.value(GAME, "seats") or game.rulebook.most_players)
    free = seats - len(players)
    expected = sum(login not in players for login in seat.people)
    if not seat.is_live:
        return free > expected
    if not village.is_last_nday:
        bots_inside = len(players) - len(village.people)
        room = min(free - expected, (seats + 1) // 2 - bots_inside)
    elif game.nday == game.world.began or game.world.due is None:
        room = free - max(expected, 0 if village.people else 1)
    else:
        return True
    return is_next_to_enter(seat, players, room)
