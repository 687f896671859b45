"""Running `itlives letters`."""

import json
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from itlives.admin.branch import behind_notices
from itlives.admin.keys import player_keys
from itlives.cli import own_secrets, prompts
from itlives.cli.loading import load_with_notices
from itlives.cli.move_keys import Keys
from itlives.cli.move_writing import write_move
from itlives.cli.options.shared import WriteOptions
from itlives.cli.printing import print_notice, print_notices
from itlives.games.diplomacy.game import Diplomacy, diplomacy_in
from itlives.games.diplomacy.letters import keys, moves, sealing
from itlives.games.diplomacy.letters.state import Letter, letter_state, mailbox
from itlives.history.pipeline import History
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.rules import limits
from itlives.rules.refusal import Refusal
from itlives.rules.words import safe_line


def find_login(directory: Path, player: str | None) -> str:
    own_secrets.check_not_in_workflow()
    return own_secrets.find_login(Repository(directory), player)


def write(directory: Path, login: str, to: str, text: str | None, options: WriteOptions) -> bool:
    """Write the Move that carries a letter. Return False if it would be refused."""

    def make_keys(_: History, ledger: Ledger) -> Keys:
        game = _game(ledger)
        own_key, reader = moves.check_writer(game, login), moves.find_recipient(game, login, to)
        if problem := _describe_problem(ledger, login):
            print_notice(problem)
        letter = _ask_text() if text is None else text
        return {"player": login, **sealing.seal(game, login, own_key, reader, letter)}

    return write_move(directory, make_keys, options, sys.stdin.isatty())


def show(
    directory: Path, login: str, other: str | None, contest: int | None, as_json: bool
) -> bool:
    """Print what can be read. Return False if this machine lacks the player's present key."""
    repository = Repository(directory)
    ledger = History(repository, repository.resolve(None)).ledger  # No checkpoint has the seals.
    print_notices(map(safe_line, behind_notices(repository)))
    game = _game(ledger)
    earlier = () if contest else letter_state(game).earlier.get(login, ())
    contest = contest or game.contest_number
    sealed = mailbox(game, login, contest)
    power = other and _read_power(game, other, sealed)
    held = keys.keys_by_id(game, player_keys.find(ledger, game.name, login))
    letters = [
        _describe(letter, *sealing.open_letter(game, letter, held))
        for letter in sealed
        if not power or power in (letter.from_power, letter.to_power)
    ]
    if as_json:
        print(json.dumps({"contest": contest, "player": login, "letters": letters}, indent=2))
    elif letters:
        print("\n\n".join("\n".join(_lines(game, letter)) for letter in letters))
    else:
        print(f"{login} has no letters to show.")
    if earlier:
        options = " or ".join(f"--contest {it.contest}" for it in earlier)
        print_notice(f"For your letters of an earlier game, add {options}.")
    print_notices(_refused_letters(ledger, login))
    if problem := contest == game.contest_number and _describe_problem(ledger, login):
        print_notice(problem)
    return not problem


def print_keys(directory: Path, login: str) -> None:
    ledger = load_with_notices(Repository(directory))
    game = _game(ledger)
    on_machine = player_keys.find(ledger, game.name, login)
    earlier = keys.earlier_keys(game, login, on_machine).values()
    if not (held := list(filter(None, chain(_own_keys(ledger, login), *earlier)))):
        lacking = f"This machine has none of {login}'s keys for letters."
        raise CommandError(_describe_problem(ledger, login) or lacking)
    print("\n".join(map(player_keys.in_groups, held)))
    if held[1:]:
        print_notice("The newest is first. The others open your older letters.")
    print_notice("Whoever has a key can read your letters. Type it only into a device of your own.")


def import_key(directory: Path, login: str) -> None:
    repository = Repository(directory)
    ledger = load_with_notices(repository)
    game, key = _game(ledger), own_secrets.ask_key()
    if not keys.describe_key(game, login, key):
        raise CommandError(
            f"That is not one of {login}'s keys for letters, so it was not kept. Check each "
            'character. If the key is a new one, run "git pull" first.'
        )
    player_keys.keep(ledger, game.name, login, key, repository.root)
    print_notice(f'Kept your key in {player_keys.key_file(ledger)}. Now run "itlives letters".')


def _game(ledger: Ledger) -> Diplomacy:
    if "diplomacy" not in ledger.games:
        raise CommandError('This edition has no Diplomacy. The Shelley can run "itlives upgrade".')
    return diplomacy_in(ledger)


def _read_power(game: Diplomacy, text: str, letters: list[Letter]) -> str:
    """An earlier game may have had a power that today's map lacks."""
    if any(text.lower() in (letter.from_power, letter.to_power) for letter in letters):
        return text.lower()
    try:
        power: str = game.map.reader.power(text)
    except Refusal as refusal:
        raise CommandError(refusal.reason) from None
    return power


def _own_keys(ledger: Ledger, login: str) -> list[str | None]:
    game = _game(ledger)
    return keys.own_keys(game, login, player_keys.find(ledger, game.name, login))


def _describe_problem(ledger: Ledger, login: str) -> str | None:
    """Say why this machine can't open the next letter to a player, and what they can do."""
    if login not in _game(ledger).world.players:
        return None
    if not (own := _own_keys(ledger, login)):
        return f"{login} has no key for letters, so nobody can write to you. {keys.HOW_TO_GET_ONE}"
    if own[0] is None:
        return (
            f"This machine does not have {login}'s present key for letters. If another device has "
            'it, show it there and run "itlives letters --import-key" here. If it is lost, run '
            '"itlives move new-key game=diplomacy". A new key opens only later letters.'
        )
    return None


def _ask_text() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.buffer.read(limits.FILE_BYTES).decode("utf-8-sig", errors="replace")
    while True:
        text = prompts.ask("Your letter")
        try:
            sealing.encode(text)
        except Refusal as refusal:
            print_notice(f"{refusal.reason} The up arrow brings it back.")
        else:
            return text


def _describe(letter: Letter, text: str, fault: str) -> dict[str, Any]:
    return {
        "phase": letter.phase,
        "nday": letter.nday,
        "from": letter.from_power,
        "writer": letter.writer,
        "to": letter.to_power,
        "reader": letter.reader,
        "text": None if fault else text,
        "fault": fault or None,
    }


def _lines(game: Diplomacy, letter: dict[str, Any]) -> Iterator[str]:
    """Each line of a text has a bar before it, so that it can't pass for another letter."""
    powers = game.map.powers
    from_, to = (powers[it].title if it in powers else it for it in (letter["from"], letter["to"]))
    people = f"{from_} ({letter['writer']}) to {to} ({letter['reader']})"
    yield safe_line(f"{letter['phase']}, Nday {letter['nday']:,}: {people}")
    if letter["fault"]:
        yield f"  ({letter['fault']})"
    else:
        yield from (f"  | {safe_line(line)}".rstrip() for line in letter["text"].split("\n"))


def _refused_letters(ledger: Ledger, login: str) -> Iterator[str]:
    if (began := _game(ledger).world.began) is None:
        return
    for entry in ledger.entries:
        is_own = (entry.player, entry.game, entry.move) == (login, "diplomacy", "letter")
        if is_own and entry.status == "refused" and (entry.nday or 0) >= began:
            yield safe_line(f"Your letter of Nday {entry.nday:,} was not delivered. {entry.cause}")
