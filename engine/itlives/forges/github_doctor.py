"""Finding what is wrong with a game's settings on GitHub."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from itlives.admin.keys import scribe_secret
from itlives.admin.output.findings import Finding
from itlives.forges.api import ForgeError
from itlives.forges.doctor import SettingsDoctor, force_push_warning
from itlives.forges.pages import HOW_TO_TURN_ON
from itlives.games.base.scribe import has_automatic_scribe

_RULES_THAT_BLOCK_PUSHES = {
    "pull_request",
    "required_status_checks",
    "required_signatures",
    "required_linear_history",
    "required_deployments",
    "update",
    "merge_queue",
}
# Classic branch protection is older than rulesets, and has its own names for the same things.
_CLASSIC_LISTS = ("required_pull_request_reviews", "required_status_checks", "restrictions")
_CLASSIC_SWITCHES = ("required_linear_history", "required_signatures", "lock_branch")


class GitHubDoctor(SettingsDoctor):
    def own_checks(self) -> dict[str, Iterator[Finding]]:
        return {
            "the merge settings": self._check_merging(),
            "the workflows": self._check_workflows(),
            "the branch's protection": self._check_protection(),
            "the Pages settings": self._check_pages(),
            "the secrets": self._check_secrets(),
        }

    def _check_merging(self) -> Iterator[Finding]:
        if self.settings.get("allow_rebase_merge") is None:
            raise ForgeError("GitHub shows them only to a token that can write.")
        if self.settings["allow_rebase_merge"]:
            text = (
                "A rebase merge plays a Move as it was first committed, without later fixes. "
                'In Settings, General, untick "Allow rebase merging".'
            )
            yield Finding("warning", "rebase-allowed", text)

    def _check_workflows(self) -> Iterator[Finding]:
        for workflow in self.get("/actions/workflows?per_page=100")["workflows"]:
            if workflow["state"].startswith("disabled"):
                name = workflow["name"]
                text = f'The workflow "{name}" is turned off. Enable it on the Actions tab.'
                yield Finding("error", "workflow-disabled", text)

    def _check_protection(self) -> Iterator[Finding]:
        branch = quote(self.branch, safe="")
        listing = self.forge.api.get_all(f"{self.forge.path}/rules/branches/{branch}")
        rules = {rule["type"] for rule in listing}
        for rule in sorted(rules & _RULES_THAT_BLOCK_PUSHES):
            yield _blocking_error(rule, "Rules")

        classic: Any = None
        if (self.get(f"/branches/{branch}").get("protection") or {}).get("enabled"):
            classic = self.get(f"/branches/{branch}/protection")
            names = [name for name in _CLASSIC_LISTS if classic.get(name)]
            names += [name for name in _CLASSIC_SWITCHES if _is_on(classic, name)]
            yield from (_blocking_error(name, "Branches") for name in names)
        if "non_fast_forward" not in rules and (
            not classic or _is_on(classic, "allow_force_pushes")
        ):
            yield force_push_warning(
                f'In Settings, Rules, add a ruleset for {self.branch} with "Block force pushes".'
            )

    def _check_pages(self) -> Iterator[Finding]:
        if not self.settings["has_pages"] or self.get("/pages").get("build_type") != "workflow":
            yield Finding("error", "pages-off", f"The site can't be published. {HOW_TO_TURN_ON}")

    def _check_secrets(self) -> Iterator[Finding]:
        ledger, needed = self.ledger, []
        if has_automatic_scribe(ledger.games.values()):
            why = (
                'Sealed orders have an automatic Scribe. "itlives scribe secret" prints its secret'
            )
            needed.append((scribe_secret.VARIABLE, "no-scribe-secret", why))
        if (keyring := ledger.keys.get(ledger.shelley)) and keyring.clerk:
            why = "The Shelley signs her Moves, so the workflows need her clerk's private key"
            needed.append(("CLERK_KEY", "no-clerk-key", why))
        secrets = self.get("/actions/secrets?per_page=100")["secrets"] if needed else []
        for name, code, why in needed:
            if name not in (secret["name"] for secret in secrets):
                fix = f"Add it as {name}, in Settings, Secrets and variables, Actions."
                yield Finding("error", code, f"{why}. {fix}")


def _is_on(protection: Any, name: str) -> bool:
    return bool((protection.get(name) or {}).get("enabled"))


def _blocking_error(rule: str, page: str) -> Finding:
    text = f'The rule "{rule}" stops a workflow from pushing. Remove it in Settings, {page}.'
    return Finding("error", "blocking-rule", text)
