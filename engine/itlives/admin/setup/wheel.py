"""Packing the running engine as a wheel. Each game has its own, since no package index has one."""

import base64
import io
import zipfile
from hashlib import sha256
from importlib import metadata
from pathlib import Path

from itlives import package_files

_WHEEL_METADATA = (
    b"Wheel-Version: 1.0\nGenerator: itlives\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
)


def name() -> str:
    return f"itlives-{metadata.version('itlives')}-py3-none-any.whl"


def build() -> bytes:
    """Return the wheel. The same engine always gives the same files in the same order."""
    installed = metadata.distribution("itlives")
    info = f"itlives-{installed.version}.dist-info"
    files = {path: source.read_bytes() for path, source in sorted(_sources().items())}
    for part in ("METADATA", "entry_points.txt"):
        files[f"{info}/{part}"] = (installed.read_text(part) or "").encode()
    files[f"{info}/WHEEL"] = _WHEEL_METADATA
    record = [
        f"{path},sha256={_digest(content)},{len(content)}\n" for path, content in files.items()
    ]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()

    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as wheel:
        for path, content in files.items():
            member = zipfile.ZipInfo(path)
            member.external_attr = 0o100644 << 16
            wheel.writestr(member, content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def is_this_engine(wheel: bytes) -> bool:
    """Return whether a wheel holds this engine's files. Its bytes vary with the build of zlib."""
    try:
        with zipfile.ZipFile(io.BytesIO(wheel)) as packed:
            return all(packed.read(path) == file.read_bytes() for path, file in _sources().items())
    except (zipfile.BadZipFile, KeyError):
        return False


def _sources() -> dict[str, Path]:
    """Return the engine's files by their paths inside the wheel."""
    folders = {
        "itlives": package_files.PACKAGE,
        "itlives/site_templates": package_files.TEMPLATES,
        "itlives/ledger/manual": package_files.MANUAL,
    }
    return {
        f"{prefix}/{file.relative_to(folder).as_posix()}": file
        for prefix, folder in folders.items()
        for file in folder.rglob("*")
        if file.is_file() and file.parent.name != "__pycache__" and not file.name.startswith(".")
    }


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")
