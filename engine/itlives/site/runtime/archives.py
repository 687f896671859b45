"""Sets of files in memory, and zip files that are the same on every machine."""

import hashlib
import io
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

Files = Mapping[str, bytes]
"""Contents by relative path."""


def pack(files: Files) -> bytes:
    """Return a zip file without compression. Compressing it as a whole makes it smaller."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = ZipInfo(path)
            entry.create_system = 3  # Windows would write another number.
            archive.writestr(entry, files[path])
    return buffer.getvalue()


def unpack(content: bytes) -> Files:
    with ZipFile(io.BytesIO(content)) as archive:
        return {path: archive.read(path) for path in archive.namelist() if not path.endswith("/")}


def under(folder: str, files: Files) -> Files:
    """Return the files in a folder, by their paths within it."""
    start = f"{folder}/"
    return {path[len(start) :]: data for path, data in files.items() if path.startswith(start)}


def write(files: Files, folder: Path) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def digest(files: Files) -> str:
    found = hashlib.sha256()
    for path in sorted(files):
        found.update(f"{path}\0{len(files[path])}\0".encode() + files[path])
    return found.hexdigest()[:16]
