"""The Moves that a rulebook gets with secrets, and those by which players send their keys."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from itlives.games.engine import phases
from itlives.games.engine.sealed.progress import sealing_of
from itlives.games.engine.secrets import progress, scribe_moves
from itlives.games.engine.secrets.progress import binding, secrets_of
from itlives.games.engine.secrets.state import PlayerKey
from itlives.games.engine.secrets.waiting import describe_wait
from itlives.ledger.move import Move, MoveType, Plan, with_keys_of
from itlives.ledger.order_sheet import Envelope
from itlives.ledger.outcome import Outcome
from itlives.ledger.secrets.dealing import CarryKey, PinnedToPhase, check_contest
from itlives.rules import limits
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.rulebook.secrecy import SECRET_MOVES

if TYPE_CHECKING:
    from itlives.games.engine.game import RulebookGame


def with_secrets(rulebook: Rulebook, own: Sequence[MoveType]) -> Iterator[MoveType]:
    """Yield a rulebook's `own` Moves, with a key in those that join, and the Moves of secrets."""
    for move_type in own:
        if move_type.name in rulebook.joining_moves:
            yield replace(
                move_type,
                model=with_keys_of(CarryKey, move_type.model),
                judge=partial(_enter, move_type.judge),
                key_envelope=partial(_entering_envelope, move_type.name),
            )
        elif is_pinned(rulebook, move_type.name):
            model = with_keys_of(PinnedToPhase, move_type.model)
            yield replace(move_type, model=model, judge=partial(_in_phase, move_type.judge))
        else:
            yield move_type
    text = "Get your notes back under a new key, if no device of yours has the old one."
    title = SECRET_MOVES["new-key"]
    yield MoveType("new-key", title, CarryKey, _new_key, text=text, key_envelope=_new_key_envelope)
    yield from scribe_moves.move_types()


def is_pinned(rulebook: Rulebook, move: str) -> bool:
    """Return whether the tools add the phase's number to one of the rulebook's Moves."""
    is_open = move in rulebook.phases_of and not rulebook.is_sealed(move)
    return (
        is_open and move not in rulebook.joining_moves and "phase" not in rulebook.moves[move].keys
    )


def _in_phase(judge: Callable[[Any, Move], Plan], game: RulebookGame, move: PinnedToPhase) -> Plan:
    plan = judge(game, move)
    if move.phase not in (None, sealing_of(game.state).secret_phases):
        reason = "This was written for a phase that is over. Write it again, if you still mean it."
        raise Refusal("stale-phase", reason, "phase")
    return plan


def _entering_envelope(name: str, game: RulebookGame, login: str) -> Envelope:
    state = game.state
    game.move_runner(state.rulebook, name).check_sender(state, login)
    phases.check_may_move(state, name, login)
    players = {*state.logins(), login}
    for reader in sorted(progress.readers(state, players) & players):
        reason = (
            f"{login} could read the secrets of this {state.rulebook.about.contest}, and so can't "
            "enter it. The Shelley can play only with no bots, and with a person as the Scribe, "
            'whom she names beforehand with "restart-phase".'
        )
        if reader != login:
            reason = f"No bot can enter while {reader} plays, because she runs the bots. Wait."
        raise Refusal("scribe-conflict", reason, "player")
    return _envelope(game, login)


def _new_key_envelope(game: RulebookGame, login: str) -> Envelope:
    if login not in secrets_of(game.state).player_keys:
        reason = f"{login} is not in the game, and so has no key to replace. Enter it first."
        raise Refusal("not-in-game", reason, "player")
    return _envelope(game, login)


def _envelope(game: RulebookGame, login: str) -> Envelope:
    state = game.state
    secrets = secrets_of(state)
    if secrets.key is None or state.world.ending:
        raise Refusal("wrong-phase", describe_wait(state), "move")
    keys = secrets.player_keys.get(login, ())
    if len(keys) >= limits.PLAYER_KEYS:
        reason = f"{login} has sent the limit of {limits.PLAYER_KEYS} keys. Use the last one."
        raise Refusal("too-many-seals", reason, "player")
    clear = {"contest": str(state.contest_number)}
    return Envelope(secrets.key, binding(game, "key", login), clear, is_repeat=bool(keys))


def _enter(judge: Callable[[Any, Move], Plan], game: RulebookGame, move: CarryKey) -> Plan:
    plan = judge(game, move)
    _entering_envelope(game.move_types()[move.move].name, game, move.player)
    return _plan_storing(game, move).then(plan)  # The key comes first: joining may close the phase.


def _new_key(game: RulebookGame, move: CarryKey) -> Plan:
    _new_key_envelope(game, move.player)
    earlier = secrets_of(game.state).player_keys[move.player]
    if move.key_id and any(key.id == move.key_id for key in earlier):
        reason = "This key has landed already, so there is no need to send it again."
        raise Refusal("stale-key", reason, "key-id")

    def record(outcome: Outcome) -> None:
        login, told = move.player, f"replaced their key for {game.state.contest_title}"
        game.state.record(outcome, "key-replaced", login, told, player=login)

    return _plan_storing(game, move).then(Plan(record))


def _plan_storing(game: RulebookGame, move: CarryKey) -> Plan:
    state = game.state
    if move.sealed_key:
        check_contest(move.contest, state.contest_number)

    def play(_: Outcome) -> None:
        keys, key = secrets_of(state).player_keys, PlayerKey(id=move.key_id, sealed=move.sealed_key)
        progress.update(state, player_keys={**keys, move.player: (*keys.get(move.player, ()), key)})

    return Plan(play)
