"""Uses the editor of Changes, Powers and decks as its script does, but in this process."""

import html
import json
import re
import textwrap

import yaml

from support.browser_engine import PageEngine

ONLY_YAML = "The fields can't show this"


def text_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def attributes(markup, name):
    return [html.unescape(value) for value in re.findall(f' {name}="([^"]*)"', markup)]


class Editor:
    """The box for one key, and the `values` of the form's other fields."""

    def __init__(self, played, key="edits", written="", **values):
        self.engine = PageEngine(played.ledger, "alice")
        self.key, self.values = key, {key: textwrap.dedent(written), **values}

    @property
    def text(self):
        return self.values[self.key]

    @property
    def node(self):
        return yaml.load(self.text, yaml.CBaseLoader)

    @property
    def yaml(self):
        return f"{self.key}:\n{textwrap.indent(self.text, '  ')}"

    def call(self, name, **arguments):
        file = f"player: alice\nmove: any\n{self.yaml}\n"
        box = {"key": self.key, "text": self.text, "file": file, "values": self.values}
        return self.engine.call(f"editor.{name}", box=box, **arguments)

    def do(self, action, *path, value=""):
        self.values |= self.call("change", actions=[{"do": action, "path": path, "value": value}])

    def type(self, *path_and_text):
        self.do("set", *path_and_text[:-1], value=path_and_text[-1])

    @property
    def shown(self):
        return self.call("show", with_fields=True)

    @property
    def fault(self):
        fault = self.call("show", with_fields=False)["fault"]
        return fault and (tuple(fault["path"]), fault["text"])

    @property
    def words(self):
        return {place: text_of(words) for place, words in self.shown["words"].items()}

    def offered(self, *path, before="", after=""):
        """Return the names for a field, or what can be added to a list or a mapping."""
        markup = self.call("suggest", path=path, before=before, after=after)
        added = filter(None, map(json.loads, attributes(markup, "data-value")))
        return [*attributes(markup, "data-name"), *added]

    def recipes(self, known):
        markup = self.call("recipes", known=known)
        return {it["title"]: it for it in map(json.loads, attributes(markup, "data-value"))}
