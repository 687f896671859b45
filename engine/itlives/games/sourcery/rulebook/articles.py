"""The models of Sourcery's own articles. That of a piece is in `pieces/template.py`."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from itlives.games.sourcery.constants import MAX_DECK_SIZE, MAX_VALUE
from itlives.games.sourcery.pieces.template import TemplateSpec
from itlives.rules.fields import Text, between
from itlives.rules.model import Model
from itlives.rules.rulebook import articles
from itlives.rules.rulebook.articles import Rule

MAX_NDAYS = 99
_Amount = Annotated[int, between(0, MAX_VALUE)]
_Turn = Annotated[int, between(1, 500)]


class Starter(Model):
    """A ready-made deck that a newcomer can choose."""

    text: Text = ""
    cards: dict[str, Annotated[int, between(0, MAX_DECK_SIZE)]] = Field(
        description='the number of each card, such as "salamander: 4"'
    )


class TheDuel(Rule):
    life: Annotated[int, between(1, MAX_VALUE)] = Field(title="Starting life")
    head_start_energy: _Amount = Field(title="Energy in the head start")
    head_start_mana: _Amount = Field(title="Mana in the head start")
    turns: _Turn = Field(title="Turn limit")


class Placing(Rule):
    placements: Annotated[int, between(1, 16)] = Field(title="Most cards placed in a turn")
    powerups: Annotated[int, between(0, 9)] = Field(title="Most powerups on a piece")


class Boxes(Rule):
    energy: _Amount = Field(title="Energy that a box costs")


class TheTournament(Rule):
    deck_size: Annotated[int, between(1, MAX_DECK_SIZE)] = Field(title="Cards in a deck")
    copies: Annotated[int, between(1, MAX_DECK_SIZE)] = Field(title="Most copies of a card")
    sublevels: Annotated[int, between(1, 100)] = Field(title="Sublevels in a level")
    duels: Annotated[int, between(1, 10)] = Field(title="Most duels at once")


class WhichWinsCount(Rule):
    turn: _Turn = Field(title="A resignation or a claim counts from turn")
    ndays: Annotated[int, between(1, MAX_NDAYS)] = Field(title="Ndays in a period")
    lead: Annotated[int, between(1, MAX_VALUE)] = Field(title="Greatest lead over one opponent")


KINDS: Mapping[str, type[Model]] = {**articles.KINDS, "starter": Starter, "piece": TemplateSpec}

BUILT_IN_RULES: Mapping[str, type[Rule]] = {
    "the-duel": TheDuel,
    "placing": Placing,
    "boxes": Boxes,
    "the-tournament": TheTournament,
    "which-wins-count": WhichWinsCount,
    **dict.fromkeys(("a-turn", "energy-and-mana", "attacking", "blocking", "moving"), Rule),
    **dict.fromkeys(("triggers", "decks-and-migration"), Rule),
}
