"""A player's own page: where each figure comes from, and how near the mob is."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from itlives.core.offers import Meter
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.provisions import awake
from itlives.games.it_lives.sight import Sight, figures, provisions
from itlives.games.it_lives.table import Part, Player, Table
from itlives.games.it_lives.verbs.on_players import DestroyLab
from itlives.language.formula import Parsed
from itlives.language.survey import change_of
from itlives.language.terms import Comparison, Name, Number
from itlives.language.verbs import If

_SOURCES = {"template": "special", "weather": "Weather", "rule": "rule"}


class Share(NamedTuple):
    """What one thing adds to a Creature's figures."""

    source: str
    title: str
    figures: Mapping[str, int]
    part: Part | None = None


def shares(table: Table, player: Player) -> list[Share]:
    """They add up to the figures."""
    found = [*_of_parts(table, player), *_of_provisions(table, player)]
    cut = {
        name: figure - sum(share.figures.get(name, 0) for share in found)
        for name, figure in figures(table, player).attributes.items()
    }
    return [*found, Share("range", "Held to its range", cut)] if any(cut.values()) else found


def _of_parts(table: Table, player: Player) -> Iterator[Share]:
    rulebook = table.rulebook
    for part in player.creature.parts:
        names = rulebook.creature_attributes if table.counts(part) else ()
        own = {name: rulebook.figure(part.template, name) for name in names}
        yield Share("part", part.template, own, part)


def _of_provisions(table: Table, player: Player) -> Iterator[Share]:
    labels = {id(provision): label for label, _, provision in table.rulebook.provisions()}
    sight = Sight(table, player.login)
    for provision in awake([each for each in provisions(table, player) if each.bonus], sight):
        label = labels[id(provision)]
        bonus = {name: amount.number(sight) for name, amount in provision.bonus.items()}
        yield Share(_SOURCES[label.kind], table.rulebook.title(label), bonus)


def spares_by_template(player: Player) -> dict[str, list[Part]]:
    piles = defaultdict(list)
    for part in player.spares_by_id():
        piles[part.template].append(part)
    return piles


def meters(game: ItLives, login: str) -> list[Meter]:
    player, rulebook = game.table.players.get(login), game.table.rulebook
    fatal = {"torches": last_torch(rulebook)}
    return [
        Meter(name, attribute.title, player.attributes[name], attribute.min, fatal.get(name))
        for name, attribute in rulebook.player_attributes.items()
        if player
    ]


@lru_cache(maxsize=8)
def last_torch(rulebook: Rulebook) -> int | None:
    """How many destroy a Lab, if the rules in force say so plainly."""
    rule = rulebook.rules.get("lit-torches")
    if rule is None or rule.while_ or {"lit-torches", "losing"} & rulebook.ignored:
        return None
    for effect in rule.effects if change_of("torches") in rule.on else ():
        match effect:
            case If(
                if_=Parsed(term=Comparison(Name(("torches",)), ((">=" | ">" as sign, Number(n)),)))
            ) if any(isinstance(each, DestroyLab) for each in effect.then):
                last = n + (sign == ">")
                return last if last <= rulebook.attributes["torches"].max else None
    return None
