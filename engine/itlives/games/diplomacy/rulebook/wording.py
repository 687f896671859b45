"""Putting Diplomacy's own articles and names into words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from itlives.games.diplomacy.adjudicator.map import COASTS, IMPASSABLE, SEA
from itlives.games.diplomacy.rulebook import facts
from itlives.games.diplomacy.rulebook.articles import PowerArticle, ProvinceArticle
from itlives.games.diplomacy.rulebook.rulebook import Rulebook
from itlives.rules.glossary import Glossary
from itlives.rules.rulebook.revisions import Section
from itlives.rules.rulebook.wording import section
from itlives.rules.words import join_words


def glossary(rulebook: Rulebook, common: Glossary) -> Glossary:
    members = {name: count.words for name, count in facts.POWER_COUNTS.items()}
    counts = {
        name: (f"1 for each {{word}} that {{who}} {name}", f"{{who}} {name} {{some}}")
        for name in facts.PROVINCE_TESTS
    }
    titles = {name: f"province called {it.title}" for name, it in rulebook.provinces.items()}
    return replace(
        common,
        nouns={**common.nouns, **{name: fact.words for name, fact in facts.GAME_FACTS.items()}},
        members={**common.members, **members, "caretaker": "{who} is a caretaker"},
        counts={**common.counts, **counts},
        titles={**titles, **common.titles},
    )


def sections(rulebook: Rulebook, name: str, article: object) -> Iterable[Section] | None:
    """Describe an article, or return None if the usual wording serves."""
    if isinstance(article, ProvinceArticle):
        return _province_sections(rulebook, name, article)
    if isinstance(article, PowerArticle):
        signs = f"Its units are called {article.adjective}, and are drawn in {article.color}."
        also = section("Also called", join_words(article.also, "or"))
        return [*also, *section("Signs", signs), *section("Starts with", join_words(article.units))]
    return None


def _province_sections(
    rulebook: Rulebook, name: str, province: ProvinceArticle
) -> Iterator[Section]:
    def titles(names: Iterable[str]) -> str:
        return join_words(rulebook.provinces[other].title for other in names)

    kind = "Coastal land" if province.fleets or province.coasts else "Inland"
    kind = {SEA: "A sea", IMPASSABLE: "Impassable"}.get(province.is_, kind)
    centre = ", with a neutral centre" if province.centre else ""
    if province.home:
        centre = f", with a home centre of {rulebook.powers[province.home].title}"
    yield from section("It is", f"{kind}{centre}.")
    yield from section("In orders", join_words((name, *province.also), "or"))
    yield from section("Armies go to", titles(province.armies))
    coasts = (f"From the {COASTS[coast]}: {titles(way)}" for coast, way in province.coasts.items())
    yield from section("Fleets go to", titles(province.fleets), *coasts)
    yield from section("Formerly", join_words(province.formerly))
    yield from section("Drawn at", ", ".join(f"{x} {y}" for x, y in province.at))
