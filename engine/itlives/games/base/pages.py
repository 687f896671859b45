"""How a game supplies its pages and headlines to the site.

Everything here is plain data. `itlives.site` renders it with the game's templates.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from itlives.games.base.part import GamePart, GameT, load
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame


class Story(NamedTuple):
    """A headline for the gazette, about one entry in the log."""

    entry: Entry
    weight: int
    """How important it is, from 1 to 100. The most important story of an Nday leads its page."""
    headline: str
    emblem: str
    """The drawing beside it, such as `it-lives/scenery#crown`."""
    summary: str | None = None
    """The text of a story about a whole Nday. Then `entry` only says where the story goes."""
    picture: tuple[str, object] | None = None
    """A game's name, and data for that game to draw in place of the emblem."""


TURNING_POINT = 40
"""A story with this weight or more is about something that changed the course of the game."""


class CompactForm(NamedTuple):
    """What an old page of a long game says without JavaScript. See `site/compact.py`."""

    first_nday: int
    last_nday: int
    parent_title: str
    """The words for a link to the page one folder up."""
    summary: str = ""
    entries: Sequence[Entry] = ()
    """The Moves to list. Without them, the page links to the gazette."""


@dataclass(frozen=True, slots=True)
class Page:
    """One page of the site, rendered from the Jinja `template` with `context` as its variables."""

    address: str
    """The path from the site's root, such as `market/`."""
    title: str
    """The theme prints this without escaping it, so it must never be a player's free text."""
    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    in_menu: bool = False
    """Whether it is under its game's tab. `site/menu.py` lists the ledger's own pages."""
    searched: bool = True
    """Whether the site's search includes the page."""
    compact_form: CompactForm | None = None
    """Set this for a page that a long game has many of. Its address must end in a number."""
    has_feed: bool = False
    """Whether there is an Atom feed of its own in its folder."""

    @property
    def markdown_path(self) -> str:
        """The path of the Markdown file that MkDocs knows the page as."""
        return f"{self.address}index.md"


class Notice(NamedTuple):
    """A line on the front page and in the list of games. `headline` links to `address`."""

    address: str
    headline: str
    rest: str = ""


class SiteSection(NamedTuple):
    """All that one game adds to the site."""

    pages: Sequence[Page]
    stories: Sequence[Story] = ()
    macro_data: object = None
    """Passed to the macros in the game's `hooks.html`, which add to the ledger's own pages."""
    notices: Sequence[Notice] = ()
    files: Callable[[], Iterable[tuple[str, bytes]]] = tuple
    """Returns the address and the content of each file that is not a page."""
    routine: Collection[int] = ()
    """The numbers of the Moves that are too many and too slight for the ledger's feed."""


def player_address(login: str, under: str = "players") -> str:
    """Return the address of a player's page.

    Dots and brackets are replaced, so that no login can look like the name of a file.
    """
    return f"{under}/{login.replace('.', '~').replace('[bot]', '~~bot')}/"


def top_stories(
    entries: Iterable[Entry], candidates: Callable[[Entry], Iterable[Story]]
) -> Iterator[Story]:
    """Yield at most one story for each entry: its candidate with the highest weight."""
    for entry in entries:
        if stories := list(candidates(entry)):
            yield max(stories, key=lambda story: story.weight)


class Picture(NamedTuple):
    """A macro that draws something in a form. It can read only `ledger` and its arguments."""

    template: str
    macro: str
    args: Sequence[object]


class Panel(NamedTuple):
    """A block above the forms of a Play page. The browser draws it again after each change.

    Its macro runs in the browser too, so it can read only `ledger` and its arguments.
    """

    id: str
    template: str
    macro: str
    args: Sequence[object] = ()
    script: str | None = None
    """The address of a script. Once the engine is ready, its `attach` is given the panel."""
    starts_early: bool = False
    """Whether the script can work without the engine, and so does not wait for it."""


def form_panel_id(game: str | None, move: str) -> str:
    """A panel with this id takes the place of the Move's form, in the menu and for links."""
    return f"form:{game}:{move}"


class GamePages(GamePart[GameT]):
    """Supplies a game's pages. The site calls `snapshot` for each Nday, and then `section`."""

    panels_read_outbox = False
    """Whether the panels' script shows the Moves in the outbox, so that `now` leaves them out."""
    offers_in_panels: tuple[str, ...] = ()
    """The Moves whose open offers the game's own panels show."""

    def snapshot(self) -> Any:
        """Return what the pages need to know about the Nday that is ending.

        Later Moves must not change the result, so copy anything that the game changes in place.
        """
        return None

    def section(self, ledger: Ledger, snapshots: Sequence[Any]) -> SiteSection:
        """Return the game's pages and headlines. `snapshots` has one item for each Nday so far.

        The item is None for an Nday before the game was added.
        """
        return SiteSection(())

    def is_in_use(self) -> bool:
        """Return whether a game that nobody has to open has been played, and so gets a tab."""
        return False

    def position(self, login: str) -> Panel | None:
        """Return what practice shows of the rivals and the goal, above the game's tables."""
        return None

    def state_for_panels(self, possible: Sequence[Ledger], login: str) -> Ledger:
        """Choose the `now` for `panels`, among the states that unknown dice may lead to."""
        return possible[0]

    def panels(self, published: Ledger, now: Ledger, login: str) -> Iterable[Panel]:
        """Return the game's panels for a player. `now` is the state after their queued Moves."""
        return ()

    def practice_panels(self, login: str) -> Iterable[Panel]:
        """Return the panels that only practice has. They come after the others."""
        return ()

    # In these methods, `self.game` is the state before a Move by `login`, and `after` is the state
    # after it.

    def move_picture(self, after: GameT, login: str) -> Picture | None:
        """Return a drawing of what a Move without dice does."""
        return None

    def choice_picture(self, subject: Any, after: GameT | None, login: str) -> Picture:
        """Return a drawing of a `Choice`'s subject. `after` is None if the result is not known."""
        raise NotImplementedError

    def merit(self, after: GameT, login: str) -> int:
        """Return how good the Move is for the player. A form starts with the best choice."""
        return 0


def pages_of(game: Subgame) -> GamePages[Any]:
    return (load(game.pages) if game.pages else GamePages)(game)
