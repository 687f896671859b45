"""`itlives scribe`: the work of Rumble's Scribe."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from itlives import pipeline
from itlives.cli import orders as at_a_terminal
from itlives.cli.home import doubt_of, home_of, how_to_tell
from itlives.cli.keys import Keys, keys_from
from itlives.cli.move import check_secrecy
from itlives.cli.show import load, print_notices
from itlives.core.ledger import Ledger
from itlives.core.move import Move
from itlives.core.sealing import Secret
from itlives.desk import clone, secret
from itlives.desk.branch import if_behind
from itlives.errors import UnusableError
from itlives.games.rumble import errands, grids, orders, scribe, sheets
from itlives.games.rumble.match import Match
from itlives.games.rumble.ring import Ring
from itlives.history.repository import Repository
from itlives.language import fields
from itlives.language.refusal import Refusal
from itlives.language.words import safe_line, series


def opening(words: Sequence[str], history: pipeline.History, ledger: Ledger) -> Keys:
    match = _scribes(history, ledger)
    scribe.check_unopened(match)  # Or a new secret would take the place of a mislaid one.
    _make_secret(ledger, history.repository)
    return _together(keys_from(words), errands.opening(match, _secret(ledger)))


def freezing(words: Sequence[str], ask: bool, history: pipeline.History, ledger: Ledger) -> Keys:
    """A Scribe who fights always adds a seal, so that its absence tells nothing."""
    ring, keys, match = _ring(ledger), keys_from(words), _scribes(history, ledger)
    errands.keyed_phase(match)
    phase = orders.taking_orders(match)
    freeze = errands.freezing(match, _secret(ledger))
    if home_of(history.repository) is None:  # Or the Match would stay frozen while they found out.
        print_notices([safe_line(f"Before the reveal: {how_to_tell(history.repository)}")])
    if scribe.fights(match):
        scribe.freeze(ring, scribe.Freeze.read(freeze))  # Before any question is asked in vain.
        print_notices(_told(ring, match, _opened(ledger)))
        at_a_terminal.seal(sheets.sheet(ring, match, match.scribe), keys, ask)
        keys.pop("phase")
        freeze["seen"] = str(phase.count)
    elif keys.keys() - Move.keys_taken():
        reason = "Only a standing Scribe has orders, and only in a Round. Leave them out."
        raise Refusal("unknown-key", reason)
    return _together(keys, freeze)


def revealing(words: Sequence[str], history: pipeline.History, _: Ledger) -> Keys:
    """A pull request is public, so no key is written until the freeze is in the game for good."""
    ledger = history.ledger
    match = _scribes(history, ledger)
    if match.phase is None or not match.phase.frozen:
        fix = 'Send one with "itlives scribe freeze", and pull once it is merged.'
        if any(ticket.entry.move == "freeze" for ticket in ledger.queue):
            fix = "It waits behind a Move that needs dice. Pull once they are rolled."
        raise Refusal("not-frozen", f'No "freeze" has played, so the key stays secret. {fix}')
    freeze = next(
        entry
        for entry in reversed(ledger.entries)
        if (entry.game, entry.move, entry.status) == (Ring.name, "freeze", "played")
    )
    if doubt := doubt_of(history, freeze):
        raise Refusal("not-frozen", f'The key stays secret, since the "freeze" {doubt}')
    keys = _together(keys_from(words), errands.revealing(match, _secret(ledger)))
    if "adjust" not in keys and (used := list(_in_prose(match, _opened(ledger)))):
        fix = 'Say what follows with "adjust", or with "adjust=[]" that nothing does.'
        raise Refusal("missing-key", f"A reveal can't be redone, and {series(used)}. {fix}")
    return keys


def _in_prose(match: Match, found: Sequence[orders.Opened]) -> Iterator[str]:
    for login, own, _ in found:
        for use in sheets.uses(match, login, own):
            if (power := match.powers[use.power]).form is None:
                at = f" at {use.target}" if use.target else ""
                yield f'{login} spent {use.x:,} on "{power.name}"{at}, which is in prose'


def read(directory: Path, as_json: bool) -> None:
    repository = Repository(directory)
    ledger = load(repository)
    print_notices(map(safe_line, if_behind(repository)))
    ring = _ring(ledger)
    try:
        match, found = ring.running(), _opened(ledger)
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
    for line in _told(ring, match, found):
        print(line)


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
        f"{secret.VARIABLE}. Put it there, or get it from whoever opened the phase. Failing that, "
        'the Shelley sends "restart-phase", with "scribe" for a new Scribe.'
    )


def _scribes(history: pipeline.History, ledger: Ledger) -> Match:
    """The Match, unless this clone is known to be another player's."""
    check_secrecy(history.ledger, Ring.name)
    ring, usual = _ring(ledger), history.repository.git.answer("config", clone.PLAYER)
    if usual and not ring.running().automatic:
        return ring.scribes(fields.login(usual))
    match = ring.running()
    if not usual and match.scribe == ledger.shelley:
        owner = clone.owner_of(history.repository, history.ledger)
        if owner != ledger.shelley:
            raise clone.wrong_clone_error(owner, ledger.shelley)
    return match


def _together(typed: Keys, own: Keys) -> Keys:
    for key in sorted(typed.keys() & own.keys()):
        if typed[key] != own[key]:
            raise Refusal("unknown-key", f'This command fills in "{key}" itself. Leave it out.')
    return typed | own


def _opened(ledger: Ledger) -> list[orders.Opened]:
    ring = _ring(ledger)
    match = ring.running()
    errands.keyed_phase(match)  # Before the secret is missed in vain.
    return list(orders.opened(ring, match, errands.private_key(match, _secret(ledger))))


def _told(ring: Ring, match: Match, found: Sequence[orders.Opened]) -> Iterator[str]:
    for login, own, faults in found:
        yield safe_line(f"{login}: {at_a_terminal.in_words(sheets.sheet(ring, match, login), own)}")
        for fault in faults:
            yield f"  {safe_line(f'One seal counts as none. {fault}')}"
