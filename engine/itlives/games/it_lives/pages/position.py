"""What practice shows of It Lives!: the goal, who is nearest to it, and the Market."""

from typing import NamedTuple

from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.pages import creature_cards, portraits
from itlives.games.it_lives.pages.goal_wording import GoalWording
from itlives.games.it_lives.pages.snapshots import Standing, take_snapshot
from itlives.games.it_lives.preview.key_choices import interleave_parts
from itlives.games.it_lives.rulebook.wording import describe_figures
from itlives.games.it_lives.state import ItLivesState

_MAX_LEADERS = 6
_MAX_LISTINGS = 8


class Racer(NamedTuple):
    place: int
    standing: Standing
    portrait: portraits.Portrait
    figures: str
    attributes: str
    progress: str


class Listing(NamedTuple):
    part: Part
    picture: portraits.PartPicture
    figures: str


class Position(NamedTuple):
    state: ItLivesState
    login: str
    goal: str | None
    racers: list[Racer]
    """The leaders and, wherever they stand, the player `login`."""
    listings: list[Listing]


def describe_position(state: ItLivesState, login: str) -> Position:
    rulebook, running = state.rulebook, state.round
    goal = running and (running.win_text or GoalWording(rulebook).sentence(running.win))
    racers = [
        _describe_racer(state, place, standing)
        for place, standing in enumerate(take_snapshot(state).standings, 1)
        if place <= _MAX_LEADERS or standing.login == login
    ]
    listings = [
        Listing(
            part,
            portraits.part_picture(rulebook, part.template, part.broken),
            "Broken" if part.broken else describe_figures(rulebook, part.template),
        )
        for part in interleave_parts(state.market.values(), login)[:_MAX_LISTINGS]
    ]
    return Position(state, login, goal or None, racers, listings)


def _describe_racer(state: ItLivesState, place: int, standing: Standing) -> Racer:
    rulebook = state.rulebook
    figures = (
        f"{attribute.title}\u00a0{standing.figures[name]:,}"
        for name, attribute in rulebook.creature_attributes.items()
    )
    return Racer(
        place,
        standing,
        portraits.creature_portrait(rulebook, standing.parts, standing.status),
        ", ".join(figures),
        creature_cards.describe_attributes(rulebook, standing),
        GoalWording(rulebook).progress(standing.progress) if standing.progress else "",
    )
