"""Works out what the game needs from the Shelley today, and the Moves that would do it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from itlives.games.base.scribe import scribe_duties_of
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.preview import legal_moves, single_move
from itlives.preview.menu import game_key, keeps_secrets
from itlives.rules.words import pluralize, upper_first

_BY_WORKFLOWS = "Workflows do this themselves. Without them, send it as a pull request."
_STALLED = "The phase had stalled."


class Action(NamedTuple):
    """A button that queues a Move, or a link to the Move's form."""

    label: str
    move: str
    keys: Mapping[str, str] = {}
    game: str | None = None
    opens_form: bool = False
    note: str = ""

    def move_keys(self, ledger: Ledger) -> dict[str, str]:
        return {**game_key(ledger, self.game, self.move), "move": self.move, **self.keys}


class Duty(NamedTuple):
    text: str
    actions: Sequence[Action] = ()
    is_due: bool = True
    """False for something that she may do, but that nothing waits for."""
    address: str | None = None
    """The page to read before deciding."""


def dice_duties(published: Ledger) -> Iterator[Duty]:
    """Yield the duty to roll, if Moves wait for dice. The page adds a roll's `entropy`."""
    if not (covers := published.queue.covers()):
        return
    moves = pluralize(len(published.queue), "Move")
    if published.chain is None:
        roll = Action("Cast the dice", "roll", {"covers": covers})
        yield Duty(f"Dice are due for {moves}. {_BY_WORKFLOWS}", [roll])
    elif published.queue[0].round is None:
        yield Duty(f'Dice are due for {moves}, and no beacon can be used. Run "itlives recast".')
    else:
        yield Duty(
            f"A beacon from drand is due for {moves}. The workflows fetch it, and so can anyone "
            'who runs "itlives roll". This page can\'t, because it calls no other site.',
            is_due=False,
        )


def other_duties(published: Ledger, now: Ledger, today: str) -> Iterator[Duty]:
    """Yield the duties that remain in `now`, the state after the queued Moves."""
    yield from _clock(now, today)
    yield from _changes(now)
    for game in now.games_in_use:
        if not game.is_closed:
            yield from _round(now, game)
            if keeps_secrets(game):
                yield from _contest_with_secrets(published, now, game)
            else:
                yield from _stalled_phase(published, game)


def _clock(ledger: Ledger, today: str) -> Iterator[Duty]:
    begin = Action(f"Begin Nday {ledger.nday + 1}", "new-day", {"date": today})
    if ledger.paused:
        yield Duty("The clock is paused.", [Action("Start it again", "resume")], is_due=False)
    elif not _refusal(ledger, begin):
        yield Duty(f"No Nday has begun today, {today} in UTC. {_BY_WORKFLOWS}", [begin])


def _changes(ledger: Ledger) -> Iterator[Duty]:
    for change in ledger.slab.pending():
        votes = list(ledger.slab.counted_votes(change, ledger.accounts).values())
        tally = f" {votes.count('for')} voted for it and {votes.count('against')} against."
        deadline = ledger.deadline(change)
        state = f"is decided by the votes on Nday {deadline}" if deadline else "waits for you"
        text = f'Change {change.id}, "{change.title}", by {change.author}, {state}.'
        text += tally if votes else ""
        apply, delete = (
            Action(f"{upper_first(move)} {change.id}", move, {"change": change.id})
            for move in ("apply", "delete")
        )
        refusal = _refusal(ledger, apply)
        actions = [delete] if refusal else [apply, delete]
        yield Duty(f"{text} {refusal}".strip(), actions, not deadline, f"slab/#{change.id}")


def _round(ledger: Ledger, game: Subgame) -> Iterator[Duty]:
    def is_open(move: str) -> bool:
        move_type = game.move_types().get(move)
        given = {"player": ledger.shelley, "game": game.name, "move": move}
        return bool(move_type and not legal_moves.find_obstacle(ledger, move_type, given))

    if is_open("start-round"):
        presets = legal_moves.presets(ledger, {"game": game.name, "move": "start-round"})
        starts = [
            Action(f'Start "{it.name}"', "start-round", it.keys, game.name, note=it.summary)
            for it in presets
        ]
        own = Action("Write another Round", "start-round", game=game.name, opens_form=True)
        legal = [action for action in starts if not _refusal(ledger, action)]
        yield Duty(f"No Round of {game.title} is running, so nobody can win.", [*legal, own])
    elif is_open("end-round"):
        end = Action("End the Round", "end-round", game=game.name, opens_form=True)
        yield Duty(f"A Round of {game.title} is running.", [end], is_due=False)


def _contest_with_secrets(published: Ledger, now: Ledger, game: Subgame) -> Iterator[Duty]:
    duties = scribe_duties_of(game)
    if (contest := duties.contest()) is None:
        starts = [
            Action(move_type.title, move_type.name, game=game.name, opens_form=True)
            for move_type, closed in legal_moves.list_options(now, now.shelley, game.name)
            if move_type.shelley_only and not closed and move_type.name in game.move_types()
        ]
        yield Duty(f"Nobody is playing {game.title}.", starts, is_due=False)
        return
    was = scribe_duties_of(published.games.get(game.name, game)).contest()
    command = contest.next_command()
    if command is None or was is None or was.next_command() != command:
        return
    text = f"In {game.title}: {duties.describe_next_step()}"
    replace = Action("Name another Scribe", "restart-phase", game=game.name, opens_form=True)
    if contest.automatic:  # The workflows do this before they publish the site.
        yield Duty(f"{text} The automatic Scribe needs the secret SCRIBE_SECRET.", [replace])
    elif contest.scribe != now.shelley:
        yield Duty(text, [replace], is_due=False)


def _stalled_phase(published: Ledger, game: Subgame) -> Iterator[Duty]:
    duties = scribe_duties_of(game)
    contest = duties.contest()
    before = scribe_duties_of(published.games.get(game.name, game))
    if contest is None or contest.phase is None or (was := before.contest()) is None:
        return
    if contest.phase != was.phase:  # The queued Moves have moved it on.
        return
    restart = Action("Restart the phase", "restart-phase", {"reason": _STALLED}, game.name)
    replace = restart._replace(label="Name another Scribe", opens_form=True)
    title, discards = f"{game.title}, {contest.phase_title}", "A restart discards its orders."
    if warning := before.leak_warning(published.entries):
        yield Duty(warning, [restart._replace(keys={"reason": "Its key was published early."})])
    elif duties.next_task():  # The workflows do this before they publish the site.
        take_over = restart._replace(
            label="Restart it with a person as Scribe", keys={**restart.keys, "automatic": "no"}
        )
        text = f"{title}, waits for the automatic Scribe, which needs SCRIBE_SECRET. {discards}"
        yield Duty(text, [take_over, replace])
    elif contest.next_command() and contest.phase.key and game.nday > contest.phase.due:
        text = f"{title}, is overdue and waits for its Scribe, {contest.scribe}. {discards}"
        yield Duty(text, [restart, replace])


def _refusal(ledger: Ledger, action: Action) -> str:
    """Return why the action's Move would be refused, or an empty text."""
    keys = {"player": ledger.shelley, **action.move_keys(ledger)}
    refusal = single_move.find_refusal(ledger, legal_moves.make_queued_move(ledger, keys))
    return refusal.reason if refusal else ""
