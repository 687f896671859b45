"""Reading git's short answers, so that one that is cut short or damaged is never believed."""

import re

from itlives.errors import UnusableError

ID = "[0-9a-f]{40}(?:[0-9a-f]{24})?"
is_id = re.compile(ID).fullmatch


def garbled(command: str) -> UnusableError:
    return UnusableError(
        f'The answer of "git {command}" is cut short or damaged. '
        'Try again, and if it stays so, run "git fsck" or clone the repository again.'
    )
