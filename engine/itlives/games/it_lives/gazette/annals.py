"""Each Round's story: its Moves, its table on each Nday, and the race between its players."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from itlives.core.coverage import TURNING_POINT, Story
from itlives.core.entry import Entry
from itlives.games.it_lives.gazette.goals import Goals
from itlives.games.it_lives.gazette.tableaux import Standing, Tableau, tableau
from itlives.games.it_lives.table import Round, Table

Course = dict[str, list[tuple[int, int]]]
"""For each player, a figure by Nday."""

_RUNNERS = 6  # More lines than this can't be told apart.


@dataclass(slots=True)
class Annal:
    round: Round
    tableaux: list[Tableau] = field(default_factory=list)
    """One for each of its Ndays. The last is its end, or the present."""
    entries: list[Entry] = field(default_factory=list)
    """With the Moves that led up to it."""
    turning_points: list[Story] = field(default_factory=list)

    @property
    def last(self) -> Tableau:
        return self.tableaux[-1]

    @property
    def goal(self) -> str:
        return self.round.win_text or Goals(self.last.rulebook).sentence(self.round.win)

    @property
    def champions(self) -> list[Standing]:
        return [each for each in self.last.standings if each.login in self.round.winners]

    def courses(self) -> dict[str, Course]:
        """By title, for those who are furthest ahead at the last."""
        gold = self.last.rulebook.attributes["gold"].title
        measures: dict[str, Callable[[Standing], int | None]] = {
            "Per cent of the way to winning": lambda each: each.progress and each.progress.percent,
            "The sum of the Creature's figures": lambda each: each.might,
            gold: lambda each: each.attributes["gold"],
        }
        courses = {title: self._course(measure) for title, measure in measures.items()}
        return {title: course for title, course in courses.items() if any(course.values())}

    def _course(self, measure: Callable[[Standing], int | None]) -> Course:
        latest_first = (each for day in reversed(self.tableaux) for each in day.standings)
        logins = list(dict.fromkeys(each.login for each in latest_first))
        course: Course = {login: [] for login in logins[:_RUNNERS]}
        for day in self.tableaux:
            for each in day.standings:
                if each.login in course and (figure := measure(each)) is not None:
                    course[each.login].append((day.nday, figure))
        return course


def annals(
    table: Table, dusks: Iterable[Tableau], entries: Iterable[Entry], stories: Iterable[Story]
) -> tuple[list[Annal], list[Entry]]:
    """With the Moves since the last Round ended."""
    found, since = [Annal(each) for each in table.rounds], list[Entry]()
    for dusk in dusks:
        if dusk.round:
            found[dusk.round - 1].tableaux.append(dusk)
    for annal in found:
        if annal.round.final:
            annal.tableaux.append(tableau(annal.round.final))

    big = defaultdict(list)
    for story in stories:
        if story.weight >= TURNING_POINT:
            big[story.entry.number].append(story)
    ended = 0
    for entry in entries:
        if entry.move != "roll":  # It is told by the Moves that it served.
            (found[ended].entries if ended < len(found) else since).append(entry)
        if ended < len(found):
            found[ended].turning_points += big.get(entry.number, ())
        ended += any(event["kind"] == "round-ended" for event in entry.events)
    return found, since


def hall(all_annals: Sequence[Annal]) -> dict[str, list[tuple[Annal, Standing]]]:
    """Each winner's wins, the latest first. Those with the most come first."""
    wins = defaultdict(list)
    for annal in reversed(all_annals):
        for champion in annal.champions:
            wins[champion.login].append((annal, champion))
    return dict(sorted(wins.items(), key=lambda each: -len(each[1])))
