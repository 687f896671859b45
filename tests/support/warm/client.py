"""Asking the server to run a command. As a script, it is `itlives` for a shell."""

import marshal
import os
import socket
import sys

KILLED = -9


def ask(address, module, arguments, cwd, env, streams):
    """The exit status."""
    with socket.socket(socket.AF_UNIX) as line:
        line.settimeout(300)
        line.connect(address)
        socket.send_fds(line, [b"."], streams)
        line.sendall(marshal.dumps((module, list(arguments), str(cwd), dict(env))))
        status = line.recv(1)
    return status[0] if status else KILLED


if __name__ == "__main__":
    sys.exit(ask(sys.argv[1], "itlives", sys.argv[2:], os.getcwd(), os.environ, [0, 1, 2]))  # noqa: PTH109
