"""What the Shelley can change in It Lives! by decree."""

from collections.abc import Callable
from functools import partial

from pydantic import Field

from itlives.core.accounts import BALANCES
from itlives.core.decree import Adjustment, Decree
from itlives.core.move import Plan
from itlives.core.outcome import Outcome
from itlives.games.it_lives import bodyparts, choices
from itlives.games.it_lives.scene import change
from itlives.games.it_lives.table import Part, Player, Table
from itlives.language.fields import Name, Series, Word
from itlives.language.refusal import Refusal
from itlives.language.words import advice, quoted

Step = Callable[[Outcome], None]


class ItLivesDecree(Decree):
    grant: Series[Name] = Field((), description="the templates of new spares for the target")
    destroy: Series[Name] = Field((), description="spares of the target's to destroy")
    break_: Series[Name] = Field((), description="parts of the target's Creature to break")
    mend: Series[Name] = Field((), description="parts of the target's Creature to mend")
    weather: Word | None = Field(None, description="the new Weather")


def judge(table: Table, decree: ItLivesDecree) -> Plan:
    adjustments = [each for each in decree.adjustments() if each.attribute not in BALANCES]
    steps = [_weather(table, decree.weather)] if decree.weather else []
    if adjustments or decree.grant or decree.destroy or decree.break_ or decree.mend:
        player = table.named(decree.needed_target(), "target")
        steps += [_adjust(table, player, each) for each in adjustments]
        steps += _on_parts(table, player, decree)

    def play(outcome: Outcome) -> None:
        for step in steps:
            step(outcome)

    return Plan(play)


def _weather(table: Table, weather: str) -> Step:
    known = table.rulebook.weather
    if weather not in known:
        reason = f"{quoted(weather)} is not a Weather. {advice(weather, known)}"
        raise Refusal("bad-value", reason, "weather")

    def step(outcome: Outcome) -> None:
        table.weather = weather
        outcome.record("weather", weather=weather)

    return step


def _adjust(table: Table, player: Player, adjustment: Adjustment) -> Step:
    name = adjustment.attribute
    if name not in player.attributes:
        fix = advice(name, [*player.attributes, *BALANCES])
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
    spares = [player.spares[number] for number in sorted(player.spares)]
    broken = [part for part in player.creature.parts if part.broken]
    unbroken = [part for part in player.creature.parts if not part.broken]
    granted = [choices.template_named(table, name, "grant") for name in decree.grant]
    destroyed = pick("destroy", decree.destroy, spares, f"among {whose} spares")
    to_break = pick("break", decree.break_, unbroken, f"unbroken in {whose} Creature")
    to_mend = pick("mend", decree.mend, broken, f"Broken in {whose} Creature")
    return [
        *(partial(bodyparts.gain, table, player, name, kind="part-granted") for name in granted),
        *(partial(bodyparts.destroy_spare, table, part) for part in destroyed),
        *(partial(bodyparts.set_broken, part, True) for part in to_break),
        *(partial(bodyparts.set_broken, part, False) for part in to_mend),
    ]
