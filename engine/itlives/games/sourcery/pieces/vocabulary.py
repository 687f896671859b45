"""The events, names and verbs that a trigger can use.

`duel/effect_context.py` gives the names their values, and carries out the verbs.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from itlives.games.sourcery import constants
from itlives.games.sourcery.resources import BASIC, CATEGORIES, VANILLA
from itlives.rules import verbs
from itlives.rules.effects import Effect, Line
from itlives.rules.fields import Word, one_of
from itlives.rules.formula import ParsedFormula, Reference
from itlives.rules.functions import Tally
from itlives.rules.glossary import Glossary
from itlives.rules.language import Language
from itlives.rules.names import NUMBER, Group, Kind, Names, Occasion
from itlives.rules.refusal import Refusal
from itlives.rules.type_check import TypeChecker, two_meanings
from itlives.rules.words import join_words, quoted, suggest

KINDS = ("generator", "creature", "artifact", "spell", "powerup")

PIECE = Kind("a piece", source='Name "this", or give the trigger a "target".')
PLAYER = Kind("a player")
_CATEGORY = Kind("a category's resources")

ALTERABLE = ("attack", "defense", "speed", "damage")
"""The numbers of a piece that an effect can change."""
_PIECE_NAMES = Names(
    dict.fromkeys((*ALTERABLE, "range", "level", "distance"), NUMBER)
    | {"kind": Kind("a kind of piece", KINDS)}
    | {"category": Kind("a category", (VANILLA, *CATEGORIES))},
    settable=ALTERABLE,
)
_PLAYER_NAMES = Names(dict.fromkeys(("life", *BASIC), NUMBER), settable=("life", *BASIC))
_CATEGORY_NAMES = Names(dict.fromkeys(BASIC, NUMBER), settable=BASIC)
_ATTACK_NAMES = {"foe": PIECE, "power": NUMBER}


EVENTS = {
    "turn-start": Occasion("As your turn starts"),
    "attacking": Occasion("When it attacks", _ATTACK_NAMES),
    "attacked": Occasion("When it is attacked", _ATTACK_NAMES),
    "slaying": Occasion("When it slays a piece", {"foe": PIECE}),
    "dying": Occasion("When it dies", {"foe": PIECE}),
    "button": Occasion("When you press its button"),
}

_UNAVAILABLE_HINTS = {
    "foe": "Only a trigger on attacking, attacked, slaying or dying has a foe.",
    "power": "Only a trigger on attacking or attacked has an attack's power.",
    "target": 'Only a trigger with a "target" has one.',
    "mode": 'Only a piece with "modes" has one.',
    **{name: f'Say whose, as in "this.{name}".' for name in _PIECE_NAMES.kinds},
}


def names_for_event(event: str, modes: Collection[str], has_target: bool) -> Names:
    """Return the names that a trigger on `event` can use. `modes` are its piece's modes."""
    kinds = {
        **dict.fromkeys((*BASIC, "turn"), NUMBER),
        "this": PIECE,
        "player": PLAYER,
        "opponent": PLAYER,
        **dict.fromkeys(CATEGORIES, _CATEGORY),
        **EVENTS[event].roles,
        **({"target": PIECE} if has_target else {}),
        **({"mode": Kind("one of its modes", tuple(modes))} if modes else {}),
    }
    group = Group(PIECE, constants.MAX_DECK_SIZE)
    return Names(
        kinds,
        groups={"allies": group, "enemies": group},
        settable=[name for name in (*BASIC, "power") if name in kinds],
        members={PIECE: _PIECE_NAMES, PLAYER: _PLAYER_NAMES, _CATEGORY: _CATEGORY_NAMES},
        tags={PIECE: Kind("a kind or a category", (*KINDS, VANILLA, *CATEGORIES))},
        hidden=_UNAVAILABLE_HINTS,
        reserved=(*kinds, "foe", "power", "target", "mode"),
    )


def condition_steps(condition: ParsedFormula | Tally) -> int:
    """Return the most steps that testing a condition can take, with its loops over pieces."""
    loops = (constants.MAX_DECK_SIZE * max(1, condition_steps(it.body)) for it in condition.loops)
    return condition.size + sum(loops)


@dataclass
class TriggerChecker(TypeChecker):
    """Checks a trigger's effects. It knows the trigger's event, which `reflect` depends on."""

    event: str = ""

    def declare(self, name: str, kind: Kind, *at: str) -> None:
        word_lists = (
            known.words for known in (*self.names.kinds.values(), *_PIECE_NAMES.kinds.values())
        )
        if name in self.names.reserved or any(name in words for words in word_lists):
            raise two_meanings(name, *at)
        super().declare(name, kind, *at)


class Hit(verbs.BaseHit):
    """`hit: {target: 2}` damages a piece or a player.

    It is not an attack, so it can't be blocked or reflected.
    """

    def check(self, checker: TriggerChecker) -> None:
        self.check_targets(checker, PIECE, PLAYER)

    def describe(self, glossary: Glossary) -> Line:
        hits = (
            f"{glossary.amount('damage', amount)} to {glossary.subject(path)}"
            for path, amount in self.hit.items()
        )
        return Line(f"deal {join_words(hits)}")


class Reflect(Effect):
    """`reflect: attack` sends the attack back at the attacker. It works only `on: attacked`."""

    reflect: Annotated[Literal["attack"], one_of("attack")]

    def check(self, checker: TriggerChecker) -> None:
        if checker.event != "attacked":
            reason = 'There is no attack to reflect. Write "on: attacked".'
            raise Refusal("unknown-key", reason, "reflect")

    def play(self, context: Any) -> None:
        context.reflect()

    def describe(self, glossary: Glossary) -> Line:
        return Line("reflect the attack")


class Die(Effect):
    """`die: this` kills a piece."""

    die: Reference

    def check(self, checker: TriggerChecker) -> None:
        checker.reference(self.die, (PIECE,), "die")

    def play(self, context: Any) -> None:
        context.die(self.die)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.die)} dies")


class Switch(Effect):
    """`switch: rage` changes the mode of the trigger's own piece."""

    switch: Word

    def check(self, checker: TriggerChecker) -> None:
        modes = checker.names.kinds["mode"].words if "mode" in checker.names.kinds else ()
        if self.switch not in modes:
            fix = suggest(self.switch, modes) if modes else 'List it under "modes".'
            reason = f"{quoted(self.switch)} is not a mode of this piece. {fix}"
            raise Refusal("bad-value", reason, "switch")

    def play(self, context: Any) -> None:
        context.switch(self.switch)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"switch it to {glossary.title(self.switch)} mode")


VERBS: dict[str, type[Effect]] = {
    **{name: verbs.VERBS[name] for name in ("gain", "lose", "set", "let", "if", "each")},
    "hit": Hit,
    "reflect": Reflect,
    "die": Die,
    "switch": Switch,
}
"""The verbs that triggers can use. None of them casts a die."""

BASIC_LANGUAGE = Language(f"{__name__}:VERBS")
EXTENDED_LANGUAGE = BASIC_LANGUAGE.extended()
"""Edition 2 gives triggers more kinds of formula, and no more verbs."""
