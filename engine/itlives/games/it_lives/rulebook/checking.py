"""Checking a rulebook's ranges, names and lists. `cost_analysis.py` checks its effects."""

from collections import Counter
from collections.abc import Collection

from itlives.games.it_lives.constants import MAX_BODY_PARTS, MAX_RARITY
from itlives.games.it_lives.rulebook import articles
from itlives.games.it_lives.rulebook.articles import Attribute, Template
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.rulebook.vocabulary import reserved_names
from itlives.ledger.accounts import BALANCES
from itlives.rules import limits
from itlives.rules.edits import Label
from itlives.rules.refusal import Place, Refusal, within
from itlives.rules.type_check import two_meanings
from itlives.rules.words import normalize, quoted, suggest


def check_rulebook(rulebook: Rulebook) -> None:
    """Raise a `Refusal` at the first value in the rulebook that makes no sense."""
    for name, attribute in rulebook.attributes.items():
        with within("attribute", name):
            _check_attribute(rulebook, name, attribute)
    _check_titles(rulebook)
    with within("rule"):
        _check_built_in_rules(rulebook)
        _check_rulings(rulebook)
    for name, template in rulebook.templates.items():
        with within("template", name):
            _check_template(rulebook, template)
    _check_moves(rulebook)
    _check_something_can_be_drawn(rulebook)


def check_among(word: str, choices: Collection[str], noun: str, *at: str | int) -> None:
    """Refuse a word that is not one of the choices. `noun` names them, as in "a Weather"."""
    if word not in choices:
        raise Refusal("bad-value", f"{quoted(word)} is not {noun}. {suggest(word, choices)}", *at)


def check_template_name(rulebook: Rulebook, name: str, *at: str | int) -> None:
    """Refuse a name that no template has, in any spelling."""
    if normalize(name) not in rulebook.template_names:
        check_among(name, rulebook.templates, "a template", *at)


def _check_range(number: int, minimum: int, maximum: int, subject: str, *at: str | int) -> None:
    if not minimum <= number <= maximum:
        span = (
            f"from {minimum:,} up"
            if maximum == limits.CEILING
            else f"from {minimum:,} to {maximum:,}"
        )
        raise Refusal("out-of-range", f"{subject} is {number:,}. Make it a number {span}.", *at)


def _check_attribute(rulebook: Rulebook, name: str, attribute: Attribute) -> None:
    if name in reserved_names(rulebook):
        raise two_meanings(name)
    if attribute.min > attribute.max:
        raise Refusal(
            "empty-range",
            f"The range of {attribute.title}, from {attribute.min:,} to {attribute.max:,}, is "
            'empty. Make "max" at least as large as "min".',
            "max",
        )
    subject = f'The "default" of {attribute.title}'
    _check_range(attribute.default, attribute.min_value, attribute.max, subject, "default")
    if attribute.vital and attribute.of != "creature":
        reason = 'Only a Creature\'s Attribute can be vital. Write "of: creature", or leave it out.'
        raise Refusal("bad-value", reason, "vital")


def _check_titles(rulebook: Rulebook) -> None:
    """Refuse a shared title. Otherwise a page could say "Gold" and mean something else."""
    for kind, names in (("attribute", BALANCES), ("weather", ())):
        meanings = {name: name for name in (*names, *rulebook.section(kind))}
        for name in rulebook.section(kind):
            title = rulebook.title(Label(kind, name))
            if meanings.setdefault(normalize(title), name) != name:
                reason = f"{quoted(title)} is another {kind}'s title or name. Choose another."
                raise Refusal("name-taken", reason, kind, name, "title")


def _check_rulings(rulebook: Rulebook) -> None:
    numbers = Counter(ruling.number for rule in rulebook.rules.values() for ruling in rule.rulings)
    for name, rule in reversed(rulebook.rules.items()):
        for index, ruling in reversed(list(enumerate(rule.rulings))):
            if numbers[ruling.number] > 1:
                reason = f"Two rulings would be number {ruling.number}. Use {max(numbers) + 1}."
                raise Refusal("name-taken", reason, name, "rulings", index, "number")


def _check_built_in_rules(rulebook: Rulebook) -> None:
    _check_range(rulebook.built_in(articles.Rolls).die, 1, limits.SIDES, "The die", "rolls", "die")
    rarest = rulebook.built_in(articles.GainingBodyparts).rarest
    _check_range(rarest, 1, MAX_RARITY, "The highest Rarity Number", "gaining-bodyparts", "rarest")
    body = rulebook.built_in(articles.Creatures).body
    _check_range(
        len(body), 1, MAX_BODY_PARTS, "The count of a Creature's parts", "creatures", "body"
    )
    for index, name in enumerate(body):
        check_template_name(rulebook, name, "creatures", "body", index)
    for index, name in enumerate(rulebook.built_in(articles.Attacks).spoils):
        check_among(
            name, rulebook.player_attributes, "a player's Attribute", "attacks", "spoils", index
        )


def _check_template(rulebook: Rulebook, template: Template) -> None:
    check_among(template.type, rulebook.built_in(articles.Bodyparts).types, "a Type", "type")
    rarest = rulebook.built_in(articles.GainingBodyparts).rarest
    _check_range(template.rarity, 0, rarest, "Its Rarity", "rarity")
    for name, figure in template.figures.items():
        check_among(name, rulebook.creature_attributes, "a Creature's Attribute", "figures", name)
        attribute = rulebook.attributes[name]
        if figure < 0 <= attribute.min:
            reason = f"Its {attribute.title} is below 0. Put a penalty in its special's bonus."
            raise Refusal("out-of-range", reason, "figures", name)
        _check_range(
            figure, attribute.min_value, attribute.max, f"Its {attribute.title}", "figures", name
        )


def _check_moves(rulebook: Rulebook) -> None:
    """Refuse two Moves with the same name or title, because `move:` accepts either."""
    taken = {normalize(spelling) for move in rulebook.ledger_moves.items() for spelling in move}
    spellings: list[tuple[str, Place]] = [(name, (name,)) for name in rulebook.moves]
    spellings += [
        (move.title, (name, "title"))
        for name, move in rulebook.moves.items()
        if normalize(move.title) != name
    ]
    for spelling, place in spellings:
        if normalize(spelling) in taken:
            reason = f"Two Moves would be called {quoted(spelling)}. Call one something else."
            raise Refusal("name-taken", reason, "move", *place)
        taken.add(normalize(spelling))
    for name, move in rulebook.moves.items():
        for index, rule in enumerate(move.under):
            check_among(rule, rulebook.rules, "a rule's name", "move", name, "under", index)


def _check_something_can_be_drawn(rulebook: Rulebook) -> None:
    """Refuse a rulebook with no template to find, or no Weather to draw.

    Marked ones count, because a mark can be removed.
    """
    rarest = rulebook.built_in(articles.GainingBodyparts).rarest
    templates = rulebook.templates.values()
    if all(template.retired or template.rarity >= rarest for template in templates):
        reason = f"No template would be left to find. Keep or add one of Rarity below {rarest}."
        raise Refusal("nothing-left", reason)
    if not rulebook.possible_weathers:
        raise Refusal("nothing-left", "No Weather would be left to draw. Keep or add one.")
