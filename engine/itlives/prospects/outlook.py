"""The outlook for a run of Moves, of which the later may rest on the dice of the earlier."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest
from typing import Literal

from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.queue import Ticket
from itlives.language.refusal import Refusal
from itlives.prospects import trials
from itlives.prospects.budget import count_pieces
from itlives.prospects.certainty import Certainty
from itlives.prospects.odds import FALLS, Odds, from_one_outcome, odds_of
from itlives.prospects.trials import Trial
from itlives.prospects.worlds import World, unlike_first
from itlives.replay.judging import identify

_WORLDS = 100
_WORK = 4 * FALLS
"""The falls that are played for all the Moves' odds. Keeping up the worlds takes half as many."""
_LEAST_WORK = 300  # Enough for the odds of one standard Attack.
_PIECES_PER_OUTCOME = 500


@dataclass(slots=True)
class Outlook:
    entry: Entry
    """With the code and cause of a refusal, if one is possible."""
    title: str
    status: Literal["legal", "doubtful", "refused"]
    """A doubtful Move is refused after some outcomes of earlier dice, but may be legal."""
    odds: Odds = field(default_factory=Odds)
    after_dice: bool = False
    """Earlier dice are not yet cast, so the odds are those after one of their falls."""
    causes_vary: bool = False
    """Why it is refused rests on those dice."""
    is_untried: bool = False
    """It is doubtful because every outcome that was tried refuses it, but not all were tried."""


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
            trials.play(world, ticket, trials.dice_for(ticket, 0))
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
        self._is_complete = True
        """Every state that the dice could lead to is among the worlds."""
        self._certainty = Certainty()
        # Trying an outcome copies the ledger, so fewer are tried in a large game.
        copying = 1 + count_pieces(ledger) // _PIECES_PER_OUTCOME
        self._work_left = max(_LEAST_WORK, _WORK // copying)
        self._share = max(1, self._work_left // max(1, 2 * moves))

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
        ledger = (legal or closed)[0].ledger
        with suppress(Refusal):  # An earlier Move of the landing may have changed the rules.
            identify(ledger, ticket.draft, entry)
        outlook = Outlook(entry, _title(ledger, ticket), "refused")
        outlook.after_dice = self._after_dice
        outlook.causes_vary = len({refusal.cause for refusal in refusals}) > 1
        if legal:
            outlook.status = "doubtful" if closed else "legal"
            is_newcomer = entry.player not in ledger.accounts
            outlook.odds, onward = self._play(legal, ticket, needs_dice)
            self._after_dice |= needs_dice and ticket.entropy is None
            if self._after_dice:
                odds = None if closed else outlook.odds
                self._certainty.note(onward[0].ledger, ticket, odds, is_newcomer)
            # In turn, so that those in which the Move played are never crowded out.
            pairs = zip_longest(unlike_first(onward), unlike_first(closed))
            worlds = [world for pair in pairs for world in pair if world]
            self._worlds = worlds[: min(_WORLDS, self._share)]
            self._is_complete &= len(worlds) == len(self._worlds)
        elif not self._is_complete and not self._certainty.is_sure(ledger, ticket, refusals[0]):
            outlook.status, outlook.is_untried = "doubtful", True
            self._certainty.note(ledger, ticket, None, entry.player not in ledger.accounts)
        return outlook

    def _play(
        self, worlds: Sequence[World], ticket: Ticket, needs_dice: bool
    ) -> tuple[Odds, list[World]]:
        """The odds in the first world, with the cautions of all, and the worlds that follow."""
        is_unseen = needs_dice and ticket.entropy is None
        odds, found = None, list[tuple[Trial, World]]()
        if needs_dice and self._work_left > 0:
            odds = odds_of(worlds[0].ledger, ticket, min(FALLS, self._work_left))
            self._work_left -= odds.work
        left = self._share
        for number, world in enumerate(worlds):
            theirs = None if number else odds
            if is_unseen and number and odds and left >= odds.work:
                theirs = odds_of(world.ledger, ticket, left)
                left -= theirs.work
            if is_unseen and theirs:
                found += [(trial, world.after(trial)) for trial in theirs.aftermaths]
                self._is_complete &= not theirs.too_many and theirs.outcomes_tried == len(
                    theirs.aftermaths
                )
            else:
                found.append(world.playing(ticket, number))
                self._is_complete &= not is_unseen
        tried = [trial for trial, _ in found]
        odds = odds or from_one_outcome(tried[0], needs_dice)
        odds.aftermaths = []
        if self._after_dice:
            cautions = [*odds.cautions, *(each for trial in tried for each in trial.cautions)]
            odds.cautions = {
                each: Fraction(1) if all(each in trial.cautions for trial in tried) else None
                for each in dict.fromkeys(cautions)
            }
        return odds, [world for _, world in found]


def _title(ledger: Ledger, ticket: Ticket) -> str:
    name = ticket.entry.move or ""
    game = ledger.games.get(ticket.entry.game or "")
    form = game.forms().get(name) if game else None
    return form.title if form else ledger.edition.titles.get(name, name)
