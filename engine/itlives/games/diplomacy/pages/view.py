"""What Diplomacy's templates are given, once it has been played or a Change proposed for it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from itlives.games.base.narrator import Table
from itlives.games.base.pages import CompactForm, Notice, Page, SiteSection, top_stories
from itlives.games.diplomacy.adjudicator.position import STAGES, Position
from itlives.games.diplomacy.adjudicator.redrawing import redraw
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.diplomacy.pages import headlines
from itlives.games.diplomacy.pages.history import GameHistory
from itlives.games.engine import tables
from itlives.games.engine.sealed import progress as sealed
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger
from itlives.rules.rulebook.revisions import Revision
from itlives.rules.words import join_words

_ROUTINE_MOVES = ("sealed-order", "open-phase", "freeze", "reveal", "letter", "new-key")


class PowerStatus(NamedTuple):
    """How one power stands in the running game."""

    login: str
    is_open: bool
    is_awaited: bool
    has_sealed: bool
    offers_draw: bool


class DiplomacyView:
    """What Diplomacy's templates find in `views["diplomacy"]`."""

    def __init__(self, game: Diplomacy, entries: Sequence[Entry]) -> None:
        self.game = game
        ended = {contest["number"]: contest for contest in game.world.contests}
        self.records = {
            number: GameHistory(list(reports), ended.get(number))
            for number, reports in groupby(game.reports, lambda report: report.contest)
        }
        self.running = self.records[game.contest_number] if game.position else None
        self.steps_of: dict[int, list[tuple[GameHistory, int]]] = {}
        """By the number of a Move, the game and the index of each report that it adjudicated."""
        adjudicated = (
            (record, index)
            for record in self.records.values()
            for index, report in enumerate(record.reports)
            if report.kind in STAGES
        )
        for entry in entries:
            for event in entry.events:
                if event["kind"] == "orders-adjudicated" and event["game"] == game.name:
                    self.steps_of.setdefault(entry.number, []).append(next(adjudicated))

    @property
    def when(self) -> str:
        """The running game's phase and year."""
        return self.game.phase_title

    def seats(self) -> dict[str, PowerStatus]:
        game, phase = self.game, sealed.sealing_of(self.game).phase
        open_powers, awaited = game.open_powers(), sealed.awaited(game)
        return {
            power: PowerStatus(
                login,
                power in open_powers,
                login in awaited,
                bool(phase and login in phase.seals),
                login in game.draw_offerers,
            )
            for power, login in game.seats.items()
        }

    def result(self, contest: Mapping[str, Any]) -> str:
        """Return how a game ended, as a sentence."""
        ending = self.game.rulebook.endings.get(contest["ending"])
        powers = {it["player"]: name for name, it in contest["powers"].items()}
        record = self.records.get(contest["number"])
        winners = [
            f"{login} ({record.position.map.powers[powers[login]].title})"
            if record and login in powers
            else login
            for login in contest["winners"]
        ]
        title = ending.title if ending else contest["ending"]
        return f"{title}: {join_words(winners)}." if winners else f"{title}."

    def status(self, record: GameHistory) -> str:
        return self.result(record.ended) if record.ended else f"It is {self.when}."

    def redrawn(self) -> Position | None:
        """Return today's position on the map that it will get after the builds, if that differs."""
        if not (position := self.game.position):
            return None
        if (new := self.game.next_map) == position.map:
            return None
        return redraw(position.with_units(position.units.values()), new)[0]

    def proposed(self, revisions: Sequence[Revision]) -> Position:
        """Return the opening position as it would be after a Change that fits today's rules."""
        rulebook = self.game.rulebook
        written = {kind: dict(articles) for kind, articles in rulebook.written.items()}
        for revision in revisions:
            kind, name = revision.article.label
            if revision.after:
                written[kind][name] = revision.after.written
            else:
                del written[kind][name]
        return rulebook.revised(written).opening

    def added_tables(self) -> list[Table]:
        """Return the engine's tables of what Changes have added."""
        return [table for table in tables.holdings(self.game) if table.columns[1:]]


def section(game: Diplomacy, ledger: Ledger, fixed_pages: Sequence[Page]) -> SiteSection:
    view = DiplomacyView(game, ledger.entries)
    stories = list(top_stories(ledger.entries, partial(headlines.candidates, records=view.records)))
    own = (entry for entry in ledger.entries if entry.game == game.name)
    routine = {entry.number for entry in own if entry.move in _ROUTINE_MOVES}
    routine -= {story.entry.number for story in stories}
    pages = [*fixed_pages, *_game_pages(view)]
    return SiteSection(pages, stories, view, list(_notices(view)), routine=routine)


def _notices(view: DiplomacyView) -> Iterator[Notice]:
    game = view.game
    if view.running:
        titles = [game.map.powers[power].title for power in game.open_powers()]
        rest = f"A newcomer may take over {join_words(titles, 'or')}." if titles else ""
        yield Notice(game.address, f"Diplomacy: it is {view.when}.", rest)
    elif game.world.began is not None:
        yield Notice(game.address, "Diplomacy is taking players.", tables.phase_status(game))


def _game_pages(view: DiplomacyView) -> Iterator[Page]:
    if view.records:
        title = "Every game of Diplomacy"
        yield Page("diplomacy/games/", title, "diplomacy/games.html", searched=False)
    for number, record in view.records.items():
        compact_form = None
        if ended := record.ended:
            summary = view.status(record)
            compact_form = CompactForm(ended["began"], ended["ended"], "Every game", summary)
        yield Page(
            record.address,
            f"Diplomacy, game {number}",
            "diplomacy/game.html",
            {"record": record},
            searched=False,
            compact_form=compact_form,
        )
