"""Where a repository is on a forge, and the links to its web pages."""

import re
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from itlives.ledger.errors import CommandError

_REPOSITORY_URL = re.compile(
    r"(?:(?P<scheme>https?)://(?:[^/]*@)?(?P<web>[\w.-]+(?::[0-9]+)?)/"
    r"|ssh://(?:[^/]*@)?(?P<ssh>[\w.-]+)(?::[0-9]+)?/|[\w.-]+@(?P<scp>[\w.-]+):/?)"
    r"(?P<path>(?:[\w.~-]+/)+[\w.~-]+?)(?:\.git)?/?",
    re.ASCII,
)
_OWNER_AND_NAME = re.compile(r"[\w-]+/[\w.-]+", re.ASCII)

GITHUB_HOST = "github.com"
LONGEST_LINK = 8_000
"""The longest link to offer, in bytes. Users report that GitHub refuses longer ones."""
NEW_ISSUE_PATH = "/issues/new?title={title}&body={body}"


class ForgeKind(NamedTuple):
    """What differs between the forges. Each path follows the repository's URL."""

    name: str
    title: str
    host_words: tuple[str, ...]
    """A host is taken to be this kind of forge if its name contains one of these words."""
    new_file_path: str
    """The page on which a pull request begins. Only some forges can fill in the file."""
    file_path: str
    commit_path: str
    has_sync: bool = True
    """Whether `itlives sync` works with this forge, so that a Move can be sent as an issue."""
    pulls_path: str = "/pulls"

    def new_file_template(self, branch: str) -> str:
        """Return `new_file_path`. The caller fills in `{path}`, `{folder}` and `{text}`."""
        return self.new_file_path.replace("{branch}", quote(branch))


GITHUB = ForgeKind(
    "github",
    "GitHub",
    ("github",),
    "/new/{branch}?filename={path}&value={text}",
    "/blob/",
    "/commit/",
)
GITLAB = ForgeKind(
    "gitlab",
    "GitLab",
    ("gitlab",),
    "/-/new/{branch}?file_name={path}&content={text}",
    "/-/blob/",
    "/-/commit/",
    has_sync=False,
    pulls_path="/-/merge_requests",
)
# Gitea 1.25 treats "filename" as a folder, and ignores "value".
GITEA = ForgeKind(
    "gitea", "Gitea", ("gitea",), "/_new/{branch}/{folder}", "/src/commit/", "/commit/"
)
# Forgejo's editor needs the right to push and offers no fork, so a player has to fork first.
FORGEJO = GITEA._replace(
    name="forgejo", title="Forgejo", host_words=("forgejo", "codeberg"), new_file_path="/fork"
)
FORGE_KINDS = {kind.name: kind for kind in (GITHUB, GITLAB, GITEA, FORGEJO)}


class ForgeAddress(NamedTuple):
    """A repository on a forge. `url` is its front page."""

    kind: ForgeKind
    url: str

    @classmethod
    def from_url(cls, text: str | None, kind: str | None = None) -> "ForgeAddress | None":
        """Parse a repository's web address or clone URL.

        `kind` is a key of `FORGE_KINDS`, and is guessed from the host by default. The result is
        None if the address can't be parsed or the kind can't be guessed.
        """
        if (url := web_url(text)) is None:
            return None
        kinds = FORGE_KINDS.values()
        guess = next((it for it in kinds if any(w in host_of(url) for w in it.host_words)), None)
        # Forgejo grew out of Gitea, so people call it that too.
        if kind is None or (kind, guess) == (GITEA.name, FORGEJO):
            return cls(guess, url) if guess else None
        return cls(FORGE_KINDS[kind], url)

    @classmethod
    def on_github(cls, text: str) -> "ForgeAddress | None":
        """Parse `owner/name`, or a URL on github.com. Return None for anything else."""
        is_short = _OWNER_AND_NAME.fullmatch(text)
        address = cls.from_url(f"https://{GITHUB_HOST}/{text}" if is_short else text)
        return address if address and host_of(address.url) == GITHUB_HOST else None

    @classmethod
    def from_github_option(cls, text: str) -> "ForgeAddress":
        """Parse the value of `--github`, or raise `CommandError`."""
        if address := cls.on_github(text):
            return address
        raise CommandError("--github: Write an owner and a name, as in mary/castle.")

    @property
    def name(self) -> str:
        """The owner and the name, such as `mary/castle`."""
        return "/".join(self.url.split("/")[-2:])

    @property
    def server(self) -> str:
        """The URL of the forge itself, with any folder that it is served under."""
        return self.url.removesuffix(f"/{self.name}")

    @property
    def pages_url(self) -> str | None:
        """The URL of the repository's site on GitHub Pages. Other forges have none."""
        if host_of(self.url) != GITHUB_HOST:
            return None
        owner, name = self.name.split("/")
        host = f"{owner.lower()}.github.io"
        return f"https://{host}/" + ("" if name.lower() == host else f"{name}/")

    def is_at(self, url: str | None) -> bool:
        """Return whether a web address or clone URL is this repository's.

        Only the host and the name are compared, because SSH has another port and no folder.
        """
        other = self._replace(url=web_url(url) or "")
        return (host_of(other.url), other.name.lower()) == (host_of(self.url), self.name.lower())

    def commit(self, commit: str) -> str:
        """Return the link to a commit."""
        return f"{self.url}{self.kind.commit_path}{commit}"

    def file(self, commit: str, path: str, line: int) -> str:
        """Return the link to a line of a file, as the file was in `commit`."""
        encoded = quote(path, errors="surrogateescape")
        return f"{self.url}{self.kind.file_path}{commit}/{encoded}#L{line}"

    def new_issue(self, title: str, body: str) -> str:
        """Return the link that opens a filled-in issue."""
        return self.url + NEW_ISSUE_PATH.format(title=quote(title, ""), body=quote(body, ""))


def web_url(text: str | None) -> str | None:
    """Return the front page for a web address or clone URL, without any password in it."""
    match = _REPOSITORY_URL.fullmatch(text or "")
    if match is None:
        return None
    host = (match["web"] or match["ssh"] or match["scp"]).lower()
    return f"{match['scheme'] or 'https'}://{host}/{match['path']}"


def host_of(url: str | None) -> str:
    """Return the host in a web address or clone URL. It is empty for a folder."""
    return urlsplit(web_url(url) or "").hostname or ""
