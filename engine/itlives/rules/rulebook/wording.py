"""Putting articles into words, for the published rulebook and for showing what a Change does."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from itlives.rules import limits
from itlives.rules.edits import Label
from itlives.rules.effects import Effects, Line, describe
from itlives.rules.formula import ParsedFormula
from itlives.rules.glossary import Glossary
from itlives.rules.requirement import Requirement
from itlives.rules.rulebook import articles, vocabulary
from itlives.rules.rulebook.articles import Attribute, Key, MoveRule, Provision, Rule, Template
from itlives.rules.rulebook.glossary import glossary_of, glossary_of_move
from itlives.rules.rulebook.revisions import Article, Revision, Section, Style
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.words import join_words, pluralize, upper_first, with_a

_EFFECT_OF_A_MARK = {
    "move": "It is refused.",
    "template": "No more such things are made, and its effects do not happen.",
    "ending": "Its conditions are not tested, and its winners get nothing from it.",
}
_HOLDERS = {
    "account": "each account, permanently",
    "player": "players",
    "creature": "Creatures and parts",
    "game": "the game",
    **{kind: f"each {kind}" for kind in ("thing", "place", "part")},
}
_SENDERS = {"shelley": "Only the Shelley.", "anyone": "Anyone, player or not."}

_WHOLE = "If it may have begun after dawn, the rest of that Nday does not count."
_SEALED = (
    "Each player sends one of these Moves in secret, and their last one stands. Once all have sent "
    "one or the time is up, they are revealed, and play in the order of joining."
)


_SECRET_ORDERS = (
    "Each player sends one of these Moves under seal, and their last one stands. Once all have "
    "sent one or the time is up, the Scribe plays them in secret, in the order of joining."
)
_SEEN_BY = {
    "owner": "Only its owner and the Scribe can see it, until the secret is revealed.",
    "nobody": "Only the Scribe can see it, until the secret is revealed.",
}


def describe_article(rulebook: Rulebook, label: Label) -> Article | None:
    """Return an article in words, or None if the rulebook does not have it."""
    article = rulebook.section(label.kind).get(label.name)
    if article is None:
        return None
    title, own = rulebook.title(label), rulebook.extension.sections(rulebook, label.name, article)
    sections = [
        *section("Title", title, style="title"),
        *section("Text", getattr(article, "text", None), style="text"),
        *(usual_sections(rulebook, label.name, article) if own is None else own),
    ]
    written, if_marked = rulebook.written[label.kind][label.name], effect_of_mark(rulebook, label)
    return Article(label, title, sections, written, if_marked, label in rulebook.marked)


def describe_revision(old: Rulebook, new: Rulebook, label: Label) -> Revision | None:
    """Return an article's wording before and after, or None if neither rulebook has it."""
    before, after = describe_article(old, label), describe_article(new, label)
    if before is None:
        return Revision("added", None, after) if after else None
    if after is None or (_is_retired(new, label) and not _is_retired(old, label)):
        return Revision("retired", before, after)
    return Revision("altered", before, after)


def effect_of_mark(rulebook: Rulebook, label: Label) -> str | None:
    """Say what happens while an article is marked, or return None if it can't be marked."""
    if not rulebook.can_be_marked(label):
        return None
    if label.kind != "rule":
        return rulebook.extension.effect_of_mark(rulebook, label) or _EFFECT_OF_A_MARK[label.kind]
    rule = rulebook.rules[label.name]
    if rule.ignored:
        return rule.ignored
    if rule.permits:
        return "The engine does nothing that it says. Who may make a Move is settled without it."
    if rule.effects or rule.bonus:
        return "The engine does nothing that it says."
    return "Nobody carries it out, not even the Shelley by decree."


def section(heading: str, *texts: str | None, style: Style = "lines") -> Iterator[Section]:
    """Yield a section with a line for each text, or nothing if every text is empty."""
    if lines := [Line(text) for text in texts if text]:
        yield Section(heading, lines, style)


def provision_sections(rulebook: Rulebook, provision: Provision) -> Iterator[Section]:
    occasions = vocabulary.occasions(rulebook)
    has_no_player = provision.happens_once or isinstance(provision, Template)
    glossary = glossary_of(rulebook, "Fate" if has_no_player else "the player")
    for name in provision.on:
        glossary = glossary.naming(
            [role for role in occasions[name].roles if role not in glossary.nouns]
        )
    yield from _condition("While", provision.while_, glossary)
    yield from section("Bonus", glossary.bonus(provision.bonus))
    yield from section("Permits", join_words(rulebook.moves[m].title for m in provision.permits))
    if provision.effects:
        note = ", once for the whole game" * provision.happens_once
        if provision.every:
            note = f", if its number is a multiple of {provision.every:,}{note}"
        words = [occasions[name].words + note for name in provision.on]
        if isinstance(provision, Template):
            words = [text.replace("the player", "its owner") for text in words]
        yield from section("Occasion", *words)
        yield from _effects("Effects", provision.effects, glossary)


def _is_retired(rulebook: Rulebook, label: Label) -> bool:
    return getattr(rulebook.section(label.kind)[label.name], "retired", False)


def _formula(heading: str, formula: ParsedFormula | None, glossary: Glossary) -> Iterator[Section]:
    return section(heading, glossary.value(formula) if formula else None)


def _condition(
    heading: str, formula: ParsedFormula | None, glossary: Glossary
) -> Iterator[Section]:
    return section(heading, glossary.holds(formula) if formula else None)


def _effects(heading: str, effects: Effects, glossary: Glossary) -> Iterator[Section]:
    if effects:
        yield Section(heading, describe(effects, glossary), "steps")


def usual_sections(rulebook: Rulebook, name: str, article: object) -> Iterator[Section]:
    """Describe an article of a kind that every game has, apart from its title and text."""
    match article:
        case Attribute():
            yield from _attribute_sections(rulebook, name, article)
        case Template():
            yield from _template_sections(rulebook, article)
        case articles.Place():
            yield from _place_sections(rulebook, name, article)
        case MoveRule():
            yield from _move_sections(rulebook, name, article)
        case articles.Phase():
            yield from _phase_sections(rulebook, article)
        case articles.Ending():
            glossary = glossary_of(rulebook, "the winner").naming(
                {"winners": "the number of winners"}
            )
            yield from _condition("When", article.when, glossary)
            yield from _condition("Won if", article.winners, glossary_of(rulebook))
            yield from _effects("For each winner", article.effects, glossary)
        case Rule():
            yield from _built_in_sections(rulebook, article)
            yield from provision_sections(rulebook, article)
            yield from section("If marked", article.ignored, style="detail")
            for ruling in article.rulings:
                heading = f"Ruling {ruling.number}{' †' * ruling.departs}"
                yield Section(heading, [Line(ruling.text)], "ruling", f"ruling-{ruling.number}")


def _attribute_sections(rulebook: Rulebook, name: str, attribute: Attribute) -> Iterator[Section]:
    glossary = glossary_of(rulebook)
    holder = _HOLDERS.get(attribute.of) or f"each {glossary.title(attribute.of)}"
    if attribute.lasting and attribute.of != "account":
        holder += f", from one {rulebook.about.contest} to the next"
    yield from section("In formulas", f"`{name}`")
    yield from section("Belongs to", holder)
    if attribute.is_ == "number":
        upper_end = "and up" if attribute.max == limits.CEILING else f"to {attribute.max:,}"
        is_open = attribute.min == -limits.NUMBER and attribute.max == limits.CEILING
        yield from section("Range", "any number" if is_open else f"{attribute.min:,} {upper_end}")
    else:
        words = join_words((_value(word, glossary, of=name) for word in attribute.among), "or")
        yield from section("Holds", words or with_a(attribute.is_))
    yield from _formula("Equals", attribute.equals, glossary)
    if not attribute.equals:
        empty = "nobody" if attribute.is_ == "player" else "nothing"
        start = _value(attribute.start, glossary, empty, name)
        yield from section("Default", start + " for each part" * (attribute.of == "creature"))
    yield from section("Vital", "At 0 the Creature is Incapacitated." if attribute.vital else None)
    yield from section("Hidden", "It is kept out of tables and stories." * attribute.hidden)
    yield from section("Secret", _SEEN_BY.get(attribute.seen_by))
    yield from section("Word for one", attribute.one, style="detail")


def _value(value: Any, glossary: Glossary, empty: str = "nothing", of: str = "") -> str:
    """Put the value of a key into words. `of` is the Attribute that holds it, if one does."""
    match value:
        case str() if value in glossary.choices.get(of, ()):
            return value.replace("-", " ")
        case bool():
            return "yes" if value else "no"
        case int():
            return f"{value:,}"
        case ParsedFormula():
            return glossary.value(value)
        case tuple() | list():
            return ", ".join(_value(item, glossary, of=of) for item in value) or empty
        case dict():
            return _figures(value, glossary) or empty
    return glossary.titles.get(value) or glossary.units.get(value, (value, value))[1] or empty


def _figures(figures: Mapping[str, Any], glossary: Glossary, separator: str = ", ") -> str:
    return separator.join(
        f"{glossary.title(key)} {_value(each, glossary, of=key)}" for key, each in figures.items()
    )


def _template_sections(rulebook: Rulebook, template: Template) -> Iterator[Section]:
    glossary = glossary_of(rulebook)
    yield from section("Tags", ", ".join(template.tags))
    yield from section("Figures", _figures(template.figures, glossary))
    yield from section("One for each of", _figures(template.variants, glossary, "; "))
    where = f", in {glossary.title(template.in_)}" if template.in_ else ""
    yield from section("At the start", f"{template.stock:,}{where}" if template.stock else None)
    if template.limit != template.stock:
        yield from section("At most", f"{template.limit:,}" if template.limit else "no limit")
    lasts = f"from one {rulebook.about.contest} to the next"
    yield from section("Lasts", lasts * template.lasting)
    yield from provision_sections(rulebook, template)
    yield from section("Hidden", "It is kept out of tables and stories." * template.hidden)
    yield from section("Called", template.called, template.plural, style="detail")
    yield from section("Retired", "No more are made." * template.retired)


def _place_sections(rulebook: Rulebook, name: str, place: articles.Place) -> Iterator[Section]:
    glossary = glossary_of(rulebook)
    yield from section("Belongs to", "Each player has their own." * (place.of == "player"))
    yield from section("Secret", _SEEN_BY.get(place.seen_by))
    neighbours = rulebook.neighbours.get(name, ())
    yield from section("Neighbours", join_words(map(glossary.title, neighbours)))
    yield from section("Tags", ", ".join(place.tags))
    yield from section("Figures", _figures(place.figures, glossary))


def _phase_sections(rulebook: Rulebook, phase: articles.Phase) -> Iterator[Section]:
    glossary = glossary_of(rulebook, "Fate")
    yield from section("Moves", join_words(rulebook.moves[name].title for name in phase.moves))
    yield from _condition("A player may act if", phase.who, glossary_of(rulebook))
    yield from section("Others are told", phase.otherwise, style="detail")
    yield from section("Order", "The players take turns, in the order of joining." * phase.turns)
    yield from section(
        "Sealed", (_SECRET_ORDERS if rulebook.has_secrets else _SEALED) * phase.sealed
    )
    heading = "Ndays for each turn" if phase.turns else "Ndays until it closes"
    yield from _formula(heading, phase.ndays, glossary)
    yield from section("Whole Ndays", _WHOLE * phase.whole)
    yield from _condition("Closes once", phase.until, glossary)
    yield from _effects("As it opens", phase.opening, glossary)
    yield from _effects(
        f"As it closes{', in secret' * rulebook.has_secrets}", phase.closing, glossary
    )
    yield from section("Then comes", phase.then and rulebook.phases[phase.then].title)


def _move_sections(rulebook: Rulebook, name: str, move: MoveRule) -> Iterator[Section]:
    glossary = glossary_of_move(rulebook, move.keys)
    keys = (f"`{key_name}:` {_describe_key(key)}" for key_name, key in move.keys.items())
    yield from section("Write", f"`move: {name}`", *keys)
    if ("move", name) in rulebook.extension.fixed:
        return
    yield from section("Who", _SENDERS.get(move.by), "Its sender joins the game." * move.joins)
    yield from section("Cost", glossary.cost(move.cost))
    yield from section("When", *_describe_when(rulebook, name, move))
    if move.consent:
        other = glossary.subject((move.keys[move.consent].as_ or move.consent,))
        yield from section("Consent", f"It is an offer, and plays only if {other} accepts it.")
    permitted_by = [
        f"the {label.kind} {rulebook.title(label)}" for label in rulebook.permitted_by.get(name, ())
    ]
    yield from section("Permitted by", join_words(permitted_by, "or"))
    choices = (
        line
        for variable, key in move.variables.items()
        for line in _describe_choosing(variable, key, glossary)
    )
    needs = (_describe_requirement(requirement, glossary) for requirement in move.requires)
    yield from section("Needs", *choices, *needs)
    # A key's own text replaces the words for its kind. A part's kind shows under "Needs".
    kinds = (
        f"`{key_name}` is {with_a(key.is_)}"
        for key_name, key in move.keys.items()
        if key.text and not key.from_
    )
    yield from section("Kinds of key", *kinds, style="detail")
    usual = (f"`{k}`: {glossary.value(key.usual)}" for k, key in move.keys.items() if key.usual)
    yield from section("Suggested values", *usual, style="detail")
    yield from _effects("Effects", move.effects, glossary)
    yield from section("Under", join_words(rulebook.rules[rule].title for rule in move.under))
    told = glossary.sentence(move.told or "")
    yield from section("Told as", told, "by its effects" * move.quiet, style="detail")
    requirements = [*chain.from_iterable(key.where for key in move.keys.values()), *move.requires]
    yield from section("Refused with", *_describe_refusals(requirements), style="detail")


def _describe_key(key: Key) -> str:
    notes = ["optional"] if key.optional else []
    if key.is_ == "text" and "max" in key.model_fields_set:
        notes.append(f"at most {pluralize(key.most_characters, 'character')}")
    elif key.model_fields_set & {"min", "max"}:
        notes.append(f"{key.min:,} {'or more' if key.max == limits.NUMBER else f'to {key.max:,}'}")
    if key.default_ is not None:
        notes.append(f"{key.default_} if left out")
    if key.is_ == "template" and key.among:
        notes.append(join_words(key.among, "or"))
    if key.is_ == "account":
        notes.append("who need not be in the game")
    if key.as_:
        notes.append(f"called the {key.as_} below")
    return f"{key.description} ({'; '.join(notes)})" if notes else key.description


def _describe_when(rulebook: Rulebook, name: str, move: MoveRule) -> Iterator[str]:
    if move.anytime:
        yield "At any time, Round or no Round."
    if phases := rulebook.phases_of.get(name):
        titles = join_words((rulebook.phases[phase].title for phase in phases), "or")
        yield f"During {titles}.{' The turn does not pass.' * move.keeps_turn}"
        if sealed := [rulebook.phases[it].title for it in phases if it in rulebook.sealed_phases]:
            where = f"In {join_words(sealed)}, it" if len(sealed) < len(phases) else "It"
            plays = "the Scribe plays it" if rulebook.has_secrets else "plays at the reveal"
            yield f"{where} is sent under seal, and {plays}."
    if move.cooldown:
        times = {1: "once", 2: "twice"}.get(move.times, f"{move.times} times")
        period = "an Nday" if move.cooldown == 1 else f"in {pluralize(move.cooldown, 'Nday')}"
        yield f"At most {times} {period}, for each player."


def _describe_choosing(name: str, key: Key, glossary: Glossary) -> Iterator[str]:
    subject = glossary.subject((name,))
    if key.from_:
        yield f"{upper_first(subject)} is among {glossary.group(key.from_)}."
    for requirement in key.where:
        yield f"To qualify as {subject}: {_describe_requirement(requirement, glossary)}"
    preferences = [f"one where {glossary.holds(key.prefer)}"] if key.prefer else []
    preferences += [f"the one where {glossary.value(key.lowest)} is lowest"] if key.lowest else []
    if preferences:
        yield f"If several fit, {subject} is {', and then '.join(preferences)}."


def _describe_requirement(requirement: Requirement, glossary: Glossary) -> str:
    """Give the formula in words even if there is a text, since nothing checks that text."""
    words = glossary.holds(requirement.that)
    return (
        f"{requirement.text} (That is, {words}.)" if requirement.text else f"{upper_first(words)}."
    )


def _describe_refusals(requirements: Iterable[Requirement]) -> Iterator[str]:
    for requirement in requirements:
        if requirement.otherwise or "code" in requirement.model_fields_set:
            yield f"{requirement.code}: {requirement.otherwise or 'the usual words'}"


def _built_in_sections(rulebook: Rulebook, rule: Rule) -> Iterator[Section]:
    """Yield a section for each key that only this built-in rule has."""
    glossary = glossary_of(rulebook)
    for name, field in type(rule).model_fields.items():
        if name in Rule.model_fields or (value := getattr(rule, name)) is None:
            continue
        if name == "makes" and rulebook.settings.get("has-purse"):
            yield from section("Points and shillings", _describe_purse(value))
        elif not isinstance(rule, articles.About) or name == "players":
            yield from section(field.title or name, _value(value, glossary))
        elif name != "makes":
            yield from section(field.title or name, _value(value, glossary), style="detail")


def _describe_purse(makes: tuple[str, ...]) -> str:
    if makes:
        treasury = " It may also take from the treasury." * ("shillings" in makes)
        return f"This game may create {join_words(makes)} from nothing, without limit.{treasury}"
    return "This game creates none. It can pay out only what it has taken in."
