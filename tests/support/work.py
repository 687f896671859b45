"""Work is counted and not timed, so that a busy machine fails no test."""

import cProfile


def calls(work):
    """What `work` returns, and how many times it calls each function, by the function's code."""
    with cProfile.Profile(builtins=False) as profile:
        result = work()
    return result, {each.code: each.callcount for each in profile.getstats()}
