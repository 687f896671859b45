"""The values of the names in formulas. `rules/rulebook/vocabulary.py` says which are allowed."""

from collections.abc import Collection, Sequence
from typing import Any

from itlives.games.engine.compiled_rules import active_provisions
from itlives.games.engine.state import GameState, Roles
from itlives.games.engine.world import (
    GAME,
    NOBODY,
    ChangeId,
    PlaceName,
    TemplateName,
    Thing,
    ThingId,
)
from itlives.rules import limits, work
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import OVER_ALL, Absent, Empty, Path
from itlives.rules.placeholders import fill
from itlives.rules.rulebook.articles import BALANCES, Attribute, Value

_NO_ROLES: Roles = {}
_PATHS_TO_SELF = ((), ("player",))
_VOTES_OF_NAME = {
    **dict.fromkeys(("for", "supporters"), ("for",)),
    **dict.fromkeys(("against", "opponents"), ("against",)),
    "abstaining": ("abstain",),
    "voters": ("for", "against", "abstain"),
}


class GameScope:
    """The state as one person's formulas see it. A bare name such as `gold` is that person's.

    A method raises `Absent` if its path names something that is not there now.
    """

    __slots__ = ("login", "roles", "state")

    def __init__(self, state: Any, login: str, roles: Roles = _NO_ROLES) -> None:
        self.state: GameState = state
        self.login = login
        self.roles = roles

    def value_of(self, path: Path) -> Any:
        name = path[-1]
        if len(path) > 1:
            holder = self.value_of(path[:-1])
            if not holder:
                raise Empty
            if type(holder) is not str:
                return self._member(holder, name)
        elif name in self.roles:
            if (role := self.roles[name]) is None:
                raise Absent
            return role
        else:
            holder = self.login
        if name in self.state.rulebook.general_names:
            return self._general_value(holder, name)
        return self.own_value(holder, name)

    def count(self, path: Path, word: str) -> int:
        """Return the value of a function such as `highest(score)`."""
        logins = self.state.logins()
        work.spend(work.MEMBER * len(logins))
        return OVER_ALL[path[-1]](self.numbers_of(logins, word) or [0])

    def numbers_of(self, logins: Collection[str], name: str) -> list[int]:
        """Return a number of each of these players, leaving out anyone for whom it is empty."""
        is_general, numbers = name in self.state.rulebook.general_names, []
        for login in logins:
            try:
                numbers.append((self._general_value if is_general else self.own_value)(login, name))
            except Absent:
                continue
        return numbers

    def members(self, group: Path, name: str, where: ParsedFormula | None) -> Sequence[Any]:
        """Return the members of a group for which `where` holds, with each one bound to `name`."""
        members = self.group(group)
        work.spend(work.MEMBER * len(members))
        if where is None:
            return members
        scope_of, roles = self.state.scope_of, self.roles
        return [one for one in members if where.holds(scope_of(self.login, {**roles, name: one}))]

    def group(self, path: Path) -> Sequence[Any]:
        state, name = self.state, path[-1]
        rulebook, things = state.rulebook, state.world.things
        if len(path) == 1 and name in ("players", "rivals"):
            return [login for login in state.logins() if name == "players" or login != self.login]
        if (members := self.own_group(path)) is not None:
            return members
        work.spend(len(things) // 4)
        if len(path) > 1:
            holder = self.value_of(path[:-1])
            if not holder:
                raise Empty
            if isinstance(holder, ChangeId):
                return self._voters(holder, name)
            if name == "neighbours":
                return list(map(PlaceName, rulebook.neighbours.get(holder, ())))
            if name == "things":
                return [ThingId(id_) for id_, thing in things.items() if thing.owner == holder]
        elif template := rulebook.plurals.get(name):
            return [ThingId(id_) for id_, thing in things.items() if thing.template == template]
        elif name not in self.roles and name in rulebook.built_in_names:
            if name == "changes":
                return [ChangeId(change.id) for change in state.slab.pending()]
            groups: dict[str, Any] = {"accounts": state.accounts, "places": rulebook.neighbours}
            wrap = {"accounts": str, "places": PlaceName}.get(name, ThingId)
            return list(map(wrap, groups.get(name, things)))
        place = self.value_of(path)
        return [ThingId(id_) for id_, thing in things.items() if place and thing.place == place]

    def tags(self, path: Path) -> Collection[str]:
        """Return the words that `is` accepts for a thing or a place."""
        value, rulebook = self.value_of(path), self.state.rulebook
        if isinstance(value, ThingId):
            template = self.thing(value).template
            return (template, *rulebook.thing_templates[template].tags)
        if isinstance(value, PlaceName) and value in rulebook.places:
            return (value, *rulebook.places[value].tags)
        return ()

    def login_at(self, path: Path) -> str:
        """Return the login that a path names. An empty path names this scope's own player."""
        login: str = self.login if path in _PATHS_TO_SELF else self.value_of(path)
        if not login:
            raise Empty
        return login

    def thing(self, id_: str) -> Thing:
        if thing := self.state.world.things.get(id_):
            return thing
        raise Empty

    # Words for the log.

    def display_value(self, path: Path) -> object:
        value = self.value_of(path)
        return f"{value:,}" if type(value) is int else self.describe(value)

    def describe(self, value: Any) -> str:
        """Return a value in the words that sentences and tables use."""
        rulebook = self.state.rulebook
        if isinstance(value, ThingId):
            name = self.thing(value).template
            called = rulebook.thing_templates[name].called
            words = fill(called, _ThingScope(self, value)) if called else name.replace("-", " ")
            words = words[: limits.NAME]  # A Move names a thing in no more than this.
            return words if name in rulebook.single_things else f"{words} ({value})"
        if isinstance(value, PlaceName):
            name, _, owner = value.partition(" ")
            title = rulebook.places[name].title
            return f"{owner}'s {title}" if owner else title
        if isinstance(value, bool):
            return "yes" if value else "no"
        return str(value) if value != NOBODY else "nobody"

    # What a game with Python of its own overrides.

    def own_value(self, login: str, name: str) -> Any:
        """Return what a name means for one person, if the game and not the engine supplies it."""
        state = self.state
        if name in BALANCES:
            return state.accounts.balance(login, name)
        match name:
            case "player":
                return login
            case "rivals":
                return len(state.logins()) - (login in state.logins())
            case "ndays":
                return 0 if (began := state.contest_began) is None else state.nday - began
        return name  # In a checked formula, any other bare name is a word such as `hearts`.

    def own_member(self, holder: Any, name: str) -> Any:
        """Return what follows the dot after one of the game's own kinds of thing."""
        raise Absent

    def own_group(self, path: Path) -> Sequence[Any] | None:
        return None

    # Attributes.

    def holder_key(self, attribute: Attribute, holder: Any) -> str:
        """Return the key under which the world stores this holder's value of an Attribute."""
        if attribute.of == "game":
            return GAME
        if isinstance(holder, ThingId):
            template = self.thing(holder).template
            tags = self.state.rulebook.thing_templates[template].tags
            if attribute.of not in ("thing", template, *tags):
                raise Empty
        elif isinstance(holder, PlaceName) and holder not in self.state.rulebook.places:
            raise Empty  # A player's own place has no Attributes.
        return str(getattr(holder, "id", holder))

    def stored_value(self, holder: Any, name: str) -> Value:
        """Return an Attribute as the world stores it. It is "" if it is empty or unknown."""
        state = self.state
        rulebook = state.rulebook
        attribute = rulebook.attributes[name]
        key = self.holder_key(attribute, holder)
        if attribute.seen_by != "everyone" and not state.knows_secrets:
            return state.world.values.get(name, {}).get(key, "")
        if attribute.equals:
            return self._calculate(name, attribute, holder)
        if (value := state.world.values.get(name, {}).get(key)) is not None:
            return value
        figures: dict[str, Value] = {}
        if isinstance(holder, ThingId):
            figures = rulebook.thing_templates[self.thing(holder).template].figures
        elif isinstance(holder, PlaceName):
            figures = rulebook.places[holder].figures
        return figures.get(name, attribute.start)

    def attribute_value(self, holder: Any, name: str) -> Any:
        return self._typed(self.state.rulebook.attributes[name], self.stored_value(holder, name))

    def _typed(self, attribute: Attribute, value: Any) -> Any:
        if value == "":
            if attribute.is_ == "number":
                raise Empty
            return value
        match attribute.is_:
            case "thing":
                return ThingId(value) if value in self.state.world.things else ""
            case "place":
                return PlaceName(value)
            case "part":
                found = self.state.find_own_thing(value)
                is_spare = found and found[1] == self.state.rulebook.extension.value_kinds["part"]
                return found[0] if found and is_spare else ""
        return value

    def _calculate(self, name: str, attribute: Attribute, holder: Any) -> int:
        assert attribute.equals
        if attribute.of not in ("player", "account"):
            roles = {} if attribute.of == "game" else {"this": holder}
            return attribute.clamp(attribute.equals.number(self.state.scope_of(NOBODY, roles)))
        scope = self.state.scope_of(holder)
        total = attribute.equals.number(scope)
        bonuses = (each for each in self.state.provisions_for(holder) if name in each.bonus)
        for provision in active_provisions(bonuses, scope):
            total += provision.bonus[name].number(scope)
        return attribute.clamp(total)

    def _general_value(self, login: str, name: str) -> Any:
        state = self.state
        rulebook, world = state.rulebook, state.world
        if attribute := rulebook.general_attributes.get(name):
            is_word = rulebook.holder_of(attribute) not in ("account", "player", "game")
            return name if is_word else self.attribute_value(login, name)
        if place := rulebook.places.get(name):
            return PlaceName(name if place.of == "game" else f"{name} {login}")
        if name in rulebook.single_things:
            work.spend(len(world.things) // 4)
            ids = (id_ for id_, thing in world.things.items() if thing.template == name)
            return next(map(ThingId, ids), "")
        match name:
            case "nobody" | "nothing":
                return NOBODY
            case "nday":
                return state.nday
            case "contest":
                return state.contest_number
            case "running":
                return state.contest_began is not None
            case "treasury":
                return state.accounts.treasury
            case "phase" | "active":
                return getattr(world, name)
            case "due":
                if world.due is None or not world.phase:
                    raise Empty
                return world.due
        return name

    def _member(self, holder: Any, name: str) -> Any:
        state = self.state
        rulebook = state.rulebook
        match holder, name:
            case ThingId(), "owner":
                return self.thing(holder).owner
            case ThingId(), "place":
                return PlaceName(place) if (place := self.thing(holder).place) else ""
            case ThingId(), "template":
                return TemplateName(self.thing(holder).template)
            case PlaceName(), "owner":
                return holder.partition(" ")[2] or state.world.owners.get(holder, NOBODY)
            case ChangeId(), "author":
                return state.slab[holder].author
            case ChangeId(), "age":
                return state.nday - state.slab[holder].nday
            case ChangeId(), _:
                return sum(map(state.vote_weight, self._voters(holder, name)))
            case TemplateName(), _:
                if holder not in rulebook.thing_templates:
                    raise Empty
                attribute = rulebook.attributes[name]
                figures = rulebook.thing_templates[holder].figures
                return self._typed(attribute, figures.get(name, attribute.start))
        held = rulebook.general_attributes.get(name)
        if held and rulebook.holder_of(held) not in ("account", "player", "game"):
            return self.attribute_value(holder, name)
        return self.own_member(holder, name)

    def _voters(self, change_id: str, name: str) -> list[str]:
        slab = self.state.slab
        votes = slab.counted_votes(slab[change_id], self.state.accounts)
        work.spend(work.MEMBER * len(self.state.accounts))
        return [login for login, vote in votes.items() if vote in _VOTES_OF_NAME[name]]


class _ThingScope:
    """Gives the Attributes of one thing to its template's `called`."""

    def __init__(self, scope: GameScope, thing: ThingId) -> None:
        self._scope, self._thing = scope, thing

    def value_of(self, path: Path) -> object:
        return self._scope.attribute_value(self._thing, path[0])

    def display_value(self, path: Path) -> object:
        return self._scope.describe(self.value_of(path))

    def count(self, path: Path, word: str) -> int:
        raise Absent
