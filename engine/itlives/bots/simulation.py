"""A whole game between bots, under a Shelley who is one too, as an endless run of Move files."""

import datetime
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from random import Random
from typing import Any, NamedTuple

from itlives import editions
from itlives.bots.company import Company, check_size, line_up, seating
from itlives.bots.seat import Legal, Seat, judged
from itlives.core import dice
from itlives.core.bots import Wish
from itlives.core.edition import Edition
from itlives.core.ledger import Ledger
from itlives.core.outcome import Outcome
from itlives.games import game_of
from itlives.language.words import fold
from itlives.replay.founding import Found, new_ledger

SHELLEY = "shelley_bot"
TITLE = "A game between bots"

DAWN = datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)  # Long ago, so it can go on today.
_PACE = 1.25  # Moves an Nday for each player, as in a usual game.


class Sent(NamedTuple):
    path: str
    keys: dict[str, Any]
    time: int


def _founding(seed: str, edition: Edition) -> dict[str, str]:
    name = f"simulated-{sha256(seed.encode()).hexdigest()[:16]}"
    keys = {"player": SHELLEY, "move": "found", "title": TITLE, "edition": str(edition.number)}
    return keys | {"id": name, "dice": "open", "seed": seed}


def founded(seed: str, edition: int | None = None) -> Ledger:
    """A new game with open dice, in memory. Its edition is the newest unless one is given."""
    chosen = editions.choose(edition)
    ledger = new_ledger(Found.read(_founding(seed, chosen)), "", chosen)
    ledger.accounts.open(SHELLEY)
    return ledger


class Simulation:
    def __init__(
        self,
        seed: str,
        game: str | None = None,
        players: int = 10,
        strategies: Sequence[str] = (),
        opening: Wish | None = None,
        folders: str = "moves/%Y/%m/%d",
        edition: int | None = None,
    ) -> None:
        """With no `opening` the Rounds take the presets in turn. A `Refusal` says what is wrong."""
        self._chance, self._players, self._folders = Random(seed), players, folders
        self.ledger = ledger = founded(seed, edition)
        self._found = _founding(seed, ledger.edition)
        rules = ledger.game(game)
        check_size(rules, players)
        presenter = game_of(rules)
        self._shelley, self._troupe = (
            Seat(ledger, rules.name, SHELLEY, self._chance),
            presenter.bots,
        )
        presets = presenter.presets(rules, self._troupe.opening)
        openings: list[Wish] = [opening] if opening else [each.keys for each in presets] or [{}]
        self._openings: list[Wish] = [{**self._troupe.usual, **keys} for keys in openings]
        self._is_impatient = opening is None
        for keys in self._openings:
            judged(ledger, self._shelley.keys({"move": self._troupe.opening, **keys}))
        among = [*map(fold, strategies)] or rules.strategies
        for wish in seating(rules, among)[0]:  # The line-up may leave out a misspelt one.
            judged(ledger, self._shelley.keys(wish))
        seats, self._cheats = seating(rules, line_up(among, players, self._chance))
        self._seating = [judged(ledger, self._shelley.keys(wish)) for wish in seats]
        self._sent = self._today = 0

    def __iter__(self) -> Iterator[Sent]:
        """Each has been played on `ledger`, with the dice that a replay will cast."""
        yield self._file(self._found)
        for move in self._moves():
            sent = self._file(move.keys)
            move.play(self.ledger, Outcome(dice.source(self.ledger.seed or "", sent.path, 0)))
            yield sent

    def _moves(self) -> Iterator[Legal]:
        ledger = self.ledger
        yield from self._seating
        company = Company(ledger, self._shelley.game.name, self._chance, self._cheats)
        for nday in count(1):
            if move := self._shelley.decide(self._host):
                yield move
                yield from self._allowances()
            for move in company.day():
                yield move
                if self._sent + 1 >= nday * self._players * _PACE:
                    break
            yield from company.errands()
            date = (DAWN + datetime.timedelta(nday)).date().isoformat()
            yield judged(ledger, {"player": SHELLEY, "move": "new-day", "date": date})

    def _allowances(self) -> Iterator[Legal]:
        """As a Round starts, or the losers would soon be too poor to play."""
        accounts = self.ledger.accounts
        purse = accounts.opening["shillings"]
        for login in self.ledger.bots:
            if accounts.balance(login, "shillings") < purse // 3:
                keys = {"move": "decree", "reason": "A bot's allowance.", "target": login}
                yield judged(
                    self.ledger, {"player": SHELLEY, **keys, "set": {"shillings": str(purse)}}
                )

    def _host(self, seat: Any) -> Iterator[Wish]:
        yield from self._troupe.host(seat, self._openings, self._is_impatient)

    def _file(self, keys: dict[str, Any]) -> Sent:
        self._sent += 1
        nday = self.ledger.nday + (keys["move"] == "new-day")
        self._today = 0 if keys["move"] in ("found", "new-day") else self._today + 1
        moment = DAWN + datetime.timedelta(nday, seconds=10 * self._today)
        name = f"{self._sent:06}-{keys['player']}-{keys['move']}.yml"
        return Sent(f"{moment:{self._folders}}/{name}", keys, int(moment.timestamp()))
