"""Running `itlives scribe`. Each `write_` function returns False if its Move would be refused."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from itlives.admin import home
from itlives.admin.branch import behind_notices
from itlives.admin.keys import scribe_secret
from itlives.admin.moves import rumble_scribe
from itlives.admin.moves.rumble_scribe import require_match_as_scribe, require_secret, rumble_of
from itlives.cli import secret_orders
from itlives.cli.loading import load_with_notices
from itlives.cli.move_keys import Keys, parse_keys
from itlives.cli.move_writing import write_move
from itlives.cli.options.shared import WriteOptions
from itlives.cli.printing import print_notice, print_notices
from itlives.games.rumble import orders, scribe_moves, scribe_tasks, sheets, status
from itlives.games.rumble.game import Rumble
from itlives.games.rumble.match import Match
from itlives.history import pipeline
from itlives.history.pipeline import History
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.move import Move
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, safe_line


def write_opening(directory: Path, words: Sequence[str], options: WriteOptions) -> bool:
    def make_keys(history: History, ledger: Ledger) -> Keys:
        match = require_match_as_scribe(history, ledger)
        scribe_moves.check_unopened(match)  # A new secret must not replace one that is lost.
        _ensure_secret(ledger, history.repository)
        keys = parse_keys(words)
        return _merge_keys(keys, scribe_tasks.open_phase_keys(match, require_secret(ledger)))

    return write_move(directory, make_keys, options, sys.stdin.isatty())


def write_freeze(directory: Path, words: Sequence[str], options: WriteOptions) -> bool:
    can_ask = sys.stdin.isatty()

    def make_keys(history: History, ledger: Ledger) -> Keys:
        game, keys = rumble_of(ledger), parse_keys(words)
        match = require_match_as_scribe(history, ledger)
        scribe_tasks.require_open_phase(match)
        phase = orders.require_taking_orders(match)
        freeze = scribe_tasks.freeze_keys(match, require_secret(ledger))
        # The reveal must know the game's home repository. Warn now, before the Match is frozen.
        if home.find_home(history.repository) is None:
            print_notice(f"Before the reveal: {home.setting_advice(history.repository)}")
        # A Scribe who fights always adds a seal, because a missing one would give something away.
        if scribe_moves.scribe_has_orders(match):
            # Judge the freeze first, so that no orders are asked for if it would be refused.
            scribe_moves.freeze(game, scribe_moves.Freeze.read(freeze))
            print_notices(_order_lines(game, match, rumble_scribe.read_orders(ledger)))
            secret_orders.seal(sheets.order_sheet(game, match, match.scribe), keys, can_ask)
            keys.pop("phase")
            freeze["seen"] = str(phase.count)
        elif keys.keys() - Move.known_keys():
            reason = "Only a standing Scribe has orders, and only in a Round. Leave them out."
            raise Refusal("unknown-key", reason)
        return _merge_keys(keys, freeze)

    return write_move(directory, make_keys, options, can_ask)


def write_reveal(directory: Path, words: Sequence[str], options: WriteOptions) -> bool:
    def make_keys(history: History, _: Ledger) -> Keys:
        ledger = history.ledger  # An uncommitted freeze must not count.
        match = require_match_as_scribe(history, ledger)
        rumble_scribe.check_freeze_has_played(history, match)
        keys = parse_keys(words)
        keys = _merge_keys(keys, scribe_tasks.reveal_keys(match, require_secret(ledger)))
        if "adjust" not in keys and (uses := [*rumble_scribe.describe_prose_uses(ledger, match)]):
            fix = 'Give the effects in "adjust", or write "adjust=[]" if there are none.'
            raise Refusal("missing-key", f"A reveal can't be redone, and {join_words(uses)}. {fix}")
        return keys

    return write_move(directory, make_keys, options, sys.stdin.isatty())


def show_orders(directory: Path, as_json: bool) -> None:
    repository = Repository(directory)
    ledger = load_with_notices(repository)
    print_notices(map(safe_line, behind_notices(repository)))
    game = rumble_of(ledger)
    try:
        match, all_orders = game.require_match(), rumble_scribe.read_orders(ledger)
    except Refusal as refusal:
        raise CommandError(refusal.reason) from None
    if as_json:
        sent = {player: {"orders": given, "void": errors} for player, given, errors in all_orders}
        phase = {"match": match.number, "phase": match.phases, "awaited": match.awaited}
        print(json.dumps(phase | {"sent": sent}, indent=2))
        return
    next_step = status.describe_next_step(match, game.nday)
    print(safe_line(f"Match {match.number}, {match.phase_title}. {next_step}"))
    for line in _order_lines(game, match, all_orders):
        print(line)


def show_secret(directory: Path) -> None:
    repository = Repository(directory)
    ledger = pipeline.load(repository)
    _ensure_secret(ledger, repository)
    print(scribe_secret.find_text(ledger))
    print_notice(
        "Whoever has it can read sealed orders early. To leave the Scribe's work to the "
        f"workflows, put it in the repository's Actions secret {scribe_secret.VARIABLE}."
    )


def _ensure_secret(ledger: Ledger, repository: Repository) -> None:
    if scribe_secret.find_text(ledger) is None:
        file = scribe_secret.make(ledger, repository.root)
        print_notice(f"Made the Scribe's secret, in {file}. Keep a copy, privately.")


def _merge_keys(typed: Keys, generated: Keys) -> Keys:
    """Join the user's keys and the command's own. Raise `Refusal` if they disagree."""
    for key in sorted(typed.keys() & generated.keys()):
        if typed[key] != generated[key]:
            raise Refusal("unknown-key", f'This command fills in "{key}" itself. Leave it out.')
    return typed | generated


def _order_lines(
    game: Rumble, match: Match, all_orders: Sequence[orders.OpenedOrders]
) -> Iterator[str]:
    for player, given, errors in all_orders:
        summary = secret_orders.describe(sheets.order_sheet(game, match, player), given)
        yield safe_line(f"{player}: {summary}")
        for error in errors:
            yield "  " + safe_line(f"One seal counts as none. {error}")
