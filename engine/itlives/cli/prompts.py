"""Asking for a Move at a terminal, with a list of the legal choices."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress

import click
from pydantic.fields import FieldInfo

from itlives.admin.keys.move_signing import ssh_key_roles
from itlives.cli.move_keys import (
    Keys,
    find_model,
    find_move_type,
    games_meant_by,
    infer_game,
    text_keys,
)
from itlives.cli.printing import print_notice
from itlives.games.base.previewer import Choice
from itlives.ledger.move import MoveType
from itlives.ledger.state import Ledger
from itlives.preview import legal_moves
from itlives.rules.words import normalize, printable, safe_line, suggest

_NO_PRESET = Choice("other", "Write your own.")


def ask(question: str, optional: bool = False) -> str:
    """Ask a question on standard error, and return the answer. An optional one may be empty."""
    with suppress(ImportError):  # Windows has no readline.
        import readline  # noqa: F401 - Importing it lets the arrow keys edit the answer.
    text = safe_line(question) + (", or Enter to skip" if optional else "")
    reply = click.prompt(text, default="" if optional else None, show_default=False, err=True)
    return printable(str(reply).strip())


def ask_login(git_setting: str) -> str:
    print_notice(f'To skip this question in future, run "git config {git_setting} LOGIN".')
    return ask("Your login")


def ask_move_type(ledger: Ledger, keys: Keys) -> MoveType:
    """Ask which Move to make, add it to `keys`, and return its type.

    If `keys` names no game, the open Moves of every Subgame are offered.
    """
    login, game = str(keys["player"]), text_keys(keys).get("game")
    options = legal_moves.list_options(ledger, login, game)
    closed_by_reason: dict[str, list[str]] = {}
    for move_type, refusal in options:
        if refusal:
            closed_by_reason.setdefault(refusal.first_sentence, []).append(move_type.name)
    for reason, closed in closed_by_reason.items():
        print_notice(f"Closed: {', '.join(closed)}. {reason}")

    names = [move_type.name for move_type, _ in options]
    choices = [
        Choice(move_type.name, move_type.title) for move_type, refusal in options if not refusal
    ]
    other_games = [] if game else list(ledger.games.values())[1:]
    for other in other_games:
        for move_type, refusal in legal_moves.list_options(ledger, login, other.name):
            if not refusal and move_type not in ledger.edition.ledger_moves:
                is_unambiguous = games_meant_by(ledger, move_type.name) == [other]
                prefix = "" if is_unambiguous else f"{other.name}/"
                choices.append(Choice(prefix + move_type.name, f"{other.title}: {move_type.title}"))
    chosen_game, _, keys["move"] = _choose("Move", choices, unlisted=names).rpartition("/")
    if chosen_game:
        keys["game"] = chosen_game
    infer_game(ledger, keys)
    return find_move_type(ledger, keys)


def ask_keys(ledger: Ledger, move_type: MoveType, keys: Keys, include_optional: bool) -> None:
    """Ask for each key that the Move lacks, and add the answers to `keys`."""
    if move_type.name == "found":
        return
    model = find_model(ledger, move_type, keys)
    fields, own_keys = model.known_keys(), model.own_keys()
    presets = legal_moves.presets(ledger, text_keys(keys))
    if presets and not keys.keys() & own_keys:
        choices = [Choice(preset.name, preset.summary) for preset in presets]
        name = _choose("Ready-made", [*choices, _NO_PRESET])
        for preset in presets:
            if preset.name == name:
                keys.update(preset.keys)
        include_optional = include_optional or name == _NO_PRESET.value
    # "say" is public. Next to a sealed Move, a player could think that it is secret too.
    public_keys = [] if move_type.envelope else ["say"]
    required = legal_moves.required_keys(ledger, move_type, text_keys(keys))

    def in_order() -> Iterator[str]:
        # A key that is needed only now says which contest is meant, so the others depend on it.
        yield from (key for key in required if not fields[key].is_required())
        yield from legal_moves.order_keys(ledger, text_keys(keys), own_keys)
        yield from public_keys

    for key in in_order():
        so_far, is_required = text_keys(keys), key in required
        if key in keys or not (is_required or include_optional):
            continue
        if is_required and (refusal := legal_moves.find_obstacle(ledger, move_type, so_far)):
            raise refusal
        if reply := _ask_value(ledger, move_type, so_far, key, fields[key], is_required):
            keys[key] = reply


def _ask_value(
    ledger: Ledger,
    move_type: MoveType,
    so_far: legal_moves.MoveKeys,
    key: str,
    field: FieldInfo,
    is_required: bool,
) -> str:
    """Ask for one key, again and again until the rules accept the answer."""
    choices = legal_moves.legal_choices(ledger, move_type, so_far, key)
    question = f"{key} ({field.description})"
    is_typed = legal_moves.is_typed(ledger, so_far, key)
    if choices == [] and not (is_required or is_typed):
        return ""
    if choices and (is_typed or not is_required):
        listed = safe_line(", ".join(choice.value for choice in choices))
        print_notice(f"{'For example' if is_typed else 'The choices'}: {listed}")
    while True:
        if choices and is_required and not is_typed:
            reply = _choose(question, choices, accept_any=True)
        else:
            reply = ask(question, optional=not is_required)
        # YAML in brackets, and the file name of an SSH key, are read and checked later.
        if not reply or reply[0] in "[{" or key in ssh_key_roles(move_type.name):
            return reply
        refusal = legal_moves.find_obstacle(ledger, move_type, {**so_far, key: reply})
        if not refusal or refusal.at[:1] != (key,):
            return reply
        print_notice(refusal.cause)


def _choose(
    question: str, choices: Sequence[Choice], unlisted: Sequence[str] = (), accept_any: bool = False
) -> str:
    """List the choices, and return the one that the user picks by its number or its value.

    The `unlisted` values are accepted too, and with `accept_any` so is any other text. The check
    of the Move then explains what is wrong with them.
    """
    width = max((len(choice.value) for choice in choices), default=0)
    for number, choice in enumerate(choices, 1):
        label = safe_line(choice.label or choice.shown)
        line = f"{number:>3}. {printable(choice.value):<{width}}  {label}"
        print(line.rstrip(), file=sys.stderr)
    by_number = {str(number): choice.value for number, choice in enumerate(choices, 1)}
    by_name = {normalize(value): value for value in [*unlisted, *by_number.values()]}
    while True:
        reply = ask(question)
        if chosen := by_name.get(normalize(reply)) or by_number.get(reply):
            return chosen
        if accept_any and not reply.isdecimal():
            return reply
        print_notice(f"That is not on the list. {suggest(reply, by_number.values())}")
