"""Running the whole audit for `itlives verify`, and writing its report as text or JSON."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from itlives.admin.audit import continuity
from itlives.admin.audit.build_guard import BuildGuard
from itlives.admin.audit.published_site import PublishedSite
from itlives.admin.audit.push_times import PushCounts, check_push_times
from itlives.admin.audit.summary import Removal, audit_json, summarize, who_could_cheat
from itlives.admin.output.findings import Finding, finding_lines, findings_document
from itlives.games import sentences
from itlives.history import pipeline
from itlives.history.repository import Repository
from itlives.history.updates import BranchUpdate
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.rules.words import pluralize, safe_line

_MAX_NOTES_SHOWN = 10


@dataclass
class Report:
    """The result of auditing the game at one commit."""

    commit: str
    errors: list[Finding]
    kept: list[str]
    """The published commits that are still on the first-parent line."""
    warnings: list[Finding] = field(default_factory=list)
    """These do not fail the audit, because the Shelley may have done those things herself."""
    ledger: Ledger | None = None
    """The replayed game, or None if a rewritten history has no game left."""
    is_new_game: bool = False
    """Whether the game was founded after one of the `kept` commits."""
    site_agrees: bool | None = None
    """Whether the site matches a replay of its commit, or None if that was not compared."""
    moves_since_site: int = 0
    push_counts: PushCounts | None = None


def run_audit(
    repository: Repository,
    since: str | None,
    site: PublishedSite | None,
    pushes: Iterable[BranchUpdate] | None = None,
    tip: str | None = None,
) -> Report:
    """Replay the game from the start, and compare it with whatever is given.

    `tip` is the commit to audit, by default the checked-out one.
    `since` is a commit that was published earlier, and `pushes` is the forge's record of pushes.
    """
    tip = repository.resolve(tip)
    published = dict.fromkeys(filter(None, (since, site.commit if site else None)))
    breaks = {revision: continuity.find_break(repository, tip, revision) for revision in published}
    kept = [repository.resolve(revision) for revision in published if breaks[revision] is None]
    errors = list(dict.fromkeys(filter(None, breaks.values())))
    report = Report(tip, errors, list(dict.fromkeys(kept)))

    history, moves_on_site = None, 0
    if site and (built := repository.find(site.commit)):
        history = pipeline.History(repository, built)
        differences = list(site.compare_with(history.ledger))
        report.errors += differences
        report.site_agrees, moves_on_site = not differences, len(history.ledger.entries)
    if history and history.tip in kept:
        history.advance(tip)
    else:
        history = pipeline.History(repository, tip)
    try:
        ledger = report.ledger = history.ledger
    except CommandError:
        if report.errors:
            return report
        raise

    if pushes is not None:
        line = [*repository.first_parent_line(tip).line]
        audited = repository.find(since) if since else None
        report.push_counts, push_errors = check_push_times(ledger, line, pushes, audited)
        report.errors += push_errors
    if not report.errors and (loss := BuildGuard(repository).find_error()):
        report.errors.append(loss)
    report.warnings = [_removal_warning(removal) for removal in summarize(ledger).removed]
    report.moves_since_site = max(0, len(ledger.entries) - moves_on_site) if site else 0
    founding = ledger.founding.commit
    report.is_new_game = any(not repository.contains(commit, founding) for commit in kept)
    return report


def _removal_warning(removal: Removal) -> Finding:
    entry, notice = removal
    how = "deleted" if notice.kind == "deleted" else "overwritten"
    note = " Its effects still count." if entry.status == "played" else ""
    text = (
        f'Move {entry.number} is a "{entry.move}" in the name of the Shelley, {entry.player}. Its '
        f"file was added in commit {entry.commit[:7]} and {how} in commit {notice.commit[:7]}."
        f"{note} If she did not send it, it was forged, and she can correct it by decree."
    )
    return Finding("warning", "removed-move", text, entry.path)


def as_json(report: Report) -> str:
    document = {
        **findings_document([*report.errors, *report.warnings]),
        "kept": report.kept,
        "site_agrees": report.site_agrees,
        "pushes": report.push_counts and report.push_counts._asdict(),
        **(audit_json(report.ledger, report.commit) if report.ledger else {}),
    }
    return json.dumps(document, indent=2) + "\n"


def as_lines(report: Report) -> Iterator[str]:
    if report.ledger:
        yield from map(safe_line, _summary_lines(report.ledger, report.commit))
    for commit in report.kept:
        yield f"History: the published commit {commit[:12]} is still on the first-parent line."
    if report.is_new_game:
        yield "Note: this game was founded after that commit."
    if report.site_agrees:
        moves = report.moves_since_site
        behind = f" It is {pluralize(moves, 'Move')} behind." if moves else ""
        yield f"Site: its state.json, log.json and audit.json match a replay of its commit.{behind}"
    if counts := report.push_counts:
        yield (
            f"Pushes: of the landings that had a beacon, GitHub saw {counts.in_time:,} before it "
            f"and {counts.late:,} after, and has no record of {counts.unknown:,}."
        )
    elif report.ledger and report.ledger.chain:
        yield "Pushes: the landings' times were not checked. Give --github to check them."
    if not report.kept and not report.errors:
        yield "History: not compared with anything published. Give --since or --site for that."
    yield from finding_lines([*report.warnings, *report.errors])
    if report.errors:
        yield "The audit fails."
    elif report.warnings:
        yield f"The audit passes, with {pluralize(len(report.warnings), 'warning')}."
    else:
        yield "The audit passes."


def _summary_lines(ledger: Ledger, commit: str) -> Iterator[str]:
    summary = summarize(ledger)
    yield f"Replayed {pluralize(len(ledger.entries), 'Move')} from the start, up to {commit[:12]}."
    yield f"Digest: {ledger.digest}"
    beacons = f", with {pluralize(summary.beacons, 'verified beacon')}" if ledger.chain else ""
    rolls = f" from {pluralize(summary.rolls, 'roll')}{beacons}" if ledger.seed is None else ""
    yield f"Dice: {ledger.dice}; {summary.dice:,} cast{rolls}. {who_could_cheat(ledger)}"
    key_holders = pluralize(len(ledger.keys), "player")
    yield f"Signatures: {summary.signed:,} verified; keys for {key_holders}."
    yield (
        f"On the Shelley's word: {pluralize(len(summary.decrees), 'decree')} and "
        f"{pluralize(len(summary.recasts), 'recast')}. Notices: {len(ledger.notices):,}."
    )
    key_decrees = [entry for entry in summary.key_changes if entry.move == "decree"]
    backdated = [queued.entry for queued in ledger.queue if queued.entry.code == "backdated"]
    flagged = [*summary.recasts, *key_decrees, *summary.turned_away, *backdated]
    flagged.sort(key=lambda entry: entry.number)
    if len(flagged) > _MAX_NOTES_SHOWN:
        yield f"Note: the audit page lists {len(flagged) - _MAX_NOTES_SHOWN:,} earlier ones."
    for entry in flagged[-_MAX_NOTES_SHOWN:]:
        reason = f" [{entry.code}] {entry.reason}" if entry.code else ""
        yield f"Note: Move {entry.number}: {sentences.sentence(entry)}{reason}"
