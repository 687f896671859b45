"""Checking the articles that only It Lives! has."""

from itlives.games.it_lives.constants import MAX_BODY_PARTS, MAX_RARITY
from itlives.games.it_lives.rulebook import articles, vocabulary
from itlives.games.it_lives.rulebook.articles import Template
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.rules import limits, work
from itlives.rules.edits import Label
from itlives.rules.names import NUMBER
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.checking import check_among, check_range
from itlives.rules.rulebook.cost_analysis import CostAnalysis
from itlives.rules.trigger_chains import Reaction
from itlives.rules.type_check import change_of
from itlives.rules.words import normalize


def check_template_name(rulebook: Rulebook, name: str, *at: str | int) -> None:
    """Refuse a name that no template has, in any spelling."""
    if normalize(name) not in rulebook.template_names:
        check_among(name, rulebook.templates, "a template", *at)


def check_built_in_rules(rulebook: Rulebook) -> None:
    check_range(rulebook.built_in(articles.Rolls).die, 1, limits.SIDES, "The die", "rolls", "die")
    rarest = rulebook.built_in(articles.GainingBodyparts).rarest
    check_range(rarest, 1, MAX_RARITY, "The highest Rarity Number", "gaining-bodyparts", "rarest")
    body = rulebook.built_in(articles.Creatures).body
    check_range(
        len(body), 1, MAX_BODY_PARTS, "The count of a Creature's parts", "creatures", "body"
    )
    for index, name in enumerate(body):
        check_template_name(rulebook, name, "creatures", "body", index)
    for index, name in enumerate(rulebook.built_in(articles.Attacks).spoils):
        check_among(
            name, rulebook.player_attributes, "a player's Attribute", "attacks", "spoils", index
        )


def check_template(rulebook: Rulebook, template: Template) -> None:
    check_among(template.type, rulebook.built_in(articles.Bodyparts).types, "a Type", "type")
    rarest = rulebook.built_in(articles.GainingBodyparts).rarest
    check_range(template.rarity, 0, rarest, "Its Rarity", "rarity")
    for name, figure in template.figures.items():
        check_among(name, rulebook.creature_attributes, "a Creature's Attribute", "figures", name)
        attribute = rulebook.attributes[name]
        if figure < 0 <= attribute.min:
            reason = f"Its {attribute.title} is below 0. Put a penalty in its special's bonus."
            raise Refusal("out-of-range", reason, "figures", name)
        check_range(
            figure, attribute.min_value, attribute.max, f"Its {attribute.title}", "figures", name
        )


def check_something_can_be_drawn(rulebook: Rulebook) -> None:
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


def check_plain_numbers(rulebook: Rulebook) -> None:
    """Refuse the keys that would take a Creature's or a standard Attribute off the game's pages."""
    for name, attribute in rulebook.attributes.items():
        is_special = attribute.hidden or attribute.lasting or attribute.equals
        is_plain = attribute.is_ == "number" and isinstance(attribute.start, int) and not is_special
        if not is_plain and (attribute.of == "creature" or name in articles.PUBLISHED_ATTRIBUTES):
            reason = (
                f"{attribute.title} must stay a plain number. Add another Attribute, of players."
            )
            raise Refusal("fixed-rule", reason, "attribute", name)


def check_combat(rulebook: Rulebook, analysis: CostAnalysis) -> None:
    """Check the built-in formulas of a fight, and record what a Blow and a sacking cost."""
    fight = analysis.checker(analysis.names.adding(vocabulary.FIGHT_NAMES))
    for index, score in enumerate(rulebook.built_in(articles.Initiative).scores):
        fight.formula(score, NUMBER, "rule", "initiative", "scores", index)
    blows = rulebook.built_in(articles.Blows)
    fight.formula(blows.aim, NUMBER, "rule", "blows", "aim")
    fight.formula(blows.strike, NUMBER, "rule", "blows", "strike")
    fight.cast()
    fight.spend(0, 3 * work.USUAL_EVENT)  # A Blow's event is about three times the usual size.
    analysis.reactions["blow"].append(Reaction(str(Label("rule", "blows")), fight.cost))

    sack = analysis.checker(analysis.names)
    sack.trigger("lose")
    for name in rulebook.built_in(articles.Attacks).spoils:
        sack.spend(1)
        sack.trigger(change_of(name), times=2)
    analysis.reactions["sack"].append(Reaction(str(Label("rule", "attacks")), sack.cost))
