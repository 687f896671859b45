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
