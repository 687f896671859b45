"""Splitting a Move file into drafts, and reading each one's player, Move name and game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice

from itlives.ledger.crypto.signatures import read_signature
from itlives.ledger.files import ambiguities, autocorrect, simple_files, typography, yaml_nodes
from itlives.ledger.files.decoding import decode
from itlives.ledger.landing import Draft, MoveFile
from itlives.ledger.move import Move
from itlives.rules import fields, limits
from itlives.rules.free_text import is_free_text
from itlives.rules.model import Node, missing_key
from itlives.rules.refusal import Refusal
from itlives.rules.words import nearest, normalize, quoted

_EXAMPLE = 'Write lines such as "player: alice" and "move: join", with a space after each colon.'
_HEADING_KEYS: dict[str, Callable[[object], str]] = {
    "player": fields.login,
    "move": fields.word,
    "game": fields.word,
}


@dataclass(frozen=True)
class MoveReader:
    """Reads Move files as one edition requires. The defaults are for edition 1's replay."""

    autocorrects: bool = False
    """Whether to correct a Markdown fence, a full-width colon, a closing full stop and so on."""
    refuses_ambiguity: bool = False
    """Whether to refuse a Move in which a `#` cuts words short or a comma splits a number."""
    found_reader: "MoveReader | None" = None
    """The reader for a file that holds a `found`, which every edition must read the same way."""

    def __call__(self, path: str, content: bytes, signature: bytes | None = None) -> MoveFile:
        """Read a file. This never raises: an unreadable file gives one draft with an error."""
        file = MoveFile(path, sha256(content).hexdigest(), [], content=content)
        if draft := simple_files.read(content):
            file.drafts = [draft]
        else:
            file.drafts, file.reader = self._read_drafts(content), self
        if signature is not None:
            signed = read_signature(signature, content)
            for draft in file.drafts:
                draft.signature = signed
        return file

    def _read_drafts(self, content: bytes) -> list[Draft]:
        try:
            drafts = self._parse_drafts(content)
        except Refusal as refusal:
            reason = f"{refusal.reason} Nothing in this file plays."
            drafts = [Draft(1, error=Refusal(refusal.code, reason, line=refusal.line))]
        if self.found_reader and any(draft.error or draft.move == "found" for draft in drafts):
            as_found = self.found_reader._read_drafts(content)
            if any(draft.move == "found" for draft in (*drafts, *as_found)):
                return as_found
        if self.refuses_ambiguity and not self.autocorrects:
            _explain_correctable_mistake(drafts, content)
        return drafts

    def _parse_drafts(self, content: bytes) -> list[Draft]:
        """Return the file's drafts, or raise a `Refusal` that applies to the whole file."""
        text = decode(content)
        corrected = autocorrect.correct_text(text) if self.autocorrects else text
        text = typography.to_plain_yaml(corrected)
        restorer = autocorrect.restore if self.autocorrects else _unchanged
        all_items = yaml_nodes.items(text, restorer if self.refuses_ambiguity else None)
        items = list(islice(all_items, limits.MOVES_IN_A_FILE + 1))
        _check_count(items)
        drafts = [_make_draft(item, self.autocorrects) for item in items]
        _check_one_player(drafts)
        if self.refuses_ambiguity:
            ambiguities.check_tabs(corrected, items, restorer)
            lines = text.split("\n")
            for draft, item in zip(drafts, items, strict=True):
                _add_ambiguities(draft, item, lines)
        return drafts


read_move_file = MoveReader()
"""Reads a file as edition 1 replays it. If there is a ledger, use `ledger.edition.read`."""


def _unchanged(value: str, _style: str) -> str:
    return value


def _check_count(items: Sequence[yaml_nodes.Item]) -> None:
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
                f"The file has Moves from both {named[0].player} and {draft.player}. "
                "Give each player a file of their own.",
                line=draft.lines[("player",)],
            )


def _make_draft(item: yaml_nodes.Item, autocorrects: bool) -> Draft:
    if not isinstance(item.node, dict):
        return Draft(item.line, error=Refusal("not-a-move", f"This is not a Move. {_EXAMPLE}"))
    draft = Draft(item.line, item.node, item.lines, error=item.duplicate)
    if autocorrects:
        _add_corrections(draft, item)
    keys = draft.normalized_keys()
    for key, convert in _HEADING_KEYS.items():
        try:
            if key in keys:
                setattr(draft, key, convert(keys[key]))
            elif key != "game":
                draft.error = draft.error or _missing_or_misspelt(key, keys)
        except Refusal as refusal:
            draft.error = draft.error or refusal.under(key)
    return draft


def _add_corrections(draft: Draft, item: yaml_nodes.Item) -> None:
    """Correct the heading keys now. Keep other corrections for use if a value is refused."""
    unquoted = {scalar.place for scalar in item.scalars if scalar.is_unquoted}
    keys, corrections = dict(draft.keys), {}
    for key, value in draft.keys.items():
        corrected = autocorrect.correct_value(value, (normalize(key),), unquoted)
        if normalize(key) in _HEADING_KEYS:
            keys[key] = corrected
        elif corrected != value:
            corrections[key] = corrected
    draft.keys, draft.corrections = keys, corrections


def _add_ambiguities(draft: Draft, item: yaml_nodes.Item, lines: Sequence[str]) -> None:
    """Give the draft an error if a comma splits a number, or a comment cuts its free text short.

    Other comments are only noted, because a Change can make any key hold free text.
    """
    draft.error = next(ambiguities.comma_errors(item.scalars), draft.error)
    comments = {}
    for scalar in item.scalars:
        if is_free_text(scalar.place):
            draft.error = draft.error or ambiguities.comment_error(scalar, lines)
        elif len(scalar.place) == 1 and (refusal := ambiguities.comment_error(scalar, lines)):
            comments[str(scalar.place[0])] = refusal
    draft.comments = comments


def _explain_correctable_mistake(drafts: Sequence[Draft], content: bytes) -> None:
    """Replace a misleading YAML error with advice, if edition 2 would correct the mistake."""
    draft = drafts[0]
    if not draft.error or draft.error.code not in ("bad-yaml", "not-a-move", "missing-key"):
        return
    if mistake := autocorrect.find_correctable_mistake(decode(content)):
        line, advice = mistake
        draft.error = Refusal(draft.error.code, advice, line=line)


def _missing_or_misspelt(key: str, keys: Mapping[str, Node]) -> Refusal:
    if typo := nearest(key, (other for other in keys if abs(len(other) - len(key)) <= 1)):
        return Refusal("unknown-key", f'{quoted(typo)} is not a key. Did you mean "{key}"?', typo)
    return missing_key(key, Move.model_fields[key].description)
