"""The manual's examples of Changes and Powers, which the Play page offers as recipes.

A recipe is the first block of YAML under a heading, on one of the pages below. The heading is its
title. Its text is its own `text`, or else the first sentence above it, unless that is about YAML.
"""

import json
import re
from collections.abc import Iterator

from itlives.browser.editor.subject import Recipe
from itlives.ledger.files import yaml_nodes
from itlives.package_files import MANUAL
from itlives.rules.words import one_line

_GAME_OF_PAGE = {
    **dict.fromkeys(("changes", "recipes", "sealed-phases"), "it-lives"),
    **dict.fromkeys(("voting", "subgames"), "ledger"),
    **dict.fromkeys(("games/rumble", "games/rumble-powers"), "rumble"),
    **dict.fromkeys(("games/sourcery", "games/sourcery-pieces"), "sourcery"),
    "games/chess-rules": "chess",
    "games/diplomacy-map": "diplomacy",
}
_EXAMPLE = re.compile(
    r"^#+ ([^\n]*)\n((?:(?!^#|^```).)*)```yaml\n(.*?)```", re.DOTALL | re.MULTILINE
)
_PLAIN_SENTENCE = re.compile(r"[^`\[*]*?\.(?= |$)")


def read_recipes() -> Iterator[Recipe]:
    for page, game in _GAME_OF_PAGE.items():
        for heading, prose, block in _EXAMPLE.findall((MANUAL / f"{page}.md").read_text("utf-8")):
            keys = next(yaml_nodes.items(f"edits:\n{block}" if block[0] == "-" else block)).node
            assert isinstance(keys, dict)
            sentence = _PLAIN_SENTENCE.match(one_line(prose))
            title = str(keys.get("title") or keys.get("name") or heading)
            text = str(keys.get("text") or (sentence[0] if sentence else ""))
            if "clauses" in keys:  # A Power's text must say all that it does.
                keys, text = {"form": keys}, one_line(prose)
            for key in keys.keys() & {"edits", "form"}:
                yield Recipe(game=game, key=key, title=title, text=text, value=keys[key])


def recipes_json() -> bytes:
    return json.dumps(list(read_recipes()), separators=(",", ":")).encode()
