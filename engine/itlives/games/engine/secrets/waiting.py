"""What a contest with secrets is waiting for, as a command, in words and as JSON."""

from typing import Any

from itlives.games.engine.sealed import progress as sealed
from itlives.games.engine.secrets.progress import phase_title, secrets_of
from itlives.games.engine.state import GameState


def next_command(state: GameState) -> str | None:
    """Return the name of the Scribe's step that is due, if there is one."""
    secrets = secrets_of(state)
    if secrets.key is None or secrets.has_new_scribe:
        return "commit"
    if state.world.ending:
        return "reveal"
    if secrets.awaiting_return:
        return "return"
    if secrets.closed:
        return "announce" if secrets.deal else "deal"
    return None


def describe_wait(state: GameState) -> str:
    """Return the sentences that say what the players and the Scribe have to do."""
    secrets = secrets_of(state)
    for_players = _describe_phase(state) if secrets.key and state.world.phase else ""
    if (command := next_command(state)) is None:
        return for_players
    closed_title = phase_title(state, secrets.closed) if secrets.closed else ""
    task = {
        "commit": "commit to a secret",
        "deal": "deal",
        "announce": f"announce the outcome of {closed_title}",
        "return": "return lost keys",
        "reveal": "reveal the secret",
    }[command]
    scribe, contest = sealed.describe_scribe(state), state.rulebook.about.contest
    deadline = f"Otherwise it is void as Nday {secrets.scribe_due or 0:,} begins."
    if sealed.sealing_of(state).automatic:
        task += ', which "itlives sync" does'
    return f"{for_players} The {contest} waits for {scribe} to {task}. {deadline}".lstrip()


def _describe_phase(state: GameState) -> str:
    if state.world.phase in state.rulebook.sealed_phases:
        return sealed.describe_wait(state)
    from itlives.games.engine.tables import describe_open_phase

    return describe_open_phase(state)


def view(state: GameState) -> dict[str, Any]:
    """Return the running contest's `secrets`, as `state --json` shows them."""
    secrets = secrets_of(state)
    return {
        "key": secrets.key,
        "scribe": sealed.scribe_of(state),
        "automatic": sealed.sealing_of(state).automatic,
        "deal": list(secrets.deal),
        "announcements": len(secrets.announced),
        "awaits": next_command(state),
        "due": secrets.scribe_due,
    }
