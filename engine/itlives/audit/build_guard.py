"""Stopping a build that would replace a site whose Moves or dice the history no longer has.

The last built commit is kept in a ref, which outlives the site's folder and keeps that commit from
being pruned. The folder's own audit.json counts too, since another clone may have built it.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from itlives import pipeline
from itlives.audit import continuity
from itlives.desk.branch import home_branch
from itlives.errors import UnusableError
from itlives.history.answers import is_id
from itlives.history.append_only import SpentPaths
from itlives.history.arrivals import arrivals_along
from itlives.history.repository import Repository
from itlives.views.findings import Finding, finding_lines

BUILT = "refs/itlives/built"
DROPPED = "itlives.dropped"
"""Git's setting for the built commits that were given up on purpose."""

_PREVIEWS = "itlives-previews"


class _Site(NamedTuple):
    commit: str
    game: object
    """The ledger's id."""


class BuildGuard:
    def __init__(self, repository: Repository) -> None:
        self._repository, self._tip = repository, repository.resolve(None)
        self._branch = home_branch(repository)
        # A build of another branch or of an old commit is a preview, and is not recorded.
        self._is_preview = repository.branch != self._branch
        self._previews = repository.git_path(_PREVIEWS)

    def check(self, folder: Path) -> None:
        """Raise, with the repair, before the site in `folder` is touched."""
        site = self._site_in(folder)
        if site and not self._repository.find(BUILT):
            self._remember(site.commit)
        if fault := self.fault(site):
            raise UnusableError(
                "\n".join(["The last site was left as it is.", *finding_lines([fault])])
            )

    def record(self) -> None:
        """Call this once the game has been replayed for the new site."""
        if not self._is_preview:
            self._remember(self._tip)
        elif self._tip not in self._previewed():
            # The repository may be read-only, and then the site's folder is the only record.
            with suppress(OSError), self._previews.open("a", encoding="ascii") as file:
                file.write(f"{self._tip}\n")

    def fault(self, site: _Site | None = None) -> Finding | None:
        repository = self._repository
        dropped = (repository.git.answer("config", "--get-all", DROPPED) or "").split()
        for built in dict.fromkeys([repository.find(BUILT), site.commit if site else None]):
            if not built or built in dropped:
                continue
            if repository.find(built):
                fault = self._against(built)
            else:
                fault = self._of_unknown(site) if site else None
            if fault:
                return fault._replace(text=f"{fault.text} {_how_to_drop(built)}")
        return None

    def _against(self, built: str) -> Finding | None:
        """Commits may be rewritten, as long as the Moves and the dice stay."""
        repository, tip = self._repository, self._tip
        if repository.continues(tip, built):
            return None
        if self._is_preview and repository.continues(built, tip):
            return None
        public = self._public_part(built)
        loss = self._lost_dice(built) or (None if self._is_preview else self._lost_move(public))
        if loss is None:
            return None
        text = f"The last site was built from the commit {built[:12]}, and {loss}."
        if self._is_preview:
            text += f' The game is on {self._branch}: run "git switch {self._branch}".'
            return Finding("error", "other-branch", text)
        code, repair = continuity.break_between(repository, built, tip)
        theirs = repository.tracking_refs(self._branch)
        if public != built and not all(self._is_behind(each, built) for each in theirs):
            # Putting it back would reorder what the players have already fetched.
            text += " That commit was never pushed, and the remote has gone on without it."
            repair = ()
        return Finding("error", code, text, repair=repair)

    def _lost_dice(self, built: str) -> str | None:
        try:
            then, now = (pipeline.load(self._repository, each) for each in (built, self._tip))
        except UnusableError:
            return None  # One of them has no game, so only the files can be compared.
        if then.seed is not None or then.id in now.replaced:
            return None
        entropies = {(entry.path, entry.index): entry.entropy for entry in now.entries}
        for entry in then.entries:
            entropy = entropies.get((entry.path, entry.index))
            if entry.entropy not in (None, entropy) and (entropy or not self._is_preview):
                how = "have been cast again" if entropy else "are gone"
                return f"the dice that it showed for Move {entry.number}, {entry.path}, {how}"
        return None

    def _lost_move(self, built: str | None) -> str | None:
        now = iter(self._move_files(self._tip))
        for file in self._move_files(built) if built else ():
            if file != next(now, None):
                return f"its Move file {file[0]} has been dropped, changed or put in another order"
        return None

    def _move_files(self, tip: str) -> list[tuple[str, str]]:
        """The path and the blob of each, in the order that they landed."""
        line = self._repository.first_parent_line(tip).line
        arrivals = arrivals_along(self._repository.git, line, None, SpentPaths())
        return [(file.path, file.new_blob) for arrival in arrivals for file in arrival.files]

    def _is_behind(self, ref: str, commit: str) -> bool:
        return self._repository.continues(commit, self._repository.resolve(ref))

    def _public_part(self, built: str) -> str | None:
        """The newest landing up to `built` that was ever pushed. With no remote, `built` itself."""
        git, refs = self._repository.git, self._repository.tracking_refs(self._branch)
        if not refs:
            return built
        seen = list(refs)
        for ref in refs:
            tips = git.run("rev-list", "--walk-reflogs", ref, "--").split()
            # The tip at the time of cloning has no entry. It is where the oldest entry began.
            seen += filter(None, [*tips, self._repository.find(f"{ref}@{{{len(tips)}}}")])
        feed = "".join(f"^{each}\n" for each in seen).encode()
        own = git.run("rev-list", "--first-parent", "--stdin", built, "--", feed=feed).split()
        return self._repository.find(f"{own[-1]}^") if own else built

    def _of_unknown(self, site: _Site) -> Finding | None:
        ledger = pipeline.load(self._repository, self._tip)
        if site.game != ledger.id:
            return None
        return continuity.since(self._repository, self._tip, site.commit)

    def _site_in(self, folder: Path) -> _Site | None:
        try:
            audit = json.loads((folder / "audit.json").read_bytes())
            commit, game = audit["commit"], audit["id"]
        except (OSError, ValueError, LookupError, TypeError):
            return None
        is_evidence = isinstance(commit, str) and is_id(commit) and commit not in self._previewed()
        return _Site(commit, game) if is_evidence else None

    def _previewed(self) -> list[str]:
        return self._previews.read_text("ascii").split() if self._previews.exists() else []

    def _remember(self, commit: str) -> None:
        self._repository.git.answer("update-ref", BUILT, commit)


def _how_to_drop(built: str) -> str:
    return (
        "Only if the history was rewritten on purpose, tell the players and give that commit up "
        f'with "git config --add {DROPPED} {built}".'
    )
