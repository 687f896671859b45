"""The Moves of Creation: creating, adopting and vetoing Super Powers."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from itlives.games.rumble.match import Match, Power
from itlives.games.rumble.powers import wording
from itlives.games.rumble.powers.form import compile_form
from itlives.games.rumble.powers.stored_form import StoredForm
from itlives.games.rumble.scribe_tasks import sealed_contest
from itlives.games.rumble.state import RumbleState
from itlives.ledger.move import Move, Plan
from itlives.rules.fields import Name, Text
from itlives.rules.refusal import Refusal, within
from itlives.rules.words import normalize, pluralize, quoted, slug, suggest

_NAMES_OF_SCRIBE_POWERS = ("telepathy", "legislative-veto", "veto")


class CreatePower(Move):
    name: Name = Field(description="the Power's name")
    text: Text = Field(description="what it does, in your own words")
    form: dict[str, Any] = Field({}, description="what it does, for the engine to run")


class AdoptPower(Move):
    power: Name = Field(title="a ready-made Power", description="a ready-made Power's name")


class VetoPower(Move):
    power: Name = Field(title="a Power that is in no lot yet", description="a Power's id or name")
    reason: Text = Field(description="why it is too strong, or unfair")


def create_power(game: RumbleState, move: CreatePower) -> Plan:
    match = _require_free_slot(game, move.player)
    if match.automatic and not move.form:
        reason = "This Match's Scribe is automatic, and can't read prose. Add a \"form\"."
        raise Refusal("missing-key", reason, "form")
    _check_new_name(match, move.name, "name")
    return _plan_new_power(game, move.player, move.name, move.text, move.form, trusted=False)


def adopt_power(game: RumbleState, move: AdoptPower) -> Plan:
    match = _require_free_slot(game, move.player)
    name = _find_ready_made(game, move.power)
    power = game.rulebook.powers[name]
    _check_new_name(match, power.title, "power")
    # Nothing has checked the text of a Power that players have added or altered.
    is_standard = power == game.standard_rulebook.powers.get(name)
    return _plan_new_power(
        game, move.player, power.title, power.text, power.form, trusted=is_standard
    )


def finish_creating(game: RumbleState, move: Move) -> Plan:
    match = _require_creation(game, move.player)
    if match.contestants[move.player].finished_creating:
        reason = f"{move.player} has finished creating already. Wait for the Scribe."
        raise Refusal("already-done", reason, "move")
    after = match.with_contestant(move.player, finished_creating=True)
    return game.plan(after, "creating-finished", player=move.player)


def veto_power(game: RumbleState, move: VetoPower) -> Plan:
    sealed_contest(game).check_scribe(move.player)
    match = game.require_match()
    if match.stage != "creation":
        reason = "A Power can be vetoed only in Creation, which is over. The Powers stay."
        raise Refusal("wrong-phase", reason, "move")
    power = find_power(match.undrawn_powers(), move.power)
    after = replace(match.with_power(power.id, fate="vetoed"), last_activity=game.nday)
    facts: dict[str, Any] = {"target": power.author, "power": power.id, "name": power.name}
    return game.plan(after, "power-vetoed", player=move.player, **facts, reason=move.reason)


def find_power(powers: Sequence[Power], id_or_name: str) -> Power:
    """Return the one of `powers` that a Move's `power` key names, or refuse the Move."""
    for power in powers:
        if normalize(id_or_name) in (power.id, normalize(power.name)):
            return power
    fix = suggest(id_or_name, (power.name for power in powers))
    reason = f"{quoted(id_or_name)} is not a Power that can be named here. {fix}"
    raise Refusal("no-such-power", reason, "power")


def check_name(name: str, key: str, taken: Collection[str], where: str) -> None:
    """Refuse a name that could be confused with another Power's, and point at `key`."""
    if normalize(name) in taken:
        problem = f"is taken {where}"
    elif normalize(name) in _NAMES_OF_SCRIBE_POWERS:
        problem = "is the Scribe's"
    elif re.fullmatch("s[0-9]+", normalize(name)):
        problem = "looks like a Power's id"
    else:
        return
    raise Refusal("name-taken", f"The name {quoted(name)} {problem}. Choose another.", key)


def _find_ready_made(game: RumbleState, spelling: str) -> str:
    """Return the name of the article for a Power that can be adopted, or refuse the Move."""
    rulebook = game.rulebook
    for name, power in rulebook.section("power").items():
        if slug(spelling) in (name, slug(power.title)):
            if name not in rulebook.powers:
                reason = (
                    f"{quoted(power.title)} is marked as Needing Implementation. Adopt another."
                )
                raise Refusal("marked", reason, "power")
            return name
    fix = suggest(spelling, (known.title for known in rulebook.powers.values()))
    reason = f"No ready-made Power is called {quoted(spelling)}. {fix}"
    raise Refusal("no-such-power", reason, "power")


def _require_creation(game: RumbleState, login: str) -> Match:
    """Return the Match if it is in Creation and `login` has entered it, or refuse the Move."""
    match = game.require_match()
    if match.stage != "creation":
        reason = f"Creation is over in Match {match.number}. Keep your Powers for the next."
        raise Refusal("wrong-phase", reason, "move")
    game.require_contestant(login)
    return match


def _require_free_slot(game: RumbleState, login: str) -> Match:
    """Return the Match if `login` may add another Power to it, or refuse the Move."""
    match = _require_creation(game, login)
    if (count := len(match.created_by(login))) >= match.max_powers:
        reason = (
            f"{login} has created {pluralize(count, 'Power')}. Keep this one for the next Match."
        )
        raise Refusal("too-many-powers", reason, "move")
    return match


def _check_new_name(match: Match, name: str, key: str) -> None:
    taken = [normalize(power.name) for power in match.powers.values() if power.fate != "vetoed"]
    check_name(name, key, taken, "in this Match")


def _plan_new_power(
    game: RumbleState,
    author: str,
    name: str,
    text: str,
    written_form: Mapping[str, Any],
    *,
    trusted: bool,
) -> Plan:
    match = game.require_match()
    power = Power(f"s{len(match.powers) + 1}", name, text, author)
    if written_form:
        with within("form"):
            form = compile_form(written_form, game.rulebook.power_verbs)
        power = replace(
            power,
            stored_form=StoredForm(written_form, game.rulebook.power_verbs, form),
            cost_text=wording.describe_cost(form),
            behaviour_text="" if trusted else wording.describe_behaviour(form),
            counters=form.counters,
        )
    after = replace(match, powers={**match.powers, power.id: power}, last_activity=game.nday)
    return game.plan(after, "power-created", player=author, power=power.id, name=name)
