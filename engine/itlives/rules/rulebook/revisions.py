"""A rulebook's articles in the form that people read, and how an amendment changes one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from itlives.rules.edits import Label
from itlives.rules.effects import Line
from itlives.rules.words import slug

Style = Literal["lines", "steps", "text", "ruling", "title", "detail"]
"""How a section is shown.

`text` and `ruling` are someone's own prose. `title` and `detail` appear only when a Change alters
them.
"""


class Section(NamedTuple):
    """One part of an article, such as a Move's cost."""

    heading: str
    lines: Sequence[Line]
    style: Style = "lines"
    anchor: str = ""


@dataclass(frozen=True, slots=True)
class Article:
    """An Attribute, a Move, a rule, or anything else that a Change can add, alter or retire."""

    label: Label
    title: str
    sections: Sequence[Section]
    written: Mapping[str, Any]
    """The article in its YAML form."""
    ignoring: str | None
    """What happens while it is marked as Needing Implementation. None if it can't be marked."""
    marked: bool

    @property
    def anchor(self) -> str:
        return f"{self.label.kind}-{slug(self.label.name)}"


class SectionChange(NamedTuple):
    """One section before and after a revision. None means that it did not exist."""

    heading: str
    before: Section | None
    after: Section | None


@dataclass(frozen=True, slots=True)
class Revision:
    """One article before and after a Change, a mark or an upgrade."""

    action: Literal["added", "altered", "retired", "marked", "unmarked"]
    before: Article | None
    after: Article | None
    game: str = ""
    """For an article of a game that the Change adds, that game's name."""

    @property
    def article(self) -> Article:
        """The article after the revision, or before it if it was retired."""
        article = self.after or self.before
        assert article
        return article

    @property
    def differences(self) -> list[SectionChange]:
        """The sections that the revision added, changed or removed."""
        before, after = (
            {section.heading: section for section in article.sections} if article else {}
            for article in (self.before, self.after)
        )
        return [
            SectionChange(heading, before.get(heading), after.get(heading))
            for heading in after | before
            if before.get(heading) != after.get(heading)
        ]
