"""Git settings and hooks that keep the Shelley's own merges and pulls from harming the game.

A player's branch must be merged, because a fast-forward would play each of its commits. The
game's remote branch must be fast-forwarded, because a merge commit would reorder the game.
"""

import os

from itlives.history.repository import Repository

# Git's settings apply to every merge or pull alike. Only a hook can see where one comes from.
_HOOK_HEADER = r"""#!/bin/sh
# Written by itlives. The game's branch follows its remote, and merges every other branch.
branch=$(git branch --show-current)
git config "branch.$branch.mergeOptions" | grep -q -e --no-ff || exit 0
remote=$(git config itlives.home || git config "branch.$branch.remote" || echo origin)
theirs=refs/remotes/$remote/$branch

# Succeeds if this is a "git pull", and the commit $1 does not come from the game's remote.
pulls_another_branch() {
  case $GIT_REFLOG_ACTION in *--ff-only*) return 1 ;; pull*) ;; *) return 1 ;; esac
  pulled=$(grep -v not-for-merge "$(git rev-parse --git-path FETCH_HEAD)" | cut -f 3)
  git merge-base --is-ancestor "$1" "$theirs" 2>/dev/null && return 1
  [ "$1" = "$(git rev-parse -q --verify '@{upstream}' 2>/dev/null)" ] && return 1
  if git config "remote.$remote.url" >/dev/null; then
    # The user may have named the game's own remote by its URL.
    git fetch -q --no-write-fetch-head "$remote" && ! git merge-base --is-ancestor "$1" "$theirs"
  else
    case $pulled in "branch '$branch' of "*) false ;; *"' of "*) true ;; *) false ;; esac
  fi
}
"""
_HOOKS = {
    "post-merge": r"""
[ "$1" = 0 ] || exit 0  # A squash has made no commit.
old=$(git rev-parse ORIG_HEAD) new=$(git rev-parse HEAD)
if git rev-parse -q --verify "$theirs" >/dev/null &&
  [ "$(git rev-parse "$new^@")" = "$(git rev-parse "$old" "$theirs")" ] &&
  git rev-list --first-parent "$theirs" | grep -q -x "$old"; then
  git update-ref -m "itlives: follow the remote" HEAD "$theirs" "$new" &&
    echo "itlives: fast-forwarded to $remote/$branch instead, to keep the game in order."
elif [ "$new" = "$(git rev-parse -q --verify FETCH_HEAD)" ] && pulls_another_branch "$new"; then
  merge=$(git commit-tree -p "$old" -p "$new" -m "Merge $pulled" "$new^{tree}") &&
    git update-ref -m "itlives: merge" HEAD "$merge" "$new" &&
    echo "itlives: made a merge commit instead, so that the branch is one landing."
fi
""",
    "pre-rebase": r"""
if pulls_another_branch "$(git rev-parse -q --verify FETCH_HEAD)"; then
  echo "itlives: this would rebase the game onto $pulled." >&2
  echo 'To land that, run "itlives land FETCH_HEAD --actor LOGIN".' >&2
  exit 1
fi
# The rest is for a plain "git rebase" of the game's branch onto commits that the game lacks.
case $GIT_REFLOG_ACTION in pull*) exit 0 ;; esac
[ "${2:-$branch}" = "$branch" ] && [ "$1" != --root ] || exit 0
for known in HEAD "$theirs" '@{upstream}'; do
  git merge-base --is-ancestor "$1" "$known" 2>/dev/null && exit 0
done
echo "itlives: this would play each commit of $1, unchecked." >&2
echo 'To land a branch, run "itlives land BRANCH".' >&2
exit 1
""",
}


def prevent_fast_forwards(repository: Repository) -> None:
    """Protect the checked-out branch. The user's own hooks and merge options are kept."""
    git, branch = repository.git, repository.branch
    options = git.try_run("config", f"branch.{branch}.mergeOptions") or ""
    if not branch or (
        "--no-ff" in options.split() and git.try_run("config", f"branch.{branch}.rebase")
    ):
        return
    # "--git-path hooks" would follow core.hooksPath, to a folder that other repositories may share.
    folder = repository.root / git.run("rev-parse", "--git-common-dir") / "hooks"
    folder.mkdir(exist_ok=True)
    for name, script in _HOOKS.items():
        if not os.path.lexists(hook := folder / name):
            hook.write_bytes((_HOOK_HEADER + script).encode())
            hook.chmod(0o755)
    # A pull that rebases still fast-forwards when it can, whatever the merge options say.
    git.run("config", f"branch.{branch}.rebase", "merges")
    git.run("config", f"branch.{branch}.mergeOptions", f"{options} --no-ff".strip())
