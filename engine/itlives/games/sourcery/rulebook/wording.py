"""Putting Sourcery's own articles and names into words."""

from collections.abc import Iterable
from dataclasses import replace

from itlives.games.sourcery.moves import MOVE_TYPES
from itlives.games.sourcery.pieces import wording
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.rulebook.articles import Starter
from itlives.games.sourcery.rulebook.rulebook import PHASE_OF_MOVE, Rulebook, card_lines
from itlives.rules.glossary import Glossary
from itlives.rules.rulebook.articles import MoveRule, Phase
from itlives.rules.rulebook.revisions import Section
from itlives.rules.rulebook.wording import section, usual_sections

_MEMBERS = {
    "level": "{whose} level",
    "sublevel": "{whose} sublevel",
    "duels": "the number of duels that {who} is in",
    "counted": "{whose} latest result is a win that counts",
}


def glossary(common: Glossary) -> Glossary:
    return replace(
        common,
        nouns={**common.nouns, "opponent": "the opponent"},
        units={**common.units, "rating": ("rating", "rating")},
        members={**common.members, **_MEMBERS},
    )


def sections(rulebook: Rulebook, name: str, article: object) -> Iterable[Section] | None:
    """Describe an article, or return None if the usual wording serves."""
    match article:
        case Template():
            return wording.template_sections(article)
        case Starter():
            return section("Cards", ", ".join(card_lines(rulebook.starter_deck(name))))
        case MoveRule() if any(each.name == name and each.shelley_only for each in MOVE_TYPES):
            return [*usual_sections(rulebook, name, article), *section("Who", "Only the Shelley.")]
        case Phase() if rulebook.is_built_in("phase", name):
            (move,) = (move for move, phase in PHASE_OF_MOVE.items() if phase == name)
            return [
                *section("Waits for", rulebook.moves[move].title),
                *section("Ndays until the opponent may claim the duel", str(article.ndays)),
            ]
    return None
