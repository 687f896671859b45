"""Which parts of the state a Move depends on, and which it could change.

The state is divided into each Attribute of the players, the spare parts, and all the rest.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from itlives.core.accounts import BALANCES
from itlives.games.it_lives.book.articles import SHELLEYS_MOVES, MoveRule
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.game import ItLives
from itlives.language import fields
from itlives.language.formula import Parsed
from itlives.language.model import Model, Node
from itlives.language.refusal import Refusal
from itlives.language.survey import change_of

_SPARES, _THE_REST = "spares", ItLives.name
_ALTERED_BY = {
    **dict.fromkeys(("moved", "rolled", "cast", "picked", "told", "initiative-won"), ()),
    **dict.fromkeys(("part-found", "part-granted"), (_SPARES,)),
}
_NEVER_LEGAL = ("unknown-template", "self-target", "bad-value")


def alters(kind: str) -> tuple[str, ...]:
    return _ALTERED_BY.get(kind, (_SPARES, _THE_REST))


def may_alter(game: ItLives, name: str) -> set[str] | None:
    """The Attributes that a Move could change. Joining gives a player all of them."""
    if name in ("join", *SHELLEYS_MOVES):
        return None
    sets_off = game.table.foresight.most[name].sets_off
    return {each for each in game.table.rulebook.player_attributes if change_of(each) in sets_off}


def watches(game: ItLives) -> set[str]:
    current = game.table.round
    names = set(_words(current.win if current else ()))
    own = {*game.table.rulebook.player_attributes, *BALANCES}
    return _state_sections(game.table.rulebook, names) - (set() if names - own else {_THE_REST})


def depends_on(game: ItLives, keys: Mapping[str, Node], refusal: Refusal | None) -> set[str]:
    rulebook, name = game.table.rulebook, str(keys["move"])
    guard = re.findall("[a-z0-9]+", str(keys.get("only-if", "")).lower())
    rule = rulebook.moves.get(name)
    if rule and refusal and refusal.code not in _own_codes(rule):
        if refusal.code in _NEVER_LEGAL:
            return set()
        if refusal.code == "no-such-player" and _is_a_stranger(game, keys, refusal):
            return set()
        is_fixed = all(cost.constant is not None for cost in rule.cost.values())
        if refusal.code == "cannot-pay" and is_fixed and name != "join":
            return set(rule.cost)  # Someone who has lost their Lab is refused as well.
    names = {*_words((guard, rule)), *_in_general_rules(rulebook)}
    if rule and any(key.is_ == "part" for key in rule.keys.values()):
        names.add(_SPARES)  # The ids of all parts depend on how many have been found.
    return _state_sections(rulebook, names)


def _own_codes(rule: MoveRule) -> set[str]:
    wheres = (each for key in rule.keys.values() for each in key.where)
    return {each.code for each in (*wheres, *rule.requires)}


def _is_a_stranger(game: ItLives, keys: Mapping[str, Node], refusal: Refusal) -> bool:
    written = keys.get(str(refusal.at[0])) if refusal.at else None
    return isinstance(written, str) and fields.login(written) not in game.accounts


def _state_sections(rulebook: Rulebook, names: set[str]) -> set[str]:
    found = {name for name in rulebook.player_attributes if names & {name, change_of(name)}}
    if not names.isdisjoint((_SPARES, "holding", "market")):
        found.add(_SPARES)
    return found | names.intersection(BALANCES) | {_THE_REST}


@lru_cache(maxsize=4)
def _in_general_rules(rulebook: Rulebook) -> frozenset[str]:
    """Any Move may set off a rule, a Weather or a special."""
    return frozenset(_words([provision for *_, provision in rulebook.provisions()]))


def _words(value: object) -> Iterator[str]:
    """Every name in some rules, among other words that do no harm."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Parsed):
        yield from _words([*value.paths, *(count.word.word for count in value.counts)])
    elif isinstance(value, Model):
        yield from _words(list(vars(value).values()))
    elif isinstance(value, Mapping):
        yield from _words(list(value.items()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _words(each)
