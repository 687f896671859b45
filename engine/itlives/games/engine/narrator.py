"""How a game that is only a rulebook describes its state, and what it is waiting for."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from itlives.games.base.narrator import Narrator, Reminder, Table
from itlives.games.engine.game import RulebookGame
from itlives.ledger.outcome import Event

GameT = TypeVar("GameT", bound=RulebookGame)


class RulebookNarrator(Narrator[GameT]):
    """A game with Python of its own extends each method, and calls this one too."""

    def tables(self) -> Iterable[Table]:
        game, state = self.game, self.game.state
        if game.is_idle:
            return
        from itlives.games.engine import tables  # A new game has nothing to show.

        found = list(tables.world_tables(state))
        sentences = [*tables.status(state), *tables.marks(state)]
        if game.is_closed:
            sentences = ["It is closed."]
        if sentences or found:
            yield Table(" ".join([f"{self._heading()}:", *sentences]))
            yield from () if game.is_closed else found

    def audience(self, event: Event) -> Iterable[str]:
        if event.get("game") != self.game.name:
            return ()
        is_a_win = event["kind"] in self.game.settings.get("winning-events", ())
        return [event["player"]] if is_a_win else list(event.get("winners", ()))

    def reminders(self) -> Iterator[Reminder]:
        world, title = self.game.state.world, self.game.title
        if world.sealing:
            from itlives.games.engine.sealed.duties import RulebookScribeDuties

            yield from RulebookScribeDuties(self.game).reminders()
        if world.active and not self.game.is_closed:
            deadline = f", until Nday {world.due:,} begins" if world.due else ""
            yield Reminder(
                world.active, f"turn {world.turns}", f"It is your turn in {title}{deadline}."
            )

    def _heading(self) -> str:
        state = self.game.state
        if state.world.began is None:
            return self.game.title
        return f"{self.game.title}, {state.rulebook.about.contest} {state.contest_number:,}"
