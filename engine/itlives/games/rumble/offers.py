"""The choices for the keys of Rumble's Moves, and what a sender may not have meant."""

from collections.abc import Iterator, Mapping, Sequence

from itlives.core.offers import Caution, Choice, Meter
from itlives.core.outcome import Outcome
from itlives.games.rumble import terms
from itlives.games.rumble.entering import FEES, energy_for
from itlives.games.rumble.ring import Ring

_AGAIN = (
    "Your first bid on each Power stands. These count only on the others, and are void if all "
    "your bids together reach your Energy."
)


def choices(ring: Ring, given: Mapping[str, str], key: str) -> Sequence[Choice] | None:
    match = ring.match
    match given["move"], key:
        case "enter-match", "fee":
            late = len(match.rounds) if match else 0
            return [_fee(fee, f"{max(0, energy_for(fee, late))} Energy") for fee in FEES[::-1]]
        case "top-up", "fee":
            return [_fee(fee, f"{energy_for(fee)} more Energy") for fee in FEES]
        case "adopt-power", "power":
            return [Choice(each.name, each.text) for each in ring.rulebook.powers.values()]
        case "veto-power", "power":
            created = [it for it in match.powers.values() if it.fate == "created"] if match else []
            return [_named(each.id, f"{each.name}, by {each.author}") for each in created]
        case _, "automatic":
            return [Choice("yes", "the workflows officiate"), Choice("no", "a person does")]
    return None


def meters(ring: Ring, login: str) -> list[Meter]:
    if ring.match is None or login not in ring.match.contestants:
        return []
    room = terms.POWERS_EACH - len(ring.match.created_by(login))
    return [Meter("rumble-powers", "Power slots", room, 0)]


def officials(ring: Ring) -> list[str]:
    return [ring.match.scribe] if ring.match else []


def cautions(ring: Ring, login: str, outcome: Outcome) -> Iterator[Caution]:
    for event in outcome.events:
        if event["kind"] == "orders-sealed" and event["again"] and event["stage"] == "auction":
            yield Caution("bid-already", _AGAIN)


def _named(power: str, title: str) -> Choice:
    return Choice(power, title, title)


def _fee(fee: int, buys: str) -> Choice:
    return Choice(str(fee), buys, f"{fee} shillings: {buys}")
