"""How a game's bots play.

A strategy yields candidate Moves, best first. The engine judges them in order and sends the first
legal one, so a strategy does not need to know every rule.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from itlives.games.base.knowledge import Knowledge
from itlives.games.base.part import load
from itlives.games.base.previewer import Preset, previewer_of
from itlives.ledger.entry import Entry
from itlives.ledger.subgame import Subgame

T = TypeVar("T")

Candidate = Mapping[str, Any]
"""The keys of a Move, without `player` and `game`. Orders to be sealed go under `orders`."""


class Seat(Protocol):
    """A bot's view of the game. A bot must not change the game, and can't see future dice."""

    @property
    def login(self) -> str:
        """The bot's own login."""

    @property
    def game(self) -> Any:
        """The `Subgame` that the bot plays, in its current state, with the bot's own secrets."""

    @property
    def is_live(self) -> bool:
        """Whether this is a real game, and not a simulation or practice."""

    @property
    def seated_bots(self) -> Sequence[str]:
        """The bots that the Shelley has seated in this game, in order."""

    @property
    def people(self) -> Collection[str]:
        """The people who play, or who could enter."""

    # These two are empty except in a contest with secrets.

    @property
    def knowledge(self) -> Knowledge | None:
        """The bot's own secrets and notes, once it has entered."""

    def history(self) -> Sequence[Entry]:
        """Return the game's Moves since the deal, oldest first."""

    def random(self) -> float:
        """Return a number from 0 up to 1, from the bot's own seed."""

    def secret(self) -> float:
        """Like `random`, but for sealed orders: in a real game, nobody can predict it."""

    def sample(self, among: Sequence[T], most: int) -> list[T]:
        """Return up to `most` of the items, in random order."""

    def moves(self) -> list[str]:
        """Return the names of the game's Moves that an ordinary player may send."""

    def completions(self, candidate: Candidate) -> Iterator[Candidate]:
        """Yield a few copies of the candidate, with its missing keys filled in at random."""

    def simulate(self, candidate: Candidate) -> list[Any]:
        """Return copies of the game after the Move, with a few random dice outcomes.

        The list is empty if the Move is not legal.
        """


Tactic = Callable[[Seat], Iterable[Candidate]]
"""A function that yields a bot's candidate Moves, best first. If none is legal, it passes."""


class Strategy(NamedTuple):
    """One way for a bot to play. `summary` describes it to players, in one sentence."""

    summary: str
    candidates: Tactic


class Cheat(NamedTuple):
    """A strategy that tries to exploit a loop in the rules, to test whether they allow it.

    Its functions are like a `Tactic`, but they take the other player's login first.
    """

    summary: str
    candidates: Callable[[str, Seat], Iterable[Candidate]]
    partner: Callable[[str, Seat], Iterable[Candidate]] | None = None
    """The tactic of a second player who helps, if the cheat needs one."""


class GuideStep(NamedTuple):
    """What a newcomer should do next, and why."""

    title: str
    text: str
    candidate: Candidate | None
    """The Move whose form to open, or None if the newcomer should begin the next Nday."""


class Guide(NamedTuple):
    """A short first Round for a newcomer who practises under the standard rules."""

    start_keys: Candidate
    """The keys for `start_move`."""
    next_step: Callable[[Seat, Sequence[str]], GuideStep]
    """Takes the newcomer's seat, and the names of the Moves that they have made so far."""


class Seating(NamedTuple):
    """How a Round with a fixed number of seats is opened."""

    key: str | None
    """The key of `start_move` that gives the number, unless it is always the same."""
    usual: int
    most: int

    @property
    def is_fixed(self) -> bool:
        return self.key is None


class BotSet(NamedTuple):
    """A game's strategies, and the Moves by which the Shelley runs Rounds in a simulation."""

    strategies: Mapping[str, Strategy]
    """The strategies, by the names in the game's `Subgame.strategies`."""
    start_move: str
    """The name of the Move that starts a Round. Its presets are the ready-made ways to play."""
    run_rounds: Callable[[Seat, Sequence[Candidate], bool], Iterable[Candidate]]
    """Yields the Shelley's candidate Moves during a simulation.

    It takes her seat, a list of keys for `start_move` that the Rounds use one after another, and
    whether she should end a Round that is taking too long.
    """
    reset: Tactic
    """Yields the Shelley's candidate Moves until the game is empty and no Round is running."""
    winners: Callable[[Any], Sequence[str] | None]
    """Takes the game, and returns the winners of the last Round, or None while it runs."""
    start_by_players: Callable[[Sequence[str], Candidate], Iterable[Candidate]] | None = None
    """Set, with an empty `start_move`, if the players begin a Round without the Shelley.

    It takes their logins and a preset's keys, and yields the Moves, each with its `player`.
    """
    restart_keys: Callable[[Any], Candidate | None] = lambda _: None
    """Takes the game, and returns the keys that would start the current Round again.

    It returns None unless a Round is running and a formula decides who wins it.
    """
    default_keys: Candidate = MappingProxyType({})
    """Keys to add to `start_move` whenever only bots play the Round."""
    presets: Sequence[Preset] = ()
    """The ways to play that bots try, if `start_move` has no presets of its own."""
    min_players: int = 1
    """A Round with fewer players than this never ends."""
    seating: Seating | None = None
    """Set if a Round has a fixed number of players."""
    ending: Callable[[Any], str | None] = lambda _: None
    """Takes the game, and returns the name of the ending that the last Round had.

    It is set for a game in which that says more than who won, such as a game of sides.
    """
    cheats: Mapping[str, Cheat] = MappingProxyType({})
    """The cheats for simulations and estimates. They are in no edition, so none can be seated."""
    opponents_to_move: Callable[[Any, str], Iterable[str]] = lambda _game, _login: ()
    """Takes the game and a login, and returns the players whose answer that player waits for.

    Turns and sealed phases that a rulebook describes need not be covered here. In such phases, a
    bot that this does not return tries the phase's Moves before its strategy, which may lack them.
    """
    late_entry: Callable[[Any], Candidate | None] = lambda _: None
    """Takes the game, and returns a Move by which a newcomer can enter a contest that has begun."""
    guide: Guide | None = None
    practice_tip: str = ""
    """Tells someone who practises against the bots how to get a contest going."""
    practice_names: Sequence[str] = ()
    """Names for the bots in practice, in a game where it matters to tell them apart."""


def random_moves(seat: Seat, but: Sequence[str] = ()) -> Iterator[Candidate]:
    """Yield random candidates. Each legal type of Move is equally likely, and so is passing.

    The Moves named in `but` are left out.
    """
    names = [None, *(move for move in seat.moves() if move not in but)]
    for move in seat.sample(names, len(names)):
        if move is None:
            return
        yield from seat.completions({"move": move})


def is_next_to_enter(seat: Seat, excluded: Collection[str], room: int) -> bool:
    """Return whether the bot is among the first `room` seated bots that are not `excluded`.

    With drand's dice all bots move at once, so each must count those that are ahead of it.
    """
    waiting = [login for login in seat.seated_bots if login not in excluded]
    return seat.login in waiting[: max(0, room)]


def start_presets(game: Subgame) -> Sequence[Preset]:
    """Return the ready-made ways to start a Round between bots."""
    bot_set = bots_of(game)
    return previewer_of(game).presets(bot_set.start_move) or bot_set.presets


def start_keys(game: Subgame, players: int, chosen: Candidate) -> Candidate:
    """Return all the keys that start a Round for this many players, if some are `chosen`."""
    bot_set = bots_of(game)
    seating = bot_set.seating
    seats = {seating.key: str(min(players, seating.most))} if seating and seating.key else {}
    return {**bot_set.default_keys, **seats, **chosen}


def bots_of(game: Subgame) -> BotSet:
    """Return a game's bots. Its `bots` names a `BotSet`, or a function from the game to one."""
    bots = load(game.bots)
    return bots if isinstance(bots, BotSet) else cast(BotSet, bots(game))
