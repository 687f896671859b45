"""Joining, leaving and losing."""

from collections.abc import Iterable

from itlives.core.outcome import Outcome
from itlives.games.it_lives import bodyparts
from itlives.games.it_lives.book.articles import Creatures, starting_values
from itlives.games.it_lives.scene import follow
from itlives.games.it_lives.table import Creature, Player, Table
from itlives.language.refusal import Refusal


def check_newcomer(table: Table, login: str) -> None:
    if login in table.players:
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


def leave(player: Player, outcome: Outcome) -> None:
    if player.has_lab:
        player.has_lab = False
        outcome.record("left", player=player.login)


def destroy_lab(table: Table, player: Player, outcome: Outcome) -> None:
    """The player has lost. They go once the Move is over, so its later effects still find them."""
    if player.has_lab and "losing" not in table.rulebook.ignored:
        player.has_lab = False
        outcome.record("lab-destroyed", player=player.login)
        follow("lose", table, player, outcome)


def dismiss_the_lost(table: Table, among: Iterable[str | None]) -> None:
    for login in among:
        if login and (player := table.players.get(login)) and not player.has_lab:
            for part in player.spares.values():
                if part.price is not None:
                    table.market.take(part)
            del table.players[login]
