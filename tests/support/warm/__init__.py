"""Running a command without waiting for a new Python to import the engine.

A server imports it once, and forks for each command. The command is still a process of its own,
with its own folder, environment, streams and exit status.
"""

import atexit
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from support.warm import client

_HERE = Path(__file__).parent
_TESTS = _HERE.parents[1]


def run(module, arguments, cwd, env, input="", stdin=None):
    """Run `python -m MODULE` as `subprocess.run` would, and return the result with text output."""
    with ExitStack() as stack:
        given, out, err = (stack.enter_context(tempfile.TemporaryFile("w+")) for _ in range(3))
        given.write(input)
        given.seek(0)
        source = given if stdin in (None, subprocess.DEVNULL) else stdin
        streams = [each if isinstance(each, int) else each.fileno() for each in (source, out, err)]
        status = client.run_command(_address(), module, arguments, cwd or Path.cwd(), env, streams)
        out.seek(0)
        err.seek(0)
        return subprocess.CompletedProcess([module, *arguments], status, out.read(), err.read())


def on_path():
    """Return a PATH with which a shell's `itlives` also goes through the server."""
    folders = (Path(_address()).parent, Path(sys.executable).parent, os.environ["PATH"])
    return {"PATH": os.pathsep.join(map(str, folders))}


@cache
def _address():
    """Start the server if it is not running yet, and return the path of its socket."""
    folder = tempfile.TemporaryDirectory(prefix="itlives-")
    address, script = Path(folder.name, "socket"), Path(folder.name, "itlives")
    script.write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -IS "{client.__file__}" "{address}" "$@"\n'
    )
    script.chmod(0o755)
    # Use the engine that the tests import, whatever the first test has put in the environment.
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(_TESTS), *sys.path])}
    command = [sys.executable, "-m", "support.warm.server", address]
    server = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)

    @atexit.register
    def stop():
        server.terminate()
        server.communicate()
        folder.cleanup()

    if server.stdout.readline() != b"ready\n":
        raise RuntimeError("The engine can't be imported. See the captured stderr.")
    return str(address)
