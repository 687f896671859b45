"""The one way from a repository to its ledger, for every command and for the site."""

from collections.abc import Iterator
from contextlib import closing
from functools import cache, partial
from importlib import resources

import yaml

from itlives.core.landing import Landing
from itlives.core.ledger import EDITION, Ledger
from itlives.core.subgame import Starter
from itlives.errors import UnusableError
from itlives.games import GAMES
from itlives.history import stream
from itlives.history.append_only import SpentPaths
from itlives.history.paths import is_move_path
from itlives.history.repository import Repository
from itlives.language import limits
from itlives.progress import tracked
from itlives.reading import documents
from itlives.reading.move_file import read_move_file
from itlives.replay.replay import Replay


def load(repository: Repository, revision: str | None = None) -> Ledger:
    """The ledger at `revision`, by default at the tip of the checked-out branch."""
    replay = Replay(starters())
    for landing in landings(repository, repository.resolve(revision)):
        replay.land(landing)
    return replay.ledger


def landings(repository: Repository, tip: str) -> Iterator[Landing]:
    """The landings up to `tip` that touch `moves/`, oldest first."""
    git, spent = repository.git, SpentPaths()
    line = stream.first_parent_line(git, tip)
    arrivals = [
        spent.sift(commit, found)
        for commit, found in tracked(stream.differences(git, line), len(line), "Reading history")
        if found
    ]
    blobs = [file.new_blob for arrival in arrivals for file in arrival.files]
    # One byte over the limit is enough to refuse a file, however large it is.
    with closing(stream.contents(git, blobs, limits.FILE_BYTES + 1)) as contents:
        for commit, added, notices in tracked(arrivals, len(arrivals), "Replaying"):
            files = [read_move_file(file.path, next(contents)) for file in added]
            yield Landing(commit, files, notices)


def uncommitted_moves(repository: Repository) -> list[str]:
    return [path for path in repository.uncommitted() if is_move_path(path)]


@cache
def starters() -> tuple[Starter, ...]:
    """Each Subgame with its standard rulebook, read here because a game may open no file."""
    if not yaml.__with_libyaml__:
        raise UnusableError("This PyYAML was built without libyaml. Install it from a wheel.")
    found = []
    for game in GAMES:
        package = resources.files(game.rules.__module__.rpartition(".")[0])
        text = (package / "data" / f"edition-{EDITION}.yml").read_text(encoding="utf-8")
        (rulebook,) = documents.items(text)
        found.append(partial(game.rules, rulebook.node))
    return tuple(found)
