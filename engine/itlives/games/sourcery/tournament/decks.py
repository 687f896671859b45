"""Choosing a deck, swapping a won card into it, and uploading it with its triggers set."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from itlives.core.move import Entered, Move, Plan
from itlives.core.outcome import Outcome
from itlives.games.sourcery import terms
from itlives.games.sourcery.duel import steps
from itlives.games.sourcery.duel.placing import check_level
from itlives.games.sourcery.pieces import programs
from itlives.games.sourcery.pieces.catalogue import Cards, Catalogue
from itlives.games.sourcery.pieces.programs import Setting
from itlives.games.sourcery.tournament.hall import Entrant, Hall
from itlives.language import limits
from itlives.language.fields import OneOrMore, Series, Text, Word
from itlives.language.model import Node
from itlives.language.refusal import Refusal
from itlives.language.words import advice, fold, quoted

OWN = "own"
_CARDS = '40 cards, in lines such as "4 salamander"'
_COUNTED = re.compile(r"(?:([0-9]{1,3})-?)?((?:[x\u00d7]-)?(.+))")


def _as_lines(written: object) -> object:
    """Cards may also be written as the state has them, as in `salamander: 4`."""
    if isinstance(written, dict) and all(isinstance(each, str) for each in written.values()):
        return [f"{count} {name}" for name, count in written.items()]
    return written


_Lines = Annotated[Series[Text], BeforeValidator(_as_lines)]


class EnterTournament(Move):
    deck: Word = Field(
        title="the cards that you begin with", description='a starter deck, or "own"'
    )
    cards: _Lines = Field((), description=f'for "own": {_CARDS}')


class SwapCard(Move):
    add: Word = Field(title="a spare card", description="a spare card, to go into the deck")
    remove: Word = Field(title="a card of the deck", description="the card that makes way")


class UploadDeck(Entered):
    cards: _Lines = Field(description=_CARDS)
    program: OneOrMore[Any] = Field((), description="settings that its cards are placed with")


def enter(hall: Hall, move: EnterTournament) -> Plan:
    hall.check_newcomer(move.player)
    catalogue = hall.catalogue
    if move.deck == OWN:
        if not move.cards:
            raise Refusal("missing-key", f'Your own deck needs "cards": {_CARDS}.', "cards")
        entrant = Entrant(move.player, read_cards(catalogue, "cards", move.cards), None)
        for name in entrant.deck:
            if catalogue.templates[name].retired:
                raise Refusal("no-such-card", f"The {name} is retired. Choose another.", "cards")
        check_deck(catalogue, entrant, "cards")
    elif move.deck not in catalogue.starters:
        fix = advice(move.deck, [*catalogue.starters, OWN])
        raise Refusal("bad-value", f"There is no deck {quoted(move.deck)}. {fix}", "deck")
    elif move.cards:
        reason = f'A starter deck has its own cards. Leave them out, or write "deck: {OWN}".'
        raise Refusal("unknown-key", reason, "cards")
    else:
        entrant = Entrant(move.player, catalogue.starters[move.deck].cards, move.deck)
    return hall.enrolling(entrant, "tournament-entered", starter=entrant.starter)


def leave(hall: Hall, move: Move) -> Plan:
    entrant = hall.entrant(move.player)
    for duel in hall.duels_of(move.player):
        reason = f'{move.player} is in duel {duel.number}. Finish it, or "resign".'
        raise Refusal("in-a-duel", reason, "player")

    def play(outcome: Outcome) -> None:
        hall.withdraw(move.player)
        hall.challenges = {by: whom for by, whom in hall.challenges.items() if whom != move.player}
        hall.entrants = {login: it for login, it in hall.entrants.items() if it is not entrant}
        won = sum(entrant.owned.values()) - terms.DECK
        outcome.record("tournament-left", player=move.player, rating=entrant.rating, won_cards=won)

    return Plan(play)


def swap_card(hall: Hall, move: SwapCard) -> Plan:
    entrant, names = hall.entrant(move.player), []
    for key, spelling, held in (
        ("add", move.add, entrant.spares),
        ("remove", move.remove, entrant.deck),
    ):
        names.append(hall.catalogue.find(spelling, key, among=held).name)
        if names[-1] not in held:
            where = "among the spare cards" if key == "add" else "in the deck"
            reason = f"There is no {names[-1]} {where}. {advice(names[-1], held)}"
            raise Refusal("no-such-card", reason, key)
    add, remove = names
    if add == remove:
        raise Refusal("bad-deck", "That would change nothing. Remove another card.", "remove")
    after = _with_deck(entrant, Counter(entrant.deck) + Counter([add]) - Counter([remove]))
    _check_card(hall.catalogue, after, add, "add")  # Or a Change could bar the way to a legal deck.
    return hall.enrolling(after, "card-swapped", add=add, remove=remove)


def upload(hall: Hall, move: UploadDeck) -> Plan:
    entrant = hall.entrant(move.player)
    if move.entry.path and not move.entry.signed:
        reason = (
            f"A deck is uploaded with a signature, and {move.player} has no key. Register one "
            'with "itlives move register-key key=FILE", and upload it again once that has landed.'
        )
        raise Refusal("unsigned", reason, "player")
    deck = read_cards(hall.catalogue, "cards", move.cards)
    for name in deck - entrant.owned:
        reason = (
            f"{move.player} has {entrant.owned[name]} of the {name}, and this has {deck[name]}."
        )
        raise Refusal("no-such-card", f"{reason} Use the cards that you own.", "cards")
    after = _with_deck(entrant, deck)
    check_deck(hall.catalogue, after, "cards")
    program = read_program(hall.catalogue, after.owned, move.program)
    return hall.enrolling(after._replace(program=program), "deck-uploaded", settings=len(program))


def read_cards(catalogue: Catalogue, key: str, written: Sequence[str]) -> Counter[str]:
    cards = Counter[str]()

    def step(text: str) -> None:
        match = _COUNTED.fullmatch(fold(text))
        assert match
        template = catalogue.get(match[2]) or catalogue.find(match[3])  # "4 x-ray", "4 x imp"
        cards[template.name] += int(match[1] or 1)

    steps.take(key, written, step, "Line", limits.ARTICLES)
    return +cards


def written_cards(cards: Cards) -> list[str]:
    return [f"{count} {name}" for name, count in cards.items()]


def read_program(
    catalogue: Catalogue, owned: Cards, written: Sequence[Node]
) -> tuple[Setting, ...]:
    settings: list[Setting] = []

    def step(keys: Node) -> None:
        setting = Setting.read(keys)
        template = catalogue.find(setting.piece, "piece", among=owned)
        if template.name not in owned:
            reason = f"The {template.name} is not among the cards. Leave this setting out."
            raise Refusal("no-such-card", reason, "piece")
        programs.apply(setting, programs.as_printed(template, 0), template.modes)
        settings.append(setting)

    steps.take("program", written, step)
    return tuple(settings)


def check_deck(catalogue: Catalogue, entrant: Entrant, at: str) -> None:
    if (size := sum(entrant.deck.values())) != terms.DECK:
        fix = f"{'Add' if size < terms.DECK else 'Take out'} {abs(terms.DECK - size)}."
        raise Refusal("bad-deck", f"A deck has {terms.DECK} cards, and this has {size}. {fix}", at)
    for name in entrant.deck:
        _check_card(catalogue, entrant, name, at)


def _check_card(catalogue: Catalogue, entrant: Entrant, name: str, at: str) -> None:
    template, count = catalogue.templates[name], entrant.deck[name]
    check_level(template, entrant.login, entrant.level, at)
    if count > terms.OF_A_KIND and template.kind != "generator":
        reason = f"The deck would have {count} of the {name}. Keep to {terms.OF_A_KIND}."
        raise Refusal("bad-deck", reason, at)


def _with_deck(entrant: Entrant, deck: Counter[str]) -> Entrant:
    return entrant._replace(deck=dict(deck), spares=dict(entrant.owned - deck))
