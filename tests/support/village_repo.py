"""A game of Mafia in a real repository. What a test does not look at is played in memory."""

import shutil
from types import SimpleNamespace

from itlives.admin.keys import player_keys
from itlives.games import json_output
from support.actions import Actions
from support.beacons import Clock
from support.game import OPEN_2, Game
from support.github import GitHub
from support.repo import Repo
from support.secrets import NAMES, Village

SECRET, OTHER_SECRET = "00" * 32, "11" * 32


def new_village(found=OPEN_2, secret=SECRET):
    """Return the driver of a game in memory, in which no village has been opened."""
    return Village(Game(found), material=bytes.fromhex(secret))


def gathered(players=5, found=OPEN_2, secret=SECRET, **keys):
    """Return a full village, whose Scribe has yet to deal."""
    village = new_village(found, secret)
    village.play("mary", "open-game", players=players, **keys)
    village.scribe()
    village.enter(*NAMES[:players])
    return village


def to_repo(village, path):
    """Commit the Moves so far in a new repository, and give this machine the players' keys."""
    repo = Repo.empty(path)
    repo.commit({name: text for files in village.game.landed for name, text in files.items()})
    for login, key in village.keys.items():
        player_keys.keep(village.game.ledger, village.name, login, key, path)
    return repo


def add_remote(repo):
    """Make a bare repository the game's home, and return it."""
    bare = repo.clone(repo.path.with_suffix(".git"), "--bare")
    repo.git("remote", "add", "-f", "origin", bare.path)
    repo.git("branch", "-qu", "origin/main")
    repo.git("config", "itlives.home", "origin")
    return bare


def to_github(village, folder):
    """Return a fake GitHub with this game, the starter's workflows and an account for everyone."""
    github = GitHub(folder / "github")
    github.accounts |= {login: 10 + number for number, login in enumerate(NAMES)}
    starter = Repo.founded(folder / "starter/castle").path
    ignored = shutil.ignore_patterns(".git", "moves")
    shutil.copytree(starter, folder / "castle", ignore=ignored)
    to_repo(village, folder / "castle").git("push", "-q", github.bare.path, "main")
    return github


def workflows_of(github):
    """Return a runner that builds no site, and skips the pauses between its comments."""
    actions = Actions(github)
    actions.env, actions.building = Clock(github.folder).env, False
    return actions


def follow(village, repo):
    """Let the driver read a repository's present state, and write Moves for it."""
    ledger = repo.ledger()
    village.game = SimpleNamespace(ledger=ledger, state=json_output.state(ledger))
    return village


def scribes_moves(repo):
    """Return the names of the Moves of Mafia's Scribe so far. All Moves must have played."""
    entries = list(repo.ledger().entries)
    assert {entry.status for entry in entries} == {"played"}
    names = ("commit-secret", "deal", "announce", "return-keys", "reveal-secret")
    return [entry.move for entry in entries if entry.move in names]
