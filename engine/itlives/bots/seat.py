"""A bot's place at a game. It may wish for anything, and the engine's own judging picks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random, SystemRandom
from typing import Any, NamedTuple, TypeVar

from itlives import envelopes
from itlives.core.bots import Tactic, Wish
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.move import Plan
from itlives.core.outcome import Outcome
from itlives.core.subgame import Subgame
from itlives.games import game_of
from itlives.language.refusal import Refusal
from itlives.prospects import options
from itlives.replay.judging import carry_out, judge

T = TypeVar("T")

MOVES_AN_NDAY = 20
"""The most that a bot makes, since some Moves are free."""

_WAYS = _FALLS = 3
_NUMBERS = ("0", "5", "10", "20", "50")
_WORDS = ("Adam", "Clank", "Gloom", "Lump", "Patches", "Sparks")


class Legal(NamedTuple):
    """A Move that has been judged, and can be played as long as no other is."""

    keys: dict[str, Any]
    entry: Entry
    plan: Plan

    def play(self, ledger: Ledger, outcome: Outcome) -> None:
        carry_out(ledger, self.entry, self.plan, outcome)


def judged(ledger: Ledger, keys: dict[str, Any]) -> Legal:
    """Or a `Refusal`."""
    ticket = options.ticket_for(ledger, keys)
    return Legal(keys, ticket.entry, judge(ledger, ticket.draft, ticket.entry))


def made_up_dice(chance: Random) -> Outcome:
    return Outcome(lambda _place, sides: chance.randint(1, sides))


class Seat:
    """Its methods are those of `core.bots.Seat`."""

    def __init__(
        self, ledger: Ledger, game: str, login: str, chance: Random, *, is_live: bool = False
    ) -> None:
        self.login = login
        self.game: Subgame = ledger.games[game]
        self._ledger, self._chance, self._is_live = ledger, chance, is_live
        self._named = {} if self.game is ledger.game(None) else {"game": game}

    def decide(self, tactic: Tactic | None = None) -> Legal | None:
        """The first wish that is legal, by default of this bot's own strategy. None is a pass."""
        if tactic is None:
            strategy = self._ledger.bots[self.login].strategy
            tactic = game_of(self.game).bots.strategies[strategy].wishes
        # A Change may have given a Move a key that the tactic knows nothing of.
        ways = (way for wish in tactic(self) for way in self.ways(wish))
        return next(filter(None, map(self._legal, ways)), None)

    def keys(self, wish: Wish) -> dict[str, Any]:
        return {"player": self.login, **self._named, **wish}

    def random(self) -> float:
        return self._chance.random()

    def secret(self) -> float:
        return (SystemRandom() if self._is_live else self._chance).random()

    def sample(self, among: Sequence[T], most: int) -> list[T]:
        return self._chance.sample(among, min(most, len(among)))

    def moves(self) -> list[str]:
        forms = self.game.forms().values()
        return list({form.name: None for form in forms if not form.shelleys and not form.command})

    def ways(self, wish: Wish) -> Iterator[Wish]:
        form = self.game.forms().get(wish["move"])
        if form is None:
            return
        if form.sheet:
            with suppress(Refusal):
                sheet, chance = (
                    form.sheet(self.game, self.login),
                    None if self._is_live else self._chance,
                )
                yield {"move": form.name, **envelopes.sealed(sheet, wish.get("orders", {}), chance)}
            return
        needed = [key for key in form.model.keys_needed() if key not in self.keys(wish)]
        for _ in range(_WAYS if needed else 1):
            given = self.keys(wish)
            for key in needed * 2:  # One may have choices only once the others are chosen.
                if key not in given:
                    self._fill(given, key, form.model.keys_taken()[key].annotation)
            if not given.keys() >= set(needed):
                return
            yield {**wish, **{key: given[key] for key in needed}}

    def imagine(self, wish: Wish) -> list[Subgame]:
        move = self._legal(wish)
        falls = 0 if move is None else _FALLS if move.plan.needs_dice else 1
        copies = [self._ledger.copy() for _ in range(falls)]
        for after in copies:
            judged(after, self.keys(wish)).play(after, made_up_dice(self._chance))
        return [after.games[self.game.name] for after in copies]

    def _legal(self, wish: Wish) -> Legal | None:
        try:
            return judged(self._ledger, self.keys(wish))
        except Refusal:
            return None

    def _fill(self, given: dict[str, Any], key: str, kind: object) -> None:
        choices = options.choices(self._ledger, given, key)
        if choices is None:
            given[key] = self._chance.choice(_NUMBERS if kind is int else _WORDS)
        elif choices:
            choice = self._chance.choice(choices)
            given.update({**choice.fills, **given, key: choice.value})
