"""Compiles `input.zip` to `output.zip`. This runs in Pyodide, because bytecode suits one Python."""

import gc
import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

_HEADER = MAGIC_NUMBER + bytes(12)
"""The start of a .pyc file. With no source beside the file, Python ignores its time and size."""


def main(keeps_docstrings: bool) -> None:
    with ZipFile("input.zip") as given, ZipFile("output.zip", "w") as made:
        for path, content in _with_templates_as_python(given):
            if path.endswith(".py"):
                optimize = 0 if keeps_docstrings else 2
                code = compile(content, path, "exec", dont_inherit=True, optimize=optimize)
                path, content = f"{path}c", _HEADER + marshal.dumps(code)
            made.writestr(path, content)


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
    main(keeps_docstrings="--docstrings" in sys.argv)
