"""Running `itlives scribe`. Each `write_` function returns False if its Move would be refused."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from itlives.admin import home
from itlives.admin.branch import behind_notices
from itlives.admin.keys import scribe_secret
from itlives.admin.moves import scribe
from itlives.cli import secret_orders
from itlives.cli.loading import load_with_notices
from itlives.cli.move_keys import Keys, parse_keys
from itlives.cli.move_writing import write_move
from itlives.cli.options.shared import WriteOptions
from itlives.cli.printing import print_notice, print_notices
from itlives.games.base.scribe import OpenedOrders, ScribeDuties
from itlives.history import pipeline
from itlives.history.pipeline import History
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.move import Move
from itlives.ledger.secrets.moves import Freeze, check_freeze
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal
from itlives.rules.words import safe_line


def write_opening(
    directory: Path, game: str | None, words: Sequence[str], options: WriteOptions
) -> bool:
    def make_keys(history: History, ledger: Ledger) -> Keys:
        contest = scribe.require_contest_as_scribe(
            history, ledger, scribe.find_duties(ledger, game)
        )
        contest.check_unopened()  # A new secret must not replace one that is lost.
        _ensure_secret(ledger, history.repository)
        return _merge_keys(parse_keys(words), contest.open_keys(scribe.require_secret(ledger)))

    return write_move(directory, make_keys, options, sys.stdin.isatty())


def write_freeze(
    directory: Path, game: str | None, words: Sequence[str], options: WriteOptions
) -> bool:
    can_ask = sys.stdin.isatty()

    def make_keys(history: History, ledger: Ledger) -> Keys:
        duties, keys = scribe.find_duties(ledger, game), parse_keys(words)
        contest = scribe.require_contest_as_scribe(history, ledger, duties)
        contest.require_open()
        phase = contest.require_taking_orders()
        freeze = contest.freeze_keys(scribe.require_secret(ledger))
        # The reveal must know the game's home repository. Warn now, before the phase is frozen.
        if home.find_home(history.repository) is None:
            print_notice(f"Before the reveal: {home.setting_advice(history.repository)}")
        # A Scribe who plays always adds a seal, because a missing one would give something away.
        if contest.why_scribe_has_no_orders is None:
            # Judge the freeze first, so that no orders are asked for if it would be refused.
            check_freeze(contest, Freeze.read(freeze))
            print_notices(_order_lines(duties, scribe.read_orders(ledger, duties)))
            secret_orders.seal(duties.sheet(contest.scribe), keys, can_ask)
            keys.pop("phase")
            freeze["seen"] = str(phase.count)
        elif keys.keys() - Move.known_keys():
            contest.check_scribe_has_orders()
        return _merge_keys(keys, freeze)

    return write_move(directory, make_keys, options, can_ask)


def write_reveal(
    directory: Path, game: str | None, words: Sequence[str], options: WriteOptions
) -> bool:
    def make_keys(history: History, _: Ledger) -> Keys:
        ledger = history.ledger  # An uncommitted freeze must not count.
        duties = scribe.find_duties(ledger, game)
        contest = scribe.require_contest_as_scribe(history, ledger, duties)
        scribe.check_freeze_has_played(history, contest)
        keys = _merge_keys(parse_keys(words), contest.reveal_keys(scribe.require_secret(ledger)))
        duties.check_reveal(keys, str(keys["private-key"]))
        return keys

    return write_move(directory, make_keys, options, sys.stdin.isatty())


def show_orders(directory: Path, game: str | None, as_json: bool) -> None:
    repository = Repository(directory)
    ledger = load_with_notices(repository)
    print_notices(map(safe_line, behind_notices(repository)))
    try:
        duties = scribe.find_duties(ledger, game)
        contest, all_orders = duties.require_contest(), scribe.read_orders(ledger, duties)
    except Refusal as refusal:
        raise CommandError(refusal.reason) from None
    if as_json:
        sent = {player: {"orders": given, "void": errors} for player, given, errors in all_orders}
        phase = {contest.noun.lower(): contest.number, "phase": contest.phases}
        print(json.dumps(phase | {"awaited": contest.awaited, "sent": sent}, indent=2))
        return
    heading = f"{contest.noun} {contest.number}, {contest.phase_title}."
    print(safe_line(f"{heading} {duties.describe_next_step()}"))
    for line in _order_lines(duties, all_orders):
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


def _order_lines(duties: ScribeDuties[Any], all_orders: Sequence[OpenedOrders]) -> Iterator[str]:
    for player, given, errors in all_orders:
        summary = duties.describe_orders(player, given)
        yield safe_line(f"{player}: {summary}")
        for error in errors:
            yield "  " + safe_line(f"One seal counts as none. {error}")
