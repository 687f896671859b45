"""Asking the server to run a command. As a script, it replaces the `itlives` command."""

import marshal
import os
import socket
import sys

KILLED = -9


def run_command(address, module, arguments, cwd, env, streams):
    """Run a command on the server, with these three file descriptors. Return its exit status."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(300)
        connection.connect(address)
        socket.send_fds(connection, [b"."], streams)
        connection.sendall(marshal.dumps((module, list(arguments), str(cwd), dict(env))))
        status = connection.recv(1)
    return status[0] if status else KILLED


if __name__ == "__main__":
    sys.exit(run_command(sys.argv[1], "itlives", sys.argv[2:], os.getcwd(), os.environ, [0, 1, 2]))  # noqa: PTH109
