"""The steps at which a Power's clauses act, and the names that they may use there."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from itlives.games.rumble import constants
from itlives.rules.names import NUMBER, OVER_ALL, Group, Kind, Names

CONTESTANT = Kind("a Contestant", source='Give the Power a "target", or use "each" or "pick".')

FIGURES = ("energy", "starting", "defense", "damage", "wounds", "silence", "spent", "burnt", "used")
"""The numbers that each Contestant has during a Resolution."""
EXTENDED_FIGURES = ("powers", "offense", "guard", "targets", "attackers")
"""Those that only the extended language can read."""
ORDERED_ATTACKS = ("incoming", "outgoing")
"""What another Contestant ordered against the holder, and what the holder ordered against them."""
RESERVED = (
    *(*FIGURES, *OVER_ALL, "round", "standing", "strength", "uses"),
    *("target", "x", "foe", "amount", "opponents", "contestants"),
)
"""The names that a Power can't give to a counter or to a value of its own."""
EXTENDED_RESERVED = (*RESERVED, *EXTENDED_FIGURES, *ORDERED_ATTACKS, "hero")

_KNOWN_BEFORE_ORDERS = ("energy", "starting", "wounds", "silence", "powers")
_FOE_ROLE = {"foe": CONTESTANT}
_ATTACK_ROLES = {**_FOE_ROLE, "amount": NUMBER}


class Step(NamedTuple):
    """A moment of a Match at which Powers act."""

    description: str
    """`{who}` stands for the Contestant whom the clause watches."""
    settable: Collection[str] = ()
    """What a clause may change here, besides what it may change at any step."""
    roles: Mapping[str, Kind] = {}
    """The extra names that a clause sees here."""
    is_extended: bool = False
    """Whether only the extended language has it."""


STEPS = {
    "won": Step("When this Power is won at Auction", is_extended=True),
    "gameplay": Step("When Gameplay begins", is_extended=True),
    "start": Step("As each Round starts, before orders are given", is_extended=True),
    "orders": Step("When {who} gives orders for a Round", is_extended=True),
    "use": Step("On each use", ("defense",)),
    "round": Step("Each Round", ("defense",)),
    "attack": Step("On each attack by {who}", ("defense", "amount"), _ATTACK_ROLES),
    "attacked": Step("On each attack on {who}", ("defense", "amount"), _ATTACK_ROLES),
    "damage": Step("When {who} is about to take damage", ("damage",)),
    "hurt": Step("For each attack that hurt {who}", (), _ATTACK_ROLES),
    "hurting": Step("For each attack with which {who} hurt someone", (), _ATTACK_ROLES),
    "fall": Step("When {who} is about to be Defeated", is_extended=True),
    "end": Step("As each Round ends"),
    "defeat": Step("For each opponent who is Defeated", (), _FOE_ROLE),
}
"""The steps in the order of a Match, by the word that a clause gives as `on`."""

STEPS_BEFORE_RESOLUTION = ("won", "gameplay", "start", "orders")
STEPS_BEFORE_DAMAGE = ("use", "round", "attack", "attacked")
_WHY_UNAVAILABLE = {
    **constants.WORDS_FOR_DEFEAT,
    "target": 'Only a use, and a clause that "lasts", see the "target" of a Power that has one.',
    "x": 'Only a use, and a clause that "lasts", see it, and only if the cost is x.',
    "foe": 'Only a clause on an attack, a hurt or a Defeat has a foe. Use "each" or "pick".',
    "amount": 'Only a clause on an attack or a hurt has one. Try "on: attack".',
    "damage": 'It is worked out after the attacks. Try "on: damage", "hurt" or "end".',
}
_WHY_UNAVAILABLE_IF_EXTENDED = {
    "hero": 'Only a clause with "of: opponents" or "of: contestants" has one.',
    "damage": 'It is worked out after the attacks. Try "on: damage", or deal some with "pierce".',
    **{name: f'Say whose it is, as in "foe.{name}".' for name in ORDERED_ATTACKS},
}
_ORDERS_ARE_UNKNOWN = 'The orders are not known yet. Write "on: round" or a later step.'


def names_for_step(
    step: str, roles: Mapping[str, Kind], counters: Collection[str], is_extended: bool
) -> Names:
    """Return what a clause may name at one step, given its other roles and its counters."""
    figures = [name for name in FIGURES if name != "damage" or step not in STEPS_BEFORE_DAMAGE]
    settable = ["energy", "silence", *STEPS[step].settable]
    hidden, attacks = _WHY_UNAVAILABLE, list[str]()
    if is_extended:
        figures += EXTENDED_FIGURES
        attacks += ORDERED_ATTACKS
        settable.append("starting")
        hidden = hidden | _WHY_UNAVAILABLE_IF_EXTENDED
    if step in STEPS_BEFORE_RESOLUTION:
        unknown = [name for name in (*figures, *attacks) if name not in _KNOWN_BEFORE_ORDERS]
        hidden = hidden | dict.fromkeys(unknown, _ORDERS_ARE_UNKNOWN)
        figures, attacks = [*_KNOWN_BEFORE_ORDERS], []
    contestant_names = Names(
        dict.fromkeys((*figures, *attacks), NUMBER),
        settable=[name for name in settable if name in figures],
    )
    numbers = dict.fromkeys((*figures, "round", "standing", "strength", "uses", *counters), NUMBER)
    group = Group(CONTESTANT, constants.MAX_CONTESTANTS)
    return Names(
        {**numbers, "player": CONTESTANT, **STEPS[step].roles, **roles},
        counts=dict.fromkeys(OVER_ALL, Kind("a number of a Contestant's", tuple(figures))),
        groups={"opponents": group, "contestants": group},
        settable=(*settable, *counters),
        members={CONTESTANT: contestant_names},
        steps=dict.fromkeys(OVER_ALL, constants.MAX_CONTESTANTS),
        hidden=hidden,
        reserved=EXTENDED_RESERVED if is_extended else RESERVED,
    )
