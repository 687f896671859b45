"""Help for someone who is writing a Rumble Move: the choices for its keys, and what it will do."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from itlives.games.base.previewer import Choice, Meter, MoveWarning
from itlives.games.engine.previewer import RulebookPreviewer
from itlives.games.rumble.fees import entry_energy
from itlives.games.rumble.match import Power
from itlives.games.rumble.narration import resend_note, scribe_name
from itlives.games.rumble.state import RumbleState
from itlives.ledger.outcome import Event, Outcome
from itlives.rules.words import join_words, pluralize

_SECOND_BID_WARNING = (
    "Your first bid on each Power stands. These count only on the others, and are void if all "
    "your bids together reach your Energy."
)


class RumblePreviewer(RulebookPreviewer[RumbleState]):
    def choices(self, given: Mapping[str, str], key: str) -> Sequence[Choice] | None:
        match, rulebook = self.game.match, self.game.rulebook
        match given["move"], key:
            case "enter-match", "fee":
                return [
                    _fee_choice(fee, f"{max(0, entry_energy(self.game, fee))} Energy")
                    for fee in reversed(rulebook.matches.fees)
                ]
            case "top-up", "fee":
                rule = rulebook.matches
                return [
                    _fee_choice(fee, f"{rule.energy_for(fee)} more Energy") for fee in rule.fees
                ]
            case "adopt-power", "power":
                return [Choice(power.title, power.text) for power in rulebook.powers.values()]
            case "veto-power", "power":
                return [_power_choice(power) for power in match.undrawn_powers()] if match else []
            case "open-match" | "restart-phase", "automatic":
                return [
                    Choice("yes", "the Scribe is automatic"),
                    Choice("no", "a person is the Scribe"),
                ]
        return super().choices(given, key)

    def meters(self, login: str) -> Sequence[Meter]:
        match = self.game.match
        if match is None or login not in match.contestants:
            return []
        free_slots = max(0, match.max_powers - len(match.created_by(login)))
        return [Meter("Power slots", free_slots)]

    def summary(self, after: RumbleState, outcome: Outcome) -> Iterator[str]:
        for event in outcome.events:
            if (summarize := _SUMMARIES.get(event["kind"])) and (summary := summarize(event)):
                yield summary

    def warnings(self, login: str, outcome: Outcome) -> Iterator[MoveWarning]:
        for event in outcome.events:
            if event["kind"] == "orders-sealed" and event["again"] and event["stage"] == "auction":
                yield MoveWarning("bid-already", _SECOND_BID_WARNING)


def _power_choice(power: Power) -> Choice:
    label = f"{power.name}, by {power.author}"
    return Choice(power.id, label, label)


def _fee_choice(fee: int, label: str) -> Choice:
    return Choice(str(fee), label, f"{fee} shillings: {label}")


# Each function below returns the summary for the kind of event that it is named after.


def _match_opened(event: Event) -> str:
    needs = ", which needs the secret SCRIBE_SECRET" if event["automatic"] else ""
    return f"Match {event['match']} opens, with {scribe_name(event)}{needs}"


def _orders_sealed(event: Event) -> str:
    if event["stage"] == "auction":
        return f"{event['player']}'s sealed bids are in for {event['phase_title']}"
    result = "replace the earlier ones" if event["again"] else "are in"
    return f"{event['player']}'s sealed orders {result} for {event['phase_title']}"


def _energy_changed(event: Event) -> str:
    if event["was"] == event["now"]:
        return ""
    return f"{event['player']} has {max(0, event['now']):,} Energy (was {event['was']:,})"


def _match_ended(event: Event) -> str:
    if not event["winners"]:
        return f"Match {event['match']} ends with no winner"
    verb = "share" if event["winners"][1:] else "wins"
    return f"{join_words(event['winners'])} {verb} the pot of {pluralize(event['pot'], 'shilling')}"


_SUMMARIES: dict[str, Callable[[Event], str]] = {
    "match-opened": _match_opened,
    "match-abandoned": lambda e: f"Match {e['match']} is abandoned",
    "phase-restarted": lambda e: (
        f"{e['phase_title']} starts again, with {scribe_name(e)}{resend_note(e)}"
    ),
    "match-entered": lambda e: f"{e['player']} fights with {e['energy']} Energy",
    "topped-up": lambda e: f"{e['player']} has {e['energy']:,} Energy",
    "power-created": lambda e: f'"{e["name"]}" is among the Powers for the Auction',
    "power-vetoed": lambda e: f'"{e["name"]}" is vetoed',
    "creating-finished": lambda e: f"the Scribe no longer waits for {e['player']}",
    "orders-sealed": _orders_sealed,
    "orders-frozen": lambda e: f"the orders for {e['phase_title']} are frozen",
    "orders-voided": lambda e: f"{e['player']}'s orders count as none",
    "power-sold": lambda e: f'{e["player"]} buys "{e["name"]}" for {e["bid"]:,} Energy',
    "bids-tied": lambda e: f'{join_words(e["named"])} bid again for "{e["name"]}"',
    "round-vetoed": lambda _: "the Legislative Veto silences every other Power",
    "round-tallied": _energy_changed,
    "energy-changed": _energy_changed,
    "defeated": lambda e: f"{e['player']} is Defeated",
    "match-ended": _match_ended,
    "phase-opened": lambda e: f"{e['phase_title']} takes orders until Nday {e['due']}",
}
"""For each kind of event, its result in the present tense. An empty text leaves it out."""
