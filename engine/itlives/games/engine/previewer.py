"""Help with writing a Move that a rulebook defines: the choices for its keys, and its cost."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from itlives.games.base.previewer import Choice, Cost, Previewer
from itlives.games.engine import keys
from itlives.games.engine.game import RulebookGame
from itlives.games.engine.scope import GameScope
from itlives.games.engine.tables import shown
from itlives.games.engine.world import NOBODY
from itlives.ledger.outcome import Outcome
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import Key, MoveRule
from itlives.rules.rulebook.checking import OFFER_MOVES
from itlives.rules.rulebook.glossary import glossary_of
from itlives.rules.rulebook.vocabulary import template_kind
from itlives.rules.words import join_words

GameT = TypeVar("GameT", bound=RulebookGame)


class RulebookPreviewer(Previewer[GameT]):
    def choices(self, given: Mapping[str, str], key: str) -> Sequence[Choice] | None:
        state, move = self.game.state, given["move"]
        rulebook = state.rulebook
        if (move, key) in (("mark", "rule"), ("unmark", "rule")):
            return [
                Choice(" ".join(label), title, f"{title} ({label.kind})")
                for label in (rulebook.labels() if self.game.settings.get("marks", True) else ())
                if rulebook.can_be_marked(label)
                and (label in rulebook.marked) == (move == "unmark")
                for title in [rulebook.title(label)]
            ]
        if move in OFFER_MOVES and move not in rulebook.moves and key == "offer":
            return [
                Choice(id_, words, words)
                for id_, offer in state.world.offers.items()
                if given["player"] in (offer.player, offer.target)
                for words in [f"{offer.player} offers {offer.target} {offer.summary}"]
            ]
        rule = rulebook.moves.get(move)
        if rule is None or key not in rule.keys or rulebook.is_built_in("move", move):
            return None
        return self.key_choices(rule, given, rule.keys[key])

    def is_typed(self, move: str, key: str) -> bool:
        rule = self.game.state.rulebook.moves.get(move)
        return rule is not None and key in rule.keys and rule.keys[key].newcomer

    def key_choices(
        self, rule: MoveRule, given: Mapping[str, str], key: Key
    ) -> Sequence[Choice] | None:
        state, login = self.game.state, given["player"]
        match key.is_:
            case "player" | "account":
                logins = state.logins() if key.is_ == "player" else state.accounts
                return [Choice(other) for other in logins if other != login or key.self_]
            case "choice" | "template":
                return [Choice(word) for word in key.among or template_kind(state.rulebook).words]
            case "change":
                return [Choice(change.id, change.title) for change in state.slab.pending()]
            case "thing" | "place":
                scope = self.scope_with_keys(rule, given)
                described = ((str(one), scope.describe(one)) for one in keys.group_of(scope, key))
                return [Choice(value, shown=words) for value, words in described]
            case "number" if key.usual and key.usual.constant is None:
                return [Choice(str(key.usual.number(state.scope_of(login))))]
        return None

    def scope_with_keys(self, rule: MoveRule, given: Mapping[str, str]) -> GameScope:
        """Return the sender's scope with the keys so far, since a group may depend on one."""
        state, find = self.game.state, self.game.move_runner.find_candidates
        scope = state.scope_of(given["player"])
        values: dict[str, Any] = {
            name: given.get(name) if key.is_chosen or key.is_ in ("player", "account") else None
            for name, key in rule.keys.items()
        }
        with suppress(Refusal):
            keys.assign_roles(scope, rule.keys, values, find)
        scope.roles = {**dict.fromkeys(rule.variables), **scope.roles}
        return scope

    def pinned_keys(self, given: Mapping[str, str]) -> Mapping[str, str]:
        state = self.game.state
        if not (state.world.sealing and state.world.sealing.secrets):
            return {}
        from itlives.games.engine.secrets.moves import is_pinned

        number = str(state.world.sealing.secret_phases)
        return {"phase": number} if is_pinned(state.rulebook, given["move"]) else {}

    def cost(self, move: str) -> Cost:
        rulebook = self.game.state.rulebook
        if (rule := rulebook.moves.get(move)) is None or not rule.cost:
            return Cost()
        varies = any(cost.constant is None for cost in rule.cost.values())
        names = {name for cost in rule.cost.values() for name in cost.names}
        if varies and names and names <= set(shown(self.game.state, "game")) - {*rulebook.secrets}:
            scope = self.game.state.scope_of(NOBODY)  # It is the same for everyone, like a fee.
            amounts = {name: cost.number(scope) for name, cost in rule.cost.items()}
            return Cost(
                join_words(rulebook.format_amount(*it) for it in amounts.items() if it[1] > 0)
            )
        return Cost(glossary_of(rulebook).naming(list(rule.variables)).cost(rule.cost), varies)

    def summary(self, after: GameT, outcome: Outcome) -> Iterable[str]:
        for ended in after.state.world.contests[len(self.game.state.world.contests) :]:
            contest, winners = after.state.rulebook.about.contest, ended["winners"]
            yield from (f"{login} wins the {contest}" for login in winners)
            yield from () if winners else [f"the {contest} ends with no winner"]

    def most_work(self, move: str) -> int:
        state = self.game.state
        if self.game.is_idle or move not in state.rulebook.moves:
            return 0
        analysis = state.compiled.cost_analysis
        casts = analysis.casting_effects[move] != "none"
        return analysis.worst_case[move].units if casts else 0
