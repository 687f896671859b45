"""Judging the Scribe's Moves in a contest with secrets, and the Shelley's naming of a Scribe."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from itlives.games.engine import phases
from itlives.games.engine.sealed import progress as sealed
from itlives.games.engine.sealed.duties import sealed_contest
from itlives.games.engine.sealed.moves import name_scribe
from itlives.games.engine.secrets import applying, ending, final_check, progress
from itlives.games.engine.secrets.announcements import Announcement
from itlives.games.engine.secrets.progress import secrets_of
from itlives.games.engine.secrets.state import ClosedPhase, PlayerKey, Secrets
from itlives.games.engine.secrets.waiting import describe_wait
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY
from itlives.ledger.crypto import sealing
from itlives.ledger.move import Move, MoveType, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.secrets import dealing
from itlives.ledger.secrets.moves import RestartPhase, scribe_after_restart
from itlives.ledger.secrets.notes import NOTE_OVERHEAD
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.cost_analysis import start_of
from itlives.rules.rulebook.secrecy import SECRET_MOVES
from itlives.rules.words import join_words

if TYPE_CHECKING:
    from itlives.games.engine.game import RulebookGame


_FIX = 'Let "itlives scribe" write this Move.'


def move_types() -> Iterator[MoveType]:
    judges: dict[str, tuple[type[Move], Any, str]] = {
        "commit-secret": (dealing.CommitSecret, _commit, "publish the key of a new secret"),
        "deal": (dealing.ContestMove, _deal, "have the public dice cast"),
        "announce": (dealing.Announce, _announce, "publish a phase's outcome and notes"),
        "return-keys": (dealing.ReturnKeys, _return_keys, "answer each new key"),
        "reveal-secret": (dealing.RevealSecret, _reveal, "have every announcement checked"),
    }
    for name, (model, judge, purpose) in judges.items():
        text = f"As the Scribe, {purpose}."
        yield MoveType(name, SECRET_MOVES[name], model, judge, text=text, command="scribe next")
    text = "Name this game's Scribe. A running contest is void if the new one lacks its secret."
    yield MoveType(
        "restart-phase", SECRET_MOVES["restart-phase"], RestartPhase, _restart, True, text
    )


def _check_sender(game: RulebookGame, move: dealing.ContestMove) -> Secrets:
    secrets = _running(game.state)
    dealing.check_contest(move.contest, game.state.contest_number)
    sealed_contest(game).check_scribe(move.player)
    return secrets


def _running(state: GameState) -> Secrets:
    if state.world.began is None:
        reason = f"No {state.rulebook.about.contest} is running. Wait until one has begun."
        raise Refusal("wrong-phase", reason, "move")
    return secrets_of(state)


def _not_due(state: GameState, cause: str) -> Refusal:
    return Refusal("wrong-phase", f"{cause} {describe_wait(state)}".rstrip(), "move")


def _record(state: GameState, outcome: Outcome, kind: str, told: str, **facts: Any) -> None:
    """Record what the Scribe has done. The next task, if there is one, gets a new deadline."""
    scribe = sealed.scribe_of(state)
    progress.update(state, scribe_due=None)
    state.record(outcome, kind, "the Scribe", told, player=scribe, **facts)


def _commit(game: RulebookGame, move: dealing.CommitSecret) -> Plan:
    state, secrets = game.state, _check_sender(game, move)
    if secrets.key and not secrets.has_new_scribe:
        raise _not_due(state, "The Scribe has committed to a secret already, and can't change it.")
    if secrets.key:
        return Plan(partial(_take_over, game, move.key))
    used_keys = sealed.sealing_of(state).used_keys
    if move.key in used_keys:
        reason = 'This key has been used already. Let "itlives scribe" make a fresh one.'
        raise Refusal("stale-key", reason, "key")

    def play(outcome: Outcome) -> None:
        world = state.world
        sealed.update(state, used_keys=(*used_keys, move.key))
        # Anyone who joined before the rules had secrets has no key, and can send "new-key".
        keys = dict.fromkeys(world.players, (PlayerKey(),))
        progress.update(state, key=move.key, has_new_scribe=False, player_keys=keys)
        if world.due is not None and world.began is not None:
            world.due += state.nday - world.began  # The players lose no time to a late Scribe.
        progress.open_for_orders(state)
        _record(
            state, outcome, "secret-committed", f"committed to a secret for {state.contest_title}"
        )

    return Plan(play)


def _take_over(game: RulebookGame, key: str, outcome: Outcome) -> None:
    state = game.state
    if key != secrets_of(state).key:
        ending.make_void(game, "its new Scribe does not have its secret", outcome)
        return
    progress.update(state, has_new_scribe=False)
    _record(state, outcome, "secret-committed", f"took over the secret of {state.contest_title}")


def _deal(game: RulebookGame, move: dealing.ContestMove) -> Plan:
    state, secrets = game.state, _check_sender(game, move)
    if secrets.deal:
        raise _not_due(state, "The deal has been made, and can't be made again.")
    if not (secrets.key and secrets.closed) or secrets.has_new_scribe:
        raise _not_due(state, "The deal comes after the commitment, when the first phase closes.")

    def play(outcome: Outcome) -> None:
        progress.update(state, deal=dealing.cast_deal(outcome))
        _record(state, outcome, "dealt", f"dealt {state.contest_title}")

    return Plan(play, needs_dice=True)


def _announce(game: RulebookGame, move: dealing.Announce) -> Plan:
    state, secrets = game.state, _check_sender(game, move)
    closed = secrets.closed
    if closed is None or not secrets.deal or secrets.has_new_scribe:
        raise _not_due(state, "No announcement is due.")
    if move.phase != closed.number:
        reason = f"This was written for phase {move.phase:,}, and not {closed.number:,}."
        raise Refusal("stale-phase", f"{reason} Write it again.", "phase")
    # Part 1 always starts again, so that a false part can be replaced.
    parts = (move.outcome,) if move.part == 1 else (*closed.outcome_parts, move.outcome)
    if move.part != len(parts):
        reason = f"Part {len(parts):,} of the outcome is due, and not part {move.part:,}."
        raise Refusal("stale-phase", f"{reason} Write it again.", "part")
    if move.more:
        return _plan_part(state, move, replace(closed, outcome_parts=parts))
    _check_notes(state, move.notes)
    if {note.player for note in move.notes} != closed.players.keys():
        raise Refusal("bad-value", f"Each player gets a note, and nobody else. {_FIX}", "notes")
    said = Announcement.read("".join(parts))
    if said is None or (fault := next(applying.faults(state, said), None)):
        cause = f"The rules could never give {fault}." if said else "This is not a phase's outcome."
        raise Refusal("bad-value", f"{cause} {_FIX}", "outcome")

    def play(outcome: Outcome) -> None:
        announced = replace(
            closed,
            outcome_parts=parts,
            notes={note.player: note.note for note in move.notes},
            key_indexes={note.player: note.key - 1 for note in move.notes},
        )
        progress.update(state, announced=(*secrets.announced, announced), closed=None)
        told = f"announced the outcome of {progress.phase_title(state, closed)}"
        _record(state, outcome, "announced", told, phase=closed.number, named=list(closed.players))
        _carry_out(state, said, outcome)

    analysis = state.compiled.cost_analysis
    casts = analysis.casts_on(start_of(said.begin or "")) or analysis.phases_need_dice
    return Plan(play, casts)


def _plan_part(state: GameState, move: dealing.Announce, closed: ClosedPhase) -> Plan:
    if move.notes:
        raise Refusal("bad-value", f"The notes come with the last part. {_FIX}", "notes")

    def play(outcome: Outcome) -> None:
        progress.update(state, closed=closed)
        told = f"sent part {move.part:,} of the outcome of {progress.phase_title(state, closed)}"
        # The deadline stays as it is, or a Scribe could send parts for ever.
        facts = {"player": move.player, "phase": closed.number}
        state.record(outcome, "partly-announced", "the Scribe", told, **facts)

    return Plan(play)


def _check_notes(state: GameState, notes: Sequence[dealing.AddressedNote]) -> None:
    """A note may be under an earlier key, if a new one has landed since the Scribe wrote it."""
    secrets, size = secrets_of(state), state.compiled.cost_analysis.note_size
    if any(len(note.note) != size + NOTE_OVERHEAD for note in notes):
        raise Refusal("bad-value", f"A note has the wrong size for this game. {_FIX}", "notes")
    is_known = all(note.key <= len(secrets.player_keys.get(note.player, ())) for note in notes)
    if not is_known or len({note.player for note in notes}) < len(notes):
        reason = "Each note must be for a different player, under one of their keys."
        raise Refusal("bad-value", f"{reason} {_FIX}", "notes")


def _carry_out(state: GameState, said: Announcement, outcome: Outcome) -> None:
    context = state.context_of(NOBODY, outcome)
    for line in said.lines:
        facts = {"player": line.player, "event": line.event, "facts": line.facts}
        state.record(outcome, "told", line.subject or line.player or "Fate", line.text, **facts)
    applying.apply(state, said, outcome)
    for login in said.left:
        if state.world.players.pop(login, None) is not None:
            context.record_unless_quiet("player-left", login, f"left {state.title}", player=login)
    if said.ending:
        state.world.ending = said.ending, ()
        progress.update(state, is_ending_announced=True)
    elif said.begin:
        # The workflows announce in the same run as the dawn. A person may do so at any hour.
        ran_out_today = secrets_of(state).announced[-1].due == state.nday
        at_dawn = ran_out_today and sealed.sealing_of(state).automatic
        phases.begin(state, said.begin, outcome, said.ndays, at_dawn)
        phases.settle(state, outcome)


def _return_keys(game: RulebookGame, move: dealing.ReturnKeys) -> Plan:
    state, secrets = game.state, _check_sender(game, move)
    _check_notes(state, move.notes)
    logins = [note.player for note in move.notes]
    sent_keys = [secrets.player_keys[note.player][note.key - 1] for note in move.notes]
    if not logins or any(it.returned for it in sent_keys) or 1 in (it.key for it in move.notes):
        raise _not_due(state, 'Each note must answer a "new-key" that has had no answer.')

    def play(outcome: Outcome) -> None:
        keys = dict(secrets.player_keys)
        for note, key in zip(move.notes, sent_keys, strict=True):
            own = keys[note.player]
            answered = replace(key, returned=note.note)
            keys[note.player] = (*own[: note.key - 1], answered, *own[note.key :])
        progress.update(state, player_keys=keys)
        told = f"returned the earlier keys of {join_words(logins)}"
        _record(state, outcome, "keys-returned", told, named=logins)

    return Plan(play)


def _reveal(game: RulebookGame, move: dealing.RevealSecret) -> Plan:
    """The right secret is accepted from anyone at any time, since sending it makes it public."""
    state, secrets = game.state, _running(game.state)
    if sealing.public_key(move.secret) != secrets.key:
        reason = (
            f'This is not the secret of {state.contest_title}. Run "itlives scribe next" with '
            'the right one. If that is lost, the Shelley can send "restart-phase".'
        )
        raise Refusal("wrong-private-key", reason, "secret")
    return Plan(partial(final_check.check_and_end, game, move.player, move.secret))


def _restart(game: RulebookGame, move: RestartPhase) -> Plan:
    state = game.state
    scribe, automatic = scribe_after_restart(sealed_contest(game), move)
    for login in (scribe, state.accounts.shelley if automatic else scribe):
        if login in state.logins():
            reason = f"{login} is playing, and could then read the secrets. Name someone else."
            raise Refusal("scribe-conflict", reason, "scribe")

    def play(outcome: Outcome) -> None:
        name_scribe(game, move, f"gave {game.title}", outcome)
        if state.world.began is not None:
            progress.update(state, has_new_scribe=True, scribe_due=None)

    return Plan(play)
