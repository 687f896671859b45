"""The folder for what all of a user's games share."""

import os
from pathlib import Path


def user_cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "itlives")
