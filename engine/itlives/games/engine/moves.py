"""Judging and playing the Moves that a rulebook defines: keys, requirements, costs and effects."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from itlives.games.engine import keys, marks, offers, phases, things, triggers
from itlives.games.engine.compiled_rules import active_provisions
from itlives.games.engine.context import GameContext
from itlives.games.engine.scope import GameScope
from itlives.games.engine.state import GameState
from itlives.games.engine.world import ChangeId
from itlives.ledger.move import Move, MoveType, Plan
from itlives.ledger.outcome import Outcome, casts_dice
from itlives.rules import effects
from itlives.rules.names import Absent
from itlives.rules.placeholders import fill
from itlives.rules.refusal import Place, Refusal
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.words import join_words

Costs = Sequence[tuple[str, int]]
"""The name of each Attribute or balance that a Move pays from, with the amount."""


class RulebookMove:
    """Judges and plays one kind of Move, such as `loot`, under one rulebook.

    The `game` that a judge gets is anything whose `state` is a `GameState`.
    """

    cost_place: ClassVar[Place] = ()
    """Where a refusal points if the cost can't be paid."""
    find_candidates: keys.FindCandidates = staticmethod(keys.find_candidates)

    def __init__(self, rulebook: Rulebook, name: str) -> None:
        self.name = name
        self.rule = rule = rulebook.moves[name]
        self._fields = {key: keys.FIELD_NAME.format(key) for key in rule.keys}
        self._keys_by_variable = dict(zip(rule.variables, rule.keys, strict=True))
        variables = rule.variables.items()
        self._players = [name for name, key in variables if key.is_ in ("player", "account")]
        self._is_marked = rulebook.blocking_mark(name) is not None
        self._needs_permission = name in rulebook.permitted_by
        self._is_in_phases = name in rulebook.phases_of
        # A secret order triggers no rule, because the public effects would show that it was sent.
        is_secret = rulebook.has_secrets and rulebook.is_sealed(name)
        self._triggers_rules = "move" in rulebook.used_occasions and not is_secret
        self._has_phases = any(not rulebook.is_built_in("phase", name) for name in rulebook.phases)
        self._joins_quietly = name == "join" and not rulebook.extension.has_own_players
        made = (getattr(effect, "make", None) for effect in rule.effects)
        self._makes = [template for template in made if template in rulebook.thing_templates]
        # Only the first effect can refuse. A later one may use names that are not yet known.
        first = next(iter(rule.effects), None)
        self._refusing_effect = first if isinstance(first, effects.RefusingEffect) else None
        self.joins = name == "join" or rule.joins

    def move_type(self) -> MoveType:
        rule = self.rule
        return MoveType(
            self.name,
            rule.title,
            keys.model_of(rule),
            self.judge,
            shelley_only=rule.by == "shelley",
            text=rule.text or "",
            free_text_keys=[name for name, key in rule.keys.items() if key.is_ in ("name", "text")],
        )

    def judge(self, game: Any, move: Move) -> Plan:
        values = self._fields and {key: getattr(move, name) for key, name in self._fields.items()}
        return self.judge_values(game, move.player, values, has_consent=not self.rule.consent)

    def judge_values(
        self, game: Any, login: str, values: Mapping[str, Any], has_consent: bool
    ) -> Plan:
        """Return the plan for a legal Move, or raise the first `Refusal` that applies."""
        state = game.state
        if self._is_marked:
            raise marks.refusal(state.rulebook, self.name)
        if state.world.sealing:
            phases.check_not_with_scribe(state, self.rule.by)
        self.check_sender(state, login)
        scope = state.scope_type(state, login)
        if self._needs_permission or self._is_in_phases:
            self._check_permitted(scope)
        if values:
            keys.assign_roles(scope, self.rule.keys, values, self.find_candidates)
        costs = self._check_terms(scope)
        if not has_consent:
            return offers.plan_offer(self.name, self.rule, scope, self.describe_offer(scope))
        return Plan(partial(self._play, scope, costs), self.needs_dice(game, scope, costs))

    # A Move that Python carries out. Its article may add terms: requirements, a cooldown, a cost.

    def wrap(self, built_in: MoveType, rulebook: Rulebook) -> MoveType:
        """Return a built-in Move with its article's words and terms."""
        rule, judge = self.rule, built_in.judge
        has_terms = rule.cost or rule.requires or rule.effects or rule.cooldown or self._has_phases
        is_fixed = ("move", self.name) in rulebook.extension.fixed
        if (has_terms or self._needs_permission or self._triggers_rules) and not is_fixed:
            judge = partial(self._judge_built_in, built_in.judge)
        if self._is_marked:
            judge = partial(_refuse_marked, rulebook, self.name)
        return replace(built_in, title=rule.title, text=rule.text or "", judge=judge)

    def _judge_built_in(self, judge: Callable[[Any, Move], Plan], game: Any, move: Move) -> Plan:
        return self.regulate(game.state, move, partial(judge, game, move))

    def regulate(self, state: GameState, move: Move, judge: Callable[[], Plan]) -> Plan:
        """Add the article's terms and effects to a Move that `judge` judges."""
        plan, scope = judge(), state.scope_of(move.player)
        self._check_permitted(scope)
        for variable, key in self._keys_by_variable.items():
            value = getattr(move, key.replace("-", "_"))
            is_change = self.rule.keys[key].is_ == "change"
            if self.rule.keys[key].is_ == "player" and value not in state.accounts:
                value = None
            scope.roles = {**scope.roles, variable: ChangeId(value) if is_change else value}
        if costs := self._check_terms(scope):
            # The Move may have a price of its own, such as a fee. The player must afford both.
            with state.accounts.withholding(move.player, dict(costs)):
                plan = judge()

        def play(outcome: Outcome) -> None:
            turns = state.world.turns
            plan.play(outcome)
            self._play_effects(state.context_of(move.player, outcome, scope.roles), costs, turns)

        return Plan(play, plan.needs_dice or self._may_cast(state))

    # The steps of judging. A game may override the public ones.

    def check_sender(self, state: Any, login: str) -> None:
        rulebook, players = state.rulebook, state.logins()
        if login in players and (self.name == "join" or (self.joins and rulebook.has_secrets)):
            reason = f"{login} is in the game already. Send another Move."
            raise Refusal("already-joined", reason, "move")
        if rulebook.is_open or login in players:
            return
        if not self.joins and self.rule.by == "player":
            joining = rulebook.joining_moves
            fix = f'Send "{joining[0]}" first.' if joining else "Enter it first."
            raise Refusal("not-in-game", f"{login} is not in the game. {fix}", "player")
        if self.joins and len(players) >= (rulebook.about.players or len(players) + 1):
            reason = f"The game has room for {rulebook.about.players} players. Wait for the next."
            raise Refusal("game-full", reason, "move")

    def available(self, scope: Any, name: str) -> int:
        """Return how much of an Attribute or a balance the sender has."""
        state = scope.state
        if attribute := state.rulebook.general_attributes.get(name):
            can_hold = attribute.of == "account" or self.joins or scope.login in state.logins()
            return int(scope.stored_value(scope.login, name) or 0) if can_hold else attribute.min
        return sum(scope.numbers_of([scope.login], name))

    def check_costs(self, scope: Any, costs: Costs) -> None:
        """Refuse the Move for a reason of the game's own, once its costs are known."""

    def describe_offer(self, scope: GameScope) -> str:
        """Return what a Move that needs consent offers, for the log and for whoever must answer."""
        roles = ((key, scope.roles[variable]) for variable, key in self._keys_by_variable.items())
        terms = join_words(
            f"{key} {scope.describe(role)}"
            for key, role in roles
            if role is not None and key != self.rule.consent
        )
        return f'"{self.rule.title}"{f" ({terms})" if terms else ""}'

    def needs_dice(self, game: Any, scope: GameScope, costs: Costs) -> bool:
        """Return whether the Move would cast a die if it were played now."""
        if scope.state.is_scribes_copy or not self._may_cast(scope.state):
            return False  # The Scribe's dice come from the secret, and are always there.
        if "deleted" in scope.state.compiled.cost_analysis.worst_case[self.name].triggers:
            return True  # A trial run would change the real Slab, which is not copied.
        trial = game.copy(scope.state.accounts.copy()).state
        for login in filter(None, (scope.login, *map(scope.roles.get, self._players))):
            trial.accounts.open(login)
        return casts_dice(partial(self._play, trial.scope_of(scope.login, scope.roles), costs))

    def _may_cast(self, state: GameState) -> bool:
        analysis = state.compiled.cost_analysis
        return analysis.casting_effects[self.name] != "none" or analysis.phases_need_dice

    def _check_permitted(self, scope: GameScope) -> None:
        if self._is_in_phases:
            phases.check_may_move(scope.state, self.name, scope.login)
        if self._needs_permission:
            _check_permitted(self.name, scope)

    def _check_terms(self, scope: GameScope) -> Costs:
        """Check the requirements, the cooldown and the cost. Return what is to be paid."""
        rule = self.rule
        for requirement in rule.requires:
            if not requirement.that.holds(scope) and keys.applies(requirement, scope.roles):
                named = [self._keys_by_variable.get(path[0]) for path in requirement.that.paths]
                at = next(filter(None, reversed(named)), "move")
                raise keys.unmet(requirement, scope, rule.keys, at)
        if rule.cooldown:
            self._check_cooldown(scope.state, scope.login, rule.cooldown)
        for name in self._makes:  # Otherwise the player would pay, and get nothing.
            if not things.can_make(scope.state, name):
                reason = f"The rules allow no other {name} now. Wait until one is gone."
                raise Refusal("none-left", reason, "move")
        costs = []
        for name, cost in rule.cost.items():
            costs.append((name, self._check_can_pay(scope, name, cost.number(scope))))
        self.check_costs(scope, costs)
        if self._refusing_effect:
            try:
                self._refusing_effect.judge(scope, dict(costs))
            except Refusal as refusal:
                key = next(iter(rule.keys), "move")
                raise (refusal if refusal.at else refusal.under(key)) from None
        return costs

    def _check_cooldown(self, state: GameState, login: str, cooldown: int) -> None:
        uses = state.world.uses.get(f"{self.name} {login}", ())[-self.rule.times :]
        if len(uses) == self.rule.times and state.nday < uses[0] + cooldown:
            reason = f"{login} has made this Move as often as it allows."
            raise Refusal("cooldown", f"{reason} Wait until Nday {uses[0] + cooldown:,}.", "move")

    def _check_can_pay(self, scope: GameScope, name: str, cost: int) -> int:
        """Refuse a cost that can't be paid in full. Return the amount to pay, at least 0."""
        rulebook, available = scope.state.rulebook, self.available(scope, name)
        minimum = rulebook.attributes[name].min if name in rulebook.attributes else 0
        if available - cost < minimum:
            limit = f", which can't go below {minimum:,}" if minimum else ""
            reason = (
                f"This Move costs {rulebook.format_amount(name, cost)}, and {scope.login} "
                f"has {available:,}{limit}. Send it again when you have enough."
            )
            raise Refusal("cannot-pay", reason, *self.cost_place)
        return cost if cost > 0 else 0

    # The steps of playing.

    def join(self, state: Any, login: str, outcome: Outcome) -> None:
        state.world.players[login] = state.nday
        state.open_contest_without_phases()
        context = state.context_of(login, outcome)
        context.record_unless_quiet("player-joined", login, f"joined {state.title}", player=login)

    def after_joining(self, state: Any, login: str, outcome: Outcome) -> None:
        """Do something of the game's own, when all that joining triggers has played."""

    def _play(self, scope: GameScope, costs: Costs, outcome: Outcome) -> None:
        state, login = scope.state, scope.login
        joins = self.joins and login not in state.logins()
        if joins:
            self.join(state, login, outcome)
        context = state.context_type(state, login, outcome, scope.roles)
        self._record_move(context)
        self._play_effects(context, costs, state.world.turns, joins)

    def _play_effects(
        self, context: GameContext, costs: Costs, turns: int, joins: bool = False
    ) -> None:
        state, login, outcome, rule = context.state, context.login, context.outcome, self.rule
        world = state.world
        if rule.cooldown:
            key = f"{self.name} {login}"
            world.uses[key] = (*world.uses.get(key, ()), state.nday)[-rule.times :]
        for name, cost in costs:
            try:
                context.add((name,), -cost, "paid")
            except Absent:  # The cost is 0, and the sender is not a player.
                continue
        effects.play(rule.effects, context)
        if joins:
            triggers.trigger("join", state, login, outcome)
        if self._triggers_rules:
            target = context.roles["target"] if "target" in self._players else None
            triggers.trigger("move", state, login, outcome, move=self.name, target=target)
        if joins:
            self.after_joining(state, login, outcome)
        if world.phase:
            is_still_their_turn = world.turns == turns and world.active == login
            if self._is_in_phases and is_still_their_turn and not rule.keeps_turn:
                phases.end_turn(state, outcome)
            phases.settle(state, outcome)

    def _record_move(self, context: GameContext) -> None:
        """Record the event "moved", which opens the Move's sentence in the history."""
        rule, roles = self.rule, context.roles
        if not rule.told and context.state.rulebook.about.quiet:
            return
        values, named_players = {}, []
        for name, role in roles.items():
            if role is not None:
                values[self._keys_by_variable[name]] = context.as_json(role)
        for name in self._players:
            if roles[name]:
                named_players.append(roles[name])
        if rule.quiet or (self._joins_quietly and not rule.told):
            predicate = None
        elif rule.told:
            predicate = fill(rule.told, context)
        else:
            on_players = f" on {join_words(named_players)}" if named_players else ""
            predicate = f'made the Move "{rule.title}"{on_players}'
        context.outcome.add(
            {
                "kind": "moved",
                "player": context.login,
                "title": rule.title,
                "keys": values,
                "named": named_players,
                "told": predicate,
            }
        )


def _refuse_marked(rulebook: Rulebook, name: str, *_: object) -> Plan:
    raise marks.refusal(rulebook, name)


def _check_permitted(move_name: str, scope: GameScope) -> None:
    """Refuse a Move that needs a provision to permit it, if none does for this player now.

    A marked rule restricts nobody. Any other marked article still restricts the Move, but permits
    it to nobody.
    """
    rulebook = scope.state.rulebook
    labels = [
        label
        for label in rulebook.permitted_by[move_name]
        if label.kind != "rule" or label not in rulebook.marked
    ]
    provisions = scope.state.provisions_for(scope.login)
    permitting = (provision for provision in provisions if move_name in provision.permits)
    if not labels or any(active_provisions(permitting, scope)):
        return
    fix = "The rulebook says when it is permitted."
    # Marking the rule "weather" marks every article of that kind.
    if all(label in rulebook.marked or label.kind in rulebook.ignored_rules for label in labels):
        fix = 'That is marked as Needing Implementation. Ask the Shelley to "unmark" it.'
    elif any(label.kind == "template" for label in labels):
        fix = "A part must be in your Creature and unbroken; see the rulebook."
    reason = (
        f"Only {join_words(map(str, labels), 'or')} permits this Move, and nothing permits it for "
        f"{scope.login} now. {fix}"
    )
    raise Refusal("not-permitted", reason, "move")
