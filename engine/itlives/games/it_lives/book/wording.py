"""Each article in words. The published rulebook and every before-and-after are made of these."""

from collections.abc import Iterable, Iterator

from itlives.core.articles import Article, Style, Term
from itlives.games.it_lives.book import articles, vocabulary
from itlives.games.it_lives.book.articles import Attribute, Key, MoveRule, Provision, Rule, Template
from itlives.games.it_lives.book.glossary import Glossary
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.language import limits
from itlives.language.edits import Label
from itlives.language.effects import Line, describe
from itlives.language.requirement import Requirement
from itlives.language.words import series

IGNORING = {
    "move": "It is refused.",
    "template": "It is not found, and its special sleeps. Its parts keep their figures.",
    "weather": "It is still drawn, but has no effect, and no formula sees it.",
}


_HOLDERS = {"player": "players", "creature": "Creatures and parts", "game": "the game, for a Round"}


def article(rulebook: Rulebook, label: Label) -> Article | None:
    found = rulebook.section(label.kind).get(label.name)
    if found is None:
        return None
    ignoring = _ignoring(label, found) if label.kind == "rule" else IGNORING.get(label.kind)
    title = rulebook.title(label)
    terms = [*_term("Title", title, style="title"), *_terms(rulebook, label.name, found)]
    keys = rulebook.written[label.kind][label.name]
    written = {key: value for key, value in keys.items() if key != "rulings"}
    return Article(label, title, terms, written, ignoring, label in rulebook.marked)


def _ignoring(label: Label, rule: Rule) -> str | None:
    if label == articles.SLAB:
        return None
    if rule.ignored:
        return rule.ignored
    if rule.permits:
        return "The engine does nothing that it says. Who may make a Move is settled without it."
    if rule.effects or rule.bonus:
        return "The engine does nothing that it says."
    return "Nobody carries it out, not even the Shelley by decree."


def _term(heading: str, *texts: str | None, style: Style = "lines") -> Iterator[Term]:
    """No term at all where there is nothing to say."""
    if lines := [Line(text) for text in texts if text]:
        yield Term(heading, lines, style)


def _terms(rulebook: Rulebook, name: str, found: object) -> Iterator[Term]:
    yield from _term("Text", getattr(found, "text", None), style="text")
    match found:
        case Attribute():
            yield from _attribute(name, found)
        case Template():
            yield from _template(rulebook, name, found)
        case MoveRule():
            yield from _move(rulebook, name, found)
        case articles.Weather():
            yield from _provision(rulebook, found)
            yield from _term("Retired", "It is no longer drawn." if found.retired else None)
        case Rule():
            yield from _settings(Glossary(rulebook), found)
            yield from _provision(rulebook, found)
            yield from _term("If marked", found.ignored, style="detail")
            for ruling in found.rulings:
                heading = f"Ruling {ruling.number}{' †' * ruling.departs}"
                yield Term(heading, [Line(ruling.text)], "ruling", f"ruling-{ruling.number}")


def _attribute(name: str, attribute: Attribute) -> Iterator[Term]:
    top = "and up" if attribute.max == limits.CEILING else f"to {attribute.max:,}"
    of_a_part = attribute.of == "creature"
    yield from _term("In formulas", f"`{name}`")
    yield from _term("Belongs to", _HOLDERS[attribute.of])
    yield from _term("Range", f"{attribute.min:,} {top}")
    yield from _term("Default", f"{attribute.default:,}{' for each part' * of_a_part}")
    yield from _term("Vital", "At 0 the Creature is Incapacitated." if attribute.vital else None)
    yield from _term("Word for one", attribute.one, style="detail")


def _template(rulebook: Rulebook, name: str, template: Template) -> Iterator[Term]:
    yield from _term("Type", template.type)
    too_rare = template.rarity >= rulebook.built_in(articles.GainingBodyparts).rarest
    yield from _term("Rarity", f"{template.rarity}{', too rare to be found' * too_rare}")
    yield from _term("Figures", Glossary(rulebook).figures(name) or "none")
    if special := template.special:
        yield from _term("Special", special.text)
        yield from _provision(rulebook, special)
        yield from _term("Pair", special.pair and f"It counts once among the {special.pair}.")
    yield from _term("Retired", "It is no longer found." if template.retired else None)


def _provision(rulebook: Rulebook, provision: Provision) -> Iterator[Term]:
    glossary = Glossary(rulebook, "Fate") if provision.happens_once else Glossary(rulebook)
    yield from _term("While", f"`{provision.while_}`" if provision.while_ else None)
    yield from _term("Bonus", glossary.bonus(provision.bonus))
    yield from _term("Permits", series(rulebook.moves[name].title for name in provision.permits))
    if provision.effects:
        occasions = vocabulary.occasions(rulebook)
        once = ", once for the whole game" * provision.happens_once
        yield from _term("Occasion", *(occasions[name].words + once for name in provision.on))
        yield Term("Effects", describe(provision.effects, glossary), "steps")


def _move(rulebook: Rulebook, name: str, move: MoveRule) -> Iterator[Term]:
    glossary = Glossary(rulebook)
    keys = (
        f"`{key}:` {about.meaning}{' (optional)' * about.optional}"
        for key, about in move.keys.items()
    )
    yield from _term("Write", f"`move: {name}`", *keys)
    if name in articles.SHELLEYS_MOVES:
        return
    yield from _term("Cost", glossary.cost(name))
    yield from _term("When", "At any time, Round or no Round." if move.anytime else None)
    permitters = [
        f"the {label.kind} {rulebook.title(label)}" for label in rulebook.permitters.get(name, ())
    ]
    yield from _term("Permitted by", series(permitters, "or"))
    requirements = [*(each for key in move.keys.values() for each in key.where), *move.requires]
    choices = (line for key, about in move.keys.items() for line in _choice(key, about, glossary))
    yield from _term("Needs", *choices, *map(_requirement, move.requires))
    # A key's own text may not say what it is, and the other kinds show elsewhere.
    unsaid = {key: each for key, each in move.keys.items() if each.text and not each.from_}
    kinds = (f"`{key}` is a {each.is_}" for key, each in unsaid.items())
    yield from _term("Kinds of key", *kinds, style="detail")
    if move.effects:
        yield Term("Effects", describe(move.effects, glossary), "steps")
    under = series(rulebook.rules[rule].title for rule in move.under)
    yield from _term("Under", under)
    yield from _term("Told as", move.told, "by its effects" if move.quiet else None, style="detail")
    yield from _term("Refused with", *_refusals(requirements), style="detail")


def _choice(name: str, key: Key, glossary: Glossary) -> Iterator[str]:
    if key.from_:
        yield f"`{name}` is among {glossary.group(key.from_)}."
    for requirement in key.where:
        yield f"To qualify as `{name}`: {_requirement(requirement)}"
    best = [f"one for which `{key.prefer}`"] if key.prefer else []
    best += [f"the lowest `{key.lowest}`"] if key.lowest else []
    if best:
        yield f"Of several, `{name}` means {', and then '.join(best)}."


def _requirement(requirement: Requirement) -> str:
    return f"{requirement.text or ''} `{requirement.that}`".lstrip()


def _refusals(requirements: Iterable[Requirement]) -> Iterator[str]:
    for each in requirements:
        if each.otherwise or "code" in each.model_fields_set:
            yield f"{each.code}: {each.otherwise or 'the usual words'}"


def _settings(glossary: Glossary, rule: Rule) -> Iterator[Term]:
    match rule:
        case articles.Winning():
            yield from _term("Winner's title", rule.winners_title)
        case articles.Rolls():
            yield from _term("Die", f"{rule.die:,} sides")
        case articles.Creatures():
            yield from _term("A new Creature", ", ".join(rule.body))
        case articles.Bodyparts():
            yield from _term("Types", ", ".join(rule.types))
        case articles.GainingBodyparts():
            yield from _term("Rarity Numbers", f"0 to {rule.rarest}")
        case articles.Attacks():
            yield from _term("Spoils", series(map(glossary.attribute, rule.spoils)) or "nothing")
        case articles.Initiative():
            yield from _term("Scores", ", then ".join(f"`{score}`" for score in rule.scores))
        case articles.Blows():
            yield from _term("Roll to aim", f"`{rule.aim}`")
            yield from _term("Roll to strike", f"`{rule.strike}`")
