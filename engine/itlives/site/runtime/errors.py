"""The error that leaves a site without the runtime."""


class Unavailable(Exception):
    """The runtime can't be made here. The message names the cause and the fix."""
