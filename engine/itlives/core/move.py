"""A typed Move, and the plan that judging one gives."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from itlives.core.entry import Entry
from itlives.core.landing import Draft
from itlives.core.outcome import Outcome
from itlives.core.sheet import Sheet
from itlives.language.fields import Login, Text, Word
from itlives.language.formula import Formula
from itlives.language.model import Model
from itlives.language.shortcut import Shortcut
from itlives.language.words import fold


class Move(Model):
    """The keys that every Move has. A field's description ends the sentence "Add it with ..."."""

    player: Login = Field(description="your login on the forge")
    move: Word = Field(description="the Move's name, such as join")
    game: Word | None = Field(None, description="the Subgame")
    only_if: Formula | None = Field(None, description="what must hold when the Move plays")
    say: Annotated[Text | None, BeforeValidator(lambda text: text or None)] = Field(
        None, description="words to show beside the Move"
    )

    @classmethod
    def own_keys(cls) -> list[str]:
        """Those that not every Move has."""
        return [key for key in cls.keys_taken() if key not in Move.keys_taken()]


class Explained(Move):
    """One by which the Shelley steps in, and so must say why."""

    reason: Text = Field(description="why, for everyone to read")


class Entered(Move):
    """A Move whose judge needs its entry or its draft. They come as the validation's context."""

    _entry: Entry
    _draft: Draft

    def model_post_init(self, context: Any, /) -> None:
        self._entry, self._draft = context

    @property
    def entry(self) -> Entry:
        """Its path is empty if nobody has sent it."""
        return self._entry

    @property
    def draft(self) -> Draft:
        return self._draft


@dataclass(slots=True)
class Plan:
    """A legal Move, ready to play. Playing it can't be refused, so nothing is ever undone."""

    play: Callable[[Outcome], None]
    needs_dice: bool = False


NOTHING = Plan(lambda _: None)


@dataclass(frozen=True, slots=True)
class Form:
    """One kind of Move."""

    name: str
    title: str
    model: type[Move]
    judge: Callable[[Any, Any], Plan]
    """From the ledger or Subgame and a Move to a plan or a `Refusal`. It changes nothing."""
    shelleys: bool = False
    text: str = ""
    """What it is for, in a sentence."""
    shortcut: Shortcut[Move] | None = None
    """A quicker way to read its model."""
    sheet: Callable[[Any, str], Sheet] | None = None
    """For a Move that carries sealed orders: a player's sheet now, or a `Refusal`."""
    free_words: Sequence[str] = ()
    """Its keys that hold a player's own words, if a Change has named them."""
    command: str | None = None
    """For a Move that nobody writes by hand: the one that does."""


def by_name(forms: Iterable[Form]) -> dict[str, Form]:
    """The forms under each spelling that `move:` may use."""
    return {spelling: form for form in forms for spelling in (form.name, fold(form.title))}
