"""A freshly founded game on the fake GitHub, in which nothing but the workflows' `sync` runs."""

from types import SimpleNamespace

from itlives.games import json_output
from support.diplomacy import DiplomacyDriver
from support.github import GitHub
from support.pulls import move
from support.repo import Repo
from support.village_repo import SECRET, workflows_of
from support.workflows import set_date_back


class HostedDiplomacy:
    def __init__(self, folder, *init_options):
        self.github = GitHub(folder / "github")
        clone = Repo.founded(folder / "castle", *init_options)
        clone.commit({"moves/auto.yml": move("mary", "autopilot\nroster: [alice, bob, carol]")})
        clone.git("push", "-q", self.github.bare.path, "main")
        self.actions = workflows_of(self.github)
        self.output = ""
        """All that the runs have printed."""
        self.driver = DiplomacyDriver()
        self._follow()

    @property
    def ledger(self):
        return self.driver.game.ledger

    @property
    def awaited(self):
        return list(self.driver.duties.contest().awaited)

    def set_secret(self):
        self.actions.settings["secrets.SCRIBE_SECRET"] = SECRET

    def send(self, **texts):
        """Open an issue for each player's Move, and run `sync` once."""
        for login, text in texts.items():
            self.github.issues.open(login, text)
        return self._run(self.actions.issue_event)

    def order(self, **orders):
        sealed = self.driver.sealed
        return self.send(**{it: sealed(it, "orders", orders=text) for it, text in orders.items()})

    def pass_days(self, days=1):
        """Run the daily `sync` once. Of several days, it begins only the last."""
        (text,) = set_date_back(1).values()
        skipped = ["player: mary\nmove: new-day\n"] * (days - 1)
        self.github.commit({f"moves/zz{self.ledger.nday}.yml": "---\n".join([*skipped, text])})
        return self._run(self.actions.schedule)

    def news_for(self, login):
        return (self.github.issues.news_for(login) or [""])[-1].replace("&#8203;", "")

    def everything_published(self):
        """Return the runs' output, the issues and comments, and the repository's whole history."""
        forge = [dict(self.github.issues.items()), self.github.comments]
        return f"{self.output} {forge} {self.github.bare.git('log', '-p', 'main')}"

    def _run(self, workflow):
        done = workflow()
        assert done.ok, done.log
        self.output += done.log + done.summary
        self._follow()
        return done

    def _follow(self):
        ledger = self.github.bare.ledger()
        self.driver.game = SimpleNamespace(ledger=ledger, state=json_output.state(ledger))
