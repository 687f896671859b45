"""Getting Pyodide through npm and the libraries through pip, with the user's own settings."""

import hashlib
import io
import tarfile
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from itlives.site.runtime import archives, pins, programs
from itlives.site.runtime.archives import Files
from itlives.site.runtime.cache import cached
from itlives.site.runtime.errors import Unavailable

_PYODIDE_FILES = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("pyodide-lock.json", "python_stdlib.zip"),
)
_FIX = "Check the network and its registry"


def downloaded() -> Files:
    """Return Pyodide's files under `pyodide/`, and those of the wheels under `libraries/`."""
    key = archives.digest({pin.name: pin.sha256.encode() for pin in (pins.PYODIDE, *pins.WHEELS)})
    return archives.unpack(cached("downloads", key, lambda: archives.pack(_download())))


def _download() -> Files:
    npm, pip = programs.find_node_program("npm"), programs.find_pip()
    files: dict[str, bytes] = {}
    with TemporaryDirectory() as name:
        # pip goes first, because it notices a dead network sooner.
        for wheel in _download_wheels(pip, Path(name)):
            files |= {f"libraries/{path}": data for path, data in archives.unpack(wheel).items()}
        with tarfile.open(fileobj=io.BytesIO(_download_pyodide(npm, Path(name)))) as package:
            for path in _PYODIDE_FILES:
                member = package.extractfile(f"package/{path}")
                assert member
                files[f"pyodide/{path}"] = member.read()
    return files


def _download_wheels(pip: Sequence[str], folder: Path) -> list[bytes]:
    command = [
        *(*pip, "download", "--quiet", "--disable-pip-version-check", "--no-input"),
        *("--retries=1", "--timeout=6", "--no-deps", "--only-binary=:all:"),
        f"--python-version={pins.PYTHON_VERSION}",
        *(f"--platform={platform}" for platform in pins.PLATFORMS),
        "--requirement=wheels.txt",
    ]
    lines = (f"{pin.name}=={pin.version} --hash=sha256:{pin.sha256}\n" for pin in pins.WHEELS)
    (folder / "wheels.txt").write_text("".join(lines))
    programs.run(command, folder, "pip could not download the libraries", _FIX)
    return [path.read_bytes() for path in sorted(folder.glob("*.whl"))]


def _download_pyodide(npm: str, folder: Path) -> bytes:
    name, version, sha256 = pins.PYODIDE
    command = [
        *(npm, "pack", f"{name}@{version}", "--ignore-scripts", "--loglevel=error"),
        *("--fetch-retries=1", "--fetch-retry-mintimeout=200", "--fetch-timeout=30000"),
        "--no-update-notifier",
    ]
    programs.run(command, folder, "npm could not download Pyodide", _FIX)
    content = (folder / f"{name}-{version}.tgz").read_bytes()
    if hashlib.sha256(content).hexdigest() != sha256:
        raise Unavailable(f"npm's {name} {version} has the wrong hash. Check npm's registry")
    return content
