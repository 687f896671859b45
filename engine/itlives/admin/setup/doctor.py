"""The checks of `itlives doctor`, which look for mistakes in a game's repository and its remote."""

from collections.abc import Iterator
from typing import Any

from itlives.admin.branch import game_branch, local_game_branch
from itlives.admin.clock import PAUSED, future_date_message, tomorrow
from itlives.admin.keys import scribe_secret
from itlives.admin.output.findings import Finding
from itlives.admin.settings import Links, parse_mapping, plugin_options, read_links
from itlives.admin.setup import relinking, wheel
from itlives.admin.setup.game_files import (
    INSTALLER,
    LOCK,
    REQUIREMENTS,
    WORKFLOWS,
    has_old_workflows,
    holds_the_source,
)
from itlives.admin.setup.starter import starter_files
from itlives.games.base.scribe import has_automatic_scribe, scribe_duties_of
from itlives.history.forge_address import GITHUB, ForgeAddress, web_url
from itlives.history.git import GitError
from itlives.history.merging import OLDEST_GIT
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.preview import post_warnings
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, pluralize

_RUN_SETUP = 'Run "itlives setup".'
_LINE_END_RULES = ("moves/** -text", "moves/** binary", "* -text")  # Any one of these is enough.


def _check_scribes_secret(ledger: Ledger) -> Iterator[Finding]:
    """Report each game whose automatic Scribe has published a key from another secret."""
    secret = scribe_secret.find(ledger)
    for game in ledger.games.values():
        contest = scribe_duties_of(game).contest()
        if secret and contest and contest.automatic:
            try:
                contest.check_secret(secret)
            except Refusal as refusal:
                yield Finding("error", "no-scribe-secret", f"{game.title}: {refusal.reason}")


def check_game(repository: Repository, ledger: Ledger, has_own_secrets: bool) -> Iterator[Finding]:
    """Look for anything that keeps Moves from playing, or Ndays from beginning.

    `has_own_secrets` says whether the game is run from this machine, and not by workflows.
    """
    if repository.git.version < OLDEST_GIT:
        yield Finding("error", "old-git", '"check" and "land" need git 2.38 or later. Upgrade it.')
    if paths := repository.uncommitted_moves():
        text = (
            f"{pluralize(len(paths), 'Move file')} will not play until committed, "
            f"such as {paths[0]}."
        )
        yield Finding("warning", "uncommitted", text)
    if ledger.queue:
        text = f'Waiting for dice: {pluralize(len(ledger.queue), "Move")}. Run "itlives roll".'
        yield Finding("warning", "waiting", text)
    keyring = ledger.keys.get(ledger.shelley)
    if keyring and not keyring.clerk and repository.files(WORKFLOWS):
        text = (
            "The Shelley signs her Moves and has no clerk, so the workflows can't roll or begin an "
            'Nday. Give "register-key" a "clerk", and put its private key in the secret CLERK_KEY.'
        )
        yield Finding("error", "no-clerk", text)
    yield from (Finding("error", *warning) for warning in post_warnings.scribe_key_warnings(ledger))
    needs_secret = has_own_secrets and has_automatic_scribe(ledger.games.values())
    if needs_secret and scribe_secret.find_text(ledger) is None:
        text = (
            "Sealed orders have an automatic Scribe, whose secret is not on this machine. Where "
            f'the game is run, set {scribe_secret.VARIABLE} or run "itlives scribe secret".'
        )
        yield Finding("warning", "no-scribe-secret", text)
    elif needs_secret:
        yield from _check_scribes_secret(ledger)
    if ledger.paused:
        yield Finding("warning", "paused", PAUSED)
    if ledger.date and ledger.date > tomorrow():
        yield Finding("error", "future-date", future_date_message(ledger.date))


def check_files(repository: Repository, on_github: bool) -> Iterator[Finding]:
    """Look for mistakes in the committed settings, workflows and engine."""
    attributes = (repository.read(".gitattributes") or "").splitlines()
    if not any(" ".join(line.split()) in _LINE_END_RULES for line in attributes):
        text = f'Git may convert line ends: .gitattributes lacks "moves/** -text". {_RUN_SETUP}'
        yield Finding("error", "line-ends", text)
    source = repository.read("mkdocs.yml")
    if source is not None and plugin_options(parse_mapping(source)) is None:
        text = 'mkdocs.yml is not YAML that lists "itlives" under "plugins:". Fix it.'
        yield Finding("error", "no-plugin", text)
    yield from _check_links(repository, links := read_links(repository))
    if repository.files("site"):
        text = 'The built site is committed. Run "git rm -r --cached site", and commit.'
        yield Finding("warning", "site-committed", text)
    if on_github or not links.address or links.address.kind == GITHUB:
        yield from _check_workflows(repository, on_github)
    if repository.files(WORKFLOWS):
        yield from _check_pinned_engine(repository)


def _check_links(repository: Repository, links: Links) -> Iterator[Finding]:
    """Look for links that still lead to where the game was before a transfer or a renaming."""
    origin = web_url(repository.remote_url("origin"))
    if origin is None:
        return
    fix = f'If the game is there, run "itlives setup --repo-url {origin}".'
    if links.address and not links.address.is_at(origin):
        if ForgeAddress.from_url(origin) is None:
            fix += ' Add "--forge gitea" if that is a Gitea or Forgejo.'
        text = f"The site sends players to {links.address.url}, and this clone is of {origin}."
        yield Finding("warning", "other-repository", f"{text} {fix}")
    address = ForgeAddress(links.address.kind if links.address else GITHUB, origin)
    readme = repository.read("README.md") or ""
    linked, site = relinking.linked_repository(readme), relinking.linked_site(readme)
    dead = [linked] if linked and not address.is_at(linked) else []
    # GitHub redirects a repository's old address, but never its old site's.
    real_site = links.site or (address.pages_url if ".github.io/" in f"{site}/" else None)
    if site and real_site and site.lower() != real_site.rstrip("/").lower():
        dead.append(site)
    if dead:
        text = f"README.md links to {join_words(dead)}, and this clone is of {origin}."
        yield Finding("warning", "dead-links", f"{text} {fix}")


def _check_workflows(repository: Repository, on_github: bool) -> Iterator[Finding]:
    texts = {
        path: repository.read(path) for path in starter_files({}) if path.startswith(WORKFLOWS)
    }
    missing = [path for path, text in texts.items() if text is None]
    if has_old_workflows(repository) and missing == [f"{WORKFLOWS}issues.yml"]:
        text = f"The workflows are from an older engine, and read no issues. {_RUN_SETUP}"
        yield Finding("warning", "old-workflows", text)
    elif missing := missing or _missing_installer_files(repository):
        text = f"To run on GitHub, the game lacks {join_words(missing)}. {_RUN_SETUP}"
        yield Finding("error" if on_github else "warning", "no-workflow", text)
    branch = local_game_branch(repository)
    for path, source in texts.items():
        jobs = parse_mapping(source or "").get("jobs")
        if source is not None and not isinstance(jobs, dict):
            yield Finding("error", "bad-workflow", f"{path} is not a workflow. {_RUN_SETUP}")
            continue
        checkouts = list(_find_checkouts(jobs))
        if any(options.get("fetch-depth") != "0" for options in checkouts):
            text = (
                f'{path} checks out without "fetch-depth: 0", so it gets no history. {_RUN_SETUP}'
            )
            yield Finding("error", "shallow-workflow", text)
        elif branch and any(options.get("ref") != branch for options in checkouts):
            text = f"{path} is for another branch than {branch}. {_RUN_SETUP}"
            yield Finding("error", "wrong-branch", text)


def _missing_installer_files(repository: Repository) -> list[str]:
    paths = (path for path in starter_files({}) if path == LOCK or path.startswith(INSTALLER))
    return [path for path in paths if not repository.files(path)]


def _find_checkouts(node: Any) -> Iterator[dict[str, Any]]:
    """Yield the options of every checkout step in this part of a workflow."""
    if isinstance(node, dict) and str(node.get("uses")).startswith("actions/checkout@"):
        yield node["with"] if isinstance(node.get("with"), dict) else {}
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _find_checkouts(child)


def _check_pinned_engine(repository: Repository) -> Iterator[Finding]:
    lines = [line.strip() for line in (repository.read(REQUIREMENTS) or "").splitlines()]
    pins = [line for line in lines if line == "." or ("itlives" in line and line[0] != "#")]
    pin = pins[0] if pins else ""
    if pin.startswith("./") and (packed := repository.read(pin.removeprefix("./"))) is not None:
        if not wheel.is_this_engine(packed.encode(errors="surrogateescape")):
            text = f"The workflows use a different engine from this one. {_RUN_SETUP}"
            yield Finding("warning", "other-engine", text)
    elif "://" not in pin and not (pin == "." and holds_the_source(repository)):
        text = f"{REQUIREMENTS} names no engine that exists, and no package index has one."
        yield Finding("error", "no-engine", f"{text} {_RUN_SETUP}")


def check_remote(
    repository: Repository, remote: Remote | None, has_beacons: bool
) -> Iterator[Finding]:
    """Look for mistakes in how the game is published. A bare repository is its own remote."""
    git = repository.git
    if not repository.has_work_tree:
        if git.try_run("config", "--type=bool", "receive.denyNonFastForwards") != "true":
            text = 'Run "git config receive.denyNonFastForwards true".'
            yield Finding("warning", "force-push", f"A force push could rewrite the game. {text}")
        if git.try_run("config", "core.logAllRefUpdates") not in ("true", "always") and has_beacons:
            text = 'Run "git config core.logAllRefUpdates true".'
            yield Finding("warning", "no-reflog", f"A late push would get drand's dice. {text}")
        return
    if remote is None:
        text = 'There is no remote for players to reach. Add one with "git remote add origin URL".'
        yield Finding("warning", "no-remote", text)
        return
    rebase = git.try_run("config", f"branch.{repository.branch}.rebase")
    rebase = rebase or git.try_run("config", "pull.rebase")
    if git.try_run("config", "pull.ff") != "only" and rebase != "merges":
        text = 'A plain "git pull" can reorder the game. Run "git config pull.rebase merges".'
        yield Finding("warning", "unsafe-pull", text)
    try:
        remote_tip, head = remote.tip(), remote.listing("HEAD")
    except GitError as error:
        yield Finding("error", "unreachable", f'{error} See "git remote -v".')
        return
    local_tip = repository.resolve(None)
    is_game_branch = game_branch(repository) in (None, remote.branch)
    if remote_tip and is_game_branch and f"ref: refs/heads/{remote.branch}\t" not in head:
        text = (
            f"The remote's default branch is not {remote.branch}, so a clone gets no game. Change "
            f'it on the forge, or there run "git symbolic-ref HEAD refs/heads/{remote.branch}".'
        )
        yield Finding("error", "default-branch", text)
    try:
        later = remote.later_of(local_tip, remote_tip)
    except CommandError as error:
        yield Finding("error", "diverged", str(error))
        return
    if later != remote_tip:
        yield Finding("warning", "unpushed", 'The remote lacks commits of yours. Run "git push".')
    elif later != local_tip:
        yield Finding("warning", "behind", 'The game has moved on. Run "git pull --ff-only".')
