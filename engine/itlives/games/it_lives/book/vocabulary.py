"""What formulas and effects may name under a rulebook. `sight.py` gives the names their values."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from itlives.core.accounts import BALANCES
from itlives.games.it_lives.book.articles import Bodyparts
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.terms import BODY, FIGURE_STEPS
from itlives.language import limits
from itlives.language.names import KEYWORDS, NUMBER, OVER_ALL, TRUTH, Group, Kind, Names, Occasion
from itlives.language.survey import change_of

PLAYER = Kind("a player")
_A_PART = 'A part gets its name from a key with "is: part", or from "pick" or "each".'
WORN = Kind("a part of a Creature", source=_A_PART)
SPARE = Kind("a spare part", source=_A_PART)
NAME = Kind("a name", source='A name comes from a key with "is: name".')

STATUSES = dict.fromkeys(("incapacitated", "dead"), TRUTH)
OF_A_PLAYER = dict.fromkeys((*BALANCES, "sacked", "spares", "broken"), NUMBER)
IN_A_FIGHT = {"opponent": PLAYER, "fighting": TRUTH, "attacking": TRUTH}
NEW_RULES = change_of("rules")
FOR_ALL = ("start-round", "new-day", "weather", NEW_RULES)
"""The occasions that come to every player together."""

EDITION_PLAYER_NAMES = ("bought", "takings", "merit")
"""A rulebook has these and `second` only if they are among its `edition_names`."""
TOTALS: dict[str, Callable[[Iterable[Any]], int]] = {
    **OVER_ALL,
    "second": lambda values: [*sorted(values, reverse=True), 0][1],
}
"""The functions of a number that every player has."""

_RESERVED = frozenset(
    (
        *(*KEYWORDS, *STATUSES, *OF_A_PLAYER, *IN_A_FIGHT, *OVER_ALL),
        *("rivals", "ndays", "weather", "wearing", "has", "holding"),
        *("owner", "template", "type", "rarity", "listed", "price"),
        *("move", "part", "target", "broke", "difference", "rules"),
        *("creature", "name", "status", "parts"),  # Keys that stand beside Attributes in the JSON.
    )
)


def reserved(rulebook: Rulebook) -> frozenset[str]:
    """No Attribute can have these names."""
    return _RESERVED | rulebook.edition_names


def edition_player_names(rulebook: Rulebook) -> list[str]:
    return [name for name in EDITION_PLAYER_NAMES if name in rulebook.edition_names]


def figure_names(rulebook: Rulebook) -> list[str]:
    """The names whose values follow from a Creature's figures."""
    return [*rulebook.creature_attributes, *STATUSES, *rulebook.edition_names & {"merit"}]


def _totals(rulebook: Rulebook) -> list[str]:
    return [name for name in TOTALS if name in OVER_ALL or name in rulebook.edition_names]


def occasions(rulebook: Rulebook) -> dict[str, Occasion]:
    """What `on` may say, and the further names that effects then see."""
    return {
        "join": Occasion("When the player joins"),
        "start-round": Occasion("As a Round starts"),
        "new-day": Occasion("As each Nday begins"),
        "weather": Occasion("Once the Nday's Weather is drawn"),
        "move": Occasion(
            "After a Move", {"move": Kind("a Move", tuple(rulebook.moves)), "target": PLAYER}
        ),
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
    stored = dict.fromkeys(rulebook.player_attributes, NUMBER)
    added = edition_player_names(rulebook)
    kinds = stored | creature | STATUSES | OF_A_PLAYER | dict.fromkeys(added, NUMBER)
    unseen = () if figures else figure_names(rulebook)
    player = Names(
        {name: kind for name, kind in kinds.items() if name not in unseen},
        counts=dict.fromkeys(("wearing", "has", "holding"), template),
        groups={"creature": Group(WORN, BODY), "spares": Group(SPARE, limits.CROWD)},
        settable=(*stored, *BALANCES),
    )
    part = Names(
        {"owner": PLAYER, "template": template, "rarity": NUMBER, "price": NUMBER}
        | {"type": Kind("a Type", rulebook.built_in(Bodyparts).types)}
        | {"broken": TRUTH, "listed": TRUTH, **creature}
    )
    number = Kind("a number of a player's", (*stored, *creature, *OF_A_PLAYER, *added))
    table = dict.fromkeys((*rulebook.game_attributes, "rivals", "ndays"), NUMBER)
    crowd = Group(PLAYER, limits.CROWD)
    return Names(
        {**player.kinds, "weather": Kind("a Weather", tuple(rulebook.weather)), **table},
        counts={**player.counts, **dict.fromkeys(_totals(rulebook) if figures else (), number)},
        groups={**player.groups, "market": player.groups["spares"]}
        | {"players": crowd, "rivals": crowd},
        settable=(*player.settable, *rulebook.game_attributes),
        members={PLAYER: player, WORN: part, SPARE: part},
        hidden=dict.fromkeys(IN_A_FIGHT, "Only a bonus and the rules of Combat see a fight."),
        reserved=reserved(rulebook).union(rulebook.attributes),
    )


def effect_names(rulebook: Rulebook, standing_steps: int) -> Names:
    """A figure is worked out whenever it is looked at, so it costs more the more bonuses it has."""
    names = player_names(rulebook).adding({"player": PLAYER})
    figure = max(FIGURE_STEPS, standing_steps // 10)
    steps = dict.fromkeys(figure_names(rulebook), figure)
    hidden = {
        "target": 'A Move has a target once it says "keys: {target: player}".',
        "move": 'Only the effects of something "on: move" see it.',
    }
    steps |= dict.fromkeys(_totals(rulebook), limits.CROWD)
    return replace(names, steps=steps, hidden={**names.hidden, **hidden})


def standing_names(rulebook: Rulebook) -> Names:
    """The names in a `while` or a `bonus`. Figures are not among them, so none rests on itself."""
    why = (
        'Figures follow from "while" and "bonus". Use parts, the Weather or a player\'s Attribute.'
    )
    hidden = dict.fromkeys((*figure_names(rulebook), *_totals(rulebook)), why)
    why = 'Only effects see an occasion\'s names. Put an "if" among the effects.'
    hidden |= dict.fromkeys(("move", "part", "target", "broke", "difference"), why)
    return replace(player_names(rulebook, figures=False).adding(IN_A_FIGHT), hidden=hidden)


def for_nobody(names: Names) -> Names:
    """What is left of them in something that happens once, and so to no one player."""
    player = names.members[PLAYER]
    own = {*player.kinds, *player.counts, *player.groups, *IN_A_FIGHT, "player"}
    why = 'What happens "once" has no player. Go through the players with "each" or "pick".'
    return replace(
        names,
        kinds={name: kind for name, kind in names.kinds.items() if name not in own},
        counts={name: kind for name, kind in names.counts.items() if name not in own},
        groups={name: group for name, group in names.groups.items() if name not in own},
        settable=[name for name in names.settable if name not in own],
        hidden={**names.hidden, **dict.fromkeys(own, why)},
    )
