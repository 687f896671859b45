"""Running npm, pip and Node."""

import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from itlives.site.runtime.errors import Unavailable

_TIME_LIMIT = 300
"""In seconds."""
_ERROR_LINE = re.compile(r"^(?:ERROR:|Error:|npm error|npm ERR!) (.+)", re.MULTILINE)


def find_node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise Unavailable(f'"{name}" was not found. Install Node.js 18 or later, with npm')


def find_pip() -> list[str]:
    """Return a command that runs pip. An environment that uv made has none, but any will do."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if path := shutil.which("pip3") or shutil.which("pip"):
        return [path]
    raise Unavailable('"pip" was not found. Install it')


def run(command: Sequence[str], folder: Path, failure: str, fix: str) -> None:
    """Run a command. If it fails, quote its first error between `failure` and `fix`."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIME_LIMIT,
        )
    except subprocess.TimeoutExpired:
        raise Unavailable(f"{failure} in {_TIME_LIMIT} seconds. {fix}") from None
    if done.returncode:
        lines = _ERROR_LINE.findall(done.stderr)
        said = lines[0][:200].rstrip(".") if lines else f"exit status {done.returncode}"
        raise Unavailable(f"{failure} ({said}). {fix}")
