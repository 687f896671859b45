"""Joining, leaving and losing."""

from collections.abc import Iterable
from typing import Literal

from itlives.core.outcome import Outcome
from itlives.games.it_lives import bodyparts, returning, stakes
from itlives.games.it_lives.book.articles import Creatures, starting_values
from itlives.games.it_lives.scene import follow
from itlives.games.it_lives.table import Creature, Player, Table
from itlives.language.refusal import Refusal


def check_newcomer(table: Table, login: str) -> None:
    if login in table.players:
        stakes.check_playing(table.players[login])
        reason = f'{login} is in the game already. Send another Move, such as "loot".'
        raise Refusal("already-joined", reason, "move")
    if login in table.joined_today:
        reason = f"{login} has joined once this Nday. Join again on the next."
        raise Refusal("joined-today", reason, "move")


def admit(table: Table, login: str, outcome: Outcome) -> None:
    rulebook = table.rulebook
    body = rulebook.built_in(Creatures).body
    parts = [bodyparts.make(table, rulebook.spelt(name), login) for name in body]
    defaults = starting_values(rulebook.player_attributes, {})
    table.players[login] = Player(login, defaults, Creature(f"{login}'s Creature", parts))
    table.joined_today.add(login)
    outcome.record("joined", player=login)
    returning.restore(table, table.players[login], outcome)


def leave(table: Table, player: Player, outcome: Outcome) -> None:
    if player.has_lab and not _must_wait(table, player, "left", outcome):
        player.has_lab = False
        outcome.record("left", player=player.login)


def destroy_lab(table: Table, player: Player, outcome: Outcome) -> None:
    """The player has lost. They go once the Move is over, so its later effects still find them."""
    can_lose = player.has_lab and "losing" not in table.rulebook.ignored
    if can_lose and not _must_wait(table, player, "lost", outcome):
        player.has_lab = False
        outcome.record("lab-destroyed", player=player.login)
        follow("lose", table, player, outcome)


def _must_wait(
    table: Table, player: Player, going: Literal["left", "lost"], outcome: Outcome
) -> bool:
    """Whether the player has to stay for now, because their spoils are at stake."""
    if player.was_sacked or not stakes.at_stake(table, player):
        return False
    if not player.going:
        player.going = going
        told = f"{going} the game, but their Lab stays until rivals have had an Nday to sack it"
        outcome.record("told", player=player.login, told=told)
    return True


def end_nday(table: Table, outcome: Outcome) -> None:
    """Remove the players who left or lost, once their wait has ended without a sacking."""
    stakes.end_nday(table)
    for player in table.players.values():
        if player.going and not stakes.at_stake(table, player):
            go = leave if player.going == "left" else destroy_lab
            player.going = None
            go(table, player, outcome)


def dismiss_the_lost(table: Table, among: Iterable[str | None]) -> None:
    for login in among:
        if login and (player := table.players.get(login)) and not player.has_lab:
            for part in player.spares.values():
                if part.price is not None:
                    table.market.take(part)
            returning.remember(table, player)
            del table.players[login]
