"""The error that stops a command and is shown to the user."""


class CommandError(Exception):
    """The repository or the request can't be used. The message names the cause and the fix."""


class NoGameError(CommandError):
    """The folder is in no repository, or in one where no game has been founded."""
