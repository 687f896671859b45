"""Dates for beginning an Nday, and the messages that say why none can begin."""

from datetime import UTC, datetime, timedelta

PAUSED = 'The clock is paused, so no Nday begins. The Move "resume" starts it.'


def today() -> str:
    """Return today's date in UTC, so that a terminal and a workflow agree on it."""
    return datetime.now(UTC).date().isoformat()


def tomorrow() -> str:
    """Return tomorrow's date in UTC. In some time zones it is that date already."""
    return (datetime.now(UTC) + timedelta(days=1)).date().isoformat()


def future_date_message(date: str) -> str:
    return f'No Nday can begin until after {date}. A "decree" with a "date" corrects the date.'
