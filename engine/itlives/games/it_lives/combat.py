"""Attacks, Combat, initiative and Blows. The rulebook supplies their formulas."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from itlives.games.engine.triggers import trigger
from itlives.games.it_lives.effect_context import MoveContext, set_attribute
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.players import destroy_lab
from itlives.games.it_lives.rulebook.articles import Attacks, Blows, Initiative
from itlives.games.it_lives.scope import PlayerScope, figures
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.ledger.outcome import Outcome


def attack(state: ItLivesState, attacker: Player, defender: Player, outcome: Outcome) -> None:
    """Sack the defender's Lab if their Creature is Dead. Otherwise the Creatures enter Combat."""
    if "attacks" in state.rulebook.ignored_rules:
        return
    if is_dead(state, defender):
        sack(state, attacker, defender, outcome)
    elif "combat" not in state.rulebook.ignored_rules:
        with fight(state, attacker, defender):
            combat(state, attacker, defender, outcome)


def sack(state: ItLivesState, attacker: Player, defender: Player, outcome: Outcome) -> None:
    """Give the defender's spoils to the attacker, and destroy the defender's Lab."""
    outcome.record("sacked", player=attacker.login, target=defender.login)
    lab_survives = "losing" in state.rulebook.ignored_rules
    for name in dict.fromkeys(state.rulebook.built_in(Attacks).spoils):
        total = attacker.attributes[name] + defender.attributes[name]
        set_attribute(state, attacker, name, total, outcome)
        if lab_survives:  # Otherwise the same spoils could be taken again and again.
            set_attribute(state, defender, name, 0, outcome)
    if not lab_survives:
        attacker.sacked += 1
    defender.was_sacked = not lab_survives
    destroy_lab(state, defender, outcome)
    trigger("sack", state, attacker.login, outcome, target=defender.login)


def combat(state: ItLivesState, attacker: Player, defender: Player, outcome: Outcome) -> None:
    """Play one Combat.

    The Creature that wins initiative delivers a Blow. The other strikes back unless it is Dead.
    """
    first = initiative(state, attacker, defender, outcome)
    second = defender if first is attacker else attacker
    outcome.record("initiative-won", player=first.login, creature=first.creature.name)
    blow(state, first, second, outcome)
    if not is_dead(state, second):
        blow(state, second, first, outcome)


def initiative(state: ItLivesState, attacker: Player, defender: Player, outcome: Outcome) -> Player:
    """Return who strikes first. The first score that differs decides, and a die breaks a tie."""
    if "initiative" in state.rulebook.ignored_rules:
        return attacker
    for score in state.rulebook.built_in(Initiative).scores:
        attacker_score = score.number(PlayerScope(state, attacker.login))
        defender_score = score.number(PlayerScope(state, defender.login))
        if attacker_score != defender_score:
            return attacker if attacker_score > defender_score else defender
    return outcome.choose([attacker, defender], "initiative")


def blow(state: ItLivesState, striker: Player, target: Player, outcome: Outcome) -> None:
    """Have the striker's Creature deliver a Blow to the target's Creature."""
    if "blows" in state.rulebook.ignored_rules:
        return
    rule = state.rulebook.built_in(Blows)
    context = MoveContext(state, striker.login, outcome)

    # 1. Roll to aim, and choose a random part: an unbroken one if the Roll passed.
    aim, part = context.roll_and_choose(
        rule.aim,
        if_passed=hittable_parts(target, well_aimed=True),
        if_failed=hittable_parts(target, well_aimed=False),
        purpose=f"the part of {target.login}'s that is struck",
    )
    # 2. Roll to strike.
    strike = context.make_roll(rule.strike)
    # 3. If that Roll passes, the chosen part is Broken.
    status_before = figures(state, target).status
    broke = strike["passed"] and not part.broken
    if broke:
        target.creature.set_broken(part, True)

    outcome.add(
        {
            "kind": "blow-struck",
            "player": striker.login,
            "creature": striker.creature.name,
            "target": target.login,
            "aim": aim,
            "part": part.view(),
            "strike": strike,
            "broke": broke,
            "was": status_before,
            "now": figures(state, target).status if broke else status_before,
        }
    )
    trigger("blow", state, striker.login, outcome, part=part, broke=broke)


def hittable_parts(target: Player, well_aimed: bool) -> Sequence[Part]:
    """Return the parts that a Blow may hit: if it is well aimed, only the unbroken ones, if any."""
    parts = target.creature.parts
    if not well_aimed:
        return parts
    return [part for part in parts if not part.broken] or parts


def is_dead(state: ItLivesState, player: Player) -> bool:
    """Return whether the player's Creature is Dead."""
    return figures(state, player).status == "dead"


@contextmanager
def fight(state: ItLivesState, attacker: Player, defender: Player) -> Iterator[None]:
    """Make each player the other's `opponent` for the length of a `with` block.

    Fights never nest, because the cost analysis refuses that as an endless chain of effects.
    """
    state.fight = (attacker.login, defender.login)
    yield
    state.fight = ()
