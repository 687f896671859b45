"""A rulebook's articles as people read them, and what an amendment does to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from itlives.language.edits import Keys, Label
from itlives.language.effects import Line
from itlives.language.fields import Name, OneOrMore, Text
from itlives.language.model import Model
from itlives.language.words import slug

Style = Literal["lines", "steps", "text", "ruling", "title", "detail"]
"""Text and rulings are someone's own prose. The last two show only where a Change alters them."""


class Term(NamedTuple):
    """One thing that an article says, such as a Move's cost."""

    heading: str
    lines: Sequence[Line]
    style: Style = "lines"
    anchor: str = ""


@dataclass(frozen=True, slots=True)
class Article:
    """An Attribute, a Move, a rule, or whatever else a Change can add, alter or retire."""

    label: Label
    title: str
    terms: Sequence[Term]
    written: Keys
    ignoring: str | None
    """What it means for it to be marked, if it can be."""
    marked: bool

    @property
    def anchor(self) -> str:
        return f"{self.label.kind}-{slug(self.label.name)}"


class Rule(Model):
    """One that the engine carries out itself, in words."""

    title: Name
    text: OneOrMore[Text]
    rulings: OneOrMore[Text] = ()
    """One that departs from the original starts with a dagger."""


class Difference(NamedTuple):
    heading: str
    before: Term | None
    after: Term | None


@dataclass(frozen=True, slots=True)
class Revision:
    act: Literal["added", "altered", "retired", "marked", "unmarked"]
    before: Article | None
    after: Article | None

    @property
    def article(self) -> Article:
        article = self.after or self.before
        assert article
        return article

    @property
    def differences(self) -> list[Difference]:
        before, after = (
            {term.heading: term for term in article.terms} if article else {}
            for article in (self.before, self.after)
        )
        return [
            Difference(heading, before.get(heading), after.get(heading))
            for heading in after | before
            if before.get(heading) != after.get(heading)
        ]
