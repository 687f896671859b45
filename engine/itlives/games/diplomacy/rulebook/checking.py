"""Refusing a broken map. A `Refusal` points at an article."""

from collections.abc import Iterator, Mapping

from itlives.games.diplomacy.adjudicator import reading
from itlives.games.diplomacy.adjudicator.map import (
    ARMY,
    FLEET,
    IMPASSABLE,
    LAND,
    NOUNS,
    SEA,
    Map,
    province_of,
)
from itlives.games.diplomacy.adjudicator.redrawing import new_site
from itlives.games.diplomacy.rulebook.articles import ProvinceArticle
from itlives.games.diplomacy.rulebook.rulebook import Rulebook
from itlives.rules import work
from itlives.rules.refusal import Place, Refusal, within
from itlives.rules.rulebook.checking import check_among
from itlives.rules.words import quoted, suggest, with_a

MAX_NAME = 12
"""Characters in the name of a province or a power. A power's orders must fit in one seal."""
MAX_BORDERS = 20
MAX_CENTRES = 60
_CELL = 8
"""No two provinces have a point in the same square of this size, so each can be drawn."""


def check_map(rulebook: Rulebook) -> None:
    provinces = rulebook.provinces
    work.spend(10 * work.ARTICLE * len(provinces))
    for kind, names in (("province", provinces), ("power", rulebook.powers)):
        if name := next((name for name in names if len(name) > MAX_NAME), None):
            reason = f'Its name has at most {MAX_NAME} characters. Put the long one under "title".'
            raise Refusal("too-long", reason, kind, name)
    for name, province in provinces.items():
        with within("province", name):
            _check_keys(rulebook, province)
            _check_neighbours(provinces, name)
    for name in provinces:
        _check_both_ways(provinces, name)
    _check_points(provinces)
    _check_spellings(rulebook.map)
    _check_connected(rulebook.map)
    _check_powers(rulebook)


def check_redrawing(old: Map, new: Map) -> None:
    """Refuse a map that could leave a unit of a running game with nowhere to stand.

    Every province counts, even an empty one, because units move until the new map takes effect.
    """
    if name := min(old.powers.keys() - new.powers.keys(), default=None):
        reason = f"{old.powers[name].title} is in the running game. Retire it once that is over."
        raise Refusal("bad-map", reason)
    for kind, sites in old.moves.items():
        if site := next((site for site in sites if not new_site(old, new, kind, site)), None):
            unit, name = with_a(NOUNS[kind]), province_of(site)
            reason = (
                f"In the running game, {unit} in {old.title(name)} ({quoted(name)}) would have "
                f'nowhere to stand. Add "{name}" to "formerly" of a province that can hold one.'
            )
            raise Refusal("bad-map", reason)


def check_room(rulebook: Rulebook, players: int) -> None:
    if players > len(rulebook.powers):
        reason = f"{players} players have entered, and there would be too few powers for them."
        raise Refusal("bad-map", f"{reason} Wait until their game is over.")


def _check_keys(rulebook: Rulebook, province: ProvinceArticle) -> None:
    not_allowed = {
        LAND: (),
        SEA: ("armies", "coasts", "centre"),
        IMPASSABLE: ("armies", "fleets", "coasts", "centre", "formerly"),
    }
    for key in not_allowed[province.is_]:
        if getattr(province, key):
            reason = f'A province that "is: {province.is_}" has no "{key}". Remove that key.'
            raise Refusal("bad-map", reason, key)
    if province.coasts and (province.fleets or len(province.coasts) < 2):
        reason = 'Use "fleets" for one coast, or else "coasts" for two or more.'
        raise Refusal("bad-map", reason, "coasts")
    if coast := next((coast for coast, others in province.coasts.items() if not others), None):
        raise Refusal("bad-map", "This coast leads nowhere. List its borders.", "coasts", coast)
    if province.home:
        check_among(province.home, rulebook.powers, "a power", "home")
        if not province.centre:
            raise Refusal("bad-map", 'Only a centre can be a home. Add "centre: yes".', "home")


def _borders(province: ProvinceArticle) -> Iterator[tuple[str, str, Place]]:
    """Yield the kind of unit, the neighbour and the place in the article, for each border."""
    for index, other in enumerate(province.armies):
        yield ARMY, other, ("armies", index)
    for index, other in enumerate(province.fleets):
        yield FLEET, other, ("fleets", index)
    for coast, others in province.coasts.items():
        for index, other in enumerate(others):
            yield FLEET, other, ("coasts", coast, index)


def _check_neighbours(provinces: Mapping[str, ProvinceArticle], name: str) -> None:
    borders = list(_borders(provinces[name]))
    if len({other for _, other, _ in borders}) > MAX_BORDERS or borders[4 * MAX_BORDERS :]:
        raise Refusal("too-long", f"A province has at most {MAX_BORDERS} neighbours. Divide it.")
    for kind, other, place in borders:
        if other == name:
            raise Refusal("bad-map", "A province does not border itself. Remove it.", *place)
        if other not in provinces:
            reason = f"It borders {quoted(other)}, which is not a province."
            raise Refusal("bad-map", f"{reason} {suggest(other, provinces)}", *place)
        if provinces[other].is_ == IMPASSABLE or (kind, provinces[other].is_) == (ARMY, SEA):
            reason = f"It borders {quoted(other)} for {with_a(NOUNS[kind])}, which can't enter it."
            raise Refusal("bad-map", f"{reason} Remove that border.", *place)


def _check_both_ways(provinces: Mapping[str, ProvinceArticle], name: str) -> None:
    for kind, other, place in _borders(provinces[name]):
        if not any(border[:2] == (kind, name) for border in _borders(provinces[other])):
            key = "armies" if kind == ARMY else "coasts" if provinces[other].coasts else "fleets"
            reason = (
                f"The border from {quoted(name)} to {quoted(other)} goes one way only, so add "
                f'"{name}" to the "{key}" of "{other}", or remove it here.'
            )
            raise Refusal("bad-map", reason, "province", name, *place)


def _check_points(provinces: Mapping[str, ProvinceArticle]) -> None:
    cells: dict[tuple[int, int], str] = {}
    for name, province in provinces.items():
        for x, y in province.at:
            if (other := cells.setdefault((x // _CELL, y // _CELL), name)) != name:
                reason = (
                    f'The point "{x} {y}" is too near one of {quoted(other)}. Move it a little.'
                )
                raise Refusal("bad-map", reason, "province", name, "at")


def _check_spellings(map_: Map) -> None:
    """Refuse a name that would make some order mean two things."""
    owners: dict[reading.Words, str] = {}
    adjectives = {reading.words_in(power.adjective) for power in map_.powers.values()}
    reader = map_.reader
    for name in map_.provinces:
        for text in reading.spellings_of(map_, name):
            if reading.split_orders(text) != [text]:
                reason = f"{quoted(text)} could not be written in an order."
                fix = "Use letters or digits, and no comma or semicolon."
                raise Refusal("bad-value", f"{reason} {fix}", "province", name)
            words = reading.words_in(text)
            is_taken = words in reading.KEYWORDS or words in adjectives
            if (
                owners.setdefault(words, name) != name
                or is_taken
                or reader.has_other_reading(words)
            ):
                reason = (
                    f"In an order, {quoted(text)} could mean something else. Choose another name."
                )
                raise Refusal("name-taken", reason, "province", name)
    for name, power in map_.powers.items():
        words = reading.words_in(power.adjective)
        if words in reading.KEYWORDS or reader.has_other_reading(words):
            reason = f"In an order, {quoted(power.adjective)} could mean something else."
            raise Refusal("name-taken", f"{reason} Choose another.", "power", name, "adjective")


def _check_connected(map_: Map) -> None:
    if not 0 < len(map_.centres) <= MAX_CENTRES:
        reason = f"The map would have {len(map_.centres)} centres. Give it 1 to {MAX_CENTRES}."
        raise Refusal("bad-map", reason)
    reached = map_.distances(map_.centres[:1])
    cut_off = [
        name
        for name, province in map_.provinces.items()
        if name not in reached and province.terrain != IMPASSABLE
    ]
    if cut_off:
        # If it is the first centre that is cut off, most of the map looks unreachable from it.
        name = cut_off[0] if len(cut_off) < len(reached) else map_.centres[0]
        reason = f"No unit could reach {quoted(name)}. Give it a border with the rest of the map."
        raise Refusal("bad-map", reason, "province", name)


def _check_powers(rulebook: Rulebook) -> None:
    powers, opening = rulebook.powers, rulebook.opening
    if len(powers) < 2:
        raise Refusal("bad-map", "A game needs at least two powers. Keep another.")
    if rulebook.about.players != len(powers):
        reason = f'The map would have {len(powers)} powers. Add "alter rule: game" with "players:'
        raise Refusal("bad-map", f'{reason} {len(powers)}".')
    seen: dict[object, str] = {}
    for name, power in powers.items():
        if not opening.centre_counts[name]:
            reason = f'{power.title} would have no home centre. Give a centre "home: {name}".'
            raise Refusal("bad-map", reason, "power", name)
        if 2 * opening.centre_counts[name] > len(rulebook.map.centres):
            reason = f"{power.title} would own most centres from the start. Give it fewer homes."
            raise Refusal("bad-map", reason, "power", name)
        spellings = map(reading.words_in, opening.map.powers[name].spellings(name))
        for sign in (power.color, *spellings):
            if (other := seen.setdefault(sign, name)) != name:
                reason = f"It shares a name or a colour with {quoted(other)}. Choose another."
                raise Refusal("name-taken", reason, "power", name)
