"""`itlives move`."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import click

from itlives import pipeline
from itlives.check import reports
from itlives.check.judging import of_moves
from itlives.cli import asking, orders, sign
from itlives.cli.keys import Keys, form_of, keys_from, name_the_game, typed
from itlives.cli.session import open_receipt
from itlives.cli.show import print_notices
from itlives.core.landing import SIGNATURE, MoveFile
from itlives.core.ledger import Ledger
from itlives.desk import clone
from itlives.desk.branch import check_on_game_branch, game_branch, if_behind, unlanded
from itlives.desk.handover import unknown_heir_as_error
from itlives.desk.receipt import Receipt
from itlives.desk.signer import Signer, presume_signed
from itlives.desk.writing import new_move_file
from itlives.errors import UnusableError
from itlives.games import game_of
from itlives.history import committing
from itlives.history.paths import natural_order
from itlives.history.repository import Repository
from itlives.language import fields
from itlives.language.refusal import Refusal
from itlives.language.words import advice, fold, offer, quoted, safe_line
from itlives.prospects import options
from itlives.prospects.request_limits import OverLimitError
from itlives.views.findings import finding_lines, passes
from itlives.views.notices import uncommitted_lines

_NEXT = {  # By the action, and whether the Move is the Shelley's.
    ("write", False): "Commit it on a branch, and send that as a pull request or to the Shelley.",
    ("commit", False): "Send this branch as a pull request, or to the Shelley.",
    ("write", True): "Commit it, and push.",
    ("commit", True): "Others see it once you push.",
}
_STAMP = {  # With drand's dice, the Shelley's own commit is a landing, and soon grows stale.
    "write": 'Commit it, and run "itlives roll", which stamps the time and pushes.',
    "commit": 'Now run "itlives roll", which stamps the time and pushes.',
}


Compose = Callable[[pipeline.History, Ledger], Keys]
"""From the committed game, and the game after any uncommitted Moves, to all of a Move's keys."""


def write_move(
    directory: Path,
    words: Sequence[str],
    preset: str | None,
    ask: bool,
    action: str,
    sign_with: Path | None,
) -> bool:
    def compose(history: pipeline.History, ledger: Ledger) -> Keys:
        keys = keys_from(words)
        _complete(history, ledger, keys, preset, ask)
        return keys

    return write(directory, compose, ask, action, sign_with, has_preset=preset is not None)


def write(
    directory: Path,
    compose: Compose,
    ask: bool,
    action: str,
    sign_with: Path | None,
    has_preset: bool = False,
) -> bool:
    """`action` is `write`, `commit` or `show`. False if the Move would be refused."""
    repository = Repository(directory)
    if action == "write" and not repository.has_work_tree:
        raise UnusableError("A bare repository has no folder to write in. Add --commit.")
    if action != "show":
        committing.finish_moving(repository)
    history = pipeline.History(repository, repository.resolve(None))
    receipt = open_receipt(repository, "move")
    for path in history.spent.intersection(receipt.paths):
        print(f"Committed {path}")
        print_notices(["This command had been cut short. It is finished, and was not repeated."])
        receipt.discard()
        return True
    uncommitted = _uncommitted(repository, history)
    earlier = [] if action == "commit" else uncommitted
    print_notices(map(safe_line, if_behind(repository)))
    print_notices(uncommitted_lines([file.path for file in uncommitted if not earlier]))
    ledger = history.known_after(earlier)
    try:
        keys = compose(history, ledger)
        key_files = sign.read_key_files(directory, keys)
        before = [*(file.path for file in earlier), *_unlanded_of(history, keys["player"])]
        path, text = new_move_file(typed(ledger, keys), after=before)
    except click.Abort:
        hint = 'To be asked nothing, give all as in "itlives move attack target=bob player=alice".'
        raise UnusableError(f"No answer was given, so nothing was written. {hint}") from None
    except Refusal as refusal:
        print(safe_line(f"Error [{refusal.code}] {refusal.cause}"))
        return False

    is_shelley = keys["player"] == ledger.shelley
    if is_shelley and action != "show":
        _check_branch(history, uncommitted)
    file = ledger.edition.read(path, text)
    wanted = sign.wanted_keys(history.ledger, file, earlier)
    if wanted:
        presume_signed(ledger, file, wanted[0])
    try:
        outlooks = history.rehearse([*earlier, file])
    except OverLimitError as error:
        print(safe_line(f"Error [{error.code}] {error.reason}"))
        also = " Your uncommitted Moves count too." if earlier else ""
        fix = " Send less at a time." if error.is_about_size else ""
        print_notices([f"Nothing was written.{fix}{also}"])
        return False
    own = [outlook for outlook in outlooks if outlook.entry.path == path]
    findings = [each._replace(path=None, line=None) for each in of_moves(own)]
    findings = unknown_heir_as_error(ledger, findings)
    for line in [*reports.forecast_lines(own), *finding_lines(findings)]:
        print(line)
    if not passes(findings):
        names = [each.name for each in options.presets(ledger, asking.given(keys))]
        ready = f" With --preset: {offer(names)}" if names and not has_preset else ""
        print_notices([f"Nothing was written.{ready}"])
        return False
    if findings and ask and action == "commit" and not click.confirm("Commit it?", err=True):
        print_notices(["Nothing was written."])
        return False
    files = {path: text}
    if wanted and action != "show":
        signer = Signer(repository, [sign_with] if sign_with else key_files)
        files[path + SIGNATURE] = signer.sign(ledger, path, text, wanted)
    if action != "show" and not is_shelley:
        clone.note_player(repository, str(keys["player"]))
    elif action != "show" and game_branch(repository) in (None, repository.branch):
        clone.claim_if_shelleys(repository, history.ledger)
    _deliver(history, files, keys, action, receipt)
    if action != "show" and repository.has_work_tree:
        print_notices(_what_next(action, is_shelley, ledger, bool(repository.remotes())))
    return True


def _check_branch(history: pipeline.History, uncommitted: Sequence[MoveFile]) -> None:
    """The Shelley may use a branch of her own, but her Move would spoil a player's branch."""
    repository, ledger = history.repository, history.ledger
    if game_branch(repository) in (None, repository.branch):
        return
    others = {each.path for each in ledger.entries if each.player != ledger.shelley}
    players = {draft.player for file in uncommitted for draft in file.drafts}
    if players - {ledger.shelley} or unlanded(repository, others & {*repository.files("moves")}):
        check_on_game_branch(repository)


def _what_next(action: str, is_shelley: bool, ledger: Ledger, has_remote: bool) -> list[str]:
    if is_shelley and not has_remote:
        return ["It plays once you commit it."] if action == "write" else []
    return [_STAMP[action] if is_shelley and ledger.chain else _NEXT[action, is_shelley]]


def check_secrecy(ledger: Ledger, game: str) -> None:
    rules = ledger.games[game]
    if alarm := game_of(rules).alarm(rules, ledger.entries):
        raise Refusal("key-is-out", alarm)


def _unlanded_of(history: pipeline.History, player: object) -> set[str]:
    """Their committed files that will land together with the new one. The Shelley's never do."""
    entries = [] if player == history.ledger.shelley else history.ledger.entries
    return unlanded(history.repository, (each.path for each in entries if each.player == player))


def _uncommitted(repository: Repository, history: pipeline.History) -> list[MoveFile]:
    """They count as coming first, so that one can join and then loot."""
    paths = sorted(set(pipeline.uncommitted_moves(repository)) - history.spent, key=natural_order)
    files = []
    for path in paths:
        file, beside = repository.file(path), repository.file(path + SIGNATURE)
        if not file.is_symlink():
            signature = sign.head_of(beside) if beside.is_file() else None
            files.append(history.ledger.edition.read(path, sign.head_of(file), signature))
    return files


def _complete(
    history: pipeline.History, ledger: Ledger, keys: Keys, preset: str | None, ask: bool
) -> None:
    """Fill in the player, the Move and its keys, from settings, a preset or answers."""
    named = "move" in keys
    name_the_game(ledger, keys)
    form = form_of(ledger, keys) if named else None
    if form and form.command:
        raise UnusableError(f'"itlives {form.command}" writes this Move. Run that instead.')
    repository = history.repository
    usual = repository.git.answer("config", clone.PLAYER)
    if form and form.shelleys and not keys.get("player"):
        owner = clone.owner_of(repository, history.ledger)
        if owner == ledger.shelley:
            check_on_game_branch(repository)
        elif not usual:
            raise clone.wrong_clone_error(owner, ledger.shelley)
        usual = owner
    login = keys.get("player") or usual or asking.player(clone.PLAYER)
    try:
        keys["player"] = fields.login(login)
    except Refusal as refusal:
        raise refusal.under("player") from None
    form = form or asking.move(ledger, keys)
    keys["move"] = form.name
    if preset is not None:
        offered = {each.name: each for each in options.presets(ledger, asking.given(keys))}
        if fold(preset) not in offered:
            reason = f'"{form.name}" has no preset {quoted(preset)}. {advice(preset, offered)}'
            raise UnusableError(safe_line(reason))
        keys.update({**offered[fold(preset)].keys, **keys})
    rules = ledger.game(asking.given(keys).get("game"))
    keys.update({**game_of(rules).pins(rules, asking.given(keys)), **keys})
    if form.sheet and "sealed" not in keys:
        check_secrecy(history.ledger, rules.name)
        orders.seal(form.sheet(rules, str(keys["player"])), keys, ask or not named)
    elif ask or not named:
        asking.keys(ledger, form, keys, thorough=not named)


def _deliver(
    history: pipeline.History, files: Mapping[str, bytes], keys: Keys, action: str, receipt: Receipt
) -> None:
    """The Move file comes first, and then any signature."""
    repository, (path, text) = history.repository, next(iter(files.items()))
    signed = ", with its signature" if len(files) > 1 else ""
    if action == "show":
        print_notices(f"  {_indented(line)}" for line in text.decode().splitlines())
        print_notices(["Nothing was written, since this is a dry run."])
    elif action == "commit":
        login = str(keys["player"])
        message = f"Add {login}'s {keys['move']}"
        commit = committing.commit_files(repository, history.tip, files, message, login)
        receipt.add(commit, [path])
        receipt.save()
        committing.move_branch(repository, history.tip, commit)
        print(f"Committed {path}{signed}", flush=True)
        receipt.discard()
    else:
        repository.file(path).parent.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            repository.file(name).write_bytes(content)
        print(f"Wrote {path}{signed}")


def _indented(line: str) -> str:
    return " " * (len(line) - len(line.lstrip(" "))) + safe_line(line)
