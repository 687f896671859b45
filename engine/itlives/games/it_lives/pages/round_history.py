"""The history of each Round: its Moves, its snapshots and its winners."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from itlives.games.base.charts import Exit, Point, Series
from itlives.games.base.pages import TURNING_POINT, Story
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.pages.goal_wording import GoalWording
from itlives.games.it_lives.pages.snapshots import Snapshot, Standing, take_snapshot
from itlives.games.it_lives.pages.verdicts import RoundVerdict, verdict_of
from itlives.games.it_lives.state import ItLivesState, Round
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Event

ChartLines = dict[str, Series]
"""The lines of a chart, by login. Their points are `(nday, value)`."""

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
    def verdict(self) -> RoundVerdict | None:
        return verdict_of(self.round)

    @property
    def outcome(self) -> str:
        """One sentence of plain text that says how the Round ended, or that it is running."""
        if verdict := self.verdict:
            return verdict.sentence
        return f"Round {self.round.number} has been running since Nday {self.round.began}."

    @property
    def winners(self) -> list[Standing]:
        logins = self.round.winners
        return [standing for standing in self.last.standings if standing.login in logins]

    def charts(self) -> dict[str, ChartLines]:
        """Return each chart by its title. They follow the players who ended furthest ahead."""
        gold = self.last.rulebook.attributes["gold"].title
        measures: dict[str, Callable[[Standing], int | None]] = {
            "Per cent of the way to winning": lambda each: each.progress and each.progress.percent,
            "The sum of the Creature's figures": lambda each: each.figure_sum,
            gold: lambda each: each.attributes["gold"],
        }
        exits = self._exits()
        charts = {title: self._lines(measure, exits) for title, measure in measures.items()}
        return {title: lines for title, lines in charts.items() if lines}

    def _lines(
        self, measure: Callable[[Standing], int | None], exits: Mapping[str, list[Exit]]
    ) -> ChartLines:
        latest_first = (standing for day in reversed(self.snapshots) for standing in day.standings)
        logins = list(dict.fromkeys(standing.login for standing in latest_first))
        points: dict[str, list[Point]] = {login: [] for login in logins[:_MAX_CHARTED_PLAYERS]}
        for snapshot in self.snapshots:
            for standing in snapshot.standings:
                if standing.login in points and (value := measure(standing)) is not None:
                    points[standing.login].append((snapshot.nday, value))
        return {login: Series(line, exits.get(login, ())) for login, line in points.items() if line}

    def _exits(self) -> dict[str, list[Exit]]:
        """Return each time that a player went out of the Round, by login."""
        exits = defaultdict[str, list[Exit]](list)
        for nday, event, sackers in self._events():
            login = event.get("player", "")
            if event["kind"] in ("left", "lab-destroyed"):
                why = "left" if event["kind"] == "left" else "lost their Lab"
                if login in sackers:
                    why = f"was sacked by {sackers[login]}"
                # An Nday's point shows its end, so their last point is that of the Nday before.
                exits[login].append(Exit(nday - 1, f"{why} on Nday {nday}"))
            elif event["kind"] == "joined" and login in exits:
                exits[login][-1] = exits[login][-1]._replace(back=f"joined again on Nday {nday}")
        return exits

    def _events(self) -> Iterator[tuple[int, Event, dict[str, str]]]:
        """Yield the Round's events, each with its Nday and with who sacked whom in its Move."""
        has_started = False
        for entry in self.entries:
            sackers = {}
            for event in entry.events:
                if event["kind"] == "round-ended":
                    return
                if event["kind"] == "sacked":
                    sackers[event["target"]] = event["player"]
                has_started = has_started or event["kind"] == "round-started"
                is_ours = event.get("game", ItLives.name) == ItLives.name
                if has_started and is_ours and entry.nday is not None:
                    yield entry.nday, event, sackers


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
