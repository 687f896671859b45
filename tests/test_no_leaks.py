"""Two villages that differ only in their deal look alike in all that is public."""

import gzip
import re
from itertools import count

import pytest

from itlives.admin.moves import issue_text
from itlives.games import editions
from support.secrets import NAMES
from support.village_repo import follow, gathered, to_github, workflows_of

PLAYERS = NAMES[:8]
_RANDOM = re.compile(
    r"""[A-Za-z0-9+/_-]{200,}=*  # seals and notes
    | (?<![0-9a-z])[0-9a-f]{7,}(?![0-9a-z])  # keys, hashes and commit ids
    | urn:uuid:[0-9a-f-]+
    | \d{4}/\d\d/\d\d | T[\d:]{8}  # the time in a Move's path, and in a feed
    """,
    re.VERBOSE,
)


def masked(text):
    return _RANDOM.sub(lambda found: f"<{len(found[0])}>", text)


def first_difference(one, other):
    at = next(at for at in count() if one[at : at + 1] != other[at : at + 1])
    return [text[max(0, at - 60) : at + 60] for text in (one, other)]


def dealt(secret):
    """Return a village whose dice for the deal are cast, but whose roles are not announced."""
    village = gathered(len(PLAYERS), secret=secret, detective="yes", doctor="yes", fee=10)
    village.game.play(f"player: mary\nmove: autopilot\nroster: [{', '.join(PLAYERS)}]")
    village.scribe(until="announce")
    return village


def find_two_deals():
    """Return two secrets that give nobody the same special role, and a villager of both deals."""

    def roles_with(secret):
        village = dealt(secret)
        village.scribe()
        return village.read_roles()

    secrets = (f"{number:064x}" for number in count())
    first = roles_with(first_secret := next(secrets))
    while True:
        second = roles_with(secret := next(secrets))
        same = [login for login in PLAYERS if first[login] == second[login]]
        if same and {first[login] for login in same} == {"villager"}:
            return (first_secret, secret), same[0]


def order_of(village, login, victim):
    other = next(it for it in PLAYERS if it not in (login, victim))
    return {
        "mafia": ["kill", f"target={victim}", f"message=From {login}, with love."],
        "detective": ["investigate", f"target={village.living('mafia')[0]}"],
        "doctor": ["protect", f"target={login}"],
        "villager": ["suspect", f"target={other}"],
    }[village.roles[login]]


def play_a_night(github, village, secret, victim):
    """Play from the deal to the first morning, and yield a name and a text for all that is seen."""
    actions = workflows_of(github)
    actions.settings["secrets.SCRIBE_SECRET"] = secret
    run = actions.push()
    yield "the run that tells the deal", run.log + run.summary
    # These have fixed paths, so that their open dice give both games the same weather.
    github.commit({f"moves/day{n}.yml": "player: mary\nmove: new-day" for n in (1, 2)})
    clone = github.clone()
    clone.git("config", "itlives.home", "origin")
    yield "land", clone.itlives("land", "--all", env={"SCRIBE_SECRET": secret}).stdout
    follow(village, clone).read_roles()

    for login in PLAYERS:
        order = order_of(village, login, victim)
        sent = clone.itlives("move", *order, f"player={login}", "--send").stdout
        branch = re.search(r"the branch (\S+),", sent)[1]
        path = github.bare.git("diff", "--name-only", "main", branch)
        content = github.bare.git("show", f"{branch}:{path}").encode() + b"\n"
        title = issue_text.write_title(editions.newest().read(path, content))
        github.issues.open(login, issue_text.write_body(issue_text.SentFile(path, content)), title)
        yield f"{login}'s order", sent + github.bare.git("log", "-1", "--format=%an %B", branch)
    actions.building = True
    run = actions.issue_event()
    assert run.ok and f"{victim} died in the night (villager)" in run.summary, run.log
    *_, site = github.artifacts.values()
    yield "the run that ends the night", run.log.replace(str(site), "") + run.summary

    clone.git("pull", "-q")
    for command in ("state", "state --json", "log --json"):
        yield command, clone.itlives(*command.split()).stdout
    yield "commits", clone.git("log", "--topo-order", "--format=%an %B", "--name-only")
    yield "sizes", re.sub(r"(?m)^.*? (\w+ +\d+\t)", r"\1", clone.git("ls-tree", "-rl", "HEAD"))
    clone.git("branch", "announcement")
    clone.git("reset", "-q", "--hard", "HEAD^")
    check = ("check", "--base", "HEAD", "--head", "announcement", "--actor", "mary")
    yield "the check of the announcement", clone.itlives(*check).stdout
    for number, issue in github.issues.items():
        yield f"issue {number}", "\n".join([issue["title"], issue["body"]])
        yield f"comments on {number}", "\n".join(github.bot_comments(number))
    for file in sorted(path for path in site.rglob("*") if path.is_file()):
        content = file.read_bytes()
        text = gzip.decompress(content) if file.name.startswith("state-") else content
        yield f"site/{file.relative_to(site)}", text.decode("latin-1")


@pytest.mark.sweep
def test_two_deals_look_alike_until_the_rules_reveal_them(tmp_path, monkeypatch):
    secrets, victim = find_two_deals()
    seen = []
    for number, secret in enumerate(secrets):
        folder = tmp_path / str(number)
        monkeypatch.setenv("XDG_CONFIG_HOME", str(folder / "config"))
        village = dealt(secret)
        github = to_github(village, folder)
        try:
            texts = list(play_a_night(github, village, secret, victim))
        finally:
            github.close()
        seen.append({masked(name): text.replace(github.url, "") for name, text in texts})
        assert not any("with love" in text for _, text in texts)

    first, second = seen
    assert first.keys() == second.keys() and "site/mafia/index.html" in first
    unequal = {name: (first[name], second[name]) for name in first if first[name] != second[name]}
    differences = [
        f"{name}: {first_difference(one, other)}"
        for name, texts in unequal.items()
        for one, other in [map(masked, texts)]
        if one != other
    ]
    assert not differences, "\n".join(differences)
