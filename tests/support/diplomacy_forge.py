"""A freshly founded game on the fake GitHub, in which nothing but the workflows' `sync` runs."""

from types import SimpleNamespace

from itlives.games import json_output
from itlives.ledger.crypto import seal_orders
from support.diplomacy import DiplomacyDriver
from support.pulls import move
from support.repo import Repo
from support.village_repo import SECRET, workflows_of
from support.workflows import set_date_back


class HostedDiplomacy(DiplomacyDriver):
    """It writes Moves as any driver does, for the state that the forge has."""

    def __init__(self, github, found=None):
        """`found` replaces the founding Move that `init` writes."""
        super().__init__()
        self.github, self.actions = github, workflows_of(github)
        clone = Repo.founded(github.folder / "castle")
        if found:
            clone.git("rm", "-rq", "moves")
            clone.git("commit", "-q", "--amend", "--no-edit")
            clone.commit({"moves/0.yml": found})
        clone.commit({"moves/auto.yml": move("mary", "autopilot\nroster: [alice, bob, carol]")})
        clone.git("push", "-q", github.bare.path, "main")
        self._output = ""
        self._follow()
        self.secret = seal_orders.secret_for(self.game.ledger, bytes.fromhex(SECRET))

    @property
    def awaited(self):
        return list(self.duties.contest().awaited)

    def sync(self, **texts):
        """Open an issue for each player's Move, and run `sync` once."""
        for login, text in texts.items():
            self.github.issues.open(login, text)
        self._run(self.actions.issue_event)

    def pass_days(self, days):
        """Run the daily `sync` once. It begins the last of the Ndays."""
        skipped = [move("mary", "new-day")] * (days - 1)
        text = "---\n".join([*skipped, *set_date_back(1).values()])
        self.github.commit({f"moves/zz{self.game.ledger.nday}.yml": text})
        self._run(self.actions.schedule)

    def news_for(self, login):
        """Return the latest message to a player, without the marks that keep it plain text."""
        latest = (self.github.issues.news_for(login) or [""])[-1]
        return latest.replace("&#8203;", "").replace("\\", "")

    def published(self):
        """Return the runs' output, the issues and comments, and every commit of a Move."""
        forge = [dict(self.github.issues.items()), self.github.comments]
        return f"{self._output} {forge} {self.github.bare.git('log', '-p', 'main', '--', 'moves')}"

    def _run(self, workflow):
        done = workflow()
        assert done.ok, done.log
        self._output += done.log + done.summary
        self._follow()

    def _follow(self):
        ledger = self.github.bare.ledger()
        self.game = SimpleNamespace(ledger=ledger, state=json_output.state(ledger))
