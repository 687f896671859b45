"""What It Lives! adds to the rulebook that all games share."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from itlives.games.it_lives.constants import MAX_BODY_PARTS
from itlives.games.it_lives.rulebook import articles, vocabulary
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.rulebook.vocabulary import ATTACHED, SPARE
from itlives.rules.edits import Edit, Keys, Label
from itlives.rules.glossary import Glossary
from itlives.rules.model import Model
from itlives.rules.names import Names, Occasion
from itlives.rules.refusal import Place, Refusal, within
from itlives.rules.rulebook.articles import Attribute, Provision
from itlives.rules.rulebook.extension import Extension
from itlives.rules.rulebook.revisions import Section
from itlives.rules.words import normalize, printable, quoted, slug

if TYPE_CHECKING:
    from itlives.rules.rulebook.cost_analysis import CostAnalysis

_FORBIDDEN_IN_NAME = re.compile(r"(?![A-Za-z0-9 '.\-])[\x00-\xbf]")


class ItLivesExtension(Extension):
    kinds = articles.KINDS
    built_in_rules = articles.BUILT_IN_RULES
    built_in = (
        *(("move", name) for name in articles.SHELLEYS_MOVES),
        *(("ending", name) for name in ("won", "called")),
    )
    fixed = articles.FIXED
    has_own_players = obeys_marks = True
    holders: ClassVar = {"part": (ATTACHED, SPARE)}
    value_kinds: ClassVar = {"part": SPARE}

    # Reading and editing.

    def model(self, kind: str, name: str, keys: Keys, is_extended: bool) -> type[Model]:
        if kind == "template" and is_extended and not _is_bodypart(keys):
            return articles.ThingTemplate
        return super().model(kind, name, keys, is_extended)

    def new_name(self, edit: Edit, taken: Collection[str]) -> str | None:
        if edit.kind != "template" or not _is_bodypart(edit.keys):
            return None
        if re.fullmatch("p-?[0-9]+", slug(edit.name)):
            raise Refusal("name-taken", f"{quoted(edit.name)} reads as an id. Choose another name.")
        if _FORBIDDEN_IN_NAME.search(edit.name) or printable(edit.name) != edit.name:
            reason = "Use letters, digits, spaces, hyphens, full stops and apostrophes."
            raise Refusal("bad-value", f"{quoted(edit.name)} can't be a template's name. {reason}")
        return edit.name

    def before_edit(self, old: Keys, edit: Edit) -> Keys:
        if edit.kind == "weather" and "more-on" in edit.keys:
            return {"on": "weather", **old}
        if edit.kind == "attribute" and edit.name in articles.PUBLISHED_ATTRIBUTES:
            holder = normalize(str(old.get("of", "player")))
            if edit.verb == "retire" or normalize(str(edit.keys.get("of", holder))) != holder:
                fix = 'Alter its words or its range instead: it stays, and its "of" can\'t change.'
                reason = f"The engine itself relies on {Label(edit.kind, edit.name)}. {fix}"
                raise Refusal("fixed-rule", reason, edit.head)
        is_altered = edit.kind == "template" and edit.verb == "alter"
        if is_altered and _is_bodypart(old) != _is_bodypart({**old, **edit.keys}):
            reason = "A template stays a Bodypart, or stays something else. Add another."
            raise Refusal("unknown-key", reason, "part")
        return old

    def keeps(self, attribute: Attribute) -> bool:
        """Keep the plain numbers, which the game's pages, charts and bots all use."""
        is_special = attribute.hidden or attribute.lasting or attribute.equals
        is_plain = attribute.is_ == "number" and isinstance(attribute.start, int) and not is_special
        return attribute.of == "creature" or (is_plain and attribute.of in ("player", "game"))

    def provisions(self, rulebook: Rulebook) -> Iterator[tuple[Label, Place, Provision]]:
        for name, weather in rulebook.weather.items():
            yield Label("weather", name), (), weather
        for name, template in rulebook.templates.items():
            if template.special:
                yield Label("template", name), ("special",), template.special

    # Names.

    def names(self, rulebook: Rulebook, common: Names, for_bonus: bool) -> Names:
        return (vocabulary.bonus_names if for_bonus else vocabulary.player_names)(rulebook)

    def reserved(self, rulebook: Rulebook) -> Collection[str]:
        return vocabulary.reserved_names(rulebook)

    def words(self, rulebook: Rulebook) -> Iterable[str]:
        return (*rulebook.built_in(articles.Bodyparts).types, "market", "spares", "parts")

    def occasions(self, rulebook: Rulebook) -> Mapping[str, Occasion]:
        return vocabulary.occasions(rulebook)

    def bonus_attributes(self, rulebook: Rulebook) -> Collection[str]:
        return rulebook.creature_attributes

    # Checking. Most commands change no rule, so its module is imported late.

    def check_built_in_rules(self, rulebook: Rulebook) -> None:
        from itlives.games.it_lives.rulebook import checking

        checking.check_built_in_rules(rulebook)

    def check_own_articles(self, rulebook: Rulebook) -> None:
        from itlives.games.it_lives.rulebook import checking

        checking.check_plain_numbers(rulebook)
        for name, template in rulebook.templates.items():
            with within("template", name):
                checking.check_template(rulebook, template)

    def check_whole(self, rulebook: Rulebook) -> None:
        from itlives.games.it_lives.rulebook import checking

        checking.check_something_can_be_drawn(rulebook)

    def analyse(self, rulebook: Rulebook, analysis: CostAnalysis) -> None:
        from itlives.games.it_lives.rulebook import checking

        checking.check_combat(rulebook, analysis)

    def name_steps(self, rulebook: Rulebook, bonus_steps: int) -> Mapping[str, int]:
        return vocabulary.name_steps(rulebook, bonus_steps)

    def max_copies(self, article: Provision) -> int:
        return MAX_BODY_PARTS if isinstance(article, articles.Special) else 0

    # Wording. Most commands show no rule, so they do not load it.

    def glossary(self, rulebook: Rulebook, common: Glossary) -> Glossary:
        from itlives.games.it_lives.rulebook import wording

        return wording.glossary(rulebook, common)

    def sections(self, rulebook: Rulebook, name: str, article: Any) -> Iterable[Section] | None:
        from itlives.games.it_lives.rulebook import wording

        if isinstance(article, articles.Template):
            return wording.template_sections(rulebook, name, article)
        is_weather = isinstance(article, articles.Weather)
        return wording.weather_sections(rulebook, article) if is_weather else None

    def effect_of_mark(self, rulebook: Rulebook, label: Label) -> str | None:
        from itlives.games.it_lives.rulebook import wording

        is_thing = label.kind == "template" and label.name in rulebook.thing_templates
        return None if is_thing else wording.EFFECT_OF_A_MARK.get(label.kind)


def _is_bodypart(keys: Keys) -> bool:
    return normalize(str(keys.get("part"))) not in ("no", "false")
