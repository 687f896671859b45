"""Finding what is wrong with a game's set-up, in the repository and on its remote."""

from collections.abc import Iterator
from typing import Any

import yaml

from itlives import pipeline
from itlives.core.ledger import Ledger
from itlives.desk.branch import game_branch, home_branch
from itlives.desk.sitting import PAUSED, tomorrow, waiting_for
from itlives.errors import UnusableError
from itlives.forge.links import Forge
from itlives.history.git import GitError
from itlives.history.merging import OLDEST_GIT
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.language.words import counted, series
from itlives.prospects import posts
from itlives.setup import wheel
from itlives.setup.kit import REQUIREMENTS, WORKFLOWS, holds_the_source
from itlives.site.starter import starter_files
from itlives.views.findings import Finding

_SET_UP = 'Run "itlives setup".'


def in_the_game(repository: Repository, ledger: Ledger) -> Iterator[Finding]:
    if repository.git.version < OLDEST_GIT:
        yield Finding("error", "old-git", '"check" and "land" need git 2.38 or later. Upgrade it.')
    if paths := pipeline.uncommitted_moves(repository):
        text = (
            f"{counted(len(paths), 'Move file')} will not play until committed, such as {paths[0]}."
        )
        yield Finding("warning", "uncommitted", text)
    if ledger.queue:
        text = f'Waiting for dice: {counted(len(ledger.queue), "Move")}. Run "itlives roll".'
        yield Finding("warning", "waiting", text)
    keyring = ledger.keys.get(ledger.shelley)
    if keyring and not keyring.clerk and repository.files(WORKFLOWS):
        text = (
            "The Shelley signs her Moves and has no clerk, so the workflows can't roll or begin an "
            'Nday. Give "register-key" a "clerk", and put its private key in the secret CLERK_KEY.'
        )
        yield Finding("error", "no-clerk", text)
    yield from (Finding("error", *caution) for caution in posts.stalled(ledger))
    if ledger.paused:
        yield Finding("warning", "paused", PAUSED)
    if ledger.date and ledger.date > tomorrow():
        yield Finding("error", "future-date", waiting_for(ledger.date))


def in_the_files(repository: Repository, on_github: bool) -> Iterator[Finding]:
    attributes = (repository.read(".gitattributes") or "").splitlines()
    if not {"moves/** -text", "moves/** binary", "* -text"} & {
        " ".join(a.split()) for a in attributes
    }:
        text = f'Git may convert line ends: .gitattributes lacks "moves/** -text". {_SET_UP}'
        yield Finding("error", "line-ends", text)
    if (config := repository.read("mkdocs.yml")) is not None:
        plugins = _mapping(config).get("plugins") or ()
        if not any("itlives" in (each if isinstance(each, dict) else [each]) for each in plugins):
            text = 'mkdocs.yml is not YAML that lists "itlives" under "plugins:". Mend it.'
            yield Finding("error", "no-plugin", text)
        yield from _in_the_links(repository, _mapping(config).get("repo_url"))
    if repository.files("site"):
        text = 'The built site is committed. Run "git rm -r --cached site", and commit.'
        yield Finding("warning", "site-committed", text)
    yield from _in_the_workflows(repository, on_github)
    if repository.files(WORKFLOWS):
        yield from _in_the_pin(repository)


def _in_the_links(repository: Repository, named: object) -> Iterator[Finding]:
    origin = Forge.at(repository.git.answer("config", "remote.origin.url"))
    linked = Forge.at(str(named), "github")
    if origin and linked and origin.url.lower() != linked.url.lower():
        text = (
            f"The site sends players to {linked.url}, and this clone is of {origin.url}. "
            'If the game is there, mend "repo_url" in mkdocs.yml.'
        )
        yield Finding("warning", "other-repository", text)


def _mapping(text: str) -> Any:
    try:
        loaded = yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError:
        return {}
    return loaded if isinstance(loaded, dict) else {}


def _in_the_workflows(repository: Repository, on_github: bool) -> Iterator[Finding]:
    texts = {
        path: repository.read(path) for path in starter_files({}) if path.startswith(WORKFLOWS)
    }
    if missing := [path for path, text in texts.items() if text is None]:
        text = f"To run on GitHub, the game lacks {series(missing)}. {_SET_UP}"
        yield Finding("error" if on_github else "warning", "no-workflow", text)
    branch = home_branch(repository)
    for path, source in texts.items():
        jobs = _mapping(source or "").get("jobs")
        if source is not None and not isinstance(jobs, dict):
            yield Finding("error", "bad-workflow", f"{path} is not a workflow. {_SET_UP}")
            continue
        checkouts = list(_checkouts(jobs))
        if any(each.get("fetch-depth") != "0" for each in checkouts):
            text = f'{path} checks out without "fetch-depth: 0", so it gets no history. {_SET_UP}'
            yield Finding("error", "shallow-workflow", text)
        elif branch and any(each.get("ref") != branch for each in checkouts):
            text = f"{path} is for another branch than {branch}. {_SET_UP}"
            yield Finding("error", "wrong-branch", text)


def _checkouts(node: Any) -> Iterator[dict[str, Any]]:
    if isinstance(node, dict) and str(node.get("uses")).startswith("actions/checkout@"):
        yield node["with"] if isinstance(node.get("with"), dict) else {}
    elif isinstance(node, dict | list):
        for inner in node.values() if isinstance(node, dict) else node:
            yield from _checkouts(inner)


def _in_the_pin(repository: Repository) -> Iterator[Finding]:
    lines = [line.strip() for line in (repository.read(REQUIREMENTS) or "").splitlines()]
    pins = [line for line in lines if line == "." or ("itlives" in line and line[0] != "#")]
    pin = pins[0] if pins else ""
    if pin.startswith("./") and (packed := repository.read(pin.removeprefix("./"))) is not None:
        if not wheel.is_this_engine(packed.encode(errors="surrogateescape")):
            text = f"The workflows use another engine than this one. To give them this: {_SET_UP}"
            yield Finding("warning", "other-engine", text)
    elif "://" not in pin and not (pin == "." and holds_the_source(repository)):
        text = (
            f"{REQUIREMENTS} names no engine that exists, and no package index has one. {_SET_UP}"
        )
        yield Finding("error", "no-engine", text)


def on_the_remote(
    repository: Repository, remote: Remote | None, has_beacons: bool
) -> Iterator[Finding]:
    git = repository.git
    if not repository.has_work_tree:
        if git.answer("config", "--type=bool", "receive.denyNonFastForwards") != "true":
            text = 'Run "git config receive.denyNonFastForwards true".'
            yield Finding("warning", "force-push", f"A force push could rewrite the game. {text}")
        if git.answer("config", "core.logAllRefUpdates") not in ("true", "always") and has_beacons:
            text = 'Run "git config core.logAllRefUpdates true".'
            yield Finding("warning", "no-reflog", f"A late push would get drand's dice. {text}")
        return
    if remote is None:
        text = 'There is no remote for players to reach. Add one with "git remote add origin URL".'
        yield Finding("warning", "no-remote", text)
        return
    rebase = git.answer("config", f"branch.{repository.branch}.rebase")
    rebase = rebase or git.answer("config", "pull.rebase")
    if git.answer("config", "pull.ff") != "only" and rebase != "merges":
        text = 'A plain "git pull" can reorder the game. Run "git config pull.rebase merges".'
        yield Finding("warning", "unsafe-pull", text)
    try:
        there, head = remote.tip(), remote.listing("HEAD")
    except GitError as error:
        yield Finding("error", "unreachable", f'{error} See "git remote -v".')
        return
    here = repository.resolve(None)
    is_the_games = game_branch(repository) in (None, remote.branch)
    if there and is_the_games and f"ref: refs/heads/{remote.branch}\t" not in head:
        text = (
            f"The remote's default branch is not {remote.branch}, so a clone gets no game. Change "
            f'it on the forge, or there run "git symbolic-ref HEAD refs/heads/{remote.branch}".'
        )
        yield Finding("error", "default-branch", text)
    try:
        later = remote.later_of(here, there)
    except UnusableError as error:
        yield Finding("error", "diverged", str(error))
        return
    if later != there:
        yield Finding("warning", "unpushed", 'The remote lacks commits of yours. Run "git push".')
    elif later != here:
        yield Finding("warning", "behind", 'The game has moved on. Run "git pull --ff-only".')
