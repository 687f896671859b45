"""Making git fast-forward the game's branch to its own remote, and to nothing else.

A fast-forward to a player's branch would play each of its commits. A merge commit of the remote's
branch would reorder the game.
"""

from pathlib import Path

from itlives.history.repository import Repository

# Git's settings can't tell one source of a merge from another, so this corrects two cases.
_HOOK = """\
#!/bin/sh
# Written by itlives. The game's branch follows its remote, and merges every other branch.
branch=$(git branch --show-current)
[ "$1" = 0 ] && git config "branch.$branch.mergeOptions" | grep -q -e --no-ff || exit 0
old=$(git rev-parse ORIG_HEAD) new=$(git rev-parse HEAD)
remote=$(git config "branch.$branch.remote" || echo origin)
theirs=$(git rev-parse -q --verify "refs/remotes/$remote/$branch")

if [ "$(git rev-parse "$new^@" | xargs)" = "$old $theirs" ] &&
  git merge-base --is-ancestor "$old" "$theirs"; then
  git update-ref -m "itlives: follow the remote" HEAD "$theirs" "$new" &&
    echo "itlives: fast-forwarded to $remote/$branch instead, to keep the game in order."
  exit
fi

case $GIT_REFLOG_ACTION in *--ff-only*) exit ;; pull*) ;; *) exit ;; esac
pulled=$(sed -n "s/^$new[[:space:]]*\\(.*'\\) of .*/\\1/p" "$(git rev-parse --git-path FETCH_HEAD)")
if [ -n "$pulled" ] && [ "$pulled" != "branch '$branch'" ] &&
  [ "$new" != "$(git rev-parse -q --verify '@{upstream}' 2>/dev/null)" ]; then
  merge=$(git commit-tree -p "$old" -p "$new" -m "Merge $pulled" "$new^{tree}") &&
    git update-ref -m "itlives: merge" HEAD "$merge" "$new" &&
    echo "itlives: made a merge commit instead, so that the branch is one landing."
fi
"""


def prevent_fast_forwards(repository: Repository) -> None:
    """For the checked-out branch. The user's own hooks and merge options are kept."""
    git, section = repository.git, f"branch.{repository.branch}"
    options = git.answer("config", f"{section}.mergeOptions") or ""
    if "--no-ff" in options.split() or not repository.branch:
        return
    # A pull that rebases still fast-forwards, whatever the merge options say.
    git.run("config", f"{section}.rebase", "merges")
    # Not "--git-path hooks", since core.hooksPath may name a folder that other repositories share.
    hook = repository.root / Path(git.run("rev-parse", "--git-common-dir"), "hooks/post-merge")
    if not hook.is_symlink() and not hook.exists():
        hook.parent.mkdir(exist_ok=True)
        hook.write_bytes(_HOOK.encode())
        hook.chmod(0o755)
    git.run("config", f"{section}.mergeOptions", f"{options} --no-ff".strip())
