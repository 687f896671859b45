"""The part of `state --json` that describes It Lives!."""

from typing import Any

from itlives.games.engine.state_json import empty_world_json, world_json
from itlives.games.it_lives import spoils_at_stake
from itlives.games.it_lives.rulebook.vocabulary import edition_player_names
from itlives.games.it_lives.scope import edition_value, figures
from itlives.games.it_lives.state import ItLivesState, Player, Round
from itlives.ledger.contest import contest_view


def state_json(state: ItLivesState, has_world: bool) -> dict[str, Any]:
    """`has_world` is false while no Change can have added to what the engine stores."""
    is_used = has_world and state.rulebook.language.is_extended
    world = world_json(state) if is_used else empty_world_json()
    values = world["players"]
    return {
        **world,
        "weather": state.weather,
        "attributes": state.attributes | world["attributes"],
        "rounds": [_round_json(round_) for round_ in state.rounds],
        "market": [
            part.view() | {"seller": part.owner, "price": part.price}
            for part in state.market.values()
        ],
        "players": {
            login: values.get(login, {}) | _player_json(state, player)
            for login, player in state.players.items()
        },
        "marked": [label._asdict() for label in state.rulebook.marks],
    }


def _round_json(round_: Round) -> dict[str, Any]:
    return {
        **contest_view(round_.number, round_.began, round_.ended, round_.ending, round_.winners),
        "win": [condition.text for condition in round_.win],
        "win_text": round_.win_text,
    }


def _player_json(state: ItLivesState, player: Player) -> dict[str, Any]:
    creature_attributes, status = figures(state, player)
    edition_names = edition_player_names(state.rulebook)
    exits_can_wait = spoils_at_stake.RULE in state.rulebook.edition_rules
    return {
        **player.attributes,
        "sacked": player.sacked,
        **{name: edition_value(state, player, name) for name in edition_names},
        **({"going": player.pending_exit} if exits_can_wait else {}),
        "spares": [part.view() for part in player.spares_by_id()],
        "creature": {
            "name": player.creature.name,
            "status": status,
            **creature_attributes,
            "parts": [part.view() | {"broken": part.broken} for part in player.creature.parts],
        },
    }
