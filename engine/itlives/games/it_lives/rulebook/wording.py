"""Putting articles into words, for the published rulebook and for showing what a Change does."""

from collections.abc import Iterable, Iterator
from itertools import chain

from itlives.games.it_lives.rulebook import articles, vocabulary
from itlives.games.it_lives.rulebook.articles import (
    Attribute,
    Key,
    MoveRule,
    Provision,
    Rule,
    Template,
)
from itlives.games.it_lives.rulebook.glossary import describe_figures, glossary_of
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.rules import limits
from itlives.rules.edits import Label
from itlives.rules.effects import Line, describe
from itlives.rules.glossary import Glossary
from itlives.rules.requirement import Requirement
from itlives.rules.rulebook.revisions import Article, Section, Style
from itlives.rules.words import join_words

EFFECT_OF_A_MARK = {
    "move": "It is refused.",
    "template": "It is not found, and its special has no effect. Its parts keep their figures.",
    "weather": "It is still drawn, but has no effect, and no formula sees it.",
}


_HOLDERS = {"player": "players", "creature": "Creatures and parts", "game": "the game, for a Round"}


def describe_article(rulebook: Rulebook, label: Label) -> Article | None:
    """Return an article in words, or None if the rulebook does not have it."""
    article = rulebook.section(label.kind).get(label.name)
    if article is None:
        return None
    if_marked = (
        _effect_of_marking_rule(label, article)
        if label.kind == "rule"
        else EFFECT_OF_A_MARK.get(label.kind)
    )
    title = rulebook.title(label)
    sections = [*_section("Title", title, style="title"), *_sections(rulebook, label.name, article)]
    keys = rulebook.written[label.kind][label.name]
    written = {key: value for key, value in keys.items() if key != "rulings"}
    return Article(label, title, sections, written, if_marked, label in rulebook.marked)


def _effect_of_marking_rule(label: Label, rule: Rule) -> str | None:
    if label == articles.SLAB:
        return None
    if rule.ignored:
        return rule.ignored
    if rule.permits:
        return "The engine does nothing that it says. Who may make a Move is settled without it."
    if rule.effects or rule.bonus:
        return "The engine does nothing that it says."
    return "Nobody carries it out, not even the Shelley by decree."


def _section(heading: str, *texts: str | None, style: Style = "lines") -> Iterator[Section]:
    """Yield a section with a line for each text, or nothing if every text is empty."""
    if lines := [Line(text) for text in texts if text]:
        yield Section(heading, lines, style)


def _sections(rulebook: Rulebook, name: str, article: object) -> Iterator[Section]:
    yield from _section("Text", getattr(article, "text", None), style="text")
    match article:
        case Attribute():
            yield from _attribute_sections(name, article)
        case Template():
            yield from _template_sections(rulebook, name, article)
        case MoveRule():
            yield from _move_sections(rulebook, name, article)
        case articles.Weather():
            yield from _provision_sections(rulebook, article)
            yield from _section("Retired", "It is no longer drawn." if article.retired else None)
        case Rule():
            yield from _built_in_sections(glossary_of(rulebook), article)
            yield from _provision_sections(rulebook, article)
            yield from _section("If marked", article.ignored, style="detail")
            for ruling in article.rulings:
                heading = f"Ruling {ruling.number}{' †' * ruling.departs}"
                yield Section(heading, [Line(ruling.text)], "ruling", f"ruling-{ruling.number}")


def _attribute_sections(name: str, attribute: Attribute) -> Iterator[Section]:
    upper_end = "and up" if attribute.max == limits.CEILING else f"to {attribute.max:,}"
    is_per_part = attribute.of == "creature"
    yield from _section("In formulas", f"`{name}`")
    yield from _section("Belongs to", _HOLDERS[attribute.of])
    yield from _section("Range", f"{attribute.min:,} {upper_end}")
    yield from _section("Default", f"{attribute.default:,}{' for each part' * is_per_part}")
    yield from _section("Vital", "At 0 the Creature is Incapacitated." if attribute.vital else None)
    yield from _section("Word for one", attribute.one, style="detail")


def _template_sections(rulebook: Rulebook, name: str, template: Template) -> Iterator[Section]:
    yield from _section("Type", template.type)
    too_rare = template.rarity >= rulebook.built_in(articles.GainingBodyparts).rarest
    yield from _section("Rarity", f"{template.rarity}{', too rare to be found' * too_rare}")
    yield from _section("Figures", describe_figures(rulebook, name) or "none")
    if special := template.special:
        yield from _section("Special", special.text)
        yield from _provision_sections(rulebook, special)
        yield from _section("Pair", special.pair and f"It counts once among the {special.pair}.")
    yield from _section("Retired", "It is no longer found." if template.retired else None)


def _provision_sections(rulebook: Rulebook, provision: Provision) -> Iterator[Section]:
    glossary = glossary_of(rulebook, "Fate") if provision.happens_once else glossary_of(rulebook)
    yield from _section("While", f"`{provision.while_}`" if provision.while_ else None)
    yield from _section("Bonus", glossary.bonus(provision.bonus))
    yield from _section(
        "Permits", join_words(rulebook.moves[name].title for name in provision.permits)
    )
    if provision.effects:
        occasions = vocabulary.occasions(rulebook)
        once = ", once for the whole game" * provision.happens_once
        yield from _section("Occasion", *(occasions[name].words + once for name in provision.on))
        yield Section("Effects", describe(provision.effects, glossary), "steps")


def _move_sections(rulebook: Rulebook, name: str, move: MoveRule) -> Iterator[Section]:
    glossary = glossary_of(rulebook).naming([*move.keys])
    keys = (
        f"`{key_name}:` {key.description}{' (optional)' * key.optional}"
        for key_name, key in move.keys.items()
    )
    yield from _section("Write", f"`move: {name}`", *keys)
    if name in articles.SHELLEYS_MOVES:
        return
    yield from _section("Cost", glossary.cost(move.cost))
    yield from _section("When", "At any time, Round or no Round." if move.anytime else None)
    permitted_by = [
        f"the {label.kind} {rulebook.title(label)}" for label in rulebook.permitted_by.get(name, ())
    ]
    yield from _section("Permitted by", join_words(permitted_by, "or"))
    requirements = [*chain.from_iterable(key.where for key in move.keys.values()), *move.requires]
    choices = (
        line
        for key_name, key in move.keys.items()
        for line in _describe_part_key(key_name, key, glossary)
    )
    yield from _section("Needs", *choices, *map(_describe_requirement, move.requires))
    # A key's own text replaces the words for its kind. A part's kind shows under "Needs".
    kinds = (
        f"`{key_name}` is a {key.is_}"
        for key_name, key in move.keys.items()
        if key.text and not key.from_
    )
    yield from _section("Kinds of key", *kinds, style="detail")
    if move.effects:
        yield Section("Effects", describe(move.effects, glossary), "steps")
    under = join_words(rulebook.rules[rule].title for rule in move.under)
    yield from _section("Under", under)
    yield from _section(
        "Told as", move.told, "by its effects" if move.quiet else None, style="detail"
    )
    yield from _section("Refused with", *_describe_refusals(requirements), style="detail")


def _describe_part_key(name: str, key: Key, glossary: Glossary) -> Iterator[str]:
    if key.from_:
        yield f"`{name}` is among {glossary.group(key.from_)}."
    for requirement in key.where:
        yield f"To qualify as `{name}`: {_describe_requirement(requirement)}"
    preferences = [f"one for which `{key.prefer}`"] if key.prefer else []
    preferences += [f"the lowest `{key.lowest}`"] if key.lowest else []
    if preferences:
        yield f"Of several, `{name}` means {', and then '.join(preferences)}."


def _describe_requirement(requirement: Requirement) -> str:
    return f"{requirement.text or ''} `{requirement.that}`".lstrip()


def _describe_refusals(requirements: Iterable[Requirement]) -> Iterator[str]:
    for requirement in requirements:
        if requirement.otherwise or "code" in requirement.model_fields_set:
            yield f"{requirement.code}: {requirement.otherwise or 'the usual words'}"


def _built_in_sections(glossary: Glossary, rule: Rule) -> Iterator[Section]:
    """Yield the sections for the keys that only a built-in rule has."""
    match rule:
        case articles.Winning():
            yield from _section("Winner's title", rule.winners_title)
        case articles.Rolls():
            yield from _section("Die", f"{rule.die:,} sides")
        case articles.Creatures():
            yield from _section("A new Creature", ", ".join(rule.body))
        case articles.Bodyparts():
            yield from _section("Types", ", ".join(rule.types))
        case articles.GainingBodyparts():
            yield from _section("Rarity Numbers", f"0 to {rule.rarest}")
        case articles.Attacks():
            yield from _section("Spoils", join_words(map(glossary.title, rule.spoils)) or "nothing")
        case articles.Initiative():
            yield from _section("Scores", ", then ".join(f"`{score}`" for score in rule.scores))
        case articles.Blows():
            yield from _section("Roll to aim", f"`{rule.aim}`")
            yield from _section("Roll to strike", f"`{rule.strike}`")
