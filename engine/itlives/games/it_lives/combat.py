"""Attacks, Combat, initiative and Blows. Their formulas are the rulebook's."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from itlives.core.outcome import Outcome
from itlives.games.it_lives.book.articles import Attacks, Blows, Initiative
from itlives.games.it_lives.players import destroy_lab
from itlives.games.it_lives.scene import Scene, change, follow
from itlives.games.it_lives.sight import Sight, figures
from itlives.games.it_lives.table import Part, Player, Table


def is_dead(table: Table, player: Player) -> bool:
    return figures(table, player).status == "dead"


def attack(table: Table, attacker: Player, defender: Player, outcome: Outcome) -> None:
    if "attacks" in table.rulebook.ignored:
        return
    if is_dead(table, defender):
        sack(table, attacker, defender, outcome)
    elif "combat" not in table.rulebook.ignored:
        with fight(table, attacker, defender):
            combat(table, attacker, defender, outcome)


def sack(table: Table, attacker: Player, defender: Player, outcome: Outcome) -> None:
    outcome.record("sacked", player=attacker.login, target=defender.login)
    lab_stands = "losing" in table.rulebook.ignored
    for name in dict.fromkeys(table.rulebook.built_in(Attacks).spoils):
        total = attacker.attributes[name] + defender.attributes[name]
        change(table, attacker, name, total, outcome)
        if lab_stands:  # Or the same Gold could be taken again and again.
            change(table, defender, name, 0, outcome)
    attacker.sacked += not lab_stands
    defender.was_sacked = not lab_stands
    destroy_lab(table, defender, outcome)
    follow("sack", table, attacker, outcome, target=defender.login)


@contextmanager
def fight(table: Table, attacker: Player, defender: Player) -> Iterator[None]:
    """Meanwhile each has an `opponent`. Fights can't nest: that would be an endless chain."""
    table.fight = (attacker.login, defender.login)
    yield
    table.fight = ()


def combat(table: Table, attacker: Player, defender: Player, outcome: Outcome) -> None:
    first = initiative(table, attacker, defender, outcome)
    second = defender if first is attacker else attacker
    outcome.record("initiative-won", player=first.login, creature=first.creature.name)
    blow(table, first, second, outcome)
    if not is_dead(table, second):
        blow(table, second, first, outcome)


def initiative(table: Table, attacker: Player, defender: Player, outcome: Outcome) -> Player:
    if "initiative" in table.rulebook.ignored:
        return attacker
    for score in table.rulebook.built_in(Initiative).scores:
        attackers = score.number(Sight(table, attacker.login))
        defenders = score.number(Sight(table, defender.login))
        if attackers != defenders:
            return attacker if attackers > defenders else defender
    return outcome.choose([attacker, defender], "initiative")


def within_reach(target: Player, well_aimed: bool) -> Sequence[Part]:
    parts = target.creature.parts
    return ([part for part in parts if not part.broken] or parts) if well_aimed else parts


def blow(table: Table, striker: Player, target: Player, outcome: Outcome) -> None:
    if "blows" in table.rulebook.ignored:
        return
    rule = table.rulebook.built_in(Blows)
    scene = Scene(table, striker.login, outcome)

    aim, part = scene.roll_and_choose(
        rule.aim,
        passed=within_reach(target, well_aimed=True),
        failed=within_reach(target, well_aimed=False),
        purpose=f"the part of {target.login}'s that is struck",
    )
    strike = scene.cast_roll(rule.strike)
    was = figures(table, target).status
    broke = strike["passed"] and not part.broken
    if broke:
        target.creature.set_broken(part, True)

    outcome.record(
        "blow-struck",
        player=striker.login,
        creature=striker.creature.name,
        target=target.login,
        aim=aim,
        part=part.view(),
        strike=strike,
        broke=broke,
        was=was,
        now=figures(table, target).status if broke else was,
    )
    follow("blow", table, striker, outcome, part=part, broke=broke)
