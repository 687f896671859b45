"""The site as plain files, for a builder that runs no plugin."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from itlives.errors import UnusableError
from itlives.progress import tracked
from itlives.site.assets import STYLESHEET, THEME
from itlives.site.publication import Publication, front_matter
from itlives.site.starter import standard_config

_MARK = '# "itlives export" writes this folder, and will write over your changes.\n'
_FOLDERS = ("ledger", "theme")
_PIECES = re.compile(r"(<[^>]*>)")
_IN_A_TAG = re.compile(r'("[^"]*")|\s+')
_LIVE = re.compile(r"[\n\t{`]")


def check_free(folder: Path) -> None:
    config = folder / "mkdocs.yml"
    is_ours = config.is_file() and config.read_bytes().startswith(_MARK.encode())
    if folder.exists() and any(folder.iterdir()) and not is_ours:
        raise UnusableError(f"{folder} is neither empty nor an earlier export. Name a new folder.")


def export(site: Publication, written: Path, names: Mapping[str, Any], folder: Path) -> None:
    """With the `written` pages, and the `names` of the site for its configuration."""
    own = {
        path.relative_to(written).as_posix(): path.read_bytes()
        for path in sorted(written.rglob("*"))
        if path.is_file() and not path.name.startswith(".") and folder not in path.parents
    }
    taken = set(map(_address, own))
    files = {path: content for path, content in site.files().items() if _address(path) not in taken}
    for path, page in tracked(site.pages.items(), len(site.pages), "Writing pages"):
        if _address(path) not in taken:
            files[path] = f"{front_matter(page)}\n{_inert(site.body(page))}\n".encode()
    files |= own

    config = standard_config() | {key: name for key, name in names.items() if name is not None}
    config["theme"] |= {"custom_dir": "theme", "variant": "classic"}  # Zensical's name for it.
    config["validation"]["nav"] = {"omitted_files": "ignore"}
    menu = site.menu([path for path in own if path.endswith(".md")], files)
    config |= {"plugins": ["search"], "extra_css": [STYLESHEET], "nav": menu}

    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mkdocs.yml").write_bytes((_MARK + yaml.safe_dump(config, sort_keys=False)).encode())
    for name in _FOLDERS:
        shutil.rmtree(folder / name, ignore_errors=True)
    shutil.copytree(THEME, folder / "theme")
    for path, content in files.items():
        (folder / "ledger" / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "ledger" / path).write_bytes(content)


def _address(path: str) -> str:
    """`slab.md`, `slab/index.md` and `slab/README.md` are one page."""
    return re.sub(r"(?:(?:^|/)(?:index|README))?\.md$", "/", path)


def _inert(html: str) -> str:
    """On one line, which any Markdown takes as raw HTML, and with no braces for a template."""

    def encoded(text: str) -> str:
        return _LIVE.sub(lambda sign: f"&#{ord(sign[0])};", text)

    return "".join(
        _IN_A_TAG.sub(lambda found: encoded(found[1] or " "), piece)
        if place % 2
        else encoded(piece)
        for place, piece in enumerate(_PIECES.split(html))
    )
