"""It Lives! as it stands in `state --json`."""

from typing import Any

from itlives.core.contest import contest_view
from itlives.games.it_lives import stakes
from itlives.games.it_lives.book.vocabulary import edition_player_names
from itlives.games.it_lives.sight import edition_value, figures
from itlives.games.it_lives.table import Player, Round, Table


def table_view(table: Table) -> dict[str, Any]:
    return {
        "weather": table.weather,
        "attributes": dict(table.attributes),
        "rounds": [_round(each) for each in table.rounds],
        "market": [
            part.view() | {"seller": part.owner, "price": part.price}
            for part in table.market.values()
        ],
        "players": {login: _player(table, player) for login, player in table.players.items()},
        "marked": [label._asdict() for label in table.rulebook.marks],
    }


def _round(each: Round) -> dict[str, Any]:
    return {
        **contest_view(each.number, each.began, each.ended, each.ending, each.winners),
        "win": [condition.text for condition in each.win],
        "win_text": each.win_text,
    }


def _player(table: Table, player: Player) -> dict[str, Any]:
    attributes, status = figures(table, player)
    added = edition_player_names(table.rulebook)
    return {
        **player.attributes,
        "sacked": player.sacked,
        **{name: edition_value(table, player, name) for name in added},
        **({"going": player.going} if stakes.RULE in table.rulebook.edition_rules else {}),
        "spares": [part.view() for part in player.spares_by_id()],
        "creature": {
            "name": player.creature.name,
            "status": status,
            **attributes,
            "parts": [part.view() | {"broken": part.broken} for part in player.creature.parts],
        },
    }
