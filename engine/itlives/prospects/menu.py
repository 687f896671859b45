"""The Moves that someone could write now, with the choices for their keys."""

from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import islice
from typing import NamedTuple

from itlives.core.ledger import Ledger
from itlives.core.move import Form, Move
from itlives.core.offers import LONG, Caution, Choice, Meter, Preset
from itlives.core.sheet import Sheet
from itlives.games import game_of
from itlives.language.refusal import Refusal
from itlives.prospects import options, trials
from itlives.prospects.budget import Budget
from itlives.prospects.cases import CASES, Case, Cases, purse
from itlives.prospects.options import Given
from itlives.replay.judging import model_of


class Offer(NamedTuple):
    form: Form
    game: str | None
    """None for a Move of the ledger's."""
    model: type[Move]
    cost: str
    closed: str | None
    choices: Mapping[str, Sequence[Choice]]
    cut: Set[str]
    """The keys that have more choices than are listed."""
    presets: Sequence[Preset]
    cases: Sequence[Case]
    after: Form | None = None
    """The Move that must come first, and after which this one is judged."""
    sheet: Sheet | None = None
    """For a Move that carries sealed orders, in place of its own keys."""
    is_grave: bool = False

    @property
    def cautions(self) -> list[Caution]:
        """Those of any case that was played, since the others may well share them."""
        played = (case.odds for case in self.cases if case.odds)
        return list({caution: None for odds in played for caution in odds.cautions})


class Menu(NamedTuple):
    offers: list[Offer]
    """Every Subgame's, and then the ledger's. Of all but the first Subgame's, only the open."""
    meters: list[Meter]
    left_out: list[Offer]
    """The closed ones of those other Subgames."""


def menu(ledger: Ledger, login: str, budget: Budget) -> Menu:
    def offer(ledger: Ledger, game: str | None, form: Form) -> Offer:
        # Only one menu has the Shelley's Moves, so their lists are whole.
        allowed = budget._replace(choices=None) if form.shelleys else budget
        return _offer(ledger, login, game, form, allowed)

    offers, meters, left_out = list[Offer](), list[Meter](), list[Offer]()
    for name, rules in ledger.games.items():
        presenter = game_of(rules)
        forms = options.by_hand(ledger, login, name)
        own = [offer(ledger, name, form) for form in forms if _is_its_own(ledger, name, form)]
        entrance = next((each for each in own if each.form.name == presenter.entrance), None)
        inside = ledger
        if entrance and (keys := _a_legal_way(entrance)) is not None:
            keys = {"player": login, "move": entrance.form.name, "game": name, **keys}
            inside = _after(ledger, keys)
            own = [
                offer(inside, name, each.form)._replace(after=entrance.form)
                if each.closed and not (each.form.shelleys or each.form.sheet or each.is_grave)
                else each
                for each in own
            ]
        if rules is not ledger.game(None):
            left_out += [each for each in own if each.closed]
            own = [each for each in own if not each.closed]
        offers += sorted(own, key=lambda each: bool(each.closed and each is entrance))
        meters += presenter.meters(inside.games[name], login)
    forms = options.by_hand(ledger, login)
    offers += [offer(ledger, None, form) for form in forms if form in ledger.edition.ledger_moves]
    return Menu(offers, [*meters, purse(ledger, login)], left_out)


def _is_its_own(ledger: Ledger, game: str, form: Form) -> bool:
    """The ledger's form for a decree has the first Subgame's keys, so another may need its own."""
    rules = ledger.game(game)
    if form.name != "decree" or rules is ledger.game(None):
        return form not in ledger.edition.ledger_moves
    start = {"player": ledger.shelley, "move": form.name, "game": game}
    return bool(game_of(rules).choices(rules, start, "target"))


def _a_legal_way(offer: Offer) -> Given | None:
    needed = set(offer.model.keys_needed()).difference(Move.keys_needed())
    ways = [case.keys for case in offer.cases if not case.closed and needed <= case.keys.keys()]
    if offer.closed or (needed and not ways):
        return None
    return {key: ways[0][key] for key in needed}


def _after(ledger: Ledger, keys: Given) -> Ledger:
    ticket = options.ticket_for(ledger, keys)
    return trials.try_out(ledger, ticket, trials.sampled(ticket, 0)).after


def _offer(ledger: Ledger, login: str, game: str | None, form: Form, budget: Budget) -> Offer:
    start = {"player": login, "move": form.name} | ({"game": game} if game else {})
    rules = ledger.game(game)
    model = model_of(rules, form)
    if form.sheet:
        refusal = options.obstacle(ledger, form, start)
        offer = Offer(form, game, model, "", refusal.reason if refusal else None, {}, set(), (), ())
        return offer if refusal else offer._replace(sheet=form.sheet(rules, login))
    own = model.own_keys()
    every = dict(_choices(ledger, start, own, budget))
    choices = {key: budget.shortlist(found) for key, found in every.items()}
    cut = {key for key in choices if len(choices[key]) < len(every[key])}
    listed, _ = options.split(ledger, form, start)
    is_cut = not cut.isdisjoint(listed)
    if is_cut:
        closed = _obstacle_to_the_first(ledger, form, start, listed, budget)
    else:
        closed = options.obstacle(ledger, form, start, CASES)
    has_cases = closed is None or closed.code == options.NO_CHOICE  # Each then has its own reason.
    cases = list(Cases(ledger, form, start, own, budget)) if has_cases else []
    # A choice that goes with none on a shortlist may still go with one that is typed.
    for key in choices.keys() & listed if len(cases) < CASES else ():
        if key in cut or not is_cut:
            choices[key] = _legal(choices[key], key, cases)
    if cases and is_cut:
        cases.append(Case({}))  # It fits whatever else is typed.
    return Offer(
        form,
        game,
        model,
        (game_of(rules).cost(rules, form.name) if game else None) or "",
        closed.reason if closed else None,
        choices,
        cut,
        options.presets(ledger, start),
        cases,
        is_grave=form.name in ("appoint", *game_of(rules).grave),
    )


def _choices(
    ledger: Ledger, start: Given, own: Sequence[str], budget: Budget
) -> Iterator[tuple[str, Sequence[Choice]]]:
    for key in own:
        found = options.choices(ledger, start, key)
        if found == []:  # They may rest on another key.
            ready = [each for each in own if options.choices(ledger, start, each)]
            others = islice(budget.completions(ledger, start, ready), CASES)
            nested = ((options.choices(ledger, each, key) or ())[: LONG + 1] for each in others)
            found = list({choice.value: choice for each in nested for choice in each}.values())
        if found is not None:
            yield key, found


def _legal(found: Sequence[Choice], key: str, cases: Sequence[Case]) -> Sequence[Choice]:
    """While some will do, without those that are refused whatever else is chosen."""
    legal = {case.keys.get(key) for case in cases if not case.closed or case.lacks}
    return [each for each in found if not legal or each.value in legal]


def _obstacle_to_the_first(
    ledger: Ledger, form: Form, start: Given, listed: Sequence[str], budget: Budget
) -> Refusal | None:
    """Where the first choices are all refused, only a reason that is not about one closes it."""
    rules, general = ledger.game(start.get("game")), None
    cost_varies = "`" in (game_of(rules).cost(rules, form.name) or "")  # It has a formula.
    for given in islice(budget.completions(ledger, start, listed), CASES):
        refusal = options.obstacle(ledger, form, given)
        if refusal is None:
            return None
        is_of_the_choice = cost_varies and refusal.code == "cannot-pay"
        if general is None and not is_of_the_choice and set(refusal.at[:1]).isdisjoint(listed):
            general = refusal
    return general
