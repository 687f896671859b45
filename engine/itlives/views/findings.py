"""What `check`, `verify` and `doctor` find. All three tell it in one way."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from itlives.language.words import safe_line


class Finding(NamedTuple):
    level: Literal["error", "warning"]
    code: str
    text: str
    path: str | None = None
    line: int | None = None
    repair: tuple[str, ...] = ()
    """Commands for the Shelley, on the game's branch as the remote now has it."""

    @property
    def place(self) -> str:
        return f"{self.path}, line {self.line}" if self.line else self.path or ""


def passes(findings: Iterable[Finding]) -> bool:
    return all(finding.level != "error" for finding in findings)


def findings_document(findings: Sequence[Finding]) -> dict[str, Any]:
    return {"passed": passes(findings), "findings": [each._asdict() for each in findings]}


def finding_lines(findings: Iterable[Finding]) -> Iterator[str]:
    for each in findings:
        place = f"{each.place}: " if each.place else ""
        yield safe_line(f"{each.level.title()} [{each.code}] {place}{each.text}")
        if each.repair:
            yield "To repair it, the Shelley runs these in a clone, on the game's branch:"
            yield from (f"  {safe_line(step)}" for step in each.repair)
