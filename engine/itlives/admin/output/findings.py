"""The errors and warnings of `check`, `verify` and `doctor`, which all print them the same way."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from itlives.rules.words import safe_line


class Finding(NamedTuple):
    """One error or warning. Programs may rely on its `code`, and its `text` is for people."""

    level: Literal["error", "warning"]
    code: str
    text: str
    path: str | None = None
    line: int | None = None
    repair: tuple[str, ...] = ()
    """Commands that fix it. The Shelley runs them on the game's branch as the remote has it now."""

    @property
    def place(self) -> str:
        if self.path is None:
            return f"Line {self.line}" if self.line else ""
        return f"{self.path}, line {self.line}" if self.line else self.path


def passes(findings: Iterable[Finding]) -> bool:
    """Return whether there is no error among the findings."""
    return all(finding.level != "error" for finding in findings)


def findings_document(findings: Sequence[Finding]) -> dict[str, Any]:
    """Return the keys that the JSON output of all three commands has."""
    return {"passed": passes(findings), "findings": [finding._asdict() for finding in findings]}


def finding_lines(findings: Iterable[Finding]) -> Iterator[str]:
    """Yield the findings as lines that are safe to print on a terminal."""
    for finding in findings:
        place = f"{finding.place}: " if finding.place else ""
        yield safe_line(f"{finding.level.title()} [{finding.code}] {place}{finding.text}")
        if finding.repair:
            yield "To repair it, the Shelley runs these in a clone, on the game's branch:"
            yield from (f"  {safe_line(command)}" for command in finding.repair)
