"""The history of each Round: its Moves, its snapshots and its winners."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from itlives.games.base.pages import TURNING_POINT, Story
from itlives.games.it_lives.pages.goal_wording import GoalWording
from itlives.games.it_lives.pages.snapshots import Snapshot, Standing, take_snapshot
from itlives.games.it_lives.state import ItLivesState, Round
from itlives.ledger.entry import Entry

ChartLines = dict[str, list[tuple[int, int]]]
"""The lines of a chart: for each login, a list of `(nday, value)`."""

_MAX_CHARTED_PLAYERS = 6  # A reader can't tell more lines apart.


@dataclass(slots=True)
class RoundHistory:
    round: Round
    snapshots: list[Snapshot] = field(default_factory=list)
    """One for each Nday of the Round. The last shows its end, or the present if it is running."""
    entries: list[Entry] = field(default_factory=list)
    """Its Moves, including those that were made between the previous Round and its start."""
    turning_points: list[Story] = field(default_factory=list)

    @property
    def last(self) -> Snapshot:
        return self.snapshots[-1]

    @property
    def goal(self) -> str:
        """The Winning Condition in words."""
        return self.round.win_text or GoalWording(self.last.rulebook).sentence(self.round.win)

    @property
    def winners(self) -> list[Standing]:
        logins = self.round.winners
        return [standing for standing in self.last.standings if standing.login in logins]

    def charts(self) -> dict[str, ChartLines]:
        """Return each chart by its title. They follow the players who ended furthest ahead."""
        gold = self.last.rulebook.attributes["gold"].title
        charts = {
            "Per cent of the way to winning": self._series(
                lambda standing: standing.progress and standing.progress.percent
            ),
            "The sum of the Creature's figures": self._series(lambda standing: standing.figure_sum),
            gold: self._series(lambda standing: standing.attributes["gold"]),
        }
        return {title: series for title, series in charts.items() if any(series.values())}

    def _series(self, measure: Callable[[Standing], int | None]) -> ChartLines:
        latest_first = (standing for day in reversed(self.snapshots) for standing in day.standings)
        logins = list(dict.fromkeys(standing.login for standing in latest_first))
        series: ChartLines = {login: [] for login in logins[:_MAX_CHARTED_PLAYERS]}
        for snapshot in self.snapshots:
            for standing in snapshot.standings:
                if standing.login in series and (value := measure(standing)) is not None:
                    series[standing.login].append((snapshot.nday, value))
        return series


def split_into_rounds(
    state: ItLivesState,
    snapshots: Iterable[Snapshot],
    entries: Iterable[Entry],
    stories: Iterable[Story],
) -> tuple[list[RoundHistory], list[Entry]]:
    """Return the history of each Round, and the Moves that were made after all of them ended."""
    histories = [RoundHistory(round_) for round_ in state.rounds]
    for snapshot in snapshots:
        if snapshot.round:
            histories[snapshot.round - 1].snapshots.append(snapshot)
    for history in histories:
        if history.round.final_state:
            history.snapshots.append(take_snapshot(history.round.final_state))

    turning_points = defaultdict(list)
    for story in stories:
        if story.weight >= TURNING_POINT:
            turning_points[story.entry.number].append(story)
    later_entries: list[Entry] = []
    rounds_ended = 0
    for entry in entries:
        current = histories[rounds_ended] if rounds_ended < len(histories) else None
        if entry.move != "roll":  # A roll only brings the dice of other Moves.
            (current.entries if current else later_entries).append(entry)
        if current:
            current.turning_points += turning_points.get(entry.number, ())
        rounds_ended += any(event["kind"] == "round-ended" for event in entry.events)
    return histories, later_entries


def wins_by_player(
    histories: Sequence[RoundHistory],
) -> dict[str, list[tuple[RoundHistory, Standing]]]:
    """Return each winner's wins, latest first. The player with the most wins comes first."""
    wins = defaultdict(list)
    for history in reversed(histories):
        for winner in history.winners:
            wins[winner.login].append((history, winner))
    return dict(sorted(wins.items(), key=lambda item: -len(item[1])))
