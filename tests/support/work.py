"""Counting function calls, so that tests of cost don't depend on how busy the machine is."""

import cProfile


def calls(work):
    """Run `work`. Return its result, and the number of calls to each function, by code object."""
    with cProfile.Profile(builtins=False) as profile:
        result = work()
    return result, {entry.code: entry.callcount for entry in profile.getstats()}
