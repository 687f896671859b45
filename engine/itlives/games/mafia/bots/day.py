"""What the bots do by day.

Whether a bot moves, and with which kind of Move, follows from the `PublicView` alone. Its role
changes only the odds of whom it names and what it says.
"""

from collections.abc import Iterator, Sequence

from itlives.games.base.bots import Candidate, Seat
from itlives.games.engine.world import GAME
from itlives.games.mafia.bots.village import PublicView, Suspicions, ranked
from itlives.games.mafia.constants import MAFIA

_MAX_ACCUSATIONS = 3
"""For one bot in one day. Its last one always joins the crowd, so that the day ends."""
_CHANCE_TO_SPEAK, _CHANCE_TO_SPEAK_OF_FINDINGS = 0.25, 0.5
_CHANCE_TO_BLUFF, _CHANCE_TO_BLUFF_IF_PRESSED = 0.12, 0.6
_CHANCE_TO_TELL, _CHANCE_TO_NAME_INNOCENT = 0.85, 0.25
_MAIN_SUSPECT_ODDS = 8
"""The odds with which a bot that has no better idea turns on the main suspect."""
_PERSON_BONUS, _CLAIM_BONUS = 1, 3
"""How many more accusers each of these is worth, when the bots choose whom to gather against."""

_SMALL_TALK = (
    "I don't like the look of {suspect}.",
    "Where was {suspect} last night?",
    "{suspect} has mud on their boots.",
    "I would trust {friend} with my life.",
    "It can't be {friend}. Can it?",
    "Somebody here is lying, and I am looking at {suspect}.",
    "Let us not be hasty. But it is {suspect}.",
    "I slept badly. Did anyone else hear the gate?",
)
_PLEAS = (
    "You have the wrong one. Look at {suspect}!",
    "I was in bed all night, I swear it.",
    "Lynch me, and you will be sorry by morning.",
    "This is just what {suspect} wants.",
)


def sensible_day(seat: Seat, village: PublicView) -> Iterator[Candidate]:
    """Perhaps speak, accuse a suspect, and then gather with the others against one player."""
    login, suspect = seat.login, _main_suspect(village)
    is_in_danger = suspect == login and village.accusers[login] > 1
    if not village.moves_today[login, "remark"] and (is_in_danger or _speaks(village, login)):
        yield {"move": "remark", "message": _remark(seat, village, is_in_danger)}
    made = village.moves_today[login, "accuse"]
    if not village.accusing[login] and made < _MAX_ACCUSATIONS:
        weights = Suspicions(seat, village).weights()
        for target in weights:
            weights[target] *= 1 + village.accusers[target]
        yield from _accusations(village, ranked(seat, weights))
    elif suspect and login in _followers(village, suspect):
        if not village.is_last_nday and not all(village.accusing.values()):
            return
        weights = Suspicions(seat, village).weights()
        weights[suspect] *= _MAIN_SUSPECT_ODDS * len(weights)
        is_last = made + 1 >= _MAX_ACCUSATIONS
        yield from _accusations(village, [suspect] if is_last else ranked(seat, weights))


def random_day(seat: Seat, village: PublicView) -> Iterator[Candidate]:
    """The first to move accuses anyone, and the rest follow. So all are as likely to be lynched."""
    if suspect := _main_suspect(village, heeds_talk=False):
        if seat.login in _followers(village, suspect):
            yield from _accusations(village, [suspect])
    elif village.moves_today[seat.login, "accuse"] < _MAX_ACCUSATIONS:
        others = [login for login in village.living if login != seat.login]
        yield from _accusations(village, seat.sample(others, len(others)))


def _main_suspect(village: PublicView, heeds_talk: bool = True) -> str | None:
    """Return the accused player against whom the bots gather."""
    scores = {login: float(count) for login, count in village.accusers.items()}
    if heeds_talk:
        bonuses = [(village.accusing[login], _PERSON_BONUS) for login in village.people]
        bonuses += [(login, _CLAIM_BONUS) for login in village.liars]
        for speaker, target, is_mafia in village.standing_claims:
            bonuses += [(target, _CLAIM_BONUS if is_mafia else -1), (speaker, -1)]
        for login, bonus in bonuses:
            if login in scores:
                scores[login] += bonus
    return max(
        scores, key=lambda it: (scores[it], village.public_random("leader", it)), default=None
    )


def _room_below_majority(village: PublicView, target: str) -> int:
    """Return how many bots may join in now. No bot ends a day before every person has accused."""
    if all(village.accusing[login] for login in village.people):
        return len(village.living)
    return max(0, len(village.living) // 2 - village.accusers[target])


def _followers(village: PublicView, suspect: str) -> list[str]:
    """Return the bots that may turn on the suspect now. With drand's dice, all move at once."""
    able = [
        login
        for login in village.living
        if suspect not in (login, village.accusing[login]) and login not in village.people
        if village.moves_today[login, "accuse"] < _MAX_ACCUSATIONS
    ]
    return able[: _room_below_majority(village, suspect)]


def _accusations(village: PublicView, targets: Sequence[str]) -> Iterator[Candidate]:
    for target in targets:
        if _room_below_majority(village, target):
            yield {"move": "accuse", "target": target}


def _may_have_findings(village: PublicView) -> bool:
    return village.has_detective and village.value(GAME, "days") != 1


def _speaks(village: PublicView, login: str) -> bool:
    chance = _CHANCE_TO_SPEAK_OF_FINDINGS if _may_have_findings(village) else _CHANCE_TO_SPEAK
    return village.public_random("speak", login) < chance


def _remark(seat: Seat, village: PublicView, is_in_danger: bool) -> str:
    """Return a finding or small talk.

    The Mafia can say all that the Detective can, and say nothing that the Detective would not.
    """
    own = Suspicions(seat, village)
    suspects = ranked(seat, own.weights())
    told = {it.target: it.is_mafia for it in village.claims if it.speaker == seat.login}
    exposed, cleared = own.exposed, [login for login in own.cleared if login not in told]
    is_pressed = is_in_danger or bool(told)
    chance = _CHANCE_TO_BLUFF_IF_PRESSED if is_pressed else _CHANCE_TO_BLUFF
    if own.role == MAFIA and _may_have_findings(village) and seat.secret() < chance:
        untold = [login for login in suspects if login not in told]
        exposed = [login for login in suspects if told.get(login)] or untold[:1]
        cleared = untold[::-1]
    if exposed and seat.secret() < _CHANCE_TO_TELL:
        return f"I am the Detective. {exposed[0]} is Mafia."
    if cleared and seat.secret() < (_CHANCE_TO_TELL if is_pressed else _CHANCE_TO_NAME_INNOCENT):
        return f"I am the Detective. {cleared[0]} is not Mafia."
    (words,) = seat.sample(_PLEAS if is_in_danger else _SMALL_TALK, 1)
    return words.format(suspect=suspects[0], friend=suspects[-1])
