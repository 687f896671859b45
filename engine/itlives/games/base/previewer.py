"""How a game helps someone who is writing a Move: choices, costs, odds and warnings."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from itlives.games.base.part import GamePart, GameT, load
from itlives.ledger.outcome import Outcome
from itlives.ledger.subgame import Subgame
from itlives.rules.refusal import Refusal


class Choice(NamedTuple):
    """One value to offer for a key of a Move."""

    value: str
    label: str = ""
    """A description to show beside the value."""
    shown: str = ""
    """A short text to show in place of both the value and the label, in a narrow list."""
    fills: Mapping[str, str] = {}
    """Likely values for other keys if this is chosen, such as a listing's price."""
    name: str = ""
    """What the value stands for, if it is only an id. Dice may decide that, as for a new part."""
    subject: object = None
    """The thing itself, if the game's `choice_picture` can draw it."""


MAX_CHOICES = 40
"""A longer list of choices is cut short, so put the most likely choices first."""


class Cost(NamedTuple):
    """What a Move costs, in the rulebook's words."""

    text: str = ""
    varies: bool = False


class Preset(NamedTuple):
    """A named, ready-made set of keys for a Move."""

    name: str
    summary: str
    keys: Mapping[str, str]


class MoveWarning(NamedTuple):
    """A result of a legal Move that its sender may not have intended. `code` is stable."""

    code: str
    text: str


class Meter(NamedTuple):
    """A number that a player's Moves spend or build up, such as Turns or Lit Torches."""

    title: str
    value: int


class Previewer(GamePart[GameT]):
    """Answers `itlives.preview`'s questions about a game.

    In every method, `given` holds the keys of the Move that have been chosen so far, and `move` is
    the name of a Move.
    """

    # Help with writing a Move.

    def choices(self, given: Mapping[str, str], key: str) -> Sequence[Choice] | None:
        """Return the values to offer for `key`, or None if it takes free text.

        The list may include illegal values, because the caller judges each one.
        """
        return None

    def is_typed(self, move: str, key: str) -> bool:
        """Return whether the key's choices are only suggestions, and other text may be legal."""
        return False

    def is_ranking(self, move: str, key: str) -> bool:
        """Return whether a typed key takes several of its choices, best first, between commas."""
        return False

    def needed_keys(self, given: Mapping[str, str]) -> Sequence[str]:
        """Return the optional keys that this player has to give now. They are chosen first."""
        return ()

    def rare_keys(self, move: str) -> Collection[str]:
        """Return the optional keys that few players want, which a form folds away."""
        return ()

    def exists(self, subject: Any) -> bool:
        """Return whether a `Choice`'s subject, from a later state, has been made by this one."""
        return True

    def pinned_keys(self, given: Mapping[str, str]) -> Mapping[str, str]:
        """Return keys to add, such as the turn's number, so that a late Move is refused."""
        return {}

    def presets(self, move: str) -> Sequence[Preset]:
        """Return ready-made sets of keys for a Move."""
        return ()

    def cost(self, move: str) -> Cost:
        return Cost()

    def meters(self, login: str) -> Sequence[Meter]:
        """Return a player's meters. A player who is not in the game has none."""
        return ()

    # What a Move does.

    def summary(self, after: GameT, outcome: Outcome) -> Iterable[str]:
        """Describe, in the present tense, a Move that led from this state to `after`."""
        return ()

    def warnings(self, login: str, outcome: Outcome) -> Iterable[MoveWarning]:
        """Return the results that `login` may not have intended.

        Here `self.game` is the state after their Move.
        """
        return ()

    def sealed_warnings(self, given: Mapping[str, str]) -> Iterable[MoveWarning]:
        """Like `warnings`, for a legal Move that is about to be sealed, and so can't be played."""
        return ()

    # Whether the dice of earlier, waiting Moves can affect a Move. These methods return the names
    # of parts of the state: balances, Attributes, or any names that the game chooses. None means
    # all parts, which is always safe.

    def depends_on(self, keys: Mapping[str, Any], refusal: Refusal | None) -> set[str] | None:
        """Return the parts that caused `refusal` or, without one, that the Move reads."""
        return None

    def changed_by_event(self, kind: str) -> Collection[str] | None:
        """Return the parts that an event of this kind changes."""
        return None

    def changed_by_move(self, move: str) -> set[str] | None:
        """Return the Attributes that the Move could change, in any state."""
        return None

    def tested_after_moves(self) -> Collection[str]:
        """Return the parts that the game tests after every Move, including other games' Moves."""
        return ()

    # The work that a preview takes, and the limit on a request's work.

    def most_work(self, move: str) -> int:
        """Return the most units of `rules.work` that the Move can take with any dice.

        Return 0 if the dice don't affect its work, because then it is simply measured.
        """
        return 0

    def fill_caches(self) -> None:
        """Fill the caches that a checkpoint lacks, before the game is copied many times."""

    def clear_caches(self) -> None:
        """Empty the caches that copies of the game share, so that measured work is repeatable."""


def previewer_of(game: Subgame) -> Previewer[Any]:
    return (load(game.previewer) if game.previewer else Previewer)(game)
