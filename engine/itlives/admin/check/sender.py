"""Which player the sender of a pull request may send Moves for."""

from collections.abc import Iterator

from itlives.admin.check.fixes import USE_NEW_BRANCH
from itlives.admin.check.verdict import Actor
from itlives.admin.output.findings import Finding
from itlives.ledger.landing import MoveFile
from itlives.ledger.state import Ledger


class Sender:
    """The forge account that opened a pull request, and its rights in the game.

    Unless it is `trusted`, even the Shelley's account has only a player's rights.
    """

    def __init__(self, ledger: Ledger, actor: Actor, trusted: bool = True) -> None:
        self._actor, self._forge_ids, self._bots = actor, ledger.forge_ids, ledger.seated
        # An account keeps its player when it is renamed, and does not get a second one.
        self.logins = [login for login, bound in self._forge_ids.items() if bound == actor.id]
        """The logins that the account may play as."""
        if not self.logins and (actor.id is None or actor.login not in self._forge_ids):
            self.logins = [actor.login]
        self.is_shelley = trusted and ledger.shelley in self.logins

    def check_rights(self, file: MoveFile) -> Iterator[Finding]:
        """Yield an error for each Move in the file that this account may not send."""
        for draft in file.drafts:
            player_line = draft.lines.get(("player",), draft.line)
            if draft.error and draft.error.code == "several-players":
                text = f"The file speaks for more than one player. {USE_NEW_BRANCH}"
                yield Finding("error", "not-your-move", text, file.path, draft.error.line)
            elif draft.player in self._bots:  # Someone on the forge may have the bot's login.
                text = f"It speaks for {draft.player}, who is a seated bot here. {USE_NEW_BRANCH}"
                yield Finding("error", "not-your-move", text, file.path, player_line)
            elif draft.player and draft.player not in self.logins:
                text = self._wrong_player_message(draft.player)
                yield Finding("error", "not-your-move", text, file.path, player_line)
            elif draft.move == "found" and not self.is_shelley:
                text = f"Only the Shelley's own pull request may found a game. {USE_NEW_BRANCH}"
                yield Finding("error", "not-the-shelley", text, file.path, draft.line)

    def _wrong_player_message(self, player: str) -> str:
        login, account = self._actor
        if not self.logins:
            return (
                f"Here the login {login} is bound to the forge's account {self._forge_ids[login]}, "
                f"and this pull request comes from the account {account}. If both are yours, ask "
                'the Shelley to "bind" the login again.'
            )
        renamed = "" if login in self.logins else f", whose account plays as {self.logins[0]}"
        return (
            f"It speaks for {player}, but the pull request comes from {login}{renamed}. "
            f'{USE_NEW_BRANCH} In that file, write "player: {self.logins[0]}".'
        )
