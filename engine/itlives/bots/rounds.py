"""One Round between bots, played in memory under a game's own rules."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from itlives.bots.company import Company, check_size, line_up, seating
from itlives.bots.seat import Legal, Seat, judged, made_up_dice
from itlives.core.bots import Wish
from itlives.core.ledger import Ledger
from itlives.games import game_of
from itlives.language.refusal import Refusal
from itlives.prospects import options

_CLEARING = 10  # Moves, since under a Change the Shelley's may never empty the game.


class Terms(NamedTuple):
    """All that decides a run of Rounds."""

    game: str
    opening: Wish
    change: str | None
    """One to apply first."""
    strategies: Sequence[str]
    players: int
    ndays: int
    """A Round that is not over after so many is given up."""
    seed: str


class Result(NamedTuple):
    ndays: int | None
    """None if it was given up."""
    winners: Sequence[str]
    """The strategy of each."""


def start(settled: Ledger, terms: Terms, number: int) -> tuple[Ledger, Company, Random]:
    """A copy with only new bots seated, as a Round starts. A `Refusal` says why it can't."""
    # Not the Change, so that Rounds with and without one have the same luck for as long as can be.
    ledger, chance = settled.copy(), Random(f"{terms.seed}:{number}")
    ledger.bots = {}
    shelley = Seat(ledger, terms.game, ledger.shelley, chance)
    troupe = game_of(shelley.game).bots
    dice = made_up_dice(Random(chance.random()))
    for _ in range(_CLEARING):
        if move := shelley.decide(troupe.clear):
            move.play(ledger, dice)
    seats, cheats = seating(shelley.game, line_up(terms.strategies, terms.players, chance))
    wishes: list[Wish] = [{"move": "apply", "change": terms.change}] if terms.change else []
    opening = {"move": troupe.opening, **troupe.usual, **terms.opening}
    wishes += [*seats, opening]
    for wish in wishes:
        judged(ledger, shelley.keys(wish)).play(ledger, dice)
    return ledger, Company(ledger, terms.game, chance, cheats), chance


def check(settled: Ledger, terms: Terms) -> None:
    """Refuses terms under which no Round can start, or no bot can get into one."""
    check_size(settled.games[terms.game], terms.players)
    ledger, company, chance = start(settled, terms._replace(players=len(terms.strategies)), 0)
    seat = Seat(ledger, terms.game, next(iter(company.strategies)), chance)
    is_idle = next(company.day(), None) is None
    if is_idle and game_of(seat.game).entrance:
        given = seat.keys({"move": game_of(seat.game).entrance})
        form = seat.game.forms().get(given["move"])
        why = form and options.obstacle(ledger, form, given)
        raise Refusal("unmet", f"No bot can get in. {why.fault if why else 'No Move lets it.'}")


def moves(ledger: Ledger, company: Company, ndays: int) -> Iterator[Legal]:
    """The Moves of today and of so many more Ndays. Play each as it comes."""
    yield from company.day()
    for _ in range(ndays):
        yield judged(ledger, {"player": ledger.shelley, "move": "new-day"})
        yield from company.day()
        yield from company.errands()


def play(settled: Ledger, terms: Terms, number: int) -> Result:
    """It rests on its number and the terms alone, so any process may play it."""
    ledger, company, chance = start(settled, terms, number)
    rules = ledger.games[terms.game]
    winners_of, began = game_of(rules).bots.winners, ledger.nday
    for move in moves(ledger, company, terms.ndays):
        move.play(ledger, made_up_dice(chance))
        if (winners := winners_of(rules)) is not None:
            return Result(ledger.nday - began, [company.strategies[login] for login in winners])
    return Result(None, [])
