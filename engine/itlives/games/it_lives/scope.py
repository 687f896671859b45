"""The values of the names in formulas. `rulebook/vocabulary.py` says which names are allowed."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import Any

from itlives.games.engine.scope import GameScope
from itlives.games.engine.world import TemplateName
from itlives.games.it_lives.constants import BOUGHT_PART_PENALTY
from itlives.games.it_lives.creatures import Figures
from itlives.games.it_lives.inventory import Part, PartCollection
from itlives.games.it_lives.rulebook.vocabulary import PLAYER_NUMBERS, STATUSES, TOTALS
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.rules import limits, work
from itlives.rules.names import Absent, Path
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.words import normalize

Totals = dict[tuple[str, str], int]
"""Totals such as `highest(muscle)`, by function and name."""

_MAY_BE_ABSENT = (*PLAYER_NUMBERS, *STATUSES, "opponent")


def figures(state: ItLivesState, player: Player) -> Figures:
    """Return the Attributes and the status that the player's Creature has now."""
    calculator, key = state.compiled.figure_calculator, (player.creature.body_key, state.weather)
    return calculator.cache.get(key) or calculator.calculate(
        key,
        state.working_templates(player),
        state.effective_weather,
        PlayerScope(state, player.login),
    )


def edition_value(state: ItLivesState, player: Player, name: str) -> int:
    """Return the player's value for one of the `EDITION_PLAYER_NAMES`."""
    if name == "merit":
        return sum(figures(state, player).attributes.values()) - BOUGHT_PART_PENALTY * player.bought
    return player.bought if name == "bought" else player.takings


class PlayerScope(GameScope):
    """Adds the names of It Lives! to those that every game has."""

    __slots__ = ()
    state: ItLivesState

    def own_value(self, login: str, name: str) -> Any:
        """Return what a name means for one person, who need not be in the game."""
        state = self.state
        player, rulebook = state.players.get(login), state.rulebook
        if player:
            if name in player.attributes:
                return player.attributes[name]
            if name in rulebook.creature_attributes:
                return figures(state, player).attributes[name]
            if name in STATUSES:  # A Dead Creature is Incapacitated too.
                return figures(state, player).status in (name, "dead")
            if name in rulebook.edition_names:
                return edition_value(state, player, name)
        if name in BALANCES:
            return state.accounts.balance(login, name)
        if name in state.attributes:
            return state.attributes[name]
        match name:
            case "player":
                return login
            case "rivals":
                return len(state.players) - (login in state.players)
            case "ndays":
                return state.nday - running.began if (running := state.round) else 0
            case "weather":
                return state.effective_weather
            case "sacked" if player:
                return player.sacked
            case "spares" if player:
                return len(player.spares)
            case "broken" if player:
                return sum(part.broken for part in player.creature.parts)
            case "fighting":
                return login in state.fight
            case "attacking":
                return login in state.fight[:1]
            case "opponent" if login in state.fight:
                attacker, defender = state.fight
                return defender if login == attacker else attacker
        if name in _MAY_BE_ABSENT or name in rulebook.attributes or name in rulebook.edition_names:
            raise Absent
        return name  # In a checked formula, any other bare name is a word such as `stormy`.

    def own_member(self, holder: Any, name: str) -> Any:
        return _part_value(self.state, holder, name)

    def own_group(self, path: Path) -> Sequence[Any] | None:
        # Without the limit, an effect that makes a part for each part would double them each Move.
        is_parts = path == ("market",) or path[-1] in ("creature", "spares")
        return self.parts_in_order(path, limits.CROWD) if is_parts else None

    def tags(self, path: Path) -> Collection[str]:
        if not isinstance(part := self.value_of(path), Part):
            return super().tags(path)
        template = self.state.template(part)
        return (normalize(part.template), template.type, *template.tags)

    def display_value(self, path: Path) -> object:
        value = self.value_of(path)
        if path == ("weather",):
            return self.state.weather_title
        if (
            path[-1] == "template"
            and path[1:]
            and isinstance(part := self.value_of(path[:-1]), Part)
        ):
            return part.template
        return value if isinstance(value, int) else self.describe(value)

    def count(self, path: Path, word: str) -> int:
        """Return the value of a function such as `highest(muscle)` or `wearing("wheel")`."""
        state, function = self.state, path[-1]
        if function in TOTALS:
            work.spend(work.MEMBER * len(state.players))
            return TOTALS[function](self.numbers_of(state.players, word) or [0])
        player, templates = self.player(path[:-1]), state.rulebook.templates_by_tag[word]
        if function == "wearing":
            return sum(map(templates.__contains__, state.working_templates(player)))
        if function == "holding":
            return sum(map(player.spares.count, templates))
        return sum(part.template in templates for part in player.creature.parts)

    def player(self, path: Path) -> Player:
        """Return the player whom the path names. An empty path names this scope's own player."""
        login = self.login_at(path)
        if login not in self.state.players:
            raise Absent
        return self.state.players[login]

    def part(self, path: Path) -> Part:
        """Return the part that the path names, even if it was destroyed after it got its role."""
        if isinstance(part := self.value_of(path), Part):
            return part
        raise Absent

    def attached(self, path: Path) -> Part:
        """Return the part that the path names, if it is still in a Creature."""
        part = self.part(path)
        return _require_among(part, self.state.players[part.owner].creature.parts)

    def spare(self, path: Path) -> Part:
        """Return the part that the path names, if it is still a spare."""
        part = self.part(path)
        return _require_among(part, [self.state.players[part.owner].spares.get(part.number)])

    def parts_in_order(self, path: Path, max_parts: int | None = None) -> list[Part]:
        parts = self.parts(path)
        ordered = parts.in_order() if isinstance(parts, PartCollection) else parts
        return list(islice(ordered, max_parts))

    def parts(self, path: Path) -> PartCollection | Sequence[Part]:
        """Return the parts of the Market, of a Creature or of a player's spares."""
        if path[-1] == "market":
            return self.state.market
        player = self.player(path[:-1])
        return player.creature.parts if path[-1] == "creature" else player.spares


class SharedTotalsScope(PlayerScope):
    """A scope for testing many players while the state does not change.

    Scopes that are given the same `totals` work out each total once between them. Otherwise the
    time to test everyone would grow with the square of the number of players.
    """

    __slots__ = ("_totals",)

    def __init__(self, state: ItLivesState, login: str, totals: Totals) -> None:
        self.state, self.login, self.roles, self._totals = state, login, {}, totals

    def count(self, path: Path, word: str) -> int:
        if path[-1] not in TOTALS:
            return super().count(path, word)
        if (path[-1], word) not in self._totals:
            self._totals[path[-1], word] = super().count(path, word)
        return self._totals[path[-1], word]


def _part_value(state: ItLivesState, part: Part, name: str) -> object:
    match name:
        case "owner":
            return part.owner
        case "template":
            return TemplateName(normalize(part.template))
        case "type" | "rarity":
            return getattr(state.template(part), name)
        case "broken":
            return part.broken
        case "listed":
            return part.price is not None
        case "price" if part.price is not None:
            return part.price
        case _ if name in state.rulebook.creature_attributes:
            return state.rulebook.figure(part.template, name) if state.is_working(part) else 0
    raise Absent


def _require_among(part: Part, parts: Iterable[Part | None]) -> Part:
    if part not in parts:
        raise Absent
    return part
