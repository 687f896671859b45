"""Calculates the odds of a Loot, a Roll or an Attack by arithmetic, without playing the Move.

The Play pages show odds for every pair of players, and playing each Attack with hundreds of dice
outcomes would take too long. The tests compare these odds with those from playing every outcome.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from itlives.games.base.previewer import QuickOdds
from itlives.games.it_lives import combat
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.rulebook.articles import Blows, Rolls
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.scope import PlayerScope, figures
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.games.it_lives.verbs.on_parts import FindPart
from itlives.games.it_lives.verbs.on_players import Attack
from itlives.ledger.outcome import Outcome
from itlives.rules.formula import ParsedFormula
from itlives.rules.limits import clamp
from itlives.rules.rulebook.articles import MoveRule
from itlives.rules.type_check import change_of
from itlives.rules.verbs import Roll

_FIGHT_RULES = {"attacks", "combat", "blows"}


def quick_odds(game: ItLives, given: Mapping[str, str]) -> QuickOdds | None:
    """Return the odds of the Move's first dice, or None if a Change could make them wrong."""
    rulebook, login = game.state.rulebook, given["player"]
    rule = rulebook.moves.get(given["move"])
    if (
        rule is None
        or rule.consent
        or not _has_simple_cost(rulebook, rule)
        or login not in game.state.players
    ):
        return None
    state = copy(game.state)
    state.players = dict(state.players)
    player = _replace_with_copy(state, login)
    for name, cost in rule.cost.items():
        remaining = player.attributes[name] - int(cost.text)
        player.attributes[name] = rulebook.attributes[name].clamp(remaining)

    match rule.effects:
        case [FindPart(find_part=("player",)), *_]:
            finds = sorted(chances_of_finding(rulebook).items(), key=lambda item: -item[1])
            chances = [(f"{login} finds a part: {name}", chance) for name, chance in finds]
            return QuickOdds(chances, len(chances)) if chances else None
        case [Roll(roll=formula), *_] if not _uses_keys(formula, rule):
            chance = Fraction(_passing_faces(state, player, formula), rulebook.built_in(Rolls).die)
            return QuickOdds([(f"{login} passes a Roll on {formula}", chance)], 2)
        case [Attack(attack=(key,))] if given.get(key) in state.players and given[key] != login:
            return _attack_odds(state, player, _replace_with_copy(state, given[key]))
    return None


@lru_cache(maxsize=1)
def chances_of_finding(rulebook: Rulebook) -> dict[str, Fraction]:
    """Return the chance that a Loot finds each template, for those that can be found.

    Every Play page needs this, and a Change can make it large. Without the cache, a build's time
    would grow with the number of players times the size of the rulebook.
    """
    if "gaining-bodyparts" in rulebook.ignored_rules:
        return {}
    chances = defaultdict[str, Fraction](Fraction)
    for templates in rulebook.templates_below_rarity:
        for name in templates:
            chances[name] += Fraction(1, len(rulebook.templates_below_rarity) * len(templates))
    return dict(chances)


def _has_simple_cost(rulebook: Rulebook, rule: MoveRule) -> bool:
    """Return whether each cost is a fixed amount of an Attribute, and triggers no rule."""
    return all(
        name in rulebook.player_attributes
        and change_of(name) not in rulebook.used_occasions
        and cost.text.isdigit()
        for name, cost in rule.cost.items()
    )


def _uses_keys(formula: ParsedFormula, rule: MoveRule) -> bool:
    paths = [*formula.paths, *(count.path for count in formula.counts)]
    return any(path[0] in rule.variables for path in paths)


def _replace_with_copy(state: ItLivesState, login: str) -> Player:
    """Replace a player with a copy whose Attributes and Creature can be changed, and return it."""
    player = state.players[login]
    creature = player.creature.copy()
    state.players[login] = replace(player, attributes=dict(player.attributes), creature=creature)
    return state.players[login]


def _passing_faces(state: ItLivesState, player: Player, formula: ParsedFormula) -> int:
    """Return how many faces of the die pass the player's Roll on `formula`."""
    if "rolls" in state.rulebook.ignored_rules:
        return 0
    needed = formula.number(PlayerScope(state, player.login))
    return clamp(needed, state.rulebook.built_in(Rolls).die)


def _attack_odds(state: ItLivesState, attacker: Player, defender: Player) -> QuickOdds | None:
    """Return the odds of an Attack. Each chance is counted as a number of equally likely ways."""
    rulebook = state.rulebook
    if {"blow", "move"} & rulebook.used_occasions or _FIGHT_RULES & rulebook.ignored_rules:
        return None
    if combat.is_dead(state, defender):
        return None
    part_counts = [len(player.creature.parts) for player in (attacker, defender)]
    # A Blow has two Rolls, and then a choice among any number of parts.
    ways = rulebook.built_in(Rolls).die ** 2 * math.lcm(*range(1, max(part_counts) + 1))
    counts, breaks = Counter[str](), Counter[Part]()
    with combat.fight(state, attacker, defender):
        lowest, highest = Outcome(lambda _index, _sides: 1), Outcome(lambda _index, sides: sides)
        first_strikers = dict.fromkeys(
            combat.initiative(state, attacker, defender, dice) for dice in (lowest, highest)
        )
        for first in first_strikers:
            counts[f"{first.login}'s Creature strikes first"] = ways**2
            second = defender if first is attacker else attacker
            for part, count in _breaks_in_combat(state, first, second, ways):
                breaks[part] += count
    for player in (defender, attacker):
        old_status = figures(state, player).status
        for part in filter(breaks.get, player.creature.parts):
            counts[f"a part of {player.login}'s is Broken"] += breaks[part]
            with _temporarily_broken(state, part):
                if (status := figures(state, player).status) != old_status:
                    counts[f"{player.login}'s Creature is left {status.title()}"] += breaks[part]
    total = len(first_strikers) * ways**2
    chances = [(text, Fraction(count, total)) for text, count in counts.items()]
    return QuickOdds(chances, math.prod(2 * parts for parts in part_counts))


def _breaks_in_combat(
    state: ItLivesState, first: Player, second: Player, ways: int
) -> Iterator[tuple[Part, int]]:
    """Yield parts that the two Blows can break, each with its count out of `ways ** 2`.

    A part may be yielded several times, and its counts must then be added.
    """
    first_breaks = _breaks_in_blow(state, first, second, ways)
    yield from ((part, count * ways) for part, count in first_breaks.items())
    misses = ways - sum(first_breaks.values())
    for broken_part, count in [*first_breaks.items(), (None, misses)]:
        with _temporarily_broken(state, broken_part):
            is_dead = combat.is_dead(state, second)
            second_breaks = {} if is_dead else _breaks_in_blow(state, second, first, ways)
        yield from ((part, count * second_count) for part, second_count in second_breaks.items())


def _breaks_in_blow(
    state: ItLivesState, striker: Player, target: Player, ways: int
) -> dict[Part, int]:
    """Return, for each of the target's parts, how many of one Blow's `ways` break it."""
    rule, sides = state.rulebook.built_in(Blows), state.rulebook.built_in(Rolls).die
    aim_faces = _passing_faces(state, striker, rule.aim)
    strike_faces = _passing_faces(state, striker, rule.strike)
    counts = defaultdict[Part, int](int)
    for well_aimed, faces in ((True, aim_faces), (False, sides - aim_faces)):
        parts = combat.hittable_parts(target, well_aimed)
        for part in parts:
            if not part.broken:
                counts[part] += ways * faces * strike_faces // (sides**2 * len(parts))
    return counts


@contextmanager
def _temporarily_broken(state: ItLivesState, part: Part | None) -> Iterator[None]:
    if part:
        state.players[part.owner].creature.set_broken(part, True)
    yield
    if part:
        state.players[part.owner].creature.set_broken(part, False)
