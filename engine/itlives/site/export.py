"""Writes the site as plain files, for a site builder that can't run our plugin."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from itlives.admin.setup.starter import standard_config
from itlives.history.progress import with_progress
from itlives.ledger.errors import CommandError
from itlives.site.assets import STYLESHEET, THEME
from itlives.site.menu import page_address
from itlives.site.publication import Publication
from itlives.site.search.word_breaks import with_spaces

_CONFIG_HEADER = '# "itlives export" writes this folder, and will write over your changes.\n'
_TAG = re.compile(r"(<[^>]*>)")
_QUOTED_VALUE_OR_SPACE = re.compile(r'("[^"]*")|\s+')
_SPECIAL_IN_MARKDOWN = re.compile(r"[\n\t{`]")


def check_free(folder: Path) -> None:
    """Refuse a folder that holds anything other than an earlier export."""
    config = folder / "mkdocs.yml"
    is_export = config.is_file() and config.read_bytes().startswith(_CONFIG_HEADER.encode())
    if folder.exists() and any(folder.iterdir()) and not is_export:
        raise CommandError(f"{folder} is neither empty nor an earlier export. Name a new folder.")


def export(site: Publication, docs_dir: Path, settings: Mapping[str, Any], folder: Path) -> None:
    """Write the site and a `mkdocs.yml` for it into `folder`.

    The Shelley's own files in `docs_dir` are copied too, and replace generated ones at the same
    address. `settings` holds the keys to copy into `mkdocs.yml`, such as `site_name`.
    """
    own_files = {
        path.relative_to(docs_dir).as_posix(): path.read_bytes()
        for path in sorted(docs_dir.rglob("*"))
        if path.is_file() and not path.name.startswith(".") and folder not in path.parents
    }
    taken = set(map(page_address, own_files))
    generated = site.files() | {path: make() for path, make in site.slow_files().items()}
    files = {path: data for path, data in generated.items() if page_address(path) not in taken}
    for path, page in with_progress(site.pages.items(), len(site.pages), "Writing pages"):
        if page_address(path) not in taken:
            body = site.body(page)
            body = _hide_from_markdown(with_spaces(body) if page.searched else body)
            files[path] = f"{site.front_matter(page)}\n{body}\n".encode()
    files |= {address: draw() for address, draw in site.pictures.items()} | own_files

    config = standard_config()
    config |= {key: value for key, value in settings.items() if value is not None}
    # "classic" makes Zensical, another builder, use Material's look.
    config["theme"] |= {"custom_dir": "theme", "variant": "classic"}
    config["validation"]["nav"] = {"omitted_files": "ignore"}
    menu = site.menu([path for path in own_files if path.endswith(".md")], files)
    config |= {"plugins": ["search"], "extra_css": [STYLESHEET], "nav": menu}

    folder.mkdir(parents=True, exist_ok=True)
    config_text = _CONFIG_HEADER + yaml.safe_dump(config, sort_keys=False)
    (folder / "mkdocs.yml").write_bytes(config_text.encode())
    for name in ("ledger", "theme"):
        shutil.rmtree(folder / name, ignore_errors=True)
    shutil.copytree(THEME, folder / "theme")
    for path, content in files.items():
        (folder / "ledger" / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "ledger" / path).write_bytes(content)


def _hide_from_markdown(html: str) -> str:
    """Return the same HTML in a form that Markdown and template engines leave alone.

    It is on one line, which any Markdown takes as raw HTML, and has no opening brace or backtick.
    """
    pieces = _TAG.split(html)
    pieces[::2] = map(_encode_special, pieces[::2])
    pieces[1::2] = (
        _QUOTED_VALUE_OR_SPACE.sub(lambda match: _encode_special(match[1] or " "), tag)
        for tag in pieces[1::2]
    )
    return "".join(pieces)


def _encode_special(text: str) -> str:
    return _SPECIAL_IN_MARKDOWN.sub(lambda match: f"&#{ord(match[0])};", text)
