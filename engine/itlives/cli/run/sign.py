"""Running `itlives sign`."""

from collections.abc import Sequence
from pathlib import Path

from itlives.admin.keys.move_signing import sign_file
from itlives.admin.keys.signer import Signer
from itlives.cli.printing import print_notice
from itlives.history.paths import from_os_encoding, is_move_path
from itlives.history.pipeline import load_history
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.landing import SIGNATURE
from itlives.rules.words import safe_line


def sign_files(directory: Path, files: Sequence[Path], sign_with: Path | None) -> None:
    repository = Repository(directory)
    history = load_history(repository, repository.resolve(None))
    signer = Signer(repository, [sign_with] if sign_with else [])
    for path in [_path_in_game(repository, directory / file) for file in files]:
        sign_file(history, signer, path)
        print(safe_line(f"Wrote {path}{SIGNATURE}"))
    print_notice("Commit each signature together with its file, and change neither.")


def _path_in_game(repository: Repository, file: Path) -> str:
    """Return a Move file's path from the top of the repository."""
    root, resolved = repository.root.resolve(), file.resolve()
    if not resolved.is_relative_to(root / "moves") or not is_move_path(resolved.name):
        fix = "A signature is for one path, so put it there first."
        raise CommandError(f"{file} is not a .yml file under moves/. {fix}")
    return from_os_encoding(resolved.relative_to(root).as_posix())
