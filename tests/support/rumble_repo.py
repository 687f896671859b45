"""Playing Rumble in a real repository, through the commands."""

from support.game import FOUND
from support.repo import Repo
from support.rumble import rumble_move

NEW_DAY = "player: mary\nmove: new-day\n"


def match_files(*logins, **keys):
    """Return the Move files that open a Match and enter each login with 100 Energy."""
    files = {"moves/r0.yml": rumble_move("mary", "open-match", **keys)}
    return files | {
        f"moves/r1-{login}.yml": rumble_move(login, "enter-match", fee=300) for login in logins
    }


def repo_in_round_1(path, *logins, **keys):
    repo = Repo.empty(path)
    repo.commit({"moves/found.yml": FOUND} | match_files(*logins, **keys))
    repo.itlives("scribe", "open", "--commit")
    return repo


def allocate(repo, login, *words, **options):
    return repo.itlives("move", "allocate", f"player={login}", *words, "--commit", **options)


def latest_match(repo):
    return repo.json("state")["rumble"]["matches"][-1]


def energy(repo):
    return {login: view["energy"] for login, view in latest_match(repo)["contestants"].items()}


def assert_key_withheld(repo, hint):
    """Assert that `scribe reveal` refuses with this hint, and prints no private key."""
    for options in ([], ["--commit"], ["--dry-run"]):
        result = repo.itlives("scribe", "reveal", *options, expect=1)
        assert hint in result.stdout and "private-key" not in result.stdout + result.stderr
