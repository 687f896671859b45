"""Finding what is wrong with a game's settings on GitHub."""

from collections.abc import Iterator
from urllib.parse import quote

from itlives.core.ledger import Ledger
from itlives.forge.api import ForgeError
from itlives.forge.github import GitHub
from itlives.forge.pages import TURN_ON
from itlives.views.findings import Finding

_BLOCKING = {
    "pull_request",
    "required_status_checks",
    "required_signatures",
    "update",
    "merge_queue",
}


def on_github(github: GitHub, ledger: Ledger, branch: str) -> Iterator[Finding]:
    try:
        yield from _findings(github, ledger, branch)
    except ForgeError as error:
        text = f"The settings on GitHub were not all read. {error} A token goes in GH_TOKEN."
        yield Finding("warning", "github-unread", text)


def _findings(github: GitHub, ledger: Ledger, branch: str) -> Iterator[Finding]:
    api, path = github.api, github.path
    settings = api.get(path)
    if ledger.shelley not in ledger.forge_ids and github.account(ledger.shelley) is None:
        text = f'GitHub has no account {ledger.shelley}. Commit an "appoint" in that name to yours.'
        yield Finding("error", "no-such-shelley", text)
    if settings.get("allow_rebase_merge"):
        text = 'A rebase plays first drafts. In Settings, General, untick "Allow rebase merging".'
        yield Finding("warning", "rebase-allowed", text)

    for workflow in api.get(f"{path}/actions/workflows?per_page=100")["workflows"]:
        if workflow["state"].startswith("disabled"):
            text = f'The workflow "{workflow["name"]}" is turned off. Enable it on the Actions tab.'
            yield Finding("error", "workflow-disabled", text)

    rules = {rule["type"] for rule in api.every(f"{path}/rules/branches/{quote(branch, safe='')}")}
    for rule in sorted(rules & _BLOCKING):
        text = f'The rule "{rule}" stops a workflow from pushing. Remove it in Settings, Rules.'
        yield Finding("error", "blocking-rule", text)
    if "non_fast_forward" not in rules:
        text = f'In Settings, Rules, add a ruleset for {branch} with "Block force pushes".'
        yield Finding("warning", "force-push", f"A force push could rewrite the game. {text}")

    if not settings["has_pages"] or api.get(f"{path}/pages").get("build_type") != "workflow":
        yield Finding("error", "pages-off", f"The site can't be published. {TURN_ON}")
