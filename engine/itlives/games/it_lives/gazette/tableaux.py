"""The table as it stood at one moment, with the players in order of the race."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.gazette.goals import Goals
from itlives.games.it_lives.gazette.portraits import Likeness, likeness
from itlives.games.it_lives.gazette.race import Aim, Progress, towards
from itlives.games.it_lives.sight import Onlooker, Totals, figures
from itlives.games.it_lives.table import Part, Player, Table
from itlives.language.terms import Name
from itlives.language.words import series

_LISTINGS = 6  # Or a Market of thousands would be kept again for each Nday.
_NAMED = 3


class Standing(NamedTuple):
    login: str
    attributes: Mapping[str, int]
    creature: str
    status: str
    figures: Mapping[str, int]
    parts: tuple[tuple[str, bool], ...]
    """Each template, and whether the part is Broken."""
    progress: Progress | None
    """None where no formula says who wins."""

    @property
    def might(self) -> int:
        return sum(self.figures.values())

    @property
    def score(self) -> float:
        return self.progress.share if self.progress else self.might


class Tableau(NamedTuple):
    rulebook: Rulebook
    nday: int
    round: int | None
    weather: str
    attributes: Mapping[str, int]
    standings: Sequence[Standing]
    listings: Sequence[Part]
    """The newest few."""
    listed: int

    @property
    def leader(self) -> Standing | None:
        """Whoever is alone in front."""
        scores = [each.score for each in self.standings]
        return self.standings[0] if scores and scores.count(scores[0]) == 1 else None

    def likeness(self, standing: Standing) -> Likeness:
        return likeness(self.rulebook, standing.parts, standing.status)

    def lead(self) -> str:
        """Who is ahead, and by how much. There must be a player."""
        first, *others = self.standings
        if not others:
            return f"{first.login} has no rival yet."
        if not self.leader:
            level = [each.login for each in self.standings if each.score == first.score]
            who = series(level) if len(level) <= _NAMED else f"{len(level):,} players"
            return f"{who} are level{'' if first.progress else ' in the sum of their figures'}."
        second = others[0]
        if not first.progress or not second.progress:
            margin = first.might - second.might
            return f"{first.login}'s figures add up to {margin:,} more than {second.login}'s."
        return f"{first.login} leads {second.login}{self._margin(first.progress, second.progress)}."

    def _margin(self, first: Progress, second: Progress) -> str:
        if [each.wanted for each in first.gauges] == [each.wanted for each in second.gauges]:
            pairs = zip(first.gauges, second.gauges, strict=True)
            match [(ours, theirs) for ours, theirs in pairs if ours.share != theirs.share]:
                case [(ours, theirs)] if isinstance(ours.wanted, Aim) and theirs.gap > ours.gap:
                    subject, margin = ours.wanted.subject, theirs.gap - ours.gap
                    if isinstance(subject, Name):
                        return f" by {Goals(self.rulebook).amount(subject, margin)}"
                    return f", {ours.has:,} to {theirs.has:,}"
        return f", and is {first.percent}% of the way against {second.percent}%"


def snapshot(game: ItLives) -> Tableau:
    return tableau(game.table)


def tableau(table: Table) -> Tableau:
    totals: Totals = {}
    standings = [standing(table, player, totals) for player in table.players.values()]
    return Tableau(
        table.rulebook,
        table.nday,
        table.round.number if table.round else None,
        table.weather,
        dict(table.attributes),
        sorted(standings, key=lambda each: (-each.score, -each.might)),
        [part.copy() for part in islice(reversed(table.market.values()), _LISTINGS)],
        len(table.market),
    )


def standing(table: Table, player: Player, totals: Totals | None = None) -> Standing:
    values, status = figures(table, player)
    sight = Onlooker(table, player.login, {} if totals is None else totals)
    creature = player.creature
    ways = [towards(condition, sight) for condition in table.round.win] if table.round else []
    return Standing(
        player.login,
        dict(player.attributes),
        creature.name,
        status,
        values,
        tuple((part.template, part.broken) for part in creature.parts),
        max(ways, key=lambda each: each.share, default=None),
    )


def preview(before: ItLives, after: ItLives, login: str) -> tuple[Standing, Standing] | None:
    """The player before and after a Move that alters their Creature's body."""
    tables = (before.table, after.table)
    if not all(login in table.players for table in tables):
        return None
    old, new = ([(p.id, p.broken) for p in each.players[login].creature.parts] for each in tables)
    if old == new:
        return None
    was, now = (standing(table, table.players[login]) for table in tables)
    return was, now
