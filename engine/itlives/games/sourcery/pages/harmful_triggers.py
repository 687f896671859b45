"""Finding triggers that could make a later step of the turn illegal, so the composer can warn."""

from collections.abc import Iterable

from itlives.games.sourcery.pieces.template import Trigger
from itlives.games.sourcery.pieces.vocabulary import Die, Hit, Reflect
from itlives.rules.effects import Effect
from itlives.rules.formula import ParsedFormula
from itlives.rules.verbs import Each, Gain, If, Lose, Set

_RISKY_STATS = ("defense", "speed", "damage")


def can_harm(effects: Iterable[Effect]) -> bool:
    """Return whether the effects might kill or slow any piece."""
    return any(map(_can_harm, effects))


def _can_harm(effect: Effect) -> bool:
    match effect:
        case Die() | Reflect():
            return True
        case Hit(hit=struck):
            return any(path[0] not in ("player", "opponent") for path in struck)
        case Lose(lose=amounts) | Set(set=amounts):
            return any(path[-1] in _RISKY_STATS for path in amounts)
        case Gain(gain=amounts):
            risky = (
                (path[-1], amount) for path, amount in amounts.items() if path[-1] in _RISKY_STATS
            )
            return any(name == "damage" or _may_be_negative(amount) for name, amount in risky)
        case If():
            return can_harm((*effect.then, *effect.else_))
        case Each():
            return can_harm(effect.do)
    return False


def _may_be_negative(amount: ParsedFormula) -> bool:
    """Return whether an amount could be below 0. Stats never are, but a name from `let` can be."""
    return "-" in amount.text or any(len(path) == 1 for path in amount.paths)


def is_fatal(trigger: Trigger) -> bool:
    """Return whether the trigger is certain to kill its own piece."""
    return any(
        isinstance(effect, Die) and effect.die == ("this",) for effect in trigger.spec.effects
    )
