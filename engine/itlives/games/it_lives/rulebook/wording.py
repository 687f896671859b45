"""The words for the names and the articles that only It Lives! has."""

from collections.abc import Iterator

from itlives.games.it_lives.rulebook import articles
from itlives.games.it_lives.rulebook.articles import Template, Weather
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.rules.edits import Label
from itlives.rules.glossary import Glossary
from itlives.rules.rulebook.revisions import Section
from itlives.rules.rulebook.wording import provision_sections, section

EFFECT_OF_A_MARK = {
    "move": "It is refused.",
    "template": "It is not found, and its special has no effect. Its parts keep their figures.",
    "weather": "It is still drawn, but has no effect, and no formula sees it.",
}
_NOUNS = {
    **{name: f"the {name}" for name in ("opponent", "part")},
    "weather": "the Weather",
    "broke": "the Blow broke the part",
}
_MEMBERS = {
    "dead": "{whose} Creature is Dead",
    "incapacitated": "{whose} Creature is Incapacitated",
    "fighting": "{who} is fighting",
    "attacking": "{who} is the attacker",
    "listed": "{who} is on sale",
    "sacked": "the number of Labs that {who} has sacked",
    "spares": "the number of {whose} spare parts",
    "broken": "the number of {whose} Broken parts",
    "type": "{whose} Type",
    "rarity": "{whose} Rarity",
}
_GROUPS = {
    "market": "the parts on the Market",
    "creature": "the parts of {whose} Creature",
    "spares": "{whose} spare parts",
}
_COUNTS = {
    "wearing": ('the number of {whose} unbroken "{word}" parts', "{who} wears {some}"),
    "has": ('the number of "{word}" parts in {whose} Creature', "{whose} Creature has {some}"),
    "holding": ('the number of {whose} spare "{word}" parts', "{who} has {some} spare"),
}


def glossary(rulebook: Rulebook, common: Glossary) -> Glossary:
    titles = {name: rulebook.title(Label("weather", name)) for name in rulebook.weather}
    return _Glossary(
        common.actor,
        {**_NOUNS, **common.nouns},
        common.units,
        {**common.members, **_MEMBERS},
        {**common.groups, **_GROUPS},
        _COUNTS,
        {**common.titles, **titles},
    )


class _Glossary(Glossary):
    """`broken` is a number for a player, and a condition for a part."""

    def condition(self, path: tuple[str, ...]) -> str:
        is_broken = path[-1] == "broken"
        return f"{self.subject(path[:-1])} is Broken" if is_broken else self.subject(path)


def describe_figures(rulebook: Rulebook, template: str) -> str:
    """Return a template's figures that are not 0, such as "Muscle 3, Speed 1"."""
    return ", ".join(
        f"{attribute.title}\u00a0{figure}"
        for name, attribute in rulebook.creature_attributes.items()
        if (figure := rulebook.figure(template, name))
    )


def template_sections(rulebook: Rulebook, name: str, template: Template) -> Iterator[Section]:
    yield from section("Type", template.type)
    yield from section("Tags", ", ".join(template.tags))
    too_rare = template.rarity >= rulebook.built_in(articles.GainingBodyparts).rarest
    yield from section("Rarity", f"{template.rarity}{', too rare to be found' * too_rare}")
    yield from section("Figures", describe_figures(rulebook, name) or "none")
    if special := template.special:
        yield from section("Special", special.text)
        yield from provision_sections(rulebook, special)
        yield from section("Pair", special.pair and f"It counts once among the {special.pair}.")
    yield from section("Retired", "It is no longer found." if template.retired else None)


def weather_sections(rulebook: Rulebook, weather: Weather) -> Iterator[Section]:
    yield from provision_sections(rulebook, weather)
    yield from section("Retired", "It is no longer drawn." if weather.retired else None)
