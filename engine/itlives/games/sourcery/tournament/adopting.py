"""Making the tournament fit a rulebook that has just come into force."""

from collections import Counter
from dataclasses import replace

from itlives.games.sourcery.state import SourceryState
from itlives.ledger.outcome import Outcome

FILLER = "small vanilla energy generator"
"""A standard piece, so no repeal can take it away."""


def fit_decks(game: SourceryState, outcome: Outcome) -> None:
    """Take away the cards that a repeal has removed, and fill their places in the decks."""
    pieces = game.rulebook.written["piece"]
    for login, entrant in game.entrants.items():
        if not (gone := [name for name in entrant.owned if name not in pieces]):
            continue
        deck, spares = (
            Counter({name: count for name, count in cards.items() if name in pieces})
            for cards in (entrant.deck, entrant.spares)
        )
        deck += Counter({FILLER: sum(entrant.deck.values()) - deck.total()})
        program = tuple(setting for setting in entrant.program if game.rulebook.get(setting.piece))
        game.put_entrant(entrant._replace(deck=dict(deck), spares=dict(spares), program=program))
        lost = [name for name in gone for _ in range(entrant.owned[name])]
        outcome.record("cards-repealed", player=login, cards=lost)


def fit_duels(game: SourceryState) -> None:
    """After an upgrade, running duels keep their articles and take the new edition's language."""
    language, settings = game.rulebook.language, game.rulebook.settings
    game.running = {
        number: duel
        if duel.rulebook.language is language
        else duel._replace(rulebook=replace(duel.rulebook, language=language, settings=settings))
        for number, duel in game.running.items()
    }
