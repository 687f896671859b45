"""`itlives scribe`: the work of Rumble's Scribe."""

import json
from collections.abc import Sequence
from pathlib import Path

from itlives import pipeline
from itlives.cli import orders as at_a_terminal
from itlives.cli.keys import Keys, keys_from
from itlives.cli.show import load, print_notices
from itlives.core.ledger import Ledger
from itlives.core.sealing import Secret
from itlives.desk import secret
from itlives.desk.branch import if_behind, unlanded
from itlives.errors import UnusableError
from itlives.games.rumble import errands, grids, orders, scribe, sheets
from itlives.games.rumble.ring import Ring
from itlives.history.repository import Repository
from itlives.language.refusal import Refusal
from itlives.language.words import safe_line


def opening(words: Sequence[str], history: pipeline.History, ledger: Ledger) -> Keys:
    match = _ring(ledger).running()
    _make_secret(ledger, history.repository)
    return keys_from(words) | errands.opening(match, _secret(ledger))


def freezing(words: Sequence[str], ask: bool, history: pipeline.History, ledger: Ledger) -> Keys:
    """A Scribe who fights always adds a seal, so that its absence tells nothing."""
    ring, keys = _ring(ledger), keys_from(words)
    match = ring.running()
    orders.open_phase(match)
    freeze = errands.freezing(match, _secret(ledger))
    if scribe.fights(match):
        scribe.freeze(ring, scribe.Freeze.read(freeze))  # Before any question is asked in vain.
        at_a_terminal.seal(sheets.sheet(ring, match, match.scribe), keys, ask)
    return keys | freeze


def revealing(words: Sequence[str], merged: bool, history: pipeline.History, _: Ledger) -> Keys:
    """A pull request is public, so no key is written until the freeze is in the game for good."""
    ledger = history.ledger
    match = _ring(ledger).running()
    if match.phase is None or not match.phase.frozen:
        fix = 'Send one with "itlives scribe freeze", and pull once it is merged.'
        if any(ticket.entry.move == "freeze" for ticket in ledger.queue):
            fix = "It waits behind a Move that needs dice. Pull once they are rolled."
        raise Refusal("not-frozen", f'No "freeze" has played, so the key stays secret. {fix}')
    _check_landed(history, match.scribe, merged)
    return keys_from(words) | errands.revealing(match, _secret(ledger))


def read(directory: Path, as_json: bool) -> None:
    repository = Repository(directory)
    ledger = load(repository)
    print_notices(map(safe_line, if_behind(repository)))
    ring = _ring(ledger)
    try:
        match = ring.running()
        errands.keyed_phase(match)
        found = list(orders.opened(ring, match, errands.private_key(match, _secret(ledger))))
    except Refusal as refusal:
        raise UnusableError(refusal.reason) from None
    if as_json:
        sent = {each.player: {"orders": each.orders, "void": each.faults} for each in found}
        about = {"match": match.number, "phase": match.phases, "awaited": match.awaited}
        print(json.dumps(about | {"sent": sent}, indent=2))
        return
    print(
        safe_line(f"Match {match.number}, {match.phase_title}. {grids.waiting(match, ring.nday)}")
    )
    for login, own, faults in found:
        print(
            safe_line(f"{login}: {at_a_terminal.in_words(sheets.sheet(ring, match, login), own)}")
        )
        for fault in faults:
            print(f"  {safe_line(f'One seal counts as none. {fault}')}")


def show_secret(directory: Path) -> None:
    repository = Repository(directory)
    ledger = pipeline.load(repository)
    _make_secret(ledger, repository)
    print(secret.find_text(ledger))
    print_notices(
        [
            "Whoever has it can read sealed orders early. To leave the Scribe's work to the "
            f"workflows, put it in the repository's Actions secret {secret.VARIABLE}."
        ]
    )


def _ring(ledger: Ledger) -> Ring:
    ring = ledger.game(Ring.name)
    assert isinstance(ring, Ring)
    return ring


def _make_secret(ledger: Ledger, repository: Repository) -> None:
    if secret.find_text(ledger) is None:
        file = secret.make(ledger, repository.root)
        print_notices([safe_line(f"Made the Scribe's secret, in {file}. Keep a copy, privately.")])


def _secret(ledger: Ledger) -> Secret:
    if held := secret.find(ledger):
        return held
    raise UnusableError(
        f"The Scribe's secret is neither in {secret.secret_file(ledger)} nor in "
        f'{secret.VARIABLE}. Put it back. If it is lost, have the Shelley send "restart-phase".'
    )


def _check_landed(history: pipeline.History, login: str, merged: bool) -> None:
    repository, ledger = history.repository, history.ledger
    freeze = next(
        entry
        for entry in reversed(ledger.entries)
        if (entry.game, entry.move, entry.status) == (Ring.name, "freeze", "played")
    )
    if unlanded(repository, [freeze.path]):
        raise Refusal(
            "not-frozen",
            'The "freeze" is on this branch and not yet on the game\'s, so the key stays secret. '
            "Push it, or have it merged and then pull.",
        )
    may_have_a_fork = login != ledger.shelley and repository.git.run("remote")
    if may_have_a_fork and not merged and _was_made_here(repository, freeze.commit):
        raise Refusal(
            "not-frozen",
            'The "freeze" is in a commit that was made here, and may have got no further than your '
            "fork, so the key stays secret. If the game's site shows it as played, add --merged.",
        )


def _was_made_here(repository: Repository, commit: str) -> bool:
    """Whatever is fetched enters a branch's log as a pull, a merge, a reset or a new branch."""
    log = repository.git.answer("log", "--walk-reflogs", "--format=%H %gs", "--branches") or ""
    ways = [line.split(maxsplit=1)[1:] for line in log.splitlines() if line.startswith(commit)]
    brought = ("pull", "merge", "reset", "branch", "clone", "fetch")
    return any(not "".join(way).startswith(brought) for way in ways)
