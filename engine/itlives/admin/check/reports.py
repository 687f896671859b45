"""Writing a verdict as text, JSON, Markdown or a workflow's line annotations."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import starmap
from typing import Any

from itlives.admin.check import wording
from itlives.admin.check.verdict import Verdict
from itlives.admin.output import markdown
from itlives.admin.output.findings import Finding, finding_lines, findings_document
from itlives.admin.output.markdown import escape
from itlives.admin.output.workflow_commands import annotation
from itlives.preview.forecast import Forecast
from itlives.rules.words import safe_line

_ICONS = {
    "passed": "\N{WHITE HEAVY CHECK MARK}",
    "warning": "\N{WARNING SIGN}\N{VARIATION SELECTOR-16}",
    "error": "\N{CROSS MARK}",
}


PASSES = f"\n### {_ICONS['passed']} "
"""A comment has this after its first line if the check passes. No player's text starts a line."""


def as_text(verdict: Verdict) -> str:
    lines = list(forecast_lines(verdict.moves))
    if wording.has_open_odds(verdict):
        lines.append(wording.OPEN_DICE)
    lines += [*finding_lines(verdict.findings), f"{wording.headline(verdict)}."]
    return "".join(f"{line}\n" for line in lines)


def forecast_lines(forecasts: Sequence[Forecast]) -> Iterator[str]:
    """Yield each playable Move's cost, effects and odds. No line starts with a player's words."""
    for forecast, rows in wording.playable_with_odds(forecasts):
        yield safe_line(wording.move_heading(forecast))
        for label, text in wording.labelled_facts(forecast):
            yield f"  {label}: {safe_line(text)}"
        yield from (f"    - {safe_line(effect)}" for effect in wording.listed_effects(forecast))
        if rows:
            yield "  Odds:"
            yield from (f"  {chance:>7}  {safe_line(outcome)}" for chance, outcome in rows)
        yield ""


def as_json(verdict: Verdict) -> str:
    return json.dumps(as_document(verdict), indent=2) + "\n"


def as_document(verdict: Verdict) -> dict[str, Any]:
    return {
        **findings_document(verdict.findings),
        "actor": verdict.actor.login,
        "base": verdict.base,
        "head": verdict.head,
        "moves": [_forecast_json(forecast) for forecast in verdict.moves],
    }


def _forecast_json(forecast: Forecast) -> dict[str, Any]:
    entry, odds = forecast.entry, forecast.odds
    inexact = "depends-on-dice" if forecast.after_dice else None
    return {
        **{key: getattr(entry, key) for key in ("path", "index", "line", "player", "move")},
        "status": forecast.status,
        "code": entry.code,
        "reason": entry.reason,
        "cost": odds.cost,
        "certain": odds.certain,
        "edits": list(forecast.edits),
        "odds": [
            {"outcome": outcome, "chance": float(chance), "fraction": str(chance)}
            for outcome, chance in odds.chances
        ],
        "inexact": "too-many-outcomes" if odds.too_many_outcomes else inexact,
    }


def as_markdown(verdict: Verdict, footer: str | None = None) -> str:
    """Return a comment. The default `footer` is for a pull request."""
    icon = _ICONS["passed" if verdict.passed else "error"]
    blocks = [f"### {icon} {wording.headline(verdict)}", *map(_finding_markdown, verdict.findings)]
    blocks += starmap(_forecast_markdown, wording.playable_with_odds(verdict.moves))
    if wording.has_open_odds(verdict):
        blocks.append(wording.OPEN_DICE)
    if footer is None:
        footer = f"Commit {verdict.head[:7]} was judged against the game on Nday {verdict.nday}."
        if verdict.moves and verdict.passed:
            footer += " Nothing plays until it is merged."
    return markdown.document(blocks, footer)


def _finding_markdown(finding: Finding) -> str:
    place = f"**{escape(finding.place)}**: " if finding.place else ""
    return f"{_ICONS[finding.level]} {place}{escape(finding.text)}"


def _forecast_markdown(forecast: Forecast, rows: wording.OddsRows) -> str:
    lines = [f"#### {escape(wording.move_heading(forecast))}", ""]
    lines += (f"- **{label}:** {escape(text)}" for label, text in wording.labelled_facts(forecast))
    lines += (f"  - {escape(effect)}" for effect in wording.listed_effects(forecast))
    if rows:
        table = ["| chance | outcome |", "|--:|---|"]
        table += (f"| {escape(chance)} | {escape(outcome)} |" for chance, outcome in rows)
        if forecast.after_dice:
            table = ["<details><summary>Odds</summary>", "", *table, "", "</details>"]
        lines += ["", *table]
    return "\n".join(lines)


def as_annotations(verdict: Verdict) -> str:
    lines = (
        annotation(level, text, title=code, file=path, line=line)
        for level, code, text, path, line, _ in verdict.findings
    )
    return "".join(f"{line}\n" for line in lines)


FORMATS: dict[str, Callable[[Verdict], str]] = {
    "text": as_text,
    "json": as_json,
    "markdown": as_markdown,
    "annotations": as_annotations,
}
