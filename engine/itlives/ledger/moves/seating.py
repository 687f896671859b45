"""The Moves that add and remove bots: `seat` and `unseat`. A bot's own Moves are ordinary ones."""

from collections.abc import Mapping
from itertools import count

from pydantic import Field

from itlives.ledger.move import Move, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Bot, Ledger
from itlives.rules import limits
from itlives.rules.fields import Login, Series, Word
from itlives.rules.model import missing_key
from itlives.rules.refusal import Refusal
from itlives.rules.words import quoted, suggest

_STRATEGY = "a strategy for each new bot"


class SeatBots(Move):
    strategy: Series[Word] = Field(description=_STRATEGY)


class UnseatBot(Move):
    target: Login = Field(title="a seated bot", description="a seated bot's login")


def seat(ledger: Ledger, move: SeatBots) -> Plan:
    """Seat one new bot for each strategy in the Move."""
    game = ledger.game(move.game)
    if not move.strategy:
        raise missing_key("strategy", _STRATEGY)
    if len(ledger.seated) + len(move.strategy) > limits.BOTS:
        reason = f"At most {limits.BOTS} bots are seated at once. Seat fewer, or unseat some."
        raise Refusal("too-long", reason, "strategy")
    bots, new_logins = dict(ledger.bots), list[str]()
    for index, strategy in enumerate(move.strategy):
        if strategy not in game.strategies:
            fixes = (
                f'Give the Move the line "game: {other.name}".'
                for other in ledger.games.values()
                if strategy in other.strategies
            )
            fix = next(fixes, None) or suggest(strategy, game.strategies)
            reason = f"There is no strategy {quoted(strategy)} in {game.name}. {fix}"
            raise Refusal("bad-value", reason, "strategy", index)
        new_logins.append(_free_login(ledger, bots, Bot(game.name, strategy)))
        bots[new_logins[-1]] = Bot(game.name, strategy)

    def play(outcome: Outcome) -> None:
        ledger.bots = bots
        ledger.link()
        outcome.record("seated", player=move.player, bots=new_logins)

    return Plan(play)


def unseat(ledger: Ledger, move: UnseatBot) -> Plan:
    if move.target not in ledger.seated:
        reason = f"{move.target} is not a seated bot. {suggest(move.target, ledger.seated)}"
        raise Refusal("no-such-player", reason, "target")

    def play(outcome: Outcome) -> None:
        ledger.bots = {**ledger.bots, move.target: ledger.bots[move.target]._replace(seated=False)}
        ledger.link()
        outcome.record("unseated", player=move.player, target=move.target)

    return Plan(play)


def _free_login(ledger: Ledger, bots: Mapping[str, Bot], bot: Bot) -> str:
    """Return a login for a new bot. An unseated bot of the same kind gets its login back.

    The engine chooses the login, so that no bot can take over a person's account.
    """
    people = (ledger.accounts, ledger.forge_ids, ledger.roster, [ledger.shelley])
    logins = (f"{bot.strategy}{number if number > 1 else ''}_bot" for number in count(1))
    return next(
        login
        for login in logins
        if bots.get(login) == bot._replace(seated=False)
        or not any(login in taken for taken in (bots, *people))
    )
