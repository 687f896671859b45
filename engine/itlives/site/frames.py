"""Material's frame around the pages that are in no menu, drawn once for each folder of them."""

import json
import re
from copy import copy
from posixpath import dirname, join

import jinja2
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url
from mkdocs.utils.templates import TemplateContext

from itlives.site.terse import terse

FRAMED = "framed.html"
"""The template for a page whose content has its frame already."""
IDLE = re.compile(
    r"<script>var target=[^<]*__tabbed_[^<]*</script>"
    r'|<label class="md-overlay" for="__drawer"></label>'
    r'|<div data-md-component="(?:skip|announce)">\s*</div>'
)
"""Left out of a frame: a game page has no content tabs or drawer, and two places stay empty."""
SETTINGS = re.compile(r'<script(?:>__md_scope=| id="__config").*?</script>')
"""Material's, which only its scripts read. They are written with the header's tools."""

_SCRIPT = "itlives-header.js"
_BLANK = "\0"
_SCRIPTS = re.compile(r"(<script.*?</script>)", re.DOTALL)
_INDENT = re.compile(r"\n\s+")
# The colour switch and the search are over half of a frame, and neither shows without JavaScript.
_TOOLS = re.compile(r'<form class="md-header__option".*?(?=</nav>\s*</header>)', re.DOTALL)


class Frames:
    """Neighbours such as `ndays/1/` and `ndays/2/` differ only in title, URL and content."""

    def __init__(self, theme: jinja2.Environment) -> None:
        self._theme = theme
        self._by_folder: dict[str, list[str]] = {}
        self.scripts: dict[str, str] = {}
        """By address, those that the frames so far need."""

    def around(self, page: Page, context: TemplateContext) -> str:
        folder = dirname(dirname(page.file.src_uri))
        if folder not in self._by_folder:
            frame = self._share_tools(self._draw(page, context), join(folder, _SCRIPT), page)
            stretches = _SCRIPTS.split(frame)
            stretches[::2] = map(terse, stretches[::2])
            self._by_folder[folder] = "".join(stretches).split(_BLANK)
        fillings = {"title": page.title, "url": page.canonical_url, "content": page.content}
        pieces = self._by_folder[folder].copy()
        pieces[1::2] = (str(fillings[name]) for name in pieces[1::2])
        return "".join(pieces)

    def _draw(self, page: Page, context: TemplateContext) -> str:
        title, url, content = (f"{_BLANK}{name}{_BLANK}" for name in ("title", "url", "content"))
        model = copy(page)
        model.meta, model.content = {**page.meta, "title": title}, content
        model.canonical_url = page.canonical_url and url
        frame = self._theme.get_template("main.html").render(context, page=model)
        return _INDENT.sub("\n", IDLE.sub("", frame))

    def _share_tools(self, frame: str, address: str, page: Page) -> str:
        """They are written while the page is parsed, so Material finds them in their place."""
        tools = _TOOLS.search(frame)
        if tools is None or _BLANK in tools[0]:
            return frame
        # A script in the head, as for analytics, may need the settings sooner.
        is_needed = "__md_" in SETTINGS.sub("", frame[: tools.start()])
        settings = [] if is_needed else SETTINGS.findall(frame)
        self.scripts[address] = f"document.write({json.dumps(''.join(settings) + tools[0])});\n"
        for each in settings:
            frame = frame.replace(each, "")
        script = f'<script src="{get_relative_url(address, page.url)}"></script>'
        return frame.replace(tools[0], script)
