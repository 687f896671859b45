"""Checking every announcement and note of a contest, once its secret is out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from itlives.games.engine.sealed import progress as sealed
from itlives.games.engine.secrets import disclosure, hidden_play, progress
from itlives.games.engine.secrets.announcements import Announcement
from itlives.games.engine.secrets.ending import end, make_void
from itlives.games.engine.secrets.hidden_play import PlayedPhase
from itlives.games.engine.secrets.progress import binding, secrets_of
from itlives.ledger.outcome import Outcome
from itlives.ledger.secrets.notes import decrypt_note

if TYPE_CHECKING:
    from itlives.games.engine.game import RulebookGame


def check_and_end(game: RulebookGame, sender: str, secret: str, outcome: Outcome) -> None:
    """Play the hidden part again with the revealed secret, tell its story, and end the contest."""
    state, story, last = game.state, [], None
    secrets = secrets_of(state)
    keys = {login: hidden_play.open_keys(game, secret, login) for login in secrets.player_keys}
    fault = None
    for last in hidden_play.play_phases(game, secret, secrets.announced):
        closed, lines = last.closed, list(disclosure.story_lines(state, last.events))
        title = progress.phase_title(state, closed)
        story.append({"phase": closed.name, "title": title, "nday": closed.nday, "lines": lines})
        if fault := _find_falsehood(game, last, keys):
            break
    fault = fault or _find_false_return(game, keys)
    told = f"revealed the secret of {state.contest_title}"
    subject = "the Scribe" if sender == sealed.scribe_of(state) else sender
    facts = {"player": sender, "contest": state.contest_number, "story": story}
    state.record(outcome, "secret-revealed", subject, told, **facts)
    state.knows_secrets = True
    if last:
        last.hidden.add_to(state.world)
    if fault or not state.world.ending:
        make_void(game, fault or "its secret was revealed before the end", outcome)
    else:
        end(game, outcome, last.winners if last and secrets.is_ending_announced else None)


def _find_falsehood(
    game: RulebookGame, played: PlayedPhase, keys: dict[str, list[str]]
) -> str | None:
    closed = played.closed
    title = progress.phase_title(game.state, closed)
    said = Announcement.read("".join(closed.outcome_parts))
    if said != Announcement.read(played.announcement.encode()):
        return f"the Scribe's announcement for {title} was false"
    for login, note in played.notes.items():
        key = keys[login][closed.key_indexes[login]]
        where = binding(game, "note", closed.number, login)
        if decrypt_note(closed.notes[login], key, where) != note.encode():
            return f"the Scribe's note to {login} for {title} was false"
    return None


def _find_false_return(game: RulebookGame, keys: dict[str, list[str]]) -> str | None:
    for login, own in secrets_of(game.state).player_keys.items():
        for index, key in enumerate(own):
            expected = " ".join(keys[login][:index]).encode()
            where = binding(game, "keys", index, login)
            if key.returned and decrypt_note(key.returned, keys[login][index], where) != expected:
                return f"the Scribe returned false keys to {login}"
    return None
