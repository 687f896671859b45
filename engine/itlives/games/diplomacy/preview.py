"""Help with writing a Move of Diplomacy: the choices for its keys, and what to warn of."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from itlives.games.base.previewer import Choice, MoveWarning
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.diplomacy.move_keys import key_for
from itlives.games.diplomacy.verbs import GiveOrders, Rank, TakeOver
from itlives.games.engine.previewer import RulebookPreviewer
from itlives.ledger.outcome import Outcome
from itlives.rules.refusal import Refusal
from itlives.rules.words import pluralize


class DiplomacyPreviewer(RulebookPreviewer[Diplomacy]):
    def choices(self, given: Mapping[str, str], key: str) -> Sequence[Choice] | None:
        game, move = self.game, given["move"]
        if key == key_for(game, move, Rank):
            return [Choice(name, shown=power.title) for name, power in game.map.powers.items()]
        if key == key_for(game, move, TakeOver):
            return [Choice(power, self._describe(power)) for power in game.open_powers()]
        if key == key_for(game, move, GiveOrders):
            return self._example_orders(given["player"])
        return super().choices(given, key)

    def _describe(self, power: str) -> str:
        position = self.game.position
        assert position
        centres = pluralize(position.centre_counts[power], "centre")
        units = pluralize(position.unit_counts[power], "unit")
        return f"{position.map.powers[power].title} has {centres} and {units}."

    def _example_orders(self, login: str) -> list[Choice] | None:
        """Return one order for each unit, which reminds a player at a terminal where they are."""
        from itlives.games.diplomacy.adjudicator.choices import legal_orders

        game, power = self.game, self.game.power_of(login)
        if not (game.position and game.stage and power):
            return None
        by_province = legal_orders(game.position, game.stage, power)
        return [Choice(str(orders[0])) for orders in by_province.values()] or None

    def is_typed(self, move: str, key: str) -> bool:
        lists = (key_for(self.game, move, verb) for verb in (Rank, GiveOrders))
        return key in lists or super().is_typed(move, key)

    def is_ranking(self, move: str, key: str) -> bool:
        return key == key_for(self.game, move, Rank)

    def needed_keys(self, given: Mapping[str, str]) -> Sequence[str]:
        """Make a terminal ask for the optional key `orders`, so that it does not seal none."""
        key = key_for(self.game, given["move"], GiveOrders)
        has_orders = self.game.stage and self.game.power_of(given.get("player", ""))
        return [key] if key and has_orders else ()

    def depends_on(self, keys: Mapping[str, Any], refusal: Refusal | None) -> set[str] | None:
        """A letter to an old key is refused whatever the dice are, so the check fails it."""
        is_stale = refusal is not None and refusal.code == "stale-key"
        return set() if is_stale else super().depends_on(keys, refusal)

    def summary(self, after: Diplomacy, outcome: Outcome) -> Iterable[str]:
        game = self.game
        for login, powers in after.rankings.items():
            if powers != game.rankings.get(login):
                titles = ", then ".join(after.map.powers[power].title for power in powers)
                yield f"{login} asks for {titles or 'no power in particular'}"
        yield from super().summary(after, outcome)

    def sealed_warnings(self, given: Mapping[str, str]) -> Iterable[MoveWarning]:
        from itlives.games.diplomacy.drafting.draft import DraftOrders
        from itlives.games.diplomacy.drafting.warnings import find_warnings

        game, power = self.game, self.game.power_of(given["player"])
        key = key_for(game, given["move"], GiveOrders)
        if not (key and power and game.position and game.stage):
            return ()
        draft = DraftOrders(game.position, game.stage, power, given.get(key, ""))
        return find_warnings(game.position, game.stage, power, draft.legal(power))
