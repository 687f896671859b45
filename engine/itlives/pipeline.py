"""The one way from a repository to its ledger, for every command and for the site."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import islice, tee

from itlives import editions
from itlives.core.landing import Landing, MoveFile
from itlives.core.ledger import Ledger
from itlives.history import stream
from itlives.history.append_only import Arrival, SpentPaths
from itlives.history.arrivals import arrivals_along
from itlives.history.paths import is_move_path
from itlives.history.repository import Repository
from itlives.history.stream import Difference
from itlives.language import limits
from itlives.progress import tracked
from itlives.prospects.outlook import Outlook, last_known, outlooks
from itlives.prospects.request_limits import weigh
from itlives.replay.replay import Replay, Watcher

_UNLANDED = "unlanded"
_BATCH = 200  # Reading and playing each go faster in a run. Git's pipe holds about as many ahead.


class History:
    """A replay as far as one commit, which can go on from there."""

    def __init__(self, repository: Repository, tip: str, at_dusk: Watcher | None = None) -> None:
        self.repository = repository
        self.spent = SpentPaths()
        self._replay = Replay(editions.known(), at_dusk)
        self._follow(tip, None)

    @property
    def ledger(self) -> Ledger:
        return self._replay.ledger

    def advance(self, tip: str) -> None:
        """Play on to a commit whose first-parent line continues this one."""
        self._follow(tip, self.tip)

    def rehearse(self, files: Sequence[MoveFile]) -> list[Outlook]:
        """What would come of these files if they landed next. Nothing is played.

        Raises `OverLimitError` if they exceed the limits on a request.
        """
        self.weigh(files)
        return outlooks(self._replay.rehearsal(Landing(_UNLANDED, files)), _UNLANDED)

    def weigh(self, files: Sequence[MoveFile]) -> int:
        """The units of work that these files would take, or an `OverLimitError`."""
        return weigh(self._replay.rehearsal, Landing(_UNLANDED, files))

    def known_after(self, files: Sequence[MoveFile]) -> Ledger:
        """The state after these files, or before the first Move whose dice are not cast."""
        return last_known(self._replay.rehearsal(Landing(_UNLANDED, files)))

    def move_files(
        self, added: Iterable[Difference], signatures: Mapping[str, str] = {}
    ) -> Generator[MoveFile, None, None]:
        """Read by the edition in force. `signatures` has each signature's blob, by Move path."""

        def blobs(files: Iterable[Difference]) -> Iterator[str]:
            for each in files:
                yield each.new_blob
                if each.path in signatures:
                    yield signatures[each.path]

        added, ahead = tee(added)
        # One byte over the limit is enough to refuse a file, however large it is.
        found = stream.contents(self.repository.git, blobs(ahead), limits.FILE_BYTES + 1)
        with closing(found) as contents:
            for each, content in zip(added, contents, strict=True):
                signature = next(contents) if each.path in signatures else None
                yield self._replay.edition.read(each.path, content, signature)

    def _follow(self, tip: str, since: str | None) -> None:
        """As one stream, so that git reads on while the Moves are played."""
        git = self.repository.git
        line, times = self.repository.first_parent_line(tip, since)
        signatures: dict[str, str] = {}

        def new_files(arrivals: Iterable[Arrival]) -> Iterator[Difference]:
            for arrival in arrivals:
                if arrival.signatures:
                    signatures.update(arrival.signatures)
                yield from arrival.files

        with closing(arrivals_along(git, line, since, self.spent)) as found:
            arrivals, ahead = tee(found)
            with closing(self.move_files(new_files(ahead), signatures)) as files:
                landings = (
                    Landing(commit, [next(files) for _ in added], notices, time)
                    for (commit, added, notices, _), time in zip(
                        tracked(arrivals, len(line), "Replaying"), times, strict=True
                    )
                )
                while batch := list(islice(landings, _BATCH)):
                    self._replay.land_all(batch)
        self.tip: str = tip


def load(repository: Repository, revision: str | None = None) -> Ledger:
    """The ledger at `revision`, by default at the tip of the checked-out branch."""
    return History(repository, repository.resolve(revision)).ledger


def uncommitted_moves(repository: Repository) -> list[str]:
    return [path for path in repository.uncommitted() if is_move_path(path)]
