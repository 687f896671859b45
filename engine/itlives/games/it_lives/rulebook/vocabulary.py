"""The names that formulas and effects may use under a rulebook. `../scope.py` has their values."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from itlives.games.it_lives.constants import FIGURE_STEPS, MAX_BODY_PARTS
from itlives.games.it_lives.rulebook.articles import Bodyparts
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.rules import limits
from itlives.rules.names import KEYWORDS, NUMBER, OVER_ALL, TRUTH, Group, Kind, Names, Occasion
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.rulebook.vocabulary import PLAYER

_A_PART = 'A part gets its name from a key with "is: part", or from "pick" or "each".'
ATTACHED = Kind("a part of a Creature", source=_A_PART)
SPARE = Kind("a spare part", source=_A_PART, can_be_empty=True)

STATUSES = dict.fromkeys(("incapacitated", "dead"), TRUTH)
PLAYER_NUMBERS = dict.fromkeys((*BALANCES, "sacked", "spares", "broken"), NUMBER)
FIGHT_NAMES = {"opponent": PLAYER, "fighting": TRUTH, "attacking": TRUTH}
EDITION_PLAYER_NAMES = ("bought", "takings", "merit")
"""A rulebook has these names, and `second`, only if they are among its `edition_names`."""
TOTALS: dict[str, Callable[[Iterable[Any]], int]] = {
    **OVER_ALL,
    "second": lambda values: [*sorted(values, reverse=True), 0][1],
}
"""The functions that combine every player's value of a name, as in `highest(muscle)`."""

_RESERVED = frozenset(
    (
        *(*KEYWORDS, *STATUSES, *PLAYER_NUMBERS, *FIGHT_NAMES, *OVER_ALL),
        *("rivals", "ndays", "weather", "wearing", "has", "holding"),
        *("owner", "template", "type", "rarity", "listed", "price"),
        *("move", "part", "target", "broke", "difference", "rules"),
        *("creature", "name", "status", "parts"),  # The JSON has these beside Attributes.
    )
)


def reserved_names(rulebook: Rulebook) -> frozenset[str]:
    """Return the names that no Attribute can have."""
    return _RESERVED | rulebook.edition_names


def edition_player_names(rulebook: Rulebook) -> list[str]:
    return [name for name in EDITION_PLAYER_NAMES if name in rulebook.edition_names]


def figure_names(rulebook: Rulebook) -> list[str]:
    """Return the names whose values follow from a Creature's figures."""
    return [*rulebook.creature_attributes, *STATUSES, *rulebook.edition_names & {"merit"}]


def _total_functions(rulebook: Rulebook) -> list[str]:
    return [name for name in TOTALS if name in OVER_ALL or name in rulebook.edition_names]


def occasions(rulebook: Rulebook) -> dict[str, Occasion]:
    own = {
        "start-round": Occasion("As a Round starts", is_for_all=True),
        "weather": Occasion("Once the Nday's Weather is drawn", is_for_all=True),
        "discard": Occasion("When a part is discarded", {"part": ATTACHED}),
        "blow": Occasion(
            "After delivering a Blow", {"part": ATTACHED, "broke": TRUTH, **FIGHT_NAMES}
        ),
        "sack": Occasion("After Attacking a Dead Creature", {"target": PLAYER}),
        "lose": Occasion("When the player's Lab is destroyed"),
    }
    if rulebook.language.is_extended:
        roles = {"part": SPARE, "buyer": PLAYER, "price": NUMBER}
        own["sale"] = Occasion("When the player has sold a part", roles)
    return own


def player_names(rulebook: Rulebook, figures: bool = True) -> Names:
    """Return the names that a Winning Condition or an `only-if` may use.

    If `figures` is false, the totals and all that follows from a Creature's figures are left out.
    """
    template = Kind("a template", tuple(rulebook.template_names))
    tag = Kind("a template or a tag", tuple(rulebook.templates_by_tag))
    types = rulebook.built_in(Bodyparts).types
    creature = dict.fromkeys(rulebook.creature_attributes, NUMBER)
    player_attributes = dict.fromkeys(rulebook.player_attributes, NUMBER)
    edition_names = edition_player_names(rulebook)
    kinds = (
        player_attributes
        | creature
        | STATUSES
        | PLAYER_NUMBERS
        | dict.fromkeys(edition_names, NUMBER)
    )
    left_out = () if figures else figure_names(rulebook)
    player = Names(
        {name: kind for name, kind in kinds.items() if name not in left_out},
        counts=dict.fromkeys(("wearing", "has", "holding"), tag),
        groups={
            "creature": Group(ATTACHED, MAX_BODY_PARTS),
            "spares": Group(SPARE, limits.CROWD),
        },
        settable=(*player_attributes, *BALANCES),
    )
    part = Names(
        {"owner": PLAYER, "template": template, "rarity": NUMBER, "price": NUMBER}
        | {"type": Kind("a Type", types)}
        | {"broken": TRUTH, "listed": TRUTH, **creature}
    )
    number = Kind(
        "a number of a player's", (*player_attributes, *creature, *PLAYER_NUMBERS, *edition_names)
    )
    shared = dict.fromkeys((*rulebook.game_attributes, "rivals", "ndays"), NUMBER)
    crowd = Group(PLAYER, limits.CROWD)
    return Names(
        {**player.kinds, "weather": Kind("a Weather", tuple(rulebook.weather)), **shared},
        counts={
            **player.counts,
            **dict.fromkeys(_total_functions(rulebook) if figures else (), number),
        },
        groups={**player.groups, "market": player.groups["spares"]}
        | {"players": crowd, "rivals": crowd},
        settable=(*player.settable, *rulebook.game_attributes),
        members={PLAYER: player, ATTACHED: part, SPARE: part},
        hidden=dict.fromkeys(FIGHT_NAMES, "Only a bonus and the rules of Combat see a fight."),
        reserved=reserved_names(rulebook).union(rulebook.attributes),
        tags=dict.fromkeys((ATTACHED, SPARE), tag._replace(words=(*tag.words, *types))),
    )


def name_steps(rulebook: Rulebook, bonus_steps: int) -> dict[str, int]:
    """Return the cost of the names that take more than one step.

    A figure may be worked out each time that it is read, so its cost grows with `bonus_steps`,
    the most steps that one Creature's bonuses can take.
    """
    steps = dict.fromkeys(figure_names(rulebook), max(FIGURE_STEPS, bonus_steps // 10))
    return steps | dict.fromkeys(_total_functions(rulebook), limits.CROWD)


def bonus_names(rulebook: Rulebook) -> Names:
    """Return the names that a `while` or a `bonus` may use.

    A Creature's figures are left out, because they are calculated from these formulas.
    """
    explanation = (
        'Figures follow from "while" and "bonus". Use parts, the Weather or a player\'s Attribute.'
    )
    hidden = dict.fromkeys((*figure_names(rulebook), *_total_functions(rulebook)), explanation)
    explanation = 'Only effects see an occasion\'s names. Put an "if" among the effects.'
    hidden |= dict.fromkeys(("move", "part", "target", "broke", "difference"), explanation)
    return replace(player_names(rulebook, figures=False).adding(FIGHT_NAMES), hidden=hidden)
