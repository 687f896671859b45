"""Rumble's side of the Scribe's work. The commands and the workflows share this.

`itlives state` loads this module even if no Match was ever held, so it imports the rest late.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from itlives.games.base.scribe import Adjustable, OpenedOrders, ScribeDuties, UseByHand
from itlives.games.rumble.state import RumbleState
from itlives.ledger.order_sheet import Sheet
from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from itlives.games.rumble.match import Match
    from itlives.ledger.secrets.contest import SealedContest


class RumbleScribeDuties(ScribeDuties[RumbleState]):
    def contest(self) -> SealedContest | None:
        return sealed_contest(self.game) if self.game.match else None

    def require_contest(self) -> SealedContest:
        return sealed_contest(self.game)

    def sheet(self, login: str) -> Sheet:
        from itlives.games.rumble import sheets

        return sheets.order_sheet(self.game, self.game.require_match(), login)

    def read_orders(self, private_key: str) -> Iterable[OpenedOrders]:
        from itlives.games.rumble import orders

        return orders.open_seals(self.game, private_key)

    def describe_next_step(self) -> str:
        from itlives.games.rumble import status

        return status.describe_next_step(self.game, self.game.require_match())

    def is_too_early(self) -> bool:
        match = self.game.require_match()
        return match.phase is None and self.game.nday < last_nday_of_creation(self.game, match)

    def adjustable(self, private_key: str) -> Adjustable | None:
        from itlives.games.rumble import gameplay, sheets

        match, uses = self.game.require_match(), []
        powers = {
            power.id: (power.name, power.text)
            for login in match.standing
            for power in match.held_by(login)
            if power.form is None
        }
        if match.stage != "gameplay" or not powers:
            return None
        for player, given, _ in self.read_orders(private_key):
            for use in sheets.ordered_uses(match, player, given):
                if (power := match.powers[use.power]).form is None:
                    at = f" at {use.target}" if use.target else ""
                    text = f'{player} spent {use.x:,} on "{power.name}"{at}, which is in prose'
                    uses.append(UseByHand(power.id, use.target, text))
        return Adjustable(powers, match.standing, gameplay.ADJUSTABLE_FIGURES, uses)


def sealed_contest(game: RumbleState) -> SealedContest:
    """Return the running Match as the ledger's sealed phases see it, or refuse the Move."""
    from itlives.ledger.secrets.contest import SealedContest

    match = game.require_match()
    too_few = "A Match needs two Contestants to leave Creation. Wait for them to enter."
    is_ready = len(match.contestants) >= 2
    scribe_fights = match.stage == "gameplay" and match.scribe in match.standing
    no_orders = "Only a standing Scribe has orders, and only in a Round."
    return SealedContest(
        game=game,
        noun="Match",
        number=match.number,
        scribe=match.scribe,
        automatic=match.automatic,
        phase=match.phase,
        phase_title=match.phase_title,
        phases=match.phases,
        used_keys=[held.used_keys for held in game.matches],
        awaited=match.awaited,
        why_not_ready=None if is_ready else Refusal("too-few-contestants", too_few, "move"),
        why_scribe_has_no_orders=None if scribe_fights else no_orders,
    )


def last_nday_of_creation(game: RumbleState, match: Match) -> int:
    """Return the Nday on which an automatic Scribe ends Creation.

    Even when everyone has finished, it waits until the next Nday, to leave time for a veto.
    """
    return match.last_activity + (game.ndays_of("creation") if match.awaited else 1)
