"""It Lives! as tables for a terminal."""

from collections.abc import Iterator

from itlives.core.presenter import Grid
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.narration import winning_condition
from itlives.games.it_lives.sight import figures
from itlives.games.it_lives.table import Table
from itlives.language.edits import Label
from itlives.language.words import series


def grids(game: ItLives) -> Iterator[Grid]:
    table = game.table
    rulebook, players = table.rulebook, table.players.values()
    yield Grid(f"{game.title} {_round(table)} The Weather is {table.weather_title}.")
    for name, value in table.attributes.items():
        yield Grid(f"{rulebook.attributes[name].title}: {value:,}.")
    if marks := [str(Label(each.kind, rulebook.title(each))) for each in rulebook.marks]:
        yield Grid(f"Marked as Needing Implementation: {series(marks)}.")
    if not players:
        yield Grid("Nobody is in the game.")
        return
    yield Grid(
        "Players",
        ["Player", *(each.title for each in rulebook.player_attributes.values()), "Spares"],
        [[player.login, *player.attributes.values(), len(player.spares)] for player in players],
    )
    creatures: list[list[str | int]] = []
    for player in players:
        attributes, status = figures(table, player)
        creatures.append([player.login, player.creature.name, status, *attributes.values()])
    titles = [each.title for each in rulebook.creature_attributes.values()]
    yield Grid("Creatures", ["Player", "Creature", "Status", *titles], creatures)
    yield Grid(
        "Bodyparts",
        ["Player", "In the Creature", "Spare"],
        [
            [
                player.login,
                ", ".join(f"{'Broken ' * part.broken}{part}" for part in player.creature.parts),
                ", ".join(map(str, player.spares_by_id())),
            ]
            for player in players
        ],
    )
    if table.market:
        listings: list[list[str | int]] = [
            [str(part), part.owner, part.price or 0] for part in table.market.values()
        ]
        yield Grid("Market", ["Part", "Seller", "Price"], listings)


def _round(table: Table) -> str:
    if current := table.round:
        goal = winning_condition([each.text for each in current.win], current.win_text)
        return f"Round {current.number} is running, with the Winning Condition {goal}."
    if table.rounds:
        last = table.rounds[-1]
        return f"Round {last.number} is over, won by {series(last.winners) or 'nobody'}."
    return "No Round has been started."
