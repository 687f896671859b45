"""Drawing pages in a fork. Each test has a process of its own, since pytest's may have threads."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a worker.")

PRELUDE = """
import os, signal, threading, time
from itlives.core.coverage import Page
from itlives.site.worker import Worker

pages = {name: Page(f"{name}/", name.upper(), "nday.html") for name in "abc"}

def has_a_child():
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True
"""


def run(script):
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + script], capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_another_process_draws_the_pages_that_it_was_given():
    script = """
worker = Worker(pages, lambda page: f"{page.title}:{os.getpid() != ours}")
print(*map(worker.body, "zac"), has_a_child())
"""
    assert run(f"ours = os.getpid(){script}") == ["None", "A:True", "C:True", "False"]


def test_a_fault_is_left_for_the_caller_to_meet():
    script = """
worker = Worker(pages, lambda page: {"A": "drawn"}[page.title])
print(*map(worker.body, "abc"))
"""
    assert run(script) == ["None"] * 3


@pytest.mark.parametrize(
    "hazard",
    [
        "threading.Thread(target=time.sleep, args=[100], daemon=True).start()",
        "signal.signal(signal.SIGCHLD, signal.SIG_IGN)",
    ],
)
def test_nothing_is_forked_where_that_is_unsafe(hazard):
    script = f"""
{hazard}
worker = Worker(pages, lambda page: page.title)
print(has_a_child(), worker.body("a"))
worker.close()
"""
    assert run(script) == ["False", "None"]


def test_a_build_that_stops_early_leaves_no_worker():
    script = """
worker = Worker(pages, lambda page: time.sleep(200))
print(has_a_child())
worker.close()
worker.close()
print(has_a_child())
"""
    assert run(script) == ["True", "False"]


def test_a_site_is_the_same_without_the_worker(hostile, tmp_path):
    run(f"""
from mkdocs.commands.build import build
from mkdocs.config import load_config

os.environ["NO_MKDOCS_2_WARNING"] = "1"
threading.Thread(target=time.sleep, args=[200], daemon=True).start()
build(load_config({str(hostile.path / "mkdocs.yml")!r}, site_dir={str(tmp_path)!r}))
""")
    site = hostile.path / "site"
    pages = [path.relative_to(site) for path in site.rglob("*.html")]
    assert pages
    for path in pages:
        assert (tmp_path / path).read_bytes() == (site / path).read_bytes(), path
