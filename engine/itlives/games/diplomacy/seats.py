"""Who plays which power: the deal, the caretakers, and newcomers who take over from them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from itlives.games.diplomacy.progress import record_event
from itlives.games.engine.sealed import progress as sealed
from itlives.ledger.outcome import Outcome
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, list_choices

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy


def check_may_play(game: Diplomacy, login: str) -> None:
    if login in game.caretakers:
        reason = f"{login} is a bot that the game controls. Use your own login."
        raise Refusal("not-permitted", reason, "move")
    if login in sealed.readers(game):
        reason = (
            f"{login} could read the sealed orders early, and so can't play. The Shelley can name "
            'another person as the Scribe, with "restart-phase".'
        )
        raise Refusal("scribe-conflict", reason, "move")


def deal(game: Diplomacy, outcome: Outcome) -> None:
    """Give each player a power, and each power that is left a caretaker."""
    powers = game.map.powers
    rankings = {login: game.rankings.get(login, ()) for login in game.world.players}
    dealt = dict(_draw_lots(rankings, list(powers), outcome))
    for power in powers:
        _seat(game, power, dealt.get(power) or _request_caretaker(game, power, outcome))
    pairs = (f"{powers[power].title} to {login}" for power, login in game.seats.items())
    facts = {"powers": dict(game.seats), "named": list(game.seats.values())}
    told = f"began, and gave {join_words(pairs)}"
    record_event(game, outcome, "powers-dealt", game.contest_title, told, **facts)


def _draw_lots(
    rankings: Mapping[str, Sequence[str]], free: list[str], outcome: Outcome
) -> Iterator[tuple[str, str]]:
    """Yield a power and its player. In each round, all ask for their best choice that is free."""
    waiting = list(rankings)
    while True:
        asking: dict[str, list[str]] = {}
        for login in waiting:
            if best := next(filter(free.__contains__, rankings[login]), None):
                asking.setdefault(best, []).append(login)
        if not asking:
            break
        for power, logins in asking.items():
            login = outcome.choose(logins, f"who gets {power}") if logins[1:] else logins[0]
            waiting.remove(login)
            free.remove(power)
            yield power, login
    for login in waiting:
        power = outcome.choose(free, f"{login}'s power") if free[1:] else free[0]
        free.remove(power)
        yield power, login


def check_can_change_seats(game: Diplomacy) -> None:
    """Refuse while the orders are frozen, because a change of player would cancel some."""
    if (phase := sealed.sealing_of(game).phase) and phase.frozen:
        raise Refusal("frozen", "The orders are frozen. Send this again after the reveal.", "move")


def hand_over(game: Diplomacy, login: str, outcome: Outcome) -> None:
    """Take a player out of the game, and have a caretaker play their power if it survives."""
    power, position = game.power_of(login), game.position
    if not (power and position and (position.centre_counts[power] or position.unit_counts[power])):
        game.world.players.pop(login, None)
        game.rankings = {other: each for other, each in game.rankings.items() if other != login}
        return
    # If the player is a caretaker that the Shelley has unseated, this seats it again.
    caretaker = _request_caretaker(game, power, outcome)
    if caretaker != login:
        _seat(game, power, caretaker)
        title, facts = game.map.powers[power].title, {"power": power, "target": login}
        told = f'passed from {login} to {caretaker}, until someone sends "take-over"'
        record_event(
            game, outcome, "power-handed-over", title, told, named=[*game.logins()], **facts
        )


def remove_scribes(game: Diplomacy, outcome: Outcome) -> None:
    """Take out each player who can now read the orders: a new Scribe, or a new Shelley."""
    phase, readers = sealed.sealing_of(game).phase, sealed.readers(game)
    if phase and phase.frozen:
        return
    for login in list(game.logins()):
        if login in readers and login not in game.caretakers:
            told = f"left {game.contest_title}, because they can now read its sealed orders"
            record_event(game, outcome, "player-left", login, told, player=login, target=login)
            hand_over(game, login, outcome)


def check_take_over(game: Diplomacy, login: str, text: str) -> str:
    """Return the power that `text` names, or refuse if this person can't take it over."""
    if not game.position:
        reason = 'No game has begun. Send "enter-game" to play in the next.'
        raise Refusal("wrong-phase", reason, "move")
    check_may_play(game, login)
    power, powers = game.map.reader.power(text), game.map.powers
    if own := game.power_of(login):
        reason = f"{login} plays {powers[own].title} in this game. Wait for the next."
        raise Refusal("already-joined", reason, "move")
    if game.power_by_login.get(login, power) != power:
        title = powers[game.power_by_login[login]].title
        reason = f"{login} has played {title} in this game, and may take over no other power."
        raise Refusal("not-permitted", f"{reason} Wait for the next game.")
    if power not in (open_powers := game.open_powers()):
        fix = list_choices(open_powers) if open_powers else "Wait until one is."
        raise Refusal("game-full", f"{powers[power].title} is not open to a newcomer. {fix}")
    check_can_change_seats(game)
    return power


def take_over(game: Diplomacy, login: str, power: str, outcome: Outcome) -> None:
    told = f"took over {game.map.powers[power].title} from {game.seats[power]}"
    _seat(game, power, login)
    facts = {"player": login, "power": power, "named": list(game.logins())}
    record_event(game, outcome, "power-taken-over", login, told, **facts)


def _seat(game: Diplomacy, power: str, login: str) -> None:
    """Make `login` the power's player. Any sealed orders of the last one are dropped."""
    last, players = game.seats.get(power, ""), game.world.players
    players.pop(last, None)
    players.setdefault(login, game.nday)
    game.seats = {**game.seats, power: login}
    game.power_by_login = {**game.power_by_login, login: power}
    if (phase := sealed.sealing_of(game).phase) and last in phase.seals:
        seals = {other: each for other, each in phase.seals.items() if other != last}
        sealed.update(game, phase=replace(phase, seals=seals))


def _request_caretaker(game: Diplomacy, power: str, outcome: Outcome) -> str:
    """Have the ledger seat a bot for this power, under a login that nobody else has."""
    accounts = game.accounts
    others = (accounts, game.slab.seated_bots, [accounts.shelley])
    logins = (f"{power}{number if number > 1 else ''}_bot" for number in count(1))
    login = next(
        login
        for login in logins
        if game.power_by_login.get(login, power) == power
        and (login in game.caretakers or not any(login in taken for taken in others))
    )
    accounts.open(login)
    outcome.bots_to_seat[login] = game.name
    game.caretakers = tuple(dict.fromkeys((*game.caretakers, login)))
    return login
