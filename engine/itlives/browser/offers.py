"""Finds what is open to the player. Someone who has not joined a game is offered its Moves too."""

import json
from typing import NamedTuple

from itlives.browser.filling import Values, fill_in, texts
from itlives.preview import menu
from itlives.preview.menu import Offer
from itlives.preview.outlook import Outlook


class Joining(NamedTuple):
    """A game's `join` Move, as its form is filled in, and the outlook after it."""

    offer: Offer
    keys: dict[str, str]
    outlook: Outlook


def offers_in(outlook: Outlook, login: str, game: str | None) -> dict[str, Offer]:
    """Return one game's offers by name, or with None the ledger's. They are not yet judged."""
    key = ("offers", login, game)
    if key not in outlook.cache:
        listed = menu.list_offers(outlook.ledger, login, [game])
        outlook.cache[key] = {offer.move_type.name: offer for offer in listed}
    return dict(outlook.cache[key])


def judge(
    outlook: Outlook, login: str, offer: Offer, join_given: Values | None = None
) -> tuple[Offer, Joining | None]:
    """Judge an offer. If it is closed and the player can join its game, judge it after that."""
    judged = _judge_once(outlook, login, offer)
    if offer.game and menu.could_follow_joining(outlook.ledger, judged):
        joining = _join(outlook, login, offer.game, join_given or {})
        if joining:
            later = _judge_once(joining.outlook, login, offer)
            return later._replace(after=joining.offer.move_type), joining
    return judged, None


def _judge_once(outlook: Outlook, login: str, offer: Offer) -> Offer:
    key = ("offer", login, offer.game, offer.move_type.name)
    if key not in outlook.cache:
        outlook.cache[key] = menu.judge_offer(outlook.ledger, login, offer)
    judged: Offer = outlook.cache[key]
    return judged


def _join(outlook: Outlook, login: str, game: str, given: Values) -> Joining | None:
    key = ("join", login, game, json.dumps(given))
    if key not in outlook.cache:
        outlook.cache[key] = _try_joining(outlook, login, game, given)
    joining: Joining | None = outlook.cache[key]
    return joining


def _try_joining(outlook: Outlook, login: str, game: str, given: Values) -> Joining | None:
    offer = offers_in(outlook, login, game).get(outlook.ledger.games[game].join_move or "")
    if offer is None or _judge_once(outlook, login, offer).closed:
        return None
    values = fill_in(outlook, login, offer, given).values
    keys = texts(values, offer.move_type.model.own_keys())
    after = outlook.then(json.dumps(offer.base_keys(login) | keys))  # JSON is YAML too.
    return Joining(offer, keys, after) if after.forecasts[0].status == "legal" else None
