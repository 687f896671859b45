"""Lets the tests' builds share the user's cache of the runtime, so that it is downloaded once."""

from itlives.history.user_cache import user_cache_folder

_SHARED = user_cache_folder() / "runtime"  # This is read before any test changes the variables.


def share_runtime(cache_home):
    """Put the shared runtime in a folder that will be `XDG_CACHE_HOME`, and return the folder."""
    _SHARED.mkdir(parents=True, exist_ok=True)
    (cache_home / "itlives").mkdir(parents=True)
    (cache_home / "itlives/runtime").symlink_to(_SHARED)
    return str(cache_home)
