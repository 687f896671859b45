"""Rumble's events in words: as they happened, and as the check foretells them."""

from collections.abc import Callable, Iterator

from itlives.core.outcome import Event, Outcome
from itlives.core.presenter import Clause
from itlives.games.rumble.ring import Ring
from itlives.language.words import counted, few_or_counted, series

_NAMED = 4
_IF_AUTOMATIC = ", for which they need the secret SCRIBE_SECRET"


def _scribe(event: Event) -> str:
    return "the workflows" if event["automatic"] else event["target"]


def _sealed(event: Event) -> str:
    what = "bids" if event["stage"] == "auction" else "orders"
    again = ("more " if what == "bids" else "new ") if event["again"] else ""
    return f"sealed {again}{what} for {event['phase_title']} of Match {event['match']}"


def _frozen(event: Event) -> str:
    without = f", without any from {series(event['named'])}" if event["named"] else ""
    return f"froze the orders for {event['phase_title']}{without}"


def _restarted(event: Event) -> str:
    what = f"{event['phase_title']} of Match {event['match']} with {_scribe(event)} as Scribe"
    return f'restarted {what}{_to_resend(event)}, saying "{event["reason"]}"'


def _to_resend(event: Event) -> str:
    who = few_or_counted(event["named"], "Heroes", _NAMED)
    return f" ({who} must order again)" if who else ""


def _bought(event: Event) -> str:
    told = f'bought "{event["name"]}" for {event["bid"]:,} Energy'
    if list(event["bids"].values()).count(event["bid"]) > 1:
        return f"{told} (the dice settled a second tie)"
    return told + _outbid(event)


def _tied(event: Event) -> str:
    return f'tied at {event["bid"]:,} for "{event["name"]}"{_outbid(event)}'


def _outbid(event: Event) -> str:
    lower = [f"{who} bid {bid:,}" for who, bid in event["bids"].items() if bid < event["bid"]]
    if len(lower) > _NAMED:
        return f" ({len(lower)} others bid less)"
    return f" ({series(lower)})" if lower else ""


def _energy(event: Event) -> str:
    gain = event["now"] - event["was"]
    verb = "gained" if gain > 0 else "lost"
    return f"{verb} {abs(gain):,} Energy" if gain else ""


def _tallied(event: Event) -> str:
    attackers, told = event["attackers"], _energy(event)
    if told and event["now"] != event["was"] - event["damage"]:
        told += " in all"  # An adjustment may be told beside it.
    if not (event["damage"] and attackers):
        return told
    who = few_or_counted(attackers, "attackers", _NAMED)
    return f"{told or 'kept their Energy'} (hurt by {who})"


def _adjusted(event: Event) -> str:
    figure = "Energy" if event["figure"] == "energy" else event["figure"]
    by = event["by"]
    what = f"{abs(by):,} {'more' if by > 0 else 'less'} {figure}" if by else "nothing"
    return f'got {what} from "{event["name"]}" (the Scribe: "{event["reason"]}")'


def _void(event: Event) -> str:
    reason = event["reason"].removesuffix(".")
    return f"sent orders that count as none ({reason[0].lower()}{reason[1:]})"


_OF_A_PLAYER: dict[str, Callable[[Event], str]] = {
    "match-opened": lambda e: f"opened Match {e['match']} of Rumble, with {_scribe(e)} as Scribe",
    "match-abandoned": lambda e: f'abandoned Match {e["match"]}, saying "{e["reason"]}"',
    "phase-restarted": _restarted,
    "match-entered": lambda e: f"entered Match {e['match']} of Rumble with {e['energy']} Energy",
    "topped-up": lambda e: f"topped up to {e['energy']:,} Energy",
    "power-created": lambda e: f'created the Power "{e["name"]}"',
    "power-vetoed": lambda e: f'vetoed {e["target"]}\'s "{e["name"]}", saying "{e["reason"]}"',
    "creating-finished": lambda _: "had no more Powers to create",
    "creation-ended": lambda e: f"ended Creation in Match {e['match']}",
    "orders-sealed": _sealed,
    "orders-frozen": _frozen,
    "orders-revealed": lambda e: f"revealed {e['phase_title']} of Match {e['match']}",
    "orders-voided": _void,
    "power-sold": _bought,
    "round-vetoed": lambda _: "used the Legislative Veto",
    "scribe-adjusted": _adjusted,
    "round-tallied": _tallied,
    "energy-changed": _energy,
    "defeated": lambda _: "fell",
}


def tell(event: Event) -> Clause | None:
    match event["kind"]:
        case kind if kind in _OF_A_PLAYER:
            predicate = _OF_A_PLAYER[kind](event)
            return Clause(event["player"], predicate) if predicate else None
        case "power-told":  # Quoted, since anyone can write one and nobody need approve it.
            return Clause(
                f'the Power "{event["name"]}"', f'said "{event["player"]} {event["told"]}"'
            )
        case "power-drawn":
            return Clause("the dice", f'drew "{event["name"]}"')
        case "power-dropped":
            return Clause(f'"{event["name"]}"', "found no bidder")
        case "bids-tied":
            return Clause(series(event["named"]), _tied(event))
        case "phase-opened":
            return Clause(f"{event['phase_title']} of Match {event['match']}", "opened")
        case "match-ended" if event["ending"] == "won":
            return Clause(event["winners"][0], f"won Match {event['match']}")
        case "match-ended":
            why = "a stalemate" if event["ending"] == "stalemate" else "a draw"
            return Clause(f"Match {event['match']}", f"ended in {why}")
    return None


def _sends(event: Event) -> str:
    if event["stage"] == "auction":
        return f"{event['player']}'s sealed bids are in for {event['phase_title']}"
    fate = "replace the earlier ones" if event["again"] else "are in"
    return f"{event['player']}'s sealed orders {fate} for {event['phase_title']}"


def _ends(event: Event) -> str:
    verb = "wins" if event["ending"] == "won" else "share"
    return f"{series(event['winners'])} {verb} the pot of {counted(event['pot'], 'shilling')}"


def _left_with(event: Event) -> str:
    is_same = event["was"] == event["now"]
    return (
        ""
        if is_same
        else f"{event['player']} has {max(0, event['now']):,} Energy (was {event['was']:,})"
    )


_FORETOLD: dict[str, Callable[[Event], str]] = {
    "match-opened": lambda e: (
        f"Match {e['match']} opens, with {_scribe(e)} as Scribe{_IF_AUTOMATIC * e['automatic']}"
    ),
    "match-abandoned": lambda e: f"Match {e['match']} is abandoned",
    "phase-restarted": lambda e: (
        f"{e['phase_title']} starts again, with {_scribe(e)} as Scribe{_to_resend(e)}"
    ),
    "match-entered": lambda e: f"{e['player']} fights with {e['energy']} Energy",
    "topped-up": lambda e: f"{e['player']} has {e['energy']:,} Energy",
    "power-created": lambda e: f'"{e["name"]}" is among the Powers for the Auction',
    "power-vetoed": lambda e: f'"{e["name"]}" is struck out',
    "creating-finished": lambda e: f"the Scribe no longer waits for {e['player']}",
    "orders-sealed": _sends,
    "orders-frozen": lambda e: f"the orders for {e['phase_title']} are frozen",
    "orders-voided": lambda e: f"{e['player']}'s orders count as none",
    "power-sold": lambda e: f'{e["player"]} buys "{e["name"]}" for {e["bid"]:,} Energy',
    "bids-tied": lambda e: f'{series(e["named"])} bid again for "{e["name"]}"',
    "round-vetoed": lambda _: "the Legislative Veto silences every other Power",
    "round-tallied": _left_with,
    "energy-changed": _left_with,
    "defeated": lambda e: f"{e['player']} is Defeated",
    "match-ended": _ends,
    "phase-opened": lambda e: f"{e['phase_title']} takes orders until Nday {e['due']}",
}


def foretell(before: Ring, after: Ring, outcome: Outcome) -> Iterator[str]:
    for event in outcome.events:
        if (teller := _FORETOLD.get(event["kind"])) and (told := teller(event)):
            yield told
