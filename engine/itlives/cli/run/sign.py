"""Running `itlives sign`."""

from collections.abc import Sequence
from pathlib import Path

from itlives.admin.keys.move_signing import required_keys, sign_file
from itlives.admin.keys.signer import Signer, presume_signed
from itlives.admin.moves.new_move import read_file
from itlives.admin.output.findings import passes
from itlives.cli.move_writing import print_forecast
from itlives.cli.printing import print_notice
from itlives.history.path_problems import portability_problem
from itlives.history.paths import from_os_encoding, is_move_path
from itlives.history.pipeline import load_history
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.files.decoding import decode
from itlives.ledger.landing import SIGNATURE
from itlives.rules.refusal import Refusal
from itlives.rules.words import safe_line


def sign_files(directory: Path, files: Sequence[Path], sign_with: Path | None) -> None:
    repository = Repository(directory)
    history = load_history(repository, repository.resolve(None))
    signer = Signer(repository, [sign_with] if sign_with else [])
    for path in [_path_in_game(repository, directory / file) for file in files]:
        sign_file(history, signer, path)
        print(safe_line(f"Wrote {path}{SIGNATURE}"))
    print_notice("Commit each signature together with its file, and change neither.")


def sign_and_send(directory: Path, files: Sequence[Path], sign_with: Path | None) -> bool:
    """Sign and send each file that passes the check. Return False if any does not."""
    from itlives.cli.sending import Outbox  # The forges are slow to import.

    repository = Repository(directory)
    outbox, signer = Outbox(repository), Signer(repository, [sign_with] if sign_with else [])
    history, ledger = outbox.history, outbox.history.ledger
    all_sent = True
    for file in files:
        content = _as_issue_content(directory / file)
        # The name stays, so that the Play page can tell when its file has landed.
        player = ledger.edition.read("", content).drafts[0].player
        path = f"moves/sent/{player}/{from_os_encoding(file.name)}"
        if (directory / file).resolve().is_relative_to(repository.root.resolve() / "moves"):
            path = _path_in_game(repository, directory / file)
        if path in history.spent:
            fix = "If this is a new Move, give the file a new name."
            raise CommandError(f"{path} has landed already, and plays only once. {fix}")
        if not is_move_path(path) or portability_problem(path):
            raise CommandError(f"{file} needs a plain name that ends in .yml. Rename it.")
        move_file = ledger.edition.read(path, content)
        if keys := required_keys(ledger, move_file):
            presume_signed(ledger, move_file, keys[0])
        findings = print_forecast(history, ledger, [], move_file)
        if findings is None or not passes(findings):
            print_notice(f"{file} was not sent.")
            all_sent = False
        else:
            outbox.send(path, content, signer.sign(ledger, path, content, keys) if keys else None)
    return all_sent


def _as_issue_content(file: Path) -> bytes:
    """Return a file's text as an issue will keep it, so that the signature still fits."""
    try:
        text = decode(read_file(file))
    except Refusal as refusal:
        raise CommandError(f"{file}, line {refusal.line}: {refusal.reason}") from None
    return (text.removeprefix("\ufeff").rstrip("\n") + "\n").encode()


def _path_in_game(repository: Repository, file: Path) -> str:
    """Return a Move file's path from the top of the repository."""
    root, resolved = repository.root.resolve(), file.resolve()
    if not resolved.is_relative_to(root / "moves") or not is_move_path(resolved.name):
        fix = "A signature is for one path, so put it there first."
        raise CommandError(f"{file} is not a .yml file under moves/. {fix}")
    return from_os_encoding(resolved.relative_to(root).as_posix())
