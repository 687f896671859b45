"""Keeps the work that libraries would repeat in every test's build. It is half of a small build.

The first build does the work, and a later one reuses it only if every input is the same. A command
that is run with `fresh=True` uses none of this.
"""

import hashlib
import logging
import os
import pickle
from functools import partial
from logging.handlers import BufferingHandler
from pathlib import Path
from unittest.mock import patch

import jinja2

FOLDER_VARIABLE = "TESTS_BUILD_CACHE"


def keep_compiled(folder):
    """Make every Jinja environment in this process keep its compiled templates in `folder`."""

    def cache_of(env):
        """Environments that would compile a template differently get different files."""
        kind = f"{env.autoescape is True}-{env.trim_blocks}"
        return jinja2.FileSystemBytecodeCache(str(folder), f"{kind}-%s.cache")

    jinja2.Environment.bytecode_cache = property(cache_of, lambda *_: None)


def keep_build_work(folder):
    """Also keep the manual's HTML, the search's entries and the pictures in `folder`."""
    import resvg_py
    from material.plugins.search.plugin import SearchIndex
    from mkdocs.structure.pages import Page

    keep_compiled(folder)
    store = _Store(Path(folder))
    render, index, draw = Page.render, SearchIndex.add_entry_from_context, resvg_py.svg_to_bytes
    Page.render = lambda *given: _render(store, render, *given)
    SearchIndex.add_entry_from_context = lambda *given: _index(store, index, *given)
    resvg_py.svg_to_bytes = lambda **given: store.get(given, partial(draw, **given))


class _Store:
    def __init__(self, folder):
        self._folder = folder

    def _path(self, key):
        return self._folder / hashlib.sha256(repr(key).encode()).hexdigest()

    def read(self, key):
        path = self._path(key)
        return pickle.loads(path.read_bytes()) if path.exists() else None

    def write(self, key, value):
        unfinished = self._path(key).with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(pickle.dumps(value))
        unfinished.replace(self._path(key))

    def get(self, key, make):
        if (value := self.read(key)) is None:
            self.write(key, value := make())
        return value


def _render(store, render, page, config, files):
    """Render Markdown, unless it was rendered before and its links still lead to the same URLs."""
    find = files.get_file_from_path

    def url_of(path):
        return (file := find(path)) and (file.url, file.inclusion)

    key = (page.markdown, page.file.src_uri, page.url, config.markdown_extensions)
    key += (config.mdx_configs, dict(config.validation.links), _LOG.getEffectiveLevel())
    if kept := store.read(key):
        targets, results, anchors = kept
        if all(url_of(path) == url for path, url in targets.items()):
            vars(page).update(results)
            page.links_to_anchors = {find(path): links for path, links in anchors.items()}
            return

    paths, messages = [], BufferingHandler(capacity=10**6)
    _LOG.addHandler(messages)
    with patch.object(files, "get_file_from_path", lambda path: paths.append(path) or find(path)):
        render(page, config, files)
    _LOG.removeHandler(messages)
    if not messages.buffer:  # Every build must give its warnings.
        results = {name: getattr(page, name) for name in _RENDERED}
        anchors = {file.src_uri: links for file, links in page.links_to_anchors.items()}
        store.write(key, ({path: url_of(path) for path in paths}, results, anchors))


_LOG = logging.getLogger("mkdocs.structure.pages")
_RENDERED = ("content", "toc", "_title_from_render", "present_anchor_ids")


def _index(store, add_entries, index, page):
    def make():
        start = len(index.entries)
        add_entries(index, page)
        entries, index.entries[start:] = index.entries[start:], []
        return entries

    if not (page.meta.get("search") or {}).get("exclude"):
        key = (page.content, page.url, page.title, page.meta, str(page.toc))
        index.entries.extend(store.get(key, make))
