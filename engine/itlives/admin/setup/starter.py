"""Filling in the templates of the files that a new game starts with."""

import html
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from itlives.package_files import TEMPLATES
from itlives.rules.words import one_line, printable

_STARTER = TEMPLATES / "starter"


def starter_files(values: Mapping[str, str]) -> dict[str, str]:
    """Return each file's text by its path, with every `$name` in `values` filled in.

    Write `$name$` if letters follow the name. A dotfile's template is called `dot.name`, so that it
    has no effect on this project.
    """
    return {
        path.relative_to(_STARTER).as_posix().replace("dot.", "."): re.sub(
            r"\$([a-z_]+)\$?",
            lambda match: values.get(match[1], match[0]),
            path.read_text(encoding="utf-8"),
        )
        for path in sorted(_STARTER.rglob("*"))
        if path.is_file()
    }


def site_name(title: str) -> str:
    """Return the title as a YAML string. It is escaped, because the theme prints it as HTML."""
    escaped = html.escape(printable(one_line(title))).replace("&#x27;", "'")
    return json.dumps(escaped, ensure_ascii=False)


def standard_config() -> dict[str, Any]:
    """Return the settings in a new game's `mkdocs.yml`, without its own title or repository."""
    values = {"site_name": "It Lives!", "site_url_line": "", "plugin_options": ""}
    text = starter_files(values)["mkdocs.yml"]
    return {key: value for key, value in yaml.safe_load(text).items() if key != "repo_url"}


def write_default_config(root: Path, folder: Path) -> Path:
    """Write a `mkdocs.yml` in `folder` for a game at `root` that has none, and return its path."""
    config = standard_config()
    (folder / config["docs_dir"]).mkdir()
    config["site_dir"] = str(root / "site")
    config["plugins"] = ["search", {"itlives": {"repository": str(root)}}]
    path = folder / "mkdocs.yml"
    path.write_text(yaml.safe_dump(config), encoding="utf-8")
    return path
