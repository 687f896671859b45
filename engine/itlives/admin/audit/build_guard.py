"""Stopping a build that would replace a site whose Moves or dice are no longer in the history.

The last built commit is kept in a ref, which outlives the site's folder and keeps that commit from
being pruned. The folder's own audit.json counts too, since another clone may have built it.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from itlives.admin.audit import continuity
from itlives.admin.branch import local_game_branch
from itlives.admin.output.findings import Finding, finding_lines
from itlives.history.append_only import SpentPaths
from itlives.history.git_output import is_id
from itlives.history.landings import new_files_by_commit
from itlives.history.pipeline import History
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError

BUILT = "refs/itlives/built"
"""The ref of the commit that the site was last built from."""

DROPPED = "itlives.dropped"
"""The git setting that lists the built commits that were given up on purpose."""

_PREVIEWS = "itlives-previews"
"""The file under `.git/` that lists the commits that were built only as previews."""


class _BuiltSite(NamedTuple):
    commit: str
    ledger_id: object


class BuildGuard:
    """Compares the checked-out commit with the one that the site was last built from."""

    def __init__(self, repository: Repository) -> None:
        self._repository, self._tip = repository, repository.resolve(None)
        self._branch = local_game_branch(repository)
        # A build of another branch or of an old commit is a preview, which later builds may drop.
        self._is_preview = repository.branch != self._branch
        self._previews_file = repository.git_path(_PREVIEWS)

    def check(self, folder: Path) -> None:
        """Raise `CommandError`, with the repair, if the site in `folder` must not be replaced."""
        site = self._read_site(folder)
        if site and not self._repository.find(BUILT):
            self._set_built(site.commit)
        if error := self.find_error(site):
            raise CommandError(
                "\n".join(["The last site was left as it is.", *finding_lines([error])])
            )

    def record(self) -> None:
        """Record this build. Call it once the game has been replayed for the new site."""
        if not self._is_preview:
            self._set_built(self._tip)
        elif self._tip not in self._previewed_commits():
            # The repository may be read-only, and then the site's folder is the only record.
            with suppress(OSError), self._previews_file.open("a", encoding="ascii") as file:
                file.write(f"{self._tip}\n")

    def find_error(self, site: _BuiltSite | None = None) -> Finding | None:
        """Return an error if the history has lost something that the last build or `site` shows."""
        repository = self._repository
        dropped = (repository.git.try_run("config", "--get-all", DROPPED) or "").split()
        for built in dict.fromkeys([repository.find(BUILT), site.commit if site else None]):
            if not built or built in dropped:
                continue
            if repository.find(built):
                error = self._compare_with(built)
            else:
                error = self._check_unknown_commit(site) if site else None
            if error:
                return error._replace(text=f"{error.text} {_how_to_drop(built)}")
        return None

    def _compare_with(self, built: str) -> Finding | None:
        """Return an error if a Move or a die was lost. Rewriting commits is otherwise allowed."""
        repository, tip = self._repository, self._tip
        if repository.continues(tip, built):
            return None
        if self._is_preview and repository.continues(built, tip):
            return None
        pushed = self._last_pushed_landing(built)
        loss = self._describe_lost_dice(built)
        if not loss and not self._is_preview:
            loss = self._describe_lost_move(pushed)
        if loss is None:
            return None
        text = f"The last site was built from the commit {built[:12]}, and {loss}."
        if self._is_preview:
            text += f' The game is on {self._branch}: run "git switch {self._branch}".'
            return Finding("error", "other-branch", text)
        code, repair = continuity.diagnose_break(repository, built, tip)
        remote_tips = map(repository.resolve, repository.tracking_refs(self._branch))
        if pushed != built and not all(repository.continues(built, other) for other in remote_tips):
            # Restoring that commit would reorder what the players have already fetched.
            text += " That commit was never pushed, and the remote has gone on without it."
            repair = ()
        return Finding("error", code, text, repair=repair)

    def _describe_lost_dice(self, built: str) -> str | None:
        try:
            old, new = (History(self._repository, commit).ledger for commit in (built, self._tip))
        except CommandError:
            return None  # One of the commits has no game, so only the files can be compared.
        if old.seed is not None or old.id in new.replaced:
            return None
        entropies = {(entry.path, entry.index): entry.entropy for entry in new.entries}
        for entry in old.entries:
            entropy = entropies.get((entry.path, entry.index))
            if entry.entropy not in (None, entropy) and (entropy or not self._is_preview):
                how = "have been cast again" if entropy else "are gone"
                return f"the dice that it showed for Move {entry.number}, {entry.path}, {how}"
        return None

    def _describe_lost_move(self, built: str | None) -> str | None:
        new_files = iter(self._move_files(self._tip))
        for path, blob in self._move_files(built) if built else ():
            if (path, blob) != next(new_files, None):
                return f"its Move file {path} has been dropped, changed or put in another order"
        return None

    def _move_files(self, tip: str) -> list[tuple[str, str]]:
        """Return the path and the blob of each Move file, in the order that they landed."""
        line = self._repository.first_parent_line(tip).line
        landings = new_files_by_commit(self._repository.git, line, None, SpentPaths())
        return [(file.path, file.new_blob) for landing in landings for file in landing.files]

    def _last_pushed_landing(self, built: str) -> str | None:
        """Return the newest pushed landing up to `built`. Without a remote, return `built`."""
        git, refs = self._repository.git, self._repository.tracking_refs(self._branch)
        if not refs:
            return built
        pushed = list(refs)
        for ref in refs:
            tips = git.run("rev-list", "--walk-reflogs", ref, "--").split()
            # The reflog has no entry for the cloned tip. It is the oldest entry's previous value.
            pushed += filter(None, [*tips, self._repository.find(f"{ref}@{{{len(tips)}}}")])
        feed = "".join(f"^{commit}\n" for commit in pushed).encode()
        unpushed = git.run("rev-list", "--first-parent", "--stdin", built, "--", feed=feed).split()
        return self._repository.find(f"{unpushed[-1]}^") if unpushed else built

    def _check_unknown_commit(self, site: _BuiltSite) -> Finding | None:
        """Return an error for a site from a commit that this clone lacks, if it is this game's."""
        if site.ledger_id != History(self._repository, self._tip).ledger.id:
            return None
        return continuity.find_break(self._repository, self._tip, site.commit)

    def _read_site(self, folder: Path) -> _BuiltSite | None:
        """Return what the site in `folder` was built from, or None for no site or a preview."""
        try:
            audit = json.loads((folder / "audit.json").read_bytes())
            commit, ledger_id = audit["commit"], audit["id"]
        except (OSError, ValueError, LookupError, TypeError):
            return None
        if isinstance(commit, str) and is_id(commit) and commit not in self._previewed_commits():
            return _BuiltSite(commit, ledger_id)
        return None

    def _previewed_commits(self) -> list[str]:
        file = self._previews_file
        return file.read_text("ascii").split() if file.exists() else []

    def _set_built(self, commit: str) -> None:
        self._repository.git.try_run("update-ref", BUILT, commit)


def _how_to_drop(built: str) -> str:
    return (
        "Only if the history was rewritten on purpose, tell the players and give that commit up "
        f'with "git config --add {DROPPED} {built}".'
    )
