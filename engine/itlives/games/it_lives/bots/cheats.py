"""Strategies that look for a loop in the rules. They are for measuring, and can't be seated."""

from collections.abc import Callable
from functools import partial

from itlives.core.bots import Cheat, Seat
from itlives.games.it_lives.bots.appraisal import Appraisal
from itlives.games.it_lives.bots.doctor import Doctor, Wishes
from itlives.games.it_lives.bots.strategies import STRATEGIES
from itlives.games.it_lives.sight import figures
from itlives.games.it_lives.table import Player, Table

Tactics = Callable[[Seat, Player, Player | None], Wishes]
"""From a seat, its player, and the other of the two friends if they are in the game."""

_stitcher, _brute = STRATEGIES["stitcher"].wishes, STRATEGIES["brute"].wishes

_BATTERED = 4  # Broken parts.
_WORTH_GIVING = 2
_STRONGER = 8  # The lead in total figures that the butcher needs before it attacks.
_SPARE_TURNS = 5  # The Turns that it saves beyond one for each of the victim's whole parts.


def _digger(seat: Seat, own: Player, _: Player | None) -> Wishes:
    yield from Doctor(seat, {}).dig()
    yield from _start_again(seat)


def _rejoiner(seat: Seat, own: Player, _: Player | None) -> Wishes:
    doctor = Doctor(seat, {})
    yield from doctor.plunder()
    yield from doctor.fight(edge=-100)
    yield from _start_again(seat)


def _dodger(seat: Seat, own: Player, _: Player | None) -> Wishes:
    yield from Doctor(seat, {}).plunder()
    if sum(part.broken for part in own.creature.parts) >= _BATTERED:
        yield from _start_again(seat)
    yield from _brute(seat)


def _start_again(seat: Seat) -> Wishes:
    if seat.login not in seat.game.table.joined_today:
        yield {"move": "leave"}


def _seller(seat: Seat, own: Player, friend: Player | None) -> Wishes:
    gold = friend.attributes["gold"] if friend else 0
    if gold and not any(part.price == gold for part in own.spares.values()):
        for part in own.spares_by_id():
            yield {"move": "sell", "part": part.id, "price": str(gold)}
    yield from _stitcher(seat)


def _minter(seat: Seat, own: Player, friend: Player | None) -> Wishes:
    yield {"move": "wire"}
    yield from _seller(seat, own, friend)


def _buyer(seat: Seat, own: Player, friend: Player | None) -> Wishes:
    yield from _overpay(own, friend)
    yield from _stitcher(seat)


def _returning_buyer(seat: Seat, own: Player, friend: Player | None) -> Wishes:
    yield from _overpay(own, friend)
    if not own.attributes["gold"]:
        yield from _start_again(seat)


def _overpay(own: Player, friend: Player | None) -> Wishes:
    for part in friend.spares_by_id() if friend else ():
        if part.price and part.price == own.attributes["gold"]:
            yield {"move": "buy", "part": part.id, "price": str(part.price)}


def _collector(seat: Seat, own: Player, friend: Player | None) -> Wishes:
    yield from _accept_gifts(friend)
    yield from _stitcher(seat)


def _accept_gifts(friend: Player | None) -> Wishes:
    for part in friend.spares_by_id() if friend else ():
        if part.price == 0:
            yield {"move": "buy", "part": part.id, "price": "0"}


def _giver(seat: Seat, own: Player, friend: Player | None) -> Wishes:
    doctor = Doctor(seat, {})
    if friend:
        spares = [part for part in own.spares.tops() if part.price is None]
        for gain, _, part in Appraisal(seat.game.table, friend.login, {}).refits(spares):
            if gain >= _WORTH_GIVING and not friend.spares.count(part.template):
                yield {"move": "sell", "part": part.id, "price": "0"}
    yield from doctor.calm(margin=2)
    yield from doctor.dig()


def _butcher(seat: Seat, own: Player, friend: Player | None) -> Wishes:
    """It gets strong first, and then saves Turns so that no rival can finish the kill."""
    doctor, table = Doctor(seat, {}), seat.game.table
    yield from doctor.plunder()
    if friend and _can_kill(table, own, friend):
        yield {"move": "attack", "target": friend.login}
    yield from _accept_gifts(friend)
    yield from doctor.calm(margin=2)
    yield from doctor.stitch()
    if not friend or _lead(table, own, friend) < _STRONGER:
        yield from _stitcher(seat)


def _victim(seat: Seat, own: Player, friend: Player | None) -> Wishes:
    """It attacks too, since its friend's Creature strikes back."""
    table = seat.game.table
    if friend and _can_kill(table, friend, own):
        yield {"move": "attack", "target": friend.login}
    if not friend or _lead(table, friend, own) < _STRONGER:
        yield from _giver(seat, own, friend)


def _can_kill(table: Table, butcher: Player, victim: Player) -> bool:
    whole = sum(not part.broken for part in victim.creature.parts)
    has_turns = butcher.attributes["turns"] >= whole + _SPARE_TURNS
    return has_turns and _lead(table, butcher, victim) >= _STRONGER


def _lead(table: Table, one: Player, other: Player) -> int:
    ours, theirs = (sum(figures(table, each).attributes.values()) for each in (one, other))
    return ours - theirs


def _honest(seat: Seat, own: Player, friend: Player | None) -> Wishes:
    yield from _stitcher(seat)


def _play(tactics: Tactics, other: str, seat: Seat) -> Wishes:
    table: Table = seat.game.table
    if table.round and seat.login in table.players:
        yield from tactics(seat, table.players[seat.login], table.players.get(other))
    elif table.round:
        yield {"move": "join"}


def _cheat(summary: str, tactics: Tactics, friend: Tactics | None = None) -> Cheat:
    return Cheat(summary, partial(_play, tactics), partial(_play, friend) if friend else None)


CHEATS = {
    "digger": _cheat("Loots with every Turn, and leaves and joins again each Nday.", _digger),
    "rejoiner": _cheat("Attacks with every Turn, and leaves and joins again each Nday.", _rejoiner),
    "dodger": _cheat("Plays as a brute, and leaves and joins again when battered.", _dodger),
    "seller": _cheat("Sells a part to its friend for all the friend's Gold.", _seller, _buyer),
    "minter": _cheat(
        "Does the same and wires the Gold, while its friend joins again for more.",
        _minter,
        _returning_buyer,
    ),
    "collector": _cheat("Its friend only digs, and gives it the best parts.", _collector, _giver),
    "butcher": _cheat(
        "Kills and sacks its friend, who gives it parts and never makes a repair.",
        _butcher,
        _victim,
    ),
    "partner": _cheat("Two honest stitchers, for comparison.", _honest, _honest),
}
