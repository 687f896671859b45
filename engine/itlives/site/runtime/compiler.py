"""Compiles `input.zip` to `output`. This runs in Pyodide, because bytecode suits one Python."""

import gc
import io
import marshal
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_HEADER = MAGIC_NUMBER + bytes(12)
"""The start of a .pyc file. With no source beside the file, Python ignores its time and size."""
_ZSTD_LEVEL = 12
"""The highest levels save another tenth, but take five times as long."""


def main(keeps_docstrings: bool, uses_zstd: bool) -> None:
    zstd = import_module("compression.zstd")  # Pyodide has it, but Python 3.11 does not.
    for package in Path("imports").glob("*"):
        ZipFile(io.BytesIO(zstd.decompress(package.read_bytes()))).extractall("/packages")
    sys.path.append("/packages")
    output = _compile(keeps_docstrings)
    Path("output").write_bytes(zstd.compress(output, _ZSTD_LEVEL) if uses_zstd else output)


def _compile(keeps_docstrings: bool) -> bytes:
    buffer = io.BytesIO()
    with ZipFile("input.zip") as given, ZipFile(buffer, "w") as made:
        for path, content in _with_templates_as_python(given):
            if path.endswith(".py"):
                optimize = 0 if keeps_docstrings else 2
                code = compile(content, path, "exec", dont_inherit=True, optimize=optimize)
                path, content = f"{path}c", _HEADER + marshal.dumps(code)
            made.writestr(ZipInfo(path), content)  # A bare path would get the current time.
    return buffer.getvalue()


def _with_templates_as_python(given: ZipFile) -> Iterator[tuple[str, bytes]]:
    """Yield each file, with a Jinja template as the module that `ModuleLoader` looks for."""
    for path in given.namelist():
        if not path.endswith(".html"):
            yield path, given.read(path)
            continue
        from jinja2 import ModuleLoader

        from itlives.browser.rendering import create_environment

        source = given.read(path).decode()
        python = create_environment().compile(source, path, path, raw=True, defer_init=True)
        yield f"templates/{ModuleLoader.get_module_filename(path)}", python.encode()


if __name__ == "__main__":
    gc.disable()
    main(keeps_docstrings="--docstrings" in sys.argv, uses_zstd="--zstd" in sys.argv)
