"""Moves that need another player's consent: offering, accepting, declining and lapsing."""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import Field

from itlives.games.engine.scope import GameScope
from itlives.games.engine.state import GameState
from itlives.games.engine.world import Offer
from itlives.ledger.move import Move, MoveType, Plan
from itlives.ledger.outcome import Outcome
from itlives.rules import limits
from itlives.rules.fields import Word
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import MoveRule
from itlives.rules.rulebook.checking import OFFER_MOVES
from itlives.rules.words import list_choices, quoted

JudgeValues = Callable[[Any, str, Mapping[str, Any], bool], Plan]


class Answer(Move):
    offer: Word = Field(title="an open offer", description="the offer's id, such as o1")


def move_types(judges: Mapping[str, JudgeValues]) -> list[MoveType]:
    """Return the two Moves that answer an offer. `judges` judge the offered Moves, by name."""

    def accept(game: Any, move: Answer) -> Plan:
        return plan_acceptance(game, move.player, move.offer, judges)

    (accept_name, accept_title), (decline_name, decline_title) = OFFER_MOVES.items()
    return [
        MoveType(accept_name, accept_title, Answer, accept, text="Agree to an offer made to you."),
        MoveType(
            decline_name,
            decline_title,
            Answer,
            _decline,
            text="Turn down an offer, or take back your own.",
        ),
    ]


def plan_offer(name: str, rule: MoveRule, scope: GameScope, summary: str) -> Plan:
    """Plan to store a legal Move as an offer.

    It replaces the sender's earlier offer of the same Move to the same player.
    """
    state, login = scope.state, scope.login
    roles = {
        key: scope.roles[variable] for key, variable in zip(rule.keys, rule.variables, strict=True)
    }
    target = roles[rule.consent or ""]
    values = {
        key: role if isinstance(role, int | None) else str(getattr(role, "id", role))
        for key, role in roles.items()
    }
    offer = Offer(name, login, target, values, state.nday + limits.OFFER_NDAYS, summary)

    def play(outcome: Outcome) -> None:
        world = state.world
        world.offers_made += 1
        id_ = f"o{world.offers_made}"
        world.offers = {old: it for old, it in world.offers.items() if it[:3] != offer[:3]}
        world.offers[id_] = offer
        told = f"offered {target} {summary}, as offer {id_}"
        _record(state, outcome, "offer-made", id_, login, told, target)

    return Plan(play)


def lapse(state: GameState, outcome: Outcome) -> None:
    for id_, offer in list(state.world.offers.items()):
        if offer.lapses <= state.nday:
            del state.world.offers[id_]
            subject = f"{offer.player}'s offer {id_} to {offer.target}, {offer.summary},"
            facts = {"offer": id_, "target": offer.player, "named": [offer.target]}
            state.record(outcome, "offer-lapsed", subject, "lapsed", **facts)


def plan_acceptance(game: Any, login: str, id_: str, judges: Mapping[str, JudgeValues]) -> Plan:
    state: GameState = game.state
    offer = _find(state, login, id_, lambda offer: offer.target == login)
    try:
        plan = judges[offer.move](game, offer.player, offer.keys, True)
    except Refusal as refusal:
        reason = f"{offer.player} can't make that Move now. {refusal.first_sentence}"
        raise Refusal(refusal.code, f"{reason} Wait, or decline the offer.", "offer") from None

    def play(outcome: Outcome) -> None:
        del state.world.offers[id_]
        told = f"accepted {offer.player}'s offer {id_}"
        _record(state, outcome, "offer-accepted", id_, login, told, offer.player)
        plan.play(outcome)

    return Plan(play, plan.needs_dice)


def _decline(game: Any, move: Answer) -> Plan:
    state: GameState = game.state
    offer = _find(state, move.player, move.offer, lambda it: move.player in (it.player, it.target))
    is_own = move.player == offer.player

    def play(outcome: Outcome) -> None:
        del state.world.offers[move.offer]
        told = f"{'took back' if is_own else 'declined'} offer {move.offer}"
        other = offer.target if is_own else offer.player
        _record(state, outcome, "offer-declined", move.offer, move.player, told, other)

    return Plan(play)


def _find(state: GameState, login: str, id_: str, can_answer: Callable[[Offer], bool]) -> Offer:
    open_offers = {key: offer for key, offer in state.world.offers.items() if can_answer(offer)}
    if id_ not in open_offers:
        reason = f"{quoted(id_)} is not an offer that awaits this from {login}."
        raise Refusal("no-such-offer", f"{reason} {list_choices(open_offers)}", "offer")
    return open_offers[id_]


def _record(
    state: GameState, outcome: Outcome, kind: str, id_: str, login: str, told: str, target: str
) -> None:
    facts = {"player": login, "offer": id_, "target": target}
    state.record(outcome, kind, login, told, **facts)
