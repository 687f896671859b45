"""The context in which effects play: it changes the state, casts dice and records events."""

from collections.abc import Sequence
from typing import Any

from itlives.games.engine import triggers
from itlives.games.engine.scope import GameScope
from itlives.games.engine.state import Roles
from itlives.games.engine.world import NOBODY, PlaceName, ThingId
from itlives.ledger.outcome import Outcome
from itlives.rules import limits
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import Absent, Path
from itlives.rules.rulebook.articles import BALANCES, Attribute, Value
from itlives.rules.type_check import change_of
from itlives.rules.words import pluralize

_ROLL_SIDES = 20


class GameContext(GameScope):
    """It implements `itlives.rules.effects.EffectContext`, which describes the common methods."""

    __slots__ = ("outcome",)

    def __init__(
        self, state: Any, login: str, outcome: Outcome, roles: Roles | None = None
    ) -> None:
        self.state, self.login, self.roles, self.outcome = state, login, roles or {}, outcome

    # Changing values.

    def change(self, path: Path, value: Any, kind: str = "set") -> None:
        rulebook, name = self.state.rulebook, path[-1]
        event = "changed" if kind == "set" else kind
        if name in BALANCES:
            self._set_balance(self.login_at(path[:-1]), name, value, event)
        elif name == "owner":
            self.set_owner(self.value_of(path[:-1]), value or NOBODY)
        elif name in rulebook.general_attributes:
            self.set_value(self.holder_at(path), name, value, kind)
        elif name == "treasury" and name in rulebook.built_in_names:
            self._set_treasury(value)
        else:
            self.change_own(path, value, event)

    def add(self, path: Path, amount: int, kind: str) -> None:
        self.change(path, self.number_at(path) + amount, kind)

    def number_at(self, path: Path) -> int:
        """Return a number that effects can change. One that is still empty counts as 0."""
        if path[-1] in self.state.rulebook.general_attributes:
            return int(self.stored_value(self.holder_at(path), path[-1]) or 0)
        number: int = self.value_of(path)
        return number

    def range_at(self, path: Path) -> tuple[int, int]:
        attribute = self.state.rulebook.attributes.get(path[-1])
        return (attribute.min, attribute.max) if attribute else (0, limits.CEILING)

    def most_payable(self, source: str, target: str) -> int:
        """Return the most that the game's purse lets pass from one number to another."""
        if source == "treasury" and self._has_purse("shillings"):
            return 0
        balance = "shillings" if target == "treasury" else target
        if balance in BALANCES and balance != source and self._has_purse(balance):
            return self.state.world.purse.get(balance, 0)
        return limits.CEILING

    def change_own(self, path: Path, value: int, kind: str) -> None:
        """Set a number that the game keeps itself."""
        raise Absent

    def set_value(self, holder: Any, name: str, value: Any, kind: str = "changed") -> None:
        """Set an Attribute that the engine stores, and play what its change triggers."""
        state, was, now = self.state, self.stored_value(holder, name), self.storable(name, value)
        if now == was:
            return
        self.store(holder, name, was, now, kind)
        is_players = state.rulebook.attributes[name].of in ("player", "account")
        if is_players and isinstance(now, int) and holder in state.logins():
            triggers.trigger(
                change_of(name), state, holder, self.outcome, difference=now - int(was or 0)
            )

    def store(self, holder: Any, name: str, was: Value, now: Value, kind: str) -> None:
        """Store a new value and record its event, without triggering any rule."""
        attribute = self.state.rulebook.attributes[name]
        key, is_players = self.holder_key(attribute, holder), attribute.of in ("player", "account")
        self.state.world.values.setdefault(name, {})[key] = now
        if not attribute.hidden and not self._is_hidden(holder):
            subject, told = self._describe_change(holder, name, attribute, was, kind)
            facts = {"attribute": name, "holder": key, "was": was, "now": now}
            self.record_unless_quiet(
                "value-changed", subject, told, player=key * is_players, **facts
            )

    def storable(self, name: str, value: Any) -> Value:
        """Return a value as an Attribute stores it: within its range, or else empty."""
        attribute = self.state.rulebook.attributes[name]
        if attribute.is_ == "number":
            return attribute.clamp(value)
        text = str(getattr(value, "id", value or ""))
        if attribute.is_ == "place":  # The value may be any word from a choice, so check it.
            return text if self.state.rulebook.is_place(text) else ""
        return text if text in attribute.among or not attribute.among else ""

    def set_owner(self, holder: Any, owner: str) -> None:
        """Give a thing or a shared place to a player, or to nobody."""
        world = self.state.world
        if isinstance(holder, ThingId):
            thing = self.thing(holder)
            name, is_own_place, _ = thing.place.partition(" ")
            place = (owner and f"{name} {owner}") if is_own_place else thing.place
            was, world.things[holder] = thing.owner, thing._replace(owner=owner, place=place)
        elif isinstance(holder, PlaceName) and holder in self.state.rulebook.places:
            was, world.owners[str(holder)] = world.owners.get(holder, NOBODY), owner
        else:
            raise Absent
        if was != owner and not self._is_hidden(holder):
            what = self.with_the(holder)
            told = f"got {what}{f' from {was}' if was else ''}" if owner else f"lost {what}"
            facts = {"holder": str(holder), "giver": was}
            self.record_unless_quiet("owner-changed", owner or was, told, player=owner, **facts)

    def holder_at(self, path: Path) -> Any:
        """Return the holder of the Attribute that a path names."""
        attribute, state = self.state.rulebook.attributes[path[-1]], self.state
        if attribute.of == "game":
            return NOBODY
        holder = self.login_at(path[:-1])
        if attribute.of == "player" and holder not in state.logins():
            raise Absent
        return holder

    def _set_balance(self, login: str, name: str, value: int, kind: str) -> None:
        accounts = self.state.accounts
        was = accounts.balance(login, name)
        now = was + self._through_purse(name, limits.clamp(value, limits.CEILING) - was)
        accounts.change(login, name, now, self.outcome, kind)
        if now != was and self._has_purse(name):
            self._update_stakes(login, name, now - was)
        if now < was and self.state.rulebook.has_secrets and not self.state.knows_secrets:
            from itlives.games.engine.secrets import progress

            progress.remember_fee(self.state, login, name, was - now)

    def _update_stakes(self, login: str, balance: str, gain: int) -> None:
        """What a player's effect pays to someone else comes off their own stake first."""
        world = self.state.world
        stakes = dict(world.stakes.get(balance, {}))
        if passed_on := max(0, min(gain, stakes.get(self.login, 0))):
            stakes[self.login] -= passed_on
        stakes[login] = stakes.get(login, 0) - (gain - passed_on)
        world.stakes = {**world.stakes, balance: stakes}

    def _set_treasury(self, value: int) -> None:
        accounts = self.state.accounts
        gain = limits.clamp(value, limits.CEILING) - accounts.treasury
        if gain > 0 or not self._has_purse("shillings"):
            accounts.add_to_treasury(self._through_purse("shillings", gain), self.outcome)

    def _has_purse(self, balance: str) -> bool:
        rulebook = self.state.rulebook
        return bool(rulebook.settings.get("has-purse")) and balance not in rulebook.about.makes

    def _through_purse(self, balance: str, gain: int) -> int:
        """Return how much of `gain` the game can pay, and update its purse.

        A negative `gain` is money that the game takes in.
        """
        if not self._has_purse(balance):
            return gain
        purse = self.state.world.purse
        held = purse.get(balance, 0)
        if gain > held:
            short = pluralize(gain - held, BALANCES[balance])
            told = f"was {short} short, as it can pay only what it has taken in"
            self.state.record(self.outcome, "purse-empty", self.state.title, told)
        purse[balance] = held - min(gain, held)
        return min(gain, held)

    # Dice.

    def roll(self, on: ParsedFormula) -> bool:
        needed = on.number(self)
        value = self.outcome.cast_against(_ROLL_SIDES, needed, self.name_die(f"Roll on {on}"))
        facts = {"on": on.text, "needed": needed, "value": value, "passed": value <= needed}
        self.outcome.record("rolled", player=self.login, **facts)
        return value <= needed

    def cast(self, sides: int, name: str) -> int:
        value = self.outcome.cast(sides, self.name_die(name))
        if not self.state.rulebook.about.quiet:
            self.outcome.record("cast", player=self.login, sides=sides, value=value)
        return value

    def pick(self, members: Sequence[Any], name: str) -> Any:
        member = self.outcome.choose(members, self.name_die(name))
        self.record_pick(member, name)
        return member

    def record_pick(self, member: Any, name: str) -> None:
        if not self.state.rulebook.about.quiet:
            is_login = type(member) is str
            picked = member if is_login else self.with_the(member)
            facts = {"name": name, "picked": picked, "target": member if is_login else NOBODY}
            self.outcome.record("picked", player=self.login, **facts)

    def name_die(self, purpose: str) -> str:
        """Return how the log names a die, such as "bob's Roll on speed"."""
        return f"the {purpose}" if self.login == NOBODY else f"{self.login}'s {purpose}"

    # The log.

    def tell(self, predicate: str) -> None:
        self.outcome.record("told", player=self.login, told=predicate)

    def record_unless_quiet(self, kind: str, subject: str, told: str, /, **facts: Any) -> None:
        """Like `GameState.record`, for a routine event that a `quiet` game leaves out."""
        if not self.state.rulebook.about.quiet:
            self.state.record(self.outcome, kind, subject, told, **facts)

    def as_json(self, role: Any) -> object:
        """Return the value of a key as events show it."""
        return str(role) if isinstance(role, str) else role

    def with_the(self, value: Any) -> str:
        words = self.describe(value)
        is_personal = isinstance(value, PlaceName) and " " in value
        return words if is_personal or words.lower().startswith("the ") else f"the {words}"

    def _is_hidden(self, holder: Any) -> bool:
        templates = self.state.rulebook.thing_templates
        return isinstance(holder, ThingId) and templates[self.thing(holder).template].hidden

    def _describe_change(
        self, holder: Any, name: str, attribute: Attribute, was: Value, kind: str
    ) -> tuple[str, str]:
        """Return the subject and the predicate for a change that has just been stored."""
        now = self.attribute_value(holder, name)
        if attribute.of in ("player", "account") and isinstance(now, int) and kind != "set":
            gain = now - int(was or 0)
            verb = "gained" if gain > 0 else "paid" if kind == "paid" else "lost"
            return holder, f"{verb} {abs(gain):,} {attribute.unit(abs(gain))}"
        title = attribute.title.removeprefix("The ").removeprefix("the ")
        whose = f"{holder}'s" if type(holder) is str else f"{self.with_the(holder)}'s"
        subject = f"{'the' if attribute.of == 'game' else whose} {title}"
        if isinstance(now, int):
            return subject, f"{'rose' if now > int(was or 0) else 'fell'} to {now:,}"
        if now == "":
            return subject, f"became {'nobody' if attribute.is_ == 'player' else 'nothing'}"
        return subject, f"became {now if type(now) is str else self.with_the(now)}"
