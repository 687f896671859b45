"""Attacks, Combat, initiative and Blows. Their formulas are the rulebook's."""

from itlives.core.outcome import Outcome
from itlives.games.it_lives.players import destroy_lab
from itlives.games.it_lives.scene import Scene, change
from itlives.games.it_lives.sight import Sight
from itlives.games.it_lives.table import Player, Table


def is_dead(table: Table, player: Player, opponent: Player | None = None) -> bool:
    return table.figures(player, opponent).status == "dead"


def attack(table: Table, attacker: Player, defender: Player, outcome: Outcome) -> None:
    if is_dead(table, defender):
        sack(table, attacker, defender, outcome)
    else:
        combat(table, attacker, defender, outcome)


def sack(table: Table, attacker: Player, defender: Player, outcome: Outcome) -> None:
    outcome.record("sacked", player=attacker.login, target=defender.login)
    for name in table.rulebook.spoils:
        total = attacker.attributes[name] + defender.attributes[name]
        change(table, attacker, name, total, outcome)
    attacker.sacked += 1
    destroy_lab(defender, outcome)


def combat(table: Table, attacker: Player, defender: Player, outcome: Outcome) -> None:
    first = initiative(table, attacker, defender, outcome)
    second = defender if first is attacker else attacker
    outcome.record("initiative", player=first.login, creature=first.creature.name)
    blow(table, first, second, outcome)
    if not is_dead(table, second, first):
        blow(table, second, first, outcome)


def initiative(table: Table, attacker: Player, defender: Player, outcome: Outcome) -> Player:
    for formula in table.rulebook.rules["initiative"].formulas.values():
        attackers = formula.number(Sight(table, attacker.login, opponent=defender))
        defenders = formula.number(Sight(table, defender.login, opponent=attacker))
        if attackers != defenders:
            return attacker if attackers > defenders else defender
    return outcome.choose([attacker, defender], "initiative")


def blow(table: Table, striker: Player, target: Player, outcome: Outcome) -> None:
    formulas = table.rulebook.rules["blows"].formulas
    scene = Scene(table, striker.login, outcome, opponent=target)
    parts = target.creature.parts

    aim = scene.cast_roll(formulas["aim"])
    if aim["passed"]:
        parts = [part for part in parts if not part.broken] or parts
    part = outcome.choose(parts, f"the part of {target.login}'s that is struck")
    strike = scene.cast_roll(formulas["strike"])
    was = table.figures(target, striker).status
    broke = strike["passed"] and not part.broken
    if broke:
        part.broken = True

    outcome.record(
        "blow",
        player=striker.login,
        creature=striker.creature.name,
        target=target.login,
        aim=aim,
        part=part.view(),
        strike=strike,
        broke=broke,
        was=was,
        now=table.figures(target, striker).status,
    )
