"""The choices for the keys of Sourcery's Moves, and what a sender may not have meant."""

from collections.abc import Iterator, Mapping, Sequence

from itlives.core.offers import Caution, Choice
from itlives.core.outcome import Outcome
from itlives.games.sourcery.pieces import wording
from itlives.games.sourcery.pieces.catalogue import Cards
from itlives.games.sourcery.tournament.decks import OWN
from itlives.games.sourcery.tournament.hall import Hall
from itlives.language.words import counted


def choices(hall: Hall, given: Mapping[str, str], key: str) -> Sequence[Choice] | None:
    login = given["player"]
    entrant = hall.entrants.get(login)
    match given["move"], key:
        case "enter-tournament", "deck":
            starters = [Choice(name, it.text) for name, it in hall.catalogue.starters.items()]
            return [*starters, Choice(OWN, 'Forty level 1 cards of your choice, under "cards".')]
        case "challenge", "target":
            return _opponents(hall, login)
        case "swap-card", "add":
            return _cards(hall, entrant.spares if entrant else {})
        case "swap-card", "remove":
            return _cards(hall, entrant.deck if entrant else {})
        case "decree", "target":
            return [_labelled(each.login, f"rating {each.rating}") for each in hall.ladder]
        case "decree", "grant":
            return [Choice(name) for name in hall.catalogue.templates]
        case _, "duel":
            return [
                _labelled(str(duel.number), f"against {duel.opponent(login)}")
                for duel in hall.duels_of(login)
            ]
    return None


def pins(hall: Hall, given: Mapping[str, str]) -> dict[str, str]:
    """The duel, where only one can be meant, and its turn."""
    login, move = given["player"], given["move"]
    duels = [
        it for it in hall.duels_of(login) if given.get("duel", str(it.number)) == str(it.number)
    ]
    if move in ("resign", "claim") and len(duels) == 1:
        return {"duel": str(duels[0].number)}
    due = [it for it in duels if (it.awaited, it.stage) == (login, move)]
    return {"duel": str(due[0].number), "turn": str(due[0].turn)} if len(due) == 1 else {}


def cautions(hall: Hall, login: str, outcome: Outcome) -> Iterator[Caution]:
    for event in outcome.events:
        if event["kind"] == "tournament-left" and (event["rating"] or event["won_cards"]):
            lost = f"a rating of {event['rating']} and {counted(event['won_cards'], 'won card')}"
            yield Caution("rating-lost", f"This gives up {lost}, for good.")
        if event["kind"] == "win-uncounted" and event["player"] == login:
            yield Caution("win-uncounted", f"This win brings no sublevel or card: {event['why']}.")
        if event["kind"] == "deck-migrated" and event["left_out"]:
            lost = counted(event["left_out"], "setting")
            yield Caution("settings-left-out", f"This ledger's cards differ, so it drops {lost}.")
        if event["kind"] == "duel-ended" and event["ending"] == "called-off":
            yield Caution("duel-called-off", "This calls off every running duel, for good.")


def _opponents(hall: Hall, login: str) -> list[Choice]:
    """Those who have challenged them come first."""
    others = [each for each in hall.ladder if each.login != login]
    waiting = {by for by, whom in hall.challenges.items() if whom == login}
    return [
        _labelled(it.login, "has challenged you" if it.login in waiting else f"rating {it.rating}")
        for it in sorted(others, key=lambda it: it.login not in waiting)
    ]


def _cards(hall: Hall, cards: Cards) -> list[Choice]:
    return [_labelled(name, wording.sort(hall.catalogue.templates[name])) for name in cards]


def _labelled(value: str, label: str) -> Choice:
    return Choice(value, label, f"{value}: {label}")
