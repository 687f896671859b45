"""The files that a new game starts with."""

import html
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from itlives.language.words import one_line, printable
from itlives.resources import TEMPLATES

_STARTER = TEMPLATES / "starter"


def starter_files(fillings: Mapping[str, str]) -> dict[str, str]:
    """By path, with each `$name` that has a filling filled in.

    A dotfile is kept as `dot.name`, so that it does not act on this project.
    """
    return {
        path.relative_to(_STARTER).as_posix().replace("dot.", "."): re.sub(
            r"\$([a-z_]+)",
            lambda blank: fillings.get(blank[1], blank[0]),
            path.read_text(encoding="utf-8"),
        )
        for path in sorted(_STARTER.rglob("*"))
        if path.is_file()
    }


def site_name(title: str) -> str:
    """As YAML. The theme prints it as HTML."""
    escaped = html.escape(printable(one_line(title))).replace("&#x27;", "'")
    return json.dumps(escaped, ensure_ascii=False)


def standard_config() -> dict[str, Any]:
    """A new game's `mkdocs.yml`, without what is its own."""
    text = starter_files({"site_name": "It Lives!"})["mkdocs.yml"]
    return {key: value for key, value in yaml.safe_load(text).items() if key != "repo_url"}


def stand_in_config(root: Path, scratch: Path) -> Path:
    """A configuration in `scratch` for a repository that has Moves but no `mkdocs.yml`."""
    config = standard_config()
    (scratch / config["docs_dir"]).mkdir()
    config["site_dir"] = str(root / "site")
    config["plugins"] = ["search", {"itlives": {"repository": str(root)}}]
    path = scratch / "mkdocs.yml"
    path.write_text(yaml.safe_dump(config), encoding="utf-8")
    return path
