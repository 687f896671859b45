"""Making, finding, replacing, breaking and destroying Bodyparts."""

from itlives.core.outcome import Outcome
from itlives.games.it_lives.scene import Scene
from itlives.games.it_lives.table import Part, Player, Table
from itlives.language import effects


def make(table: Table, template: str, owner: str) -> Part:
    table.parts_made += 1
    return Part(table.parts_made, template, owner)


def gain(table: Table, player: Player, template: str, outcome: Outcome, kind: str) -> None:
    part = make(table, template, player.login)
    player.spares[part.number] = part
    outcome.record(kind, player=player.login, part=part.view())


def gain_random(table: Table, player: Player, outcome: Outcome) -> None:
    templates = outcome.choose(table.rulebook.below_rarity, "the Rarity Number")
    gain(table, player, outcome.choose(templates, "the template"), outcome, "part-found")


def replace(table: Table, old: Part, new: Part, outcome: Outcome) -> None:
    """The new part takes the old one's place in the body, and the old one is discarded."""
    player = table.players[old.owner]
    _take_from_spares(table, new)
    parts = player.creature.parts
    parts[parts.index(old)] = new
    outcome.record(
        "part-replaced", player=player.login, part=old.view(), broken=old.broken, by=new.view()
    )
    effects.play(when_discarded(table, old), Scene(table, player.login, outcome))


def when_discarded(table: Table, part: Part) -> effects.Effects:
    special = table.template(part).special
    return special.when_discarded if special else ()


def set_broken(part: Part, broken: bool, outcome: Outcome) -> None:
    part.broken = broken
    outcome.record("part-broken" if broken else "part-mended", player=part.owner, part=part.view())


def destroy_spare(table: Table, part: Part, outcome: Outcome) -> None:
    _take_from_spares(table, part)
    outcome.record("part-destroyed", player=part.owner, part=part.view())


def put_on_sale(table: Table, part: Part, price: int, outcome: Outcome) -> None:
    part.price = price
    table.market[part.number] = part
    outcome.record("listed", player=part.owner, part=part.view(), price=price)


def take_off_sale(table: Table, part: Part, outcome: Outcome) -> None:
    outcome.record("unlisted", player=part.owner, part=part.view(), price=part.price)
    _unlist(table, part)


def hand_over(table: Table, part: Part, to: Player, outcome: Outcome) -> None:
    """A spare part changes owner. If it was on sale, that is a sale."""
    outcome.record("handed", player=to.login, part=part.view(), giver=part.owner, price=part.price)
    _take_from_spares(table, part)
    part.owner = to.login
    to.spares[part.number] = part


def _take_from_spares(table: Table, part: Part) -> None:
    _unlist(table, part)
    del table.players[part.owner].spares[part.number]


def _unlist(table: Table, part: Part) -> None:
    part.price = None
    table.market.pop(part.number, None)
