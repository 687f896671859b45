"""Opening a player's notes with the keys on this machine. `move` and `notes` share this."""

import sys

import click

from itlives.admin import clone
from itlives.admin.keys import player_keys
from itlives.admin.output.workflow_commands import in_workflow
from itlives.cli.printing import print_notice
from itlives.games.base.knowledge import Knowledge, as_seen_by
from itlives.games.base.scribe import games_with_secrets, scribe_duties_of
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.rules import fields
from itlives.rules.refusal import Refusal

_MAX_TYPED = 1_000


def find_login(repository: Repository, player: str | None) -> str:
    """Return the login that --player gives, or else the one in the clone's settings."""
    if not (typed := player or repository.git.try_run("config", clone.PLAYER)):
        raise CommandError(f'Add --player LOGIN, or run "git config {clone.PLAYER} LOGIN".')
    try:
        return fields.login(typed)
    except Refusal as refusal:
        raise CommandError(refusal.reason) from None


def ask_key() -> str:
    """Return a key from another device, which is typed unseen or comes on standard input."""
    if sys.stdin.isatty():
        typed = click.prompt("Your key (it is not shown)", hide_input=True, err=True)
    else:
        typed = sys.stdin.buffer.read(_MAX_TYPED).decode("utf-8-sig", errors="replace")
    return player_keys.parse(typed)


def check_not_in_workflow() -> None:
    if in_workflow():
        raise CommandError(
            "This would show a game's secrets, and anyone can read a workflow's output. Run it "
            "on your own machine."
        )


def open_notes(ledger: Ledger, game: Subgame, login: str) -> Knowledge | None:
    """Return what the player knows, or None if they are not in a contest with secrets."""
    keys = player_keys.find(ledger, game.name, login)
    if knowledge := scribe_duties_of(game).open_notes(login, keys):
        check_not_in_workflow()
    return knowledge


def describe_problem(game: Subgame, login: str, knowledge: Knowledge) -> str | None:
    """Say why this machine can't read the player's latest note, and what they can do."""
    is_unreadable = bool(knowledge.notes) and not knowledge.notes[-1].is_readable
    new_key = f'"itlives move new-key game={game.name}"'
    if knowledge.key is None:
        return (
            f"This machine does not have {login}'s present key for {game.title}. If another "
            'device has it, show it there and run "itlives notes --import-key" here. If it is '
            f"lost, send {new_key}, unless you already have. Once that has landed, run "
            '"git pull".'
        )
    if knowledge.awaits_return:
        return 'The Scribe has yet to return your earlier notes. Run "git pull" once they have.'
    if is_unreadable:
        return f"Your latest note does not open with your key. Send {new_key} to get a new one."
    return None


def seen_for_listing(ledger: Ledger, login: str) -> Ledger:
    """Return the ledger with all the player's own secrets that this machine can read."""
    seen = ledger
    for game in games_with_secrets(ledger):
        if knowledge := open_notes(ledger, game, login):
            if problem := describe_problem(game, login, knowledge):
                print_notice(problem)
            seen = as_seen_by(seen, game.name, knowledge)
    return seen


def seen_for_order(ledger: Ledger, game: Subgame, login: str) -> Ledger:
    """Return the ledger on which to judge a sealed order. Nothing public may come from it."""
    if (knowledge := open_notes(ledger, game, login)) is None:
        return ledger
    if problem := describe_problem(game, login, knowledge):
        if knowledge.notes and not any(note.is_readable for note in knowledge.notes):
            raise CommandError(f"The order can't be checked without your notes. {problem}")
        print_notice(problem)
    return as_seen_by(ledger, game.name, knowledge)
