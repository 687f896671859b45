"""The Moves that are open to someone, and what their keys may be. The real rules decide."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from itlives.core.entry import Entry
from itlives.core.landing import Draft
from itlives.core.ledger import Ledger
from itlives.core.move import Form
from itlives.core.offers import Choice, Preset
from itlives.core.queue import Ticket
from itlives.games import game_of
from itlives.language import limits
from itlives.language.refusal import Refusal
from itlives.replay.judging import identify, judge

Given = Mapping[str, str]
"""A Move's keys so far, with `player` and `move` among them."""

NO_CHOICE = "bad-value"

STAND_INS = ("1", "0", "5", "10", "50", "100", "1000", str(limits.NUMBER))
_ATTEMPTS = 5_000
_NOT_BY_HAND = ("roll", "recast", "bind", "register-key")


class Option(NamedTuple):
    form: Form
    closed: Refusal | None
    """Why not, if no choice of keys makes it legal."""


def forms(ledger: Ledger, game: str | None = None) -> list[Form]:
    """A Subgame's and the ledger's, once each."""
    own = {form.name: form for form in ledger.game(game).forms().values()}
    return [*own.values(), *(form for form in ledger.edition.ledger_moves if form.name not in own)]


def by_hand(ledger: Ledger, login: str, game: str | None = None) -> list[Form]:
    """Those that this person could ever write."""
    return [
        form
        for form in forms(ledger, game)
        if form.name not in _NOT_BY_HAND and not form.command
        if login == ledger.shelley or not form.shelleys
        if login == ledger.heir or form is not ledger.edition.moves.get("accept-post")
    ]


def options(ledger: Ledger, login: str, game: str | None = None) -> list[Option]:
    start = {"player": login} | ({"game": game} if game else {})
    return [
        Option(form, obstacle(ledger, form, start | {"move": form.name}))
        for form in by_hand(ledger, login, game)
    ]


def ticket_for(ledger: Ledger, keys: Given) -> Ticket:
    """For a Move that nobody has sent."""
    draft = Draft(1, keys, {}, keys["player"], keys["move"], keys.get("game"))
    entry = Entry(0, "", 0, "", 1, draft.player, draft.move)
    identify(ledger, draft, entry)
    return Ticket(entry, draft, "", None)


def legal_choices(ledger: Ledger, form: Form, given: Given, key: str) -> list[Choice] | None:
    """Those with which the Move can still be made. None for a key that is typed freely."""
    found = choices(ledger, given, key)
    if found is None:
        return None
    return [each for each in found if not obstacle(ledger, form, {**given, key: each.value})]


def presets(ledger: Ledger, given: Given) -> Sequence[Preset]:
    rules = ledger.game(given.get("game"))
    return game_of(rules).presets(rules, given["move"])


def in_order(ledger: Ledger, given: Given, keys: Iterable[str]) -> list[str]:
    """A key with no choices yet comes last, since they may rest on another key."""
    return sorted(keys, key=lambda key: choices(ledger, given, key) == [])


def choices(ledger: Ledger, given: Given, key: str) -> Sequence[Choice] | None:
    """All that a key could be, legal or not. None if it is typed freely."""
    rules = ledger.game(given.get("game"))
    match given["move"], key:
        case "apply" | "delete", "change":
            return [Choice(change.id, change.title) for change in ledger.slab.pending()]
        case "seat", "strategy":
            strategies = game_of(rules).bots.strategies
            return [Choice(name, text, f"{name}: {text}") for name, (text, _) in strategies.items()]
        case "unseat", "target":
            return [Choice(login) for login in ledger.seated]
        case "decree", "target":
            if rules is not ledger.game(None) and (
                own := game_of(rules).choices(rules, given, key)
            ):
                return own
            meters = game_of(rules).meters
            return [
                Choice(login, "" if meters(rules, login) else f"not in {rules.title}")
                for login in ledger.accounts
            ]
    return game_of(rules).choices(rules, given, key)


def obstacle(ledger: Ledger, form: Form, given: Given, attempts: int = _ATTEMPTS) -> Refusal | None:
    """Why the Move is refused whatever its other keys are, if so many attempts can show it."""
    if form.sheet:
        try:
            form.sheet(ledger.game(given.get("game")), given["player"])
        except Refusal as closed:
            return closed
        return None
    for preset in presets(ledger, given)[:1]:
        given = {**preset.keys, **given}
    listed, free = split(ledger, form, given)
    refusals: list[Refusal] = []
    for chosen in completions(ledger, given, listed):
        refusal = _refusal(ledger, chosen, free)
        if refusal is None or len(refusals) == attempts:
            return None
        refusals.append(refusal)
    for refusal in refusals:
        if not set(refusal.at[:1]) & set(listed):
            return refusal
    key = str(refusals[0].at[0])
    field = form.model.keys_taken()[key]
    return Refusal(
        NO_CHOICE, f"It needs {field.title or field.description}, and there is none that will do."
    )


def split(ledger: Ledger, form: Form, given: Given) -> tuple[list[str], list[str]]:
    """The keys that are still needed: those with choices, and those that are typed freely."""
    missing = in_order(ledger, given, (key for key in form.model.keys_needed() if key not in given))
    free = [key for key in missing if choices(ledger, given, key) is None]
    return [key for key in missing if key not in free], free


def completions(ledger: Ledger, given: Given, keys: Sequence[str]) -> Iterator[Given]:
    """A key with no choices gets a stand-in, so that the rules can name an earlier obstacle."""
    if not keys:
        yield given
        return
    for choice in choices(ledger, given, keys[0]) or [Choice(STAND_INS[0])]:
        yield from completions(ledger, {**choice.fills, **given, keys[0]: choice.value}, keys[1:])


def lacking(refusal: Refusal) -> str | None:
    """The key that is optional at other times, and that the rules ask for now."""
    return str(refusal.at[0]) if refusal.code == "missing-key" and len(refusal.at) == 1 else None


def _refusal(ledger: Ledger, chosen: Given, free: Sequence[str]) -> Refusal | None:
    """A free key can't be tried with every value, so a refusal that points at one is no proof."""
    proof = None
    for value in STAND_INS if free else STAND_INS[:1]:
        ticket = ticket_for(ledger, {**chosen, **dict.fromkeys(free, value)})
        try:
            judge(ledger, ticket.draft, ticket.entry)
        except Refusal as refusal:
            if not set(refusal.at[:1]) & set(free) and not lacking(refusal):
                proof = proof or refusal
        else:
            return None
    return proof
