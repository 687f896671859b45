"""The verdict on a pull request, against the present tip of its base."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain

from itlives.check.conduct import conduct, is_contribution
from itlives.check.sender import ANEW, SMALLER, Sender
from itlives.check.size import oversize
from itlives.check.verdict import Actor, Verdict
from itlives.check.wording import percent
from itlives.core.landing import MoveFile
from itlives.history import merging, stream
from itlives.history.append_only import is_move_file
from itlives.history.stream import Difference
from itlives.pipeline import History
from itlives.prospects.outlook import Outlook
from itlives.prospects.request_limits import OverLimitError, within_size
from itlives.views.findings import Finding

_START_AGAIN = "Start again from the tip of the game's branch."


def check(
    history: History, head: str, actor: Actor, *, trusted: bool = True, contributions: bool = False
) -> Verdict:
    """With `contributions`, one that leaves `moves/` alone passes unjudged."""
    repository, base = history.repository, history.tip
    verdict, sender = _blank(history, head, actor), Sender(history.ledger, actor, trusted)

    def failed(finding: Finding) -> Verdict:
        verdict.findings.append(finding)
        return verdict

    if excess := oversize(repository, base, head, generous=sender.is_shelley or contributions):
        return failed(excess)
    if not merging.are_related(repository, base, head):
        return failed(Finding("error", "unrelated", f"It shares no history. {_START_AGAIN}"))
    commits = merging.new_commits(repository, base, head)
    by_commit = [own for _, own in stream.own_differences(repository.git, commits)]
    steps = [step for own in by_commit for step in own]
    verdict.tree, conflicts = merging.merge(repository, base, head)
    net = stream.tree_differences(repository.git, base, verdict.tree)
    if contributions and is_contribution(history, steps, net):
        return verdict
    if contributions and not sender.is_shelley and (excess := oversize(repository, base, head)):
        return failed(excess)

    net = [each for each in net if each.path not in conflicts]
    try:
        _judge(history, sender, verdict, by_commit, net, conflicts)
    except OverLimitError as error:
        place = (error.entry.path, error.entry.line) if error.entry else ()
        text = f"{error.reason} {SMALLER}" if error.is_about_size else error.reason
        failed(Finding("error", error.code, text, *place))
    return verdict


def _judge(
    history: History,
    sender: Sender,
    verdict: Verdict,
    by_commit: Sequence[Sequence[Difference]],
    net: Sequence[Difference],
    conflicts: Collection[str],
) -> None:
    # A merge plays the files as they end up, and a rebase plays each as it was first committed.
    merged, rebased = (_new_files(history, each) for each in (net, chain(*by_commit)))
    if set(rebased) != set(merged):
        history.weigh(_read(history, rebased.values()))
    _read(history, merged.values())  # To refuse too many bytes before anything else reads them.

    verdict.findings, files = conduct(history, sender, verdict.head, by_commit, net)
    at_fault = {finding.path for finding in verdict.findings if finding.level == "error"}
    for path in conflicts if not at_fault else ():
        text = f"The game's branch has changed this file too. {_START_AGAIN}"
        verdict.findings.append(Finding("error", "conflict", text, path))
    if verdict.passed and not files and not (net and sender.is_shelley):
        text = "It adds no Move that has not landed. Add a new .yml file under moves/."
        verdict.findings.append(Finding("error", "no-move", text))
        return

    playing = [file for file in files if file.path not in at_fault]
    verdict.moves = history.rehearse(playing)
    verdict.findings += [*of_moves(verdict.moves), *_of_order(history, playing, verdict.moves)]
    signed = sum(file.drafts[0].signature is not None for file in files)
    verdict.moves_only = bool(files) and len(files) + signed == len(net)


def _new_files(history: History, steps: Iterable[Difference]) -> dict[tuple[str, str], Difference]:
    """The first version of each new Move file, by its path and blob."""
    first: dict[str, Difference] = {}
    for each in steps:
        if each.path not in history.spent and is_move_file(each.path, each.new_mode):
            first.setdefault(each.path, each)
    return {(each.path, each.new_blob): each for each in first.values()}


def _read(history: History, added: Iterable[Difference]) -> list[MoveFile]:
    with closing(history.move_files(added)) as files:
        return list(within_size(files))


def malformed(history: History, head: str, actor: Actor) -> Verdict:
    """For one that git won't fetch."""
    verdict = _blank(history, head, actor)
    text = f'It holds a commit or a path that fails "git fsck". {ANEW}'
    verdict.findings.append(Finding("error", "malformed", text))
    return verdict


def _blank(history: History, head: str, actor: Actor) -> Verdict:
    return Verdict(actor, history.tip, head, history.ledger.nday, history.ledger.seed is not None)


def _of_order(
    history: History, files: Sequence[MoveFile], outlooks: Sequence[Outlook]
) -> Iterator[Finding]:
    """Says so if the first refused Move only comes too early."""

    def refused(found: Sequence[Outlook]) -> list[str]:
        return [each.entry.path for each in found if each.status == "refused"]

    for path in refused(outlooks)[:1]:
        last = sorted(files, key=lambda file: file.path == path)
        is_early = False
        with suppress(OverLimitError):
            is_early = files[-1].path != path and path not in refused(history.rehearse(last))
        if is_early:
            text = (
                "Files play in the order of their paths, and this one would be legal after "
                f"{files[-1].path}. Rename one of them, or put the Moves in one file."
            )
            yield Finding("warning", "path-order", text, path)


def of_moves(outlooks: Sequence[Outlook]) -> Iterator[Finding]:
    """A guard that skips one Move of several is doing its job, and only earns a warning."""
    something_plays = any(outlook.status != "refused" for outlook in outlooks)
    for outlook in outlooks:
        entry = outlook.entry
        place, code, cause = (entry.path, entry.line), entry.code or "", entry.cause or ""
        if outlook.is_untried:
            text = (
                "It depends on dice that are not yet cast. There are too many outcomes to try "
                f"them all, and it was refused after each one that was tried: {cause}"
            )
            yield Finding("warning", "depends-on-dice", text, *place)
        elif outlook.status == "doubtful":
            text = f"It depends on dice that are not yet cast, and may be refused: {cause}"
            yield Finding("warning", "depends-on-dice", text, *place)
        elif outlook.status == "refused" and code == "only-if" and something_plays:
            text = 'Its "only-if" would not hold, so this Move would be passed over at no cost.'
            yield Finding("warning", code, text, *place)
        elif outlook.status == "refused":
            lead = "After every outcome of the earlier dice: " if outlook.causes_vary else ""
            yield Finding("error", code, lead + cause, *place)
        for caution, chance in outlook.odds.cautions.items():
            odds = f"With a chance of {percent(chance)}: " if chance and chance < 1 else ""
            lead = "Depending on the dice: " if chance is None else odds
            yield Finding("warning", caution.code, lead + caution.text, *place)
