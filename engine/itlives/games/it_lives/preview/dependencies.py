"""Finds the sections of the state that a Move depends on, and the sections that it can change.

Each player Attribute and each balance is a section. The spare parts are another, and one last
section holds everything else.
It is safe to name too many sections: the check then gives a warning instead of a failure.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.rulebook.articles import SHELLEYS_MOVES
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.state import ItLivesState
from itlives.rules import fields
from itlives.rules.formula import ParsedFormula
from itlives.rules.model import Model, Node
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import BALANCES, MoveRule
from itlives.rules.rulebook.checking import OFFER_MOVES
from itlives.rules.type_check import change_of

_SPARES, _THE_REST = "spares", ItLives.name
_SECTIONS_BY_EVENT = {
    **dict.fromkeys(("moved", "rolled", "cast", "picked", "told", "initiative-won"), ()),
    **dict.fromkeys(("part-found", "part-granted"), (_SPARES,)),
}
_REFUSALS_IN_ANY_STATE = ("unknown-template", "self-target", "bad-value")


def changed_by_event(kind: str) -> tuple[str, ...]:
    return _SECTIONS_BY_EVENT.get(kind, (_SPARES, _THE_REST))


def changed_by_move(state: ItLivesState, move: str) -> set[str] | None:
    """Return the Attributes that a Move can change, or None if it can change all of them."""
    if (
        move in ("join", *SHELLEYS_MOVES)
        or state.rulebook.phases
        or move not in state.rulebook.moves
    ):
        return None
    triggers = state.compiled.cost_analysis.worst_case[move].triggers
    return {name for name in state.rulebook.player_attributes if change_of(name) in triggers}


def tested_after_moves(state: ItLivesState) -> set[str]:
    """Return the sections that the Winning Condition reads."""
    names = set(_words_in(state.round.win if state.round else ()))
    sections = _sections_for(state.rulebook, names)
    if names <= {*state.rulebook.player_attributes, *BALANCES}:
        sections.remove(_THE_REST)
    return sections


def depends_on(state: ItLivesState, keys: Mapping[str, Node], refusal: Refusal | None) -> set[str]:
    """Return the sections that decide this refusal or, with no refusal, how the Move plays."""
    rulebook, move = state.rulebook, str(keys["move"])
    rule = rulebook.moves.get(move)
    if rulebook.general_attributes or rulebook.phases or (rule is None and move in OFFER_MOVES):
        return {*rulebook.player_attributes, *BALANCES, _SPARES, _THE_REST}
    if rule and refusal and refusal.code not in _requirement_codes(rule):
        if refusal.code in _REFUSALS_IN_ANY_STATE:
            return set()
        if refusal.code == "no-such-player" and _names_unknown_login(state, keys, refusal):
            return set()
        has_fixed_cost = all(cost.constant is not None for cost in rule.cost.values())
        if refusal.code == "cannot-pay" and has_fixed_cost and move != "join":
            return set(rule.cost)  # If the dice put the player out, the Move is refused anyway.
    guard_words = re.findall("[a-z0-9]+", str(keys.get("only-if", "")).lower())
    names = {*guard_words, *_words_in(rule), *_words_in_provisions(rulebook)}
    if rule and any(key.is_ == "part" for key in rule.keys.values()):
        names.add(_SPARES)  # The id of a part depends on how many were found before it.
    return _sections_for(rulebook, names)


def _requirement_codes(rule: MoveRule) -> set[str]:
    """Return the refusal codes of the Move's own requirements, which can test anything."""
    on_keys = (requirement for key in rule.keys.values() for requirement in key.where)
    return {requirement.code for requirement in (*on_keys, *rule.requires)}


def _names_unknown_login(state: ItLivesState, keys: Mapping[str, Node], refusal: Refusal) -> bool:
    value = keys.get(str(refusal.at[0])) if refusal.at else None
    return isinstance(value, str) and fields.login(value) not in state.accounts


def _sections_for(rulebook: Rulebook, names: set[str]) -> set[str]:
    """Return the sections that rules with these names in them may read."""
    sections = {name for name in rulebook.player_attributes if names & {name, change_of(name)}}
    if not names.isdisjoint((_SPARES, "holding", "market")):
        sections.add(_SPARES)
    return sections | names.intersection(BALANCES) | {_THE_REST}


@lru_cache(maxsize=4)
def _words_in_provisions(rulebook: Rulebook) -> frozenset[str]:
    """Return the words in every rule, Weather and special, because any Move may trigger them.

    Without the cache, the time would grow with the number of Moves times the rulebook's size.
    """
    return frozenset(_words_in([provision for *_, provision in rulebook.provisions()]))


def _words_in(value: object) -> Iterator[str]:
    """Yield every name in a piece of the rulebook, along with other strings that do no harm."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, ParsedFormula):
        yield from _words_in([*value.paths, *(count.word.word for count in value.counts)])
    elif isinstance(value, Model):
        yield from _words_in(list(vars(value).values()))
    elif isinstance(value, Mapping):
        yield from _words_in(list(value.items()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _words_in(item)
