"""Describing a template in words, for its card and for the before-and-after of a Change."""

from collections.abc import Iterator, Mapping

from itlives.games.sourcery import resources
from itlives.games.sourcery.constants import STATS
from itlives.games.sourcery.pieces.template import Template, Trigger
from itlives.games.sourcery.pieces.vocabulary import EVENTS
from itlives.rules.edits import Keys, Label
from itlives.rules.effects import Line, describe
from itlives.rules.formula import ParsedFormula
from itlives.rules.glossary import Glossary
from itlives.rules.names import Path
from itlives.rules.rulebook.revisions import Article, Section
from itlives.rules.words import join_words


class _Glossary(Glossary):
    """Reads `fire.mana` as one of the owner's resources, and not as a name that `fire` has."""

    def subject(self, path: Path) -> str:
        return super().subject(_join_category(path))

    def change(self, amounts: Mapping[Path, ParsedFormula], verb: str, direction: str) -> str:
        joined = {_join_category(path): formula for path, formula in amounts.items()}
        return super().change(joined, verb, direction)


def _join_category(path: Path) -> Path:
    return (" ".join(path),) if path[1:] and path[0] in resources.CATEGORIES else path


_GLOSSARY = _Glossary(
    "its owner",
    nouns={
        **{name: f"the {name}" for name in ("opponent", "foe", "target")},
        "this": "it",
        "power": "the attack's power",
        "turn": "the turn's number",
        "mode": "its mode",
    },
    units={
        name: (name, name)
        for name in (*resources.RESOURCES, "life", "attack", "defense", "speed", "damage")
    },
    members={"distance": "the distance to {who}"},
    groups={"allies": "its owner's other pieces", "enemies": "the opponent's pieces"},
)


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
    if spec.target:
        reach = "" if spec.within == 7 else f" within {spec.within}"
        when.append(f"with an {spec.target}{reach} as the target")
    if spec.while_:
        when.append(f"if {_GLOSSARY.value(spec.while_)}")
    return Line(f"{', '.join(when)}:", describe(spec.effects, _GLOSSARY))


def article(template: Template, written: Keys) -> Article:
    """Return a template as an article of the rulebook."""
    label, title = Label("piece", template.name), template.name[0].upper() + template.name[1:]
    return Article(label, title, list(_sections(template)), written, None, marked=False)


def _sections(template: Template) -> Iterator[Section]:
    if template.text:
        yield Section("Text", [Line(template.text)], "text")
    yield Section("Kind", [Line(f"{'retired ' * template.retired}{type_line(template)}")])
    yield Section("Cost", [Line(cost_text(template))])
    sign = "+" * (template.kind == "powerup")
    if shown := [f"{name} {sign}{value}" for name, value in shown_stats(template).items()]:
        yield Section("Figures", [Line(join_words(shown))])
    if template.modes:
        yield Section("Modes", [Line(join_words(map(_GLOSSARY.title, template.modes)))])
    for trigger in template.triggers:
        yield Section(f"Trigger: {trigger.name}", [trigger_line(trigger)], "steps")
