"""Lets several bots take turns in one game, in memory."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from itlives.bots.seat import MAX_MOVES_PER_NDAY, JudgedMove, Seat, judge_keys
from itlives.bots.secret_seat import SecretSeat, has_secret_contest
from itlives.games.base.bots import Candidate, Tactic, bots_of
from itlives.games.base.scribe import scribe_duties_of
from itlives.ledger.crypto import seal_orders
from itlives.ledger.entry import Entry
from itlives.ledger.secrets.contest import SealedContest
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.rules.refusal import Refusal

Team = list[tuple[Seat, Tactic | None]]
"""One bot, or a cheat's partner and then the cheat. A tactic of None means the bot's strategy."""

_SECRET_PHASES_PER_NDAY = 2
_CALLED = "caretaker"
"""In place of the strategy of a bot that a game has called. Its wins count for no strategy."""


def assign_strategies(strategies: Sequence[str], players: int, rng: Random) -> list[str]:
    """Return a strategy for each player, with equally many players for each strategy.

    Any players left over get random ones, so that over many Rounds every pair of strategies meets.
    """
    per_strategy, left_over = divmod(players, len(strategies))
    return [*strategies] * per_strategy + rng.sample(strategies, left_over)


def plan_seating(game: Subgame, strategies: Sequence[str]) -> tuple[list[Candidate], list[str]]:
    """Return the Shelley's `seat` Move for the honest strategies, if any, and the cheats.

    No edition lets the Shelley seat a cheat, so `BotGroup` adds those itself.
    """
    cheats = bots_of(game).cheats
    honest = [name for name in strategies if name not in cheats]
    seat_moves: list[Candidate] = [{"move": "seat", "strategy": honest}] if honest else []
    return seat_moves, [name for name in strategies if name in cheats]


def check_player_count(game: Subgame, players: int) -> None:
    if players < (minimum := bots_of(game).min_players):
        reason = f"{game.title} can't be played by so few. Use {minimum} or more."
        raise Refusal("bad-value", reason, "players")


class BotGroup:
    """The ledger's seated bots, and any cheats. A cheat sends its Moves as a person would.

    The caller must play each Move that a method yields before it asks for the next.
    """

    def __init__(self, ledger: Ledger, game: str, rng: Random, cheats: Sequence[str] = ()) -> None:
        self._ledger, self._game, self._rng = ledger, ledger.games[game], rng
        self._scribe_secret = seal_orders.secret_for(ledger, b"bots")
        self._log: list[Entry] = []
        """The Moves since the last deal, which bots read. A ledger in memory keeps no log."""
        self._teams: list[Team] = [[(self._make_seat(login), None)] for login in ledger.bots]
        self.strategies = {login: bot.strategy for login, bot in ledger.bots.items()}
        """Each bot's strategy, by login. A cheat's partner has the cheat's strategy."""
        counts = Counter[str]()
        for name in cheats:
            counts[name] += 1
            team = self._make_cheat_team(name, number=counts[name])
            self._teams.append(team)
            self.strategies |= {seat.login: name for seat, _ in team}

    def scribe_moves(self) -> Iterator[JudgedMove]:
        """Yield the Moves that the workflows would send for an automatic Scribe.

        In a contest with secrets, `daily_moves` has them instead. A phase that began after the
        bots' last turn could close at dawn, with no orders.
        """
        if not has_secret_contest(self._game):
            yield from self._due_scribe_moves()

    def _due_scribe_moves(self) -> Iterator[JudgedMove]:
        contest, name = scribe_duties_of(self._game).contest(), self._game.name
        if contest and not self._can_reveal(contest):
            restart = {"move": "restart-phase", "automatic": "yes", "reason": "Bots play on."}
            yield judge_keys(
                self._ledger, {"player": self._ledger.shelley, "game": name, **restart}
            )
        while task := scribe_duties_of(self._game).next_task():
            try:
                move = judge_keys(self._ledger, task.keys(self._scribe_secret))
            except Refusal:  # The Move is marked, or a Change has put terms on it.
                return
            if move.entry.move == "deal":
                self._log.clear()
            elif move.entry.move == "announce":
                self._log.append(move.entry)
            yield move

    def daily_moves(self) -> Iterator[JudgedMove]:
        """Yield the bots' Moves for one Nday. They take turns, and one that passes is done.

        A cheat and its partner make all their Moves in one turn, as they could in one landing.
        """
        for login in self._ledger.bots:
            if login not in self.strategies:
                self._teams.append([(self._make_seat(login), None)])
                self.strategies[login] = _CALLED
        if has_secret_contest(self._game):
            yield from self._moves_with_secrets()
            return
        active = self._rng.sample(self._teams, len(self._teams))
        for _ in range(MAX_MOVES_PER_NDAY):
            still_active = []
            for team in active:
                seat, tactic = team[0]
                if len(team) > 1:
                    yield from _all_team_moves(team)
                elif move := seat.decide(tactic):
                    still_active.append(team)
                    yield move
            active = still_active

    def _moves_with_secrets(self) -> Iterator[JudgedMove]:
        """Play two phases at most, such as a day and a night, each until all the bots pass."""
        for _ in range(_SECRET_PHASES_PER_NDAY):
            yield from self._due_scribe_moves()
            seats = [team[0][0] for team in self._rng.sample(self._teams, len(self._teams))]
            for _ in range(MAX_MOVES_PER_NDAY):
                log_length = len(self._log)
                for seat in seats:
                    if move := seat.decide():
                        self._log.append(move.entry)
                        yield move
                if len(self._log) == log_length:
                    break

    def _can_reveal(self, contest: SealedContest) -> bool:
        """Return False for a contest of a real game, which has its own Scribe or secret."""
        if contest.has_secrets or contest.phase is None:
            return contest.automatic or not contest.has_secrets
        own_key = self._scribe_secret.public_key(self._game.name, contest.phase.number)
        return contest.automatic and contest.phase.key in (None, own_key)

    def _make_seat(self, login: str) -> Seat:
        secret = self._scribe_secret
        return SecretSeat(self._ledger, self._game.name, login, self._rng, secret, log=self._log)

    def _make_cheat_team(self, strategy: str, number: int) -> Team:
        cheat = bots_of(self._game).cheats[strategy]
        prefix = strategy if number == 1 else f"{strategy}{number}"
        login, partner_login = f"{prefix}_bot", f"{prefix}_friend_bot"
        team: Team = [(self._make_seat(login), partial(cheat.candidates, partner_login))]
        if cheat.partner:
            team.insert(0, (self._make_seat(partner_login), partial(cheat.partner, login)))
        return team


def _all_team_moves(team: Team) -> Iterator[JudgedMove]:
    """Let the team's bots take turns until all of them pass."""
    for _ in range(MAX_MOVES_PER_NDAY):
        has_moved = False
        for seat, tactic in team:
            if move := seat.decide(tactic):
                has_moved = True
                yield move
        if not has_moved:
            return
