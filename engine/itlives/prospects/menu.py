"""The Moves that someone could write now, with the choices for their keys."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from itlives.core.ledger import Ledger
from itlives.core.move import Form, Move
from itlives.core.presenter import Caution, Choice, Meter, Preset
from itlives.games import game_of
from itlives.prospects import options, trials
from itlives.prospects.cases import CASES, Case, Cases
from itlives.prospects.odds import sampled
from itlives.prospects.options import Given
from itlives.replay.judging import LEDGER_FORMS, model_of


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
    after: Form | None = None
    """The Move that must come first, and after which this one is judged."""

    @property
    def cautions(self) -> list[Caution]:
        """Those of any case that was played, since the others may well share them."""
        played = (case.odds for case in self.cases if case.odds)
        return list({caution: None for odds in played for caution in odds.cautions})


class Menu(NamedTuple):
    offers: list[Offer]
    """Every Subgame's, and then the ledger's."""
    meters: list[Meter]


def menu(ledger: Ledger, login: str) -> Menu:
    offers, meters = list[Offer](), list[Meter]()
    for name, rules in ledger.games.items():
        presenter = game_of(rules)
        forms = options.by_hand(ledger, login, name)
        own = [_offer(ledger, login, name, form) for form in forms if form.name not in LEDGER_FORMS]
        entrance = next((each for each in own if each.form.name == presenter.entrance), None)
        inside = ledger
        if entrance and not entrance.closed and entrance.model.keys_needed() == Move.keys_needed():
            inside = _after(ledger, {"player": login, "move": entrance.form.name, "game": name})
            own = [
                _offer(inside, login, name, each.form)._replace(after=entrance.form)
                if each.closed and not each.form.shelleys
                else each
                for each in own
            ]
        offers += sorted(own, key=lambda each: bool(each.closed and each is entrance))
        meters += presenter.meters(inside.games[name], login)
    forms = options.by_hand(ledger, login)
    offers += [_offer(ledger, login, None, form) for form in forms if form.name in LEDGER_FORMS]
    return Menu(offers, meters)


def _after(ledger: Ledger, keys: Given) -> Ledger:
    ticket = options.ticket_for(ledger, keys)
    return trials.try_out(ledger, ticket, sampled(ticket, 0)).after


def _offer(ledger: Ledger, login: str, game: str | None, form: Form) -> Offer:
    start = {"player": login, "move": form.name} | ({"game": game} if game else {})
    rules = ledger.game(game)
    model = model_of(rules, form)
    own = model.own_keys()
    closed = options.obstacle(ledger, form, start, CASES)
    has_cases = closed is None or closed.code == options.NO_CHOICE  # Each then has its own reason.
    cases = list(Cases(ledger, form, start, own)) if has_cases else []
    return Offer(
        form,
        game,
        model,
        game_of(rules).cost(rules, form.name) if game else "",
        closed.reason if closed else None,
        dict(_choices(ledger, form, start, own, cases)),
        options.presets(ledger, start),
        cases,
    )


def _choices(
    ledger: Ledger, form: Form, start: Given, own: Sequence[str], cases: Sequence[Case]
) -> Iterator[tuple[str, list[Choice]]]:
    """While some will do, without those that are refused whatever else is chosen."""
    listed, _ = options.split(ledger, form, start)
    for key in own:
        found = options.choices(ledger, start, key)
        if found == []:  # They may rest on another key.
            ready = [each for each in own if options.choices(ledger, start, each)]
            others = options.completions(ledger, start, ready)
            nested = (options.choices(ledger, each, key) or () for each in islice(others, CASES))
            found = list({choice.value: choice for each in nested for choice in each}.values())
        if found is not None:
            legal = {case.keys.get(key) for case in cases if not case.closed}
            is_known = key in listed and legal and len(cases) < CASES
            yield key, [each for each in found if not is_known or each.value in legal]
