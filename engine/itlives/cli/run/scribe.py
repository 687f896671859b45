"""Running `itlives scribe`."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from itlives.admin import home
from itlives.admin.branch import behind_notices
from itlives.admin.keys import scribe_secret
from itlives.admin.moves import scribe, takeover
from itlives.cli import own_secrets, secret_orders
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


def write_step(
    directory: Path,
    command: str | None,
    game: str | None,
    words: Sequence[str],
    options: WriteOptions,
    give_up: bool = False,
) -> bool:
    """Write the Move for `command` or, with None, the one that is due. Return False if refused."""

    def make_keys(history: History, ledger: Ledger) -> Keys:
        duties, keys = scribe.find_duties(ledger, game), parse_keys(words)
        if command is None and duties.contest() is None:
            reason = 'A Scribe has nothing to do now. Run "git pull", or wait for a reminder.'
            raise Refusal("wrong-phase", reason)
        contest = scribe.require_contest_as_scribe(history, ledger, duties)
        if contest.has_secrets:
            return _merge_keys(keys, _step_with_secrets(history, duties, command, give_up))
        if give_up:
            raise CommandError("--give-up is only for a game with secrets. Leave it out.")
        steps = {"open": _opening, "freeze": _freeze, "reveal": _reveal}
        return steps[command or scribe.require_due(ledger, duties)](history, ledger, duties, keys)

    return write_move(directory, make_keys, options, sys.stdin.isatty())


def _opening(history: History, ledger: Ledger, duties: ScribeDuties[Any], keys: Keys) -> Keys:
    contest = duties.require_contest()
    contest.check_unopened()  # A new secret must not replace one that is lost.
    _ensure_secret(ledger, history.repository)
    return _merge_keys(keys, contest.open_keys(scribe.require_secret(ledger, contest)))


def _freeze(history: History, ledger: Ledger, duties: ScribeDuties[Any], keys: Keys) -> Keys:
    contest = duties.require_contest()
    contest.require_open()
    phase = contest.require_taking_orders()
    freeze = contest.freeze_keys(scribe.require_secret(ledger, contest))
    _warn_if_home_is_unclear(history.repository, "the reveal")
    # A Scribe who plays always adds a seal, because a missing one would give something away.
    if contest.why_scribe_has_no_orders is None:
        # Judge the freeze first, so that no orders are asked for if it would be refused.
        check_freeze(contest, Freeze.read(freeze))
        print_notices(_order_lines(duties, scribe.read_orders(ledger, duties)))
        secret_orders.seal(duties.sheet(contest.scribe), keys, sys.stdin.isatty())
        keys.pop("phase")
        freeze["seen"] = str(phase.count)
    elif keys.keys() - Move.known_keys():
        contest.check_scribe_has_orders()
    return _merge_keys(keys, freeze)


def _reveal(history: History, ledger: Ledger, duties: ScribeDuties[Any], keys: Keys) -> Keys:
    duties = scribe.committed_duties(history, duties)
    contest = duties.require_contest()
    scribe.check_freeze_has_played(history, contest)
    keys = _merge_keys(keys, contest.reveal_keys(scribe.require_secret(ledger, contest)))
    duties.check_reveal(keys, str(keys["private-key"]))
    return keys


def _step_with_secrets(
    history: History, duties: ScribeDuties[Any], command: str | None, give_up: bool
) -> Keys:
    ledger, title = history.ledger, duties.game.title
    if command:
        raise CommandError(
            f'{title} has secrets, so its Scribe has other steps. Run "itlives scribe next", '
            f"which does the one that is due. {duties.describe_next_step()}"
        )
    own_secrets.check_not_in_workflow()
    duties = scribe.committed_duties(history, duties)
    contest, command = duties.require_contest(), scribe.require_due(ledger, duties)
    is_takeover = takeover.is_takeover(contest)
    if give_up and not is_takeover:
        raise CommandError('--give-up works only after the Shelley has sent "restart-phase".')
    if command != "commit":
        scribe.check_game_has_played(history, contest)
    elif give_up or not is_takeover:
        _ensure_secret(ledger, history.repository)
        _warn_if_home_is_unclear(history.repository, "the deal")
    secret = scribe.require_secret(ledger, contest)
    if not give_up:
        takeover.check_secret(contest, secret)
    return contest.keys_for(command, secret)


def _warn_if_home_is_unclear(repository: Repository, step: str) -> None:
    """Warn now, because `step` must know the game's home and the players will be waiting."""
    if home.find_home(repository) is None:
        print_notice(f"Before {step}: {home.setting_advice(repository)}")


def show_orders(directory: Path, game: str | None, as_json: bool) -> None:
    repository = Repository(directory)
    ledger = load_with_notices(repository)
    print_notices(map(safe_line, behind_notices(repository)))
    try:
        duties = scribe.find_duties(ledger, game)
        contest = duties.require_contest()
        if contest.has_secrets:
            own_secrets.check_not_in_workflow()
        all_orders = scribe.read_orders(ledger, duties)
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
        "Whoever has it can read sealed orders and roles. The commands on this machine use it. For "
        f"GitHub's workflows, put it in the repository's Actions secret {scribe_secret.VARIABLE}. "
        'For "itlives sync" elsewhere, set that variable there.'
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
