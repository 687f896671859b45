"""What the Shelley can change in It Lives! by decree."""

from collections.abc import Callable
from functools import partial

from pydantic import Field

from itlives.core.accounts import BALANCES
from itlives.core.decree import Adjustment, Decree
from itlives.core.move import Plan
from itlives.core.outcome import Outcome
from itlives.games.it_lives import bodyparts, choices
from itlives.games.it_lives.book.checking import known
from itlives.games.it_lives.scene import change
from itlives.games.it_lives.table import Part, Player, Table
from itlives.language.fields import Name, Series, Word
from itlives.language.refusal import Refusal
from itlives.language.survey import change_of
from itlives.language.words import advice, quoted

Step = Callable[[Outcome], None]


class ItLivesDecree(Decree):
    grant: Series[Name] = Field((), description="the templates of new spares for the target")
    destroy: Series[Name] = Field((), description="spares of the target's to destroy")
    break_: Series[Name] = Field((), description="parts of the target's Creature to break")
    mend: Series[Name] = Field((), description="parts of the target's Creature to mend")
    weather: Word | None = Field(None, description="the new Weather")


def judge(table: Table, decree: ItLivesDecree) -> Plan:
    ours = [each for each in decree.adjustments() if each.attribute not in BALANCES]
    adjustments = [each for each in ours if each.attribute not in table.attributes]
    steps: list[Step] = [
        partial(_adjust_the_game, table, each)
        for each in ours
        if each.attribute in table.attributes
    ]
    if decree.weather:
        known(decree.weather, table.rulebook.weather, "a Weather", "weather")
        steps.append(partial(table.set_weather, decree.weather))
    if adjustments or decree.grant or decree.destroy or decree.break_ or decree.mend:
        player = table.named(decree.needed_target(), "target")
        adjusting = [_adjust(table, player, each) for each in adjustments]
        # Attributes come last: a rule that follows on one could take away a part that is named.
        steps += [*_on_parts(table, player, decree), *adjusting]

    def play(outcome: Outcome) -> None:
        for step in steps:
            step(outcome)

    occasions = (change_of(each.attribute) for each in adjustments)
    return Plan(play, any(map(table.foresight.casts_on, occasions)))


def _adjust_the_game(table: Table, adjustment: Adjustment, outcome: Outcome) -> None:
    name = adjustment.attribute
    table.hold(name, adjustment.applied_to(table.attributes[name]), outcome)


def _adjust(table: Table, player: Player, adjustment: Adjustment) -> Step:
    name = adjustment.attribute
    if name not in player.attributes:
        fix = advice(name, [*player.attributes, *BALANCES, *table.attributes])
        if name in table.rulebook.creature_attributes:
            fix = 'It follows from the Creature\'s parts: use "break", "mend" or "grant".'
        reason = f"{quoted(name)} is not an Attribute of a player's. {fix}"
        raise Refusal("unknown-key", reason, adjustment.key, name)
    return lambda outcome: change(
        table, player, name, adjustment.applied_to(player.attributes[name]), outcome
    )


def _on_parts(table: Table, player: Player, decree: ItLivesDecree) -> list[Step]:
    def pick(key: str, names: tuple[str, ...], parts: list[Part], place: str) -> list[Part]:
        """A name that is given twice means two parts."""
        picked = []
        for name in names:
            picked.append(choices.parts_named(table, name, parts, place, key)[0])
            parts.remove(picked[-1])
        return picked

    whose = f"{player.login}'s"
    spares = player.spares_by_id()
    broken = [part for part in player.creature.parts if part.broken]
    unbroken = [part for part in player.creature.parts if not part.broken]
    granted = [choices.template_named(table, name, "grant") for name in decree.grant]
    destroyed = pick("destroy", decree.destroy, spares, f"among {whose} spares")
    to_break = pick("break", decree.break_, unbroken, f"unbroken in {whose} Creature")
    to_mend = pick("mend", decree.mend, broken, f"Broken in {whose} Creature")
    return [
        *(partial(bodyparts.gain, table, player, name) for name in granted),
        *(partial(bodyparts.destroy_spare, table, part) for part in destroyed),
        *(partial(bodyparts.set_broken, table, part, True) for part in to_break),
        *(partial(bodyparts.set_broken, table, part, False) for part in to_mend),
    ]
