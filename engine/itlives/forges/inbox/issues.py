"""An issue that holds a Move: who sent it, whether it may land, and its check."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from hashlib import sha256

from itlives.admin.check.checker import check, failed_verdict
from itlives.admin.check.fixes import SEND_LESS, USE_NEW_BRANCH
from itlives.admin.check.handover import unknown_heir_as_error
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.reports import PASSES
from itlives.admin.check.sender import Sender
from itlives.admin.check.verdict import Verdict
from itlives.admin.moves.issue_text import BadIssueError, SentFile, read_body, with_line_feeds
from itlives.admin.output.findings import Finding
from itlives.forges.forge import Comment, Issue
from itlives.forges.inbox.request import Merge, Request
from itlives.history import committing
from itlives.history.pipeline import History
from itlives.ledger.state import Ledger

_VERDICT = "<!-- itlives: verdict "
_QUOTED_VERSION = re.compile(r"issue-version-[0-9a-f]{8}")
_RETRY_TIME = timedelta(days=1)

_EDITED_BY_OTHERS = "Someone other than its author has edited it. Send the Move in a new issue."
_EDITOR_UNKNOWN = (
    "It was changed or commented on before it was checked, and the forge does not say who edited "
    "an issue in a repository that is not public. Send the Move in a new issue."
)
_OTHER_TEXT = (
    "If the issue has other text as well, put a line of ``` before and after the Move. If it is "
    "not meant as a Move, change its title."
)
_ISSUE_WORDING = {
    f"{USE_NEW_BRANCH} In that file, write": "Edit the issue, and write",
    USE_NEW_BRANCH: "Edit the issue to correct it.",
    SEND_LESS: "Send less at a time.",
    "pull request": "issue",
    ", and no .sig file came with it": "",
    'Before it lands, "itlives sign" adds one. Otherwise send it in a new file.': (
        'Send it with "itlives move --send" or "itlives sign --send" instead.'
    ),
    "A commit holds a file of": "It holds a file of",
    "A commit adds a file under this name, which": 'The path after "File:"',
}
"""The check's advice is for pull requests. This says the same things about an issue."""


class WaitingIssue(Request):
    kind = "issue"

    def __init__(self, issue: Issue, is_own: Callable[[Comment], bool]) -> None:
        """`is_own` tells whether a comment was written by an account that runs `sync`."""
        super().__init__(str(issue.number), issue.author, issue.opened)
        self.issue = issue
        self.verdicts = [it for it in issue.comments if it.body.startswith(_VERDICT) and is_own(it)]
        """The verdicts that `sync` has posted on it, oldest first."""

    @property
    def merge_subject(self) -> str:
        return f"{self._identity}, from {self.sender.login}"

    @property
    def _identity(self) -> str:
        # The time is needed, since a game that moves to a new repository can see a number twice.
        return f"Merge issue #{self.name} of {self.opened.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"

    def find_landing(self, merges: Iterable[Merge]) -> str | None:
        """Return the commit that landed it. An issue lands only once, even if it is reopened."""
        return next(
            (it.landing for it in merges if it.subject.startswith(f"{self._identity},")), None
        )

    # Its conversation

    @property
    def verdict_marker(self) -> str:
        """The first line of a verdict on this very body. Readers of the issue do not see it."""
        return self._marker(is_by_author=self._authorship_problem() is None)

    @property
    def version_label(self) -> str:
        """A visible name for this body. A reply by mail quotes it, but not the hidden marker."""
        return f"issue-version-{self.verdict_marker.removeprefix(_VERDICT)[:8]}"

    def _marker(self, is_by_author: bool) -> str:
        facts = f"{is_by_author} {self.issue.revision}\n{with_line_feeds(self.issue.body)}"
        return f"{_VERDICT}{sha256(facts.encode(errors='replace')).hexdigest()[:32]} -->\n"

    @property
    def current_verdict(self) -> Comment | None:
        """The latest verdict, if the body has not been edited since."""
        marker = self.verdict_marker.strip()
        return next((it for it in self.verdicts[-1:] if it.body.startswith(marker)), None)

    @property
    def is_ready(self) -> bool:
        """Whether the latest verdict is on this body, and says that it passes."""
        return self.current_verdict is not None and PASSES in self.current_verdict.body

    def _unanswered_lands(self, ledger: Ledger) -> list[Comment]:
        """Return the Shelley's `/land` comments since the latest verdict."""
        last_verdict = self.verdicts[-1].id if self.verdicts else 0
        return [
            comment
            for comment in self.issue.comments
            if comment.id > last_verdict and not comment.is_edited
            if comment.command == "/land" and Sender(ledger, comment.author).is_shelley
        ]

    def has_unanswered_land(self, ledger: Ledger) -> bool:
        return bool(self._unanswered_lands(ledger))

    def is_approved(self, ledger: Ledger) -> bool:
        """A `/land` does not count if it quotes the verdict on an earlier body."""
        return self.current_verdict is not None and any(
            set(_QUOTED_VERSION.findall(comment.body)) <= {self.version_label}
            for comment in self._unanswered_lands(ledger)
        )

    def is_on_autopilot(self, ledger: Ledger) -> bool:
        return super().is_on_autopilot(ledger) and not self._has_failed_for_long

    def has_lapsed(self, ledger: Ledger) -> bool:
        """Return whether the autopilot has given up on it. Then only an edit or `/land` counts."""
        return super().is_on_autopilot(ledger) and self._has_failed_for_long

    @property
    def _has_failed_for_long(self) -> bool:
        """A forgotten Move must not play by itself in a later Round, when it becomes legal."""
        has_failed = self.current_verdict is not None and not self.is_ready
        return has_failed and datetime.now(UTC) - self.opened > _RETRY_TIME

    def needs_answer(self, ledger: Ledger) -> bool:
        return self.current_verdict is None or self.has_unanswered_land(ledger)

    def _authorship_problem(self) -> str | None:
        """Return why the body can't be taken as its author's Move, or None if it can."""
        if self.issue.is_edited_by_others is not None:
            return _EDITED_BY_OTHERS if self.issue.is_edited_by_others else None
        # An earlier verdict may show that this body was the author's when it was new.
        marker = self._marker(is_by_author=True).strip()
        return None if any(it.body.startswith(marker) for it in self.verdicts) else _EDITOR_UNKNOWN

    # Its check

    def judge(self, history: History, trusted: bool = True) -> Verdict:
        try:
            if reason := self._authorship_problem():
                raise BadIssueError("not-your-move", reason)
            head = self._commit(history, read_body(self.issue.body))
        except BadIssueError as error:
            finding = Finding("error", error.code, error.reason)
            return failed_verdict(PullRequest(history, history.tip), self.sender, finding)
        verdict = check(PullRequest(history, head), self.sender, trusted=trusted)
        if verdict.passed and not verdict.moves_only:
            text = 'The path after "File:" would replace other files. Delete that line.'
            verdict.findings.append(Finding("error", "bad-path", text))
        findings = unknown_heir_as_error(history.ledger, verdict.findings)
        verdict.findings = list(map(_in_issue_words, findings))
        return verdict

    def _commit(self, history: History, file: SentFile) -> str:
        """Commit the file on top of the game, but on no branch, as a player's branch would."""
        files = file.files_at(self._choose_path(history, file))
        message, time = f"Add the Moves of issue #{self.name}", int(self.opened.timestamp())
        repository, login = history.repository, self.sender.login
        return committing.commit_as_player(repository, history.tip, files, message, login, time)

    def _choose_path(self, history: History, file: SentFile) -> str:
        """Return the path to land at. Raise if this player has already landed that path."""
        ledger = history.ledger
        if file.path in history.spent:
            landed = next((it for it in reversed(ledger.entries) if it.path == file.path), None)
            if landed and landed.player in Sender(ledger, self.sender).logins:
                raise BadIssueError(
                    "spent-path",
                    f"This file has already landed, as Move {landed.number}, and plays only once. "
                    "If you sent it twice, close this issue. If it is a new Move, delete the line "
                    'that begins with "File:", or sign it under a new name.',
                )
        # Anyone can see a waiting issue's path, and could land a file there first. A signed file
        # must keep its path anyway.
        if file.path and (file.signature or file.path not in history.spent):
            return file.path
        return f"moves/{self.opened.astimezone(UTC):%Y/%m/%d/%H%M%S}-issue-{self.name}.yml"


def _in_issue_words(finding: Finding) -> Finding:
    text = finding.text
    for old, new in _ISSUE_WORDING.items():
        text = text.replace(old, new)
    if finding.code in ("bad-yaml", "not-a-move"):
        text += f" {_OTHER_TEXT}"
    # The player never saw a file, so its path would mean nothing to them.
    return finding._replace(text=text, path=None)
