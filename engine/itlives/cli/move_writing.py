"""Checking a new Move, showing its odds, and writing it. `move`, `scribe` and `deck` share this."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from itlives.admin.branch import behind_notices
from itlives.admin.check import missing_secret, reports
from itlives.admin.check.handover import unknown_heir_as_error
from itlives.admin.check.move_findings import move_findings
from itlives.admin.home import needs_push
from itlives.admin.keys import move_signing
from itlives.admin.keys.signer import Signer, presume_signed
from itlives.admin.landing.receipt import Receipt
from itlives.admin.moves import new_move
from itlives.admin.moves.move_writer import new_move_file
from itlives.admin.output.findings import Finding, finding_lines, passes
from itlives.admin.output.notices import uncommitted_lines
from itlives.cli.move_keys import Keys, file_keys, text_keys
from itlives.cli.options.shared import WriteOptions
from itlives.cli.printing import print_notice, print_notices
from itlives.cli.receipts import open_receipt
from itlives.history import branch_moving
from itlives.history.pipeline import History, load_history
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.landing import SIGNATURE, MoveFile
from itlives.ledger.state import Ledger
from itlives.preview import legal_moves
from itlives.preview.dry_run import forecast_files, state_after_files
from itlives.preview.request_limits import OverLimitError
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, safe_line

MakeKeys = Callable[[History, Ledger], Keys]
"""Returns a new Move's keys, given the committed game and the state after uncommitted Moves."""


def write_move(
    directory: Path,
    make_keys: MakeKeys,
    options: WriteOptions,
    can_ask: bool,
    has_preset: bool = False,
    before_writing: Callable[[History], None] = lambda _: None,
) -> bool:
    """Check the Move from `make_keys`, and write or commit it. Return False if it is refused.

    `can_ask` says whether the user is at a terminal. `has_preset` says whether they gave --preset.
    `before_writing` is called only if the Move is to be written or sent.
    """
    repository = Repository(directory)
    if options.send and options.commit:
        raise CommandError("--send leaves your clone as it is, so it can't go with --commit.")
    should_commit = options.commit and not options.dry_run
    outbox = None
    if options.send:
        from itlives.cli.sending import Outbox  # The forges are slow to import.

        outbox = Outbox(repository)
    elif not options.dry_run:
        if not should_commit and not repository.has_work_tree:
            raise CommandError("A bare repository has no folder to write in. Add --commit.")
        branch_moving.finish_interrupted_branch_move(repository)
    history = outbox.history if outbox else load_history(repository, repository.resolve(None))
    receipt = open_receipt(repository, "move")
    if _report_interrupted_run(history, receipt):
        return True

    # Uncommitted Moves will land with this one and play first, unless this one goes alone.
    uncommitted = new_move.read_uncommitted_files(history)
    earlier = [] if should_commit or outbox else uncommitted
    if not outbox:
        print_notices(map(safe_line, behind_notices(repository)))
    if should_commit or outbox:
        print_notices(uncommitted_lines([file.path for file in uncommitted]))
    ledger = state_after_files(history.replay, earlier)

    try:
        keys = make_keys(history, ledger)
        key_files = move_signing.read_key_files(directory, keys)
        player = str(keys["player"])
        before = [*(file.path for file in earlier), *new_move.unlanded_paths_of(history, player)]
        path, text = new_move_file(file_keys(ledger, keys), after=before)
    except click.Abort:
        hint = 'To avoid questions, give every key: "itlives move attack target=bob player=alice".'
        raise CommandError(f"No answer was given, so nothing was written. {hint}") from None
    except Refusal as refusal:
        print(safe_line(f"Error [{refusal.code}] {refusal.cause}"))
        print_notices(_stale_clone_hints(history, options))
        return False
    is_shelley = player == ledger.shelley
    if is_shelley and not (options.dry_run or outbox):
        new_move.check_branch_for_shelley(history, uncommitted)

    file = ledger.edition.read(path, text)
    signing_keys = move_signing.required_keys(history.ledger, file, earlier)
    if signing_keys:
        presume_signed(ledger, file, signing_keys[0])
    findings = print_forecast(history, ledger, earlier, file)
    if findings is None:
        return False
    if not passes(findings):
        presets = [preset.name for preset in legal_moves.presets(ledger, text_keys(keys))]
        hint = ""
        if presets and not has_preset:
            hint = f" To use ready-made keys, add --preset with {join_words(presets, 'or')}."
        print_notices([f"Nothing was written.{hint}", *_stale_clone_hints(history, options)])
        return False
    if options.dry_run:
        print_notices(f"  {_safe_with_indent(line)}" for line in text.decode().splitlines())
        print_notice("Nothing was written, since this is a dry run.")
        return True
    is_final, question = should_commit or outbox, "Send it?" if outbox else "Commit it?"
    if findings and can_ask and is_final and not click.confirm(question, err=True):
        print_notice("Nothing was written.")
        return False

    files = {path: text}
    if signing_keys:
        signer = Signer(repository, [options.sign_with] if options.sign_with else key_files)
        files[path + SIGNATURE] = signer.sign(ledger, path, text, signing_keys)
    before_writing(history)
    if outbox:
        outbox.send(path, text, files.get(path + SIGNATURE))
        return True
    new_move.remember_sender(history, player, is_shelley)
    description = f"{path}, with its signature" if signing_keys else path
    if should_commit:
        new_move.commit_move(history, files, f"Add {player}'s {keys['move']}", player, receipt)
        print(f"Committed {description}", flush=True)
        receipt.discard()
    else:
        new_move.write_files(repository, files)
        print(f"Wrote {description}")
    if advice := _next_step(repository, ledger, is_shelley, should_commit):
        print_notice(advice)
    return True


def _stale_clone_hints(history: History, options: WriteOptions) -> list[str]:
    """Say what a refusal was judged against, if the real game may have moved on since."""
    if options.send:
        return ["Moves that you have sent, but that have not landed, do not count yet."]
    if not needs_push(history.repository):
        return []
    return [
        f"This was judged against your clone, which is at Nday {history.ledger.nday} and may be "
        'stale. Run "git pull" first, or add --send, which fetches the present game.'
    ]


def _report_interrupted_run(history: History, receipt: Receipt) -> bool:
    """Return True, and tell the user, if an interrupted run has already committed this Move."""
    path = next((path for path in receipt.paths if path in history.spent), None)
    if path is None:
        return False
    print(f"Committed {path}")
    print_notice("This command had been cut short. It is finished, and was not repeated.")
    receipt.discard()
    return True


def print_forecast(
    history: History, ledger: Ledger, earlier: Sequence[MoveFile], file: MoveFile
) -> list[Finding] | None:
    """Print what `file` would do, and return its findings, or None if it is over a limit."""
    try:
        forecasts = forecast_files(history.replay, [*earlier, file])
    except OverLimitError as error:
        print(safe_line(f"Error [{error.code}] {error.reason}"))
        fix = " Send less at a time." if error.is_about_size else ""
        reminder = " Your uncommitted Moves count too." if earlier else ""
        print_notice(f"Nothing was written.{fix}{reminder}")
        return None
    forecasts = [forecast for forecast in forecasts if forecast.entry.path == file.path]
    # The file does not exist yet, so its path and line would mean nothing to the user.
    findings = [finding._replace(path=None, line=None) for finding in move_findings(forecasts)]
    findings = unknown_heir_as_error(ledger, findings)
    findings += missing_secret.find_warnings(history, [*earlier, file])
    for line in [*reports.forecast_lines(forecasts), *finding_lines(findings)]:
        print(line)
    return findings


def _next_step(
    repository: Repository, ledger: Ledger, is_shelley: bool, is_committed: bool
) -> str | None:
    """Return what the user must still do for the Move to count, if anything."""
    if not repository.has_work_tree:
        return None
    if not is_shelley:
        if is_committed:
            return "Send this branch as a pull request, or to the Shelley."
        return "Commit it on a branch, and send that as a pull request or to the Shelley."
    if not repository.remotes():
        return None if is_committed else "It plays once you commit it."
    if ledger.chain:  # With drand's dice, her commit is a landing, and its time must be fresh.
        start = "Now run" if is_committed else "Commit it, and run"
        return f'{start} "itlives roll", which stamps the time and pushes.'
    return "Others see it once you push." if is_committed else "Commit it, and push."


def _safe_with_indent(line: str) -> str:
    return " " * (len(line) - len(line.lstrip(" "))) + safe_line(line)
