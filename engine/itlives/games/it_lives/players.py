"""Joining, leaving and losing, and naming a Creature."""

from pydantic import Field

from itlives.core.move import Move, Plan
from itlives.core.outcome import Outcome
from itlives.games.it_lives import bodyparts
from itlives.games.it_lives.scene import follow_rules
from itlives.games.it_lives.table import Creature, Player, Table
from itlives.language.fields import Name
from itlives.language.refusal import Refusal


class NameCreature(Move):
    name: Name = Field(description="your Creature's new name")


def join(table: Table, move: Move) -> Plan:
    login = move.player
    if login in table.players:
        reason = f'{login} is in the game already. Send another Move, such as "loot".'
        raise Refusal("already-joined", reason, "move")
    if login in table.joined_today:
        reason = f"{login} has joined once this Nday. Join again on the next."
        raise Refusal("joined-today", reason, "move")

    def play(outcome: Outcome) -> None:
        rulebook = table.rulebook
        parts = [bodyparts.make(table, template, login) for template in rulebook.body]
        defaults = {name: each.default for name, each in rulebook.player_attributes.items()}
        player = Player(login, defaults, Creature(f"{login}'s Creature", parts))
        table.players[login] = player
        table.joined_today.add(login)
        outcome.record("joined", player=login)
        follow_rules("join", table, player, outcome)

    return Plan(play)


def leave(table: Table, move: Move) -> Plan:
    player = table.sender(move.player)

    def play(outcome: Outcome) -> None:
        player.has_lab = False
        outcome.record("left", player=player.login)

    return Plan(play)


def name_creature(table: Table, move: NameCreature) -> Plan:
    player = table.sender(move.player)

    def play(outcome: Outcome) -> None:
        player.creature.name = move.name
        outcome.record("named", player=player.login, name=move.name)

    return Plan(play)


def destroy_lab(player: Player, outcome: Outcome) -> None:
    """The player has lost. They go once the Move is over, so its later effects still find them."""
    if player.has_lab:
        player.has_lab = False
        outcome.record("lab-destroyed", player=player.login)


def dismiss_the_lost(table: Table) -> None:
    for player in [player for player in table.players.values() if not player.has_lab]:
        for number in player.spares:
            table.market.pop(number, None)
        del table.players[player.login]
