"""One game's past: the steps that its page shows, and its centres by year."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from itlives.games.base.charts import Point
from itlives.games.diplomacy.adjudicator.orders import Result
from itlives.games.diplomacy.adjudicator.position import STAGES, Position
from itlives.games.diplomacy.pages import marks
from itlives.games.diplomacy.progress import Report
from itlives.rules.words import join_words, upper_first


class Step(NamedTuple):
    anchor: str
    title: str
    year: int
    position: Position
    """The position in which the orders were given, if there were any."""
    results: Sequence[Result] = ()
    notes: Sequence[str] = ()
    nday: int | None = None


class GameHistory:
    """A game whose powers have been dealt. `ended` is its entry in `state --json`, once it ends."""

    def __init__(self, reports: Sequence[Report], ended: Mapping[str, Any] | None) -> None:
        self.reports, self.ended = reports, ended
        self.number, self.year = reports[0].contest, reports[-1].year
        self.position = reports[-1].after
        self.address = f"diplomacy/games/{self.number}/"

    def steps(self, count: int | None = None) -> list[Step]:
        """Return a step for each report, or for the last `count`, and one for the outcome."""
        steps = [
            _step(f"s{index}", report)
            for index, report in enumerate(self.reports)
            if count is None or index >= len(self.reports) - count
            if report.kind != "set-up"  # The next step shows the same position.
        ]
        notes = [
            f"{upper_first(self.position.map.describe(it.unit))} is dislodged."
            for it in self.position.dislodged.values()
        ]
        title = "The end" if self.ended else "Now"
        return [*steps, Step("now", title, self.year, self.position, notes=notes)]

    def players(self, power: str) -> list[str]:
        """Return everyone who has played a power in any step, in order."""
        last = [self.ended["powers"][power]["player"]] if self.ended else []
        return list(dict.fromkeys([*(report.seats[power] for report in self.reports), *last]))

    def centres_by_year(self) -> dict[str, list[Point]]:
        """Return each power's line on the chart, by its title. The start counts as a year."""
        first = self.reports[0]
        counts = {first.year - 1: first.after.centre_counts}
        counts |= {it.year: it.after.centre_counts for it in self.reports if it.kind == "centres"}
        return {
            power.title: [(year, each[name]) for year, each in counts.items()]
            for name, power in self.position.map.powers.items()
        }

    def format_year(self, year: int) -> str:
        return "The start" if year == self.reports[0].year - 1 else str(year)


class SharedMarks:
    """Numbers each different unit, centre and arrow of some steps, so that it is sent only once."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.marks: dict[marks.Marker | marks.Arrow, int] = {}
        self.base_maps = [steps[-1].position]
        """A position on each map. The first is the one that the page has drawn already."""
        self.layers = {step.anchor: self._layers(step) for step in steps}
        """For each step, the numbers of what is in each layer of the map."""

    def _layers(self, step: Step) -> dict[str, str]:
        position, results = step.position, step.results
        if position.map not in (it.map for it in self.base_maps):
            self.base_maps.append(position)
        return {
            "ground": str([it.map for it in self.base_maps].index(position.map)),
            "centres": self._number(marks.centres(position)),
            "units": self._number(marks.units(position, results)),
            "arrows": self._number(marks.arrows(position, results)),
        }

    def _number(self, found: Iterable[marks.Marker | marks.Arrow]) -> str:
        return " ".join(str(self.marks.setdefault(mark, len(self.marks))) for mark in found)


def _step(anchor: str, report: Report) -> Step:
    position = report.before if report.kind in STAGES else report.after
    notes = list(_captures(report)) if report.kind == "centres" else []
    if report.kind == "centres" and not notes:
        notes = ["No centre changed hands."]
    return Step(anchor, report.title, report.year, position, report.results, notes, report.nday)


def _captures(report: Report) -> Iterator[str]:
    map_ = report.after.map
    for name, power in map_.powers.items():
        if taken := report.centres_taken_by(name):
            yield f"{power.title} took {join_words(map(map_.title, taken))}."
        if report.eliminates(name):
            yield f"{power.title} lost its last centre."
