"""Playing the hidden part of a contest with its secret, as the Scribe and the final check do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from itlives.games.engine import endings, triggers
from itlives.games.engine.sealed.moves import judge_order
from itlives.games.engine.secrets import disclosure
from itlives.games.engine.secrets.announcements import Announcement, NoteText
from itlives.games.engine.secrets.progress import binding, secrets_of
from itlives.games.engine.secrets.state import ClosedPhase
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY, Thing, World
from itlives.ledger.crypto import sealing
from itlives.ledger.outcome import Event, Outcome
from itlives.ledger.secrets import dealing, notes
from itlives.ledger.secrets.envelope import decode_move
from itlives.rules import effects, work
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import Value
from itlives.rules.rulebook.vocabulary import ANNOUNCEMENT

if TYPE_CHECKING:
    from itlives.games.engine.game import RulebookGame


@dataclass(frozen=True, slots=True)
class Hidden:
    """The part of the world that is not public."""

    values: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    things: Mapping[str, Thing] = field(default_factory=dict)
    unsent: Mapping[str, str] = field(default_factory=dict)
    """For each player, what their notes have had no room for yet."""

    def add_to(self, world: World) -> None:
        for name, values in self.values.items():
            world.values.setdefault(name, {}).update(values)
        world.add_things(self.things)


_NOTHING = Hidden()


class PlayedPhase(NamedTuple):
    closed: ClosedPhase
    announcement: Announcement
    notes: Mapping[str, NoteText]
    events: Sequence[Event]
    state: GameState
    """The private copy, after the phase."""
    unsent: Mapping[str, str]
    winners: Sequence[str]

    @property
    def hidden(self) -> Hidden:
        """The secrets after the phase."""
        return _hidden_part(self.state, self.unsent)


def play_phases(
    game: RulebookGame, secret: str, phases: Iterable[ClosedPhase], hidden: Hidden = _NOTHING
) -> Iterator[PlayedPhase]:
    """Play closed phases in order, by default from the first. The game itself is not changed."""
    for closed in phases:
        with work.uncharged():  # The limits on phases, players and steps keep this work small.
            played = _play_phase(game, secret, closed, hidden)
        hidden = played.hidden
        yield played


def play_closed_phase(game: RulebookGame, secret: str, cache: dict[str, Any]) -> PlayedPhase:
    """Play the phase that awaits its announcement, after any earlier ones that are not cached."""
    secrets = secrets_of(game.state)
    assert secrets.closed
    # The cache is valid if it holds the same `values` object as the last announced phase.
    values, deal, hidden = cache.get(game.name, (None, (), _NOTHING))
    if secrets.announced and secrets.announced[-1].values is values and deal == secrets.deal:
        (played,) = play_phases(game, secret, [secrets.closed], hidden)
    else:
        *_, played = play_phases(game, secret, (*secrets.announced, secrets.closed))
    cache[game.name] = secrets.closed.values, secrets.deal, played.hidden
    return played


def open_keys(game: RulebookGame, secret: str, login: str) -> list[str]:
    """Return a player's keys, oldest first.

    In place of one that does not open, the Scribe uses a key that the player lacks. So their notes
    look like any others, and "new-key" gets them back.
    """
    keys = []
    for index, key in enumerate(secrets_of(game.state).player_keys[login]):
        text = ""
        with suppress(Refusal, UnicodeDecodeError):
            if key.sealed:
                text = sealing.open_seal(key.sealed, secret, binding(game, "key", login)).decode()
        if not notes.KEY_TEXT.fullmatch(text := text.strip()):
            text = notes.derive(secret, binding(game, "spare key", index, login))[:32]
        keys.append(text)
    return keys


def open_order(
    game: RulebookGame, secret: str, phase: int, login: str, seal: bytes
) -> dict[str, str]:
    """Return the keys in a sealed order, or raise a `Refusal`."""
    return decode_move(sealing.open_seal(seal, secret, binding(game, phase, login)))


def _play_phase(
    game: RulebookGame, secret: str, closed: ClosedPhase, hidden: Hidden
) -> PlayedPhase:
    private = _private_copy(game, closed, hidden)
    state, phase = private.state, game.state.rulebook.phases[closed.name]
    outcome = Outcome(dealing.secret_dice(secret, secrets_of(game.state).deal, closed.number))
    for login, seal in closed.seals.items():
        try:
            order = open_order(game, secret, closed.number, login, seal)
            with state.hiding_things(login):  # It is legal if its sender's own device says so.
                plan = judge_order(private, login, order)
        except Refusal as refusal:
            told = (
                f"sent an order that counted as none ({refusal.first_sentence.removesuffix('.')})"
            )
            outcome.record("order-voided", player=login, subject=login, told=told)
        else:
            count = len(outcome.events)
            plan.play(outcome)
            for event in outcome.events[count:]:
                if event["kind"] == "moved":
                    event |= {"event": order["move"], "facts": event["keys"]}
    state.world.phase = ""
    effects.play(phase.closing, state.context_of(NOBODY, outcome))
    triggers.trigger_for_all(ANNOUNCEMENT, state, outcome)
    ending, winners = endings.find(state) or (None, [])
    begin, ndays = (None, None) if ending else state.next_phase or (phase.then, None)
    # The public values, with every thing. Only values that differ from these are announced.
    before = _private_copy(game, closed, Hidden(things=hidden.things)).state
    announcement = disclosure.announcement(before, state, closed, outcome.events)
    size, written, unsent = state.compiled.cost_analysis.note_size, {}, {}
    for login in closed.players:
        note = disclosure.note(before, state, login, outcome.events)
        written[login], unsent[login] = note.fit(size, hidden.unsent.get(login, ""))
    return PlayedPhase(
        closed,
        announcement.model_copy(update={"begin": begin, "ndays": ndays, "ending": ending}),
        written,
        outcome.events,
        state,
        unsent,
        winners,
    )


def _private_copy(game: RulebookGame, closed: ClosedPhase, hidden: Hidden) -> RulebookGame:
    """Return the game as it was when the phase closed, with its secrets.

    It shares the accounts, because no rule that the Scribe plays can read or change them.
    """
    private = game.copy(game.accounts)
    private.nday, state, world = closed.nday, private.state, game.state.world
    state.is_scribes_copy = state.knows_secrets = True
    state.world = World(
        values={name: dict(values) for name, values in closed.values.items()},
        things=dict(closed.things),
        owners=dict(closed.owners),
        players=dict(closed.players),
        began=world.began,
        contests=world.contests,
        phase=closed.name,
        due=closed.due,
    )
    hidden.add_to(state.world)
    return private


def _hidden_part(state: GameState, unsent: Mapping[str, str]) -> Hidden:
    rulebook, world = state.rulebook, state.world
    things = {id_: it for id_, it in world.things.items() if rulebook.is_secret_place(it.place)}
    values = {
        name: {
            holder: value
            for holder, value in held.items()
            if name in rulebook.secrets
            or (holder in things and rulebook.holder_of(rulebook.attributes[name]) == "thing")
        }
        for name, held in world.values.items()
    }
    return Hidden(values, things, unsent)
