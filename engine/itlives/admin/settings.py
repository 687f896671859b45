"""Reading where the game is published, from its committed `mkdocs.yml`."""

from typing import Any, NamedTuple

import yaml

from itlives.history.forge_address import FORGE_KINDS, ForgeAddress
from itlives.history.repository import Repository

CONFIG = "mkdocs.yml"


class Links(NamedTuple):
    """Where the game's repository and its site are, as far as that is known."""

    address: ForgeAddress | None
    site: str | None


def read_links(repository: Repository) -> Links:
    config = parse_mapping(repository.read(CONFIG) or "")
    kind = str((plugin_options(config) or {}).get("forge"))
    address = ForgeAddress.from_url(
        str(config.get("repo_url")), kind if kind in FORGE_KINDS else None
    )
    site = config.get("site_url")
    return Links(address, site if site and isinstance(site, str) else None)


def plugin_options(config: Any) -> dict[str, Any] | None:
    """Return the options of the itlives plugin, or None if the plugin is not listed."""
    plugins = config.get("plugins") or ()
    # The plugins are a mapping, or a list of names and of mappings from a name to its options.
    for item in [plugins] if isinstance(plugins, dict) else plugins:
        if item == "itlives":
            return {}
        if isinstance(item, dict) and "itlives" in item:
            return item["itlives"] if isinstance(item["itlives"], dict) else {}
    return None


def parse_mapping(text: str) -> Any:
    """Return the YAML mapping in `text`, or an empty one if it holds anything else."""
    try:
        loaded = yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError:
        return {}
    return loaded if isinstance(loaded, dict) else {}
