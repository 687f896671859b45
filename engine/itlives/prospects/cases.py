"""What each choice of a Move's keys would come to, within a budget of work."""

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from itlives.core.ledger import Ledger
from itlives.core.move import Form
from itlives.core.queue import Ticket
from itlives.games import game_of
from itlives.language.refusal import Refusal
from itlives.prospects import options, trials
from itlives.prospects.odds import Odds, odds_of
from itlives.prospects.options import Given

CASES = 300
"""The most that are judged for one Move."""

# A fall copies every player, and every player has a menu. So a crowd gets fewer for each Move.
_FALLS_A_CROWD = 60_000
_FALLS = (2, 300)
_WITHOUT_DICE = 0.25  # There are few such cases, and each is worth seeing.


class Case(NamedTuple):
    """A Move with some or all of its keys."""

    keys: Given
    closed: str | None = None
    odds: Odds | None = None
    """None where they are left to the check."""
    glance: Sequence[tuple[str, Fraction]] = ()
    """The chances of its first dice, where the odds are not worked out whole."""
    preview: object = None
    tolls: Mapping[str, int] = {}
    """What it does to each of its player's meters, at the worst."""
    once: bool = False
    """Straight afterwards, the same Move would be refused."""


class Cases:
    def __init__(self, ledger: Ledger, form: Form, start: Given, own: Sequence[str]) -> None:
        """`start` has the player, the Move and any game, and `own` are its other keys."""
        self._ledger, self._form, self._start, self._own = ledger, form, start, own
        self._rules = ledger.game(start.get("game"))
        self._presenter = game_of(self._rules)
        least, most = _FALLS
        self._falls: float = max(least, min(_FALLS_A_CROWD // len(ledger.accounts) ** 2, most))

    def __iter__(self) -> Iterator[Case]:
        ledger, start = self._ledger, self._start
        listed, free = options.split(ledger, self._form, start)
        for preset in options.presets(ledger, start):
            yield self._whole({**start, **preset.keys})
        for given in islice(options.completions(ledger, start, listed), CASES):
            if all(key in given for key in free):
                yield self._whole(given)
            else:
                refusal = options.obstacle(ledger, self._form, given)
                yield Case({key: given[key] for key in listed}, refusal.reason if refusal else None)

    def _whole(self, given: Given) -> Case:
        ledger, rules, presenter = self._ledger, self._rules, self._presenter
        keys = {key: given.get(key, "") for key in self._own}
        ticket = options.ticket_for(ledger, given)
        try:
            needs_dice = trials.plan(ledger, ticket).needs_dice
        except Refusal as refusal:
            return Case(keys, refusal.reason)
        glance = presenter.glance(rules, given) if "game" in given and needs_dice else None
        chances = glance.chances if glance else ()
        if self._falls <= 0:
            return Case(keys, glance=chances)

        # One fall is enough for the cost, and for a caution that no die could avert.
        is_too_many = glance and glance.falls > self._falls
        odds = odds_of(ledger, ticket, 1 if is_too_many else math.ceil(self._falls))
        self._falls -= odds.work if needs_dice else _WITHOUT_DICE
        afters, odds.aftermaths = [trial.after for trial in odds.aftermaths], []
        once = all(_is_refused(after, ticket) for after in afters)
        case = Case(keys, None, odds, chances if odds.too_many else (), once=once)
        if "game" not in given:  # A Move of the ledger's may change the very rules of the game.
            return case
        games, login = [after.games[rules.name] for after in afters], given["player"]
        preview = None if needs_dice else presenter.preview(rules, games[0], login)
        return case._replace(preview=preview, tolls=self._tolls(games, login, bool(odds.cautions)))

    def _tolls(self, afterwards: Sequence[object], login: str, is_risky: bool) -> dict[str, int]:
        """A player who has lost has no meters, and counts as having reached the fatal level."""
        meters, tolls = self._presenter.meters, {}
        endings = [{each.title: each.value for each in meters(game, login)} for game in afterwards]
        for meter in meters(self._rules, login):
            lost = meter.fatal if is_risky and meter.fatal is not None else meter.value
            levels = [ending.get(meter.title, lost) for ending in endings]
            if toll := (min if meter.fatal is None else max)(levels) - meter.value:
                tolls[meter.title] = toll
        return tolls


def _is_refused(ledger: Ledger, ticket: Ticket) -> bool:
    try:
        trials.plan(ledger, ticket)
    except Refusal:
        return True
    return False
