"""Links to the web pages of a repository on GitHub, GitLab or Gitea."""

import re
from typing import NamedTuple
from urllib.parse import quote

_REPOSITORY_URL = re.compile(
    r"(?:(?P<scheme>https?)://(?:[^/]*@)?(?P<web>[\w.-]+(?::[0-9]+)?)/"
    r"|ssh://(?:[^/]*@)?(?P<ssh>[\w.-]+)(?::[0-9]+)?/|[\w.-]+@(?P<scp>[\w.-]+):/?)"
    r"(?P<path>(?:[\w.~-]+/)+[\w.~-]+?)(?:\.git)?/?",
    re.ASCII,
)


class ForgeKind(NamedTuple):
    """What differs between the forges. Each path follows the repository's URL."""

    title: str
    host_words: tuple[str, ...]
    """A host is taken to be this kind of forge if its name contains one of these words."""
    new_file_path: str
    file_path: str
    commit_path: str
    request: str
    """The forge's name for a pull request."""


FORGE_KINDS = {
    "github": ForgeKind(
        "GitHub",
        ("github",),
        "/new/{branch}?filename={path}&value={text}",
        "/blob/",
        "/commit/",
        "pull request",
    ),
    "gitlab": ForgeKind(
        "GitLab",
        ("gitlab",),
        "/-/new/{branch}?file_name={path}&content={text}",
        "/-/blob/",
        "/-/commit/",
        "merge request",
    ),
    "gitea": ForgeKind(
        "Gitea",
        ("gitea", "forgejo", "codeberg"),
        "/_new/{branch}?filename={path}&value={text}",
        "/src/commit/",
        "/commit/",
        "pull request",
    ),
}

LONGEST_LINK = 8_000
"""The longest link to offer, in bytes. Users report that GitHub refuses longer ones."""


class Forge(NamedTuple):
    """A repository on a forge. `url` is its front page."""

    kind: ForgeKind
    url: str

    @classmethod
    def from_url(cls, address: str | None, kind: str | None = None) -> "Forge | None":
        """Parse a repository's web address or clone URL, and drop any password in it.

        `kind` is a key of `FORGE_KINDS`, and is guessed from the host by default. The result is
        None if the address can't be parsed or the kind can't be guessed.
        """
        match = _REPOSITORY_URL.fullmatch(address or "")
        if match is None:
            return None
        host = (match["web"] or match["ssh"] or match["scp"]).lower()
        guesses = (
            name
            for name, known in FORGE_KINDS.items()
            if any(word in host for word in known.host_words)
        )
        kind = kind or next(guesses, None)
        url = f"{match['scheme'] or 'https'}://{host}/{match['path']}"
        return cls(FORGE_KINDS[kind], url) if kind else None

    def commit(self, commit: str) -> str:
        """Return the link to a commit."""
        return f"{self.url}{self.kind.commit_path}{commit}"

    def file(self, commit: str, path: str, line: int) -> str:
        """Return the link to a line of a file, as the file was in `commit`."""
        encoded = quote(path, errors="surrogateescape")
        return f"{self.url}{self.kind.file_path}{commit}/{encoded}#L{line}"


def new_file_template(kind: ForgeKind, branch: str) -> str:
    """Return the path of the page that adds a file. The caller fills in `{path}` and `{text}`."""
    return kind.new_file_path.replace("{branch}", quote(branch))
