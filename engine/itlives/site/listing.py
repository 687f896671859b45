"""Keys and edits as YAML again, for a reader to copy into a Move."""

from collections.abc import Mapping, Sequence

import yaml

from itlives.core.articles import Article
from itlives.language.model import Node


class _Dumper(yaml.SafeDumper):
    def resolve(self, kind: type, value: object, implicit: object) -> str:
        """Every scalar is read as text, so `yes` and `1` need no quotes."""
        return str(super().resolve(kind, value, (False, False)))  # type: ignore[no-untyped-call]

    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def of_keys(keys: Mapping[str, object]) -> str:
    return yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=60).rstrip()


def of_edits(edits: Sequence[Node]) -> str:
    return of_keys({"edits": list(edits)})


def of_article(article: Article) -> str:
    """The edit that would leave it just as it is."""
    kind, name = article.label
    return of_edits([{f"alter {kind}": name, **article.written}])
