"""Who meets whom: the queue, challenges, and the start of a duel."""

from collections.abc import Iterator, Sequence
from itertools import combinations, takewhile

from pydantic import Field

from itlives.core.move import NOTHING, Move, Plan
from itlives.core.outcome import Outcome
from itlives.games.sourcery import terms
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.starting import start_turn
from itlives.games.sourcery.duel.state import Duel, Position, Side
from itlives.games.sourcery.field import NORTH, SOUTH
from itlives.games.sourcery.tournament.hall import Entrant, Hall
from itlives.language.fields import Login
from itlives.language.refusal import Refusal

Pair = tuple[Entrant, Entrant]


class Challenge(Move):
    target: Login = Field(title="an opponent", description="the login of your opponent")


def join_queue(hall: Hall, move: Move) -> Plan:
    hall.check_open()
    _check_room(hall, hall.entrant(move.player), "player")
    if move.player in hall.queue:
        reason = f"{move.player} is in the queue. Wait for the next Nday."
        raise Refusal("already-seeking", reason, "player")

    def play(outcome: Outcome) -> None:
        hall.queue += (move.player,)
        outcome.record("queue-joined", player=move.player)

    return Plan(play)


def check_challenge(hall: Hall, login: str, target: str) -> Pair:
    hall.check_open()
    one, other = hall.entrant(login), hall.entrant(target, "target")
    if one is other:
        raise Refusal("self-target", "Nobody duels themselves. Name another player.", "target")
    _check_room(hall, one, "player")
    _check_room(hall, other, "target")
    if _are_duelling(hall, one, other):
        reason = f"{one.login} and {other.login} are duelling already. Finish that duel first."
        raise Refusal("in-a-duel", reason, "target")
    if _resigned_today(hall, one, other):
        reason = "A duel between you was resigned on this Nday. Challenge them on the next."
        raise Refusal("too-soon", reason, "target")
    if not _may_agree(hall, one, other):
        levels = f"{one.login} is at level {one.level}, and {other.login} at {other.level}"
        raise Refusal("over-level", f"{levels}. Challenge someone of your own level.", "target")
    if hall.challenges.get(one.login) == other.login:
        reason = f"{other.login} has that challenge already. Wait for them to return it."
        raise Refusal("already-seeking", reason, "target")
    return one, other


def challenge(hall: Hall, move: Challenge) -> Plan:
    """Two who have challenged each other have agreed."""
    one, other = check_challenge(hall, move.player, move.target)
    if hall.challenges.get(other.login) == one.login:
        return Plan(lambda outcome: _begin(hall, (other, one), outcome), needs_dice=True)

    def play(outcome: Outcome) -> None:
        hall.challenges = {**hall.challenges, one.login: other.login}
        outcome.record("challenged", player=one.login, target=other.login)

    return Plan(play)


def withdraw(hall: Hall, move: Move) -> Plan:
    if move.player not in (*hall.queue, *hall.challenges):
        reason = f"{move.player} is not in the queue, and has challenged nobody. Send nothing."
        raise Refusal("not-seeking", reason, "player")

    def play(outcome: Outcome) -> None:
        hall.withdraw(move.player)
        outcome.record("withdrawn", player=move.player)

    return Plan(play)


def new_day(hall: Hall) -> Plan:
    if not (pairs := list(_pairs(hall))):
        return NOTHING

    def play(outcome: Outcome) -> None:
        hall.queue = tuple(each for each in hall.queue if each not in _logins(*pairs))
        for pair in pairs:
            _begin(hall, pair, outcome)

    return Plan(play, needs_dice=True)


def _pairs(hall: Hall) -> Iterator[Pair]:
    """Those of one level first, the nearest first. Ties go to whoever has waited longest."""
    if len(hall.queue) < 2:
        return
    free = {login: hall.entrants[login] for login in hall.queue if _has_room(hall, login)}
    lone = {login for login, each in free.items() if _is_alone(hall, each)}
    meeting = {frozenset(duel.players) for duel in hall.running.values()}

    def gap(pair: Pair) -> tuple[bool, int]:
        return pair[0].level != pair[1].level, abs(pair[0].rating - pair[1].rating)

    for pair in sorted(combinations(free.values(), 2), key=gap):
        logins = _logins(pair)
        is_fair = pair[0].level == pair[1].level or logins & lone
        if is_fair and logins <= free.keys() and logins not in meeting:
            yield free.pop(pair[0].login), free.pop(pair[1].login)


def _logins(*pairs: Sequence[Entrant]) -> frozenset[str]:
    return frozenset(each.login for pair in pairs for each in pair)


def _is_alone(hall: Hall, entrant: Entrant) -> bool:
    """Someone who has stopped playing strands nobody."""
    playing = {*hall.queue, *(login for duel in hall.running.values() for login in duel.players)}
    return all(hall.entrants[login].level != entrant.level for login in playing - {entrant.login})


def _may_agree(hall: Hall, one: Entrant, other: Entrant) -> bool:
    def is_nearest(lone: Entrant, met: Entrant) -> bool:
        gaps = (abs(each.level - lone.level) for each in hall.entrants.values())
        return _is_alone(hall, lone) and abs(met.level - lone.level) == min(filter(None, gaps))

    return one.level == other.level or is_nearest(one, other) or is_nearest(other, one)


def _are_duelling(hall: Hall, one: Entrant, other: Entrant) -> bool:
    return any(other.login in duel.players for duel in hall.duels_of(one.login))


def _resigned_today(hall: Hall, one: Entrant, other: Entrant) -> bool:
    """Or two friends could climb the whole ladder in an hour, without playing."""
    endings = ((duel.ending, duel.players) for duel in reversed(hall.past) if duel.ending)
    return any(
        ending.how == "resigned" and set(players) == _logins((one, other))
        for ending, players in takewhile(lambda each: each[0].nday == hall.nday, endings)
    )


def _has_room(hall: Hall, login: str) -> bool:
    return len(hall.duels_of(login)) < terms.DUELS


def _check_room(hall: Hall, entrant: Entrant, at: str) -> None:
    if not _has_room(hall, entrant.login):
        reason = (
            f"{entrant.login} is in {terms.DUELS} duels, which is the most. Wait for one to end."
        )
        raise Refusal("in-a-duel", reason, at)


def _begin(hall: Hall, pair: Pair, outcome: Outcome) -> None:
    number = hall.next_duel
    names = " or ".join(each.login for each in pair)
    first = outcome.choose(pair, f"who begins duel {number}, {names}")
    second = pair[first is pair[0]]
    sides = tuple(
        Side(each.login, back, each.level, terms.LIFE, purse, each.deck, each.program)
        for each, back, purse in (
            (first, SOUTH, {}),
            (second, NORTH, terms.HEAD_START),
        )
    )
    board = Board(Duel(number, hall.catalogue, Position(sides), hall.nday, hall.nday), hall.nday)
    start_turn(board)
    hall.running = {**hall.running, number: board.duel}
    hall.challenges = {by: to for by, to in hall.challenges.items() if {by, to} != _logins(pair)}
    outcome.record("duel-began", player=first.login, target=second.login, duel=number)
    for event in board.events:
        outcome.add(event)
