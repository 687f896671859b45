"""Splitting a Move file into its Moves, and reading who sends each and what it is called."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from itertools import islice

from itlives.core.landing import Draft, MoveFile
from itlives.core.move import Move
from itlives.core.signatures import read_signature
from itlives.language import fields, limits
from itlives.language.model import Node, missing
from itlives.language.refusal import Refusal
from itlives.language.words import nearest, quoted
from itlives.reading import documents, plain, typography
from itlives.reading.decoding import decode

_EXAMPLE = 'Write lines such as "player: alice" and "move: join", with a space after each colon.'
_HEADING: dict[str, Callable[[object], str]] = {
    "player": fields.login,
    "move": fields.word,
    "game": fields.word,
}


def read_move_file(path: str, content: bytes, signature: bytes | None = None) -> MoveFile:
    try:
        drafts = [draft] if (draft := plain.draft(content)) else _drafts(content)
    except Refusal as refusal:
        reason = f"{refusal.reason} Nothing in this file plays."
        drafts = [Draft(1, fault=Refusal(refusal.code, reason, line=refusal.line))]
    if signature is not None:
        signed = read_signature(signature, content)
        for each in drafts:
            each.signature = signed
    return MoveFile(path, sha256(content).hexdigest(), drafts, read_move_file, content, signature)


def _drafts(content: bytes) -> list[Draft]:
    text = typography.plain(decode(content))
    items = list(islice(documents.items(text), limits.MOVES_IN_A_FILE + 1))
    if not items:
        raise Refusal("not-a-move", f"The file holds no Move. {_EXAMPLE}")
    if len(items) > limits.MOVES_IN_A_FILE:
        reason = f"The file holds more than {limits.MOVES_IN_A_FILE} Moves. Split it."
        raise Refusal("too-many-moves", reason, line=items[-1].line)
    drafts = [_draft(item) for item in items]
    named = [draft for draft in drafts if draft.player]
    for draft in named[1:]:
        if draft.player != named[0].player:
            raise Refusal(
                "several-players",
                f"The file speaks for both {named[0].player} and {draft.player}. "
                "Give each player a file of their own.",
                line=draft.lines[("player",)],
            )
    return drafts


def _draft(item: documents.Item) -> Draft:
    if not isinstance(item.node, dict):
        return Draft(item.line, fault=Refusal("not-a-move", f"This is not a Move. {_EXAMPLE}"))
    draft = Draft(item.line, item.node, item.lines, fault=item.duplicate)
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


def _absent(key: str, keys: Mapping[str, Node]) -> Refusal:
    if typo := nearest(key, (other for other in keys if abs(len(other) - len(key)) <= 1)):
        return Refusal("unknown-key", f'{quoted(typo)} is not a key. Did you mean "{key}"?', typo)
    return missing(key, Move.model_fields[key].description)
