"""Decides whether a Move that comes after unknown dice is certain to be refused.

There are often too many dice outcomes to try them all, so a Move may be legal even if it failed
with all the dice that were tried. Its refusal is certain only if the dice can't change the cause.
"""

from itlives.games.base.previewer import previewer_of
from itlives.ledger.queue import QueuedMove
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.preview import single_move
from itlives.preview.odds import Odds
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import BALANCES


class DiceInfluence:
    """Tracks which parts of the state the dice of earlier Moves may have changed."""

    def __init__(self) -> None:
        self._uncertain: set[str] = set()
        """The names of balances, of Attributes, and of other parts of the games' states."""
        self._uncertain_games: set[str] = set()
        """The names of the games in which anything at all may have changed."""
        self._rules_are_uncertain = False
        """Whether the dice may have changed the rules, the keys, the accounts or the Shelley."""

    def is_certain(self, ledger: Ledger, queued: QueuedMove, refusal: Refusal) -> bool:
        """Return whether the Move is refused with any dice, given its `refusal` in one `ledger`."""
        if self._rules_are_uncertain:
            return False
        if _is_malformed(ledger, queued, refusal):
            return True
        game = ledger.game(queued.draft.game)
        if queued.entry.game or refusal.code == "only-if":
            return not self._can_affect(game, queued, refusal)
        reads_game_state = queued.entry.move == "decree" or refusal.code == "round-running"
        return not (reads_game_state and self._uncertain)

    def can_affect(self, ledger: Ledger, queued: QueuedMove) -> bool:
        """Return whether other dice could refuse a Move that is legal in one `ledger`."""
        if self._rules_are_uncertain:
            return True
        if queued.entry.game:
            return self._can_affect(ledger.games[queued.entry.game], queued, None)
        has_guard = "only-if" in queued.draft.normalized_keys()
        return bool(self._uncertain) and (has_guard or queued.entry.move in ("apply", "decree"))

    def add_move(
        self, ledger: Ledger, queued: QueuedMove, odds: Odds | None, opens_account: bool
    ) -> None:
        """Record what a Move may change. `odds` is None if some tried state refused the Move."""
        entry = queued.entry
        games = [ledger.games[entry.game]] if entry.game else list(ledger.games.values())
        if entry.game:
            is_affected = odds is None or self._can_affect(games[0], queued, None)
            self._rules_are_uncertain |= is_affected and opens_account
        else:
            may_be_refused = entry.move == "apply" or "only-if" in queued.draft.normalized_keys()
            self._rules_are_uncertain |= odds is None or (may_be_refused and bool(self._uncertain))
            is_affected = bool(self._uncertain) and entry.move != "propose"
        for game in games:
            if odds is not None and not odds.too_many_outcomes and not is_affected:
                for kind, attribute in odds.varying_events:
                    self._uncertain |= {attribute} if attribute else _changed_by_event(game, kind)
            elif entry.game:
                self._mark_uncertain(game, previewer_of(game).changed_by_move(entry.move or ""))
            else:
                self._mark_uncertain(game, None)
        for game in ledger.games_in_use:
            if not self._uncertain.isdisjoint(previewer_of(game).tested_after_moves()):
                self._mark_uncertain(game, set())

    def _can_affect(self, game: Subgame, queued: QueuedMove, refusal: Refusal | None) -> bool:
        """Return whether the dice can affect this refusal or, with no refusal, the Move's play."""
        keys = {**queued.draft.normalized_keys(), "move": queued.entry.move or ""}
        if queued.draft.corrections:  # The refusal may be about a corrected value, not these keys.
            refusal = None
        dependencies = previewer_of(game).depends_on(keys, refusal)
        if dependencies is None:
            reads_balances = refusal is None or refusal.code in ("cannot-pay", "only-if")
            dependencies = {game.name, *(BALANCES if reads_balances else ())}
        if not dependencies:
            return False
        return game.name in self._uncertain_games or not self._uncertain.isdisjoint(dependencies)

    def _mark_uncertain(self, game: Subgame, attributes: set[str] | None) -> None:
        """Mark the game's state, the balances and these Attributes. None means every Attribute."""
        if attributes is None:
            self._uncertain_games.add(game.name)
        self._uncertain |= {game.name, *BALANCES, *(attributes or ())}


def _changed_by_event(game: Subgame, kind: str) -> set[str]:
    names = previewer_of(game).changed_by_event(kind)
    return {game.name} if names is None else set(names)


def _is_malformed(ledger: Ledger, queued: QueuedMove, refusal: Refusal) -> bool:
    """Return whether the Move is refused before its `only-if` is tested.

    Nothing before that test reads the game's state. To find out, the Move is judged with an
    `only-if` that is always false.
    """
    if refusal.at == ("only-if",):
        return refusal.code != "only-if"
    first_refusal = single_move.find_refusal(ledger, single_move.with_guard(queued, "0 > 1"))
    return first_refusal is not None and first_refusal.code != "only-if"
