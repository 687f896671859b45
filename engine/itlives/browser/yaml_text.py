"""Writes keys and edits as YAML, for a reader to copy into a Move."""

from collections.abc import Callable, Mapping, Sequence

import yaml

from itlives.rules.model import Node
from itlives.rules.rulebook.revisions import Article


class _Dumper(yaml.SafeDumper):
    def resolve(self, kind: type, value: object, implicit: object) -> str:
        """Leave `yes` and `1` without quotes, since a Move file reads every scalar as text."""
        resolve: Callable[..., str] = super().resolve
        return resolve(kind, value, (False, False))

    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def keys_yaml(keys: Mapping[str, object]) -> str:
    return yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=60).rstrip()


def edits_yaml(edits: Sequence[Node]) -> str:
    return keys_yaml({"edits": list(edits)})


def article_yaml(article: Article) -> str:
    """Return an `alter` edit that sets every key of the article to its present value."""
    kind, name = article.label
    keys = {key: value for key, value in article.written.items() if key != "rulings"}
    return edits_yaml([{f"alter {kind}": name, **keys}])


class _TypedDumper(_Dumper):
    def choose_scalar_style(self) -> str:
        """Quote what a Move file's reader would correct, such as a phone's curly quotes."""
        assert isinstance(self.event, yaml.ScalarEvent)
        text = self.event.value
        is_plain = text and text.isascii() and text.isprintable()
        return super().choose_scalar_style() if is_plain else '"'


def typed_yaml(node: Node) -> str:
    """Return YAML that is read back as exactly this value, whatever a player has typed in it."""
    return yaml.dump(node, Dumper=_TypedDumper, sort_keys=False, allow_unicode=True, width=10**6)
