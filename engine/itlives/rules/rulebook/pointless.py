"""Refusing an article that could play, but would not do what it plainly says."""

from collections.abc import Collection

from itlives.rules.edits import Label
from itlives.rules.model import missing_key
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.articles import BALANCES, Provision
from itlives.rules.rulebook.checker import Findings
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.rulebook.stakes import check_stakes


def reset_after_a_win(rulebook: Rulebook) -> dict[str, str]:
    """Return the Attributes that are reset as soon as the winners have had their reward."""
    return {
        name: (
            f"{attribute.title} is reset when the contest ends, so the winner would keep nothing. "
            'Give points, shillings, or an Attribute that is "of: account".'
        )
        for name, attribute in rulebook.attributes.items()
        if attribute.of in ("player", "game") and not attribute.lasting
        if rulebook.extension.resets_after_a_win
    }


def check(rulebook: Rulebook, edited: Collection[Label], findings: Findings) -> None:
    for label, place, provision in rulebook.provisions():
        if label in edited:
            with within(*label, *place):
                _check_provision(label, provision)
    for kind, name in edited:
        if name in rulebook.written[kind] and not rulebook.is_built_in(kind, name):
            with within(kind, name):
                _check_article(rulebook, kind, name, findings)
    if rulebook.settings.get("has-purse"):
        _check_purse(rulebook, findings)
    elif rulebook.about.makes:
        reason = "Only a game that players add needs this. The rules here can always create money."
        raise Refusal("no-effect", f"{reason} Leave it out.", "rule", "game", "makes")


def _check_provision(label: Label, provision: Provision) -> None:
    if "on" in provision.model_fields_set and not provision.effects:
        raise missing_key("effects", "what happens on that occasion")
    if provision.while_ and not (provision.effects or provision.bonus or provision.permits):
        reason = 'Nothing depends on this condition. Add a "bonus", "permits" or "effects".'
        raise Refusal("no-effect", reason, "while")
    if provision.every and not {*provision.on} <= {"new-day", "weather"}:
        raise Refusal("no-effect", '"every" counts dawns. Write "on: new-day" with it.', "every")
    if provision.every and not provision.effects:
        raise missing_key("effects", "what happens that often")


def _check_article(rulebook: Rulebook, kind: str, name: str, findings: Findings) -> None:
    article = rulebook.section(kind)[name]
    if kind == "phase" and name not in findings.begun_phases:
        reason = f'Nothing begins this phase. Give a Move the effect "begin: {name}".'
        raise Refusal("no-effect", reason)
    if kind == "ending":
        if not (article.when or article.winners or name in findings.called_endings):
            reason = f'Nothing leads to this ending. Add "when" or "winners", or use "end: {name}".'
            raise Refusal("no-effect", reason)
        if article.when and article.effects and not article.winners:
            raise missing_key("winners", "what a player must meet to get these effects")
        if not rulebook.extension.takes_new_endings:
            reason = "This game's contests end only in its own ways. Alter one of its endings."
            raise Refusal("no-effect", reason)
    if kind == "move":
        check_stakes(rulebook, article)
    if kind == "move" and article.keeps_turn:
        phases = rulebook.phases_of.get(name, ())
        if not any(rulebook.phases[phase].turns for phase in phases):
            reason = 'It is in no phase with turns. List it under the "moves" of one.'
            raise Refusal("no-effect", reason, "keeps-turn")


def _check_purse(rulebook: Rulebook, findings: Findings) -> None:
    """Refuse a game that pays what it never takes in, unless it says that it creates it."""
    for name, article in findings.paid_out.items():
        if name == "treasury" and "shillings" not in rulebook.about.makes:
            reason = (
                f"In this game, {article} takes from the treasury, which all games share. Keep "
                'the money in an Attribute of your own, or add the line "makes: shillings".'
            )
            raise Refusal("no-effect", reason)
        if name in BALANCES and name not in rulebook.about.makes and name not in findings.taken_in:
            reason = (
                f"In this game, {article} pays {name}, and the game takes none in to pay with. "
                f'Give some Move a cost in {name}, or give the game the line "makes: {name}".'
            )
            raise Refusal("no-effect", reason)
