"""A Resolution from each Contestant's side: who hit them, and what made up each figure."""

from collections.abc import Iterator
from typing import NamedTuple

from itlives.games.rumble import sheets
from itlives.games.rumble.gameplay import ADJUSTED
from itlives.games.rumble.match import ORDERED, Deed, Match, Power, Round, Tally, Use


class Part(NamedTuple):
    by: int
    words: str = ""
    power: Power | None = None
    reason: str = ""
    """The Scribe's, for an adjustment."""


class Hit(NamedTuple):
    attacker: str
    amount: int
    parts: list[Part]


class Reckoning(NamedTuple):
    login: str
    tally: Tally
    fell: bool
    uses: list[Use]
    hits: list[Hit]
    defense: list[Part]
    damage: list[Part]
    energy: list[Part]
    silence: list[Part]


def reckonings(match: Match, played: Round) -> Iterator[Reckoning]:
    for login, tally in played.tallies.items():
        through = max(0, tally.attacked - tally.defense)
        parts = {
            "defense": _unless_0(tally.orders.get(sheets.DEFENSE, 0), ORDERED),
            "damage": _unless_0(through, "got through"),
            "energy": _unless_0(-tally.damage, "damage"),
            "silence": [],
        }
        for deed in played.deeds:
            if deed.player == login:
                parts[deed.figure].append(_of_a_deed(match, deed))
        hits = [
            Hit(attacker, amount, [_of_an_attack(match, *part) for part in made.items()])
            for attacker, target, amount, made in played.attacks
            if target == login
        ]
        fell = any(login in together for together in played.fallen)
        uses = [use for use in played.uses if match.powers[use.power].holder == login]
        yield Reckoning(login, tally, fell, uses, hits, **parts)


def _unless_0(by: int, words: str) -> list[Part]:
    return [Part(by, words)] if by else []


def _of_a_deed(match: Match, deed: Deed) -> Part:
    words = {"burn": "Burnt on", ADJUSTED: "by the Scribe, for"}.get(deed.step, "")
    return Part(deed.by, words, match.powers[deed.power], deed.reason)


def _of_an_attack(match: Match, cause: str, by: int) -> Part:
    return Part(by, ORDERED) if cause == ORDERED else Part(by, power=match.powers[cause])
