"""Writing notices about Move files as lines for standard error."""

from collections.abc import Iterator, Sequence

from itlives.ledger.landing import Notice
from itlives.rules.words import safe_line

_MAX_SHOWN = 10


def uncommitted_lines(paths: Sequence[str]) -> Iterator[str]:
    """Yield a notice for each of the first few uncommitted Move files, and count the rest."""
    for path in paths[:_MAX_SHOWN]:
        yield safe_line(f"Notice: {path} is uncommitted. A Move plays only once it is committed.")
    if len(paths) > _MAX_SHOWN:
        yield f"Notice: {len(paths) - _MAX_SHOWN:,} more Move files are uncommitted."


def notice_lines(notices: Sequence[Notice]) -> Iterator[str]:
    """Yield the latest few of a ledger's notices, and count the earlier ones."""
    if len(notices) > _MAX_SHOWN:
        yield f"Notice: the site lists {len(notices) - _MAX_SHOWN:,} earlier notices."
    for notice in notices[-_MAX_SHOWN:]:
        yield safe_line(f"Notice: {notice.path}, in commit {notice.commit[:7]}: {notice.text}")
