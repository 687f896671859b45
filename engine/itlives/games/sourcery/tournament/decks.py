"""The Moves that manage a deck: entering, leaving, swapping a card, and uploading."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from itlives.games.sourcery.duel import steps
from itlives.games.sourcery.duel.placing import check_level
from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.pieces import programs
from itlives.games.sourcery.pieces.programs import Setting
from itlives.games.sourcery.rulebook.rulebook import Cards, Rulebook
from itlives.games.sourcery.state import SourceryState
from itlives.ledger.move import Move, MoveWithEntry, Plan
from itlives.ledger.outcome import Outcome
from itlives.rules import limits
from itlives.rules.fields import OneOrMore, Series, Text, Word
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize, quoted, suggest

OWN = "own"
"""The `deck` that a player names to list their own cards."""
_CARDS_HELP = 'all its cards, in lines such as "4 salamander"'
_CARD_LINE = re.compile(r"(?:([0-9]{1,3})-?)?((?:[x\u00d7]-)?(.+))")


def _as_lines(written: object) -> object:
    """Also accept cards as a mapping such as `salamander: 4`, as in `state --json`."""
    if isinstance(written, dict) and all(isinstance(count, str) for count in written.values()):
        return [f"{count} {name}" for name, count in written.items()]
    return written


_Lines = Annotated[Series[Text], BeforeValidator(_as_lines)]


class EnterTournament(Move):
    deck: Word = Field(
        title="the cards that you begin with", description='a starter deck, or "own"'
    )
    cards: _Lines = Field((), description=f'for "own": {_CARDS_HELP}')


class SwapCard(Move):
    add: Word = Field(title="a spare card", description="a spare card, to go into the deck")
    remove: Word = Field(title="a card of the deck", description="the card to take out of the deck")


class UploadDeck(MoveWithEntry):
    cards: _Lines = Field(description=_CARDS_HELP)
    program: OneOrMore[Any] = Field((), description="settings that its cards are placed with")


def enter(game: SourceryState, move: EnterTournament) -> Plan:
    game.check_newcomer(move.player)
    rulebook = game.rulebook
    if move.deck == OWN:
        if not move.cards:
            raise Refusal("missing-key", f'Your own deck needs "cards": {_CARDS_HELP}.', "cards")
        entrant = Entrant(move.player, read_cards(rulebook, "cards", move.cards), None)
        check_first_deck(rulebook, entrant)
    elif move.deck not in rulebook.starters:
        fix = suggest(move.deck, [*rulebook.starters, OWN])
        raise Refusal("bad-value", f"There is no deck {quoted(move.deck)}. {fix}", "deck")
    elif move.cards:
        reason = f'A starter deck has its own cards. Leave them out, or write "deck: {OWN}".'
        raise Refusal("unknown-key", reason, "cards")
    else:
        entrant = Entrant(move.player, rulebook.starter_deck(move.deck), move.deck)
    return game.plan_entering(entrant, "tournament-entered", starter=entrant.starter)


def leave(game: SourceryState, move: Move) -> Plan:
    entrant = game.find_entrant(move.player)
    for duel in game.duels_of(move.player):
        reason = f'{move.player} is in duel {duel.number}. Finish it, or "resign".'
        raise Refusal("in-a-duel", reason, "player")

    def play(outcome: Outcome) -> None:
        game.withdraw(move.player)
        game.challenges = {
            challenger: target
            for challenger, target in game.challenges.items()
            if target != move.player
        }
        game.entrants = {
            login: other for login, other in game.entrants.items() if other is not entrant
        }
        won = sum(entrant.spares.values())
        outcome.record("tournament-left", player=move.player, rating=entrant.rating, won_cards=won)

    return Plan(play)


def swap_card(game: SourceryState, move: SwapCard) -> Plan:
    entrant, names = game.find_entrant(move.player), []
    for key, spelling, held in (
        ("add", move.add, entrant.spares),
        ("remove", move.remove, entrant.deck),
    ):
        names.append(game.rulebook.find(spelling, key, among=held).name)
        if names[-1] not in held:
            where = "among the spare cards" if key == "add" else "in the deck"
            reason = f"There is no {names[-1]} {where}. {suggest(names[-1], held)}"
            raise Refusal("no-such-card", reason, key)
    add, remove = names
    if add == remove:
        raise Refusal("bad-deck", "That would change nothing. Remove another card.", "remove")
    after = _with_deck(entrant, Counter(entrant.deck) + Counter([add]) - Counter([remove]))
    # Check only the new card. A Change can make several cards illegal, and a swap fixes just one.
    check_card(game.rulebook, after, add, "add")
    return game.plan_entrant_change(after, "card-swapped", add=add, remove=remove)


def upload(game: SourceryState, move: UploadDeck) -> Plan:
    """Judge `upload-deck`, which rearranges the cards that a player owns and sets their program."""
    entrant = game.find_entrant(move.player)
    if move.entry.path and not move.entry.signed:
        reason = (
            f"A deck is uploaded with a signature, and {move.player} has no key. Register one "
            'with "itlives move register-key key=FILE", and upload it again once that has landed.'
        )
        raise Refusal("unsigned", reason, "player")
    deck = read_cards(game.rulebook, "cards", move.cards)
    for name in deck - entrant.owned:
        reason = (
            f"{move.player} has {entrant.owned[name]} of the {name}, and this has {deck[name]}."
        )
        raise Refusal("no-such-card", f"{reason} Use the cards that you own.", "cards")
    after = _with_deck(entrant, deck)
    check_deck(game.rulebook, after, "cards")
    program = read_program(game.rulebook, after.owned, move.program)
    return game.plan_entrant_change(
        after._replace(program=program), "deck-uploaded", settings=len(program)
    )


def read_cards(rulebook: Rulebook, key: str, written: Sequence[str]) -> Counter[str]:
    """Parse lines such as `4 salamander`. A refusal points at the line under `key`."""
    cards = Counter[str]()

    def step(text: str) -> None:
        match = _CARD_LINE.fullmatch(normalize(text))
        assert match
        template = rulebook.get(match[2]) or rulebook.find(match[3])  # "4 x-ray", "4 x imp"
        cards[template.name] += int(match[1] or 1)

    steps.run_each(key, written, step, "Line", limits.ARTICLES)
    return +cards


def read_program(rulebook: Rulebook, owned: Cards, written: Sequence[Node]) -> tuple[Setting, ...]:
    """Parse a deck's settings, and check each one against its card."""
    settings: list[Setting] = []

    def step(keys: Node) -> None:
        setting = Setting.read(keys, rulebook.language)
        template = rulebook.find(setting.piece, "piece", among=owned)
        if template.name not in owned:
            reason = f"The {template.name} is not among the cards. Leave this setting out."
            raise Refusal("no-such-card", reason, "piece")
        programs.apply_setting(setting, programs.default_program(template, 0), template.modes)
        settings.append(setting)

    steps.run_each("program", written, step)
    return tuple(settings)


def check_first_deck(rulebook: Rulebook, entrant: Entrant) -> None:
    """Refuse a deck that a newcomer can't choose."""
    for name in entrant.deck:
        if rulebook.templates[name].retired:
            raise Refusal("no-such-card", f"The {name} is retired. Choose another.", "cards")
    check_deck(rulebook, entrant, "cards")


def check_deck(rulebook: Rulebook, entrant: Entrant, at: str) -> None:
    """Refuse a deck that has the wrong size, too many of a card, or a card of too high a level."""
    size, wanted = sum(entrant.deck.values()), rulebook.tournament.deck_size
    if size != wanted:
        fix = f"{'Add' if size < wanted else 'Take out'} {abs(wanted - size)}."
        raise Refusal("bad-deck", f"A deck has {wanted} cards, and this has {size}. {fix}", at)
    for name in entrant.deck:
        check_card(rulebook, entrant, name, at)


def check_card(rulebook: Rulebook, entrant: Entrant, name: str, at: str) -> None:
    """Refuse a card of a deck if its level is too high, or the deck has too many of it."""
    template, count = rulebook.templates[name], entrant.deck[name]
    check_level(rulebook, template, entrant.login, rulebook.level(entrant), at)
    if count > (most := rulebook.tournament.copies) and template.kind != "generator":
        reason = f"The deck would have {count} of the {name}. Keep to {most}."
        raise Refusal("bad-deck", reason, at)


def _with_deck(entrant: Entrant, deck: Counter[str]) -> Entrant:
    """Return the entrant with this deck. The rest of their cards become spares."""
    return entrant._replace(deck=dict(deck), spares=dict(entrant.owned - deck))
