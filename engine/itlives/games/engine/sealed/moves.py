"""The Moves that a rulebook gets with a sealed phase: sending an order, and the Scribe's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from itlives.games.engine import phases, triggers
from itlives.games.engine.sealed import progress
from itlives.games.engine.sealed.duties import RulebookScribeDuties, sealed_contest
from itlives.games.engine.state import GameState
from itlives.ledger.move import Move, MoveType, Plan
from itlives.ledger.order_sheet import Envelope
from itlives.ledger.outcome import Outcome
from itlives.ledger.secrets import moves
from itlives.ledger.secrets.phase import SealedPhase
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.checking import SEALING_MOVES, check_among
from itlives.rules.rulebook.cost_analysis import end_of
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.words import normalize

if TYPE_CHECKING:
    from itlives.games.engine.game import RulebookGame


def with_sealing(rulebook: Rulebook, phase: str, own: Sequence[MoveType]) -> Iterator[MoveType]:
    """Yield a rulebook's `own` Moves as they are sent during `phase`, and the Moves of sealing.

    In a game with secrets, the Scribe has other Moves.
    """
    for move_type in own:
        names = rulebook.phases_of.get(move_type.name, ())
        if names and {*([phase] if phase in names else names)} <= rulebook.sealed_phases:
            yield replace(move_type, envelope=partial(_envelope, move_type.name))
        else:
            yield move_type
    title, text = SEALING_MOVES["sealed-order"], "Send a Move of the phase in secret."
    yield MoveType("sealed-order", title, moves.SendOrders, _send, text=text, command="move")
    if rulebook.has_secrets:
        return
    judges: dict[str, tuple[type[Move], Any, str | None, str]] = {
        "open-phase": (moves.OpenPhase, _open, "scribe open", "As the Scribe, publish a new key."),
        "freeze": (moves.Freeze, _freeze, "scribe freeze", "As the Scribe, take no more orders."),
        "reveal": (moves.Reveal, _reveal, "scribe reveal", "As the Scribe, let the orders play."),
        "restart-phase": (
            moves.RestartPhase,
            _restart,
            None,
            "Name the Scribe of this game's sealed phases, and discard any sealed orders.",
        ),
    }
    for name, (model, judge, command, text) in judges.items():
        title = SEALING_MOVES[name]
        yield MoveType(name, title, model, judge, command is None, text, command=command)


# The players' orders.


def _envelope(name: str, game: RulebookGame, login: str) -> Envelope:
    game.move_runner(game.state.rulebook, name).check_sender(game.state, login)
    phases.check_may_move(game.state, name, login)
    phase = _check_may_send(game, login)
    assert phase.key
    clear = {"move": "sealed-order", "phase": str(phase.number)}
    return Envelope(phase.key, sealed_contest(game).binding(login), clear, login in phase.seals)


def _check_may_send(game: RulebookGame, login: str) -> SealedPhase:
    """Return the open phase, if it takes a seal from this player."""
    state, contest = game.state, sealed_contest(game)
    if contest.why_not_ready:
        raise contest.why_not_ready
    if login in progress.readers(state):
        reason = (
            f"{login} could read the sealed orders early, and so may send none. To take part, "
            'have the Shelley name another person as the Scribe, with "restart-phase".'
        )
        raise Refusal("scribe-conflict", reason, "player")
    if contest.phase and not contest.phase.key:
        raise Refusal("wrong-phase", progress.describe_wait(state), "move")
    phase = contest.require_taking_orders()
    moves.check_seals_left(phase, login)
    return phase


def _send(game: RulebookGame, move: moves.SendOrders) -> Plan:
    state, login = game.state, move.player
    phase = _check_may_send(game, login)
    moves.check_sending(sealed_contest(game), move)
    refusals = []
    for name in (names := state.rulebook.phases[state.world.phase].moves):
        try:
            game.move_runner(state.rulebook, name).check_sender(state, login)
            phases.check_may_move(state, name, login)
        except Refusal as refusal:
            refusals.append(refusal)
    if len(refusals) == len(names):
        raise refusals[0]
    has_rules, turns = "seal" in state.rulebook.used_occasions, state.world.turns

    def play(outcome: Outcome) -> None:
        progress.update(state, phase=phase.with_seal(login, move.sealed))
        order = "a new order" if login in phase.seals else "an order"
        told = f"sealed {order} for {progress.title_of(state)}"
        _record(state, outcome, "order-sealed", login, told, phase=phase.number)
        if has_rules:
            triggers.trigger("seal", state, login, outcome)
            phases.settle(state, outcome)
        is_same_phase = state.world.turns == turns
        if state.rulebook.has_secrets and is_same_phase and not progress.awaited(state):
            phases.finish(state, outcome)

    analysis = state.compiled.cost_analysis if has_rules else None
    return Plan(play, bool(analysis and (analysis.casts_on("seal") or analysis.phases_need_dice)))


def judge_order(game: RulebookGame, login: str, keys: Mapping[str, str]) -> Plan:
    """Judge the keys that were in a seal, as a Move of the current phase."""
    state = game.state
    check_among(keys["move"], state.rulebook.phases[state.world.phase].moves, "a Move of the phase")
    move_type = game.move_types()[keys["move"]]
    if [key for key in keys if normalize(key) in Move.known_keys()] != ["move"]:
        raise Refusal("bad-orders", "A seal may hold only a Move's name and its own keys.")
    return move_type.judge(game, move_type.model.read({**keys, "player": login}))


# The Scribe's Moves, and the Shelley's.


def _open(game: RulebookGame, move: moves.OpenPhase) -> Plan:
    moves.check_opening(sealed_contest(game), move)
    return Plan(partial(_open_with_key, game.state, move.key))


def _open_with_key(state: GameState, key: str, outcome: Outcome) -> None:
    sealing = progress.sealing_of(state)
    used_keys = (*sealing.used_keys, key)
    phase = SealedPhase().with_key(key, len(used_keys), state.nday, sealing.ndays)
    progress.update(state, phase=phase, used_keys=used_keys, opened_under=state.accounts.shelley)
    state.world.due = phase.due
    told = f"opened for sealed orders, until Nday {phase.due:,} begins"
    facts = {"phase": phase.number, "due": phase.due}
    state.record(outcome, "sealing-opened", progress.title_of(state), told, **facts)


def _freeze(game: RulebookGame, move: moves.Freeze) -> Plan:
    state, contest = game.state, sealed_contest(game)
    moves.check_freeze(contest, move)
    phase = contest.require_open()

    def play(outcome: Outcome) -> None:
        progress.update(state, phase=moves.frozen(phase, move))
        told = f"froze the orders for {contest.phase_title}"
        facts = {"phase": phase.number, "named": list(contest.awaited)}
        _record(state, outcome, "sealing-frozen", move.player, told, **facts)

    return Plan(play)


def _reveal(game: RulebookGame, move: moves.Reveal) -> Plan:
    state, contest = game.state, sealed_contest(game)
    moves.check_reveal(contest, move)
    opened = list(RulebookScribeDuties(game).read_orders(move.private_key))
    name, analysis = state.world.phase, state.compiled.cost_analysis

    def play(outcome: Outcome) -> None:
        turns, senders = state.world.turns, [sent.player for sent in opened]
        told = f"revealed the orders for {contest.phase_title}"
        _record(
            state, outcome, "sealing-revealed", move.player, told, phase=move.phase, named=senders
        )
        progress.update(state, phase=None)
        for login, keys, errors in opened:
            try:
                if errors:
                    raise Refusal("bad-orders", errors[0])
                if state.world.turns != turns:
                    raise Refusal("wrong-phase", "An earlier order ended the phase.")
                plan = judge_order(game, login, keys)
            except Refusal as refusal:
                reason = refusal.first_sentence
                told = f"sent an order that counts as none ({reason.removesuffix('.')})"
                facts = {"phase": move.phase, "code": refusal.code, "reason": reason}
                _record(state, outcome, "order-voided", login, told, **facts)
            else:
                plan.play(outcome)
        if state.world.turns == turns:
            phases.finish(state, outcome)
        phases.settle(state, outcome)
        if progress.sealing_of(state).phase:
            _open_with_key(state, move.next_key, outcome)

    casts = (analysis.casting_effects[it] != "none" for it in state.rulebook.phases[name].moves)
    return Plan(play, analysis.phases_need_dice or analysis.casts_on(end_of(name)) or any(casts))


def _restart(game: RulebookGame, move: moves.RestartPhase) -> Plan:
    state, sealing = game.state, progress.sealing_of(game.state)
    contest = sealed_contest(game)

    def play(outcome: Outcome) -> None:
        did = f"restarted {contest.phase_title} with" if sealing.phase else f"gave {game.title}"
        name_scribe(game, move, did, outcome)
        if sealing.phase:
            progress.discard(state, "the phase starts again", outcome)
            progress.begin(state, sealing.ndays)

    return Plan(play)


def name_scribe(game: RulebookGame, move: moves.RestartPhase, did: str, outcome: Outcome) -> None:
    """Store the Scribe whom the Move names. `did` begins its sentence in the log."""
    state = game.state
    scribe, automatic = moves.scribe_after_restart(sealed_contest(game), move)
    is_shelleys = automatic and scribe == state.accounts.shelley
    progress.update(state, scribe="" if is_shelleys else scribe, automatic=automatic)
    who = "an automatic Scribe" if automatic else f"{scribe} as Scribe"
    told = f'{did} {who}, saying "{move.reason}"'
    facts = {"target": scribe, "automatic": automatic, "reason": move.reason}
    _record(state, outcome, "sealing-restarted", move.player, told, **facts)


def _record(
    state: GameState, outcome: Outcome, kind: str, login: str, told: str, **facts: Any
) -> None:
    state.record(outcome, kind, login, told, player=login, **facts)
