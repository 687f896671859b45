"""Reading orders, units and powers as players type them.

Punctuation means nothing within an order, so `A par - bur`, `a Paris->Burgundy` and `A par to bur`
are all the same. A text is cut into words, each word becomes a token, and the kinds of the tokens
are matched against the few forms that an order can have.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.map import ARMY, COASTS, FLEET, NOUNS, Map, Unit
from itlives.games.diplomacy.adjudicator.orders import (
    BUILD,
    CONVOY,
    DISBAND,
    HOLD,
    MOVE,
    SUPPORT,
    WAIVE,
    Order,
)
from itlives.rules import work
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, quoted, suggest, with_a

MAX_ORDER_LENGTH = 300
Words = tuple[str, ...]


class Token(NamedTuple):
    symbol: str
    """One letter, which stands for it in `_FORMS`. It is empty for a word that means nothing."""
    value: str = ""


def words_in(text: str) -> Words:
    return tuple(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))


_SPELLINGS = {
    Token("k", ARMY): "a, army",
    Token("k", FLEET): "f, fleet",
    Token("h"): "h, hold, holds, stand, stands",
    Token("m"): "m, move, moves, to, r, retreat, retreats",
    Token("s"): "s, sup, support, supports",
    Token("c"): "c, convoy, convoys",
    Token("v"): "via, vc, via c, via convoy, by convoy",
    Token("b"): "b, build, builds",
    Token("d"): "d, disband, disbands, remove, destroy",
    Token("w"): "waive, waives, waived",
    Token(""): "the, in, at, from",
    **{Token("o", coast): f"{coast}, {words}" for coast, words in COASTS.items()},
}
KEYWORDS: Mapping[Words, Token] = {
    words_in(text): token for token, texts in _SPELLINGS.items() for text in texts.split(",")
}

# `p` is a land province, `z` is a sea, and `o` is a coast.
_UNIT = "(?P<kind>k)?(?P<site>[pz]o?)"
_HELPED = "(?P<helped_kind>k)?(?P<helped>[pz]o?)"
_TO = "m*(?P<to>[pz]o?)"
_ROUTE = "(?:m*z)+"
"""The seas that an army is to cross. They only show that it wants a convoy (DATC 4.A.6)."""
_FORMS = [
    (verb, re.compile(form))
    for verb, form in (
        (HOLD, f"{_UNIT}h"),
        (MOVE, f"{_UNIT}{_TO}(?P<via_convoy>v)?"),
        (MOVE, f"{_UNIT}(?P<via_convoy>{_ROUTE})m*(?P<to>p)v?"),
        (SUPPORT, f"{_UNIT}s{_HELPED}(?:m?h|(?:{_ROUTE})?{_TO}v?)?"),
        (CONVOY, f"{_UNIT}c{_HELPED}(?:{_ROUTE})?{_TO}"),
        (BUILD, f"b{_UNIT}"),
        (BUILD, f"{_UNIT}b"),
        (DISBAND, f"d{_UNIT}"),
        (DISBAND, f"{_UNIT}d"),
        (WAIVE, "wb?"),
    )
]
_LIST_NUMBER = re.compile(r"^\s*[0-9]+[.)]\s+")
_EXAMPLES = (
    '"A par - bur", "A mar S A par - bur", "F nth C A lon - bel", "A ven H" or "build A par"'
)


def spellings_of(map_: Map, province: str) -> list[str]:
    return [province, map_.provinces[province].title, *map_.provinces[province].also]


class Reader:
    """Reads text that is about one map. Every method raises a `Refusal` if it can't."""

    def __init__(self, map_: Map) -> None:
        self._map = map_
        self._known = {
            **{words_in(power.adjective): Token("") for power in map_.powers.values()},
            **KEYWORDS,
            **{
                words_in(text): Token("z" if map_.is_sea(name) else "p", name)
                for name in map_.provinces
                for text in spellings_of(map_, name)
            },
        }
        self._longest = max(map(len, self._known))

    def orders(self, text: str) -> list[Order]:
        return [self.order(part) for part in split_orders(text)]

    def order(self, text: str) -> Order:
        tokens = self._tokens(_LIST_NUMBER.sub("", text))
        for verb, form in _FORMS:
            if (parts := _match(form, tokens)) is not None:
                via_convoy = parts.pop("via_convoy", None) is not None
                return Order(verb, **parts, via_convoy=via_convoy)
        reason = f"{quoted(text)} is not one whole order. Write orders such as {_EXAMPLES}"
        raise Refusal("bad-orders", f"{reason}, with commas between them.")

    def unit(self, power: str, text: str) -> Unit:
        parts = _match(re.compile(_UNIT), self._tokens(text))
        if parts is None or "kind" not in parts:
            reason = f'{quoted(text)} is not a unit. Write one such as "A par" or "F stp(sc)".'
            raise Refusal("bad-value", reason)
        return place_unit(self._map, power, parts["kind"], parts["site"])

    def power(self, text: str) -> str:
        """Read a power's name, title or adjective, or the first three or more letters of one."""
        wanted, powers = " ".join(words_in(text)), self._map.powers
        spellings = {
            name: [" ".join(words_in(each)) for each in power.spellings(name)]
            for name, power in powers.items()
        }
        exact = [name for name in powers if wanted in spellings[name]]
        begun = [name for name in powers if any(it.startswith(wanted) for it in spellings[name])]
        if len(found := exact or (begun if len(wanted) >= 3 else [])) == 1:
            return found[0]
        raise Refusal("bad-value", f"{quoted(text)} is not a power. {suggest(wanted, powers)}")

    def powers(self, text: str) -> list[str]:
        """Read a list of powers. If it has no commas, spaces separate them."""
        parts = [part for part in re.split("[,;>\n]", text) if words_in(part)]
        names = []
        for part in parts:
            try:
                names.append(self.power(part))
            except Refusal:
                names += (self.power(word) for word in words_in(part) if word not in ("and", "or"))
        return list(dict.fromkeys(names))

    def has_other_reading(self, words: Words) -> bool:
        """Return whether the words of one name also read as several shorter names or keywords."""
        return all(isinstance(token, Token) for token in self._cut(words, len(words) - 1))

    def _cut(self, words: Words, longest: int) -> Iterator[Token | str]:
        """Yield the token for the longest known phrase at each point, or else the unknown word."""
        start = 0
        while start < len(words):
            ends = range(min(len(words), start + longest), start, -1)
            end = next((end for end in ends if words[start:end] in self._known), None)
            yield self._known[words[start:end]] if end else words[start]
            start = end or start + 1

    def _tokens(self, text: str) -> list[Token]:
        if len(text) > MAX_ORDER_LENGTH:
            reason = f"One order has at most {MAX_ORDER_LENGTH} characters."
            raise Refusal("too-long", f"{reason} Put commas between your orders.")
        work.spend(work.FORMULA_CHARACTER * len(text))
        tokens = []
        for token in self._cut(words_in(text), self._longest):
            if isinstance(token, str):
                reason = (
                    f"In {quoted(text)}, {quoted(token)} is no province and no word of an order."
                )
                raise Refusal("bad-orders", f"{reason} {self._suggest(token)}")
            if token.symbol:
                tokens.append(token)
        return tokens

    def _suggest(self, word: str) -> str:
        provinces = self._map.provinces.items()
        begun = [f'"{name}" for {it.title}' for name, it in provinces if _begins(it.title, word)]
        if 0 < len(begun) <= 5:
            return f"Write {join_words(begun, 'or')}."
        hint = suggest(word, (" ".join(words) for words in self._known if len(words[0]) > 2))
        return hint if hint.startswith("Did") else "The map shows each province's name."


def split_orders(text: str) -> list[str]:
    """Cut a text at each comma, semicolon or line end."""
    return [part.strip() for part in re.split("[,;\uff0c\uff1b\r\n]", text) if words_in(part)]


def place_unit(map_: Map, power: str, kind: str, site: str) -> Unit:
    """Return a unit, or refuse a site where it can't stand. An army's coast is ignored."""
    unit = Unit(power, kind, site)
    sites, title = map_.sites_in(unit.province, kind), map_.title(unit.province)
    if not sites:
        reason = (
            f"{quoted(str(unit))} has nowhere to stand: {title} can't hold {with_a(NOUNS[kind])}"
        )
        raise Refusal("bad-value", f"{reason}. Change its kind or its province.")
    if site not in sites and sites != (unit.province,):
        choices = join_words((f'"{Unit(power, kind, each)}"' for each in sites), "or")
        raise Refusal("bad-value", f"A fleet in {title} needs one of its coasts. Write {choices}.")
    return unit if site in sites else Unit(power, kind, sites[0])


def _begins(title: str, word: str) -> bool:
    return len(word) > 1 and title.casefold().startswith(word)


def _match(form: re.Pattern[str], tokens: Sequence[Token]) -> dict[str, str] | None:
    """Return the value of each named part of a form, if the tokens have that form."""
    if match := form.fullmatch("".join(token.symbol for token in tokens)):
        return {
            name: "/".join(token.value for token in tokens[slice(*match.span(name))])
            for name, text in match.groupdict().items()
            if text
        }
    return None
