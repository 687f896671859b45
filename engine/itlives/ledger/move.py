"""A Move's typed keys (`Move`), its declaration (`MoveType`), and the result of judging it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, create_model

from itlives.ledger.entry import Entry
from itlives.ledger.landing import Draft
from itlives.ledger.order_sheet import Envelope, Sheet
from itlives.ledger.outcome import Outcome
from itlives.rules.fields import Login, Text, Word
from itlives.rules.formula import Formula
from itlives.rules.model import Model
from itlives.rules.words import normalize


class Move(Model):
    """The keys that every Move has. Each type of Move adds its own in a subclass.

    A field's description completes the message for a missing key: "Add a line ... with".
    """

    player: Login = Field(description="your login on the forge")
    move: Word = Field(description="the Move's name, such as join")
    game: Word | None = Field(None, description="the Subgame")
    only_if: Formula | None = Field(None, description="what must hold when the Move plays")
    say: Annotated[Text | None, BeforeValidator(lambda text: text or None)] = Field(
        None, description="words to show beside the Move"
    )

    tool_keys: ClassVar[Collection[str]] = ()
    """The keys that the tools fill in, and that no form shows."""

    @classmethod
    def own_keys(cls) -> list[str]:
        """Return the keys that this class adds to those of `Move`, for a player to fill in."""
        return [key for key in cls.known_keys() if key not in (*Move.known_keys(), *cls.tool_keys)]


class MoveWithReason(Move):
    """A Move by which the Shelley intervenes in a game, so she must give a reason."""

    reason: Text = Field(description="why, for everyone to read")


class MoveWithEntry(Move):
    """A Move whose judge needs its log entry or its draft. Pass both as the context of `read`."""

    _entry: Entry
    _draft: Draft

    def model_post_init(self, context: Any, /) -> None:
        self._entry, self._draft = context

    @property
    def entry(self) -> Entry:
        """The Move's log entry. Its path is empty if the Move is only being tried out."""
        return self._entry

    @property
    def draft(self) -> Draft:
        return self._draft


@lru_cache(maxsize=256)
def with_keys_of(extra: type[Move], model: type[Move]) -> type[Move]:
    """Return a model that has the keys of both."""
    return extra if model is Move else create_model("Move", __base__=(extra, model))


@dataclass(slots=True)
class Plan:
    """A legal Move that is ready to play. Playing it can't fail, so nothing is ever undone."""

    play: Callable[[Outcome], None]
    """Changes the state, and records dice and events in the `Outcome`."""
    needs_dice: bool = False
    """Must be true if `play` may cast a die. The Move then waits until its dice arrive."""

    def then(self, other: "Plan") -> "Plan":
        """Return the plan that plays this one and then `other`."""

        def play(outcome: Outcome) -> None:
            self.play(outcome)
            other.play(outcome)

        return Plan(play, self.needs_dice or other.needs_dice)


NOTHING = Plan(lambda _: None)
"""The plan that changes nothing."""


@dataclass(frozen=True, slots=True)
class MoveType:
    """The declaration of one type of Move: its name, its keys and the function that judges it."""

    name: str
    title: str
    model: type[Move]
    judge: Callable[[Any, Any], Plan]
    """Takes the game and the Move, and returns a plan or raises a `Refusal`.

    It must change nothing. The judge of one of the ledger's own Moves takes the ledger instead.
    """
    shelley_only: bool = False
    text: str = ""
    """One sentence on what the Move is for."""
    sheet: Callable[[Any, str], Sheet] | None = None
    """For a Move with sealed orders: takes the game and a login, and returns their order sheet.

    It raises a `Refusal` if that player can't give orders now.
    """
    free_text_keys: Sequence[str] = ()
    """The keys that hold a player's own words, for a Move that a rulebook defines."""
    command: str | None = None
    """The command that writes this Move, if it is never written by hand."""
    envelope: Callable[[Any, str], Envelope] | None = None
    """For a Move that is now sent inside a seal: like `sheet`, but it says how to seal the Move."""
    key_envelope: Callable[[Any, str], Envelope] | None = None
    """For a Move that carries its sender's new key to the Scribe: it says how to seal that key."""
    publish_key: Callable[[Any, str, str], dict[str, str]] | None = None
    """For a Move that can publish the public half of its sender's key, which no Scribe gets.

    It takes the game, a login and a new key, and returns the keys to add. There are none if the
    player needs no new key.
    """


def by_name(move_types: Iterable[MoveType]) -> dict[str, MoveType]:
    """Index Move types by name and by title, since `move:` accepts either."""
    return {
        spelling: move_type
        for move_type in move_types
        for spelling in (move_type.name, normalize(move_type.title))
    }
