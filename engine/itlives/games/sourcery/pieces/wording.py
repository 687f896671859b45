"""Describing a template in words, for its card and for the before-and-after of a Change."""

from collections.abc import Iterator

from itlives.games.sourcery import resources
from itlives.games.sourcery.constants import STATS
from itlives.games.sourcery.pieces.glossary import GLOSSARY, describe_reach
from itlives.games.sourcery.pieces.template import Template, Trigger
from itlives.games.sourcery.pieces.vocabulary import EVENTS
from itlives.rules.effects import Line, describe
from itlives.rules.rulebook.revisions import Section
from itlives.rules.words import join_words

_FOES = {
    "attacking": "the defending piece",
    "attacked": "the attacker",
    "slaying": "the slain piece",
    "dying": "its slayer",
}


def cost_text(template: Template) -> str:
    """Return a card's cost in words, with vanilla resources last."""
    by_category = sorted(template.cost.items(), key=lambda item: item[0] in resources.BASIC)
    return resources.describe(dict(by_category)) if template.cost else "free"


def type_line(template: Template) -> str:
    """Return a card's level, category and kind, such as `level 1 quantum anti-box spell`."""
    kind = f"anti-box {template.kind}" if template.anti_box else template.kind
    return f"level {template.level} {template.category} {kind}"


def shown_stats(template: Template) -> dict[str, int]:
    """Return the stats to print on a card, by label. Zeros and a spell's defense are left out."""
    shown = [name for name in STATS if (name, template.kind) != ("defense", "spell")]
    return {name.replace("_", " "): value for name in shown if (value := getattr(template, name))}


def trigger_line(trigger: Trigger) -> Line:
    """Return a trigger in words: a line for when it fires, with its effects below that."""
    spec = trigger.spec
    event = EVENTS[spec.on].words
    when = [event.replace(" it ", " its wearer ") if trigger.is_from_powerup else event]
    glossary = GLOSSARY.naming({"foe": _FOES.get(spec.on, "")})
    if spec.target:
        reach = "" if spec.within == 7 else f" {describe_reach(spec.within)}"
        when.append(f"targeting an {spec.target}{reach}")
    if spec.while_:
        when.append(f"if {glossary.holds(spec.while_)}")
    return Line(f"{', '.join(when)}:", describe(spec.effects, glossary))


def template_sections(template: Template) -> Iterator[Section]:
    """Describe a template as an article of the rulebook."""
    yield Section("Kind", [Line(f"{'retired ' * template.retired}{type_line(template)}")])
    yield Section("Cost", [Line(cost_text(template))])
    sign = "+" * (template.kind == "powerup")
    if shown := [f"{name} {sign}{value}" for name, value in shown_stats(template).items()]:
        yield Section("Figures", [Line(join_words(shown))])
    if template.modes:
        yield Section("Modes", [Line(join_words(map(GLOSSARY.title, template.modes)))])
    for trigger in template.triggers:
        yield Section(f"Trigger: {trigger.name}", [trigger_line(trigger)], "steps")
