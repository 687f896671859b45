"""The fields of provinces, powers and Diplomacy's verbs."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from itlives.browser.editor.games.diplomacy import borders
from itlives.browser.editor.hooks import Articles, GameHook
from itlives.browser.editor.shapes import Entries, Field, Group, Picked, Shape
from itlives.games.diplomacy import verbs
from itlives.games.diplomacy.adjudicator.map import COASTS, IMPASSABLE, LAND, SEA
from itlives.games.diplomacy.rulebook.articles import MAP_SIZE, PowerArticle, ProvinceArticle
from itlives.rules.edits import Keys
from itlives.rules.words import normalize, slug, upper_first

_LABELS: Mapping[type, Mapping[str, str]] = {
    ProvinceArticle: {
        "title": "Its full name, if that differs",
        "also": "Other names for it in orders",
        "is": "What it is",
        "centre": "It has a supply centre",
        "home": "It is a home centre of",
        "armies": "Armies can move to",
        "fleets": "Fleets can move to",
        "coasts": "Or, if it has several coasts, fleets can move to",
        "at": f'Where it is drawn: across and down, from 0 to {MAP_SIZE}, such as "305 610"',
        "formerly": "It takes the units and the owner of",
    },
    PowerArticle: {
        "title": "Its full name, if that differs",
        "adjective": "The word for its units, such as French",
        "units": "It starts with",
    },
    verbs.Rank: {"rank": "The text that names the powers"},
    verbs.SetUp: {"set-up": "The first year"},
    verbs.Leave: {"leave": "The player who leaves"},
    verbs.TakeOver: {"take-over": "The text that names the power"},
    verbs.GiveOrders: {"order": "The text that holds the orders"},
    verbs.Adjudicate: {"adjudicate": "Kind of orders", "title": "Name in the log, before the year"},
    verbs.Capture: {"capture": "What changes hands"},
    verbs.NewYear: {"new-year": "The year that begins"},
}
_USUAL_KEYS = ("is", "centre", "armies", "fleets")
_TERRAINS = {LAND: "Land", SEA: "Sea", IMPASSABLE: "Impassable"}


class _Hook(GameHook):
    linked_kinds = ("province",)

    def field(self, group: Group, key: str, usual: Field) -> Field:
        label = _LABELS.get(group.model, {}).get(key, usual.label)
        if group.model not in (ProvinceArticle, PowerArticle):
            return replace(usual, label=label)
        return replace(
            usual,
            shape=_shape(group, key) or usual.shape,
            label=label if group.head or key != "title" else usual.label,
            is_usual=usual.is_usual or key in _USUAL_KEYS,
            choice_words=_TERRAINS if key == "is" else {},
        )

    def follow_up(self, current_rules: Articles, before: Articles, after: Articles) -> Articles:
        return borders.mirror_borders(current_rules, before, after)


def _shape(group: Group, key: str) -> Shape | None:
    def provinces(*terrains: str) -> Picked:
        return Picked(lambda: _titles(_of_terrain(group.articles("province"), *terrains)))

    match key:
        case "armies":
            return provinces(LAND)
        case "fleets":
            return provinces(LAND, SEA)
        case "coasts":
            labels = {name: f"From the {words}" for name, words in COASTS.items()}
            return Entries(provinces(LAND, SEA), labels)
        case "formerly":  # The running game may have provinces that the Change retires.
            return Picked(lambda: _titles(group.rulebook.written["province"]))
        case "home":
            return Picked(lambda: _titles(group.articles("power")), is_single=True)
        case "units":
            return Picked(partial(_units, group))
    return None


def _of_terrain(provinces: Mapping[str, Keys], *terrains: str) -> dict[str, Keys]:
    return {
        name: keys
        for name, keys in provinces.items()
        if normalize(str(keys.get("is") or LAND)) in terrains
    }


def _titles(articles: Mapping[str, Keys]) -> dict[str, str]:
    titles = (
        (slug(name), upper_first(str(keys.get("title") or name))) for name, keys in articles.items()
    )
    return dict(sorted((it for it in titles if it[0]), key=lambda it: it[1]))


def _units(group: Group) -> dict[str, str]:
    """Return the words for each unit that can stand on land."""
    land = _of_terrain(group.articles("province"), LAND)
    keys_of = {slug(name): keys for name, keys in land.items()}
    units = {}
    for name, title in _titles(land).items():
        units[f"A {name}"] = f"{title}: an army"
        if keys_of[name].get("fleets"):
            units[f"F {name}"] = f"{title}: a fleet"
        for coast in (it for it in keys_of[name].get("coasts", ()) if it in COASTS):
            units[f"F {name}({coast})"] = f"{title}: a fleet on the {COASTS[coast]}"
    return units


HOOK = _Hook()
