"""Reads the examples in the manual, so that tests can run them."""

import re

from support.repo import PROJECT

MANUAL = PROJECT / "ledger/manual"


def blocks(path, language):
    """Return the text of each fenced code block in that language."""
    return re.findall(rf"```{language}\n(.*?)```", path.read_text(), re.DOTALL)


def _read_recipes():
    page = (MANUAL / "changes.md").read_text()
    sections = re.findall(r"^#+ ([^\n]*)\n(?:[^#`]|`[^`\n]+`)*```yaml\n(.*?)```", page, re.S | re.M)
    return {title: text[text.index("edits:") :] for title, text in sections if "edits:" in text}


RECIPES = _read_recipes()
"""The edits under each heading of "Changing the rules"."""
