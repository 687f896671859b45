"""The size of a game's notes. It depends only on the rulebook, so it gives no secret away.

A player's own values and things must be in every note, so the size has room for the most that the
rules could give anyone. Lines can wait for a later note, so they need only some room.
"""

from collections.abc import Collection, Iterator

from itlives.rules import limits
from itlives.rules.refusal import Place, Refusal
from itlives.rules.rulebook.articles import Attribute
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.words import quoted

_ROOM_FOR_LINES = 512
_ID_BYTES = len("t1000000")
_PUNCTUATION = len('"":"",')
_BYTES_PER_CHARACTER = len(r"\u0001")  # The most that JSON takes for one.


def note_size(rulebook: Rulebook, changed: Collection[str]) -> int:
    """Return the bytes in each note. `changed` names the Attributes that some effect changes."""
    parts = dict(_largest_parts(rulebook, changed))
    size = max(limits.NOTE_BYTES, sum(parts.values()) + _ROOM_FOR_LINES)
    room = limits.ALL_NOTES_BYTES // rulebook.most_players
    if size <= room:
        return size
    largest = max(parts, key=parts.__getitem__)
    reason = (
        f"A player's own secrets could need a note of {size:,} bytes, mostly for "
        f"{quoted(str(largest[1]))}, and each of {rulebook.most_players} players has room for "
        f'{room:,}. Allow fewer players or things, list a word\'s values with "among", '
        'or lower the "max" of the longest text that a Move takes.'
    )
    raise Refusal("too-long", reason, *largest)


def _largest_parts(rulebook: Rulebook, changed: Collection[str]) -> Iterator[tuple[Place, int]]:
    own = [name for name, seen_by in rulebook.secrets.items() if seen_by == "owner"]
    place = max((name for name in own if name in rulebook.places), key=len, default="")
    templates = rulebook.thing_templates if place else {}
    if things := sum(template.stock for template in templates.values()):
        yield ("place", place), things * (_ID_BYTES + len(place) + _PUNCTUATION)
    for name, attribute in rulebook.attributes.items():
        if name in own:
            holders, holder_bytes = 1, limits.NAME
        elif name in changed and name not in rulebook.secrets:
            kinds = ((it.stock, ("thing", kind, *it.tags)) for kind, it in templates.items())
            holders, holder_bytes = (
                sum(stock for stock, of in kinds if attribute.of in of),
                _ID_BYTES,
            )
        else:
            continue
        if holders:
            entry = holder_bytes + _longest_value(rulebook, attribute) + _PUNCTUATION
            yield ("attribute", name), len(name) + _PUNCTUATION + holders * entry


def _longest_value(rulebook: Rulebook, attribute: Attribute) -> int:
    if attribute.is_ == "number":
        return max(len(str(attribute.min)), len(str(attribute.max)))
    if attribute.among:
        return max(len(word.encode()) for word in attribute.among)
    if attribute.is_ == "word":
        keys = (key for move in rulebook.moves.values() for key in move.keys.values())
        texts = [key.most_characters for key in keys if key.is_ == "text"]
        return _BYTES_PER_CHARACTER * max([limits.NAME, *texts])
    return {"thing": _ID_BYTES, "player": limits.NAME}.get(attribute.is_, 2 * limits.NAME + 1)
