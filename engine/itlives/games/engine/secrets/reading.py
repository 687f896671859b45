"""Opening a player's notes with the keys that their device holds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from itlives.games.base.knowledge import Knowledge, Note, NoteLine
from itlives.games.engine import tables
from itlives.games.engine.secrets import applying
from itlives.games.engine.secrets.announcements import Line, NoteText
from itlives.games.engine.secrets.progress import binding, phase_title, secrets_of
from itlives.ledger.outcome import Outcome
from itlives.ledger.secrets.notes import KEY_TEXT, decrypt_note, key_id

if TYPE_CHECKING:
    from itlives.games.engine.game import RulebookGame

_LATE = "An earlier note had no room for this:"
_MORE = "This note is full. The rest follows in your next notes, or in the story at the end."


def open_notes(game: RulebookGame, login: str, held: Iterable[str]) -> Knowledge | None:
    state = game.state
    secrets = secrets_of(state)
    if login not in secrets.player_keys:
        return None
    keys, notes, latest = _known_keys(game, login, held), [], None
    overflow = ""
    for closed in secrets.announced:
        if login not in closed.notes:
            continue
        key, where = (
            keys.get(closed.key_indexes[login]),
            binding(game, "note", closed.number, login),
        )
        text = key and decrypt_note(closed.notes[login], key, where)
        note, title = _read(text, login) if text else None, phase_title(state, closed)
        if note is None or any(applying.faults(state, note)):
            notes.append(Note(title, closed.nday, is_readable=False))
            overflow = ""  # Its middle is lost, so it can't be joined to the next piece.
            continue
        *complete, overflow = (overflow + note.overflow).split("\n")
        lines, latest = [NoteLine(line.text, line.facts) for line in note.lines], note
        if late := [NoteLine(it.text, it.facts) for it in map(Line.read, complete) if it]:
            lines += [NoteLine(_LATE, {}), *late]
        if note.more:
            lines.append(NoteLine(_MORE, {}))
        notes.append(Note(title, closed.nday, lines, order_was_void=note.void))
    return Knowledge(
        contest=state.contest_number,
        key=keys.get(len(secrets.player_keys[login]) - 1),
        awaits_return=login in secrets.awaiting_return,
        figures=list(_figures(game, login, latest)) if latest else [],
        notes=notes,
        own_secrets=latest,
    )


def _read(text: bytes, login: str) -> NoteText | None:
    """Read a note, and name its places as the world does."""
    if (note := NoteText.read(text)) is None:
        return None
    places = {id_: f"{place} {login}" for id_, place in note.places.items()}
    return note.model_copy(update={"places": places})


def _known_keys(game: RulebookGame, login: str, held: Iterable[str]) -> dict[int, str]:
    """Return the player's keys by index: those that are held, and the earlier ones under them."""
    by_id, known = {key_id(key): key for key in held if KEY_TEXT.fullmatch(key)}, {}
    for index, sent in reversed(list(enumerate(secrets_of(game.state).player_keys[login]))):
        if index in known or sent.id not in by_id:
            continue
        known[index] = key = by_id[sent.id]
        where = binding(game, "keys", index, login)
        text = (sent.returned and decrypt_note(sent.returned, key, where)) or b""
        earlier = text.decode(errors="replace").split()[:index]
        known |= {at: old for at, old in enumerate(earlier) if KEY_TEXT.fullmatch(old)}
    return known


def _figures(game: RulebookGame, login: str, note: NoteText) -> Iterator[tuple[str, str]]:
    state = game.copy(game.accounts).state
    applying.apply(state, note, Outcome())
    return tables.own_secrets(state, login)
