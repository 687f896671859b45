"""The outlook for a run of Moves, of which the later may rest on the dice of the earlier."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest
from typing import Literal

from itlives.core import dice
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.outcome import Outcome
from itlives.core.queue import Ticket
from itlives.language.refusal import Refusal
from itlives.prospects import trials
from itlives.prospects.odds import FALLS, Odds, odds_of, sampled
from itlives.prospects.worlds import World, unlike_first

_WORLDS = 100
_WORK = 4 * FALLS
"""The falls that are played for all the Moves' odds. Keeping up the worlds takes half as many."""


@dataclass(slots=True)
class Outlook:
    entry: Entry
    """With the code and cause of a refusal, if one is possible."""
    title: str
    status: Literal["legal", "doubtful", "refused"]
    """A doubtful Move is legal after some falls of earlier dice, and refused after others."""
    odds: Odds = field(default_factory=Odds)
    after_dice: bool = False
    """Earlier dice are not yet cast, so the odds are those after one of their falls."""
    causes_vary: bool = False
    """Why it is refused rests on those dice."""


def outlooks(rehearsal: Ledger, commit: str) -> list[Outlook]:
    """For the Moves of the landing that is held in the queue, in playing order."""
    worlds = _Worlds(rehearsal, len(rehearsal.queue))
    found = {ticket.entry.number: worlds.outlook(ticket) for ticket in rehearsal.queue}
    return [
        found.get(entry.number) or _settled(rehearsal, entry)
        for entry in rehearsal.entries
        if entry.commit == commit
    ]


def last_known(rehearsal: Ledger) -> Ledger:
    """The state once the queue has played as far as it can without new dice."""
    world = rehearsal.copy()
    for ticket in rehearsal.queue:
        with suppress(Refusal):
            if ticket.entropy is None and trials.plan(world, ticket).needs_dice:
                break
            trials.play(world, ticket, _dice(ticket, 0))
    return world


def _settled(ledger: Ledger, entry: Entry) -> Outlook:
    """A `found`, a `roll`, a `recast` and an unreadable Move are never queued."""
    title = ledger.edition.titles.get(entry.move or "", entry.move or "")
    if entry.status == "refused":
        return Outlook(entry, title, "refused")
    fate = "a new game starts from nothing" if entry.move == "found" else "the dice are cast"
    return Outlook(entry, title, "legal", Odds(certain=[fate]))


class _Worlds:
    """There is just one until dice are cast unseen."""

    def __init__(self, ledger: Ledger, moves: int) -> None:
        self._worlds = [World(ledger.copy(), {})]
        self._after_dice = False
        self._work_left = _WORK
        self._share = max(1, _WORK // max(1, 2 * moves))

    def outlook(self, ticket: Ticket) -> Outlook:
        entry, legal, closed, refusals, needs_dice = ticket.entry, [], [], [], False
        for world in self._worlds:
            try:
                needs_dice |= trials.plan(world.ledger, ticket).needs_dice
                legal.append(world)
            except Refusal as refusal:
                closed.append(world)
                refusals.append(refusal)
        entry.code = entry.cause = None
        if refusals:
            first = refusals[0]
            entry.code, entry.cause = first.code, first.cause
            entry.line = ticket.draft.line_of(first)
        outlook = Outlook(entry, _title((legal or closed)[0].ledger, ticket), "refused")
        outlook.after_dice = self._after_dice
        outlook.causes_vary = len({refusal.cause for refusal in refusals}) > 1
        if legal:
            outlook.status = "doubtful" if closed else "legal"
            outlook.odds, onward = self._play(legal, ticket)
            self._after_dice |= needs_dice and ticket.entropy is None
            # In turn, so that those in which the Move played are never crowded out.
            pairs = zip_longest(unlike_first(onward), unlike_first(closed))
            worlds = [world for pair in pairs for world in pair if world]
            self._worlds = worlds[: min(_WORLDS, self._share)]
        return outlook

    def _play(self, worlds: Sequence[World], ticket: Ticket) -> tuple[Odds, list[World]]:
        """The odds in the first world, with the cautions of all, and the worlds that follow."""
        first, *others = worlds
        odds = odds_of(first.ledger, ticket, max(1, min(FALLS, self._work_left)))
        self._work_left -= odds.work
        found, odds.aftermaths = [(first, trial) for trial in odds.aftermaths], []
        if ticket.entropy is not None:
            found = [(first, trials.try_out(first.ledger, ticket, _dice(ticket, 0)))]
        left = self._share if ticket.entropy is None else 0
        for number, world in enumerate(others):
            if left >= odds.work:
                theirs = odds_of(world.ledger, ticket, left)
                left -= theirs.work
                found += [(world, trial) for trial in theirs.aftermaths]
            else:
                found.append((world, trials.try_out(world.ledger, ticket, _dice(ticket, number))))
        if self._after_dice:
            cautions = [*odds.cautions, *(each for _, trial in found for each in trial.cautions)]
            odds.cautions = {
                each: Fraction(1) if all(each in trial.cautions for _, trial in found) else None
                for each in dict.fromkeys(cautions)
            }
        return odds, [world.after(trial) for world, trial in found]


def _dice(ticket: Ticket, number: int) -> Outcome:
    """Open dice are known beforehand, and so are those of a `roll` in the same landing."""
    if ticket.entropy is None:
        return sampled(ticket, number)
    return Outcome(dice.source(ticket.entropy, ticket.entry.path, ticket.entry.index))


def _title(ledger: Ledger, ticket: Ticket) -> str:
    name = ticket.entry.move or ""
    game = ledger.games.get(ticket.entry.game or "")
    form = game.forms().get(name) if game else None
    return form.title if form else ledger.edition.titles.get(name, name)
