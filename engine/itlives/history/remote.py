"""The game's branch on a remote, which others may move at any moment."""

from collections.abc import Mapping

from itlives.errors import UnusableError
from itlives.history.git import GitError, settings
from itlives.history.repository import Repository

PUBLISHED = "refs/itlives/published"
"""It also keeps the published history alive after a force push."""


class MalformedError(GitError):
    """Git won't take an object, and never will."""


class UnreachableError(GitError):
    """The remote could not be read."""


def followed(repository: Repository) -> tuple[str, str]:
    """The remote and the branch that the checked-out one follows, or else its like on `origin`."""
    local, git = repository.needed_branch(), repository.git
    branch = git.answer("config", f"branch.{local}.merge") or local
    name = git.answer("config", f"branch.{local}.remote") or "origin"
    return name, branch.removeprefix("refs/heads/")


class Remote:
    def __init__(
        self,
        repository: Repository,
        config: Mapping[str, str] | None = None,
        at: tuple[str, str] | None = None,
    ) -> None:
        """`at` is its name and the branch, unless they are what the checked-out branch follows."""
        self._repository, git = repository, repository.git
        self._env = settings({"fetch.fsckObjects": "true", **(config or {})})
        self.name, self.branch = at or followed(repository)
        self.url = git.answer("config", f"remote.{self.name}.url")
        if self.url is None:
            raise UnusableError(
                f'This repository has no remote called {self.name}. Add one with "git remote add '
                f'{self.name} URL", or leave out --push.'
            )

    def fetch(self, *refspecs: str) -> None:
        options = ("--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head")
        try:
            self._repository.git.run("fetch", *options, "--", self.name, *refspecs, env=self._env)
        except GitError as error:
            kind = MalformedError if "fsck error" in str(error) else UnreachableError
            raise kind(str(error)) from None

    def listing(self, *patterns: str) -> str:
        words = ("ls-remote", "--symref", "--", self.name, *patterns)
        try:
            return self._repository.git.run(*words, env=self._env)
        except GitError as error:
            raise UnreachableError(str(error)) from None

    def tip(self) -> str | None:
        """As it is now. None before the first push."""
        theirs, ours = f"refs/heads/{self.branch}", f"refs/remotes/{self.name}/{self.branch}"
        try:
            self.fetch(f"+{theirs}:{ours}")
        except GitError:
            if self.listing(theirs):
                raise
            return None
        return self._repository.resolve(ours)

    def later_of(self, here: str, there: str | None) -> str:
        """Whichever continues the other."""
        if there is None or self._repository.continues(here, there):
            return here
        if self._repository.continues(there, here):
            return there
        if self._repository.contains(here, there):
            raise UnusableError(
                "A pull has merged the remote's branch into yours, and pushing that would reorder "
                f'the game. Turn the merge round with "git reset --keep {there[:12]}" and '
                f'"git merge --no-ff --no-edit {here[:12]}".'
            )
        raise UnusableError(
            "Your branch and the remote's have gone different ways, and a plain pull would "
            'reorder the game. Run "git pull --rebase=merges", and try again.'
        )

    def push(self, commit: str, over: str | None, seconds: float | None = None) -> bool:
        """False if someone else has pushed since the tip was `over`. It may time out."""
        refspec = f"{commit}:refs/heads/{self.branch}"
        try:
            self._push(refspec, seconds)
        except (GitError, TimeoutError) as error:
            now = self.tip()
            if now and self._repository.contains(now, commit):
                return True  # Only the answer was lost.
            if now != over:
                return False
            if isinstance(error, TimeoutError):
                raise
            raise UnusableError(
                f"Nothing was changed, because the push was refused. {error} "
                f"You need the right to push to {self.branch}, and no rule may hold that branch "
                "to pull requests or status checks."
            ) from None
        return True

    def published(self) -> str | None:
        """The last commit that the workflows verified or made. Its history is fetched too."""
        if not self.listing(PUBLISHED):
            return None
        self.fetch(f"+{PUBLISHED}:{PUBLISHED}")
        return self._repository.resolve(PUBLISHED)

    def mark_published(self, commit: str) -> None:
        self._push(f"{commit}:{PUBLISHED}", None)

    def _push(self, refspec: str, seconds: float | None) -> None:
        words = ("push", "--quiet", "--", self.name, refspec)
        self._repository.git.run_within(seconds, *words, env=self._env)
