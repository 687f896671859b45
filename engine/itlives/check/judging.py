"""The verdict on a pull request, against the present tip of its base."""

from collections.abc import Iterator, Sequence

from itlives.check.conduct import conduct, is_contribution
from itlives.check.sender import ANEW, Sender
from itlives.check.size import oversize
from itlives.check.verdict import Actor, Verdict
from itlives.check.wording import percent
from itlives.core.landing import MoveFile
from itlives.history import merging, stream
from itlives.pipeline import History
from itlives.prospects.outlook import Outlook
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
    verdict.findings, files = conduct(history, sender, head, by_commit, net)
    at_fault = {finding.path for finding in verdict.findings if finding.level == "error"}
    for path in conflicts if not at_fault else ():
        text = f"The game's branch has changed this file too. {_START_AGAIN}"
        failed(Finding("error", "conflict", text, path))
    if verdict.passed and not files and not (net and sender.is_shelley):
        text = "It adds no Move that has not landed. Add a new .yml file under moves/."
        return failed(Finding("error", "no-move", text))

    playing = [file for file in files if file.path not in at_fault]
    verdict.moves = history.rehearse(playing)
    verdict.findings += [*of_moves(verdict.moves), *_of_order(history, playing, verdict.moves)]
    signed = sum(file.drafts[0].signature is not None for file in files)
    verdict.moves_only = bool(files) and len(files) + signed == len(net)
    return verdict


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
        if files[-1].path != path and path not in refused(history.rehearse(last)):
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
        if outlook.status == "doubtful":
            text = f"It depends on dice that are not yet cast, and may be refused: {cause}"
            yield Finding("warning", "depends-on-dice", text, *place)
        elif outlook.status == "refused" and code == "only-if" and something_plays:
            text = 'Its "only-if" would not hold, so this Move would be passed over at no cost.'
            yield Finding("warning", code, text, *place)
        elif outlook.status == "refused":
            lead = "After every fall of the earlier dice that was tried: " * outlook.causes_vary
            yield Finding("error", code, lead + cause, *place)
        for caution, chance in outlook.odds.cautions.items():
            odds = f"With a chance of {percent(chance)}: " if chance and chance < 1 else ""
            lead = "Depending on the dice: " if chance is None else odds
            yield Finding("warning", caution.code, lead + caution.text, *place)
