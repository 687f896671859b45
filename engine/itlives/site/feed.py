"""The latest Moves as an Atom feed."""

import uuid
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.language.words import one_line, printable
from itlives.site.addresses import FEED, entry_address
from itlives.views import narration
from itlives.views.news import News

_ENTRIES = 100
_TITLE = 120
_LAST_SECOND = 253_402_300_799  # A commit can claim any time, and a date has four digits.


def latest(ledger: Ledger) -> list[Entry]:
    """The newest first. A `roll` is told by the Moves that it served."""
    played = [each for each in ledger.entries if each.status == "played" and each.move != "roll"]
    return played[: -_ENTRIES - 1 : -1]


def moment(time: int) -> datetime:
    return datetime.fromtimestamp(max(0, min(time, _LAST_SECOND)), UTC)


def atom(
    ledger: Ledger,
    entries: Sequence[Entry],
    news: News,
    times: Mapping[str, int],
    link: Callable[[str], str],
) -> bytes:
    """`times` are those of the entries' commits, and `link` gives the URL of an address."""
    name = uuid.uuid5(uuid.NAMESPACE_URL, f"itlives:{ledger.id}")
    headlines = {story.entry.number: story.headline for story in news.stories if not story.summary}
    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    updated = max(times[entry.commit] for entry in entries)
    _describe(feed, name, ledger.title, updated, link(""))
    SubElement(feed, "link", rel="self", href=link(FEED))
    for entry in entries:
        item, told = SubElement(feed, "entry"), narration.sentence(entry)
        title = headlines.get(entry.number, told)
        own = uuid.uuid5(name, ascii((entry.path, entry.index)))
        _describe(item, own, title, times[entry.commit], link(entry_address(entry)))
        _text(SubElement(item, "author"), "name", entry.player or "")
        said = f'\n\n{entry.player} says: "{entry.say}"' if entry.say else ""
        _text(item, "content", told + said).set("type", "text")
    ElementTree.indent(feed)
    document: bytes = ElementTree.tostring(feed, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _describe(parent: Element, name: uuid.UUID, title: str, time: int, url: str) -> None:
    title = one_line(title)
    _text(parent, "id", name.urn)
    _text(parent, "title", title if len(title) <= _TITLE else f"{title[:_TITLE]}\u2026")
    _text(parent, "updated", moment(time).isoformat())
    SubElement(parent, "link", href=url)


def _text(parent: Element, tag: str, text: str) -> Element:
    element = SubElement(parent, tag)
    element.text = printable(text)
    return element
