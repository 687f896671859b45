"""The one error that stops a command."""


class UnusableError(Exception):
    """The repository or the request can't be used. The message names the cause and the fix."""
