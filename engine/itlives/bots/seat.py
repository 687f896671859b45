"""Connects a bot to a game. The bot suggests candidate Moves, and the first legal one is made."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from random import Random, SystemRandom
from typing import Any, NamedTuple, TypeVar

from itlives.games.base.bots import Candidate, Tactic, bots_of
from itlives.games.base.knowledge import Knowledge
from itlives.ledger.crypto import seal_orders
from itlives.ledger.crypto.cipher import RandomBytes
from itlives.ledger.entry import Entry
from itlives.ledger.judging import carry_out, judge
from itlives.ledger.move import MoveType, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.preview import legal_moves
from itlives.rules.refusal import Refusal

T = TypeVar("T")

MAX_MOVES_PER_NDAY = 20
"""The limit for one bot. Without it, a bot could repeat a free Move forever."""

_COMPLETIONS = 3
_DICE_SAMPLES = 3
# What a bot writes for a key that takes free text.
_NUMBERS = ("0", "5", "10", "20", "50")
_WORDS = ("Adam", "Clank", "Gloom", "Lump", "Patches", "Sparks")


class JudgedMove(NamedTuple):
    """A legal Move that is ready to play. Its plan is valid only until another Move is played."""

    keys: dict[str, Any]
    entry: Entry
    plan: Plan

    def play(self, ledger: Ledger, outcome: Outcome) -> None:
        carry_out(ledger, self.entry, self.plan, outcome)
        self.entry.events = outcome.events


def judge_keys(ledger: Ledger, keys: dict[str, Any]) -> JudgedMove:
    """Judge the Move that has these keys. Raise `Refusal` if it is not legal."""
    queued = legal_moves.make_queued_move(ledger, keys)
    return JudgedMove(keys, queued.entry, judge(ledger, queued.draft, queued.entry))


def random_dice(rng: Random) -> Outcome:
    return Outcome(lambda _index, sides: rng.randint(1, sides))


class Seat:
    """One bot's access to one game. `itlives.games.base.bots.Seat` describes what tactics use."""

    knowledge: Knowledge | None = None
    people: Collection[str] = ()

    def __init__(
        self, ledger: Ledger, game: str, login: str, rng: Random, *, is_live: bool = False
    ) -> None:
        """In a live game, secrets come from the system's generator and not from `rng`."""
        self.login = login
        self.game: Subgame = ledger.games[game]
        self._ledger, self._rng, self.is_live = ledger, rng, is_live
        self._game_key = {} if self.game is ledger.game(None) else {"game": game}

    def decide(self, tactic: Tactic | None = None) -> JudgedMove | None:
        """Return the first legal candidate of `tactic`, or None to pass.

        The default tactic is the strategy with which this bot was seated.
        """
        if self.is_live and any(it.envelope for it in self.game.move_types().values()):
            self._rng = SystemRandom()  # Anyone could work out a secret Move from the seed.
        for candidate in (tactic or self._own_tactic())(self):
            # A Change may have given the Move a key that the tactic does not know.
            for completed in self.completions(candidate):
                if move := self._judge(completed):
                    return move
        return None

    def keys(self, candidate: Candidate) -> dict[str, Any]:
        """Return the candidate's keys, with `player` and any `game` added."""
        return {"player": self.login, **self._game_key, **candidate}

    @property
    def seated_bots(self) -> list[str]:
        return [login for login, bot in self._ledger.seated.items() if bot.game == self.game.name]

    def history(self) -> Sequence[Entry]:
        return ()

    def random(self) -> float:
        return self._rng.random()

    def secret(self) -> float:
        return (SystemRandom() if self.is_live else self._rng).random()

    def sample(self, among: Sequence[T], most: int) -> list[T]:
        return self._rng.sample(among, min(most, len(among)))

    def moves(self) -> list[str]:
        names = (
            move_type.name
            for move_type in self.game.move_types().values()
            if not move_type.shelley_only and not move_type.command
        )
        return list(dict.fromkeys(names))

    def completions(self, candidate: Candidate) -> Iterator[Candidate]:
        move_type = self.game.move_types().get(candidate["move"])
        if move_type is None:
            return
        if move_type.sheet:
            with suppress(Refusal):
                sheet = move_type.sheet(self.game, self.login)
                sealed = seal_orders.seal(sheet, candidate.get("orders", {}), self._random_bytes)
                yield {"move": move_type.name, **sealed}
        elif move_type.envelope:
            with suppress(Refusal):
                envelope = move_type.envelope(self.game, self.login)
                for order in () if envelope.is_repeat else self._filled(move_type, candidate):
                    if not legal_moves.find_obstacle(self._ledger, move_type, self.keys(order)):
                        yield seal_orders.seal_move(envelope, order, self._random_bytes)
        else:
            yield from self._filled(move_type, candidate)

    def _filled(self, move_type: MoveType, candidate: Candidate) -> Iterator[Candidate]:
        missing = [
            key for key in move_type.model.required_keys() if key not in self.keys(candidate)
        ]
        for _ in range(_COMPLETIONS if missing else 1):
            given = self.keys(candidate)
            for key in missing * 2:  # Twice, as a key may have no choices until another is filled.
                if key not in given:
                    self._fill_key(move_type, given, key)
            if any(key not in given for key in missing):
                return
            yield {**candidate, **{key: given[key] for key in missing}}

    def simulate(self, candidate: Candidate) -> list[Subgame]:
        move = self._judge(candidate)
        if move is None:
            return []
        games = []
        for _ in range(_DICE_SAMPLES if move.plan.needs_dice else 1):
            ledger = self._ledger.copy()
            judge_keys(ledger, self.keys(candidate)).play(ledger, random_dice(self._rng))
            games.append(ledger.games[self.game.name])
        return games

    @property
    def _random_bytes(self) -> RandomBytes | None:
        return None if self.is_live else self._rng.randbytes

    def _own_tactic(self) -> Tactic:
        return bots_of(self.game).strategies[self._ledger.bots[self.login].strategy].candidates

    def _judge(self, candidate: Candidate) -> JudgedMove | None:
        try:
            return judge_keys(self._ledger, self.keys(candidate))
        except Refusal:
            return None

    def _fill_key(self, move_type: MoveType, given: dict[str, Any], key: str) -> None:
        """Add a random value for `key` to `given`, unless its list of choices is empty."""
        choices = legal_moves.choices(self._ledger, given, key)
        if choices is None:
            is_number = move_type.model.known_keys()[key].annotation is int
            given[key] = self._rng.choice(_NUMBERS if is_number else _WORDS)
        elif choices:
            choice = self._rng.choice(choices)
            given.update({**choice.fills, **given, key: choice.value})
