"""Material's frame around the pages that are in no menu, drawn once for each folder of them."""

import re
from copy import copy
from posixpath import dirname

import jinja2
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

FRAMED = "framed.html"
"""The template for a page whose content has its frame already."""

_BLANK = "\0"
_INDENT = re.compile(r"\n\s+")


class Frames:
    """Neighbours such as `ndays/1/` and `ndays/2/` differ only in title, URL and content."""

    def __init__(self, theme: jinja2.Environment) -> None:
        self._template = theme.get_template("main.html")
        self._by_folder: dict[str, list[str]] = {}

    def around(self, page: Page, context: TemplateContext) -> str:
        folder = dirname(dirname(page.file.src_uri))
        if folder not in self._by_folder:
            self._by_folder[folder] = self._draw(page, context)
        fillings = {"title": page.title, "url": page.canonical_url, "content": page.content}
        pieces = self._by_folder[folder].copy()
        pieces[1::2] = (str(fillings[name]) for name in pieces[1::2])
        return "".join(pieces)

    def _draw(self, page: Page, context: TemplateContext) -> list[str]:
        """Text and the names of blanks, by turns."""
        title, url, content = (f"{_BLANK}{name}{_BLANK}" for name in ("title", "url", "content"))
        model = copy(page)
        model.meta, model.content = {**page.meta, "title": title}, content
        model.canonical_url = page.canonical_url and url
        return _INDENT.sub("\n", self._template.render(context, page=model)).split(_BLANK)
