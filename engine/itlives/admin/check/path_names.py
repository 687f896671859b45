"""Checking that every machine can check out a pull request's new files."""

from collections.abc import Iterator, Sequence

from itlives.admin.output.findings import Finding
from itlives.history.path_problems import portability_problem
from itlives.history.paths import fold_case, folders_of, from_os_encoding, to_os_encoding
from itlives.history.repository import Repository


def check_names(repository: Repository, base: str, paths: Sequence[str]) -> Iterator[Finding]:
    """Yield an error for each new path that some system forbids or confuses with another.

    One such path would stop a clone on some machine, or the workflows on all of them.
    """
    files = set(map(fold_case, _files_near(repository, base, paths)))
    parents = {file[: file.rfind("/") + 1] for file in files}
    folders = {folder for parent in parents for folder in folders_of(parent)}
    for path in paths:
        problem, name = portability_problem(path), fold_case(path)
        if name in files or name in folders or files.intersection(folders_of(name)):
            problem = "clashes with another path if letter case is ignored"
        files.add(name)
        folders.update(folders_of(name))
        if problem:
            text = f"Its path {problem}, so some machines can't check it out. Rename the file."
            yield Finding("error", "bad-path", text, path)


def _files_near(repository: Repository, commit: str, paths: Sequence[str]) -> Iterator[str]:
    """Yield the files under `moves/` that could clash with `paths` if letter case is ignored.

    Only the folders on the way to those paths are opened, so a long game takes no longer.
    """
    names = set(map(fold_case, paths))
    on_the_way = {folder for name in names for folder in folders_of(name)}
    folders = ["moves"] if paths else []
    while folders:
        arguments = [to_os_encoding(f"{folder}/") for folder in folders]
        listing = repository.git.run("ls-tree", "-z", "--full-tree", commit, "--", *arguments)
        folders = []
        for row in filter(None, from_os_encoding(listing).split("\0")):
            details, _, path = row.partition("\t")
            if details.split()[1] != "tree":
                yield path
            elif fold_case(path) in names:
                yield from repository.files(to_os_encoding(path), commit)
            elif fold_case(path) in on_the_way:
                folders.append(path)
