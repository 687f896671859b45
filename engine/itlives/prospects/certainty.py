"""Whether a Move that is refused after every tried outcome of earlier dice is sure to be refused.

There are often too many outcomes to try them all. So this keeps the names of what the dice may have
changed. A refusal is sure if it depends on none of them.
"""

from collections.abc import Collection

from itlives.core.accounts import BALANCES
from itlives.core.ledger import Ledger
from itlives.core.queue import Ticket
from itlives.core.subgame import Subgame
from itlives.games import game_of
from itlives.language.refusal import Refusal
from itlives.prospects import trials
from itlives.prospects.odds import Odds


class Certainty:
    def __init__(self) -> None:
        self._varied: set[str] = set()
        """Balances, and names that the games give to parts of their state."""
        self._unknown: set[str] = set()
        """The games in which anything may differ."""
        self._rules_vary = False
        """Whether the dice may have changed the rules, the keys, the accounts or the Shelley."""

    def is_sure(self, ledger: Ledger, ticket: Ticket, refusal: Refusal) -> bool:
        """`ledger` is one of the possible states, and refuses the Move."""
        if self._rules_vary:
            return False
        if _is_badly_written(ledger, ticket, refusal):
            return True
        rules = ledger.game(ticket.draft.game)
        if ticket.entry.game or refusal.code == "only-if":
            return not self._affects(rules, ticket, refusal)
        needs_the_state = ticket.entry.move == "decree" or refusal.code == "round-running"
        return not (needs_the_state and self._varied)

    def note(self, ledger: Ledger, ticket: Ticket, odds: Odds | None, is_newcomer: bool) -> None:
        """Take in a Move that may play. `odds` is None unless it was legal in every tried state."""
        entry = ticket.entry
        games = [ledger.games[entry.game]] if entry.game else list(ledger.games.values())
        if entry.game:
            is_affected = odds is None or self._affects(games[0], ticket, None)
            self._rules_vary |= is_affected and is_newcomer
        else:
            may_be_refused = entry.move == "apply" or "only-if" in ticket.draft.folded()
            self._rules_vary |= odds is None or (may_be_refused and bool(self._varied))
            is_affected = bool(self._varied) and entry.move != "propose"
        for rules in games:
            if odds is None or odds.too_many or is_affected:
                names = game_of(rules).may_alter(rules, entry.move or "") if entry.game else None
                self._lose_track(rules, names)
            else:
                for kind, attribute in odds.varying:
                    self._varied |= {attribute} if attribute else _altered(rules, kind)
        for rules in ledger.games.values():
            if not self._varied.isdisjoint(game_of(rules).watches(rules)):
                self._lose_track(rules, set())

    def _affects(self, rules: Subgame, ticket: Ticket, refusal: Refusal | None) -> bool:
        keys = {**ticket.draft.folded(), "move": ticket.entry.move or ""}
        if ticket.draft.corrections:  # The refusal may be of the second reading of a value.
            refusal = None
        names = game_of(rules).depends_on(rules, keys, refusal)
        if names is None:
            is_of_money = refusal is None or refusal.code in ("cannot-pay", "only-if")
            names = {rules.name, *(BALANCES if is_of_money else ())}
        return bool(names) and (rules.name in self._unknown or not self._varied.isdisjoint(names))

    def _lose_track(self, rules: Subgame, attributes: set[str] | None) -> None:
        """Note that a game's state and these Attributes may vary. None means every Attribute."""
        if attributes is None:
            self._unknown.add(rules.name)
        self._varied |= {rules.name, *BALANCES, *(attributes or ())}


def _altered(rules: Subgame, kind: str) -> set[str]:
    names: Collection[str] | None = game_of(rules).alters(kind)
    return {rules.name} if names is None else set(names)


def _is_badly_written(ledger: Ledger, ticket: Ticket, refusal: Refusal) -> bool:
    """Whether it is refused before its guard is tested, and so before the state is looked at."""
    if refusal.at == ("only-if",):
        return refusal.code != "only-if"
    try:
        trials.plan(ledger, trials.with_guard(ticket, "0 > 1"))
    except Refusal as earlier:
        return earlier.code != "only-if"
    return False
