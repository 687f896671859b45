"""The engine's files as a site publishes them, and the links that a page needs to find them."""

import hashlib
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

_FOLDER = "assets/engine"


class PackedFile(NamedTuple):
    """A gzip file. Its address has a hash of its content, so no cache can mix up two builds."""

    address: str
    content: bytes

    @classmethod
    def named(cls, name: str, content: bytes) -> "PackedFile":
        return cls(f"{_FOLDER}/{name}-{hashlib.sha256(content).hexdigest()[:16]}.gz", content)


def compress(content: bytes, level: int = zlib.Z_DEFAULT_COMPRESSION) -> bytes:
    """Return a gzip file. The `gzip` module's header would depend on the version of Python."""
    return zlib.compress(content, level, wbits=31)


def has_runtime(site: Path) -> bool:
    """Return whether a built site can run the engine."""
    return any((site / _FOLDER).glob("wasm-*"))


class EngineFiles(NamedTuple):
    state: PackedFile
    runtime: Mapping[str, PackedFile]
    """By the names that `scripts/engine/python.js` uses. Empty if the build has no runtime."""

    def files(self) -> dict[str, bytes]:
        return dict([self.state, *self.runtime.values()])

    def config(self, path_to_root: str) -> dict[str, object]:
        """Return the argument of `startEngine` in `scripts/engine/client.js`."""
        runtime = {name: path_to_root + file.address for name, file in self.runtime.items()}
        state = path_to_root + self.state.address
        return {"root": path_to_root, "state": state, "runtime": runtime or None}


NO_ENGINE = EngineFiles(PackedFile("", b""), {})
