"""The check: judging a pull request against the present tip of the game."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress

from itlives.admin.check import missing_secret
from itlives.admin.check.file_rules import check_files, is_contribution
from itlives.admin.check.fixes import SEND_LESS, USE_NEW_BRANCH
from itlives.admin.check.move_findings import move_findings
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.sender import Sender
from itlives.admin.check.verdict import Actor, Verdict
from itlives.admin.output.findings import Finding
from itlives.history.append_only import is_move_file
from itlives.history.pipeline import History
from itlives.history.stream import FileChange
from itlives.ledger.landing import MoveFile
from itlives.preview.dry_run import forecast_files, measure_files
from itlives.preview.forecast import Forecast
from itlives.preview.request_limits import OverLimitError, limit_total_size

_START_AGAIN = "Start again from the tip of the game's branch."


def check(
    pull: PullRequest, actor: Actor, *, trusted: bool = True, contributions: bool = False
) -> Verdict:
    """Return the verdict on a pull request that `actor` has sent.

    Unless `actor` is `trusted`, even the Shelley may only add Move files. With `contributions`, a
    pull request that leaves `moves/` alone passes without being judged.
    """
    verdict, sender = _new_verdict(pull, actor), Sender(pull.history.ledger, actor, trusted)

    def fail(finding: Finding) -> Verdict:
        verdict.findings.append(finding)
        return verdict

    if too_large := pull.size_error(generous=sender.is_shelley or contributions):
        return fail(too_large)
    if not pull.is_related:
        return fail(Finding("error", "unrelated", f"It shares no history. {_START_AGAIN}"))
    verdict.tree = pull.merge.tree
    if contributions and is_contribution(pull):
        return verdict
    # It is not a contribution, so a player's limits apply after all.
    if too_large := pull.size_error(generous=sender.is_shelley):
        return fail(too_large)

    try:
        _judge_moves(pull, sender, verdict)
    except OverLimitError as error:
        place = (error.entry.path, error.entry.line) if error.entry else ()
        text = f"{error.reason} {SEND_LESS}" if error.is_about_size else error.reason
        return fail(Finding("error", error.code, text, *place))
    return verdict


def malformed_verdict(pull: PullRequest, actor: Actor) -> Verdict:
    """Return the verdict on a pull request that git refuses to fetch."""
    text = f'It holds a commit or a path that fails "git fsck". {USE_NEW_BRANCH}'
    return failed_verdict(pull, actor, Finding("error", "malformed", text))


def failed_verdict(pull: PullRequest, actor: Actor, error: Finding) -> Verdict:
    """Return the verdict on a request that can't be judged at all."""
    verdict = _new_verdict(pull, actor)
    verdict.findings.append(error)
    return verdict


def _new_verdict(pull: PullRequest, actor: Actor) -> Verdict:
    ledger = pull.history.ledger
    return Verdict(actor, pull.base, pull.head, ledger.nday, open_dice=ledger.seed is not None)


def _judge_moves(pull: PullRequest, sender: Sender, verdict: Verdict) -> None:
    """Fill in the verdict's findings and forecasts, or raise `OverLimitError`."""
    history, changes = pull.history, pull.clean_changes
    # A merge plays the files as they end up, and a rebase plays each as it was first committed.
    merged, rebased = _new_files(history, changes), _new_files(history, pull.commit_changes)
    if rebased.keys() != merged.keys():
        measure_files(history.replay, _read_within_limit(history.move_files(rebased.values())))
    # Refuse too many bytes before anything else looks at the files.
    _read_within_limit(pull.read_merged_files([*merged.values()]))

    verdict.findings, files = check_files(pull, sender)
    bad_paths = {finding.path for finding in verdict.findings if finding.level == "error"}
    if not bad_paths:
        text = f"The game's branch has changed this file too. {_START_AGAIN}"
        verdict.findings += [
            Finding("error", "conflict", text, path) for path in pull.merge.conflicts
        ]
    if verdict.passed and not files and not (changes and sender.is_shelley):
        text = "It adds no Move that has not landed. Add a new .yml file under moves/."
        verdict.findings.append(Finding("error", "no-move", text))
        return

    playable = [file for file in files if file.path not in bad_paths]
    verdict.moves = forecast_files(history.replay, playable)
    verdict.findings += move_findings(verdict.moves)
    verdict.findings += missing_secret.find_warnings(history, playable)
    verdict.findings += _check_path_order(history, playable, verdict.moves)
    signatures = [file.drafts[0].signature for file in files]
    verdict.signed_by = frozenset(it.key if it and not it.error else None for it in signatures)
    signed_count = sum(signature is not None for signature in signatures)
    verdict.moves_only = bool(files) and len(files) + signed_count == len(changes)


def _new_files(
    history: History, changes: Iterable[FileChange]
) -> dict[tuple[str, str], FileChange]:
    """Return the first version of each new Move file, by its path and blob."""
    first_versions: dict[str, FileChange] = {}
    for change in changes:
        if change.path not in history.spent and is_move_file(change.path, change.new_mode):
            first_versions.setdefault(change.path, change)
    return {(change.path, change.new_blob): change for change in first_versions.values()}


def _read_within_limit(files: Generator[MoveFile, None, None]) -> list[MoveFile]:
    with closing(files):
        return list(limit_total_size(files))


def _check_path_order(
    history: History, files: Sequence[MoveFile], forecasts: Sequence[Forecast]
) -> Iterator[Finding]:
    """Warn if the first refused Move would be legal if its file played last."""
    refused = _refused_paths(forecasts)
    if not refused or refused[0] == files[-1].path:
        return
    path = refused[0]
    reordered = sorted(files, key=lambda file: file.path == path)
    with suppress(OverLimitError):
        if path not in _refused_paths(forecast_files(history.replay, reordered)):
            text = (
                "Files play in the order of their paths, and this one would be legal after "
                f"{files[-1].path}. Rename one of them, or put the Moves in one file."
            )
            yield Finding("warning", "path-order", text, path)


def _refused_paths(forecasts: Sequence[Forecast]) -> list[str]:
    return [forecast.entry.path for forecast in forecasts if forecast.status == "refused"]
