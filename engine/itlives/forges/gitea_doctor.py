"""Finding what is wrong with a game's settings on Gitea or Forgejo."""

from collections.abc import Iterator
from urllib.parse import quote

from itlives.admin.output.findings import Finding
from itlives.forges.doctor import SettingsDoctor, force_push_warning
from itlives.rules.words import join_words

_STYLES_THAT_PLAY_DRAFTS = {
    "allow_rebase": "Rebase, then fast-forward",
    "allow_fast_forward_only_merge": "Fast-forward only",
}


class GiteaDoctor(SettingsDoctor):
    def own_checks(self) -> dict[str, Iterator[Finding]]:
        return {
            "the repository": self._check_repository(),
            "the branch's protection": self._check_protection(),
        }

    def _check_repository(self) -> Iterator[Finding]:
        styles = [
            f'"{it}"' for key, it in _STYLES_THAT_PLAY_DRAFTS.items() if self.settings.get(key)
        ]
        if styles:
            text = (
                "Some merge styles play a Move as it was first committed, without later fixes. "
                f"In Settings, Advanced Settings, untick {join_words(styles)}."
            )
            yield Finding("warning", "rebase-allowed", text)
        if self.settings.get("private") or self.settings.get("internal"):
            text = (
                "The repository is not public, so the forge does not say who edited an issue. "
                "A player can't correct an issue, and has to open a new one."
            )
            yield Finding("warning", "edits-hidden", text)

    def _check_protection(self) -> Iterator[Finding]:
        branch = self.get(f"/branches/{quote(self.branch)}")
        if not branch["protected"]:
            fix = f'In Settings, Branches, add a rule for {self.branch}, with "Enable Push".'
            yield force_push_warning(fix)
            return
        name = quote(branch["effective_branch_protection_name"] or self.branch, safe="")
        rule = self.get(f"/branch_protections/{name}")
        if not rule["enable_push"] or rule["require_signed_commits"]:
            text = (
                f'The rule for {self.branch} stops "sync" from pushing. In Settings, Branches, '
                'choose "Enable Push", and untick "Require Signed Commits".'
            )
            yield Finding("error", "blocking-rule", text)
        if rule.get("enable_force_push"):
            yield force_push_warning('In Settings, Branches, choose "Disable Force Push".')
