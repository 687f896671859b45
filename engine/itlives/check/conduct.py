"""What a pull request may touch: in the end, and in each commit, since a rebase lands them all."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from itlives import pipeline
from itlives.check.sender import ANEW, Sender
from itlives.check.size import too_many
from itlives.core.landing import SIGNATURE, MoveFile
from itlives.history import merging, stream
from itlives.history.append_only import Arrival, SpentPaths, is_move_file, signatures_among
from itlives.history.misplaced import is_meant_as_move, misplaced
from itlives.history.paths import (
    caseless,
    extension_hint,
    folders_of,
    hidden_character_hint,
    in_moves,
    unportable,
)
from itlives.history.stream import Difference
from itlives.language import limits
from itlives.views.findings import Finding

_PLAIN_FILES = ("100644", "100755", "000000")
_OUTSIDE = "Only the Shelley may touch anything outside moves/, and a Move goes in that folder."
_REDRAFTED = (
    "Its commits hold an earlier draft. The Shelley must merge or squash this pull request, since "
    "a rebase would play the draft."
)
_REORDERED = (
    "Its files play in the order of their paths, which is not that of its commits. The Shelley "
    "must merge or squash this pull request, since a rebase would follow the commits."
)
_SIGNED_LATE = (
    "Its signature is in another commit. The Shelley must merge or squash this pull request, since "
    "a rebase would land the file unsigned."
)
_LONE = (
    f"A signature must come with its Move file, and have that file's path with {SIGNATURE} added."
)
_MOVES = 1_000


class Conduct(NamedTuple):
    findings: list[Finding]
    files: list[MoveFile]
    """Those that a merge would play."""


def conduct(
    history: pipeline.History,
    sender: Sender,
    head: str,
    by_commit: Sequence[Sequence[Difference]],
    net: Sequence[Difference],
) -> Conduct:
    """`by_commit` is what its commits do one by one, and `net` what its merge does."""
    spent, steps = history.spent, [step for own in by_commit for step in own]
    (arrival,) = _arrivals(spent, [net])
    rebased = [file for each in _arrivals(spent, by_commit) for file in each.files]
    final = set(map(_content, net))
    moved = final - set(map(_content, arrival.files))
    squashed = _squashed(history, head, steps)
    drafts = [
        each
        for each in steps
        if in_moves(each.path) and each.status != "D" and _content(each) not in final
        if each.path not in spent or squashed.get(each.path, each.new_blob) != each.new_blob
    ]
    # A file that is copied in one commit and deleted in a later has only moved, unless rebased.
    drafts += [each for each in rebased if _content(each) in moved]
    if len({each.path for each in [*arrival.files, *rebased]}) > limits.FILES_IN_A_PULL_REQUEST:
        return Conduct([too_many("Move files", limits.FILES_IN_A_PULL_REQUEST)], [])

    files = list(history.move_files(arrival.files, arrival.signatures))
    if not sender.is_shelley and sum(len(file.drafts) for file in files) > _MOVES:
        return Conduct([too_many("Moves", _MOVES)], [])
    findings = [finding for file in files for finding in sender.oversteps(file)]
    findings += _of_drafts(history, sender, drafts)
    paths = [file.path for file in files]
    order = [each.path for each in rebased if each.path in paths]
    if order != sorted(order, key=paths.index):
        findings.append(Finding("warning", "reordered", _REORDERED))
    signatures = [path + SIGNATURE for path in arrival.signatures]
    findings += _of_names(history, [*paths, *signatures])
    findings += _of_signatures(files, by_commit)
    if not sender.is_shelley:
        findings += _of_paths(spent, steps, net, squashed)
        findings += map(_too_large, filter(_is_too_large, files))
    for each in net:
        if each.status == "A" and each.path in spent and is_move_file(each.path, each.new_mode):
            findings.append(_spent(each.path))
    findings += _of_strays(history, sender, net, signatures)
    findings += [
        Finding(
            "warning", notice.kind, f"If it lands, the site will say: {notice.text}", notice.path
        )
        for notice in arrival.notices
        if sender.is_shelley
    ]
    return Conduct(_one_a_path(findings), files)


def is_contribution(
    history: pipeline.History, steps: Sequence[Difference], net: Sequence[Difference]
) -> bool:
    """Whether it changes something, but nothing under `moves/` and nothing that is meant to be."""
    if not net or any(in_moves(each.path) for each in (*steps, *net)):
        return False
    with stream.objects_of(history.repository.git) as objects:
        return not any(misplaced(objects, net))


def _of_strays(
    history: pipeline.History,
    sender: Sender,
    net: Sequence[Difference],
    signatures: Collection[str],
) -> Iterator[Finding]:
    """Report files that will not play. For the Shelley, only those that look like Moves."""
    with stream.objects_of(history.repository.git) as objects:
        for each in net:
            if not (in_moves(each.path) and _is_stray(each, signatures)):
                continue
            if not sender.is_shelley and each.path.endswith(SIGNATURE):
                yield Finding("error", "not-a-move-file", _LONE, each.path)
            elif not sender.is_shelley or _is_misnamed_move(objects, each):
                text = f"It is not a Move file, and would not play.{extension_hint(each.path)}"
                yield Finding("error", "not-a-move-file", text, each.path)
        for path, why in misplaced(objects, net) if sender.is_shelley else ():
            if not in_moves(path):
                yield Finding("error", "outside-moves", f"{why} Move it there.", path)


def _is_misnamed_move(objects: stream.Objects, each: Difference) -> bool:
    return not each.path.endswith(SIGNATURE) and is_meant_as_move(objects, each)


def _is_too_large(file: MoveFile) -> bool:
    fault = file.drafts[0].fault
    return fault is not None and fault.code == "file-too-large"


def _too_large(file: MoveFile) -> Finding:
    """Shortening it in a further commit would not help, since the long one stays in the history."""
    text = f"A commit holds a file of over {limits.FILE_BYTES // 1024} KiB here. {ANEW}"
    return Finding("error", "file-too-large", f"{text} Split it or shorten it.", file.path)


def _spent(path: str) -> Finding:
    text = f"A commit adds a file under this name, which has been used before. {ANEW}"
    return Finding("error", "spent-path", text, path)


def _arrivals(spent: SpentPaths, landings: Sequence[Sequence[Difference]]) -> list[Arrival]:
    """What would play if these landed in turn."""
    trial = SpentPaths(each.path for own in landings for each in own if each.path in spent)
    return [trial.sift("", [each for each in own if in_moves(each.path)]) for own in landings]


def _content(each: Difference) -> tuple[str, str]:
    return each.path, each.new_blob


def _is_stray(each: Difference, signatures: Collection[str]) -> bool:
    is_wanted = is_move_file(each.path, each.new_mode) or each.path in signatures
    return each.status == "A" and not is_wanted


def _of_signatures(
    files: Sequence[MoveFile], by_commit: Sequence[Sequence[Difference]]
) -> Iterator[Finding]:
    """The replay looks at a signature only if its player has a key."""
    together = {path for own in by_commit for path in signatures_among(own)}
    for file in files:
        signature = file.drafts[0].signature
        if signature and signature.fault:
            text = f'Its signature {signature.fault}. Sign it again with "itlives sign".'
            yield Finding("error", "bad-signature", text, file.path)
        elif signature and file.path not in together:
            yield Finding("warning", "redrafted", _SIGNED_LATE, file.path)


def _squashed(history: pipeline.History, head: str, steps: Sequence[Difference]) -> dict[str, str]:
    """The landed files that it seems to add, as a branch does that is used again after a squash."""
    first = {each.path: each.status for each in reversed(steps)}
    deleted = {each.path for each in steps if each.status == "D"}
    old = [path for path in first.keys() - deleted if path in history.spent and first[path] == "A"]
    landed, ours = (merging.blobs_at(history.repository, tip, old) for tip in (history.tip, head))
    return dict(landed.items() & ours.items())


def _of_paths(
    spent: SpentPaths,
    steps: Sequence[Difference],
    net: Sequence[Difference],
    squashed: Collection[str],
) -> Iterator[Finding]:
    added = {each.path for each in steps if each.status == "A"}
    for each in [*net, *steps]:
        if not in_moves(each.path):
            text = f"{_OUTSIDE}{hidden_character_hint(each.path)} {ANEW}"
            yield Finding("error", "outside-moves", text, each.path)
        elif each.new_mode not in _PLAIN_FILES or "/." in each.path:
            text = f"A link, a submodule or a dotfile is no Move file. {ANEW}"
            yield Finding("error", "not-a-move-file", text, each.path)
        elif each.path in squashed and each not in net:
            continue
        elif each.status == "A":
            if each.path in spent:
                yield _spent(each.path)
        elif each.path in spent or each.path not in added:
            text = (
                "Only the Shelley may edit or delete a file that has landed, and it would change "
                f"nothing. {ANEW}"
            )
            yield Finding("error", "old-file", text, each.path)


def _of_drafts(
    history: pipeline.History, sender: Sender, drafts: Sequence[Difference]
) -> Iterator[Finding]:
    """A draft that is merely wrong is let pass, so that a slip can be mended in place."""
    plain = [each for each in drafts if each.new_mode in _PLAIN_FILES]
    for each, file in zip(plain, history.move_files(plain), strict=True):
        if _is_too_large(file) and not sender.is_shelley:
            yield _too_large(file)
        elif is_move_file(each.path, each.new_mode):
            for finding in sender.oversteps(file):
                yield finding._replace(text=f"In an earlier commit: {finding.text}", line=None)
            if each.path not in history.spent:
                yield Finding("warning", "redrafted", _REDRAFTED, each.path)


def _of_names(history: pipeline.History, paths: Sequence[str]) -> Iterator[Finding]:
    """One bad name would stop a clone on some machine, or the workflows on all."""
    taken = set(map(caseless, history.repository.files("moves", history.tip)))
    parents = {path[: path.rfind("/") + 1] for path in taken}
    folders = {folder for parent in parents for folder in folders_of(parent)}
    for path in paths:
        fault, name = unportable(path), caseless(path)
        if name in taken or name in folders or taken.intersection(folders_of(name)):
            fault = "clashes with another where case does not count"
        taken.add(name)
        folders.update(folders_of(name))
        if fault:
            text = f"Its path {fault}, so some machines can't check it out. Rename the file."
            yield Finding("error", "bad-path", text, path)


def _one_a_path(findings: Sequence[Finding]) -> list[Finding]:
    """The first error, or else the first warning."""
    first: dict[str | None, Finding] = {}
    for finding in sorted(findings, key=lambda finding: finding.level):
        first.setdefault(finding.path, finding)
    return list(first.values())
