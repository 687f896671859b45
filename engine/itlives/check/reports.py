"""A verdict as text, JSON, Markdown and line annotations."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import starmap
from typing import Any

from itlives.check import wording
from itlives.check.verdict import Verdict
from itlives.language.words import safe_line
from itlives.prospects.outlook import Outlook
from itlives.views import markdown, runner
from itlives.views.findings import Finding, finding_lines, findings_document

_SIGNS = {"error": "\N{CROSS MARK}", "warning": "\N{WARNING SIGN}\N{VARIATION SELECTOR-16}"}
_PASSED = "\N{WHITE HEAVY CHECK MARK}"


def as_text(verdict: Verdict) -> str:
    lines = list(forecast_lines(verdict.moves))
    if wording.has_open_odds(verdict):
        lines.append(wording.OPEN_DICE)
    lines += [*finding_lines(verdict.findings), f"{wording.headline(verdict)}."]
    return "".join(f"{line}\n" for line in lines)


def forecast_lines(outlooks: Sequence[Outlook]) -> Iterator[str]:
    """No line starts with a player's own words."""
    for outlook, rows in wording.playable(outlooks):
        yield safe_line(wording.heading(outlook))
        for label, text in wording.forecast(outlook):
            yield f"  {label}: {safe_line(text)}"
        yield from (f"    - {safe_line(step)}" for step in wording.steps(outlook))
        if rows:
            yield "  Odds:"
            yield from (f"  {chance:>7}  {safe_line(text)}" for chance, text in rows)
        yield ""


def as_json(verdict: Verdict) -> str:
    document = {
        **findings_document(verdict.findings),
        "actor": verdict.actor.login,
        "base": verdict.base,
        "head": verdict.head,
        "moves": [_move(outlook) for outlook in verdict.moves],
    }
    return json.dumps(document, indent=2) + "\n"


def _move(outlook: Outlook) -> dict[str, Any]:
    entry, odds = outlook.entry, outlook.odds
    inexact = "depends-on-dice" if outlook.after_dice else None
    return {
        **{key: getattr(entry, key) for key in ("path", "index", "line", "player", "move")},
        "status": outlook.status,
        "code": entry.code,
        "reason": entry.reason,
        "cost": odds.cost,
        "certain": odds.certain,
        "odds": [
            {"outcome": text, "chance": float(chance), "fraction": str(chance)}
            for text, chance in odds.chances
        ],
        "inexact": "too-many-outcomes" if odds.too_many else inexact,
    }


def as_markdown(verdict: Verdict) -> str:
    sign = _PASSED if verdict.passed else _SIGNS["error"]
    blocks = [f"### {sign} {wording.headline(verdict)}", *map(_finding, verdict.findings)]
    blocks += starmap(_forecast, wording.playable(verdict.moves))
    if wording.has_open_odds(verdict):
        blocks.append(wording.OPEN_DICE)
    footer = f"Commit {verdict.head[:7]} was judged against the game on Nday {verdict.nday}."
    if verdict.moves and verdict.passed:
        footer += " Nothing plays until it is merged."
    return markdown.document(blocks, footer)


def _finding(finding: Finding) -> str:
    place = f"**{markdown.text(finding.place)}**: " if finding.place else ""
    return f"{_SIGNS[finding.level]} {place}{markdown.text(finding.text)}"


def _forecast(outlook: Outlook, rows: Sequence[tuple[str, str]]) -> str:
    lines = [f"#### {markdown.text(wording.heading(outlook))}", ""]
    lines += (f"- **{label}:** {markdown.text(text)}" for label, text in wording.forecast(outlook))
    lines += (f"  - {markdown.text(step)}" for step in wording.steps(outlook))
    if rows:
        table = ["| chance | outcome |", "|--:|---|"]
        table += (f"| {markdown.text(chance)} | {markdown.text(text)} |" for chance, text in rows)
        if outlook.after_dice:
            table = ["<details><summary>Odds</summary>", "", *table, "", "</details>"]
        lines += ["", *table]
    return "\n".join(lines)


def as_annotations(verdict: Verdict) -> str:
    return "".join(
        runner.annotation(each.level, each.text, title=each.code, file=each.path, line=each.line)
        + "\n"
        for each in verdict.findings
    )


FORMATS: dict[str, Callable[[Verdict], str]] = {
    "text": as_text,
    "json": as_json,
    "markdown": as_markdown,
    "annotations": as_annotations,
}
