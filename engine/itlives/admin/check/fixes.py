"""The advice for a pull request that a further commit can't fix, because its history would stay."""

_CLOSE_IT = "Close this pull request, make a new branch from the game's branch (not from this one)"

USE_NEW_BRANCH = (
    "A further commit can't undo that, and another pull request from this branch would fail too. "
    f"{_CLOSE_IT}, and add only your Move there, in a new file under moves/."
)
SEND_LESS = f"{_CLOSE_IT}, and send less at a time from there."
