"""For whom the account that opened a pull request may speak."""

from collections.abc import Iterator

from itlives.check.verdict import Actor
from itlives.core.landing import MoveFile
from itlives.core.ledger import Ledger
from itlives.views.findings import Finding

_NEW_BRANCH = (
    "Close this pull request, make a new branch from the game's branch (not from this one)"
)
ANEW = (
    "A further commit can't undo that, and another pull request from this branch would fail too. "
    f"{_NEW_BRANCH}, and add only your Move there, in a new file under moves/."
)
SMALLER = f"{_NEW_BRANCH}, and send less at a time from there."


class Sender:
    def __init__(self, ledger: Ledger, actor: Actor, trusted: bool = True) -> None:
        """Unless `trusted`, even the Shelley may only add Move files."""
        self._actor, self._ids = actor, ledger.forge_ids
        # An account keeps its player when it is renamed, and gets no second one.
        self.logins = [login for login, bound in self._ids.items() if bound == actor.id]
        if not self.logins and (actor.id is None or actor.login not in self._ids):
            self.logins = [actor.login]
        self._bots = ledger.seated
        self.is_shelley = trusted and ledger.shelley in self.logins

    def oversteps(self, file: MoveFile) -> Iterator[Finding]:
        for draft in file.drafts:
            if draft.fault and draft.fault.code == "several-players":
                text = f"The file speaks for more than one player. {ANEW}"
                yield Finding("error", "not-your-move", text, file.path, draft.fault.line)
            elif draft.player in self._bots:  # Someone may hold that login on the forge.
                text = f"It speaks for {draft.player}, who here is a seated bot. {ANEW}"
                line = draft.lines.get(("player",), draft.line)
                yield Finding("error", "not-your-move", text, file.path, line)
            elif draft.player and draft.player not in self.logins:
                line = draft.lines.get(("player",), draft.line)
                yield Finding("error", "not-your-move", self._not(draft.player), file.path, line)
            elif draft.move == "found" and not self.is_shelley:
                text = f"Only the Shelley's own pull request may found a game. {ANEW}"
                yield Finding("error", "not-the-shelley", text, file.path, draft.line)

    def _not(self, player: str) -> str:
        login, account = self._actor
        if not self.logins:
            return (
                f"Here the login {login} is bound to the forge's account {self._ids[login]}, and "
                f"this pull request comes from the account {account}. If both are yours, ask the "
                'Shelley to "bind" the login anew.'
            )
        renamed = "" if login in self.logins else f", whose account plays as {self.logins[0]}"
        return (
            f"It speaks for {player}, but the pull request comes from {login}{renamed}. {ANEW} "
            f'In that file, write "player: {self.logins[0]}".'
        )
