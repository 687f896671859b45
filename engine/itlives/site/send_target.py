"""Where the Play page sends a player's Moves."""

from typing import NamedTuple

from itlives.history.forge_address import NEW_ISSUE_PATH, ForgeAddress, ForgeKind


class SendTarget(NamedTuple):
    address: ForgeAddress | None = None
    """The game's repository. Without it, the page asks the player."""
    branch: str = "main"
    takes_issues: bool = True
    """False if the game's workflows would never read an issue."""

    def link_templates(self, kind: ForgeKind) -> dict[str, str | None]:
        """Return the paths of the forge's pages for a new issue and for a pull request."""
        issue = NEW_ISSUE_PATH if self.takes_issues and kind.has_sync else None
        return {"issue": issue, "file": kind.new_file_template(self.branch)}
