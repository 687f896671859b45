"""Atom feeds of the latest Moves: one for the whole ledger, and one for each player."""

import uuid
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from itlives.games.base.site_addresses import FEED, entry_address
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger
from itlives.rules.words import one_line, printable, shorten
from itlives.site.contents import Contents
from itlives.site.players.history import PlayerHistory

_MAX_ITEMS = 100
_MAX_ITEMS_OF_A_PLAYER = 50
_MAX_TITLE_LENGTH = 120
_END_OF_YEAR_9999 = 253_402_300_799


class Item(NamedTuple):
    entry: Entry
    title: str
    text: str


class Feed(NamedTuple):
    page: str
    """The address of the page that the feed belongs to. The feed is in the same folder."""
    title: str
    items: Sequence[Item]
    """Newest first."""

    @property
    def address(self) -> str:
        return f"{self.page}{FEED}"


def list_feeds(contents: Contents) -> list[Feed]:
    ledger = contents.ledger
    histories = (contents.histories[login] for login in ledger.accounts)
    return [_ledger_feed(contents), *(_player_feed(ledger, history) for history in histories)]


def _ledger_feed(contents: Contents) -> Feed:
    """Return the feed of played Moves, without routine ones. A `roll` only brings dice."""
    ledger, sentences = contents.ledger, contents.sentences
    played = [it for it in ledger.entries if it.status == "played" and it.move != "roll"]
    routine = {number for section in contents.sections.values() for number in section.routine}
    played = [entry for entry in played if entry.number not in routine]
    stories = sorted(contents.news.stories, key=lambda story: story.weight)  # The top story wins.
    headlines = {story.entry.number: story.headline for story in stories if not story.summary}
    items = [
        Item(entry, headlines.get(entry.number, sentences[entry.number]), sentences[entry.number])
        for entry in reversed(played[-_MAX_ITEMS:])
    ]
    return Feed("", ledger.title, items)


def _player_feed(ledger: Ledger, history: PlayerHistory) -> Feed:
    """Return a player's feed. A waiting Move is left out, since a reader shows an item once."""
    items = []
    for row in history.news(_MAX_ITEMS_OF_A_PLAYER, waiting=False):
        entry, amounts = row.line.entry, ", ".join(map(str, row.line.amounts))
        paragraphs = filter(None, (row.text, entry.cause, amounts))
        items.append(Item(entry, row.text, "\n\n".join(paragraphs)))
    return Feed(history.address, f"{history.login} in {ledger.title}", items)


def commits_of(ledger: Ledger, feeds: Iterable[Feed]) -> set[str]:
    """Return the commits whose times `atom_xml` needs."""
    return {ledger.founding.commit, *(item.entry.commit for feed in feeds for item in feed.items)}


def commit_datetime(seconds: int) -> datetime:
    """Convert a commit's time. A commit can claim any time, so it is clamped to a valid date."""
    return datetime.fromtimestamp(max(0, min(seconds, _END_OF_YEAR_9999)), UTC)


def atom_xml(
    ledger: Ledger, feed: Feed, commit_times: Mapping[str, int], url_of: Callable[[str], str]
) -> bytes:
    """Return the feed's file. `url_of` turns an address on the site into a URL."""
    feed_id = uuid.uuid5(uuid.NAMESPACE_URL, f"itlives:{ledger.id}")
    if feed.page:
        feed_id = uuid.uuid5(feed_id, feed.page)
    root = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    times = [commit_times[item.entry.commit] for item in feed.items]
    updated = max(times, default=commit_times[ledger.founding.commit])
    _add_metadata(root, feed_id, feed.title, updated, url_of(feed.page))
    SubElement(root, "link", rel="self", href=url_of(feed.address))
    for (entry, title, text), time in zip(feed.items, times, strict=True):
        element = SubElement(root, "entry")
        item_id = uuid.uuid5(feed_id, ascii((entry.path, entry.index)))
        _add_metadata(element, item_id, title, time, url_of(entry_address(entry)))
        _add_text(SubElement(element, "author"), "name", entry.player or "")
        quotation = f'\n\n{entry.player} says: "{entry.say}"' if entry.say else ""
        _add_text(element, "content", text + quotation).set("type", "text")
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _add_metadata(parent: Element, id_: uuid.UUID, title: str, time: int, url: str) -> None:
    _add_text(parent, "id", id_.urn)
    _add_text(parent, "title", shorten(one_line(title), _MAX_TITLE_LENGTH))
    _add_text(parent, "updated", commit_datetime(time).isoformat())
    SubElement(parent, "link", href=url)


def _add_text(parent: Element, tag: str, text: str) -> Element:
    element = SubElement(parent, tag)
    element.text = printable(text)
    return element
