"""Rumble in a real repository, through the commands."""

from support.game import FOUND
from support.repo import Repo
from support.rumble import text

DAY = "player: mary\nmove: new-day\n"


def opening(*logins, **keys):
    files = {"moves/r0.yml": text("mary", "open-match", **keys)}
    return files | {f"moves/r1-{each}.yml": text(each, "enter-match", fee=300) for each in logins}


def in_round_1(path, *logins, **keys):
    repo = Repo.empty(path)
    repo.commit({"moves/found.yml": FOUND} | opening(*logins, **keys))
    repo.itlives("scribe", "open", "--commit")
    return repo


def order(repo, login, *words, **options):
    return repo.itlives("move", "allocate", f"player={login}", *words, "--commit", **options)


def match(repo):
    return repo.json("state")["rumble"]["matches"][-1]


def energy(repo):
    return {login: each["energy"] for login, each in match(repo)["contestants"].items()}


def withheld(repo, hint):
    for how in ([], ["--commit"], ["--dry-run"]):
        done = repo.itlives("scribe", "reveal", *how, expect=1)
        assert hint in done.stdout and "private-key" not in done.stdout + done.stderr
