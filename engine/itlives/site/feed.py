"""The latest Moves as an Atom feed."""

import uuid
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from itlives.games.base.site_addresses import FEED, entry_address
from itlives.games.sentences import sentence
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger
from itlives.rules.words import one_line, printable
from itlives.site.news import News

_MAX_ENTRIES = 100
_MAX_TITLE_LENGTH = 120
_END_OF_YEAR_9999 = 253_402_300_799


def latest_entries(ledger: Ledger) -> list[Entry]:
    """Return the Moves for the feed, newest first. A `roll` is left out, as it only brings dice."""
    played = [
        entry for entry in ledger.entries if entry.status == "played" and entry.move != "roll"
    ]
    return played[-_MAX_ENTRIES:][::-1]


def commit_datetime(seconds: int) -> datetime:
    """Convert a commit's time. A commit can claim any time, so it is clamped to a valid date."""
    return datetime.fromtimestamp(max(0, min(seconds, _END_OF_YEAR_9999)), UTC)


def atom_feed(
    ledger: Ledger,
    entries: Sequence[Entry],
    news: News,
    commit_times: Mapping[str, int],
    url_of: Callable[[str], str],
) -> bytes:
    """Return the feed of these entries. `url_of` turns an address on the site into a URL."""
    feed_id = uuid.uuid5(uuid.NAMESPACE_URL, f"itlives:{ledger.id}")
    stories = sorted(news.stories, key=lambda story: story.weight)  # A Move's top story wins.
    headlines = {story.entry.number: story.headline for story in stories if not story.summary}
    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    updated = max(commit_times[entry.commit] for entry in entries)
    _add_metadata(feed, feed_id, ledger.title, updated, url_of(""))
    SubElement(feed, "link", rel="self", href=url_of(FEED))
    for entry in entries:
        item, text = SubElement(feed, "entry"), sentence(entry)
        item_id = uuid.uuid5(feed_id, ascii((entry.path, entry.index)))
        title, url = headlines.get(entry.number, text), url_of(entry_address(entry))
        _add_metadata(item, item_id, title, commit_times[entry.commit], url)
        _add_text(SubElement(item, "author"), "name", entry.player or "")
        quotation = f'\n\n{entry.player} says: "{entry.say}"' if entry.say else ""
        _add_text(item, "content", text + quotation).set("type", "text")
    ElementTree.indent(feed)
    document: bytes = ElementTree.tostring(feed, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _add_metadata(parent: Element, id_: uuid.UUID, title: str, time: int, url: str) -> None:
    title = one_line(title)
    if len(title) > _MAX_TITLE_LENGTH:
        title = f"{title[:_MAX_TITLE_LENGTH]}\u2026"
    _add_text(parent, "id", id_.urn)
    _add_text(parent, "title", title)
    _add_text(parent, "updated", commit_datetime(time).isoformat())
    SubElement(parent, "link", href=url)


def _add_text(parent: Element, tag: str, text: str) -> Element:
    element = SubElement(parent, tag)
    element.text = printable(text)
    return element
