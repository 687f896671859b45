"""Starting duels: the queue, challenges, and the rules for who can meet whom."""

from collections.abc import Iterator, Sequence
from itertools import combinations, takewhile

from pydantic import Field

from itlives.games.engine import triggers
from itlives.games.sourcery import resources
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Duel, Position, Side
from itlives.games.sourcery.duel.turn_start import start_turn
from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.field import NORTH, SOUTH
from itlives.games.sourcery.state import SourceryState
from itlives.ledger.move import NOTHING, Move, Plan
from itlives.ledger.outcome import Outcome
from itlives.rules.fields import Login
from itlives.rules.refusal import Refusal
from itlives.rules.words import pluralize

Pair = tuple[Entrant, Entrant]


class Challenge(Move):
    target: Login = Field(title="an opponent", description="the login of your opponent")


def join_queue(game: SourceryState, move: Move) -> Plan:
    game.check_open()
    _check_room(game, game.find_entrant(move.player), "player")
    if move.player in game.queue:
        reason = f"{move.player} is in the queue. Wait for the next Nday."
        raise Refusal("already-seeking", reason, "player")

    def play(outcome: Outcome) -> None:
        game.queue += (move.player,)
        outcome.record("queue-joined", player=move.player)

    return Plan(play)


def check_challenge(game: SourceryState, login: str, target: str) -> Pair:
    """Return the challenger and the target as entrants, or refuse the challenge."""
    game.check_open()
    challenger, opponent = game.find_entrant(login), game.find_entrant(target, "target")
    if challenger is opponent:
        raise Refusal("self-target", "Nobody duels themselves. Name another player.", "target")
    _check_room(game, challenger, "player")
    _check_room(game, opponent, "target")
    if _are_duelling(game, challenger, opponent):
        reason = (
            f"{challenger.login} and {opponent.login} are duelling already. Finish that duel first."
        )
        raise Refusal("in-a-duel", reason, "target")
    if _resigned_today(game, challenger, opponent):
        reason = "A duel between you was resigned on this Nday. Challenge them on the next."
        raise Refusal("too-soon", reason, "target")
    if not _levels_allow_challenge(game, challenger, opponent):
        level = game.rulebook.level
        reason = (
            f"{challenger.login} is at level {level(challenger)}, and {opponent.login} at "
            f"{level(opponent)}. Challenge someone of your own level."
        )
        raise Refusal("over-level", reason, "target")
    if game.challenges.get(challenger.login) == opponent.login:
        reason = f"{opponent.login} has that challenge already. Wait for them to return it."
        raise Refusal("already-seeking", reason, "target")
    return challenger, opponent


def challenge(game: SourceryState, move: Challenge) -> Plan:
    """Judge a challenge. If the target has already challenged the sender, their duel begins."""
    challenger, opponent = check_challenge(game, move.player, move.target)
    if game.challenges.get(opponent.login) == challenger.login:
        return Plan(
            lambda outcome: _start_duel(game, (opponent, challenger), outcome), needs_dice=True
        )

    def play(outcome: Outcome) -> None:
        game.challenges = {**game.challenges, challenger.login: opponent.login}
        outcome.record("challenged", player=challenger.login, target=opponent.login)

    return Plan(play)


def withdraw(game: SourceryState, move: Move) -> Plan:
    if move.player not in (*game.queue, *game.challenges):
        reason = f"{move.player} has nothing to withdraw: no place in the queue, and no challenge."
        raise Refusal("not-seeking", reason, "player")

    def play(outcome: Outcome) -> None:
        game.withdraw(move.player)
        outcome.record("withdrawn", player=move.player)

    return Plan(play)


def pair_queue(game: SourceryState) -> Plan:
    """Return the plan that starts duels between queued players as an Nday begins."""
    if not (pairs := list(_choose_pairs(game))):
        return NOTHING

    def play(outcome: Outcome) -> None:
        game.queue = tuple(login for login in game.queue if login not in _logins(*pairs))
        for pair in pairs:
            _start_duel(game, pair, outcome)

    return Plan(play, needs_dice=True)


def _choose_pairs(game: SourceryState) -> Iterator[Pair]:
    """Yield pairs from the queue: those of the same level first, and the closest ratings first.

    Ties go to whoever has waited longest. Players of different levels meet only if one of
    them has nobody else at their level.
    """
    if len(game.queue) < 2:
        return
    free = {login: game.entrants[login] for login in game.queue if _has_room(game, login)}
    alone = {login for login, entrant in free.items() if _is_alone(game, entrant)}
    already_duelling = {frozenset(duel.players) for duel in game.running.values()}

    level = game.rulebook.level

    def gap(pair: Pair) -> tuple[bool, int]:
        return level(pair[0]) != level(pair[1]), abs(pair[0].rating - pair[1].rating)

    for pair in sorted(combinations(free.values(), 2), key=gap):
        logins = _logins(pair)
        is_fair = level(pair[0]) == level(pair[1]) or logins & alone
        if is_fair and logins <= free.keys() and logins not in already_duelling:
            yield free.pop(pair[0].login), free.pop(pair[1].login)


def _logins(*pairs: Sequence[Entrant]) -> frozenset[str]:
    return frozenset(entrant.login for pair in pairs for entrant in pair)


def _is_alone(game: SourceryState, entrant: Entrant) -> bool:
    """Return whether nobody else at this level is queued or duelling.

    Idle players are ignored, or one who has stopped playing would leave another with no opponent.
    """
    playing = {*game.queue, *(login for duel in game.running.values() for login in duel.players)}
    level = game.rulebook.level
    return all(level(game.entrants[login]) != level(entrant) for login in playing - {entrant.login})


def _levels_allow_challenge(game: SourceryState, first: Entrant, second: Entrant) -> bool:
    """Return whether they share a level, or one is alone and the other is at the nearest level."""

    level = game.rulebook.level

    def is_nearest(lone: Entrant, opponent: Entrant) -> bool:
        gaps = (abs(level(entrant) - level(lone)) for entrant in game.entrants.values())
        return _is_alone(game, lone) and abs(level(opponent) - level(lone)) == min(
            filter(None, gaps)
        )

    return level(first) == level(second) or is_nearest(first, second) or is_nearest(second, first)


def _are_duelling(game: SourceryState, first: Entrant, second: Entrant) -> bool:
    return any(second.login in duel.players for duel in game.duels_of(first.login))


def _resigned_today(game: SourceryState, first: Entrant, second: Entrant) -> bool:
    """Return whether a duel between these two was resigned on this Nday.

    They can't meet again that day, or two friends could climb the whole ladder without playing.
    """
    endings = ((duel.ending, duel.players) for duel in reversed(game.past) if duel.ending)
    return any(
        ending.how == "resigned" and set(players) == _logins((first, second))
        for ending, players in takewhile(lambda result: result[0].nday == game.nday, endings)
    )


def _has_room(game: SourceryState, login: str) -> bool:
    return len(game.duels_of(login)) < game.rulebook.tournament.duels


def _check_room(game: SourceryState, entrant: Entrant, key: str) -> None:
    if not _has_room(game, entrant.login):
        most = pluralize(game.rulebook.tournament.duels, "duel")
        reason = f"{entrant.login} is in {most}, which is the limit. Wait for one to end."
        raise Refusal("in-a-duel", reason, key)


def _start_duel(game: SourceryState, pair: Pair, outcome: Outcome) -> None:
    """Cast a die for who begins, create the duel and start its first turn."""
    number = game.next_duel
    names = " or ".join(entrant.login for entrant in pair)
    first = outcome.choose(pair, f"who begins duel {number}, {names}")
    second = pair[first is pair[0]]
    rule = game.rulebook.duel
    head_start = resources.add({}, {"energy": rule.head_start_energy, "mana": rule.head_start_mana})
    sides = tuple(
        Side(
            entrant.login,
            back_row,
            game.rulebook.level(entrant),
            rule.life,
            held,
            entrant.deck,
            entrant.program,
        )
        for entrant, back_row, held in (
            (first, SOUTH, {}),
            (second, NORTH, head_start),
        )
    )
    board = Board(Duel(number, game.rulebook, Position(sides), game.nday, game.nday), game.nday)
    start_turn(board)
    game.running = {**game.running, number: board.duel}
    game.challenges = {
        challenger: target
        for challenger, target in game.challenges.items()
        if {challenger, target} != _logins(pair)
    }
    outcome.record("duel-began", player=first.login, target=second.login, duel=number)
    for event in board.events:
        outcome.add(event)
    for login in board.duel.players:
        triggers.trigger("duel", game, login, outcome, opponent=board.duel.opponent(login))
    triggers.trigger("turn", game, first.login, outcome)
