"""The declaration of Diplomacy, and its state.

Many ledgers never play it, so all that is needed only to play is imported on first use.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

from itlives.games.base.part import ImportedOnUse
from itlives.games.diplomacy.rulebook.extension import DiplomacyExtension
from itlives.games.diplomacy.rulebook.rulebook import Rulebook
from itlives.games.engine.game import PlainGame
from itlives.ledger.outcome import Outcome

if TYPE_CHECKING:
    from itlives.games.diplomacy.adjudicator.map import Map
    from itlives.games.diplomacy.adjudicator.orders import Order
    from itlives.games.diplomacy.adjudicator.position import Position
    from itlives.games.diplomacy.letters.state import Letter, LetterState
    from itlives.games.diplomacy.progress import Report
    from itlives.ledger.move import MoveType
    from itlives.ledger.state import Ledger
    from itlives.rules.edits import Label
    from itlives.rules.rulebook.cost_analysis import CostAnalysis


class Diplomacy(PlainGame):
    """One game at a time. The rulebook runs its phases, and its verbs change the state below."""

    name = "diplomacy"
    title = "Diplomacy"
    address = "diplomacy/"
    rulebook_address = "diplomacy/rulebook/"
    contests_key = "games"
    join_move = "enter-game"
    opening_moves = (join_move,)
    moves_to_confirm = ("leave-game",)
    tells_every_ending = True

    extension = DiplomacyExtension()
    rulebook_type = Rulebook
    move_runner = ImportedOnUse("itlives.games.diplomacy.move_runner:DiplomacyMove")
    scope_type = ImportedOnUse("itlives.games.diplomacy.scope:DiplomacyScope")
    context_type = ImportedOnUse("itlives.games.diplomacy.scope:DiplomacyContext")

    bots = "itlives.games.diplomacy.bots.bot_set:bots_for"
    narrator = "itlives.games.diplomacy.narration:DiplomacyNarrator"
    previewer = "itlives.games.diplomacy.preview:DiplomacyPreviewer"
    strategies = ("sensible", "random")
    pages = "itlives.games.diplomacy.pages.game_pages:DiplomacyPages"

    rulebook: Rulebook

    # The running game. `clear_contest` resets all of these.
    rankings: Mapping[str, Sequence[str]] = {}
    """The powers that each player would like, best first."""
    position: Position | None = None
    """None until the powers have been dealt."""
    year = 0
    stalled_years = 0
    """In how many years in a row no centre has changed hands."""
    seats: Mapping[str, str] = {}
    """Who plays each power."""
    power_by_login: Mapping[str, str] = {}
    """The power of everyone who has had one, even if they have handed it over."""
    orders: Mapping[str, Sequence[Order]] = {}
    """Each power's orders, from when they are revealed until they are adjudicated."""

    # What outlasts a game.
    caretakers: tuple[str, ...] = ()
    """The bots that have ever been seated to play a power with no player."""
    reports: tuple[Report, ...] = ()
    """Every step of every game, oldest first. A checkpoint keeps only `latest_reports`."""
    letters: LetterState | None = None
    """Public keys and counts of letters. It may be an earlier game's, so use `letter_state`."""
    mailboxes: Mapping[str, tuple[Letter, ...]] = {}
    """Each player's sealed letters, oldest first. No rule reads them, so no checkpoint has them."""

    @property
    def map(self) -> Map:
        """The running game's map, or else the next game's."""
        return self.position.map if self.position else self.rulebook.map

    @property
    def next_map(self) -> Map:
        """The map from next year on. It is `map` itself unless a Change has redrawn that."""
        latest = self.rulebook.map.with_only(self.map.powers)
        return self.map if latest == self.map else latest

    @property
    def draw_offerers(self) -> list[str]:
        offers = self.world.values.get("agrees", {})
        return [login for login in self.world.players if offers.get(login)]

    @property
    def phase_title(self) -> str:
        """Such as "Spring 1901". A Change may leave a game with no phase."""
        phase = self.rulebook.phases.get(self.world.phase)
        return f"{phase.title if phase else 'The year'} {self.year}"

    @property
    def stage(self) -> str | None:
        """What the current phase takes orders for: movement, retreats or builds."""
        return self.rulebook.stages.get(self.world.phase) if self.position else None

    @property
    def latest_reports(self) -> tuple[Report, ...]:
        """The running game's last movement phase, and what has come of it since."""
        for index in reversed(range(len(self.reports) if self.position else 0)):
            if self.reports[index].kind in ("set-up", "movement"):
                return self.reports[index:]
        return ()

    def power_of(self, login: str) -> str | None:
        power = self.power_by_login.get(login)
        return power if power and self.seats[power] == login else None

    def open_powers(self) -> list[str]:
        """Return the surviving powers that a caretaker plays, which a newcomer may take over."""
        return [
            power
            for power, login in self.seats.items()
            if login in self.caretakers and self.position and self.position.centre_counts[power]
        ]

    # The engine.

    @classmethod
    def built_in_moves(cls) -> list[MoveType]:
        from itlives.games.diplomacy.letters.moves import move_types

        return move_types()

    def after_move(self, outcome: Outcome) -> None:
        if self.world.began is not None:
            from itlives.games.diplomacy import seats

            seats.remove_scribes(self, outcome)
        super().after_move(outcome)

    def validate(self, rulebook: Any, edited: Collection[Label] = ()) -> CostAnalysis:
        from itlives.games.diplomacy.rulebook import checking

        cost_analysis = super().validate(rulebook, edited)
        if self.position:
            checking.check_redrawing(self.position.map, rulebook.map)
        checking.check_room(rulebook, len(self.world.players))
        return cost_analysis

    def clear_contest(self, record: dict[str, Any], outcome: Outcome) -> None:
        from itlives.games.diplomacy.state_json import position_json

        record = record | position_json(self)
        self.position, self.year, self.stalled_years = None, 0, 0
        self.rankings, self.seats, self.power_by_login, self.orders = {}, {}, {}, {}
        super().clear_contest(record, outcome)

    def view(self) -> dict[str, Any]:
        view = super().view()
        if self.world.began is not None:
            from itlives.games.diplomacy.state_json import running_json

            view["games"][-1] |= running_json(self)
        return view

    def describe_player_key(self, login: str, key: str) -> str | None:
        if not self.letters:
            return None
        from itlives.games.diplomacy.letters.keys import describe_key

        return describe_key(self, login, key)

    def save_own(self) -> Any:
        if self.world.began is None and not (self.caretakers or self.letters):
            return None
        from itlives.games.diplomacy import checkpoint

        return checkpoint.save(self)

    def restore_own(self, saved: Any) -> None:
        if saved:
            from itlives.games.diplomacy import checkpoint

            checkpoint.restore(self, saved)


def diplomacy_in(ledger: Ledger) -> Diplomacy:
    return cast(Diplomacy, ledger.games[Diplomacy.name])
