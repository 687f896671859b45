"""Writing a Move file as the title and body of an issue, and reading it back.

The Play page's `send-links.js` writes the same format.
"""

import re
from typing import NamedTuple

from itlives.history.path_problems import portability_problem
from itlives.history.paths import is_move_path
from itlives.ledger.crypto.signatures import read_signature
from itlives.ledger.landing import SIGNATURE, MoveFile
from itlives.rules import limits
from itlives.rules.words import slug

_MAX_MOVES_IN_A_TITLE = 3
_MAX_BODY_LENGTH = 2 * limits.FILE_BYTES

_SIGNATURE = re.compile(
    r"^-----BEGIN SSH SIGNATURE-----\n[A-Za-z0-9+/=\n]++-----END SSH SIGNATURE-----$", re.MULTILINE
)
_PATH_LINE = re.compile(r"^(?:file|path): *`?(moves/[^`\n]*+)`? *(?:\n|\Z)", re.I | re.MULTILINE)
_FENCE = re.compile(r" {0,3}(`{3,}+|~{3,}+)[ \t]*+([\w-]*+)[ \t]*+")
_KEY_LINE = re.compile(r"^[ \t-]*+[\w-]++:(?:\s|$)", re.MULTILINE)


class BadIssueError(Exception):
    """An issue's body can't be taken as a Move file. `code` is one of the check's codes."""

    def __init__(self, code: str, reason: str) -> None:
        self.code, self.reason = code, reason


class SentFile(NamedTuple):
    """A Move file on its way to the game."""

    path: str | None
    """None leaves the choice to whoever lands it. A signature is valid only for one path."""
    content: bytes
    signature: bytes | None = None

    def files_at(self, path: str) -> dict[str, bytes]:
        """Return the files to commit: the Move file at `path`, and any signature beside it."""
        files = {path: self.content}
        if self.signature:
            files[path + SIGNATURE] = self.signature
        return files


def is_move_title(title: str) -> bool:
    return title.lstrip().lower().startswith("move")


def write_title(file: MoveFile) -> str:
    """Return a title such as `Move: join, loot`. It has none of the player's own words."""
    names = [slug(draft.move or "") for draft in file.drafts]
    more = ", ..." if names[_MAX_MOVES_IN_A_TITLE:] else ""
    return f"Move: {', '.join(names[:_MAX_MOVES_IN_A_TITLE])}{more}"


def write_body(file: SentFile) -> str:
    """Return the body. The Move is in a fence, so that its text is not Markdown or a mention."""
    text = file.content.decode()
    fence = max(["``", *re.findall("`+", text)], key=len) + "`"
    blocks = [f"{fence}yaml\n{text}{fence}"]
    if file.path:
        blocks.append(f"File: `{file.path}`")
    if file.signature:
        blocks.append(f"```\n{file.signature.decode().strip()}\n```")
    return "\n\n".join(blocks) + "\n"


def read_body(body: str) -> SentFile:
    """Return the file in an issue's body. Raise `BadIssueError` if it is not clear."""
    if len(body) > _MAX_BODY_LENGTH:
        reason = f"A Move file can have at most {limits.FILE_BYTES // 1024} KiB. Send less."
        raise BadIssueError("file-too-large", reason)
    body = with_line_feeds(body)
    signatures = _SIGNATURE.findall(body)
    fenced, outside = _split_at_fences(_SIGNATURE.sub("", body))
    paths, outside = _PATH_LINE.findall(outside), _PATH_LINE.sub("", outside)
    if paths[1:] or signatures[1:]:
        raise BadIssueError("ambiguous", "It holds several files. Send each in its own issue.")
    if fenced and _KEY_LINE.search(outside):
        reason = (
            'A line outside the ``` marks looks like a key of the Move, as in "key: value". '
            "Put it between the marks, or delete it."
        )
        raise BadIssueError("ambiguous", reason)
    text = "---\n".join(fenced) or outside.rstrip("\n") + "\n"
    if not text.strip():
        reason = "It holds no Move. Paste the Move into it, or change its title if it is no Move."
        raise BadIssueError("no-move", reason)

    path = _checked_path(paths[0].strip()) if paths else None
    content = text.encode(errors="replace")
    if not signatures:
        return SentFile(path, content)
    if path is None:
        reason = 'A signed Move needs the path that it was signed for. Add a line "File: PATH".'
        raise BadIssueError("bad-signature", reason)
    signature = f"{signatures[0]}\n".encode()
    # A fence can't show whether the signed file ended with a line feed.
    if read_signature(signature, content[:-1]).error is None:
        content = content[:-1]
    return SentFile(path, content, signature)


def with_line_feeds(text: str) -> str:
    """Return the text with LF line ends. Browsers and Gitea store CRLF."""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _split_at_fences(body: str) -> tuple[list[str], str]:
    """Return the text of each fenced block that is not blank, and all the text outside them."""
    blocks, outside = list[list[str]](), list[str]()
    opening = None
    for line in body.removesuffix("\n").split("\n"):
        fence = _FENCE.fullmatch(line)
        if opening is None and fence:
            opening = fence[1]
            blocks.append([])
        elif opening and fence and fence[1].startswith(opening) and not fence[2]:
            opening = None
        else:
            (blocks[-1] if opening else outside).append(f"{line}\n")
    return [text for block in blocks if (text := "".join(block)).strip()], "".join(outside)


def _checked_path(path: str) -> str:
    problem = portability_problem(path)
    if not is_move_path(path) or "//" in path:
        problem = "is not that of a .yml file"
    if problem:
        raise BadIssueError(
            "bad-path", f'The path after "File:" {problem}. Correct it, or delete it.'
        )
    return path
