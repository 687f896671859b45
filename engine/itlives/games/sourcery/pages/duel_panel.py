"""What a player's Play page says about their duels, above the forms."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from itlives.games.sourcery.duel.state import Duel
from itlives.games.sourcery.state import sourcery_of
from itlives.games.sourcery.tournament.pairing import check_challenge
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Event
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal

_RECENT_NDAYS = 3
_RECENT_ENTRIES = 500
_MAX_LINES = 40


def place_of(duel: Duel) -> str:
    """Return the id of the decision that a duel waits for, under which a page keeps its draft."""
    return f"sourcery {duel.number} {duel.turn} {duel.stage}"


class AwaitedDuel(NamedTuple):
    """A duel that waits for this player's Move."""

    duel: Duel
    place: str
    lately: Sequence[str]
    """What has happened in this turn or, if it has just begun, in the previous one."""
    last_words: str | None
    """What the opponent said in that time."""


class EndedDuel(NamedTuple):
    duel: Duel
    last_words: str | None
    can_rematch: bool


class DuelPanel:
    """A player's duels as they are after the Moves that have not played yet."""

    def __init__(self, published: Ledger, now: Ledger, login: str) -> None:
        self._published, self._was = published, sourcery_of(published)
        self.game, self.login = sourcery_of(now), login
        duels, ended = self.game.duels_of(login), self._recently_ended()
        self.awaited = [self._awaited(duel) for duel in duels if duel.awaited == login]
        self.waiting = [duel for duel in duels if duel.awaited != login]
        self.ending = [duel for duel in ended if self.is_ahead(duel)]
        """The duels that the Moves on their way would end."""
        self.ended = [self._ended(duel) for duel in ended if not self.is_ahead(duel)]
        self.challengers = {
            challenger: self._challenge_obstacle(challenger)
            for challenger, target in self.game.challenges.items()
            if target == login
        }
        """Each challenger, with the reason why the challenge can't be accepted now, if any."""

    def __bool__(self) -> bool:
        return any((self.awaited, self.waiting, self.ending, self.ended, self.challengers))

    def is_new(self, duel: Duel) -> bool:
        """Return whether the duel begins only with a Move that has not played yet."""
        return duel.number >= self._was.next_duel

    def is_ahead(self, duel: Duel) -> bool:
        """Return whether Moves that have not played yet have changed the duel."""
        if was := self._was.running.get(duel.number):
            return bool(duel.ending) or duel.phases_played > was.phases_played
        return self.is_new(duel)

    def _recently_ended(self) -> list[Duel]:
        """Return the duels that ended in the last few Ndays, as many as can run at once."""
        game = self.game
        own = (duel for duel in reversed(game.past) if self.login in duel.players)
        last = islice(own, game.rulebook.tournament.duels)
        since = game.nday - _RECENT_NDAYS
        return [duel for duel in last if duel.ending and duel.ending.nday > since]

    def _challenge_obstacle(self, opponent: str) -> str | None:
        try:
            check_challenge(self.game, self.login, opponent)
        except Refusal as refusal:
            return refusal.reason
        return None

    def _awaited(self, duel: Duel) -> AwaitedDuel:
        first_turn, lines, words = duel.turn - (duel.stage == "begin-turn"), list[str](), None
        for entry, event in self._logged(duel):
            if event.get("turn", 0) < first_turn:
                break
            lines[:0] = (line["text"] for line in event.get("deeds", ()))
            words = words or self._opponents_words(duel, entry)
        was = self._was.running.get(duel.number)
        for report in duel.reports[len(was.reports) if was else 0 :]:
            lines += (line.text for line in report.lines)
        return AwaitedDuel(duel, place_of(duel), lines[-_MAX_LINES:], words)

    def _ended(self, duel: Duel) -> EndedDuel:
        last = (self._opponents_words(duel, entry) for entry, _ in self._logged(duel))
        can_rematch = not self._challenge_obstacle(duel.opponent(self.login))
        return EndedDuel(duel, next(last, None), can_rematch)

    def _logged(self, duel: Duel) -> Iterator[tuple[Entry, Event]]:
        """Yield a duel's recent events, newest first. A browser has only the end of the log."""
        for entry in islice(reversed(self._published.entries), _RECENT_ENTRIES):
            for event in reversed(entry.events):
                if event.get("duel") == duel.number:
                    yield entry, event

    def _opponents_words(self, duel: Duel, entry: Entry) -> str | None:
        is_theirs = entry.player == duel.opponent(self.login) and entry.move != "new-day"
        return entry.say if is_theirs else None
