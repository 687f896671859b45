"""What each landing brings: its new Move files and its notices."""

from collections.abc import Generator
from contextlib import closing

from itlives.core.landing import Notice
from itlives.history import stream
from itlives.history.append_only import Arrival, SpentPaths
from itlives.history.git import Git
from itlives.history.misplaced import misplaced
from itlives.history.paths import in_moves
from itlives.history.repository import Line


def arrivals_along(
    git: Git, line: Line, since: str | None, spent: SpentPaths
) -> Generator[Arrival, None, None]:
    """One for each commit of the `line`. Their paths are added to `spent`."""
    with closing(stream.differences(git, line, since)) as found, stream.objects_of(git) as objects:
        for commit, differences in found:
            own = [each for each in differences if in_moves(each.path) or each.path == "moves"]
            arrival = spent.sift(commit, own)
            if len(arrival.files) < len(differences):
                arrival.notices.extend(
                    Notice("stray", path, commit, f"{why} It did not play.")
                    for path, why in misplaced(objects, differences)
                    if path != "moves"
                )
            yield arrival
