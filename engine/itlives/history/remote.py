"""The game's branch on a remote, which others may move at any moment."""

from collections.abc import Mapping

from itlives.history.git import GitError, config_env
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError

PUBLISHED = "refs/itlives/published"
"""The remote's ref for the last published commit. That commit survives a force push."""


class MalformedError(GitError):
    """A fetched object is malformed. Git refuses it, so trying again does not help."""


class UnreachableError(GitError):
    """The remote could not be read."""


def upstream_of(repository: Repository) -> tuple[str, str]:
    """Return the names of the remote and the branch that the checked-out branch follows.

    If it follows none, they are `origin` and its own name.
    """
    local, git = repository.require_branch(), repository.git
    branch = git.try_run("config", f"branch.{local}.merge") or local
    name = git.try_run("config", f"branch.{local}.remote") or "origin"
    return name, branch.removeprefix("refs/heads/")


class Remote:
    """One branch on one remote, to fetch from and push to."""

    def __init__(
        self,
        repository: Repository,
        config: Mapping[str, str] | None = None,
        at: tuple[str, str] | None = None,
    ) -> None:
        """`config` has extra git settings. `at` names the remote and the branch.

        By default, they are the ones that the checked-out branch follows.
        """
        self._repository = repository
        self._env = config_env({"fetch.fsckObjects": "true", **(config or {})})
        self._has_token = any(key.endswith(".extraheader") for key in config or ())
        if self._has_token:  # If the token is refused, git must not ask for a password instead.
            self._env["GIT_TERMINAL_PROMPT"] = "0"
        self.name, self.branch = at or upstream_of(repository)
        self.url = (config or {}).get(f"remote.{self.name}.url") or repository.remote_url(self.name)
        if self.url is None:
            raise CommandError(
                f'This repository has no remote called {self.name}. Add one with "git remote add '
                f'{self.name} URL", or leave out --push.'
            )

    def fetch(self, *refspecs: str, prune: bool = False) -> None:
        """Fetch `refspecs`, or by default every branch. `prune` forgets the deleted branches."""
        options = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head"]
        options += ["--prune"] if prune else []
        try:
            self._repository.git.run("fetch", *options, "--", self.name, *refspecs, env=self._env)
        except GitError as error:
            error_type = MalformedError if "fsck error" in str(error) else UnreachableError
            raise error_type(self._explain(error)) from None

    def listing(self, *patterns: str) -> str:
        """Return what "git ls-remote" prints for the refs that match `patterns`."""
        arguments = ("ls-remote", "--symref", "--", self.name, *patterns)
        try:
            return self._repository.git.run(*arguments, env=self._env)
        except GitError as error:
            raise UnreachableError(self._explain(error)) from None

    def tip(self) -> str | None:
        """Fetch the branch, and return its last commit, or None if the remote lacks the branch."""
        theirs, ours = f"refs/heads/{self.branch}", f"refs/remotes/{self.name}/{self.branch}"
        try:
            self.fetch(f"+{theirs}:{ours}")
        except GitError:
            if self.listing(theirs):
                raise
            return None
        return self._repository.resolve(ours)

    def later_of(self, here: str, there: str | None) -> str:
        """Return whichever of the local tip (`here`) and the remote's (`there`) is ahead.

        Raises `CommandError` if neither continues the other's first-parent line.
        """
        if there is None or self._repository.continues(here, there):
            return here
        if self._repository.continues(there, here):
            return there
        if self._repository.contains(here, there):
            raise CommandError(
                "A pull has merged the remote's branch into yours, and pushing that would reorder "
                f'the game. Reverse the merge with "git reset --keep {there[:12]}" and '
                f'"git merge --no-ff --no-edit {here[:12]}".'
            )
        raise CommandError(
            "Your branch and the remote's have gone different ways, and a plain pull would "
            'reorder the game. Run "git pull --rebase=merges", and try again.'
        )

    def push(self, commit: str, expected_tip: str | None, seconds: float | None = None) -> bool:
        """Push `commit`. Return False if someone else has moved the branch from `expected_tip`.

        Raises `TimeoutError` if the push takes more than `seconds`.
        """
        refspec = f"{commit}:refs/heads/{self.branch}"
        try:
            self._push(refspec, seconds)
        except (GitError, TimeoutError) as error:
            tip = self.tip()
            if tip and self._repository.contains(tip, commit):
                return True  # The push worked, and only the remote's reply was lost.
            if tip != expected_tip:
                return False
            if isinstance(error, TimeoutError):
                raise
            raise CommandError(
                f"Nothing was changed, because the push was refused. {error} "
                f"You need the right to push to {self.branch}, and no rule for that branch may "
                "require pull requests or status checks."
            ) from None
        return True

    def published(self) -> str | None:
        """Fetch and return the last commit that `sync` verified or made, if any."""
        if not self.listing(PUBLISHED):
            return None
        self.fetch(f"+{PUBLISHED}:{PUBLISHED}")
        return self._repository.resolve(PUBLISHED)

    def mark_published(self, commit: str) -> None:
        self._push(f"{commit}:{PUBLISHED}", None)

    def create_branch(self, name: str, commit: str) -> None:
        self._push(f"{commit}:refs/heads/{name}", None)

    def delete_branch(self, name: str, expected_tip: str) -> None:
        """Delete a branch. Raise `GitError` instead if it has moved from `expected_tip`."""
        lease = f"--force-with-lease=refs/heads/{name}:{expected_tip}"
        arguments = ("push", "--quiet", lease, "--", self.name, f":refs/heads/{name}")
        self._repository.git.run(*arguments, env=self._env)

    def _explain(self, error: GitError) -> str:
        is_refused = "could not read Username" in str(error) or "Authentication fail" in str(error)
        if self._has_token and is_refused:
            return "The forge refused the token in FORGE_TOKEN or GH_TOKEN. Make a new one."
        return str(error)

    def _push(self, refspec: str, seconds: float | None) -> None:
        arguments = ("push", "--quiet", "--", self.name, refspec)
        self._repository.git.run_within(seconds, *arguments, env=self._env)
