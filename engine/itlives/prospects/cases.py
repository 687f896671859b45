"""What each choice of a Move's keys would come to, within a budget of work."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from itlives.core.ledger import Ledger
from itlives.core.move import Form
from itlives.core.offers import Meter
from itlives.core.queue import Ticket
from itlives.games import game_of
from itlives.language.refusal import Refusal
from itlives.prospects import options, trials
from itlives.prospects.budget import Budget
from itlives.prospects.odds import Odds, odds_of
from itlives.prospects.options import Given
from itlives.prospects.trials import Trial

CASES = 300
"""The most that are judged for one Move."""

_COUNTS = range(1, 11)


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
    lacks: str | None = None
    """The optional key for want of which it is closed."""
    per: str = ""
    """A key, if the cost and the tolls are for each one that it counts."""


def purse(ledger: Ledger, login: str) -> Meter:
    """The meter that all Subgames share."""
    return Meter("shillings", "shillings", ledger.accounts.balance(login, "shillings"), 0)


class Cases:
    def __init__(
        self, ledger: Ledger, form: Form, start: Given, own: Sequence[str], budget: Budget
    ) -> None:
        """`start` has the player, the Move and any game, and `own` are its other keys."""
        self._ledger, self._form, self._start, self._own = ledger, form, start, own
        self._rules = ledger.game(start.get("game"))
        self._presenter = game_of(self._rules)
        self._budget, self._falls = budget, budget.falls

    def __iter__(self) -> Iterator[Case]:
        ledger, start = self._ledger, self._start
        listed, free = options.split(ledger, self._form, start)
        if self._form.name in self._presenter.grave:  # It must say what it gives up.
            optional = (key for key in self._own if key not in listed)
            listed += [key for key in optional if options.choices(ledger, start, key)]
        for preset in options.presets(ledger, start):
            yield self._whole({**start, **preset.keys})
        for given in islice(self._budget.completions(ledger, start, listed), CASES):
            typed = [key for key in free if key not in given]
            yield from self._partial(given, listed, typed) if typed else [self._whole(given)]
            others = [key for key in self._own if key not in given]
            if len(others) == 1 and self._is_a_count(others[0]):
                yield from self._counted(given, others[0])

    def _is_a_count(self, key: str) -> bool:
        """A number that is 1 unless it is given."""
        field = self._form.model.keys_taken().get(key)
        return field is not None and type(field.default) is int and field.default == 1

    def _counted(self, given: Given, key: str) -> Iterator[Case]:
        """The first few numbers, and then a case for any other."""
        played: list[Case] = []
        for count in _COUNTS:
            case = self._whole({**given, key: str(count)})
            if case.closed or case.odds:
                yield case
            if not case.odds:
                break
            played.append(case)
        unit = played[0] if played[1:] else Case({})
        is_in_step = all(
            case.tolls == {name: count * toll for name, toll in unit.tolls.items()}
            for count, case in enumerate(played, 1)
        )
        if unit.odds and unit.tolls and is_in_step:
            odds = Odds([f"{each} each" for each in unit.odds.cost], too_many=True)
            yield Case({}, odds=odds, tolls=unit.tolls, per=key)
        else:
            yield Case({}, odds=Odds(too_many=True))

    def _partial(self, given: Given, listed: Sequence[str], typed: Sequence[str]) -> Iterator[Case]:
        """With stand-ins for what is typed, which show its dangers but not its outcome."""
        keys = {key: given[key] for key in listed}
        if refusal := options.obstacle(self._ledger, self._form, given):
            yield Case(keys, refusal.reason)
            return
        values = options.STAND_INS if "game" in given else ()
        tried = (self._whole({**given, **dict.fromkeys(typed, value)}) for value in values)
        case = next((each for each in tried if not each.closed or each.lacks), Case(keys))
        if case.lacks:
            yield Case({**keys, case.lacks: ""}, case.closed)
        odds = case.odds and Odds(too_many=True, cautions=case.odds.cautions)
        yield Case(keys, odds=odds, tolls=case.tolls)

    def _whole(self, given: Given) -> Case:
        ledger, rules, presenter = self._ledger, self._rules, self._presenter
        keys = {key: given.get(key, "") for key in self._own}
        ticket = options.ticket_for(ledger, given)
        try:
            needs_dice = trials.plan(ledger, ticket).needs_dice
        except Refusal as refusal:
            return Case(keys, refusal.reason, lacks=options.lacking(refusal))
        glance = presenter.glance(rules, given) if "game" in given and needs_dice else None
        chances = glance.chances if glance else ()
        if self._falls <= 0:
            return Case(keys, glance=chances)

        # One fall is enough for the cost, and for a caution that no die could avert.
        is_too_many = glance and glance.falls > self._falls
        odds = odds_of(ledger, ticket, 0 if is_too_many else self._falls)
        self._falls -= odds.work if needs_dice else 1
        endings, odds.aftermaths = odds.aftermaths, []
        once = all(not each.cautions and _is_refused(each.after, ticket) for each in endings)
        case = Case(keys, None, odds, chances if odds.too_many else (), once=once)
        if "game" not in given:  # A Move of the ledger's may change the very rules of the game.
            return case
        after, login = endings[0].after.games[rules.name], given["player"]
        preview = None if needs_dice else presenter.preview(rules, after, login)
        return case._replace(preview=preview, tolls=dict(self._tolls(endings, login)))

    def _tolls(self, endings: Sequence[Trial], login: str) -> Iterator[tuple[str, int]]:
        """An event tells a level even where it has put its player out of the game."""
        after = self._presenter.meters(endings[0].after.games[self._rules.name], login)
        untold = {meter.name: meter.value for meter in after}
        for meter in (*self._presenter.meters(self._rules, login), purse(self._ledger, login)):
            is_told = any((login, meter.name) in each.levels for each in endings)
            usual = meter.value if is_told else untold.get(meter.name, meter.value)
            levels = [each.levels.get((login, meter.name), usual) for each in endings]
            if toll := (min if meter.fatal is None else max)(levels) - meter.value:
                yield meter.name, toll


def _is_refused(ledger: Ledger, ticket: Ticket) -> bool:
    try:
        trials.plan(ledger, ticket)
    except Refusal:
        return True
    return False
