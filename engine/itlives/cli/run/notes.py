"""Running `itlives notes`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from itlives.admin.branch import behind_notices
from itlives.admin.keys import player_keys
from itlives.cli import own_secrets
from itlives.cli.loading import load_with_notices
from itlives.cli.printing import print_notice, print_notices
from itlives.games.base.knowledge import Knowledge, Note
from itlives.games.base.scribe import scribe_duties_of
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, safe_line


class Reader(NamedTuple):
    """One player of a running contest with secrets, and what this machine can show them."""

    repository: Repository
    ledger: Ledger
    game: Subgame
    login: str
    knowledge: Knowledge


def find_reader(directory: Path, game: str | None, player: str | None) -> Reader:
    own_secrets.check_not_in_workflow()
    repository = Repository(directory)
    ledger = load_with_notices(repository)
    print_notices(map(safe_line, behind_notices(repository)))
    login = own_secrets.find_login(repository, player)
    try:
        games = [ledger.game(game)] if game else ledger.games.values()
    except Refusal as refusal:
        raise CommandError(refusal.reason) from None
    readers = [
        Reader(repository, ledger, each, login, knowledge)
        for each in games
        if (knowledge := own_secrets.open_notes(ledger, each, login))
    ]
    if not readers:
        raise CommandError(
            f'{login} is in no running contest with secrets. If you have entered one, run "git '
            'pull" once that Move has landed. The site tells how each finished contest ended.'
        )
    if readers[1:]:
        names = join_words(reader.game.name for reader in readers)
        raise CommandError(f"{login} has notes in {names}. Choose one with --game.")
    return readers[0]


def show_notes(reader: Reader, as_json: bool) -> bool:
    """Print what can be read. Return False if this machine lacks the player's key."""
    knowledge = reader.knowledge
    if as_json:
        print(json.dumps(_document(reader), indent=2))
    else:
        sys.stdout.writelines(f"{line}\n" for line in _lines(reader))
    if problem := own_secrets.describe_problem(reader.game, reader.login, knowledge):
        print_notice(problem)
    return knowledge.key is not None


def print_key(reader: Reader) -> None:
    if (key := reader.knowledge.key) is None:
        raise CommandError(
            str(own_secrets.describe_problem(reader.game, reader.login, reader.knowledge))
        )
    print(player_keys.in_groups(key))
    print_notice("Whoever has it can read your notes. Type it only into a device of your own.")


def import_key(reader: Reader) -> None:
    repository, ledger, game, login, _ = reader
    key = own_secrets.ask_key()
    knowledge = scribe_duties_of(game).open_notes(login, [key])
    if knowledge is None or knowledge.key != key:
        raise CommandError(
            f"That is not {login}'s present key for {game.title}, so it was not kept. Check each "
            'character. If the key is a new one, run "git pull" first.'
        )
    player_keys.keep(ledger, game.name, login, key, repository.root)
    print_notice(f'Kept your key in {player_keys.key_file(ledger)}. Now run "itlives notes".')


def _lines(reader: Reader) -> Iterator[str]:
    duties, knowledge = scribe_duties_of(reader.game), reader.knowledge
    contest = duties.require_contest()
    yield safe_line(f"{reader.game.title}, {contest.noun} {contest.number:,}, for {reader.login}")
    yield from (f"  {safe_line(f'{title}: {words}')}" for title, words in knowledge.figures)
    for note in knowledge.notes:
        yield ""
        yield safe_line(f"After {note.title}, on Nday {note.nday:,}")
        yield from (f"  {safe_line(line)}" for line in _note_lines(note))
    if not knowledge.notes:
        yield "  You have no notes yet."
    yield ""
    yield safe_line(duties.describe_next_step())
    if reader.login in contest.awaited:
        yield 'Your sealed order is awaited. "itlives move" lists those that you may send.'


def _note_lines(note: Note) -> list[str]:
    if not note.is_readable:
        return ["(No key on this machine opens this note.)"]
    void = (
        ["Your order counted as none: it was illegal, or did not open."]
        if note.order_was_void
        else []
    )
    return [*void, *(line.text for line in note.lines)] or ["(No message.)"]


def _document(reader: Reader) -> dict[str, Any]:
    duties, knowledge = scribe_duties_of(reader.game), reader.knowledge
    return {
        "game": reader.game.name,
        "contest": knowledge.contest,
        "player": reader.login,
        "has_key": knowledge.key is not None,
        "awaits_return": knowledge.awaits_return,
        "secrets": [{"title": title, "text": words} for title, words in knowledge.figures],
        "notes": [
            {
                "title": note.title,
                "nday": note.nday,
                "readable": note.is_readable,
                "order_was_void": note.order_was_void,
                "lines": [{"text": line.text, "facts": dict(line.facts)} for line in note.lines],
            }
            for note in knowledge.notes
        ],
        "awaited": list(duties.require_contest().awaited),
        "next": duties.describe_next_step(),
    }
