"""Making, finding, replacing, breaking, selling and destroying Bodyparts."""

from itlives.games.engine.triggers import play_provisions, trigger, trigger_things
from itlives.games.it_lives.effect_context import (
    MoveContext,
    triggered_by_discard,
)
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.ledger.outcome import Outcome


def make(state: ItLivesState, template: str, owner: str) -> Part:
    """Return a new part with the next number. Spell `template` as the rulebook does."""
    state.parts_made += 1
    return Part(state.parts_made, template, owner, finder=owner)


def gain(
    state: ItLivesState, player: Player, template: str, outcome: Outcome, kind: str = "part-granted"
) -> None:
    """Add a new part to the player's spares, and record an event of `kind`."""
    part = make(state, template, player.login)
    player.spares.add(part)
    outcome.add({"kind": kind, "player": player.login, "part": part.view()})


def gain_random(state: ItLivesState, player: Player, outcome: Outcome) -> None:
    """Give the player a random part. One die picks a Rarity Number, and another a template."""
    choices = state.rulebook.templates_below_rarity
    if choices and "gaining-bodyparts" not in state.rulebook.ignored_rules:
        template = outcome.choose_within(choices, "the Rarity Number", "the template")
        gain(state, player, template, outcome, "part-found")


def replace(state: ItLivesState, old: Part, new: Part, outcome: Outcome) -> None:
    """Put the spare part `new` in the place of `old` in a Creature, and discard `old`."""
    player = state.players[old.owner]
    giver = None if new.owner == old.owner else new.owner
    _remove_spare(state, new)
    new.owner = old.owner
    player.creature.replace_part(old, new)
    outcome.record(
        "part-replaced",
        player=player.login,
        part=old.view(),
        broken=old.broken,
        by=new.view(),
        giver=giver,
    )
    if provisions := triggered_by_discard(state, old):
        play_provisions(provisions, MoveContext(state, player.login, outcome, {"part": old}))
    trigger_things("discard", state, player.login, outcome, {"part": old})


def set_broken(state: ItLivesState, part: Part, broken: bool, outcome: Outcome) -> None:
    """Break or mend a part of a Creature."""
    if part.broken != broken:
        state.players[part.owner].creature.set_broken(part, broken)
        kind = "part-broken" if broken else "part-mended"
        outcome.record(kind, player=part.owner, part=part.view())


def destroy_spare(state: ItLivesState, part: Part, outcome: Outcome) -> None:
    _remove_spare(state, part)
    outcome.record("part-destroyed", player=part.owner, part=part.view())


def put_on_sale(state: ItLivesState, part: Part, price: int, outcome: Outcome) -> None:
    """List a spare part as the newest on the Market, even if it was on sale already."""
    if "market" in state.rulebook.ignored_rules:
        return
    _remove_spare(state, part)  # A part's price must not change while it is in a collection.
    state.listings_made += 1
    part.price, part.listing = price, state.listings_made
    state.players[part.owner].spares.add(part)
    state.market.add(part)
    outcome.record("listed", player=part.owner, part=part.view(), price=price)


def take_off_sale(state: ItLivesState, part: Part, outcome: Outcome) -> None:
    if part.price is not None:
        outcome.record("unlisted", player=part.owner, part=part.view(), price=part.price)
        _remove_spare(state, part)
        state.players[part.owner].spares.add(part)


def give(state: ItLivesState, part: Part, receiver: Player, sold: bool, outcome: Outcome) -> None:
    """Give a spare part to a player. A sale adjusts both players' `takings`, but moves no Gold."""
    price = part.price if sold else None
    outcome.record("handed", player=receiver.login, part=part.view(), giver=part.owner, price=price)
    if price:
        state.players[part.owner].takings += price
        receiver.takings = max(0, receiver.takings - price)
    _remove_spare(state, part)
    seller, part.owner = part.owner, receiver.login
    receiver.spares.add(part)
    if sold:
        trigger("sale", state, seller, outcome, part=part, buyer=receiver.login, price=price or 0)


def _remove_spare(state: ItLivesState, part: Part) -> None:
    """Remove a part from its owner's spares, and from the Market if it is on sale."""
    state.players[part.owner].spares.remove(part)
    if part.price is not None:
        state.market.remove(part)
        part.price = None
