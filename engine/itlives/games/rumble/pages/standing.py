"""What a Contestant's Play page shows of the running Match."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from itlives.games.rumble.game import Rumble
from itlives.games.rumble.match import Match, Tally
from itlives.games.rumble.pages.costumes import Costume, assign_costumes
from itlives.games.rumble.pages.match_history import ranking
from itlives.games.rumble.scribe_tasks import RumbleScribeDuties
from itlives.ledger.state import Ledger


class Standing(NamedTuple):
    match: Match
    ranking: Sequence[str]
    costumes: Mapping[str, Costume]
    last_round: Mapping[str, str]
    """What happened to each Contestant in the last Round, in words."""
    is_on_its_way: bool
    """Whether the player has a seal that has not played yet."""
    leak_warning: str | None


def standing(game: Rumble, published: Ledger, now: Ledger, login: str) -> Standing:
    match, later = game.require_match(), cast(Rumble, now.games[game.name]).match
    tallies = match.rounds[-1].tallies if match.rounds else {}
    return Standing(
        match,
        ranking(match),
        assign_costumes(other for held in game.matches for other in held.contestants),
        {other: _describe_tally(match, tally) for other, tally in tallies.items()},
        _count_seals(later, login) > _count_seals(match, login) and login != match.scribe,
        RumbleScribeDuties(game).leak_warning(published.entries),
    )


def _count_seals(match: Match | None, login: str) -> int:
    return len(match.phase.seals.get(login, ())) if match and match.phase else 0


def _describe_tally(match: Match, tally: Tally) -> str:
    orders = "; ".join(f"{_name_box(match, box)}: {value:,}" for box, value in tally.orders.items())
    return (
        f"In Round {match.rounds[-1].number}, ordered {orders or 'nothing'}. Took "
        f"{tally.damage:,} damage, from attacks of {tally.attacked:,} on a defense of "
        f"{tally.defense:,}."
    )


def _name_box(match: Match, box: str) -> str:
    """Replace a Power's id by its name, as in `use s1 at bob`."""
    words = box.split()
    if words[0] == "use" and words[1] in match.powers:
        words[1] = match.powers[words[1]].name
    return " ".join(words)
