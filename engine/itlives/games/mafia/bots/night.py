"""The bots' sealed orders. A bot offers every Move of the night, and its role makes one legal."""

import re
from collections.abc import Iterator, Sequence

from itlives.games.base.bots import Candidate, Seat
from itlives.games.mafia.bots.village import PublicView, Suspicions, ranked

_ANYONES_ORDER = "suspect"
_TARGETS_TRIED = 2  # The Doctor's first choice may be last night's patient.
_VICTIMS_PLANNED = 3  # Some of them may be dead by tomorrow night.


def sensible_night(seat: Seat, village: PublicView) -> Iterator[Candidate]:
    own = Suspicions(seat, village)
    suspects = ranked(seat, own.weights())
    claimants = [it.speaker for it in village.standing_claims if it.speaker in village.living]
    for move in _moves(seat, village):
        if move == "kill":
            yield from _kill(seat, village, own, claimants)
        elif move == "investigate":
            unknown = [login for login in suspects if login not in (*own.exposed, *own.cleared)]
            yield from _orders(village, move, [*unknown, *suspects][:1])
        elif move == "protect":
            patients = dict.fromkeys([*claimants, *seat.sample(village.living, _TARGETS_TRIED)])
            yield from _orders(village, move, list(patients))
        else:
            yield from _orders(village, move, [it for it in suspects if it not in own.allies])
            yield {"move": move}  # A role that a Change has added may have other limits.


def random_night(seat: Seat, village: PublicView) -> Iterator[Candidate]:
    own = Suspicions(seat, village)
    strangers = [login for login in own.others if login not in own.allies]
    for move in _moves(seat, village):
        yield from _orders(village, move, seat.sample(strangers, _TARGETS_TRIED))


def _moves(seat: Seat, village: PublicView) -> list[str]:
    """Return the night's Moves, with a mere suspicion last."""
    names = village.game.rulebook.phases[village.game.world.phase].moves
    return sorted(seat.sample(names, len(names)), key=lambda name: name == _ANYONES_ORDER)


def _orders(village: PublicView, move: str, targets: Sequence[str]) -> Iterator[Candidate]:
    if "target" in village.game.rulebook.moves[move].keys:
        yield from ({"move": move, "target": target} for target in targets[:_TARGETS_TRIED])
    else:
        yield {"move": move}


def _kill(
    seat: Seat, village: PublicView, own: Suspicions, claimants: Sequence[str]
) -> Iterator[Candidate]:
    """Name the victim that last night's messages agreed on, and propose the next ones.

    The plan is random, because one that the village could predict would expose the Mafia.
    """
    strangers = [login for login in own.others if login not in own.allies]
    by_people, by_bots = _planned_victims(seat)
    wanted = dict.fromkeys([*by_people, *claimants, *by_bots, *seat.sample(strangers, 1)])
    victims = [login for login in wanted if login in strangers]
    later = seat.sample([it for it in strangers if it not in victims[:1]], _VICTIMS_PLANNED)
    has_message = own.allies and later and "message" in village.game.rulebook.moves["kill"].keys
    for order in _orders(village, "kill", victims[:1]):
        if has_message:
            yield {**order, "message": f"Tomorrow night: {', or else '.join(later)}."}
        yield order  # With long logins, the message may be refused as too long.


def _planned_victims(seat: Seat) -> tuple[list[str], list[str]]:
    """Return the words of the Mafia's latest messages: those by people, and those by bots."""
    by_people, by_bots = list[str](), list[str]()
    # The newest note is the day's, so last night's comes before it.
    for note in seat.knowledge.notes[-2:] if seat.knowledge else ():
        for line in note.lines:
            if writer := line.facts.get("writer"):
                words = re.findall(r"[\w-]+", line.text.lower())[1:]
                (by_people if writer in seat.people else by_bots).extend(words)
    return by_people, by_bots
