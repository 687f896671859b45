"""Turning the articles into the adjudicator's map and opening position."""

from itlives.games.diplomacy.adjudicator.map import Map, Power, Province, Unit
from itlives.games.diplomacy.adjudicator.position import Position, opening_position
from itlives.games.diplomacy.rulebook import articles
from itlives.games.diplomacy.rulebook.rulebook import Rulebook
from itlives.rules import work
from itlives.rules.refusal import Refusal, within


def compile_map(rulebook: Rulebook) -> Map:
    work.spend(work.ARTICLE * len(rulebook.provinces))
    return Map(
        {name: _province(name, article) for name, article in rulebook.provinces.items()},
        {
            name: Power(it.title, it.adjective, it.color, it.also)
            for name, it in rulebook.powers.items()
        },
    )


def compile_opening(rulebook: Rulebook) -> Position:
    """Return the opening position, or raise a `Refusal` that points at a power's unit."""
    map_, units = rulebook.map, dict[str, Unit]()
    for name, power in rulebook.powers.items():
        for index, text in enumerate(power.units):
            with within("power", name, "units", index):
                unit = map_.reader.unit(name, text)
                if units.setdefault(unit.province, unit) is not unit:
                    reason = f"Two units would start in {map_.title(unit.province)}. Move one."
                    raise Refusal("bad-map", reason)
    return opening_position(map_, units.values())


def _province(name: str, article: articles.ProvinceArticle) -> Province:
    ways = {f"{name}/{coast}": others for coast, others in article.coasts.items()}
    if article.fleets:
        ways = {name: article.fleets}
    return Province(
        article.title,
        article.also,
        article.is_,
        article.centre,
        article.home,
        tuple(sorted(set(article.armies))),
        tuple((site, tuple(sorted(set(others)))) for site, others in ways.items()),
        article.at,
        article.formerly,
    )
