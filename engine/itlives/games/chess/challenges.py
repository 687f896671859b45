"""Protecting a player from a challenger who raises the stake before their `accept` lands."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from itlives.games.chess.game import Chess

_NDAYS_REMEMBERED = 10


class Unanswered(NamedTuple):
    """One player's challenges to another, since the last that was accepted."""

    terms: str
    """Those of the latest challenge."""
    has_changed: bool
    """Whether an earlier challenge had other terms."""
    nday: int


def needs_id(game: Chess, id_: str) -> bool:
    """Return whether an `accept` that names no offer might be meant for other terms than these."""
    offer = game.world.offers[id_]
    record = game.unanswered.get(f"{offer.player} {offer.target}")
    return bool(offer.keys.get("stake") and record and record.has_changed)


def remember(game: Chess, login: str, target: str) -> None:
    """Update `game.unanswered` after a challenge has been made or accepted."""
    records = dict(game.unanswered)
    last = records.pop(pair := f"{login} {target}", None)
    if id_ := game.challenges_to(target).get(login):
        terms = game.world.offers[id_].summary
        has_changed = last is not None and (last.has_changed or last.terms != terms)
        records[pair] = Unanswered(terms, has_changed, game.nday)
    game.unanswered = records


def forget_old(game: Chess) -> None:
    records = game.unanswered.items()
    game.unanswered = {pair: it for pair, it in records if game.nday < it.nday + _NDAYS_REMEMBERED}
