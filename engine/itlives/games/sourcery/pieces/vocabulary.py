"""What a trigger may name and do. `duel/scene.py` gives the names their values."""

from collections.abc import Collection
from typing import Annotated, Any, Literal

from itlives.games.sourcery import terms
from itlives.games.sourcery.resources import BASIC, CATEGORIES, VANILLA
from itlives.language import verbs
from itlives.language.effects import Effect, Glossary, Line
from itlives.language.fields import Word, one_of
from itlives.language.formula import Reference
from itlives.language.names import NUMBER, Group, Kind, Names, Occasion
from itlives.language.refusal import Refusal
from itlives.language.survey import Survey, two_meanings
from itlives.language.words import advice, quoted, series

KINDS = ("generator", "creature", "artifact", "spell", "powerup")

PIECE = Kind("a piece", source='Name "this", or give the trigger a "target".')
PLAYER = Kind("a player")
_STORE = Kind("a category's resources")

ALTERABLE = ("attack", "defense", "speed", "damage")
_OF_A_PIECE = Names(
    dict.fromkeys((*ALTERABLE, "range", "level", "distance"), NUMBER)
    | {"kind": Kind("a kind of piece", KINDS)}
    | {"category": Kind("a category", (VANILLA, *CATEGORIES))},
    settable=ALTERABLE,
)
_OF_A_PLAYER = Names(dict.fromkeys(("life", *BASIC), NUMBER), settable=("life", *BASIC))
_OF_A_STORE = Names(dict.fromkeys(BASIC, NUMBER), settable=BASIC)
_IN_AN_ATTACK = {"foe": PIECE, "power": NUMBER}


EVENTS = {
    "turn-start": Occasion("As its owner's turn starts"),
    "attacking": Occasion("When it attacks", _IN_AN_ATTACK),
    "attacked": Occasion("When it is attacked", _IN_AN_ATTACK),
    "slaying": Occasion("When it slays a piece", {"foe": PIECE}),
    "dying": Occasion("When it dies", {"foe": PIECE}),
    "button": Occasion("When its button is pressed"),
}

_HIDDEN = {
    "foe": "Only a trigger on attacking, attacked, slaying or dying has a foe.",
    "power": "Only a trigger on attacking or attacked has an attack's power.",
    "target": 'Only a trigger with a "target" has one.',
    "mode": 'Only a piece with "modes" has one.',
    **{name: f'Say whose, as in "this.{name}".' for name in _OF_A_PIECE.kinds},
}


def names_on(event: str, modes: Collection[str], has_target: bool) -> Names:
    kinds = {
        **dict.fromkeys((*BASIC, "turn"), NUMBER),
        "this": PIECE,
        "player": PLAYER,
        "opponent": PLAYER,
        **dict.fromkeys(CATEGORIES, _STORE),
        **EVENTS[event].roles,
        **({"target": PIECE} if has_target else {}),
        **({"mode": Kind("one of its modes", tuple(modes))} if modes else {}),
    }
    side = Group(PIECE, terms.DECK)
    return Names(
        kinds,
        groups={"allies": side, "enemies": side},
        settable=[name for name in (*BASIC, "power") if name in kinds],
        members={PIECE: _OF_A_PIECE, PLAYER: _OF_A_PLAYER, _STORE: _OF_A_STORE},
        hidden=_HIDDEN,
        reserved=(*kinds, "foe", "power", "target", "mode"),
    )


class TriggerSurvey(Survey):
    event = ""

    def inner(self, times: int = 1) -> "TriggerSurvey":
        inner = super().inner(times)
        inner.event = self.event
        return inner

    def declare(self, name: str, kind: Kind, *at: str) -> None:
        words = (each.words for each in (*self.names.kinds.values(), *_OF_A_PIECE.kinds.values()))
        if name in self.names.reserved or any(name in each for each in words):
            raise two_meanings(name, *at)
        super().declare(name, kind, *at)


class Hit(verbs.Hitting):
    """Damage that is no attack, so it can't be blocked or reflected."""

    def survey(self, survey: TriggerSurvey) -> None:
        self.survey_targets(survey, PIECE, PLAYER)

    def describe(self, glossary: Glossary) -> Line:
        hits = (
            f"{glossary.subject(path)} for {glossary.amount((), amount)} damage"
            for path, amount in self.hit.items()
        )
        return Line(f"hit {series(hits)}")


class Reflect(Effect):
    reflect: Annotated[Literal["attack"], one_of("attack")]

    def survey(self, survey: TriggerSurvey) -> None:
        if survey.event != "attacked":
            reason = 'There is no attack to reflect. Write "on: attacked".'
            raise Refusal("unknown-key", reason, "reflect")

    def play(self, stage: Any) -> None:
        stage.reflect()

    def describe(self, glossary: Glossary) -> Line:
        return Line("reflect the attack")


class Die(Effect):
    die: Reference

    def survey(self, survey: TriggerSurvey) -> None:
        survey.reference(self.die, (PIECE,), "die")

    def play(self, stage: Any) -> None:
        stage.die(self.die)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.die)} dies")


class Switch(Effect):
    switch: Word

    def survey(self, survey: TriggerSurvey) -> None:
        modes = survey.names.kinds["mode"].words if "mode" in survey.names.kinds else ()
        if self.switch not in modes:
            fix = advice(self.switch, modes) if modes else 'List it under "modes".'
            reason = f"{quoted(self.switch)} is not a mode of this piece. {fix}"
            raise Refusal("bad-value", reason, "switch")

    def play(self, stage: Any) -> None:
        stage.switch(self.switch)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"switch to the mode `{self.switch}`")


VERBS: dict[str, type[Effect]] = {
    **{name: verbs.VERBS[name] for name in ("gain", "lose", "set", "let", "if", "each")},
    "hit": Hit,
    "reflect": Reflect,
    "die": Die,
    "switch": Switch,
}
"""None casts a die."""
