"""Refusing a rulebook that a Match could not follow, or in which an article would do nothing."""

from itlives.games.rumble import constants
from itlives.games.rumble.creation import check_name
from itlives.games.rumble.extension import RumbleRulebook
from itlives.games.rumble.powers.form import compile_form
from itlives.rules.model import missing_key
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.checking import check_range
from itlives.rules.words import normalize


def check_articles(rulebook: RumbleRulebook) -> None:
    _check_fees(rulebook)
    _check_deadlines(rulebook)
    _check_moves(rulebook)
    if rulebook.about.makes:
        reason = "Rumble's rules may create points and shillings anyway. Leave this out."
        raise Refusal("no-effect", reason, "rule", "game", "makes")
    if rulebook.endings["abandoned"].effects:
        reason = 'Nobody wins an abandoned Match. Give the effects to the Move "abandon-match".'
        raise Refusal("no-effect", reason, "ending", "abandoned", "effects")
    for label, place, provision in rulebook.provisions():
        if "turn" in provision.on:
            reason = 'Nobody takes turns in Rumble. Write "on: start of round".'
            raise Refusal("no-effect", reason, *label, *place, "on")


def check_powers(rulebook: RumbleRulebook, in_force: RumbleRulebook) -> None:
    """Check the ready-made Powers that differ from those in force."""
    powers = rulebook.section("power")
    for name, keys in rulebook.written["power"].items():
        if keys != in_force.written["power"].get(name):
            others = (other for other in powers if other != name)
            taken = [each for other in others for each in (other, normalize(powers[other].title))]
            with within("power", name):
                check_name(powers[name].title, "title", taken, "among the ready-made Powers")
            with within("power", name, "form"):
                compile_form(powers[name].form, rulebook.power_verbs)


def _check_fees(rulebook: RumbleRulebook) -> None:
    step, highest = rulebook.matches.fee_step, rulebook.matches.max_fee
    if highest % step or highest > step * constants.MAX_FEE_STEPS:
        reason = (
            f'The highest fee is {highest:,}, and the step is {step:,}. Make "max-fee" a multiple '
            f'of "fee-step", from 1 to {constants.MAX_FEE_STEPS} times as much.'
        )
        raise Refusal("out-of-range", reason, "rule", "matches-and-the-pot", "max-fee")


def _check_deadlines(rulebook: RumbleRulebook) -> None:
    for name, phase in rulebook.phases.items():
        with within("phase", name):
            if phase.ndays is None:
                raise missing_key("ndays", "its deadline, so that nobody can stall a Match")
            if (ndays := phase.ndays.constant) is not None:
                check_range(ndays, 1, constants.MAX_NDAYS, "Its number of Ndays", "ndays")


def _check_moves(rulebook: RumbleRulebook) -> None:
    if "join" in rulebook.moves:
        reason = 'Players join Rumble with "enter-match". Alter that Move, or use another name.'
        raise Refusal("name-taken", reason, "move", "join")
    for name in ("open-match", "enter-match"):
        if "energy" in rulebook.moves[name].cost:
            reason = 'Nobody has Energy before this Move. Use a rule "on: join" that takes some.'
            raise Refusal("no-effect", reason, "move", name, "cost", "energy")
