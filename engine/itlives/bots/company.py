"""Several bots at one game, playing in memory."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from itlives import envelopes
from itlives.bots.seat import MOVES_AN_NDAY, Legal, Seat, judged
from itlives.core.bots import Tactic, Wish
from itlives.core.ledger import Ledger
from itlives.core.subgame import Subgame
from itlives.games import game_of
from itlives.language.refusal import Refusal

Team = list[tuple[Seat, Tactic | None]]
"""One bot alone, or a friend and then the cheat. With no tactic, a bot uses its strategy."""


def line_up(among: Sequence[str], players: int, chance: Random) -> list[str]:
    """As many seats for each strategy. Those left over go by lot, so that each meets all others."""
    each, left = divmod(players, len(among))
    return [*among] * each + chance.sample(among, left)


def seating(rules: Subgame, strategies: Sequence[str]) -> tuple[list[Wish], list[str]]:
    """The Shelley's `seat` for the honest ones, and the cheats, which no edition lets her seat."""
    cheats = game_of(rules).bots.cheats
    honest = [name for name in strategies if name not in cheats]
    wishes: list[Wish] = [{"move": "seat", "strategy": honest}] if honest else []
    return wishes, [name for name in strategies if name in cheats]


def check_size(rules: Subgame, players: int) -> None:
    if players < (fewest := game_of(rules).bots.fewest):
        raise Refusal(
            "bad-value",
            f"{rules.title} can't be played by so few. Use {fewest} or more.",
            "players",
        )


def _together(team: Team) -> Iterator[Legal]:
    for _ in range(MOVES_AN_NDAY):
        has_moved = False
        for seat, tactic in team:
            if move := seat.decide(tactic):
                has_moved = True
                yield move
        if not has_moved:
            return


class Company:
    """The ledger's seated bots, and any cheats. A cheat sends its Moves as a person would."""

    def __init__(
        self, ledger: Ledger, game: str, chance: Random, cheats: Sequence[str] = ()
    ) -> None:
        self._ledger, self._chance = ledger, chance
        self._rules, self._secret = ledger.games[game], envelopes.secret_for(ledger, b"bots")
        self._teams: list[Team] = [[(self._seat(login), None)] for login in ledger.bots]
        self.strategies = {login: bot.strategy for login, bot in ledger.bots.items()}
        """By login. A cheat's friend has the cheat's."""
        counts = Counter[str]()
        for name in cheats:
            counts[name] += 1
            team = self._cheat(name, f"{name}{counts[name] if counts[name] > 1 else ''}")
            self._teams.append(team)
            self.strategies |= {seat.login: name for seat, _ in team}

    def errands(self) -> Iterator[Legal]:
        """What the workflows would do for the game's officials. Play each as it comes."""
        while errand := game_of(self._rules).errand(self._rules):
            yield judged(self._ledger, errand.keys(self._secret))

    def day(self) -> Iterator[Legal]:
        """Their Moves of one Nday, one each in turn until they pass. Play each as it comes.

        A cheat and its friend make all their Moves together, as they could in one landing.
        """
        active = self._chance.sample(self._teams, len(self._teams))
        for _ in range(MOVES_AN_NDAY):
            active, asked = [], active
            for team in asked:
                (seat, tactic), *friends = team
                if friends:
                    yield from _together(team)
                elif move := seat.decide(tactic):
                    active.append(team)
                    yield move

    def _seat(self, login: str) -> Seat:
        return Seat(self._ledger, self._rules.name, login, self._chance)

    def _cheat(self, strategy: str, stem: str) -> Team:
        cheat = game_of(self._rules).bots.cheats[strategy]
        login, friend = f"{stem}_bot", f"{stem}_friend_bot"
        team: Team = [(self._seat(login), partial(cheat.wishes, friend))]
        if cheat.friend:
            team.insert(0, (self._seat(friend), partial(cheat.friend, login)))
        return team
