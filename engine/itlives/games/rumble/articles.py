"""The models of the articles that only Rumble has. No value that they accept can break a Match."""

from typing import Annotated, Any

from pydantic import Field

from itlives.games.rumble import constants
from itlives.rules.fields import Name, Text, between
from itlives.rules.model import Model
from itlives.rules.rulebook import articles
from itlives.rules.rulebook.articles import Rule

_Amount = Annotated[int, between(1, 1_000_000)]


class Energy(articles.Attribute):
    """The one Attribute that a Match stores itself."""


class ReadyMadePower(Model):
    title: Name
    text: Text = Field(description="what the Power does, in words")
    form: dict[str, Any] = Field(description="what the Power does, for the engine to run")

    hints = dict.fromkeys(("spend", "burn", "target", "counters", "clauses"), 'Put it in "form".')


class AboutRumble(articles.About):
    contest: Name = Field(title="One contest is called")
    players: Annotated[int, between(2, constants.MAX_CONTESTANTS)] = Field(title="Most Contestants")


class Matches(Rule):
    fee_step: _Amount = Field(title="Fee step, in shillings")
    energy_per_step: _Amount = Field(title="Energy for each step")
    max_fee: _Amount = Field(title="Highest fee")
    stalemate_rounds: Annotated[int, between(1, 100)] = Field(title="Rounds that make a stalemate")

    @property
    def fees(self) -> range:
        return range(self.fee_step, self.max_fee + 1, self.fee_step)

    def energy_for(self, fee: int) -> int:
        return fee // self.fee_step * self.energy_per_step


class Creation(Rule):
    powers: Annotated[int, between(0, constants.MAX_POWERS)] = Field(
        title="Most Powers for each Contestant"
    )


class Auction(Rule):
    lots: Annotated[int, between(0, constants.MAX_LOTS)] = Field(title="Usual number of lots")
    powers_per_lot: Annotated[int, between(1, constants.MAX_POWERS)] = Field(
        title="Powers in a lot"
    )


class LateJoiners(Rule):
    penalty: Annotated[int, between(0, 1_000_000)] = Field(title="Energy lost for each Round")


KINDS = {**articles.KINDS, "power": ReadyMadePower}
BUILT_IN_RULES = {
    "game": AboutRumble,
    "matches-and-the-pot": Matches,
    "the-scribe": Rule,
    "sealed-orders": Rule,
    "creation": Creation,
    "the-auction": Auction,
    "gameplay": Rule,
    "super-powers": Rule,
    "late-joiners": LateJoiners,
}
