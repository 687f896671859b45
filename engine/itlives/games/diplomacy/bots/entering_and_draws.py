"""When a bot enters a game, takes its time, or agrees to a draw. People come first."""

from itlives.games.base.bots import Seat, is_next_to_enter
from itlives.games.diplomacy.adjudicator.position import MOVEMENT
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.engine.sealed import progress as sealed

_STUCK_YEARS = 2
"""After this many years in which no centre changes hands, a bot offers a draw."""
_LONG_YEARS = 10
"""After this many years, it accepts a person's offer unless it has the most centres."""
_ENDLESS_YEARS = 30
"""After this many years, it offers a draw in any case. Centres can change hands for ever."""


def wants_to_enter(seat: Seat) -> bool:
    """Return whether there is a seat that no person is likely to want."""
    game: Diplomacy = seat.game
    players, seats = game.logins(), len(game.map.powers)
    if game.position or seat.login in (*players, *game.caretakers):
        return False
    # Leave a seat for each person who has an account.
    room = seats - len(players) - sum(login not in players for login in seat.people)
    if not seat.is_live:
        return room > 0
    if not (people := _people_in(game)):
        return False  # In a real game, a bot only joins a person.
    if game.world.due is None or game.nday + 1 < game.world.due:
        # Until the last Nday for entering, bots take up to half of the seats.
        room = min(room, seats // 2 - (len(players) - len(people)))
    else:
        # Then they take more, and always enough for a lone person to get a game.
        room = max(min(room, seats - len(players) - 1), 2 - len(players))
    return is_next_to_enter(seat, {*players, *game.caretakers}, room)


def waits_for_people(seat: Seat) -> bool:
    """Return whether to leave this phase until the next Nday, as only bots are left in the game.

    Otherwise the game would be over in minutes, before anyone could take a power over.
    """
    game: Diplomacy = seat.game
    if not seat.is_live or game.stage != MOVEMENT or _people_in(game):
        return False
    ndays = sealed.sealing_of(game).ndays
    return ndays > 1 and game.world.due == game.nday + ndays


def wants_a_draw(seat: Seat, power: str) -> bool:
    game: Diplomacy = seat.game
    if seat.login in game.caretakers or not game.position:
        return False  # Under the rules, a caretaker always agrees.
    centres = game.position.centre_counts
    if seat.is_live and not any(centres[game.power_by_login[it]] for it in _people_in(game)):
        return True  # People could not enter the next game while bots play this one.
    since = game.world.values.get("since", {}).get(seat.login)  # A Change may have retired it.
    years = game.year - int(since or game.year)
    if game.stalled_years >= _STUCK_YEARS or years >= _ENDLESS_YEARS:
        return True
    is_asked = any(login in game.draw_offerers for login in _people_in(game))
    return is_asked and years >= _LONG_YEARS and centres[power] < max(centres.values())


def _people_in(game: Diplomacy) -> list[str]:
    bots = {*game.slab.seated_bots, *game.caretakers}
    return [login for login in game.logins() if login not in bots]
