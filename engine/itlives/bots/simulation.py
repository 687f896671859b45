"""Simulates a whole game between bots, as an endless series of Move files."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import count
from random import Random
from typing import Any, NamedTuple

from itlives.bots.group import BotGroup, assign_strategies, check_player_count, plan_seating
from itlives.bots.seat import JudgedMove, Seat, judge_keys
from itlives.bots.secret_seat import has_plain_sealed_phase, has_secret_contest
from itlives.games import editions
from itlives.games.base.bots import Candidate, bots_of, start_keys, start_presets
from itlives.ledger import dice
from itlives.ledger.edition import Edition
from itlives.ledger.moves.founding import Found, new_ledger
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize

SHELLEY = "shelley_bot"
TITLE = "A game between bots"

START_TIME = datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)
"""Far in the past, so that even a long simulated game can be continued with today's date."""

_MOVES_PER_PLAYER_PER_NDAY = 1.25  # As in a typical game between people.


class SimulatedFile(NamedTuple):
    """A file with one Move, and the Unix time at which it lands."""

    path: str
    keys: dict[str, Any]
    time: int


def found_in_memory(seed: str, edition: int | None = None) -> Ledger:
    """Return the ledger of a new game with open dice. The default edition is the newest."""
    chosen = editions.choose(edition)
    ledger = new_ledger(Found.read(_found_keys(seed, chosen)), "", chosen)
    ledger.accounts.open(SHELLEY)
    return ledger


def _found_keys(seed: str, edition: Edition) -> dict[str, str]:
    return {
        "player": SHELLEY,
        "move": "found",
        "title": TITLE,
        "edition": str(edition.number),
        "id": f"simulated-{sha256(seed.encode()).hexdigest()[:16]}",
        "dice": "open",
        "seed": seed,
    }


class Simulation:
    """A game in which the Shelley is a bot too. The same arguments always give the same game."""

    def __init__(
        self,
        seed: str,
        game: str | None = None,
        players: int = 10,
        strategies: Sequence[str] = (),
        opening: Candidate | None = None,
        folders: str = "moves/%Y/%m/%d",
        edition: int | None = None,
    ) -> None:
        """Raise `Refusal` if an argument is wrong.

        `opening` holds the keys that start each Round. Without it, the Rounds use the presets in
        turn, and a Round that lasts too long is ended. `folders` is a `strftime` format.
        """
        self.ledger = found_in_memory(seed, edition)
        self._game = self.ledger.game(game)
        check_player_count(self._game, players)
        self._rng, self._players, self._folders = Random(seed), players, folders
        self._found_keys = _found_keys(seed, self.ledger.edition)
        self._shelley = Seat(self.ledger, self._game.name, SHELLEY, self._rng)
        self._bot_set = bots_of(self._game)
        self._openings = self._choose_openings(opening)
        self._ends_long_rounds = opening is None
        self._seat_moves, self._cheats = self._choose_players(strategies)
        self._file_count = self._files_today = 0

    def __iter__(self) -> Iterator[SimulatedFile]:
        """Yield each file after playing it on `ledger`, with the dice that a replay will cast."""
        yield self._next_file(self._found_keys)
        for move in self._moves():
            file = self._next_file(move.keys)
            move.play(self.ledger, Outcome(dice.source(self.ledger.seed or "", file.path, 0)))
            yield file

    def _choose_openings(self, opening: Candidate | None) -> list[Candidate]:
        """Return the keys with which Rounds start, and check that each set is legal."""
        if self._bot_set.start_by_players:
            if opening:
                reason = f"In {self._game.title}, the bots choose how to play. Leave this out."
                raise Refusal("unknown-key", reason, next(iter(opening)))
            return []
        presets: list[Candidate] = [preset.keys for preset in start_presets(self._game)]
        chosen = [opening] if opening else presets or [{}]
        openings = [start_keys(self._game, self._players, keys) for keys in chosen]
        for keys in openings:
            self._judge_as_shelley({"move": self._bot_set.start_move, **keys})
        return openings

    def _choose_players(self, strategies: Sequence[str]) -> tuple[list[JudgedMove], list[str]]:
        """Return the Moves that seat the honest bots, and the names of the cheats."""
        names = [normalize(name) for name in strategies] or self._game.strategies
        # Check every name first, because a misspelt one might not be assigned to any player.
        for candidate in plan_seating(self._game, names)[0]:
            self._judge_as_shelley(candidate)
        assigned = assign_strategies(names, self._players, self._rng)
        seat_moves, cheats = plan_seating(self._game, assigned)
        return [self._judge_as_shelley(candidate) for candidate in seat_moves], cheats

    def _judge_as_shelley(self, candidate: Candidate) -> JudgedMove:
        return judge_keys(self.ledger, self._shelley.keys(candidate))

    def _moves(self) -> Iterator[JudgedMove]:
        yield from self._seat_moves
        group = BotGroup(self.ledger, self._game.name, self._rng, self._cheats)
        for nday in count(1):
            if move := self._shelley.decide(self._run_rounds):
                yield move
                yield from self._allowances()
            # Bots that were held back would miss the deadlines of these.
            is_paced = not (has_secret_contest(self._game) or has_plain_sealed_phase(self._game))
            for move in group.daily_moves():
                yield move
                allowed = nday * self._players * _MOVES_PER_PLAYER_PER_NDAY
                if is_paced and self._file_count + 1 >= allowed:
                    break
            yield from group.scribe_moves()
            date = (START_TIME + datetime.timedelta(nday)).date().isoformat()
            yield judge_keys(self.ledger, {"player": SHELLEY, "move": "new-day", "date": date})

    def _run_rounds(self, seat: Any) -> Iterable[Candidate]:
        """Return the Shelley's candidate Moves, which start and end Rounds."""
        return self._bot_set.run_rounds(seat, self._openings, self._ends_long_rounds)

    def _allowances(self) -> Iterator[JudgedMove]:
        """Refill the accounts of poor bots. Otherwise the losers soon could not afford to play."""
        accounts = self.ledger.accounts
        opening_balance = accounts.opening["shillings"]
        for login in self.ledger.bots:
            if accounts.balance(login, "shillings") < opening_balance // 3:
                decree = {
                    "player": SHELLEY,
                    "move": "decree",
                    "reason": "A bot's allowance.",
                    "target": login,
                    "set": {"shillings": str(opening_balance)},
                }
                yield judge_keys(self.ledger, decree)

    def _next_file(self, keys: dict[str, Any]) -> SimulatedFile:
        """Give a Move its path and time. The files of one Nday land ten seconds apart."""
        self._file_count += 1
        self._files_today = 0 if keys["move"] in ("found", "new-day") else self._files_today + 1
        nday = self.ledger.nday + (keys["move"] == "new-day")
        time = START_TIME + datetime.timedelta(nday, seconds=10 * self._files_today)
        name = f"{self._file_count:06}-{keys['player']}-{keys['move']}.yml"
        return SimulatedFile(f"{time:{self._folders}}/{name}", keys, int(time.timestamp()))
