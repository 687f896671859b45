"""Odds by arithmetic, since a page can't play a thousand falls for each pair of players.

The tests hold these to the odds that come from playing every fall.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from itlives.core.offers import Glance
from itlives.core.outcome import Outcome
from itlives.games.it_lives import combat
from itlives.games.it_lives.book.articles import Blows, Rolls
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.sight import Sight, figures
from itlives.games.it_lives.table import Part, Player, Table
from itlives.games.it_lives.verbs.on_parts import FindPart
from itlives.games.it_lives.verbs.on_players import Attack
from itlives.language.formula import Parsed
from itlives.language.limits import held_to
from itlives.language.survey import change_of
from itlives.language.verbs import Roll

_RULES_OF_A_FIGHT = {"attacks", "combat", "blows"}


def glance(game: ItLives, given: Mapping[str, str]) -> Glance | None:
    """None wherever a Change could make the arithmetic wrong."""
    rulebook, login = game.table.rulebook, given["player"]
    rule = rulebook.moves[given["move"]]
    is_plain = all(
        name in rulebook.player_attributes
        and change_of(name) not in rulebook.occasions
        and cost.text.isdigit()
        for name, cost in rule.cost.items()
    )
    if not is_plain or login not in game.table.players:
        return None
    table = copy(game.table)
    table.players = dict(table.players)
    player = _understudy(table, login)
    for name, cost in rule.cost.items():
        player.attributes[name] = rulebook.attributes[name].held(
            player.attributes[name] - int(cost.text)
        )

    match rule.effects:
        case [FindPart(find_part=("player",)), *_]:
            found = sorted(chances_of_finding(rulebook).items(), key=lambda each: -each[1])
            chances = [(f"{login} finds a part: {name}", chance) for name, chance in found]
            return Glance(chances, len(chances)) if chances else None
        case [Roll(roll=on), *_] if all(path[0] not in rule.keys for path in on.paths) and all(
            count.path[0] not in rule.keys for count in on.counts
        ):
            chance = Fraction(_passing_faces(table, player, on), rulebook.built_in(Rolls).die)
            return Glance([(f"{login} passes a Roll on {on}", chance)], 2)
        case [Attack(attack=(key,))] if given.get(key) in table.players and given[key] != login:
            return _of_an_attack(table, player, _understudy(table, given[key]))
    return None


@lru_cache(maxsize=1)
def chances_of_finding(rulebook: Rulebook) -> dict[str, Fraction]:
    """By template, of those that can be found."""
    chances = defaultdict[str, Fraction](Fraction)
    for templates in rulebook.below_rarity if "gaining-bodyparts" not in rulebook.ignored else ():
        for name in templates:
            chances[name] += Fraction(1, len(rulebook.below_rarity) * len(templates))
    return dict(chances)


def _understudy(table: Table, login: str) -> Player:
    """Seat a copy of the player, whose Attributes and Creature may be altered."""
    player = table.players[login]
    creature = player.creature.copy()
    table.players[login] = replace(player, attributes=dict(player.attributes), creature=creature)
    return table.players[login]


def _passing_faces(table: Table, player: Player, on: Parsed) -> int:
    if "rolls" in table.rulebook.ignored:
        return 0
    return held_to(on.number(Sight(table, player.login)), table.rulebook.built_in(Rolls).die)


def _of_an_attack(table: Table, attacker: Player, defender: Player) -> Glance | None:
    """It counts equally likely ways, since adding up fractions is slow."""
    rulebook = table.rulebook
    is_altered = {"blow", "move"} & rulebook.occasions or _RULES_OF_A_FIGHT & rulebook.ignored
    if is_altered or combat.is_dead(table, defender):
        return None
    bodies = [len(each.creature.parts) for each in (attacker, defender)]
    # Two Rolls, and a pick among any number of parts.
    ways = rulebook.built_in(Rolls).die ** 2 * math.lcm(*range(1, max(bodies) + 1))
    tally, breaks = Counter[str](), Counter[Part]()
    with combat.fight(table, attacker, defender):
        dice = (Outcome(lambda _place, _sides: 1), Outcome(lambda _place, sides: sides))
        firsts = dict.fromkeys(combat.initiative(table, attacker, defender, die) for die in dice)
        for first in firsts:
            tally[f"{first.login}'s Creature strikes first"] = ways**2
            second = defender if first is attacker else attacker
            for part, count in _combat(table, first, second, ways):
                breaks[part] += count
    for player in (defender, attacker):
        was = figures(table, player).status
        for part in filter(breaks.get, player.creature.parts):
            tally[f"a part of {player.login}'s is Broken"] += breaks[part]
            with _broken(table, part):
                if (now := figures(table, player).status) != was:
                    tally[f"{player.login}'s Creature is left {now.title()}"] += breaks[part]
    chances = [(text, Fraction(count, len(firsts) * ways**2)) for text, count in tally.items()]
    return Glance(chances, math.prod(2 * parts for parts in bodies))


def _combat(table: Table, first: Player, second: Player, ways: int) -> Iterator[tuple[Part, int]]:
    """How a part can be broken, and in how many of the two Blows' `ways ** 2`."""
    opening = _blow(table, first, second, ways)
    yield from ((part, count * ways) for part, count in opening.items())
    for struck, count in [*opening.items(), (None, ways - sum(opening.values()))]:
        with _broken(table, struck):
            answer = {} if combat.is_dead(table, second) else _blow(table, second, first, ways)
        yield from ((part, count * further) for part, further in answer.items())


def _blow(table: Table, striker: Player, target: Player, ways: int) -> dict[Part, int]:
    """In how many of its `ways` it breaks each part."""
    rule, sides = table.rulebook.built_in(Blows), table.rulebook.built_in(Rolls).die
    aim, strike = (_passing_faces(table, striker, on) for on in (rule.aim, rule.strike))
    counts = defaultdict[Part, int](int)
    for well_aimed, faces in ((True, aim), (False, sides - aim)):
        parts = combat.within_reach(target, well_aimed)
        for part in parts:
            if not part.broken:
                counts[part] += ways * faces * strike // (sides**2 * len(parts))
    return counts


@contextmanager
def _broken(table: Table, part: Part | None) -> Iterator[None]:
    if part:
        table.players[part.owner].creature.set_broken(part, True)
    yield
    if part:
        table.players[part.owner].creature.set_broken(part, False)
