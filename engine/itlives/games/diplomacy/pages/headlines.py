"""Diplomacy's headlines in the gazette."""

from collections.abc import Iterator, Mapping

from itlives.games.base.pages import Story
from itlives.games.diplomacy.adjudicator.position import MOVEMENT
from itlives.games.diplomacy.pages.history import GameHistory
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Event
from itlives.rules.words import join_words, names_or_count, one_line, shorten

_EMBLEM = "diplomacy/scenery#move"
_MAX_TITLE_LENGTH = 30
_MAX_CENTRES_NAMED = 2


def candidates(entry: Entry, records: Mapping[int, GameHistory]) -> Iterator[Story]:
    for event in entry.events:
        is_ours = event.get("game") == "diplomacy" and event.get("contest") in records
        if is_ours and (found := _headline(event, records[event["contest"]])):
            yield Story(entry, found[0], f"Diplomacy: {found[1]}", _EMBLEM)


def _headline(event: Event, record: GameHistory) -> tuple[int, str] | None:
    powers = record.position.map.powers
    power = _short(powers[event["power"]].title) if event.get("power") in powers else ""
    match event["kind"]:
        case "powers-dealt":
            return 42, f"the powers of game {record.number} go to war"
        case "orders-adjudicated" if event["stage"] == MOVEMENT:
            return 18, f"the armies march in {_short(event['subject'])}"
        case "centres-captured":
            taken = event["centres"]
            # A later map may no longer have the province.
            maps = (it.after.map for it in record.reports if it.kind == "centres")
            map_ = next(it for it in maps if all(name in it.provinces for name in taken))
            titles = join_words(_short(map_.title(name)) for name in taken)
            what = f"{len(taken)} centres" if taken[_MAX_CENTRES_NAMED:] else titles
            return min(39, 26 + 2 * len(taken)), f"{power} takes {what}"
        case "power-eliminated":
            return 46, f"{power} is wiped off the map"
        case "power-handed-over":
            return 28, f"{power} needs a new ruler"
        case "power-taken-over":
            return 24, f"{event['player']} takes the throne of {power}"
        case "map-redrawn":
            return 44, f"the map is redrawn for {event['year']}"
        case "contest-ended":
            return _ending(event["winners"], record)
    return None


def _ending(winners: list[str], record: GameHistory) -> tuple[int, str]:
    if not winners:
        return 47, f"game {record.number} ends with no winner"
    if winners[1:] or (record.ended and record.ended["ending"] == "agreed"):
        return 58, f"peace is signed by {names_or_count(winners, 'players')}"
    return 70, f"{winners[0]} wins game {record.number}"


def _short(title: str) -> str:
    return shorten(one_line(title), _MAX_TITLE_LENGTH)
