"""Beginning and closing phases, and passing the turn."""

from itlives.games.engine import endings, triggers
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY
from itlives.ledger.outcome import Outcome
from itlives.rules import effects, limits
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words


def begin(
    state: GameState, name: str, outcome: Outcome, ndays: int | None = None, at_dawn: bool = False
) -> None:
    """Begin a phase in place of the current one. `ndays` replaces the phase's own deadline.

    `at_dawn` is True only if the phase certainly begins at the start of an Nday.
    """
    world, phase, context = (
        state.world,
        state.rulebook.phases[name],
        state.context_of(NOBODY, outcome),
    )
    if world.ending or (world.sealing and world.sealing.awaits_announcement):
        return
    if state.is_scribes_copy:
        state.next_phase = name, ndays
        return
    state.open_contest()
    discard_seals(state, f"{phase.title} began", outcome)
    world.phase, world.active, world.seat = name, NOBODY, 0
    world.turns += 1
    waits_for_key = phase.sealed and not state.rulebook.has_secrets
    _set_deadline(state, ndays, at_dawn and not waits_for_key)
    if phase.sealed:
        from itlives.games.engine.sealed import progress

        progress.begin(state, (world.due or state.nday) - state.nday)
    if state.rulebook.has_secrets:
        from itlives.games.engine.secrets.progress import number_phase

        number_phase(state)
    has_fixed_end = world.due and not (phase.turns or phase.sealed)
    until = f", to close as Nday {world.due:,} begins" if has_fixed_end else ""
    context.record_unless_quiet(
        "phase-began", phase.title, f"began{until}", phase=name, due=world.due
    )
    turns = world.turns
    effects.play(phase.opening, context)
    if phase.turns and world.turns == turns:
        pass_turn(state, outcome, at_dawn=at_dawn)


def close(state: GameState, outcome: Outcome) -> None:
    """Close the current phase. If it holds sealed orders, only move its deadline to now."""
    if state.world.phase in state.rulebook.sealed_phases and not state.rulebook.has_secrets:
        from itlives.games.engine.sealed import progress

        if progress.stop_waiting(state):
            return
    finish(state, outcome)


def finish(state: GameState, outcome: Outcome, at_dawn: bool = False) -> None:
    """Play the phase's `closing`, and begin the next phase unless an effect has begun another.

    In a game with secrets, the Scribe does both.
    """
    world = state.world
    if state.rulebook.has_secrets:
        from itlives.games.engine.secrets.progress import hand_to_scribe

        hand_to_scribe(state, outcome)
        return
    discard_seals(state, "the Scribe did not reveal them in time", outcome)
    phase = state.rulebook.phases[world.phase]
    world.phase, world.active = "", NOBODY
    world.turns += 1
    effects.play(phase.closing, state.context_of(NOBODY, outcome))
    if phase.then and not world.phase:
        begin(state, phase.then, outcome, at_dawn=at_dawn)


def discard_seals(state: GameState, why: str, outcome: Outcome) -> None:
    if state.world.sealing:
        from itlives.games.engine.sealed import progress

        progress.discard(state, why, outcome)


def pass_turn(
    state: GameState, outcome: Outcome, to: str | None = None, at_dawn: bool = False
) -> None:
    """Begin the turn of the player `to`, or else of the next one who may act."""
    world, logins = state.world, list(state.logins())
    start = logins.index(world.active) + 1 if world.active in logins else world.seat
    in_order = [to] if to else [*logins[start:], *logins[:start]]
    world.active = next((login for login in in_order if may_act(state, login)), NOBODY)
    world.turns += 1
    _set_deadline(state, None, at_dawn)
    if active := world.active:
        world.seat = logins.index(active)
        context = state.context_of(active, outcome)
        context.record_unless_quiet(
            "turn-began", active, "got the turn", player=active, due=world.due
        )
        triggers.trigger("turn", state, active, outcome)


def end_turn(state: GameState, outcome: Outcome) -> None:
    """Pass the turn on, unless the phase or the contest is about to end."""
    until = state.rulebook.phases[state.world.phase].until
    is_over = state.contest_began is not None and endings.find(state)
    if not is_over and not (until and until.holds(state.scope_of(NOBODY))):
        pass_turn(state, outcome)


def may_act(state: GameState, login: str) -> bool:
    who = state.rulebook.phases[state.world.phase].who
    return who is None or who.holds(state.scope_of(login))


def settle(state: GameState, outcome: Outcome) -> None:
    """Close each phase whose `until` holds, and pass on the turn of a player who can't take it.

    It stops after `limits.CHAIN` of these steps, and continues after the next Move or dawn.
    """
    world = state.world
    for _ in range(limits.CHAIN):
        if not world.phase or world.ending or state.is_scribes_copy:
            return
        phase, active = state.rulebook.phases[world.phase], world.active
        if phase.until and phase.until.holds(state.scope_of(NOBODY)):
            close(state, outcome)
        elif phase.turns and not (active in state.logins() and may_act(state, active)):
            pass_turn(state, outcome)
            if not world.active:
                return
        else:
            return


def keep_deadline(state: GameState, outcome: Outcome) -> None:
    """If the deadline has come, pass the turn or close the phase."""
    world = state.world
    if not world.phase or world.due is None or world.due > state.nday or world.ending:
        return
    phase = state.rulebook.phases[world.phase]
    if state.rulebook.has_secrets:
        if not (world.sealing and world.sealing.secrets and world.sealing.secrets.key):
            return  # Nobody can enter until the Scribe has committed to a secret.
    elif phase.sealed:
        from itlives.games.engine.sealed import progress

        if not progress.is_overdue(state):
            return
    if phase.turns and (late := world.active):
        context = state.context_of(late, outcome)
        context.record_unless_quiet(
            "turn-missed", late, "missed their turn", player=late, target=late
        )
    (pass_turn if phase.turns else finish)(state, outcome, at_dawn=True)


def form_link(state: GameState) -> str:
    """Return the Play page's query for the first Move of the current phase."""
    moves = state.rulebook.phases[state.world.phase].moves
    if state.rulebook.has_secrets and state.world.phase in state.rulebook.sealed_phases:
        return f"?game={state.name}"  # Which Move fits is the player's secret.
    return f"?game={state.name}&move={moves[0]}" if moves else ""


def check_not_with_scribe(state: GameState, sender: str = "player") -> None:
    """Refuse a Move that the Scribe's next one could undo. The Shelley may still step in."""
    world = state.world
    if world.sealing and world.sealing.secrets and world.ending:
        reason = "The contest is over. Wait until the Scribe has revealed its secret."
        raise Refusal("wrong-phase", reason, "move")
    if world.sealing and world.sealing.awaits_announcement and sender != "shelley":
        reason = "The last phase has closed. Wait until the Scribe has announced its outcome."
        raise Refusal("wrong-phase", reason, "move")


def _how_to_begin(state: GameState) -> str:
    rulebook = state.rulebook
    openers = (
        f'"{name}"'
        for name, move in rulebook.moves.items()
        if move.by == "shelley" and any(hasattr(effect, "begin") for effect in move.effects)
    )
    opener = next(openers, None)
    fix = f"Ask the Shelley to send {opener}." if opener else "Wait until one is."
    return f"No {rulebook.about.contest} is running. {fix}"


def check_may_move(state: GameState, move: str, login: str) -> None:
    """Refuse a Move that belongs to phases, unless its sender may make it in the current one."""
    rulebook, world = state.rulebook, state.world
    check_not_with_scribe(state)
    if world.phase not in (names := rulebook.phases_of[move]):
        titles = join_words((rulebook.phases[name].title for name in names), "or")
        fix = "Send it then." if world.began is not None else _how_to_begin(state)
        reason = f"This Move can be made only during {titles}. {fix}"
        raise Refusal("wrong-phase", reason, "move")
    phase = rulebook.phases[world.phase]
    if phase.turns and world.active != login:
        reason = f"It is {world.active or 'nobody'}'s turn. Wait for yours."
        raise Refusal("out-of-turn", reason, "player")
    if not may_act(state, login):
        reason = f'{login} may not act during {phase.title}, which needs "{phase.who}".'
        raise Refusal(
            "not-permitted", phase.otherwise or f"{reason} Wait for another phase.", "player"
        )


def _set_deadline(state: GameState, ndays: int | None, at_dawn: bool) -> None:
    phase = state.rulebook.phases[state.world.phase]
    if ndays is None:
        ndays = phase.ndays.number(state.scope_of(NOBODY)) if phase.ndays else 0
    first_nday = state.nday + 1 if phase.whole and not at_dawn else state.nday
    state.world.due = first_nday + ndays if ndays > 0 else None
