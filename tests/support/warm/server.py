"""The process that has imported the engine, and that forks for each command."""

import gc
import importlib
import marshal
import os
import pkgutil
import random
import runpy
import socket
import socketserver
import sys
import tempfile
import time
import traceback
from pathlib import Path

from support import build_cache

_LIBRARIES = (
    *("git", "requests", "rich.table", "rich.console", "mkdocs.__main__"),
    *("material.plugins.search.plugin", "pymdownx.superfences", "markdown.extensions.toc"),
    *("pygments.lexers.data", "pygments.lexers.shell", "cryptography.hazmat.primitives.hpke"),
)


def warm_up():
    """Import the engine and its libraries, and do the work that every command would repeat."""
    # Libraries read these two on import. A real command sets them before it imports anything.
    os.environ |= {"PYDANTIC_DISABLE_PLUGINS": "__all__", "NO_MKDOCS_2_WARNING": "1"}
    gc.disable()
    import itlives

    modules = (module.name for module in pkgutil.walk_packages(itlives.__path__, "itlives."))
    for name in (*modules, *_LIBRARIES):
        if name != "itlives.__main__":
            importlib.import_module(name)
    del sys.modules["mkdocs.__main__"]

    from itlives.rules.model import Model
    from support.game import OPEN_2, Game

    models = [Model]
    for model in models:
        model.model_rebuild(raise_errors=False)
        models += model.__subclasses__()
    Game(), Game(OPEN_2)  # This loads the standard rulebooks.
    gc.freeze()
    gc.enable()


class _Command(socketserver.StreamRequestHandler):
    def handle(self):
        _, streams, *_ = socket.recv_fds(self.request, 1, 3)
        module, arguments, cwd, env = marshal.load(self.rfile)
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
            os.close(stream)
        sys.stdin = os.fdopen(0, closefd=False)
        sys.stdout = os.fdopen(1, "w", closefd=False)
        sys.stderr = os.fdopen(2, "w", 1, errors="backslashreplace", closefd=False)
        os.chdir(cwd)
        os.environ.clear()
        os.environ.update(env)
        time.tzset()
        tempfile.tempdir = None
        if "GIT_PYTHON_GIT_EXECUTABLE" in env:
            importlib.import_module("git").refresh()
        if "FAKE_CLOCK_FILE" in env:
            runpy.run_path(Path(__file__).parents[1] / "fake_clock/sitecustomize.py")
        if "FAKE_RANDOM_SEED" in env:  # This seeds `secrets` and `SystemRandom`.
            random._urandom = random.Random(env["FAKE_RANDOM_SEED"]).randbytes
        sys.argv[1:] = arguments
        status = _run_module(module)
        sys.stdout.flush()
        sys.stderr.flush()
        self.request.sendall(bytes([status]))


def _run_module(module):
    """Run the module as `python -m` would, and return its exit status."""
    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    except SystemExit as stop:
        if not isinstance(stop.code, str):
            return stop.code or 0
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


class _Server(socketserver.ForkingMixIn, socketserver.UnixStreamServer):
    parent = os.getppid()

    def service_actions(self):
        super().service_actions()
        if os.getppid() != self.parent:  # The tests were killed.
            sys.exit()


if __name__ == "__main__":
    warm_up()
    build_cache.keep_build_work(
        os.environ.get(build_cache.FOLDER_VARIABLE, Path(sys.argv[1]).parent)
    )
    with _Server(sys.argv[1], _Command) as server:
        print("ready", flush=True)
        server.serve_forever()
