"""The files that a new game starts with."""

import html
import json
import re
from pathlib import Path

import yaml

from itlives.language.words import safe_line
from itlives.resources import TEMPLATES

_STARTER = TEMPLATES / "starter"
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&#|~{}]")


def starter_files(title: str) -> dict[str, str]:
    """By path. A dotfile is kept as `dot.name`, so that it does not act on this project."""
    title = safe_line(title)
    fillings = {
        # The theme prints `site_name` as HTML.
        "$site_name": json.dumps(html.escape(title).replace("&#x27;", "'"), ensure_ascii=False),
        "$title": _MARKDOWN.sub(r"\\\g<0>", title),
    }
    blanks = re.compile("|".join(map(re.escape, fillings)))
    return {
        path.relative_to(_STARTER).as_posix().replace("dot.", "."): blanks.sub(
            lambda blank: fillings[blank[0]], path.read_text(encoding="utf-8")
        )
        for path in sorted(_STARTER.rglob("*"))
        if path.is_file()
    }


def stand_in_config(root: Path, scratch: Path) -> Path:
    """A configuration in `scratch` for a repository that has Moves but no `mkdocs.yml`."""
    config = yaml.safe_load(starter_files("It Lives!")["mkdocs.yml"])
    (scratch / config["docs_dir"]).mkdir()
    config["site_dir"] = str(root / "site")
    config["plugins"] = ["search", {"itlives": {"repository": str(root)}}]
    path = scratch / "mkdocs.yml"
    path.write_text(yaml.safe_dump(config), encoding="utf-8")
    return path
