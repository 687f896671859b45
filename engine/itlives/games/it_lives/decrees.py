"""What the Shelley can change in It Lives! by decree."""

from collections.abc import Callable, Sequence
from functools import partial

from pydantic import Field

from itlives.games.it_lives import bodyparts, lookup
from itlives.games.it_lives.effect_context import set_attribute
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.ledger.decree import Adjustment, Decree
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome
from itlives.rules.fields import Name, Series, Word
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.rulebook.checking import check_among
from itlives.rules.type_check import change_of
from itlives.rules.words import quoted, suggest

Step = Callable[[Outcome], None]
"""One change that a decree makes when it plays."""


class ItLivesDecree(Decree):
    grant: Series[Name] = Field((), description="the templates of new spare parts for the target")
    destroy: Series[Name] = Field((), description="the target's spare parts to destroy")
    break_: Series[Name] = Field((), description="parts of the target's Creature to break")
    mend: Series[Name] = Field((), description="parts of the target's Creature to mend")
    weather: Word | None = Field(None, description="the new Weather")


def judge(state: ItLivesState, decree: ItLivesDecree) -> Plan:
    """Judge everything in a decree except the balances, which the ledger changes itself."""
    steps: list[Step] = []
    player_adjustments = []
    for adjustment in decree.adjustments():
        if adjustment.attribute in state.attributes:
            steps.append(partial(_adjust_game_attribute, state, adjustment))
        elif adjustment.attribute not in BALANCES:
            player_adjustments.append(adjustment)
    if decree.weather:
        check_among(decree.weather, state.rulebook.weather, "a Weather", "weather")
        steps.append(partial(state.set_weather, decree.weather))
    if player_adjustments or decree.grant or decree.destroy or decree.break_ or decree.mend:
        player = state.find_player(decree.needed_target(), "target")
        attribute_steps = [
            _attribute_step(state, player, adjustment) for adjustment in player_adjustments
        ]
        # Attributes change last, because a rule that they trigger could remove a named part.
        steps += [*_part_steps(state, player, decree), *attribute_steps]

    def play(outcome: Outcome) -> None:
        for step in steps:
            step(outcome)

    occasions = (change_of(adjustment.attribute) for adjustment in player_adjustments)
    return Plan(play, any(map(state.compiled.cost_analysis.casts_on, occasions)))


def _adjust_game_attribute(state: ItLivesState, adjustment: Adjustment, outcome: Outcome) -> None:
    name = adjustment.attribute
    state.set_game_attribute(name, adjustment.applied_to(state.attributes[name]), outcome)


def _attribute_step(state: ItLivesState, player: Player, adjustment: Adjustment) -> Step:
    name = adjustment.attribute
    if name not in player.attributes:
        fix = suggest(name, [*player.attributes, *BALANCES, *state.attributes])
        if name in state.rulebook.creature_attributes:
            fix = 'It follows from the Creature\'s parts: use "break", "mend" or "grant".'
        reason = f"{quoted(name)} is not a player's Attribute. {fix}"
        raise Refusal("unknown-key", reason, adjustment.key, name)
    return lambda outcome: set_attribute(
        state, player, name, adjustment.applied_to(player.attributes[name]), outcome
    )


def _part_steps(state: ItLivesState, player: Player, decree: ItLivesDecree) -> list[Step]:
    def choose(key_name: str, names: Sequence[str], parts: list[Part], location: str) -> list[Part]:
        """Return a different part for each name, so a name that is given twice means two."""
        chosen = []
        for name in names:
            chosen.append(lookup.find_parts(state, name, parts, location, key_name)[0])
            parts.remove(chosen[-1])
        return chosen

    whose = f"{player.login}'s"
    spares = player.spares_by_id()
    broken = [part for part in player.creature.parts if part.broken]
    unbroken = [part for part in player.creature.parts if not part.broken]
    to_grant = [lookup.find_template(state, name, "grant") for name in decree.grant]
    to_destroy = choose("destroy", decree.destroy, spares, f"among {whose} spares")
    to_break = choose("break", decree.break_, unbroken, f"unbroken in {whose} Creature")
    to_mend = choose("mend", decree.mend, broken, f"Broken in {whose} Creature")
    return [
        *(partial(bodyparts.gain, state, player, template) for template in to_grant),
        *(partial(bodyparts.destroy_spare, state, part) for part in to_destroy),
        *(partial(bodyparts.set_broken, state, part, True) for part in to_break),
        *(partial(bodyparts.set_broken, state, part, False) for part in to_mend),
    ]
