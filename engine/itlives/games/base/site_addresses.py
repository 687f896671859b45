"""The addresses of the ledger's own pages, relative to the root of the site."""

from itlives.games.base.pages import player_address
from itlives.ledger.entry import Entry

AUDIT = "audit/"
FEED = "feed.xml"
PLAY = "play/"
PRACTICE = "practice/"
UNPLAYED = "unplayed/"


def nday_address(nday: int) -> str:
    return f"ndays/{nday}/"


def entry_address(entry: Entry) -> str:
    """Return the address of a Move in the log.

    A waiting Move is on the page of the Nday on which it landed, and its anchor stays there.
    """
    nday = entry.landed if entry.nday is None else entry.nday
    return f"{nday_address(nday or 0)}#m{entry.number}"


def play_address(login: str) -> str:
    """Return the address of a player's Play page."""
    return player_address(login, under="play")


def as_served(address: str, directory_urls: bool) -> str:
    """Return the address to link to, which ends in index.html without `directory_urls`."""
    path, separator, anchor = address.partition("#")
    if not directory_urls and (not path or path.endswith("/")):
        path += "index.html"
    return f"{path}{separator}{anchor}"
