"""Batches the WebCrypto requests of one call, in a contest with secrets.

A call starts again after each round of answers, and checking a large contest opens about 500 seals
and notes. So a question about one is asked together with all that the same key opens.
"""

from collections.abc import Iterator

from itlives.browser.web_cipher import Question, decrypt_question, open_question
from itlives.games.engine.game import RulebookGame
from itlives.games.engine.secrets.progress import binding, secrets_of
from itlives.ledger.state import Ledger


def with_related(ledger: Ledger, question: Question) -> list[Question]:
    """Return a question that opens a seal or a note, with those that are likely to follow."""
    for game in ledger.games.values():
        if isinstance(game, RulebookGame) and game.state.rulebook.has_secrets:
            if question[0] == "open":
                groups = [list(_seals(game, secret=question[2]))]
            else:
                players = secrets_of(game.state).player_keys
                groups = [list(_notes(game, login, question)) for login in players]
            for group in groups:
                if question in group:
                    return group
    return [question]


def _seals(game: RulebookGame, secret: str) -> Iterator[Question]:
    secrets = secrets_of(game.state)
    for login, keys in secrets.player_keys.items():
        where = binding(game, "key", login)
        yield from (open_question(key.sealed, secret, where) for key in keys if key.sealed)
    for closed in filter(None, (*secrets.announced, secrets.closed)):
        for login, seal in closed.seals.items():
            yield open_question(seal, secret, binding(game, closed.number, login))
    if game.state.world.sealing and (phase := game.state.world.sealing.phase):
        for login, seals in phase.seals.items():
            yield open_question(seals[-1], secret, binding(game, phase.number, login))


def _notes(game: RulebookGame, login: str, like: Question) -> Iterator[Question]:
    _, _, key, nonce, _ = like
    size = len(bytes.fromhex(nonce))
    for closed in secrets_of(game.state).announced:
        if note := closed.notes.get(login):
            where = binding(game, "note", closed.number, login)
            yield decrypt_question(note[size:], key, note[:size], where)
