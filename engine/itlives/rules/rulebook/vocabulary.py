"""The names and the occasions that a rulebook's formulas may use.

`itlives.games.engine.scope` gives the names their values.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache

from itlives.rules import limits
from itlives.rules.names import (
    KEYWORDS,
    NOTHING,
    NUMBER,
    OVER_ALL,
    TRUTH,
    Group,
    Kind,
    Names,
    Occasion,
)
from itlives.rules.rulebook.articles import BALANCES, Attribute
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.type_check import change_of
from itlives.rules.words import join_words, normalize

PLAYER = Kind("a player", can_be_empty=True)
NAME = Kind("a name", source='A name comes from a key with "is: name".', can_be_empty=True)
THING = Kind(
    "a thing",
    source='A thing gets its name from a key with "is: thing", or from "pick", "each" or "make".',
    can_be_empty=True,
)
CHANGE = Kind("a Change", source='A Change gets its name from a key with "is: change".')
HAND = Kind("a player's own place")

CHANGE_OF_RULES = change_of("rules")
ANNOUNCEMENT = "announcement"
"""The occasion on which the Scribe plays rules, after each phase's `closing`."""
CHANGE_NUMBERS = ("age", "for", "against", "abstaining")
CHANGE_GROUPS = ("supporters", "opponents", "voters")
RESERVED = (
    *(*KEYWORDS, *BALANCES, *OVER_ALL),
    *("rivals", "ndays", "owner", "template", "move", "target", "difference", "rules"),
)
"""The names that no Attribute or place can have."""

_ONLY_IN_EFFECTS = {
    "target": 'A Move has a target once it says "keys: {target: player}".',
    "move": 'Only the effects of something "on: move" see it.',
}


def place_kind(rulebook: Rulebook) -> Kind:
    source = 'Add one with "add place".'
    return Kind("a place", tuple(rulebook.neighbours), source, can_be_empty=True)


def template_kind(rulebook: Rulebook) -> Kind:
    return Kind("a template", tuple(map(normalize, rulebook.written["template"])))


def attribute_kind(rulebook: Rulebook, attribute: Attribute) -> Kind:
    if attribute.among:
        return Kind(f"a value of {attribute.title}", attribute.among, can_be_empty=True)
    kinds = {"number": NUMBER, "word": NAME, "player": PLAYER, "thing": THING}
    return (kinds | {"place": place_kind(rulebook), **rulebook.extension.value_kinds})[
        attribute.is_
    ]


def most_things(rulebook: Rulebook, templates: Collection[str]) -> int:
    """Return how many things of these templates there can be.

    An unlimited template counts as `limits.THINGS`, so nested loops over it exceed the step limit.
    """
    return sum(rulebook.thing_templates[name].limit or limits.THINGS for name in templates)


def occasions(rulebook: Rulebook) -> dict[str, Occasion]:
    """Return the occasions that `on` may name, each with the extra names that its effects see."""
    move_names = {"move": Kind("a Move", tuple(rulebook.moves)), "target": PLAYER}
    common = {
        "join": Occasion("When the player joins"),
        "new-day": Occasion("As each Nday begins", is_for_all=True),
        "move": Occasion("After a Move", move_names),
        "win": Occasion("When the player wins"),
        CHANGE_OF_RULES: Occasion("When the rules change", is_for_all=True),
    }
    if rulebook.language.is_extended:
        common["turn"] = Occasion("As the player's turn begins")
        if rulebook.sealed_phases:
            common["seal"] = Occasion("When the player sends a sealed order")
        if rulebook.has_secrets:
            common[ANNOUNCEMENT] = Occasion("Before each announcement", is_for_all=True)
    changes = {
        change_of(name): Occasion(f"On a change of {attribute.title}", {"difference": NUMBER})
        for name, attribute in rulebook.attributes.items()
        if attribute.of in ("player", "account") and attribute.is_ == "number"
        if not attribute.equals and attribute.seen_by == "everyone"
    }
    return {**common, **rulebook.extension.occasions(rulebook), **changes}


def names_in(rulebook: Rulebook, for_bonus: bool = False) -> Names:
    """Return the names that a condition on one player may use.

    A `bonus` and its `while` see nothing that is calculated, since that may depend on bonuses.
    """
    names = rulebook.extension.names(rulebook, _common_names(rulebook), for_bonus)
    names = replace(names, reserved={*names.reserved, *rulebook.extension.reserved(rulebook)})
    if not rulebook.language.is_extended:
        return names
    attributes = rulebook.general_attributes
    calculated = [name for name, each in attributes.items() if for_bonus and each.equals]
    this = {"this": "Only a thing's own template, and what is calculated for it, see it."}
    names = replace(names, hidden={**names.hidden, **this})
    why = "It is calculated, and may depend on bonuses. Use what it is calculated from."
    names = replace(names, hidden={**names.hidden, **dict.fromkeys(calculated, why)})
    names = _with_things_and_places(rulebook, names)
    visible = {name: each for name, each in attributes.items() if name not in calculated}
    return _with_built_in_names(rulebook, _with_attributes(rulebook, names, visible))


@lru_cache(maxsize=16)
def cached_names(rulebook: Rulebook) -> Names:
    """Return the names of an `only-if` from a cache. Many Moves need them, and they can be many.

    Pass only a rulebook in force. The cache would keep a proposed one in memory.
    """
    names = names_in(rulebook)
    if released := rulebook.settings.get("only-if"):
        return Names({name: names.kinds[name] for name in released})
    return _without_secrets(rulebook, names) if rulebook.has_secrets else names


def _without_secrets(rulebook: Rulebook, names: Names) -> Names:
    why = dict.fromkeys(rulebook.secrets, 'It is secret, and an "only-if" is public. Leave it out.')
    return replace(
        names,
        kinds={name: kind for name, kind in names.kinds.items() if name not in why},
        members={kind: _without_secrets(rulebook, each) for kind, each in names.members.items()},
        hidden={**names.hidden, **why},
    )


def effect_names(rulebook: Rulebook, steps: Mapping[str, int]) -> Names:
    """Return the names that effects may use. `steps` is the cost of those that are calculated."""
    names = names_in(rulebook).adding({"player": PLAYER})
    totals = dict.fromkeys(OVER_ALL, rulebook.most_players)
    roles = _where_roles_are_seen(rulebook) if rulebook.language.is_extended else {}
    hidden = {**roles, **names.hidden, **_ONLY_IN_EFFECTS}
    return replace(names, steps={**totals, **steps}, hidden=hidden)


def _where_roles_are_seen(rulebook: Rulebook) -> dict[str, str]:
    """For each name that only some of the game's own occasions have, say which those are."""
    seen: dict[str, list[str]] = {}
    for name, occasion in rulebook.extension.occasions(rulebook).items():
        for role in occasion.roles:
            seen.setdefault(role, []).append(f'"on: {name}"')
    return {
        role: f"Only the effects of a rule {join_words(where, 'or')} see it."
        for role, where in seen.items()
    }


def without_player(names: Names) -> Names:
    """Return the names that are left for something that happens once, and so has no player."""
    player = names.members[PLAYER]
    player_only = {*player.kinds, *player.counts, *player.groups, "player"} - {"things"}
    player_only |= names.kinds.keys() & {"opponent", "fighting", "attacking"}
    explanation = 'What happens "once" has no player. Go through the players with "each" or "pick".'
    return replace(
        names,
        kinds={name: kind for name, kind in names.kinds.items() if name not in player_only},
        counts={name: kind for name, kind in names.counts.items() if name not in player_only},
        groups={name: group for name, group in names.groups.items() if name not in player_only},
        settable=[name for name in names.settable if name not in player_only],
        hidden={**names.hidden, **dict.fromkeys(player_only, explanation)},
    )


def with_numbers(names: Names, numbers: Collection[str], settable: Collection[str] = ()) -> Names:
    """Add numbers that each player has. `highest` and the other totals can use them too."""
    added = Names(dict.fromkeys(numbers, NUMBER), settable=settable)
    counts = {
        function: kind._replace(words=(*kind.words, *numbers)) if "points" in kind.words else kind
        for function, kind in names.counts.items()
    }
    return replace(names.merged(added).with_members(PLAYER, added), counts=counts)


def _common_names(rulebook: Rulebook) -> Names:
    player = Names(dict.fromkeys(BALANCES, NUMBER), settable=tuple(BALANCES))
    players = Group(PLAYER, rulebook.most_players)
    return Names(
        {**player.kinds, "rivals": NUMBER, "ndays": NUMBER},
        counts=dict.fromkeys(OVER_ALL, Kind("a number of a player's", tuple(BALANCES))),
        groups={"players": players, "rivals": players},
        settable=player.settable,
        members={PLAYER: player},
        reserved={*RESERVED, *rulebook.attributes},
    )


def _with_things_and_places(rulebook: Rulebook, names: Names) -> Names:
    place, template = place_kind(rulebook), template_kind(rulebook)
    things = Group(THING, most_things(rulebook, rulebook.thing_templates))
    hands = {name: HAND for name, each in rulebook.places.items() if each.of == "player"}
    kinds = {**dict.fromkeys(place.words, place), **dict.fromkeys(rulebook.single_things, THING)}
    groups = {
        plural: Group(THING, most_things(rulebook, [name]))
        for plural, name in rulebook.plurals.items()
    }
    neighbours = Group(place, max(map(len, rulebook.neighbours.values()), default=0))
    voters = Group(PLAYER, limits.CROWD)
    members = {
        PLAYER: Names(hands, groups={"things": things}),
        THING: Names({"owner": PLAYER, "place": place, "template": template}, settable=["owner"]),
        place: Names({"owner": PLAYER}, groups={"neighbours": neighbours}, settable=["owner"]),
        CHANGE: Names(
            {"author": PLAYER, **dict.fromkeys(CHANGE_NUMBERS, NUMBER)},
            groups=dict.fromkeys(CHANGE_GROUPS, voters),
        ),
    }
    for kind, added in members.items():
        names = names.with_members(kind, added)
    thing_tags = (tag for each in rulebook.thing_templates.values() for tag in each.tags)
    place_tags = (tag for each in rulebook.places.values() for tag in each.tags)
    tags = {
        THING: Kind("a template or a tag", (*rulebook.thing_templates, *thing_tags)),
        place: Kind("a place or a tag", (*place.words, *place_tags)),
    }
    contents = {place: things, HAND: things}
    added = Names({"player": PLAYER, **kinds, **hands}, groups=groups, contents=contents, tags=tags)
    return names.merged(added)


def _with_attributes(
    rulebook: Rulebook, names: Names, attributes: Mapping[str, Attribute]
) -> Names:
    owners = {"thing": (THING,), "place": (place_kind(rulebook),), **rulebook.extension.holders}
    by_holder: dict[str, dict[str, Kind]] = {}
    for name, attribute in attributes.items():
        holder = rulebook.holder_of(attribute).replace("account", "player")
        by_holder.setdefault(holder, {})[name] = attribute_kind(rulebook, attribute)
    for holder, kinds in by_holder.items():
        added = Names(kinds, settable=[name for name in kinds if not attributes[name].equals])
        if holder in ("player", "game"):
            names = names.merged(added)
        if holder == "player":
            numbers = [name for name in kinds if kinds[name] == NUMBER]
            names = with_numbers(names, numbers).with_members(PLAYER, added)
        if holder == "thing":
            figures = {name: kind for name, kind in kinds.items() if not attributes[name].equals}
            names = names.with_members(template_kind(rulebook), Names(figures))
        for owner in owners.get(holder, ()):
            names = names.with_members(owner, added)
    return names


def _with_built_in_names(rulebook: Rulebook, names: Names) -> Names:
    kinds = {
        **dict.fromkeys(("nday", "contest", "due", "treasury"), NUMBER),
        **dict.fromkeys(("nobody", "nothing"), NOTHING),
        "running": TRUTH,
        "phase": Kind("a phase", tuple(rulebook.phases), can_be_empty=True),
        "active": PLAYER,
    }
    groups = {
        "accounts": Group(PLAYER, limits.CROWD),
        "changes": Group(CHANGE, limits.CROWD),
        "things": names.contents[HAND],
        "places": Group(place_kind(rulebook), len(rulebook.neighbours)),
    }
    free = rulebook.built_in_names
    added = Names(
        {name: kind for name, kind in kinds.items() if name in free},
        groups={name: group for name, group in groups.items() if name in free},
        settable=free & {"treasury"},
        yielding=free,
    )
    return names.merged(added)
