"""`itlives serve`."""

import subprocess
import sys
import time
import urllib.request
from socket import create_server

import pytest

OPENING = """
    - {player: mary, move: start-round, win: gold >= 150}
    - {player: mary, move: join}
"""


def wait_for_text(url, text):
    """Return whether the page at `url` comes to show `text` within 30 seconds."""
    for _ in range(300):
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                if text in page.read().decode():
                    return True
        except OSError:
            pass
        time.sleep(0.1)
    return False


@pytest.mark.sweep
def test_serve_shows_a_merge_and_says_when_its_port_is_taken(repo):
    with create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        assert "another address" in repo.itlives("serve", "-a", address, expect=2).stderr
    command = [sys.executable, "-m", "itlives", "-C", repo.path, "serve", "-a", address]
    with subprocess.Popen(command) as server:
        try:
            assert wait_for_text(f"http://{address}/", "Nobody is in the game")
            repo.branch("pull", {"moves/1.yml": OPENING})
            repo.merge("pull")
            assert wait_for_text(f"http://{address}/", "mary joined the game")
        finally:
            server.terminate()


@pytest.mark.parametrize("address", ["127.0.0.1:99999", "localhost", "0"])
def test_serve_refuses_an_address_with_no_valid_port(repo, address):
    assert "a port from 1" in repo.itlives("serve", "-a", address, expect=2).stderr
