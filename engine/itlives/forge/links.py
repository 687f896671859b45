"""The pages of a repository on GitHub, GitLab or Gitea."""

import re
from typing import NamedTuple
from urllib.parse import quote

_REPOSITORY = re.compile(
    r"(?:(?P<scheme>https?)://(?:[^/]*@)?(?P<web>[\w.-]+(?::[0-9]+)?)/"
    r"|ssh://(?:[^/]*@)?(?P<ssh>[\w.-]+)(?::[0-9]+)?/|[\w.-]+@(?P<scp>[\w.-]+):/?)"
    r"(?P<path>(?:[\w.~-]+/)+[\w.~-]+?)(?:\.git)?/?",
    re.ASCII,
)


class Kind(NamedTuple):
    title: str
    hosts: tuple[str, ...]
    """Words by which a host is known for one."""
    new_file: str
    file: str
    commit: str
    request: str


KINDS = {
    "github": Kind(
        "GitHub",
        ("github",),
        "/new/{branch}?filename={path}&value={text}",
        "/blob/",
        "/commit/",
        "pull request",
    ),
    "gitlab": Kind(
        "GitLab",
        ("gitlab",),
        "/-/new/{branch}?file_name={path}&content={text}",
        "/-/blob/",
        "/-/commit/",
        "merge request",
    ),
    "gitea": Kind(
        "Gitea",
        ("gitea", "forgejo", "codeberg"),
        "/_new/{branch}?filename={path}&value={text}",
        "/src/commit/",
        "/commit/",
        "pull request",
    ),
}

LONGEST_LINK = 8_000
"""In bytes. By users' reports GitHub turns away longer ones."""


class Forge(NamedTuple):
    kind: Kind
    url: str

    @classmethod
    def at(cls, address: str | None, kind: str | None = None) -> "Forge | None":
        """From a repository's page or a URL to clone, less any password."""
        match = _REPOSITORY.fullmatch(address or "")
        if match is None:
            return None
        host = (match["web"] or match["ssh"] or match["scp"]).lower()
        guesses = (name for name, each in KINDS.items() if any(word in host for word in each.hosts))
        kind = kind or next(guesses, None)
        url = f"{match['scheme'] or 'https'}://{host}/{match['path']}"
        return cls(KINDS[kind], url) if kind else None

    def commit(self, commit: str) -> str:
        return f"{self.url}{self.kind.commit}{commit}"

    def file(self, commit: str, path: str, line: int) -> str:
        """As it landed, whatever became of it."""
        encoded = quote(path, errors="surrogateescape")
        return f"{self.url}{self.kind.file}{commit}/{encoded}#L{line}"


def new_file(kind: Kind, branch: str) -> str:
    """What follows a repository's address, with `{path}` and `{text}` to be filled in."""
    return kind.new_file.replace("{branch}", quote(branch))
