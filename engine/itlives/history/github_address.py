"""The name of a repository on GitHub, and the URLs that follow from it."""

import re
from typing import NamedTuple

from itlives.ledger.errors import CommandError

_NAME = r"(?P<owner>[\w-]+)/(?P<name>[\w.-]+?)"
_URL = rf"(?:https://(?:[^/@]+@)?|ssh://git@|git@)github\.com[:/]{_NAME}(?:\.git)?/?"


class GitHubAddress(NamedTuple):
    owner: str
    name: str

    @classmethod
    def parse(cls, text: str) -> "GitHubAddress | None":
        """Parse `owner/name`, or any clone URL of GitHub's. Return None for anything else."""
        match = re.fullmatch(_URL, text, re.ASCII) or re.fullmatch(_NAME, text, re.ASCII)
        return cls(match["owner"], match["name"]) if match else None

    @classmethod
    def from_option(cls, text: str) -> "GitHubAddress":
        """Parse the value of `--github`, or raise `CommandError`."""
        if address := cls.parse(text):
            return address
        raise CommandError("--github: Write an owner and a name, as in mary/castle.")

    @classmethod
    def from_remote_url(cls, url: str | None) -> "GitHubAddress | None":
        """Parse a remote's URL. There, `owner/name` would be a local folder, and gives None."""
        return cls.parse(url) if url and ":" in url else None

    def __str__(self) -> str:
        return f"{self.owner}/{self.name}"

    @property
    def url(self) -> str:
        return f"https://github.com/{self}"

    @property
    def site(self) -> str:
        """The URL of the repository's site on GitHub Pages."""
        host = f"{self.owner.lower()}.github.io"
        return f"https://{host}/" + ("" if self.name.lower() == host else f"{self.name}/")
