"""The cards of one rulebook, and the rules that they make. A card's edits are those of a Change."""

from contextlib import suppress
from functools import cached_property, lru_cache

from itlives.games.chess.geometry.army import Army
from itlives.games.chess.rulebook import piece_checks
from itlives.games.chess.rulebook.armies import compile_army
from itlives.games.chess.rulebook.articles import Moving, PieceRule, keys_that_a_card_alters
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules import edits, limits, work
from itlives.rules.edits import Label
from itlives.rules.model import Model
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.editing import EditedRulebook
from itlives.rules.words import quoted

MAX_EDITS = limits.EDITS // 5


class Deck:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self.army = lru_cache(maxsize=256)(self._compile)
        """Takes a side and the names of the cards in force for it, and returns its `Army`."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The cards that are dealt: all but the marked ones, and those that no longer fit."""
        rulebook = self._rulebook
        unmarked = (name for name in rulebook.cards if ("card", name) not in rulebook.marked)
        with work.uncharged():
            return tuple(name for name in unmarked if fits(rulebook, name))

    def _compile(self, side: int, cards: tuple[str, ...]) -> Army:
        if not cards:
            return self._rulebook.opening.armies[side]
        rulebook = self._rulebook
        with work.uncharged():
            for name in cards:
                with suppress(Refusal):  # An earlier card may have removed what this one alters.
                    rulebook = rules_with_card(rulebook, name)[0]
            return compile_army(rulebook, side)


def fits(rulebook: Rulebook, name: str) -> bool:
    """Return False if a Change has taken away what a card needs, or does what it would do."""
    try:
        check_card(rulebook, name)
    except Refusal:
        return False
    return True


def check_card(rulebook: Rulebook, name: str) -> None:
    """Refuse a card that would break the rules, or would not change them."""
    changed = rules_with_card(rulebook, name)[0]
    try:
        piece_checks.check_whole_set(changed)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.reason, "edits") from None
    old, new = rulebook.opening.armies[0], compile_army(changed, 0)
    if (old.pieces, old.restrictions) == (new.pieces, new.restrictions):
        raise Refusal("no-effect", "This card would change nothing. Give it other edits.", "edits")


def rules_with_card(rulebook: Rulebook, name: str) -> tuple[Rulebook, list[Label]]:
    """Return the rules while a card is in force, and the articles that it alters.

    A `Refusal` points at one of the card's edits.
    """
    written = rulebook.cards[name].edits
    if not 0 < len(written) <= MAX_EDITS:
        raise Refusal("too-long", f"A card is small. Give it 1 to {MAX_EDITS} edits.", "edits")
    for index, node in enumerate(written):
        with within("edits", index):
            _check_edit(rulebook, edits.read_edit(node, rulebook.written, "alter piece: knight"))
    edited = EditedRulebook(rulebook, written)
    try:
        new = rulebook.revised(edited.written)
        piece_checks.check_names(new)
    except Refusal as refusal:
        raise edited.trace_to_edit(refusal) from None
    return new, list(dict.fromkeys(edited.labels))


def _check_edit(rulebook: Rulebook, edit: edits.Edit) -> None:
    is_moving = edit.head == "alter-rule" and edits.find(rulebook.written, edit) == "moving"
    if edit.head != "alter-piece" and not is_moving:
        reason = 'A card changes only how pieces move. Use "alter piece" or "alter rule: moving".'
        raise Refusal("bad-value", reason, edit.head)
    model: type[Model] = PieceRule if edit.kind == "piece" else Moving
    allowed = keys_that_a_card_alters(model)
    for key in edit.keys:
        is_known = key in model.known_keys()
        if key.removeprefix("more-") not in allowed and (is_known or edit.kind == "rule"):
            reason = f"A card can't change {quoted(key)}. Use {', '.join(sorted(allowed))}."
            raise Refusal("unknown-key", reason, key)
