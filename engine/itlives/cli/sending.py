"""Sending a new Move to the game: as an issue on a forge, and otherwise as a branch."""

from contextlib import suppress
from pathlib import PurePosixPath

from itlives.admin import home
from itlives.admin.check.sender import Sender
from itlives.admin.moves import issue_text
from itlives.admin.moves.issue_text import SentFile
from itlives.admin.setup.game_files import takes_issues
from itlives.cli.printing import print_notice
from itlives.forges.api import ForgeError
from itlives.forges.connecting import find_forge, forge_remote
from itlives.forges.forge import Forge
from itlives.history import committing
from itlives.history.forge_address import LONGEST_LINK
from itlives.history.git import GitError
from itlives.history.pipeline import load_history
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.rules.words import safe_line


class Outbox:
    """Fetches the present game, as `history`, and sends Moves to it. The clone stays as it is."""

    def __init__(self, repository: Repository) -> None:
        self._forge = find_forge(repository)
        if self._forge:
            self._remote = forge_remote(repository, self._forge, only_reads=True)
        else:
            self._remote = _home(repository)
        try:
            tip = self._remote.tip()
        except GitError as error:
            raise CommandError(
                f"The game could not be fetched, so nothing was sent. {error}"
            ) from None
        if tip is None:
            raise CommandError(f"The game has no branch {self._remote.branch} yet. Push it first.")
        if self._forge and not takes_issues(repository, self._forge.address, tip):
            raise CommandError(
                "This game's workflows do not read issues yet. Leave out --send and open a pull "
                'request, or ask the Shelley to run "itlives setup".'
            )
        self.history = load_history(repository, tip)

    def send(self, path: str, content: bytes, signature: bytes | None) -> None:
        file = self.history.ledger.edition.read(path, content)
        sent, player = SentFile(path, content, signature), str(file.drafts[0].player)
        if self._forge:
            self._check_token_owner(self._forge, player)
            self._open_issue(self._forge, issue_text.write_title(file), sent)
        else:
            self._push_branch(player, sent)

    def _check_token_owner(self, forge: Forge, player: str) -> None:
        with suppress(ForgeError):  # A token that may open issues may not always read its account.
            account = forge.own_account if forge.token else None
            if account and account.id and player not in Sender(self.history.ledger, account).logins:
                raise CommandError(
                    f"The Move is {player}'s, but the token is {account.login}'s, so nothing was "
                    f"sent. Put a token of {player}'s in FORGE_TOKEN."
                )

    def _open_issue(self, forge: Forge, title: str, file: SentFile) -> None:
        body, why = issue_text.write_body(file), "There is no token in FORGE_TOKEN or GH_TOKEN."
        if forge.token:
            try:
                number = forge.create_issue(title, body)
            except ForgeError as error:
                why = str(error)
                if error.is_temporary:
                    why = (
                        "The forge did not confirm the request, which may have got through. With "
                        "the link it still plays only once. A new command would make two Moves."
                    )
            else:
                print(f"Sent as {forge.address.url}/issues/{number}")
                print_notice("The verdict and the outcome will come there, as comments.")
                return
        # The body names its file, so it plays only once even if the failed request got through.
        link = forge.address.new_issue(title, body)
        if len(link) > LONGEST_LINK:
            print(body, end="")
            link = forge.address.new_issue(title, "")
            why += " The text above is too long for a link, so paste it in."
        print(link)
        raise CommandError(f"To send it, open that link and create the issue. {why}")

    def _push_branch(self, player: str, file: SentFile) -> None:
        history, path = self.history, str(file.path)
        files = file.files_at(path)
        message = f"Add {player}'s Move"
        commit = committing.commit_files(history.repository, history.tip, files, message, player)
        # `land` takes the sender from the start of the name. The time keeps the branches in order.
        branch = f"{player.removesuffix('[bot]')}-{_time_in(path)}-{commit[:7]}"
        try:
            self._remote.create_branch(branch, commit)
        except GitError as error:
            raise CommandError(
                f"Nothing was sent, because the push was refused. {error} Leave out --send, and "
                "get the file to the Shelley in another way."
            ) from None
        print(safe_line(f"Sent as the branch {branch}, on {self._remote.name}"))
        print_notice("It plays when the Shelley lands it.")


def _time_in(path: str) -> str:
    return "".join(filter(str.isdigit, PurePosixPath(path).name.partition("-")[0])) or "move"


def _home(repository: Repository) -> Remote:
    """Return the game's branch on its home remote, or on the only remote that there is."""
    found, remotes = home.find_home(repository), repository.remotes()
    if found and found.remote != home.HERE:
        return Remote(repository, at=found)
    if found is None and len(remotes) == 1:
        return Remote(repository, at=(remotes[0], home.branch_on(repository, remotes[0])))
    if found:
        raise CommandError("The game is in this very repository. Use --commit instead of --send.")
    raise CommandError(f"It is not clear where to send it. {home.setting_advice(repository)}")
