"""Making the runtime's files. Compiling here saves two thirds of the engine's start in a page.

Each file is cached by the hash of what it is made from. So an edit to the engine or to a template
repacks one file, and a build with a full cache needs neither Node nor the network.

Every file is gzipped, which a browser can undo. The libraries and the engine are only opened once
Python runs, so they are first compressed with Zstandard, which makes them a fifth smaller.
"""

import gzip
import zlib
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from itlives.browser.downloads import LARGE_GAMES
from itlives.site.runtime import archives, programs, sources
from itlives.site.runtime.archives import Files
from itlives.site.runtime.cache import cached
from itlives.site.runtime.downloads import downloaded
from itlives.site.runtime.errors import Unavailable
from itlives.site.runtime.published import PackedFile, compress

_OWN_FOLDER = Path(__file__).parent
_COMPILER = ("compiler.mjs", "compiler.py")
_PYODIDE_FILES = {"loader": "pyodide.mjs", "module": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
_JINJA_SETTINGS = "itlives/browser/rendering.py"


def pack_runtime() -> dict[str, PackedFile]:
    """Return the files by their names in `scripts/engine/python.js`, or raise `Unavailable`."""
    try:
        return _Packer().pack()
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        raise Unavailable(f"{where}{error.strerror or error}. Fix that") from None


class _Packer:
    def __init__(self) -> None:
        self._packed: dict[str, PackedFile] = {}
        paths = (path for path in _OWN_FOLDER.iterdir() if path.suffix in (".py", ".mjs"))
        self._own_files = {path.name: path.read_bytes() for path in paths}

    def pack(self) -> dict[str, PackedFile]:
        for name, path in _PYODIDE_FILES.items():
            self._add(name, {}, partial(self._pyodide_file, path))
        self._add("stdlib", {}, lambda: self._compile(sources.standard_library(self._downloads)))
        self._add(
            "libraries", {}, lambda: self._compile(sources.libraries(self._downloads), "--zstd")
        )
        all_code, all_templates = sources.engine(), sources.templates()
        engine, templates = sources.part_of(all_code, None), sources.part_of(all_templates, None)
        self._add("engine", engine, lambda: self._compile(engine, "--docstrings", "--zstd"))
        settings = {_JINJA_SETTINGS: engine[_JINJA_SETTINGS]}
        with_jinja = partial(self._compile, importing=("libraries", "engine"))
        self._add("templates", {**templates, **settings}, partial(with_jinja, templates))
        for game in LARGE_GAMES:
            files = sources.part_of({**all_code, **all_templates}, game)
            self._add(game, {**files, **settings}, partial(with_jinja, files, "--docstrings"))
        return self._packed

    def _add(self, name: str, inputs: Files, make: Callable[[], bytes]) -> None:
        key = archives.digest({**self._own_files, **inputs})
        content = cached(name, key, lambda: compress(make(), zlib.Z_BEST_COMPRESSION))
        self._packed[name] = PackedFile.named(name, content)

    @cached_property
    def _downloads(self) -> Files:
        programs.find_node_program("node")  # Without it, the downloads would be of no use.
        return downloaded()

    def _pyodide_file(self, path: str) -> bytes:
        return self._downloads[f"pyodide/{path}"]

    def _compile(self, files: Files, *options: str, importing: tuple[str, ...] = ()) -> bytes:
        """Return zipped bytecode. The compiler can import the Zstandard files `importing`."""
        given = {**archives.under("pyodide", self._downloads), "input.zip": archives.pack(files)}
        given |= {name: self._own_files[name] for name in _COMPILER}
        if stdlib := self._packed.get("stdlib"):  # Pyodide starts three times as fast with ours.
            given["python_stdlib.zip"] = gzip.decompress(stdlib.content)
        for name in importing:
            given[f"imports/{name}"] = gzip.decompress(self._packed[name].content)
        with TemporaryDirectory() as folder_name:
            archives.write(given, folder := Path(folder_name))
            command = [programs.find_node_program("node"), "compiler.mjs", *options]
            fix = "Check that Node.js is version 18 or later"
            programs.run(command, folder, "Node could not compile the engine", fix)
            return (folder / "output").read_bytes()
