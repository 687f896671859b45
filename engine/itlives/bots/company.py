"""Several bots at one game, playing in memory."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from itlives import envelopes
from itlives.bots.seat import MOVES_AN_NDAY, Legal, Seat, judged
from itlives.core.ledger import Ledger
from itlives.core.subgame import Subgame
from itlives.games import game_of
from itlives.language.refusal import Refusal


def line_up(among: Sequence[str], players: int, chance: Random) -> list[str]:
    """As many seats for each strategy. Those left over go by lot, so that each meets all others."""
    each, left = divmod(players, len(among))
    return [*among] * each + chance.sample(among, left)


def check_size(rules: Subgame, players: int) -> None:
    if players < (fewest := game_of(rules).bots.fewest):
        raise Refusal(
            "bad-value",
            f"{rules.title} can't be played by so few. Use {fewest} or more.",
            "players",
        )


class Company:
    def __init__(self, ledger: Ledger, game: str, logins: Iterable[str], chance: Random) -> None:
        self._seats = [Seat(ledger, game, login, chance) for login in logins]
        self._ledger, self._chance = ledger, chance
        self._rules, self._secret = ledger.games[game], envelopes.secret_for(ledger, b"bots")

    def errands(self) -> Iterator[Legal]:
        """What the workflows would do for the game's officials. Play each as it comes."""
        while errand := game_of(self._rules).errand(self._rules):
            yield judged(self._ledger, errand.keys(self._secret))

    def day(self) -> Iterator[Legal]:
        """Their Moves of one Nday, one each in turn until they pass. Play each as it comes."""
        active = self._chance.sample(self._seats, len(self._seats))
        for _ in range(MOVES_AN_NDAY):
            active, asked = [], active
            for seat in asked:
                if move := seat.decide():
                    active.append(seat)
                    yield move
