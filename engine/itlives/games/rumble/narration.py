"""Rumble's events in words, for the log, the gazette and the feed."""

from collections.abc import Callable, Collection, Iterable, Iterator

from itlives.games.base.narrator import Amounts, Phrase, Reminder, Table
from itlives.games.engine.narrator import RulebookNarrator
from itlives.games.rumble.state import RumbleState
from itlives.games.rumble.status import match_reminders, match_tables
from itlives.ledger.outcome import Event
from itlives.rules.words import join_words, names_or_count, pluralize

_MAX_NAMES = 4
"""A sentence counts players instead of naming them if there are more than this."""


class RumbleNarrator(RulebookNarrator[RumbleState]):
    @staticmethod
    def phrase(event: Event) -> Phrase | None:
        match event["kind"]:
            case kind if kind in _PLAYER_PREDICATES:
                predicate = _PLAYER_PREDICATES[kind](event)
                return Phrase(event["player"], predicate) if predicate else None
            case "power-told":  # It is quoted, because anyone can write it and nobody approves it.
                quote = f"{event['player']} {event['told']}"
                return Phrase(f'the Power "{event["name"]}"', f'said "{quote}"')
            case "power-drawn":
                return Phrase("the dice", f'drew "{event["name"]}"')
            case "power-dropped":
                return Phrase(f'"{event["name"]}"', "found no bidder")
            case "bids-tied":
                predicate = f'tied at {event["bid"]:,} for "{event["name"]}"{_lower_bids(event)}'
                return Phrase(join_words(event["named"]), predicate)
            case "phase-opened":
                return Phrase(_phase_name(event), "opened")
            case "match-ended" if "title" in event:
                winners = join_words(event["winners"]) or "nobody"
                return Phrase(winners, f"won Match {event['match']} ({event['title']})")
            case "match-ended" if event["ending"] == "won":
                return Phrase(event["winners"][0], f"won Match {event['match']}")
            case "match-ended" if event["ending"] == "won-by-power":
                return Phrase(
                    join_words(event["winners"]), f"won Match {event['match']} by a Power"
                )
            case "match-ended":
                result = "a stalemate" if event["ending"] == "stalemate" else "a draw"
                return Phrase(f"Match {event['match']}", f"ended in {result}")
        return None

    def audience(self, event: Event) -> Iterable[str]:
        match event:
            case {"kind": "power-sold" | "bids-tied", "bids": bids}:
                return list(bids)
            case {"kind": "match-ended", "winners": winners}:
                return list(winners)
            case {"kind": "defeated" | "orders-voided", "player": player}:
                return [player]
        return super().audience(event)

    def reminders(self) -> Iterator[Reminder]:
        yield from super().reminders()
        if self.game.match:
            yield from match_reminders(self.game, self.game.match)

    def amounts(self, logins: Collection[str]) -> Amounts:
        found = super().amounts(logins)
        contestants = self.game.match.contestants if self.game.match else {}
        for login in logins:
            if contestant := contestants.get(login):
                found.setdefault(login, {})["energy"] = "Energy", max(0, contestant.energy)
        return found

    def tables(self) -> Iterable[Table]:
        for match in self.game.matches[-1:]:
            yield from match_tables(self.game, match)
        yield from super().tables()


def scribe_name(event: Event) -> str:
    """Return who does the Scribe's work after a `match-opened` or `phase-restarted` event."""
    return "an automatic Scribe" if event["automatic"] else f"{event['target']} as Scribe"


def resend_note(event: Event) -> str:
    """Return a note in brackets on whose seals a `phase-restarted` event discarded, if any."""
    heroes = names_or_count(event["named"], "Heroes", _MAX_NAMES)
    return f" ({heroes} must order again)" if heroes else ""


def _phase_name(event: Event) -> str:
    return f"{event['phase_title']} of Match {event['match']}"


def _lower_bids(event: Event) -> str:
    lower = [f"{login} bid {bid:,}" for login, bid in event["bids"].items() if bid < event["bid"]]
    if len(lower) > _MAX_NAMES:
        return f" ({len(lower)} others bid less)"
    return f" ({join_words(lower)})" if lower else ""


# Each function below returns the predicate for the kind of event that it is named after.


def _orders_sealed(event: Event) -> str:
    if event["stage"] == "auction":
        orders = "more bids" if event["again"] else "bids"
    else:
        orders = "new orders" if event["again"] else "orders"
    return f"sealed {orders} for {_phase_name(event)}"


def _orders_frozen(event: Event) -> str:
    missing = f", without any from {join_words(event['named'])}" if event["named"] else ""
    return f"froze the orders for {event['phase_title']}{missing}"


def _orders_voided(event: Event) -> str:
    reason = event["reason"].removesuffix(".")
    return f"sent orders that count as none ({reason[0].lower()}{reason[1:]})"


def _phase_restarted(event: Event) -> str:
    restart = f"restarted {_phase_name(event)} with {scribe_name(event)}"
    return f'{restart}{resend_note(event)}, saying "{event["reason"]}"'


def _power_sold(event: Event) -> str:
    purchase = f'bought "{event["name"]}" for {event["bid"]:,} Energy'
    if list(event["bids"].values()).count(event["bid"]) > 1:
        return f"{purchase} (the dice settled a second tie)"
    return purchase + _lower_bids(event)


def _energy_changed(event: Event) -> str:
    gain = event["now"] - event["was"]
    verb = "gained" if gain > 0 else "lost"
    return f"{verb} {abs(gain):,} Energy" if gain else ""


def _round_tallied(event: Event) -> str:
    change = _energy_changed(event)
    if change and event["now"] != event["was"] - event["damage"]:
        change += " in all"  # The same sentence may mention an adjustment that is part of it.
    if not (event["damage"] and event["attackers"]):
        return change
    attackers = names_or_count(event["attackers"], "attackers", _MAX_NAMES)
    return f"{change or 'kept their Energy'} (hurt by {attackers})"


def early_change(event: Event) -> str:
    """Return what a `power-acted-early` event did, such as `gained 10 Energy`."""
    size = abs(event["by"])
    amounts = {
        "energy": f"{size:,} Energy",
        "starting": f"{size:,} Starting Energy",
        "silence": f"{pluralize(size, 'Round')} of silence",
    }
    return f"{'gained' if event['by'] > 0 else 'lost'} {amounts[event['figure']]}"


def _scribe_adjusted(event: Event) -> str:
    figure = "Energy" if event["figure"] == "energy" else event["figure"]
    by = event["by"]
    change = f"{abs(by):,} {'more' if by > 0 else 'less'} {figure}" if by else "nothing"
    return f'got {change} from "{event["name"]}" (the Scribe: "{event["reason"]}")'


_PLAYER_PREDICATES: dict[str, Callable[[Event], str]] = {
    "match-opened": lambda e: f"opened Match {e['match']} of Rumble, with {scribe_name(e)}",
    "match-abandoned": lambda e: f'abandoned Match {e["match"]}, saying "{e["reason"]}"',
    "phase-restarted": _phase_restarted,
    "match-entered": lambda e: f"entered Match {e['match']} of Rumble with {e['energy']} Energy",
    "topped-up": lambda e: f"topped up to {e['energy']:,} Energy",
    "power-created": lambda e: f'created the Power "{e["name"]}"',
    "power-vetoed": lambda e: f'vetoed {e["target"]}\'s "{e["name"]}", saying "{e["reason"]}"',
    "creating-finished": lambda _: "had no more Powers to create",
    "creation-ended": lambda e: f"ended Creation in Match {e['match']}",
    "orders-sealed": _orders_sealed,
    "orders-frozen": _orders_frozen,
    "orders-revealed": lambda e: f"revealed {_phase_name(e)}",
    "orders-voided": _orders_voided,
    "power-sold": _power_sold,
    "power-acted-early": lambda e: f'{early_change(e)} through "{e["name"]}"',
    "round-vetoed": lambda _: "used the Legislative Veto",
    "scribe-adjusted": _scribe_adjusted,
    "round-tallied": _round_tallied,
    "energy-changed": _energy_changed,
    "defeated": lambda _: "fell",
}
"""For each event whose subject is its `player`, what they did. An empty text leaves it out."""
