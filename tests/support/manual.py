"""The examples in the manual."""

import re

from support.repo import PROJECT

MANUAL = PROJECT / "ledger/manual"


def blocks(path, language):
    return re.findall(rf"```{language}\n(.*?)```", path.read_text(), re.DOTALL)


def _recipes():
    page = (MANUAL / "changes.md").read_text()
    found = re.findall(r"^#+ ([^\n]*)\n(?:[^#`]|`[^`\n]+`)*```yaml\n(.*?)```", page, re.S | re.M)
    return {title: text[text.index("edits:") :] for title, text in found if "edits:" in text}


RECIPES = _recipes()
"""The edits under each heading of "Changing the rules"."""
