"""What all the ways of sending Moves have in common."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import ClassVar, NamedTuple, TypeVar

from itlives.admin.check.sender import Sender
from itlives.admin.check.verdict import Actor, Verdict
from itlives.history.pipeline import History
from itlives.ledger.state import Ledger

MAX_PER_ACCOUNT = 25
"""Requests from one account that one run judges. The others wait for a later run."""

_MERGE_LINE = re.compile(r"^(\w+) \w+ (\w+) (\d{1,10}) (.*)$", re.MULTILINE)


class Merge(NamedTuple):
    """A merge commit, `landing`, that brought the commit `head` into the game."""

    landing: str
    head: str
    time: datetime
    subject: str


def list_merges(history: History) -> list[Merge]:
    """Return the merges on the game's first-parent line, newest first."""
    options = ("--first-parent", "--merges", "--no-commit-header", "--format=%H %P %ct %s")
    lines = history.repository.git.run("rev-list", *options, history.tip, "--")
    return [
        Merge(landing, head, datetime.fromtimestamp(int(time), UTC), subject)
        for landing, head, time, subject in _MERGE_LINE.findall(lines)
    ]


@dataclass(eq=False)
class Request(ABC):
    """Moves that someone has sent, and that wait to land."""

    kind: ClassVar[str]
    name: str
    """Its number on the forge, or a branch's name."""
    sender: Actor
    opened: datetime
    is_draft: bool = False
    """Whether its sender has marked it as not ready."""

    def __str__(self) -> str:
        return f"{self.kind} {self.name}"

    @property
    @abstractmethod
    def merge_subject(self) -> str:
        """The message of the commit that lands it."""

    @abstractmethod
    def judge(self, history: History, trusted: bool = True) -> Verdict | None:
        """Check it against the present game. Return None if there is nothing left to check.

        Unless the sender is `trusted`, even the Shelley may only add Move files.
        """

    def is_sender_proven(self, ledger: Ledger, verdict: Verdict) -> bool:
        """Return whether a forge or a signature says who sent it."""
        return True

    def is_approved(self, ledger: Ledger) -> bool:
        """Return whether the Shelley has told `sync` to land it."""
        return False

    def is_on_autopilot(self, ledger: Ledger) -> bool:
        logins = Sender(ledger, self.sender).logins
        return not self.is_draft and any(map(ledger.is_on_autopilot, logins))

    def needs_answer(self, ledger: Ledger) -> bool:
        """Return whether something has happened to it that `sync` has not yet answered."""
        return False


RequestT = TypeVar("RequestT", bound=Request)


def fair_share(requests: Iterable[RequestT], ledger: Ledger) -> list[RequestT]:
    """Return at most `MAX_PER_ACCOUNT` requests of each account, in their original order.

    So a flood from one account can't hold up the others. Unanswered requests are taken first, so
    that each gets its turn.
    """
    counts, taken = Counter[Actor](), list[tuple[int, RequestT]]()
    for place, request in sorted(
        enumerate(requests), key=lambda it: not it[1].needs_answer(ledger)
    ):
        counts[request.sender] += 1
        if counts[request.sender] <= MAX_PER_ACCOUNT:
            taken.append((place, request))
    return [request for _, request in sorted(taken, key=lambda it: it[0])]


def round_robin(requests: Iterable[RequestT]) -> list[RequestT]:
    """Return each account's first request, then each account's second, and so on."""
    counts = Counter[Actor]()

    def turn(request: RequestT) -> int:
        counts[request.sender] += 1
        return counts[request.sender]

    return sorted(requests, key=turn)
