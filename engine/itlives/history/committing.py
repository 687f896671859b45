"""Making commits without touching any branch, the index or the work tree.

A new commit is invisible until `branch_moving.move_branch` puts it on the branch. So if a command
fails or is killed before that, there is nothing to undo.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from itlives.history.git import Git, config_env
from itlives.history.paths import from_os_encoding
from itlives.history.repository import Repository

Files = Mapping[str, bytes | None]
"""The new content of each file, by path. None deletes the file."""

_FILE, _FOLDER = "100644 blob ", "040000 tree "
_AUTHOR_VARIABLES = ("GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_AUTHOR_DATE")


def commit_files(
    repository: Repository, parent: str | None, files: Files, message: str, login: str
) -> str:
    """Make a commit that changes `files` on top of `parent`, and return its id."""
    tree = tree_with(repository, parent, files)
    return commit_tree(repository, tree, [parent] if parent else [], message, login)


def commit_as_player(
    repository: Repository, parent: str, files: Files, message: str, login: str, time: int
) -> str:
    """Like `commit_files`, but in a player's name and at `time`, in seconds since 1970.

    The same arguments give the same commit, so checking a request again leaves no more garbage.
    """
    values = {"NAME": login, "EMAIL": "player@itlives.invalid", "DATE": f"@{time} +0000"}
    env = {f"GIT_{role}_{key}": values[key] for role in ("AUTHOR", "COMMITTER") for key in values}
    tree = tree_with(repository, parent, files)
    return repository.git.run("commit-tree", "-p", parent, "-m", message, tree, env=env)


def tree_with(repository: Repository, commit: str | None, files: Files) -> str:
    """Return the id of the tree of `commit`, with `files` changed. None starts from no files."""
    return _write_folder(repository.git, commit, files) or repository.git.empty_tree()


def _write_folder(git: Git, tree: str | None, files: Files) -> str | None:
    """Write a changed copy of `tree`, and return its id, or None if it would be empty.

    Only the folders that change are read, so the time does not grow with the rest of the game.
    """
    listing = from_os_encoding(git.run("ls-tree", "-z", "--full-tree", tree)) if tree else ""
    rows = (row.partition("\t") for row in listing.split("\0") if row)
    entries = {name: mode_type_and_id for mode_type_and_id, _, name in rows}

    subfolders = defaultdict[str, dict[str, bytes | None]](dict)
    for path, content in files.items():
        name, _, rest = path.partition("/")
        if rest:
            subfolders[name][rest] = content
        elif content is None:
            entries.pop(name, None)
        else:
            entries[name] = _FILE + git.run("hash-object", "-w", "--stdin", feed=content)
    for name, inner_files in subfolders.items():
        is_folder = entries.get(name, "").startswith(_FOLDER)
        old_tree = entries.pop(name).removeprefix(_FOLDER) if is_folder else None
        if new_tree := _write_folder(git, old_tree, inner_files):
            entries[name] = _FOLDER + new_tree

    if not entries:
        return None
    feed = "".join(f"{entry}\t{name}\0" for name, entry in entries.items())
    # A partial clone may lack some of the files that stay as they are.
    return git.run("mktree", "-z", "--missing", feed=feed.encode(errors="surrogateescape"))


def commit_tree(
    repository: Repository,
    tree: str,
    parents: Sequence[str],
    message: str,
    login: str,
    time: int | None = None,
) -> str:
    """Make a commit of `tree`, and return its id.

    `login` is the author if git knows no name. `time` is the commit's time in seconds since 1970,
    and is now by default.
    """
    git = repository.git
    return _commit(git, tree, parents, message, _identity_env(git, login), time)


def restamp(repository: Repository, landings: Sequence[str], time: int) -> list[str]:
    """Copy consecutive landings with `time` as their commit time, and return the copies' ids."""
    git = repository.git
    options = ("--no-commit-header", "--encoding=UTF-8", "--format=%T %P%n%an%n%ae%n%aD%n%B")
    copies: list[str] = []
    for commit in landings:
        details = git.run("rev-list", "-1", *options, commit, "--") + "\n"
        ids, *author, message = details.split("\n", 4)
        tree, *parents = ids.split()
        if copies:
            parents = [copies[-1], *parents[1:]]
        env = _identity_env(git, "shelley")
        env |= {name: value for name, value in zip(_AUTHOR_VARIABLES, author, strict=True) if value}
        copies.append(_commit(git, tree, parents, from_os_encoding(message).strip(), env, time))
    return copies


def _commit(
    git: Git,
    tree: str,
    parents: Sequence[str],
    message: str,
    env: Mapping[str, str],
    time: int | None,
) -> str:
    options = [word for parent in parents for word in ("-p", parent)]
    if git.try_run("config", "--type=bool", "commit.gpgSign") == "true":
        options.append("--gpg-sign")
    date = {} if time is None else {"GIT_COMMITTER_DATE": f"@{time} +0000"}
    env = {**env, **date, **config_env({"i18n.commitEncoding": "UTF-8"})}
    feed = f"{message}\n".encode(errors="surrogateescape")
    return git.run("commit-tree", *options, tree, env=env, feed=feed)


def _identity_env(git: Git, login: str) -> dict[str, str]:
    """Return variables that name `login` where git has no user name, as on a new machine.

    The name is only for people to read. The replay ignores authors and committers.
    """
    env: dict[str, str] = {}
    for role in ("AUTHOR", "COMMITTER"):
        if git.try_run("var", f"GIT_{role}_IDENT") is None:
            env |= {f"GIT_{role}_NAME": login, f"GIT_{role}_EMAIL": "shelley@itlives.invalid"}
    return env
