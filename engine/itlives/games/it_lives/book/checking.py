"""Whether a rulebook's ranges, names and lists make sense. `foresight.py` checks its effects."""

from collections import Counter
from collections.abc import Collection

from itlives.core.accounts import BALANCES
from itlives.games.it_lives.book import articles
from itlives.games.it_lives.book.articles import Attribute, Template
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.book.vocabulary import reserved
from itlives.games.it_lives.terms import BODY, RAREST
from itlives.language import limits
from itlives.language.edits import Label
from itlives.language.refusal import Place, Refusal, within
from itlives.language.survey import two_meanings
from itlives.language.words import advice, fold, quoted


def check(rulebook: Rulebook) -> None:
    for name, attribute in rulebook.attributes.items():
        with within("attribute", name):
            _attribute(rulebook, name, attribute)
    _one_title_each(rulebook)
    with within("rule"):
        _built_in_rules(rulebook)
        _rulings(rulebook)
    for name, template in rulebook.templates.items():
        with within("template", name):
            _template(rulebook, template)
    _moves(rulebook)
    _something_is_left(rulebook)


def known(word: str, choices: Collection[str], noun: str, *at: str | int) -> None:
    if word not in choices:
        raise Refusal("bad-value", f"{quoted(word)} is not {noun}. {advice(word, choices)}", *at)


def a_template(rulebook: Rulebook, name: str, *at: str | int) -> None:
    if fold(name) not in rulebook.template_names:
        known(name, rulebook.templates, "a template", *at)


def _between(number: int, least: int, most: int, what: str, *at: str | int) -> None:
    if not least <= number <= most:
        span = f"from {least:,} up" if most == limits.CEILING else f"from {least:,} to {most:,}"
        raise Refusal("out-of-range", f"{what} is {number:,}. Make it a number {span}.", *at)


def _attribute(rulebook: Rulebook, name: str, attribute: Attribute) -> None:
    if name in reserved(rulebook):
        raise two_meanings(name)
    if attribute.min > attribute.max:
        raise Refusal(
            "empty-range",
            f"The range of {attribute.title}, from {attribute.min:,} to {attribute.max:,}, is "
            'empty. Make "max" at least as large as "min".',
            "max",
        )
    what = f'The "default" of {attribute.title}'
    _between(attribute.default, attribute.least, attribute.max, what, "default")
    if attribute.vital and attribute.of != "creature":
        reason = 'Only a Creature\'s Attribute can be vital. Write "of: creature", or leave it out.'
        raise Refusal("bad-value", reason, "vital")


def _one_title_each(rulebook: Rulebook) -> None:
    """Or a page could say "Gold" of something else."""
    for kind, names in (("attribute", BALANCES), ("weather", ())):
        meanings = {name: name for name in (*names, *rulebook.section(kind))}
        for name in rulebook.section(kind):
            title = rulebook.title(Label(kind, name))
            if meanings.setdefault(fold(title), name) != name:
                reason = f"{quoted(title)} is another {kind}'s title or name. Choose another."
                raise Refusal("name-taken", reason, kind, name, "title")


def _rulings(rulebook: Rulebook) -> None:
    numbers = Counter(each.number for rule in rulebook.rules.values() for each in rule.rulings)
    for name, rule in reversed(rulebook.rules.items()):
        for place, ruling in reversed(list(enumerate(rule.rulings))):
            if numbers[ruling.number] > 1:
                reason = f"Two rulings would be number {ruling.number}. Use {max(numbers) + 1}."
                raise Refusal("name-taken", reason, name, "rulings", place, "number")


def _built_in_rules(rulebook: Rulebook) -> None:
    _between(rulebook.built_in(articles.Rolls).die, 1, limits.SIDES, "The die", "rolls", "die")
    rarest = rulebook.built_in(articles.GainingBodyparts).rarest
    _between(rarest, 1, RAREST, "The highest Rarity Number", "gaining-bodyparts", "rarest")
    body = rulebook.built_in(articles.Creatures).body
    _between(len(body), 1, BODY, "The count of a Creature's parts", "creatures", "body")
    for place, name in enumerate(body):
        a_template(rulebook, name, "creatures", "body", place)
    for place, name in enumerate(rulebook.built_in(articles.Attacks).spoils):
        known(name, rulebook.player_attributes, "a player's Attribute", "attacks", "spoils", place)


def _template(rulebook: Rulebook, template: Template) -> None:
    known(template.type, rulebook.built_in(articles.Bodyparts).types, "a Type", "type")
    rarest = rulebook.built_in(articles.GainingBodyparts).rarest
    _between(template.rarity, 0, rarest, "Its Rarity", "rarity")
    for name, figure in template.figures.items():
        known(name, rulebook.creature_attributes, "a Creature's Attribute", "figures", name)
        attribute = rulebook.attributes[name]
        if figure < 0 <= attribute.min:
            reason = f"Its {attribute.title} is below 0. Put a penalty in its special's bonus."
            raise Refusal("out-of-range", reason, "figures", name)
        _between(figure, attribute.least, attribute.max, f"Its {attribute.title}", "figures", name)


def _moves(rulebook: Rulebook) -> None:
    """`move:` takes a name or a title, so no two Moves may share either."""
    taken = {fold(spelling) for move in rulebook.ledger_moves.items() for spelling in move}
    spellings: list[tuple[str, Place]] = [(name, (name,)) for name in rulebook.moves]
    spellings += [
        (move.title, (name, "title"))
        for name, move in rulebook.moves.items()
        if fold(move.title) != name
    ]
    for spelling, place in spellings:
        if fold(spelling) in taken:
            reason = f"Two Moves would go by {quoted(spelling)}. Call one something else."
            raise Refusal("name-taken", reason, "move", *place)
        taken.add(fold(spelling))
    for name, move in rulebook.moves.items():
        for n, rule in enumerate(move.under):
            known(rule, rulebook.rules, "a rule's name", "move", name, "under", n)


def _something_is_left(rulebook: Rulebook) -> None:
    """Marks are not counted: the Shelley can lift one whenever she likes."""
    rarest = rulebook.built_in(articles.GainingBodyparts).rarest
    if all(each.retired or each.rarity >= rarest for each in rulebook.templates.values()):
        reason = f"No template would be left to find. Keep or add one of Rarity below {rarest}."
        raise Refusal("nothing-left", reason)
    if not rulebook.drawn_weathers:
        raise Refusal("nothing-left", "No Weather would be left to draw. Keep or add one.")
