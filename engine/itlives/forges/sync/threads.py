"""Calling the players back, by a mention in an issue that each of them has for this.

The threads are the only record of what has been told. Each message starts with a hidden line that
has the keys of its news, so no run repeats what another has said.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import cached_property
from hashlib import sha256

from itlives.admin.check.sender import Sender
from itlives.admin.output import markdown
from itlives.forges.forge import Comment
from itlives.forges.sync.job import Job
from itlives.forges.sync.outcomes import link_to
from itlives.games.alerts import Alert, list_alerts
from itlives.games.base.site_addresses import play_address
from itlives.rules.words import pluralize

_MARKER = re.compile(r"<!-- itlives: news for (\S+) ([0-9a-f ]*) -->")
_MAX_KEYS = 1_000
_MAX_LINES = 30
_PATIENCE = timedelta(days=1)
"""How long a Move may wait before the Shelley is reminded of it."""


class Threads:
    """The players' threads on the forge."""

    def __init__(self, job: Job) -> None:
        self._job, self._ledger = job, job.history.ledger

    def post_news(self) -> None:
        """Send one message to each player who has news that they have not been told."""
        job, by_login = self._job, defaultdict[str, list[Alert]](list)
        for alert in [*list_alerts(self._ledger), *self._alerts_about_this_run()]:
            by_login[alert.login].append(alert)
        # Most runs have nothing new, and one list of all recent comments shows that.
        recent = _keys_in(it.body for it in job.recent_own_comments) if by_login else set()
        for login, alerts in by_login.items():
            if not recent.issuperset(map(self._key, alerts)):
                with job.tolerating_failure(f"{login} has not been told the news"):
                    self._tell(login, alerts[-_MAX_KEYS:])

    def _alerts_about_this_run(self) -> Iterator[Alert]:
        job, shelley = self._job, self._ledger.shelley
        for problem in job.problems:
            yield Alert(shelley, f"{problem} {self._ledger.nday}", problem)
        ready = (issue for issue in job.unlanded_issues(job.history) if issue.is_ready)
        # A flood of issues is one line for the Shelley, and she hears of it once a day.
        if count := sum(datetime.now(UTC) - issue.opened > _PATIENCE for issue in ready):
            text = f'{pluralize(count, "issue")} passed the check, and waited a day for "/land".'
            yield Alert(shelley, f"waiting {self._ledger.nday}", text)

    def _key(self, alert: Alert) -> str:
        name = f"{self._ledger.id} {alert.login} {alert.key}"
        return sha256(name.encode(errors="replace")).hexdigest()[:12]

    @cached_property
    def _threads(self) -> dict[str, list[tuple[int, str]]]:
        """The number and the body of each player's threads, oldest first. Usually there is one."""
        threads = defaultdict[str, list[tuple[int, str]]](list)
        issues = (self._job.forge.issues_by(login) for login in sorted(self._job.own_logins))
        for number, body in sorted(item for bodies in issues for item in bodies.items()):
            if marker := _MARKER.match(body):
                threads[marker[1]].append((number, body))
        return threads

    def _tell(self, login: str, alerts: Sequence[Alert]) -> None:
        job, threads = self._job, self._threads[login]
        comments = sorted(it for number, _ in threads for it in job.forge.comments(number))
        messages = [body for _, body in threads] + [it.body for it in comments if job.is_own(it)]
        told = _keys_in(messages)
        news = [alert for alert in alerts if self._key(alert) not in told]
        if not news or self._is_muted(login, comments):
            return
        if (mention := self._present_login(login)) is None:
            return
        body = self._write_message(login, mention, news)
        if threads:
            job.forge.add_comment(threads[0][0], body)
        else:
            job.forge.create_issue(f"News for {login}", body)
        print(f"{login} was told {pluralize(len(news), 'piece')} of news.")

    def _is_muted(self, login: str, comments: Sequence[Comment]) -> bool:
        """Return whether the player's latest `/mute` or `/unmute` was `/mute`."""
        for comment in reversed(comments):
            word = (comment.command or "").partition(" ")[0].rstrip(",")
            is_switch = word in ("/mute", "/unmute")
            if is_switch and login in Sender(self._ledger, comment.author).logins:
                return word == "/mute"
        return False

    def _present_login(self, login: str) -> str | None:
        """Return the player's login on the forge today. Their old one may be a stranger's now."""
        forge, account_id = self._job.forge, self._ledger.forge_ids.get(login)
        if account_id:
            return forge.login_of(account_id)
        return login if forge.account_id(login) else None

    def _write_message(self, login: str, mention: str, news: Sequence[Alert]) -> str:
        site = self._job.site
        marker = f"<!-- itlives: news for {login} {' '.join(map(self._key, news))} -->\n"
        lines = [
            f"- {markdown.escape(alert.text)}{link_to(alert.entry, site) if alert.entry else ''}"
            for alert in news[-_MAX_LINES:]
        ]
        if older := len(news[:-_MAX_LINES]):
            lines.insert(0, f"- The site has {pluralize(older, 'earlier event')}.")
        play = f"[Make a Move]({site.rstrip('/')}/{play_address(login)}). " if site else ""
        footer = f"{play}Reply `/mute` to stop these messages, or `/unmute` to get them again."
        heading = f"@{mention}, there is news on Nday {self._ledger.nday}:"
        return marker + markdown.document([heading, "\n".join(lines)], footer)


def _keys_in(messages: Iterable[str]) -> set[str]:
    markers = filter(None, map(_MARKER.match, messages))
    return {key for marker in markers for key in marker[2].split()}
