"""The Slab, where Changes to the rules wait for the Shelley."""

from dataclasses import dataclass
from typing import Literal

from itlives.language.refusal import Refusal
from itlives.language.words import quoted, series


@dataclass(slots=True)
class Change:
    id: str
    game: str
    author: str
    title: str
    text: str
    proposed: int
    fate: Literal["pending", "applied", "deleted"] = "pending"
    decided: int | None = None


class Slab(dict[str, Change]):
    """Every Change ever proposed, by id."""

    def write(self, game: str, author: str, title: str, text: str, nday: int) -> Change:
        change = Change(f"c{len(self) + 1}", game, author, title, text, nday)
        self[change.id] = change
        return change

    def pending(self) -> list[Change]:
        return [change for change in self.values() if change.fate == "pending"]

    def find_pending(self, name: str) -> Change:
        change = self.get(name)
        if change and change.fate == "pending":
            return change
        cause = f"{quoted(name)} is not on the Slab"
        if change:
            cause = f"{change.id} was {change.fate} on Nday {change.decided}"
        ids = [change.id for change in self.pending()]
        fix = f"Name one that is pending: {series(ids[-10:], 'or')}." if ids else "None is pending."
        raise Refusal("no-such-change", f"{cause}. {fix}", "change")
