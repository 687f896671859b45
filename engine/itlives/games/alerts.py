"""What each player should be told: recent Moves that concern them, and what the game waits for."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import Any, NamedTuple

from itlives.games.base.narrator import Narrator, narrator_of
from itlives.games.sentences import LONGEST_EXCERPT, describe_events, sentence
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Event
from itlives.ledger.state import Ledger
from itlives.rules.words import shorten

NDAYS_OF_NEWS = 3
"""A Move is news on the Nday on which it plays, and until this many more have begun."""


_ADVICE = {
    "announced": 'Your notes have arrived. Read them on the Play page, or with "itlives notes".',
    "keys-returned": 'Your notes open again, on the Play page or with "itlives notes".',
    "letter-sent": 'Read it on the Play page, or with "itlives letters".',
    "key-replaced": (
        "If that was not you, someone else can send Moves in your name, and may read your secrets. "
        "Tell the Shelley."
    ),
}
"""What follows the news of an event about notes, keys or letters. It is the same for every role."""


class Alert(NamedTuple):
    login: str
    key: str
    """It stays the same as long as the alert is about the same thing, so that it is told once."""
    text: str
    entry: Entry | None = None
    due: int | None = None
    form_link: str = ""
    """`due` and `form_link` are those of a `Reminder`."""


def list_alerts(ledger: Ledger) -> list[Alert]:
    """Return the alerts for everyone but the bots, with the oldest events first."""
    people = {*ledger.accounts, ledger.shelley, ledger.heir} - ledger.bots.keys()
    alerts = [*_recent_events(ledger), *list_reminders(ledger)]
    return [alert for alert in alerts if alert.login in people]


def list_reminders(ledger: Ledger) -> Iterator[Alert]:
    """Yield an alert for each thing that the game is waiting for someone to do."""
    for game in ledger.games.values():
        for login, key, text, due, form_link in narrator_of(game).reminders():
            yield Alert(login or ledger.shelley, f"{game.name} {key}", text, None, due, form_link)
    if ledger.heir:
        text = 'To become the Shelley, send the Move "accept-post".'
        form_link = f"?game={ledger.edition.ledger_name}&move=accept-post"
        yield Alert(ledger.heir, f"offer from {ledger.shelley}", text, form_link=form_link)
    for change in ledger.slab.pending():
        name, deadline = f'Change {change.id}, "{change.title}",', ledger.deadline(change)
        if deadline is None:
            text = f'{name} waits for your "apply" or "delete".'
            yield Alert(
                ledger.shelley,
                f"pending {change.id}",
                text,
                form_link=f"?move=apply&change={change.id}",
            )
            continue
        form_link = f"?game={ledger.edition.ledger_name}&move=vote&change={change.id}"
        for login in islice(ledger.accounts, change.electorate):
            if login not in change.votes:
                text = f'{name} is decided as Nday {deadline} begins. Read the Slab, and "vote".'
                yield Alert(login, f"vote on {change.id}", text, None, deadline, form_link)


def _recent_events(ledger: Ledger) -> Iterator[Alert]:
    first_nday = ledger.nday - NDAYS_OF_NEWS
    played = (entry for entry in reversed(ledger.entries) if entry.status == "played")
    recent = list(takewhile(lambda entry: (entry.nday or 0) >= first_nday, played))
    narrators = [narrator_of(game) for game in ledger.games.values()]
    for entry in reversed(recent):
        events_by_login = _events_by_login(ledger, narrators, entry)
        whole = sentence(entry) if events_by_login else ""
        for login, events in sorted(events_by_login.items()):
            text = whole if len(whole) <= LONGEST_EXCERPT else describe_events(entry, events)
            advice = (_ADVICE[event["kind"]] for event in events if event["kind"] in _ADVICE)
            text = " ".join([shorten(text, LONGEST_EXCERPT), *advice])
            yield Alert(login, f"move {entry.number}", text, entry)


def _events_by_login(
    ledger: Ledger, narrators: Sequence[Narrator[Any]], entry: Entry
) -> dict[str, list[Event]]:
    found: dict[str, list[Event]] = {}
    is_announcement = any(event["kind"] == "announced" for event in entry.events)
    for event in entry.events:
        logins = {login for narrator in narrators for login in narrator.audience(event)}
        # A player gets the outcome of their own Move as a reply to it. But a new key that they
        # did not send would give their notes away, and a death must survive a long sentence.
        if event["kind"] == "key-replaced" or (is_announcement and event["kind"] == "told"):
            logins.add(event["player"])
        for login in logins | (_affected_by(ledger, event) - {entry.player}):
            found.setdefault(login, []).append(event)
    return found


def _affected_by(ledger: Ledger, event: Event) -> set[str]:
    """Return the players that an event names, by the keys that mean the same in every game."""
    if event["kind"] in ("applied", "deleted"):
        return {ledger.slab[event["change"]].author}
    if event["kind"] == "bound":  # That is routine, and changes nothing for the player.
        return set()
    if event["kind"] == "offer-made":  # A reminder tells of it, with a link to answer.
        return set()
    logins = [event.get("target"), event.get("giver"), *event.get("named", ())]
    return set(filter(None, logins))
