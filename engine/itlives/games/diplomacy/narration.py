"""Diplomacy's state in words: its tables for a terminal, and the calls to its players."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from itlives.games.base.narrator import Reminder, Table
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.engine.narrator import RulebookNarrator
from itlives.rules.words import join_words, upper_first

if TYPE_CHECKING:
    from itlives.games.diplomacy.adjudicator.map import Map
    from itlives.games.diplomacy.adjudicator.orders import Result
    from itlives.games.diplomacy.adjudicator.position import Position


class DiplomacyNarrator(RulebookNarrator[Diplomacy]):
    def tables(self) -> Iterable[Table]:
        game = self.game
        yield from super().tables()
        if game.world.began is None and (last := next(reversed(game.world.contests), None)):
            result = f"({last['ending']}), and {join_words(last['winners']) or 'nobody'} won"
            yield Table(f"Game {last['number']} of Diplomacy has ended {result}.")
        if (position := game.position) is None:
            return
        for report in game.latest_reports:
            if (table := results_table(report.title, report.before.map, report.results)).rows:
                yield table
        rows = [
            (
                position.map.powers[power].title,
                login,
                position.centre_counts[power],
                " ".join(position.centres_of(power)),
                ", ".join(map(str, position.units_of(power))),
            )
            for power, login in game.seats.items()
        ]
        columns = ("Power", "Player", "Centres", "Owns", "Units")
        yield Table(f"Diplomacy: the powers in {game.year}", columns, rows)
        if remarks := " ".join(filter(None, (describe_dislodged(position), *self._remarks()))):
            yield Table(remarks)

    def reminders(self) -> Iterator[Reminder]:
        yield from super().reminders()
        yield from self._draw_reminders()
        for power in self.game.open_powers():
            yield from self._offer_to_newcomers(power)

    def _offer_to_newcomers(self, power: str) -> Iterator[Reminder]:
        """If a person has left this power, tell everyone who could take it over."""
        from itlives.games.engine.sealed.progress import readers

        game = self.game
        had_it = [login for login, played in game.power_by_login.items() if played == power]
        if not (people := [login for login in had_it if login not in game.caretakers]):
            return
        title = game.map.powers[power].title
        text = f'{title} has no player in Diplomacy. Send "take-over" for it.'
        key = f"game {game.contest_number} open {power} {len(people)}"
        barred = readers(game).union(game.slab.seated_bots, game.power_by_login.keys() - people)
        for login in (login for login in game.accounts if login not in barred):
            yield Reminder(login, key, text, None, f"?game=diplomacy&move=take-over&power={power}")

    def _draw_reminders(self) -> Iterator[Reminder]:
        game, offerers = self.game, self.game.draw_offerers
        if not (offerers and game.position):
            return
        for power, login in game.seats.items():
            if login not in offerers and game.position.centre_counts[power]:
                text = f"A draw in Diplomacy is offered by {join_words(offerers)}."
                text += ' To agree, send "offer-draw" this year.'
                key = f"game {game.contest_number} draw {game.year}"
                yield Reminder(login, key, text, form_link="?game=diplomacy&move=offer-draw")

    def _remarks(self) -> Iterator[str]:
        game = self.game
        if titles := [game.map.powers[power].title for power in game.open_powers()]:
            yield f'A newcomer can play {join_words(titles, "or")}, with "take-over".'
        if game.draw_offerers:
            yield f"A draw is offered by {join_words(game.draw_offerers)}."
        if game.next_map is not game.map:
            yield "A Change has redrawn the map, from next year on."


def results_table(title: str, map_: Map, results: Iterable[Result]) -> Table:
    """Units that held with no order are left out."""
    rows = [
        (map_.powers[power].title, str(order), "succeeded" if succeeded else "failed", why)
        for power, order, succeeded, why, is_default in results
        if not (is_default and succeeded and order.verb == "hold")
    ]
    return Table(title, ("Power", "Order", "Result", "Why"), rows)


def describe_dislodged(position: Position) -> str:
    """Return a sentence for each dislodged unit, with where it can retreat to."""
    map_ = position.map
    return " ".join(
        f"{upper_first(map_.describe(unit))} is dislodged, and can retreat "
        + (f"to {join_words(map(map_.title, sites), 'or')}." if sites else "nowhere.")
        for unit, sites in position.dislodged.values()
    )
