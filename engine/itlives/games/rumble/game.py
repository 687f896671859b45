"""The declaration of Rumble: everything that the ledger knows about the game.

Many ledgers never hold a Match. So the Moves and the checkpoint format are imported only when they
are first used, and the modules that every command loads import `match` only for type checking.
"""

from collections.abc import Mapping
from typing import Any

from itlives.games.rumble.state import RumbleState
from itlives.games.rumble.state_json import match_json
from itlives.ledger.decree import Decree
from itlives.ledger.move import MoveType, Plan


class Rumble(RumbleState):
    name = "rumble"
    title = "Rumble"
    join_move = "enter-match"
    address = "rumble/"
    rulebook_address = "rumble/rulebook/"
    narrator = "itlives.games.rumble.narration:RumbleNarrator"
    previewer = "itlives.games.rumble.preview:RumblePreviewer"
    scribe_duties = "itlives.games.rumble.scribe_tasks:RumbleScribeDuties"
    pages = "itlives.games.rumble.pages.game_pages:RumblePages"
    bots = "itlives.games.rumble.bots:BOTS"
    strategies = ("brawler", "bulwark", "schemer", "random")

    def move_types(self) -> Mapping[str, MoveType]:
        from itlives.games.rumble.moves import MOVE_TYPES

        return MOVE_TYPES

    def decree(self, decree: Decree) -> Plan:
        from itlives.games.rumble import shelley_moves

        return shelley_moves.decree(self, decree)

    def view(self) -> dict[str, Any]:
        return {"matches": [match_json(match) for match in self.matches]}

    def figures(self, login: str) -> dict[str, int]:
        match = self.match
        contestant = match.contestants.get(login) if match else None
        return super().figures(login) | {
            "energy": contestant.energy if contestant else 0,
            "match": match.number if match else 0,
            "round": match.round if match else 0,
            "standing": len(match.standing) if match else 0,
            "pot": match.pot if match else 0,
        }

    def save(self) -> Any:
        if not self.matches:
            return None
        from itlives.games.rumble import checkpoint

        return checkpoint.save(self)

    def restore(self, saved: Any) -> None:
        if saved is not None:
            from itlives.games.rumble import checkpoint

            checkpoint.restore(self, saved)
