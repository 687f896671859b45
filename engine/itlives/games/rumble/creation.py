"""Creating and vetoing Super Powers."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import Field

from itlives.core.move import Move, Plan
from itlives.games.rumble import terms
from itlives.games.rumble.match import Match, Power
from itlives.games.rumble.powers import wording
from itlives.games.rumble.powers.form import read_form
from itlives.games.rumble.ring import Ring
from itlives.language.fields import Name, Text
from itlives.language.refusal import Refusal, within
from itlives.language.words import advice, fold, quoted, slug

_THE_SCRIBES = ("telepathy", "legislative-veto", "veto")


class CreatePower(Move):
    name: Name = Field(description="the Power's name")
    text: Text = Field(description="what it does, in your own words")
    form: dict[str, Any] = Field({}, description="what it does, for the engine to run")


class AdoptPower(Move):
    power: Name = Field(title="a ready-made Power", description="a ready-made Power's name")


class VetoPower(Move):
    power: Name = Field(title="a Power that is in no lot yet", description="a Power's id or name")
    reason: Text = Field(description="why it is too strong, or unfair")


def create_power(ring: Ring, move: CreatePower) -> Plan:
    match = _creating(ring, move.player)
    if match.automatic and not move.form:
        reason = "The workflows are this Match's Scribe, and can't read prose. Add a \"form\"."
        raise Refusal("missing-key", reason, "form")
    return _create(ring, move.player, move.name, move.text, move.form)


def adopt_power(ring: Ring, move: AdoptPower) -> Plan:
    _creating(ring, move.player)
    ready = ring.rulebook.powers.get(slug(move.power))
    if ready is None:
        names = (each.name for each in ring.rulebook.powers.values())
        reason = f"No ready-made Power is called {quoted(move.power)}. {advice(move.power, names)}"
        raise Refusal("no-such-power", reason, "power")
    return _create(ring, move.player, ready.name, ready.text, ready.form, True)


def finish_creating(ring: Ring, move: Move) -> Plan:
    if _in_creation(ring, move.player).contestants[move.player].is_done:
        reason = f"{move.player} has finished creating already. Wait for the Scribe."
        raise Refusal("already-done", reason, "move")
    after = ring.running().with_contestant(move.player, is_done=True)
    return ring.plan(after, "creating-finished", player=move.player)


def veto_power(ring: Ring, move: VetoPower) -> Plan:
    match = ring.scribes(move.player)
    if match.stage != "creation":
        reason = "Creation is over, and with it the time for a veto. The Powers stand."
        raise Refusal("wrong-phase", reason, "move")
    power = named([each for each in match.powers.values() if each.fate == "created"], move.power)
    after = replace(match.with_power(power.id, fate="vetoed"), stirred=ring.nday)
    facts = {"target": power.author, "power": power.id, "name": power.name, "reason": move.reason}
    return ring.plan(after, "power-vetoed", 0, player=move.player, **facts)


def named(among: list[Power], spelling: str) -> Power:
    """By its id or its name."""
    for power in among:
        if fold(spelling) in (power.id, fold(power.name)):
            return power
    fix = advice(spelling, (each.name for each in among))
    raise Refusal("no-such-power", f"{quoted(spelling)} is no such Power. {fix}", "power")


def _in_creation(ring: Ring, login: str) -> Match:
    match = ring.running()
    if match.stage != "creation":
        reason = f"Creation is over in Match {match.number}. Keep your Powers for the next."
        raise Refusal("wrong-phase", reason, "move")
    ring.contestant(login)
    return match


def _creating(ring: Ring, login: str) -> Match:
    match = _in_creation(ring, login)
    if len(match.created_by(login)) >= terms.POWERS_EACH:
        reason = (
            f"{login} has created {terms.POWERS_EACH} Powers. Keep this one for the next Match."
        )
        raise Refusal("too-many-powers", reason, "move")
    return match


def _create(
    ring: Ring,
    login: str,
    name: str,
    text: str,
    written: Mapping[str, Any],
    is_adopted: bool = False,
) -> Plan:
    match, at = ring.running(), "power" if is_adopted else "name"
    taken = [fold(each.name) for each in match.powers.values() if each.fate != "vetoed"]
    for is_so, why in (
        (fold(name) in taken, "is taken in this Match"),
        (fold(name) in _THE_SCRIBES, "is the Scribe's"),
        (re.fullmatch("s[0-9]+", fold(name)), "looks like a Power's id"),
    ):
        if is_so:
            raise Refusal("name-taken", f"The name {quoted(name)} {why}. Choose another.", at)
    with within("form"):
        form = read_form(written, ring.verbs) if written else None
    meaning = wording.in_a_line(form) if form and not is_adopted else ""
    power = Power(f"s{len(match.powers) + 1}", name, text, login, form, written, meaning)
    power = replace(power, counters=form.counters) if form else power
    after = replace(match, powers={**match.powers, power.id: power}, stirred=ring.nday)
    return ring.plan(after, "power-created", player=login, power=power.id, name=name)
