"""Finding what is wrong with a game's settings, on any forge."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

from itlives.admin.output.findings import Finding
from itlives.forges.api import ForgeError
from itlives.forges.forge import Forge
from itlives.ledger.state import Ledger
from itlives.rules.words import join_words


class SettingsDoctor(ABC):
    """Each check is a generator of findings, and raises `ForgeError` if it can't see a setting."""

    def __init__(self, forge: Forge, ledger: Ledger, branch: str) -> None:
        self.forge, self.ledger, self.branch = forge, ledger, branch
        self.settings: Any = {}
        """The repository's own JSON."""

    @abstractmethod
    def own_checks(self) -> dict[str, Iterator[Finding]]:
        """Return the checks that only this forge has, by what each one reads."""

    def get(self, path: str) -> Any:
        return self.forge.api.get(self.forge.path + path)

    def examine(self) -> Iterator[Finding]:
        """Yield the mistakes, and then one warning that names all that could not be read."""
        unread: dict[str, ForgeError] = {}
        try:
            self.settings = self.get("")
        except ForgeError as error:
            unread["any of the settings"] = error
        checks = {} if unread else {"the accounts": self._check_basics(), **self.own_checks()}
        for subject, check in checks.items():
            try:
                yield from check
            except ForgeError as error:
                unread[subject] = error
        if unread:
            kind = self.forge.address.kind
            text = (
                f"{kind.title} did not show {join_words(unread, 'or')}, so a mistake there would "
                f"go unseen. {next(iter(unread.values()))} Put a token of the repository's owner "
                "in FORGE_TOKEN or GH_TOKEN."
            )
            yield Finding("warning", f"{kind.name}-unread", text)

    def _check_basics(self) -> Iterator[Finding]:
        forge, shelley = self.forge, self.ledger.shelley
        name = self.settings.get("full_name", forge.address.name)
        if name.lower() != forge.address.name.lower():
            url = f"{forge.address.server}/{name}"
            text = (
                f"The repository has moved to {url}, so the README's links may be dead. Run "
                f'"git remote set-url origin {url}.git" and "itlives setup --repo-url {url}".'
            )
            yield Finding("error", "moved", text)
        if self.settings.get("has_issues") is False:
            text = "Issues are turned off, so the Send button fails. Turn them on in Settings."
            yield Finding("error", "issues-off", text)
        bound, present = self.ledger.forge_ids.get(shelley), forge.account_id(shelley)
        if bound and present and bound != present:
            text = (
                f"The login {shelley} is bound to the account {bound}, but here it has {present}. "
                'If the game has moved to this forge, send "bind" for each player.'
            )
            yield Finding("warning", "other-account", text)
        if not bound and not present:
            text = (
                f"{forge.address.kind.title} has no account {shelley}. "
                'In that name, commit an "appoint" Move that makes your own login the Shelley.'
            )
            yield Finding("error", "no-such-shelley", text)


def force_push_warning(fix: str) -> Finding:
    return Finding("warning", "force-push", f"A force push could rewrite the game. {fix}")
