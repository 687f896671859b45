"""Reading the YAML in a form's box, and writing it again."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from itlives.browser.editor.trees import Path
from itlives.browser.yaml_text import typed_yaml
from itlives.ledger.files import autocorrect, typography, yaml_nodes
from itlives.ledger.landing import Draft
from itlives.ledger.state import Ledger
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal

_COMMENT = re.compile(r"(?:^|(?<=\s))#")


class Fault(NamedTuple):
    """What is wrong, and the path of the field at which to say so."""

    path: Path
    text: str
    is_unfinished: bool = False
    """Whether something is only still to be filled in."""


@dataclass(frozen=True)
class Document:
    """One key of a Move, read from the file that the page would send."""

    file: str
    key: str
    draft: Draft

    @classmethod
    def read(cls, ledger: Ledger, file: str, key: str) -> "Document":
        drafts = ledger.edition.read_unlanded("", file.encode()).drafts
        return cls(file, key, drafts[0])

    @property
    def node(self) -> Node:
        return self.draft.keys.get(self.key, "")

    @property
    def unreadable(self) -> Fault | None:
        """The fault that keeps the fields from showing all of the text, if there is one."""
        error = self.draft.error
        if error is None or (self.draft.keys and error.code == "ambiguous"):
            return None
        lines = dict(enumerate(self.file.split("\n"), 1))
        line = lines.get(error.line or 0, "").strip()
        reason = error.reason.removesuffix(" Nothing in this file plays.")
        return Fault((), f'At "{line}": {reason}' if line else reason)

    def check_unambiguous(self) -> None:
        """Raise the refusal for a comma or a "#" that may not mean what it seems to."""
        if error := self.draft.error:
            places = [place for place, line in self.draft.lines.items() if line == error.line]
            raise Refusal(error.code, error.reason, *max(places, key=len, default=(self.key,)))

    def rewritten(self, node: Node) -> str:
        """Return the text for a new value. The comments of the old text go at its top."""
        return "".join(f"{line}\n" for line in self._comments()) + (
            typed_yaml(node) if node else ""
        )

    def _comments(self) -> Iterator[str]:
        if "#" not in self.file:
            return
        text = typography.to_plain_yaml(autocorrect.correct_text(self.file))
        items = yaml_nodes.items(text, lambda value, _style: value)
        spans = [(scalar.start, scalar.end) for item in items for scalar in item.scalars]
        for number, line in enumerate(text.split("\n")):
            for sign in _COMMENT.finditer(line):
                if not any(start <= (number, sign.start()) < end for start, end in spans):
                    yield line[sign.start() :]
                    break
