"""How a game that is only a rulebook describes its state, and what it is waiting for."""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeVar

from itlives.games.base.narrator import Amounts, Narrator, Reminder, Table
from itlives.games.base.scribe import scribe_duties_of
from itlives.games.engine import phases
from itlives.games.engine.game import RulebookGame
from itlives.ledger.outcome import Event

GameT = TypeVar("GameT", bound=RulebookGame)


class RulebookNarrator(Narrator[GameT]):
    """A game with Python of its own extends each method, and calls this one too."""

    def tables(self) -> Iterable[Table]:
        game, state = self.game, self.game.state
        if game.is_idle:
            return
        from itlives.games.engine import tables  # An idle game need not import it.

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
            yield from scribe_duties_of(self.game).reminders()
        if world.active and not self.game.is_closed:
            deadline = f", until Nday {world.due:,} begins" if world.due else ""
            text = f"It is your turn in {title}{deadline}."
            form = phases.form_link(self.game.state)
            yield Reminder(world.active, f"turn {world.turns}", text, world.due, form)
        for id_, offer in () if self.game.is_closed else world.offers.items():
            text = (
                f"Offer {id_} from {offer.player} in {title} awaits your answer: {offer.summary}."
            )
            form = f"?game={self.game.name}&move=accept-offer&offer={id_}"
            yield Reminder(offer.target, f"offer {id_}", text, offer.lapses, form)

    def amounts(self, logins: Collection[str]) -> Amounts:
        found: Amounts = {}
        if self.game.is_idle:
            return found
        state = self.game.state
        for name, attribute in state.rulebook.general_attributes.items():
            is_stored_number = attribute.is_ == "number" and not attribute.equals
            is_shown = not attribute.hidden and attribute.seen_by == "everyone"
            if attribute.of in ("player", "account") and is_stored_number and is_shown:
                holders = state.logins() if attribute.of == "player" else state.accounts
                values = state.world.values.get(name, {})
                for login in filter(holders.__contains__, logins):
                    value = int(values.get(login, attribute.start) or 0)
                    found.setdefault(login, {})[name] = attribute.title, value
        return found

    def _heading(self) -> str:
        state = self.game.state
        if state.world.began is None:
            return self.game.title
        return f"{self.game.title}, {state.rulebook.about.contest} {state.contest_number:,}"
