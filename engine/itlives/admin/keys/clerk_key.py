"""Taking the clerk's private key from the environment, where a workflow puts it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def clerk_key_files() -> Iterator[list[Path]]:
    """Yield a temporary file with the key in CLERK_KEY, or no file if that is not set.

    The variable is removed, so that no program that starts later inherits it.
    """
    secret = os.environ.pop("CLERK_KEY", "").strip().replace("\r", "")
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "clerk")).touch(0o600)
        path.write_text(f"{secret}\n", encoding="utf-8")
        yield [path] if secret else []
