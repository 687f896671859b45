"""Checking a rulebook's ranges, names and lists. `cost_analysis.py` checks its formulas."""

from collections import Counter
from collections.abc import Collection, Mapping

from itlives.rules import limits, placeholders
from itlives.rules.edits import Label
from itlives.rules.model import missing_key
from itlives.rules.refusal import Place, Refusal, within
from itlives.rules.rulebook import articles, secrecy, vocabulary
from itlives.rules.rulebook.articles import BALANCES, Attribute, Template, Value
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.type_check import two_meanings
from itlives.rules.words import list_choices, normalize, quoted, suggest

OFFER_MOVES = {"accept-offer": "Accept an Offer", "decline-offer": "Decline an Offer"}
"""The Moves that a game gets if one of its own needs consent."""
SEALING_MOVES = {
    "sealed-order": "Send a Sealed Order",
    "open-phase": "Open a Phase",
    "freeze": "Freeze the Orders",
    "reveal": "Reveal the Orders",
    "restart-phase": "Restart the Phase",
}
"""The Moves that a game gets if one of its phases is sealed."""

_KEYS_OF_BUILT_INS = {
    "move": {
        *("title", "text", "under", "keys", "by", "anytime"),
        *("cost", "requires", "effects", "cooldown", "times"),
    },
    "phase": {"title", "text", "ndays"},
    "ending": {"title", "text", "effects"},
}


def check_rulebook(rulebook: Rulebook) -> None:
    """Raise a `Refusal` at the first value in the rulebook that makes no sense."""
    extension = rulebook.extension
    for name, attribute in rulebook.attributes.items():
        with within("attribute", name):
            if name in vocabulary.RESERVED or name in extension.reserved(rulebook):
                raise two_meanings(name)
            _check_attribute(rulebook, name, attribute)
    _check_titles(rulebook)
    with within("rule"):
        extension.check_built_in_rules(rulebook)
        _check_rulings(rulebook)
    extension.check_own_articles(rulebook)
    _check_moves(rulebook)
    extension.check_whole(rulebook)
    if rulebook.language.is_extended:
        _check_things_and_places(rulebook)
        _check_phases(rulebook)
        _check_built_ins(rulebook)
    if rulebook.has_secrets:
        secrecy.check_articles(rulebook)


def check_among(word: str, choices: Collection[str], noun: str, *at: str | int) -> None:
    """Refuse a word that is not one of the choices. `noun` names them, as in "a Weather"."""
    if word not in choices:
        raise Refusal("bad-value", f"{quoted(word)} is not {noun}. {suggest(word, choices)}", *at)


def check_range(number: int, minimum: int, maximum: int, subject: str, *at: str | int) -> None:
    if not minimum <= number <= maximum:
        upper_end = "up" if maximum == limits.CEILING else f"to {maximum:,}"
        reason = f"{subject} is {number:,}. Make it a number from {minimum:,} {upper_end}."
        raise Refusal("out-of-range", reason, *at)


def _check_attribute(rulebook: Rulebook, name: str, attribute: Attribute) -> None:
    if attribute.min > attribute.max:
        raise Refusal(
            "empty-range",
            f"The range of {attribute.title}, from {attribute.min:,} to {attribute.max:,}, is "
            'empty. Make "max" at least as large as "min".',
            "max",
        )
    subject = f'The "default" of {attribute.title}'
    check_range(attribute.default, attribute.min_value, attribute.max, subject, "default")
    if attribute.vital and attribute.of != "creature":
        reason = 'Only a Creature\'s Attribute can be vital. Write "of: creature", or leave it out.'
        raise Refusal("bad-value", reason, "vital")
    if rulebook.extension.keeps(attribute):
        return
    holders = ["account", "player", "game", "thing", "place", *rulebook.extension.holders]
    for template_name, template in rulebook.thing_templates.items():
        holders += [template_name, *template.tags]
    check_among(attribute.of, holders, "something that can have an Attribute", "of")
    if attribute.is_ == "part":
        check_among("part", rulebook.extension.value_kinds, "a kind of value in this game", "is")
    if name in ("place", "things", "neighbours") and attribute.of != "game":
        raise two_meanings(name)
    written = attribute.model_fields_set
    if attribute.among and attribute.is_ != "word":
        raise Refusal("unknown-key", 'Only a word has "among". Write "is: word".', "among")
    for key in ("min", "max", "equals"):
        if key in written and attribute.is_ != "number":
            raise Refusal("unknown-key", f'Only a number has "{key}". Leave it out.', key)
    if attribute.equals and rulebook.holder_of(attribute) in rulebook.extension.holders:
        raise Refusal("unknown-key", "This kind of Attribute can't be calculated.", "equals")
    if attribute.equals and "default_" in written:
        raise Refusal("unknown-key", "It is calculated, so it has no default.", "default")
    _check_value(rulebook, attribute, attribute.start, "default")


def _check_value(rulebook: Rulebook, attribute: Attribute, value: Value, *at: str) -> None:
    """Refuse a starting value that an Attribute can't hold."""
    if attribute.is_ == "number" and isinstance(value, int):
        check_range(value, attribute.min, attribute.max, attribute.title, *at)
    elif attribute.among and value != "":
        check_among(str(value), attribute.among, f"a value of {attribute.title}", *at)
    elif attribute.is_ == "place" and value != "":
        check_among(str(value), rulebook.neighbours, "a place that all players share", *at)
    elif value != "" and (attribute.is_ != "word" or isinstance(value, int)):
        fix = "Write a whole number." if attribute.is_ == "number" else 'Give it one with "set".'
        reason = f"{attribute.title} can't start as {quoted(str(value))}. {fix}"
        raise Refusal("bad-value", reason, *at)


def _check_titles(rulebook: Rulebook) -> None:
    """Refuse a shared title. Otherwise a page could say "Gold" and mean something else."""
    for kind in ("attribute", "weather", "place", "phase"):
        section = rulebook.written.get(kind, {})
        meanings = {name: name for name in (*(BALANCES if kind == "attribute" else ()), *section)}
        for name in section:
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


def _check_moves(rulebook: Rulebook) -> None:
    """Refuse two Moves with the same name or title, because `move:` accepts either."""
    others = dict(rulebook.ledger_moves)
    if any(move.consent for move in rulebook.moves.values()):
        others |= OFFER_MOVES
    taken = {
        normalize(spelling)
        for move in others.items()
        if not rulebook.is_built_in("move", move[0])
        for spelling in move
    }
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


def _check_things_and_places(rulebook: Rulebook) -> None:
    taken = {*vocabulary.RESERVED, *rulebook.extension.reserved(rulebook), "players", "this"}
    taken |= {
        *rulebook.attributes,
        *rulebook.extension.words(rulebook),
        "things",
        "place",
        "neighbours",
    }
    for name, place in rulebook.places.items():
        with within("place", name):
            if name in taken or name in rulebook.thing_templates or articles.is_id(name):
                raise two_meanings(name)
            if place.of == "player" and (place.neighbours or place.figures or place.tags):
                reason = "A player's own place only holds things. Leave out its other keys."
                raise Refusal("unknown-key", reason, "of")
            others = rulebook.neighbours.keys() - {name}
            for index, other in enumerate(place.neighbours):
                check_among(other, sorted(others), "another shared place", "neighbours", index)
            _check_figures(rulebook, ["place"], "figures", place.figures.items())
    things = 0
    for name, template in rulebook.thing_templates.items():
        with within("template", name):
            if name in taken and name in rulebook.single_things:
                raise two_meanings(name)
            _check_template(rulebook, name, template)
            things += template.limit or template.stock
            if things > limits.THINGS:
                reason = f"A game has room for {limits.THINGS:,} things. Give templates a lower"
                raise Refusal("too-long", f'{reason} "most", which is {limits.CROWD} by default.')


def _check_template(rulebook: Rulebook, name: str, template: Template) -> None:
    holders = ["thing", name, *template.tags]
    _check_figures(rulebook, holders, "figures", template.figures.items())
    variants = [(key, value) for key, values in template.variants.items() for value in values]
    _check_figures(rulebook, holders, "variants", variants)
    if template.in_:
        check_among(template.in_, rulebook.neighbours, "a place that all players share", "in")
    if template.limit and template.stock > template.limit:
        reason = f'The game would start with {template.stock:,} of them. Raise "most".'
        raise Refusal("out-of-range", reason, "most")
    if template.bonus or template.permits:
        reason = (
            "A thing gives no bonus and permits nothing by itself. Add a rule with a condition "
            f'such as "while: count(it in player.things where it is {name}) >= 1".'
        )
        raise Refusal("unknown-key", reason, "bonus" if template.bonus else "permits")
    if template.effects and template.limit == articles.UNLIMITED:
        reason = 'Things with effects need a limit. Give a number as "most".'
        raise Refusal("too-costly", reason, "most")
    stored = _stored_attributes(rulebook, holders)
    plain = [name for name, each in stored.items() if each.is_ in ("number", "word", "player")]
    for path in placeholders.paths(template.called or ""):
        check_among(".".join(path), plain, "one of its numbers, words or players", "called")


def _stored_attributes(rulebook: Rulebook, holders: Collection[str]) -> Mapping[str, Attribute]:
    attributes = rulebook.general_attributes.items()
    return {name: each for name, each in attributes if each.of in holders and not each.equals}


def _check_figures(
    rulebook: Rulebook, holders: Collection[str], key: str, figures: Collection[tuple[str, Value]]
) -> None:
    attributes = _stored_attributes(rulebook, holders)
    for name, value in figures:
        if name not in attributes:
            fix = f'Add it with "add attribute: {name}" and "of: {next(iter(holders))}".'
            raise Refusal("bad-value", f"It has no Attribute {quoted(name)}. {fix}", key, name)
        _check_value(rulebook, attributes[name], value, key, name)


def _check_phases(rulebook: Rulebook) -> None:
    movable = [name for name in rulebook.moves if ("move", name) not in rulebook.extension.fixed]
    own_phases = [name for name in rulebook.phases if not rulebook.is_built_in("phase", name)]
    for name, phase in rulebook.phases.items():
        with within("phase", name):
            for index, move in enumerate(phase.moves):
                check_among(move, movable, "a Move of this game", "moves", index)
            if phase.then:
                check_among(phase.then, own_phases, "a phase", "then")
            if (phase.turns or phase.who or phase.sealed) and not phase.moves:
                raise missing_key("moves", "the Moves that can be made in it")
            if phase.otherwise and not phase.who:
                raise missing_key("who", "the condition that a player must meet to act")
            if phase.sealed and name in own_phases:
                _check_sealed_phase(rulebook, phase)
    if rulebook.about.contest in ("attribute", "player", "account", "thing", "place", "offer"):
        reason = f'The state has other "{rulebook.about.contest}s". Choose a word such as "round".'
        raise Refusal("name-taken", reason, "rule", "game", "contest")
    if rulebook.about.players and rulebook.is_open:
        reason = 'With no Move that is called "join" or has "joins: yes", every account plays.'
        reason += ' Add such a Move, or remove "players".'
        raise Refusal("bad-value", reason, "rule", "game", "players")


def _check_sealed_phase(rulebook: Rulebook, phase: articles.Phase) -> None:
    if phase.turns:
        reason = "In a sealed phase everyone acts at once, so it has no turns. Leave one out."
        raise Refusal("unknown-key", reason, "turns")
    if phase.ndays is None:
        raise missing_key("ndays", "how long it waits for the players' orders")
    if phase.ndays.constant is not None and phase.ndays.constant < 1:
        raise Refusal("out-of-range", "A sealed phase needs time. Give it 1 or more.", "ndays")
    for index, name in enumerate(phase.moves):
        move = rulebook.moves[name]
        obstacles = {
            "it needs another player's consent": move.consent,
            "it is the Shelley's": move.by == "shelley",
            "the engine carries it out": rulebook.is_built_in("move", name),
        }
        for obstacle in filter(obstacles.get, obstacles):
            reason = f"{quoted(name)} can't be sealed, because {obstacle}. List another Move."
            raise Refusal("bad-value", reason, "moves", index)
    reserved = {normalize(spelling) for move in SEALING_MOVES.items() for spelling in move}
    for name, move in rulebook.moves.items():
        for spelling in sorted(reserved & {name, normalize(move.title)}):
            reason = f"Sealing needs a Move {quoted(spelling)}, and this game has its own."
            raise Refusal("name-taken", f"{reason} Call that one something else.", "sealed")


def _check_built_ins(rulebook: Rulebook) -> None:
    """Refuse a key that would do nothing, because Python carries out the article."""
    for kind, name in rulebook.extension.built_in:
        for key in sorted(rulebook.written[kind].get(name, {}).keys() - _KEYS_OF_BUILT_INS[kind]):
            choices = sorted(_KEYS_OF_BUILT_INS[kind] - {"keys", "by", "anytime"})
            reason = f"The engine carries out {Label(kind, name)}, so it takes no {quoted(key)}."
            raise Refusal("fixed-rule", f"{reason} {list_choices(choices)}", kind, name, key)
