"""A template in words, for its card and for a Change's before-and-after."""

from collections.abc import Iterator

from itlives.core.articles import Article, Term
from itlives.games.sourcery import resources
from itlives.games.sourcery.pieces.template import FIGURES, Template, Trigger
from itlives.games.sourcery.pieces.vocabulary import EVENTS
from itlives.language.edits import Keys, Label
from itlives.language.effects import Line, describe
from itlives.language.formula import Parsed
from itlives.language.names import Path
from itlives.language.words import series

_SUBJECTS = {
    "this": "it",
    "player": "its owner",
    "opponent": "the opponent",
    "foe": "the foe",
    "target": "the target",
}


class _Glossary:
    def subject(self, path: Path) -> str:
        if not path or path[0] in resources.CATEGORIES:
            return _SUBJECTS["player"]
        return _SUBJECTS.get(path[0], f"`{path[0]}`")

    def holder(self, attribute: Path) -> str:
        return "the attack" if attribute == ("power",) else self.subject(attribute[:-1])

    def held(self, attribute: Path) -> str:
        holder = self.holder(attribute)
        whose = "its" if holder == "it" else f"{holder}'s"
        return f"{whose} {_unit(attribute)}"

    def group(self, path: Path) -> str:
        return "its owner's other pieces" if path == ("allies",) else "the opponent's pieces"

    def title(self, kind: str, name: str) -> str:
        return name

    def amount(self, attribute: Path, formula: Parsed) -> str:
        return f"{formula.shown} {_unit(attribute)}".strip()


def _unit(attribute: Path) -> str:
    is_of_a_category = attribute and attribute[0] in resources.CATEGORIES
    return " ".join(attribute if is_of_a_category else attribute[-1:])


def cost(template: Template) -> str:
    by_category = sorted(template.cost.items(), key=lambda item: item[0] in resources.BASIC)
    return resources.in_words(dict(by_category)) if template.cost else "free"


def sort(template: Template) -> str:
    """Such as `level 1 quantum anti-box spell`."""
    kind = f"anti-box {template.kind}" if template.anti_box else template.kind
    return f"level {template.level} {template.category} {kind}"


def figures(template: Template) -> dict[str, int]:
    """Those that matter to its kind, by their names in words."""
    shown = [name for name in FIGURES if (name, template.kind) != ("defense", "spell")]
    return {name.replace("_", " "): value for name in shown if (value := getattr(template, name))}


def trigger_line(trigger: Trigger) -> Line:
    form = trigger.form
    event = EVENTS[form.on].words
    when = [event.replace(" it ", " its wearer ") if trigger.is_a_powerups else event]
    if form.target:
        reach = "" if form.within == 7 else f" within {form.within}"
        when.append(f"with an {form.target}{reach} as the target")
    if form.while_:
        when.append(f"if `{form.while_}`")
    return Line(f"{', '.join(when)}:", describe(form.effects, _Glossary()))


def article(template: Template, written: Keys) -> Article:
    label, title = Label("piece", template.name), template.name[0].upper() + template.name[1:]
    return Article(label, title, list(_terms(template)), written, None, marked=False)


def _terms(template: Template) -> Iterator[Term]:
    if template.text:
        yield Term("Text", [Line(template.text)], "text")
    yield Term("Kind", [Line(f"{'retired ' * template.retired}{sort(template)}")])
    yield Term("Cost", [Line(cost(template))])
    sign = "+" * (template.kind == "powerup")
    if shown := [f"{name} {sign}{value}" for name, value in figures(template).items()]:
        yield Term("Figures", [Line(series(shown))])
    if template.modes:
        yield Term("Modes", [Line(series(f"`{mode}`" for mode in template.modes))])
    for trigger in template.triggers:
        yield Term(f"Trigger: {trigger.name}", [trigger_line(trigger)], "steps")
