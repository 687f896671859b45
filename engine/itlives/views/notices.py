"""Notices as lines for standard error."""

from collections.abc import Iterator, Sequence

from itlives.core.landing import Notice
from itlives.language.words import safe_line

_SHOWN = 10


def uncommitted_lines(paths: Sequence[str]) -> Iterator[str]:
    for path in paths[:_SHOWN]:
        yield safe_line(f"Notice: {path} is uncommitted. A Move plays only once it is committed.")
    if len(paths) > _SHOWN:
        yield f"Notice: {len(paths) - _SHOWN:,} more Move files are uncommitted."


def notice_lines(notices: Sequence[Notice]) -> Iterator[str]:
    if len(notices) > _SHOWN:
        yield f"Notice: the site lists {len(notices) - _SHOWN:,} earlier notices."
    for notice in notices[-_SHOWN:]:
        yield safe_line(f"Notice: {notice.path}, in commit {notice.commit[:7]}: {notice.text}")
