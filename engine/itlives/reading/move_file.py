"""Splitting a Move file into its Moves, and reading who sends each and what it is called."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice

from itlives.core.landing import Draft, MoveFile
from itlives.core.move import Move
from itlives.core.signatures import read_signature
from itlives.language import fields, limits
from itlives.language.model import Node, missing
from itlives.language.prose import is_prose
from itlives.language.refusal import Refusal
from itlives.language.words import fold, nearest, quoted
from itlives.reading import ambiguities, autocorrect, documents, plain, typography
from itlives.reading.decoding import decode

_EXAMPLE = 'Write lines such as "player: alice" and "move: join", with a space after each colon.'
_HEADING: dict[str, Callable[[object], str]] = {
    "player": fields.login,
    "move": fields.word,
    "game": fields.word,
}


@dataclass(frozen=True)
class MoveReader:
    """One way to read Move files. With neither option, it is how edition 1 replays them."""

    corrects_slips: bool = False
    """Whether a fence, a full-width colon, a closing full stop and the like simply play."""
    refuses_ambiguity: bool = False
    """Whether to refuse a Move in which a `#` cuts words short or a comma splits a number."""
    found_reader: "MoveReader | None" = None
    """Reads a file that holds a `found`, which must mean the same to every edition."""

    def __call__(self, path: str, content: bytes, signature: bytes | None = None) -> MoveFile:
        """Any bytes give at least one draft. Nothing is raised."""
        file = MoveFile(path, sha256(content).hexdigest(), [], content=content)
        if draft := plain.draft(content):
            file.drafts = [draft]
        else:
            file.drafts, file.reader = self._drafts_or_fault(content), self
        if signature is not None:
            signed = read_signature(signature, content)
            for each in file.drafts:
                each.signature = signed
        return file

    def _drafts_or_fault(self, content: bytes) -> list[Draft]:
        try:
            drafts = self._drafts(content)
        except Refusal as refusal:
            reason = f"{refusal.reason} Nothing in this file plays."
            drafts = [Draft(1, fault=Refusal(refusal.code, reason, line=refusal.line))]
        if self.found_reader and any(draft.fault or draft.move == "found" for draft in drafts):
            other = self.found_reader._drafts_or_fault(content)
            if any(draft.move == "found" for draft in (*drafts, *other)):
                return other
        if self.refuses_ambiguity and not self.corrects_slips:
            _name_the_slip(drafts, content)
        return drafts

    def _drafts(self, content: bytes) -> list[Draft]:
        text = decode(content)
        typed = autocorrect.corrected_text(text) if self.corrects_slips else text
        text = typography.plain(typed)
        restorer = autocorrect.restored if self.corrects_slips else _unchanged
        found = documents.items(text, restorer if self.refuses_ambiguity else None)
        items = list(islice(found, limits.MOVES_IN_A_FILE + 1))
        _check_count(items)
        drafts = [_draft(item, self.corrects_slips) for item in items]
        _check_one_player(drafts)
        if self.refuses_ambiguity:
            ambiguities.check_tabs(typed, items, restorer)
            lines = text.split("\n")
            for draft, item in zip(drafts, items, strict=True):
                _add_ambiguities(draft, item, lines)
        return drafts


read_move_file = MoveReader()
"""As edition 1 replays a file. Use the game's own `ledger.edition.read` where there is a game."""


def _unchanged(value: str, _style: str) -> str:
    return value


def _check_count(items: Sequence[documents.Item]) -> None:
    if not items:
        raise Refusal("not-a-move", f"The file holds no Move. {_EXAMPLE}")
    if len(items) > limits.MOVES_IN_A_FILE:
        reason = f"The file holds more than {limits.MOVES_IN_A_FILE} Moves. Split it."
        raise Refusal("too-many-moves", reason, line=items[-1].line)


def _check_one_player(drafts: Sequence[Draft]) -> None:
    named = [draft for draft in drafts if draft.player]
    for draft in named[1:]:
        if draft.player != named[0].player:
            raise Refusal(
                "several-players",
                f"The file speaks for both {named[0].player} and {draft.player}. "
                "Give each player a file of their own.",
                line=draft.lines[("player",)],
            )


def _draft(item: documents.Item, corrects_slips: bool) -> Draft:
    if not isinstance(item.node, dict):
        return Draft(item.line, fault=Refusal("not-a-move", f"This is not a Move. {_EXAMPLE}"))
    draft = Draft(item.line, item.node, item.lines, fault=item.duplicate)
    if corrects_slips:
        _add_corrections(draft, item)
    keys = draft.folded()
    for key, convert in _HEADING.items():
        try:
            if key in keys:
                setattr(draft, key, convert(keys[key]))
            elif key != "game":
                draft.fault = draft.fault or _absent(key, keys)
        except Refusal as refusal:
            draft.fault = draft.fault or refusal.under(key)
    return draft


def _add_corrections(draft: Draft, item: documents.Item) -> None:
    bare = {scalar.place for scalar in item.scalars if scalar.is_bare}
    keys, corrections = dict(draft.keys), {}
    for key, value in draft.keys.items():
        corrected = autocorrect.corrected_value(value, (fold(key),), bare)
        if fold(key) in _HEADING:
            keys[key] = corrected
        elif corrected != value:
            corrections[key] = corrected
    draft.keys, draft.corrections = keys, corrections


def _add_ambiguities(draft: Draft, item: documents.Item, lines: Sequence[str]) -> None:
    draft.fault = next(ambiguities.comma_errors(item.scalars), draft.fault)
    comments = {}
    for scalar in item.scalars:
        if is_prose(scalar.place):
            draft.fault = draft.fault or ambiguities.comment_error(scalar, lines)
        elif len(scalar.place) == 1 and (cut := ambiguities.comment_error(scalar, lines)):
            comments[str(scalar.place[0])] = cut
    draft.comments = comments


def _name_the_slip(drafts: Sequence[Draft], content: bytes) -> None:
    """YAML's own complaint about a slip points at the wrong thing."""
    draft = drafts[0]
    if not draft.fault or draft.fault.code not in ("bad-yaml", "not-a-move", "missing-key"):
        return
    if slip := autocorrect.first_slip(decode(content)):
        line, advice = slip
        draft.fault = Refusal(draft.fault.code, advice, line=line)


def _absent(key: str, keys: Mapping[str, Node]) -> Refusal:
    if typo := nearest(key, (other for other in keys if abs(len(other) - len(key)) <= 1)):
        return Refusal("unknown-key", f'{quoted(typo)} is not a key. Did you mean "{key}"?', typo)
    return missing(key, Move.model_fields[key].description)
