"""The audit as a whole, and how it is told."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from itlives import pipeline
from itlives.audit import continuity
from itlives.audit.build_guard import BuildGuard
from itlives.audit.comparing import Site
from itlives.audit.timing import Timing, timing
from itlives.core.ledger import Ledger
from itlives.errors import UnusableError
from itlives.history.repository import Repository
from itlives.history.updates import Update
from itlives.language.words import counted, safe_line
from itlives.views import audit, documents, narration
from itlives.views.findings import Finding, finding_lines, findings_document

_SHOWN = 10


class Report(NamedTuple):
    ledger: Ledger | None
    """None if a rewritten history has no game left."""
    commit: str
    kept: list[str]
    """The published commits that are still on the first-parent line."""
    site_agrees: bool | None
    site_lacks: int
    """How many Moves have landed since it was built."""
    faults: list[Finding]
    timing: Timing | None
    is_new_game: bool
    warnings: list[Finding]
    """They do not fail the audit, because the Shelley may have done these things herself."""


def examine(
    repository: Repository,
    since: str | None,
    site: Site | None,
    pushes: Iterable[Update] | None = None,
) -> Report:
    tip = repository.resolve(None)
    named = dict.fromkeys(filter(None, (since, site.commit if site else None)))
    breaks = {each: continuity.since(repository, tip, each) for each in named}
    faults = list(dict.fromkeys(filter(None, breaks.values())))
    kept = [repository.resolve(each) for each in named if breaks[each] is None]
    history, agrees, told = None, None, 0
    if site and (built := repository.find(site.commit)):
        history = pipeline.History(repository, built)
        differences = list(site.faults(history.ledger))
        faults, agrees = faults + differences, not differences
        told = len(history.ledger.entries)
    if history and history.tip in kept:
        history.advance(tip)
    else:
        history = pipeline.History(repository, tip)
    try:
        ledger = history.ledger
    except UnusableError:
        if not faults:
            raise
        ledger = None
    counts = None
    if ledger and pushes is not None:
        line = [*repository.first_parent_line(tip).line]
        counts, late = timing(ledger, line, pushes, repository.find(since) if since else None)
        faults += late
    lacks = max(0, len(ledger.entries) - told) if ledger and site else 0
    founded = ledger.founding.commit if ledger else None
    is_new = any(founded and not repository.contains(each, founded) for each in kept)
    if ledger and not faults and (lost := BuildGuard(repository).fault()):
        faults = [lost]
    warnings = [*map(_warning, audit.tally(ledger).removed)] if ledger else []
    kept = list(dict.fromkeys(kept))
    return Report(ledger, tip, kept, agrees, lacks, faults, counts, is_new, warnings)


def _warning(removal: audit.Removal) -> Finding:
    entry, notice = removal
    how = "deleted" if notice.kind == "deleted" else "overwritten"
    stands = " What it did stands." if entry.status == "played" else ""
    text = (
        f'Move {entry.number} is a "{entry.move}" in the name of the Shelley, {entry.player}. Its '
        f"file was added in commit {entry.commit[:7]} and {how} in commit {notice.commit[:7]}."
        f"{stands} If she did not send it, it was forged, and she can correct it by decree."
    )
    return Finding("warning", "removed-move", text, entry.path)


def as_json(report: Report) -> str:
    document = {
        **findings_document([*report.faults, *report.warnings]),
        "kept": report.kept,
        "site_agrees": report.site_agrees,
        "pushes": report.timing and report.timing._asdict(),
        **(documents.audit(report.ledger, report.commit) if report.ledger else {}),
    }
    return json.dumps(document, indent=2) + "\n"


def lines(report: Report) -> Iterator[str]:
    if report.ledger:
        yield from map(safe_line, _of_the_game(report.ledger, report.commit))
    for commit in report.kept:
        yield f"History: the published commit {commit[:12]} is still on the first-parent line."
    if report.is_new_game:
        yield "Note: this game was founded after that commit."
    if report.site_agrees:
        behind = f" It is {counted(report.site_lacks, 'Move')} behind." if report.site_lacks else ""
        yield f"Site: its state.json, log.json and audit.json are what its commit plays to.{behind}"
    if report.timing:
        yield (
            f"Pushes: of the landings that had a beacon, GitHub saw {report.timing.in_time:,} "
            f"before it and {report.timing.late:,} after, and has no record of "
            f"{report.timing.unknown:,}."
        )
    elif report.ledger and report.ledger.chain:
        yield "Pushes: the landings' times were believed. Give --github to check them."
    if not report.kept and not report.faults:
        yield "History: not compared with anything published. Give --since or --site for that."
    yield from finding_lines([*report.warnings, *report.faults])
    if report.faults:
        yield "The audit fails."
    elif report.warnings:
        yield f"The audit passes, with {counted(len(report.warnings), 'warning')}."
    else:
        yield "The audit passes."


def _of_the_game(ledger: Ledger, commit: str) -> Iterator[str]:
    found = audit.tally(ledger)
    yield f"Replayed {counted(len(ledger.entries), 'Move')} from nothing, up to {commit[:12]}."
    yield f"Digest: {ledger.digest}"
    beacons = f", with {counted(found.beacons, 'verified beacon')}" if ledger.chain else ""
    rolls = f" from {counted(found.rolls, 'roll')}{beacons}" if ledger.seed is None else ""
    yield f"Dice: {ledger.dice}; {found.dice:,} cast{rolls}. {audit.who_could_cheat(ledger)}"
    yield f"Signatures: {found.signed:,} verified; keys for {counted(len(ledger.keys), 'player')}."
    yield (
        f"On the Shelley's word: {counted(len(found.decrees), 'decree')} and "
        f"{counted(len(found.recasts), 'recast')}. Notices: {len(ledger.notices):,}."
    )
    by_decree = [entry for entry in found.key_changes if entry.move == "decree"]
    backdated = [each.entry for each in ledger.queue if each.entry.code == "backdated"]
    flagged = sorted(
        [*found.recasts, *by_decree, *found.turned_away, *backdated], key=lambda each: each.number
    )
    if len(flagged) > _SHOWN:
        yield f"Note: the audit page lists {len(flagged) - _SHOWN:,} earlier ones."
    for entry in flagged[-_SHOWN:]:
        why = f" [{entry.code}] {entry.reason}" if entry.code else ""
        yield f"Note: Move {entry.number}: {narration.sentence(entry)}{why}"
