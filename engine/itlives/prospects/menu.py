"""The Moves that someone could write now, each with what its choices would come to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from itlives.core.ledger import Ledger
from itlives.core.move import Form, Move
from itlives.core.presenter import Choice, Preset
from itlives.games import game_of
from itlives.language.refusal import Refusal
from itlives.prospects import options, trials
from itlives.prospects.odds import Odds, odds_of
from itlives.prospects.options import Given
from itlives.replay.judging import LEDGER_FORMS, model_of

# A fall copies every player, and every player has a menu. So a crowd gets fewer for each Move.
_FALLS_A_CROWD = 60_000
_FALLS = (2, 300)
_CASES = 300


class Case(NamedTuple):
    """A Move with some or all of its keys."""

    keys: Given
    closed: str | None = None
    odds: Odds | None = None
    """None where they are left to the check."""
    glance: Sequence[tuple[str, Fraction]] = ()
    """The chances of its first dice, where the odds are not worked out whole."""
    preview: object = None


class Offer(NamedTuple):
    form: Form
    game: str | None
    """None for a Move of the ledger's."""
    model: type[Move]
    cost: str
    closed: str | None
    choices: Mapping[str, Sequence[Choice]]
    presets: Sequence[Preset]
    cases: Sequence[Case]


def menu(ledger: Ledger, login: str) -> list[Offer]:
    """Every Subgame's Moves, and then the ledger's."""
    offers = {
        (game if form.name not in LEDGER_FORMS else None, form.name): form
        for game in ledger.games
        for form in options.by_hand(ledger, login, game)
    }
    in_order = sorted(offers.items(), key=lambda each: each[0][0] is None)
    return [_Offering(ledger, login, game, form).offer() for (game, _), form in in_order]


class _Offering:
    def __init__(self, ledger: Ledger, login: str, game: str | None, form: Form) -> None:
        self._ledger, self._form, self._game = ledger, form, game
        self._rules = ledger.game(game)
        self._start = {"player": login, "move": form.name} | ({"game": game} if game else {})
        self._model = model_of(self._rules, form)
        self._own = [key for key in self._model.keys_taken() if key not in Move.keys_taken()]
        least, most = _FALLS
        self._falls = max(least, min(_FALLS_A_CROWD // len(ledger.accounts) ** 2, most))

    def offer(self) -> Offer:
        ledger, form, start = self._ledger, self._form, self._start
        closed = options.obstacle(ledger, form, start, _CASES)
        cases = [] if closed else list(self._cases())
        return Offer(
            form,
            self._game,
            self._model,
            game_of(self._rules).cost(self._rules, form.name) if self._game else "",
            closed.reason if closed else None,
            dict(self._choices(cases)),
            options.presets(ledger, start),
            cases,
        )

    def _choices(self, cases: Sequence[Case]) -> Iterator[tuple[str, list[Choice]]]:
        """Without those that are known to be refused whatever else is chosen."""
        listed, _ = options.split(self._ledger, self._form, self._start)
        for key in self._own:
            others = [each for each in listed if each != key]
            found = options.choices(self._ledger, self._start, key)
            if found == []:  # They may rest on another key.
                partial = islice(options.completions(self._ledger, self._start, others), _CASES)
                nested = (options.choices(self._ledger, each, key) or () for each in partial)
                found = list({choice.value: choice for each in nested for choice in each}.values())
            if found is None:
                continue
            tried = Counter((case.keys.get(key), bool(case.closed)) for case in cases)
            is_whole = key in listed and 0 < len(cases) < _CASES
            yield key, [each for each in found if not is_whole or tried[each.value, False]]

    def _cases(self) -> Iterator[Case]:
        ledger, start = self._ledger, self._start
        listed, free = options.split(ledger, self._form, start)
        for given in islice(options.completions(ledger, start, listed), _CASES):
            if all(key in given for key in free):
                yield self._whole(given)
            else:
                refusal = options.obstacle(ledger, self._form, given)
                yield Case({key: given[key] for key in listed}, refusal.reason if refusal else None)
        for preset in options.presets(ledger, start):
            yield self._whole({**start, **preset.keys})

    def _whole(self, given: Given) -> Case:
        ledger, rules, presenter = self._ledger, self._rules, game_of(self._rules)
        keys = {key: given.get(key, "") for key in self._own}
        ticket = options.ticket_for(ledger, given)
        try:
            needs_dice = trials.plan(ledger, ticket).needs_dice
        except Refusal as refusal:
            return Case(keys, refusal.reason)
        glance = presenter.glance(rules, given) if self._game and needs_dice else None
        odds, preview = None, None
        if self._falls > 0:
            # One fall is enough for the cost, and for a caution that no die could avert.
            is_too_many = glance and glance.falls > self._falls
            odds = odds_of(ledger, ticket, 1 if is_too_many else self._falls)
            self._falls -= odds.work
            after, odds.aftermaths = odds.aftermaths[0].after.games[rules.name], []
            preview = None if needs_dice else presenter.preview(rules, after, given["player"])
        is_exact = odds and not odds.too_many
        return Case(keys, None, odds, glance.chances if glance and not is_exact else (), preview)
