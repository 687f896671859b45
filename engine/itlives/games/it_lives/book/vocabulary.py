"""What formulas and effects may name under a rulebook. `sight.py` gives the names their values."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from itlives.core.accounts import BALANCES
from itlives.games.it_lives.book.articles import Bodyparts
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.language import limits
from itlives.language.names import KEYWORDS, NUMBER, TRUTH, Group, Kind, Names
from itlives.language.survey import change_of

PLAYER = Kind("a player")
WORN = Kind("a part of a Creature")
SPARE = Kind("a spare part")
NAME = Kind("a name")

BODY = 8
"""The most parts that a Creature can have."""

STATUSES = dict.fromkeys(("incapacitated", "dead"), TRUTH)
OF_A_PLAYER = dict.fromkeys((*BALANCES, "sacked", "spares", "broken"), NUMBER)
IN_A_FIGHT = {"opponent": PLAYER, "fighting": TRUTH, "attacking": TRUTH}
OVER_PLAYERS = ("highest", "lowest", "total")
NEW_RULES = change_of("rules")

RESERVED = frozenset(
    (
        *(*KEYWORDS, *STATUSES, *OF_A_PLAYER, *IN_A_FIGHT, *OVER_PLAYERS),
        *("player", "rivals", "ndays", "weather", "wearing", "has", "holding"),
        *("owner", "template", "type", "rarity", "listed", "price"),
        *("move", "part", "target", "broke", "difference", "rules"),
        *("creature", "name", "status", "parts"),  # Keys that stand beside Attributes in the JSON.
    )
)
"""No Attribute can have these names."""

_FIGURE_STEPS = 10


class Occasion(NamedTuple):
    words: str
    roles: Mapping[str, Kind] = {}


def occasions(rulebook: Rulebook) -> dict[str, Occasion]:
    """What `on` may say, and the further names that effects then see."""
    return {
        "join": Occasion("When the player joins"),
        "start-round": Occasion("As a Round starts"),
        "new-day": Occasion("As each Nday begins"),
        "weather": Occasion("Once the Nday's Weather is drawn"),
        "move": Occasion("After a Move", {"move": Kind("a Move", tuple(rulebook.moves))}),
        "discard": Occasion("When a part is discarded", {"part": WORN}),
        "blow": Occasion("After delivering a Blow", {"part": WORN, "broke": TRUTH, **IN_A_FIGHT}),
        "sack": Occasion("After Attacking a Dead Creature", {"target": PLAYER}),
        "lose": Occasion("When the player's Lab is destroyed"),
        "win": Occasion("When the player wins"),
        NEW_RULES: Occasion("When the rules change"),
        **{
            change_of(name): Occasion(f"On a change of {attribute.title}", {"difference": NUMBER})
            for name, attribute in rulebook.player_attributes.items()
        },
    }


def player_names(rulebook: Rulebook, figures: bool = True) -> Names:
    """The names in a Winning Condition or an `only-if`."""
    template = Kind("a template", tuple(rulebook.template_names))
    creature = dict.fromkeys(rulebook.creature_attributes, NUMBER)
    derived = creature | STATUSES
    stored = dict.fromkeys(rulebook.player_attributes, NUMBER)
    player = Names(
        stored | (derived if figures else {}) | OF_A_PLAYER,
        counts=dict.fromkeys(("wearing", "has", "holding"), template),
        groups={"creature": Group(WORN, BODY), "spares": Group(SPARE, limits.CROWD)},
        settable=(*stored, *BALANCES),
    )
    part = Names(
        {"owner": PLAYER, "template": template, "rarity": NUMBER, "price": NUMBER}
        | {"type": Kind("a Type", rulebook.built_in(Bodyparts).types)}
        | {"broken": TRUTH, "listed": TRUTH, **creature}
    )
    number = Kind("a number of a player's", (*stored, *creature, *OF_A_PLAYER))
    table = {"weather": Kind("a Weather", tuple(rulebook.weather))}
    crowd = Group(PLAYER, limits.CROWD)
    return Names(
        {**player.kinds, **table, "rivals": NUMBER, "ndays": NUMBER},
        counts={**player.counts, **dict.fromkeys(OVER_PLAYERS if figures else (), number)},
        groups={**player.groups, "market": player.groups["spares"]}
        | {"players": crowd, "rivals": crowd},
        settable=player.settable,
        members={PLAYER: player, WORN: part, SPARE: part},
        steps=dict.fromkeys(derived, _FIGURE_STEPS)
        | dict.fromkeys((*OVER_PLAYERS, "holding"), limits.CROWD),
        hidden=dict.fromkeys(IN_A_FIGHT, "Only a bonus and the rules of Combat see a fight."),
    )


def effect_names(rulebook: Rulebook) -> Names:
    return player_names(rulebook).adding({"player": PLAYER})


def standing_names(rulebook: Rulebook) -> Names:
    """The names in a `while` or a `bonus`. Figures are not among them, so none rests on itself."""
    why = (
        'Figures follow from "while" and "bonus". Use parts, the Weather or a player\'s Attribute.'
    )
    hidden = dict.fromkeys((*rulebook.creature_attributes, *STATUSES, *OVER_PLAYERS), why)
    return replace(player_names(rulebook, figures=False).adding(IN_A_FIGHT), hidden=hidden)
