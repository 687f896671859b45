"""Making, finding, replacing, breaking and destroying Bodyparts."""

from itlives.core.outcome import Outcome
from itlives.games.it_lives.scene import Scene, enact, on_discard
from itlives.games.it_lives.table import Part, Player, Table


def make(table: Table, template: str, owner: str) -> Part:
    """The template is named as the rulebook spells it."""
    table.parts_made += 1
    return Part(table.parts_made, template, owner, finder=owner)


def gain(
    table: Table, player: Player, template: str, outcome: Outcome, kind: str = "part-granted"
) -> None:
    part = make(table, template, player.login)
    player.spares.put(part)
    outcome.record(kind, player=player.login, part=part.view())


def gain_random(table: Table, player: Player, outcome: Outcome) -> None:
    if "gaining-bodyparts" in table.rulebook.ignored or not table.rulebook.below_rarity:
        return
    name = outcome.choose_within(table.rulebook.below_rarity, "the Rarity Number", "the template")
    gain(table, player, name, outcome, "part-found")


def replace(table: Table, old: Part, new: Part, outcome: Outcome) -> None:
    """The new part takes the old one's place in the body, and the old one is discarded."""
    player = table.players[old.owner]
    giver = None if new.owner == old.owner else new.owner
    facts = {"part": old.view(), "broken": old.broken, "by": new.view(), "giver": giver}
    _take_from_spares(table, new)
    new.owner = old.owner
    player.creature.fit(old, new)
    outcome.record("part-replaced", player=player.login, **facts)
    enact(on_discard(table, old), Scene(table, player.login, outcome, {"part": old}))


def set_broken(table: Table, part: Part, broken: bool, outcome: Outcome) -> None:
    if part.broken != broken:
        table.players[part.owner].creature.set_broken(part, broken)
        kind = "part-broken" if broken else "part-mended"
        outcome.record(kind, player=part.owner, part=part.view())


def destroy_spare(table: Table, part: Part, outcome: Outcome) -> None:
    _take_from_spares(table, part)
    outcome.record("part-destroyed", player=part.owner, part=part.view())


def put_on_sale(table: Table, part: Part, price: int, outcome: Outcome) -> None:
    if "market" in table.rulebook.ignored:
        return
    _take_from_spares(table, part)
    table.listings_made += 1
    part.price, part.listing = price, table.listings_made
    table.players[part.owner].spares.put(part)
    table.market.put(part)
    outcome.record("listed", player=part.owner, part=part.view(), price=price)


def take_off_sale(table: Table, part: Part, outcome: Outcome) -> None:
    if part.price is not None:
        outcome.record("unlisted", player=part.owner, part=part.view(), price=part.price)
        _take_from_spares(table, part)
        table.players[part.owner].spares.put(part)


def hand_over(table: Table, part: Part, to: Player, sold: bool, outcome: Outcome) -> None:
    """A spare part changes owner."""
    price = part.price if sold else None
    outcome.record("handed", player=to.login, part=part.view(), giver=part.owner, price=price)
    if price:
        table.players[part.owner].takings += price
        to.takings = max(0, to.takings - price)
    _take_from_spares(table, part)
    part.owner = to.login
    to.spares.put(part)


def _take_from_spares(table: Table, part: Part) -> None:
    """And off the Market."""
    table.players[part.owner].spares.take(part)
    if part.price is not None:
        table.market.take(part)
        part.price = None
