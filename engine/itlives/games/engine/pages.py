"""The page and the headlines of a game that is only a rulebook."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from itlives.games.base.pages import GamePages, Notice, Page, SiteSection, Story
from itlives.games.engine import tables
from itlives.games.engine.game import PlainGame
from itlives.games.engine.rulebook_pages import Book
from itlives.games.engine.secrets.stories import find_endings
from itlives.games.engine.state import GameState
from itlives.games.engine.state_json import names_held_by
from itlives.games.engine.verbs.on_values import Pick
from itlives.games.engine.world import NOBODY, ThingId
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger
from itlives.rules.expressions import Name
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import Absent
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.verbs import Gain
from itlives.rules.words import names_or_count, upper_first

_WIN_WEIGHT = 30
_MAX_TAB_LENGTH = 20
_MAX_PAST_FIGURES = 5
_GAME_NAMES = {"running", "contest", "nday", "phase", "treasury"}
_CONTEST_KEYS = ("number", "running", "began", "ended", "ending", "winners", "due")

Contest = Mapping[str, Any]
"""A finished contest, as `state --json` shows it."""


class Prize(NamedTuple):
    """An Attribute of the game that an ending pays to its winner, in points or shillings."""

    attribute: str
    balance: str


class GameView:
    """What `game.html` knows as `view`."""

    def __init__(self, game: PlainGame, entries: Sequence[Entry]) -> None:
        rulebook = game.rulebook
        self.game, self.title = game, rulebook.about.title or game.title
        self.is_running = game.world.began is not None and not game.is_closed
        self.prize = _find_prize(rulebook)
        self.figures = tables.game_figures(game)
        if rulebook.phases and not self.is_running:  # Between contests, show only lasting ones.
            lasting = (name for name in self.figures if rulebook.attributes[name].lasting)
            self.figures = {name: self.figures[name] for name in lasting}
        self.prize_now = None
        if self.prize and self.figures.pop(self.prize.attribute, None):
            value = game.scope_of(NOBODY).attribute_value(NOBODY, self.prize.attribute)
            self.prize_now = rulebook.format_amount(self.prize.balance, value)
        self.chances = _chances(game)
        # The list of chances then says all that the table of players would.
        self.lists_all_players = (
            self.chances.keys() == set(game.logins())
            and all(rulebook.attributes[it].is_ == "number" for it in tables.shown(game, "player"))
            and not any(place.of == "player" for place in rulebook.places.values())
        )
        recorded = [name for name in tables.shown(game, "game") if name not in _CONTEST_KEYS]
        self.past_figures = {
            name: rulebook.attributes[name].title for name in recorded[-_MAX_PAST_FIGURES:]
        }
        self.winning_entries = dict(_find_wins(game, entries))
        may_have_any = game.world.sealing and game.world.contests
        self.secret_endings = find_endings(game.name, entries) if may_have_any else {}

    def moves(self, shelleys: bool) -> Iterator[tuple[str, str]]:
        return open_moves(self.game, shelleys)

    def story_address(self, number: int) -> str:
        return f"{self.game.address}stories/{number}/"

    def winnings(self, contest: Contest) -> str | None:
        """Return the prize of a finished contest in words, if it had one."""
        value = contest.get(self.prize.attribute) if self.prize else None
        if self.prize and isinstance(value, int) and len(contest["winners"]) == 1:
            return self.game.rulebook.format_amount(self.prize.balance, value)
        return None

    def stories(self) -> Iterator[Story]:
        game, contest_word = self.game, self.game.rulebook.about.contest
        title = f"the {self.title[4:]}" if self.title.startswith("The ") else self.title
        for number, entry in self.winning_entries.items():
            contest = game.world.contests[number - 1]
            winners, prize = contest["winners"], self.winnings(contest)
            who = f"{names_or_count(winners, 'players')} {'share' if winners[1:] else 'wins'}"
            what = f"{prize} in" if prize else f"{contest_word} {number:,} of"
            yield Story(entry, _WIN_WEIGHT, f"{who} {what} {title}", f"{game.name}/scenery#move")
        for number, ending in self.secret_endings.items():
            if ending.why_void:
                headline = f"{upper_first(contest_word)} {number:,} of {title} is void"
                yield Story(ending.entry, _WIN_WEIGHT, headline, "scenery#seal")

    def notices(self) -> Iterator[Notice]:
        game = self.game
        if not self.is_running:
            return
        if self.prize_now:
            figures = (
                (game.rulebook.attributes[name].title, it) for name, it in self.figures.items()
            )
            first = next((f"{title}: {value}." for title, value in figures), "")
            yield Notice(game.address, f"{self.title}'s prize is {self.prize_now}.", first)
        else:
            running = f"{self.title}: {game.rulebook.about.contest} {game.contest_number:,} is on."
            yield Notice(game.address, running, tables.phase_status(game))


class RulebookPages(GamePages[PlainGame]):
    def section(self, ledger: Ledger, snapshots: Sequence[Any]) -> SiteSection:
        game = self.game
        view = GameView(game, ledger.entries)
        # The theme does not escape a title. A name has only letters, digits and hyphens.
        title = game.name.replace("-", " ").title()
        if len(title) > _MAX_TAB_LENGTH:
            title = f"{title[: _MAX_TAB_LENGTH - 1]}\u2026"
        is_ledgers = game.name == ledger.edition.ledger_name
        template = "ledger.html" if is_ledgers else "game.html"
        pages = Book(game, ledger).pages(title, template, in_menu=not is_ledgers, view=view)
        for number in view.secret_endings:
            context = {"view": view, "contest": game.world.contests[number - 1]}
            address, story_title = view.story_address(number), f"{title}, story {number}"
            pages.append(Page(address, story_title, "story.html", context, searched=False))
        return SiteSection(pages, list(view.stories()), notices=list(view.notices()))


def open_moves(game: PlainGame, shelleys: bool) -> Iterator[tuple[str, str]]:
    """Yield the name and the title of each Move that somebody may be able to make now."""
    rulebook, phase = game.rulebook, game.world.phase
    for name, move in rulebook.moves.items():
        if (move.by == "shelley") != shelleys or rulebook.is_built_in("move", name):
            continue
        is_open = phase in rulebook.phases_of.get(name, [phase])
        is_barred = any(_fails_for_all(game, each.that) for each in move.requires)
        if is_open and not is_barred and not rulebook.blocking_mark(name):
            yield name, move.title


def _fails_for_all(game: PlainGame, condition: ParsedFormula) -> bool:
    """Return whether a condition is false, and is only about what is public of the whole game."""
    rulebook = game.rulebook
    public = (name for name in names_held_by(game, "game") if name not in rulebook.secrets)
    names = [*public, *rulebook.built_in_names & _GAME_NAMES, *rulebook.phases]
    is_general = all(path[0] in names and not path[1:] for path in condition.paths)
    is_simple = not condition.counts and not condition.loops
    return is_general and is_simple and not condition.holds(game.scope_of(NOBODY))


def _find_prize(rulebook: Rulebook) -> Prize | None:
    effects = (effect for ending in rulebook.endings.values() for effect in ending.effects)
    for effect in effects:
        for path, amount in effect.gain.items() if isinstance(effect, Gain) else ():
            match path, amount.tree:
                case (balance,), Name((name,)) if balance in BALANCES:
                    attribute = rulebook.attributes.get(name)
                    if attribute and attribute.of == "game" and not attribute.hidden:
                        return Prize(name, balance)
    return None


def _chances(state: GameState) -> dict[str, Fraction]:
    """If the phase closes by picking a player or their thing, return each player's chance."""
    phase = state.rulebook.phases.get(state.world.phase)
    if not phase or not phase.closing or not isinstance(pick := phase.closing[0], Pick):
        return {}
    if state.rulebook.has_secrets:  # The pick may depend on them, and only the Scribe sees it.
        return {}
    sides = Counter[str]()
    try:
        for member in state.scope_of(NOBODY).members(pick.in_, pick.pick, pick.where):
            scope = state.scope_of(NOBODY, {pick.pick: member})
            owner = state.world.things[member].owner if isinstance(member, ThingId) else member
            sides[owner] += max(0, pick.weight.number(scope)) if pick.weight else 1
    except Absent:
        return {}
    total, logins = sides.total(), state.logins()
    return {
        login: Fraction(count, total)
        for login, count in sides.most_common()
        if count and type(login) is str and login in logins
    }


def _find_wins(game: PlainGame, entries: Iterable[Entry]) -> Iterator[tuple[int, Entry]]:
    """Yield the number of each contest whose win the log tells, with the entry that tells it."""
    untold = defaultdict[tuple[int | None, str], list[int]](list)
    for contest in game.world.contests:
        for login in contest["winners"][:1]:
            untold[contest["ended"], login].append(contest["number"])
    kinds = ("contest-ended", *game.settings.get("winning-events", ()))
    for entry in entries if untold else ():
        for event in entry.events:
            if event["kind"] in kinds and event["game"] == game.name:
                login = next(iter(event.get("winners", ())), event["player"])
                if numbers := untold[entry.nday, login]:
                    yield numbers.pop(0), entry
                    break
