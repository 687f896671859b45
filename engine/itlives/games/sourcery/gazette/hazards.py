"""Which triggers could spoil a step that was composed before they fired."""

from collections.abc import Iterable

from itlives.games.sourcery.pieces.template import Trigger
from itlives.games.sourcery.pieces.vocabulary import Die, Hit, Reflect
from itlives.language.effects import Effect
from itlives.language.formula import Parsed
from itlives.language.verbs import Each, Gain, If, Lose, Set

_VITAL = ("defense", "speed", "damage")


def can_harm(effects: Iterable[Effect]) -> bool:
    """Whether they might kill or slow any piece."""
    return any(map(_can_harm, effects))


def _can_harm(effect: Effect) -> bool:
    match effect:
        case Die() | Reflect():
            return True
        case Hit(hit=struck):
            return any(path[0] not in ("player", "opponent") for path in struck)
        case Lose(lose=amounts) | Set(set=amounts):
            return any(path[-1] in _VITAL for path in amounts)
        case Gain(gain=amounts):
            vital = ((path[-1], amount) for path, amount in amounts.items() if path[-1] in _VITAL)
            return any(name == "damage" or _may_be_negative(amount) for name, amount in vital)
        case If():
            return can_harm((*effect.then, *effect.else_))
        case Each():
            return can_harm(effect.do)
    return False


def _may_be_negative(amount: Parsed) -> bool:
    """No figure is, but a bare name may come from a `let`."""
    return "-" in amount.text or any(len(path) == 1 for path in amount.paths)


def is_fatal(trigger: Trigger) -> bool:
    """Whether its own piece is sure to die of it."""
    return any(isinstance(it, Die) and it.die == ("this",) for it in trigger.form.effects)
