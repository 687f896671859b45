"""What the pages show of the game at one moment. Later Moves do not change a snapshot."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.pages.goal_wording import GoalWording
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.scope import SharedTotalsScope, Totals, figures
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.games.it_lives.win_progress import Progress, Threshold, measure_progress
from itlives.rules.expressions import Name
from itlives.rules.words import join_words

_MAX_LISTINGS = 6  # Otherwise a Market of thousands would be copied for each Nday.
_MAX_NAMED_LEADERS = 3


class Standing(NamedTuple):
    """One player and their Creature."""

    login: str
    attributes: Mapping[str, int]
    creature: str
    status: str
    figures: Mapping[str, int]
    parts: tuple[tuple[str, bool], ...]
    """The template of each part of the Creature, and whether the part is Broken."""
    progress: Progress | None
    """This is None if no formula says who wins."""

    @property
    def figure_sum(self) -> int:
        return sum(self.figures.values())

    @property
    def score(self) -> float:
        """The number that players are ranked by."""
        return self.progress.share if self.progress else self.figure_sum


class Snapshot(NamedTuple):
    rulebook: Rulebook
    nday: int
    round: int | None
    weather: str
    attributes: Mapping[str, int]
    standings: Sequence[Standing]
    """The players, with the one who is nearest to winning first."""
    listings: Sequence[Part]
    """The newest few parts on the Market."""
    listing_count: int

    @property
    def leader(self) -> Standing | None:
        """The player who is ahead, or None if there is a tie or no player."""
        scores = [standing.score for standing in self.standings]
        return self.standings[0] if scores and scores.count(scores[0]) == 1 else None

    def describe_lead(self) -> str:
        """Say who is ahead, and by how much. There must be at least one player."""
        first, *others = self.standings
        if not others:
            return f"{first.login} has no rival yet."
        if not self.leader:
            tied = [standing.login for standing in self.standings if standing.score == first.score]
            who = join_words(tied) if len(tied) <= _MAX_NAMED_LEADERS else f"{len(tied):,} players"
            return f"{who} are level{'' if first.progress else ' in the sum of their figures'}."
        second = others[0]
        if not first.progress or not second.progress:
            margin = first.figure_sum - second.figure_sum
            return f"{first.login}'s figures add up to {margin:,} more than {second.login}'s."
        ending = self._describe_margin(first.progress, second.progress)
        return f"{first.login} leads {second.login}{ending}."

    def _describe_margin(self, first: Progress, second: Progress) -> str:
        """Give the margin as an amount if only one criterion differs, or else in per cent."""
        wanted = [
            [criterion.wanted for criterion in progress.criteria] for progress in (first, second)
        ]
        if wanted[0] == wanted[1]:
            pairs = zip(first.criteria, second.criteria, strict=True)
            match [(ahead, behind) for ahead, behind in pairs if ahead.share != behind.share]:
                case [(ahead, behind)] if (
                    isinstance(ahead.wanted, Threshold) and behind.gap > ahead.gap
                ):
                    subject, margin = ahead.wanted.subject, behind.gap - ahead.gap
                    if isinstance(subject, Name):
                        return f" by {GoalWording(self.rulebook).amount(subject, margin)}"
                    return f", {ahead.has:,} to {behind.has:,}"
        return f", and is {first.percent}% of the way against {second.percent}%"


def take_snapshot(state: ItLivesState) -> Snapshot:
    totals: Totals = {}
    standings = [standing_of(state, player, totals) for player in state.players.values()]
    return Snapshot(
        state.rulebook,
        state.nday,
        state.round.number if state.round else None,
        state.weather,
        dict(state.attributes),
        sorted(standings, key=lambda standing: (-standing.score, -standing.figure_sum)),
        [part.copy() for part in islice(reversed(state.market.values()), _MAX_LISTINGS)],
        len(state.market),
    )


def standing_of(state: ItLivesState, player: Player, totals: Totals | None = None) -> Standing:
    """Return a player's standing. Share one `totals` among all players, to save work."""
    values, status = figures(state, player)
    scope = SharedTotalsScope(state, player.login, {} if totals is None else totals)
    conditions = state.round.win if state.round else ()
    progresses = [measure_progress(condition, scope) for condition in conditions]
    return Standing(
        player.login,
        dict(player.attributes),
        player.creature.name,
        status,
        values,
        tuple((part.template, part.broken) for part in player.creature.parts),
        max(progresses, key=lambda progress: progress.share, default=None),
    )
