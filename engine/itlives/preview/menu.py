"""Builds the menu of one player's Play page: every Move, with the choices for its keys."""

from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import islice
from typing import NamedTuple

from itlives.games.base.previewer import (
    MAX_CHOICES,
    Choice,
    Cost,
    Meter,
    MoveWarning,
    Preset,
    previewer_of,
)
from itlives.ledger.judging import model_of
from itlives.ledger.move import Move, MoveType
from itlives.ledger.order_sheet import Envelope, Sheet
from itlives.ledger.state import Ledger
from itlives.preview import legal_moves, single_move
from itlives.preview.budget import Budget
from itlives.preview.cases import MAX_CASES, Case, CaseBuilder, shillings_meter
from itlives.preview.legal_moves import MoveKeys
from itlives.rules.refusal import Refusal


class Offer(NamedTuple):
    """One Move on a menu, with all that its form needs."""

    move_type: MoveType
    game: str | None
    """The Subgame's name, or None for a ledger Move."""
    model: type[Move]
    cost: Cost = Cost()
    closed: str | None = None
    """The reason, if the Move is refused whatever its keys are."""
    choices: Mapping[str, Sequence[Choice]] = {}
    truncated_keys: Set[str] = frozenset()
    """The keys that have more choices than are listed."""
    presets: Sequence[Preset] = ()
    cases: Sequence[Case] = ()
    after: MoveType | None = None
    """The Move, such as `join`, that must come first. This offer assumes that it was played."""
    sheet: Sheet | None = None
    """For a Move with sealed orders, the boxes that the form shows in place of its keys."""
    needs_confirmation: bool = False
    envelope: Envelope | None = None
    """For a Move that is sent inside a seal, how the form seals it."""
    ranges: Mapping[str, range] = {}
    """The legal values of its numbers, where known, because the check can't look inside a seal."""

    @property
    def is_sealed(self) -> bool:
        return bool(self.sheet or self.envelope)

    @property
    def warnings(self) -> list[MoveWarning]:
        """The warnings of all cases that were played. The other cases are likely to share them."""
        all_odds = (case.odds for case in self.cases if case.odds)
        return list(dict.fromkeys(warning for odds in all_odds for warning in odds.warnings))


class Menu(NamedTuple):
    offers: list[Offer]
    """Each Subgame's Moves, and then the ledger's."""
    meters: list[Meter]
    left_out: list[Offer]
    """The closed Moves that are secret, or not of the first Subgame. They are not in `offers`."""


def build_menu(ledger: Ledger, login: str, budget: Budget) -> Menu:
    offers, meters, left_out = list[Offer](), list[Meter](), list[Offer]()
    for name, game in ledger.games.items():
        game_offers, joined = _game_offers(ledger, login, name, budget)
        # A closed form can still be sent, and that would publish a secret Move.
        left_out += [offer for offer in game_offers if offer.closed and offer.move_type.envelope]
        game_offers = [it for it in game_offers if not (it.closed and it.move_type.envelope)]
        if game is ledger.game(None):  # A `join` that is closed is of least use, so it goes last.
            offers += sorted(
                game_offers,
                key=lambda offer: bool(offer.closed) and offer.move_type.name == game.join_move,
            )
        else:
            offers += [offer for offer in game_offers if not offer.closed]
            left_out += [offer for offer in game_offers if offer.closed]
        meters += previewer_of(joined.games[name]).meters(login)
    offers += [
        _build_offer(ledger, login, None, move_type, budget)
        for move_type in legal_moves.writable_move_types(ledger, login)
        if move_type in ledger.edition.ledger_moves
    ]
    return Menu(offers, [*meters, shillings_meter(ledger, login)], left_out)


def _game_offers(
    ledger: Ledger, login: str, game: str, budget: Budget
) -> tuple[list[Offer], Ledger]:
    """Return one Subgame's offers, and the ledger after the player has joined it, if they can.

    For someone who can join, each closed Move is judged again as if they had joined.
    """
    offers = [
        _build_offer(ledger, login, game, move_type, budget)
        for move_type in legal_moves.writable_move_types(ledger, login, game)
        if _belongs_to_game(ledger, game, move_type)
    ]
    join_move = ledger.games[game].join_move
    join = next((offer for offer in offers if offer.move_type.name == join_move), None)
    if join is None or join.closed or (join_keys := _find_legal_keys(join)) is None:
        return offers, ledger

    keys = {"player": login, "move": join.move_type.name, "game": game, **join_keys}
    queued, joined = legal_moves.make_queued_move(ledger, keys), ledger.copy()
    single_move.play(joined, queued, single_move.sample_dice(queued, 0))
    for index, offer in enumerate(offers):
        move_type = offer.move_type
        is_secret = move_type.sheet or move_type.envelope
        can_follow = not (move_type.shelley_only or is_secret or offer.needs_confirmation)
        if offer.closed and can_follow:
            offer_after_joining = _build_offer(joined, login, game, move_type, budget)
            offers[index] = offer_after_joining._replace(after=join.move_type)
    return offers, joined


def _belongs_to_game(ledger: Ledger, game: str, move_type: MoveType) -> bool:
    """Return whether the Move is listed under this Subgame, and not under the ledger.

    The ledger's `decree` form has the first Subgame's keys, so another Subgame may need its own. A
    ledger Move whose name the first Subgame's players have taken is sent with `game: ledger`.
    """
    if ledger.game(game) is ledger.legislature and move_type in ledger.edition.ledger_moves:
        return move_type.name in ledger.game(None).move_types()
    if move_type.name != "decree" or ledger.game(game) is ledger.game(None):
        return move_type not in ledger.edition.ledger_moves
    given = {"player": ledger.shelley, "move": "decree", "game": game}
    return bool(previewer_of(ledger.game(game)).choices(given, "target"))


def _find_legal_keys(offer: Offer) -> MoveKeys | None:
    """Return legal values for an open offer's required keys, or None if no case has them all."""
    required = set(offer.model.required_keys()).difference(Move.required_keys())
    if not required:
        return {}
    for case in offer.cases:
        if not case.closed and required <= case.keys.keys():
            return {key: case.keys[key] for key in required}
    return None


def _build_offer(
    ledger: Ledger, login: str, game_name: str | None, move_type: MoveType, budget: Budget
) -> Offer:
    if move_type.shelley_only:  # Only one menu has these Moves, so their lists can be complete.
        budget = budget._replace(choices=None)
    given = {"player": login, "move": move_type.name} | ({"game": game_name} if game_name else {})
    game = ledger.game(game_name)
    model = model_of(game, move_type)
    if move_type.sheet:
        if refusal := legal_moves.find_obstacle(ledger, move_type, given):
            return Offer(move_type, game_name, model, closed=refusal.reason)
        return Offer(move_type, game_name, model, sheet=move_type.sheet(game, login))

    own_keys = model.own_keys()
    all_choices = dict(_choices_by_key(ledger, given, own_keys, budget))
    choices = {
        key: legal_moves.shortlist(full, budget.choices) for key, full in all_choices.items()
    }
    truncated_keys = {key for key in choices if len(choices[key]) < len(all_choices[key])}
    choice_keys, _ = legal_moves.missing_keys(ledger, move_type, given)
    is_truncated = not truncated_keys.isdisjoint(choice_keys)
    if is_truncated:
        obstacle = _find_obstacle_in_shortlists(ledger, move_type, given, choice_keys, budget)
    else:
        obstacle = legal_moves.find_obstacle(ledger, move_type, given, MAX_CASES)

    cases = []
    # If no choice is legal, the cases still tell the player what is wrong with each.
    if obstacle is None or obstacle.code == legal_moves.NO_LEGAL_CHOICE:
        cases = list(CaseBuilder(ledger, move_type, given, own_keys, budget).build())
    if len(cases) < MAX_CASES:
        for key in choices.keys() & choice_keys:
            # If only another key's list was cut short, keep all of this key's choices. One that
            # was refused here may be legal with a value that the player types for the other key.
            if key in truncated_keys or not is_truncated:
                choices[key] = _drop_refused_choices(choices[key], key, cases)
    if cases and is_truncated:
        cases.append(Case({}))  # This case fits any value that is not on a shortlist.
    envelope, ranges = None, {}
    if move_type.envelope and not obstacle:
        try:
            envelope = move_type.envelope(game, login)
        except Refusal as refusal:
            obstacle = refusal
        if len(own_keys) == 1 and model.known_keys()[own_keys[0]].annotation is int:
            run = legal_moves.legal_range(ledger, move_type, given, own_keys[0])
            ranges = {own_keys[0]: run} if run else {}
    return Offer(
        move_type,
        game_name,
        model,
        envelope=envelope,
        ranges=ranges,
        cost=_cost(ledger, login, game_name, move_type),
        closed=obstacle.reason if obstacle else None,
        choices=choices,
        truncated_keys=truncated_keys,
        presets=legal_moves.presets(ledger, given),
        cases=cases,
        needs_confirmation=move_type.name in ("appoint", *game.moves_to_confirm),
    )


def _cost(ledger: Ledger, login: str, game_name: str | None, move_type: MoveType) -> Cost:
    if move_type not in ledger.edition.ledger_moves:
        return previewer_of(ledger.game(game_name)).cost(move_type.name)
    if ledger.legislature and login != ledger.shelley:
        return previewer_of(ledger.legislature).cost(move_type.name)
    return Cost()


def _choices_by_key(
    ledger: Ledger, given: MoveKeys, keys: Sequence[str], budget: Budget
) -> Iterator[tuple[str, Sequence[Choice]]]:
    """Yield each key that does not take free text, with its choices."""
    for key in keys:
        choices = legal_moves.choices(ledger, given, key)
        if choices == []:  # They may depend on other keys, so collect them over those keys' values.
            other_keys = [other for other in keys if legal_moves.choices(ledger, given, other)]
            combinations = legal_moves.completions(ledger, given, other_keys, budget.choices)
            by_value = {
                choice.value: choice
                for chosen in islice(combinations, MAX_CASES)
                for choice in (legal_moves.choices(ledger, chosen, key) or ())[: MAX_CHOICES + 1]
            }
            choices = list(by_value.values())
        if choices is not None:
            yield key, choices


def _drop_refused_choices(
    choices: Sequence[Choice], key: str, cases: Sequence[Case]
) -> Sequence[Choice]:
    """Remove the choices that are refused in every case. If all are refused, keep them all."""
    legal = {case.keys.get(key) for case in cases if not case.closed or case.missing_key}
    return [choice for choice in choices if not legal or choice.value in legal]


def _find_obstacle_in_shortlists(
    ledger: Ledger, move_type: MoveType, given: MoveKeys, choice_keys: Sequence[str], budget: Budget
) -> Refusal | None:
    """Return why the Move is closed, when there are too many choices to try them all.

    It is closed only if all shortlisted choices are refused, and some reason is not about a choice.
    """
    game = ledger.game(given.get("game"))
    cost_has_formula = previewer_of(game).cost(move_type.name).varies
    combinations = legal_moves.completions(ledger, given, choice_keys, budget.choices)
    general_refusal = None
    for chosen in islice(combinations, MAX_CASES):
        refusal = legal_moves.find_obstacle(ledger, move_type, chosen)
        if refusal is None:
            return None
        is_about_choice = legal_moves.points_at(refusal, choice_keys) or (
            cost_has_formula and refusal.code == "cannot-pay"
        )
        if general_refusal is None and not is_about_choice:
            general_refusal = refusal
    return general_refusal
