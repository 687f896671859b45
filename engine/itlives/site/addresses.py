"""Where the ledger's own pages are, from the site's root."""

from itlives.core.coverage import player_address
from itlives.core.entry import Entry

AUDIT = "audit/"
FEED = "feed.xml"
PLAY = "play/"
UNPLAYED = "unplayed/"


def nday_address(nday: int) -> str:
    return f"ndays/{nday}/"


def entry_address(entry: Entry) -> str:
    """A waiting Move is on the page of the Nday on which it landed, and its anchor stays there."""
    nday = entry.landed if entry.nday is None else entry.nday
    return f"{nday_address(nday or 0)}#m{entry.number}"


def seat_address(login: str) -> str:
    return player_address(login, under="play")


def as_served(address: str, directory_urls: bool) -> str:
    path, mark, anchor = address.partition("#")
    if not directory_urls and (not path or path.endswith("/")):
        path += "index.html"
    return f"{path}{mark}{anchor}"
