"""Finding what is wrong with a game's settings on GitHub."""

from collections.abc import Iterator
from urllib.parse import quote

from itlives.admin.output.findings import Finding
from itlives.forges.api import ForgeError
from itlives.forges.github import GitHub
from itlives.forges.pages import HOW_TO_TURN_ON
from itlives.ledger.state import Ledger

_RULES_THAT_BLOCK_PUSHES = {
    "pull_request",
    "required_status_checks",
    "required_signatures",
    "update",
    "merge_queue",
}


def check_settings(github: GitHub, ledger: Ledger, branch: str) -> Iterator[Finding]:
    """Yield the mistakes in the settings. If some can't be read, that is a warning."""
    try:
        yield from _findings(github, ledger, branch)
    except ForgeError as error:
        text = f"The settings on GitHub were not all read. {error} A token goes in GH_TOKEN."
        yield Finding("warning", "github-unread", text)


def _findings(github: GitHub, ledger: Ledger, branch: str) -> Iterator[Finding]:
    api, path = github.api, github.path
    settings = api.get(path)
    if ledger.shelley not in ledger.forge_ids and github.account_id(ledger.shelley) is None:
        text = (
            f"GitHub has no account {ledger.shelley}. "
            'In that name, commit an "appoint" Move that makes your own login the Shelley.'
        )
        yield Finding("error", "no-such-shelley", text)
    if settings.get("allow_rebase_merge"):
        text = (
            "A rebase merge plays a Move as it was first committed, without later fixes. "
            'In Settings, General, untick "Allow rebase merging".'
        )
        yield Finding("warning", "rebase-allowed", text)

    for workflow in api.get(f"{path}/actions/workflows?per_page=100")["workflows"]:
        if workflow["state"].startswith("disabled"):
            text = f'The workflow "{workflow["name"]}" is turned off. Enable it on the Actions tab.'
            yield Finding("error", "workflow-disabled", text)

    rules = {
        rule["type"] for rule in api.get_all(f"{path}/rules/branches/{quote(branch, safe='')}")
    }
    for rule in sorted(rules & _RULES_THAT_BLOCK_PUSHES):
        text = f'The rule "{rule}" stops a workflow from pushing. Remove it in Settings, Rules.'
        yield Finding("error", "blocking-rule", text)
    if "non_fast_forward" not in rules:
        text = f'In Settings, Rules, add a ruleset for {branch} with "Block force pushes".'
        yield Finding("warning", "force-push", f"A force push could rewrite the game. {text}")

    if not settings["has_pages"] or api.get(f"{path}/pages").get("build_type") != "workflow":
        yield Finding("error", "pages-off", f"The site can't be published. {HOW_TO_TURN_ON}")
