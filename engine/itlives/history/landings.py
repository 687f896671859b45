"""Turn the commits of the first-parent line into landings."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import islice

from itlives.history import stream
from itlives.history.append_only import NewFiles, SpentPaths
from itlives.history.git import Git
from itlives.history.misplaced import find_misplaced
from itlives.history.paths import in_moves
from itlives.history.progress import with_progress
from itlives.history.repository import Line, Repository
from itlives.history.stream import BlobReader, FileChange
from itlives.ledger.landing import Landing, MoveFile, Notice, Reader
from itlives.rules import limits

# Git is asked for this many landings' files at once, so that it works while Python parses.
_BATCH_SIZE = 200
_SHORT_FILE_BYTES = 100


def read_landings(
    repository: Repository, tip: str, since: str | None, spent: SpentPaths, read: Reader
) -> Generator[list[Landing], None, None]:
    """Yield the landings after `since` and up to `tip`, oldest first, in batches."""
    line, times = repository.first_parent_line(tip, since)
    with (
        closing(new_files_by_commit(repository.git, line, since, spent)) as new_files,
        stream.open_blob_reader(repository.git) as blobs,
    ):
        files_reader = MoveFileReader(blobs, read)
        commits = zip(line, times, with_progress(new_files, len(line), "Replaying"), strict=True)
        while batch := list(islice(commits, _BATCH_SIZE)):
            added = [file for *_, new in batch for file in new.files]
            # Take a signature only from the commit that first added the file.
            signatures = {
                file.path: new.signatures[file.path]
                for *_, new in batch
                for file in new.files
                if file.path in new.signatures
            }
            files = files_reader.read(added, signatures)
            yield [
                Landing(commit, list(islice(files, len(new.files))), new.notices, time)
                for commit, time, new in batch
            ]


def new_files_by_commit(
    git: Git, line: Line, since: str | None, spent: SpentPaths
) -> Generator[NewFiles, None, None]:
    """Yield what each commit of `line` adds to the game, and record its paths in `spent`."""
    with (
        closing(stream.changes_along(git, line, since)) as commits,
        stream.open_objects(git) as objects,
    ):
        for commit, changes in commits:
            under_moves = [
                change for change in changes if in_moves(change.path) or change.path == "moves"
            ]
            new = spent.select_new_files(commit, under_moves)
            if len(new.files) < len(changes):
                new.notices.extend(
                    Notice("stray", path, commit, f"{why} It did not play.")
                    for path, why in find_misplaced(objects, changes)
                    if path != "moves"
                )
            yield new


class MoveFileReader:
    """Fetches Move files from git and parses them.

    Players send the same short file again and again, so its copies share one set of drafts.
    Together with `Draft.typed`, that saves an eighth of the time of a full replay.
    """

    def __init__(self, blobs: BlobReader, parse: Reader) -> None:
        self._blobs, self._parse = blobs, parse
        self._short_files: dict[str, MoveFile] = {}  # By blob id. None of them is signed.

    def read(
        self, added: Sequence[FileChange], signatures: Mapping[str, str]
    ) -> Iterator[MoveFile]:
        """Yield each added file. `signatures` maps a file's path to its signature's blob id."""
        copies = [
            None if file.path in signatures else self._short_files.get(file.new_blob)
            for file in added
        ]
        unread = (file for file, copy in zip(added, copies, strict=True) if not copy)
        blob_ids = [
            blob for file in unread for blob in (file.new_blob, signatures.get(file.path)) if blob
        ]
        # One byte over the limit is enough to refuse a file, however large it is.
        contents = self._blobs.read(blob_ids, limits.FILE_BYTES + 1)
        for file, copy in zip(added, copies, strict=True):
            if copy:
                yield MoveFile(file.path, copy.sha256, copy.drafts, copy.reader, copy.content)
            elif file.path in signatures:
                yield self._parse(file.path, next(contents), next(contents))
            else:
                parsed = self._parse(file.path, next(contents))
                if len(parsed.content) <= _SHORT_FILE_BYTES:
                    self._short_files[file.new_blob] = parsed
                yield parsed
