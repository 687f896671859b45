"""The build's second process. Each test starts a new Python, because pytest may have threads."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux gets a second process.")

PRELUDE = """
import multiprocessing, os, signal, threading, time
from functools import partial
from itlives.site.background import working_ahead

first_process = os.getpid()

def who_works(name):
    return f"{name}:{'first' if os.getpid() == first_process else 'second'}"

def jobs(work):
    return {name: partial(lambda name: work(name).encode(), name) for name in "abcdefghij"}

def show(result_of, names):
    print(*(result_of(name).decode() for name in names))

def wait_for_the_second_process():
    for process in multiprocessing.active_children():
        process.join()
"""


def run(script, stderr=""):
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + script], capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0 and stderr in done.stderr and bool(stderr) == bool(done.stderr)
    return done.stdout.split()


@pytest.mark.parametrize("setup", ["", "signal.signal(signal.SIGCHLD, signal.SIG_IGN)"])
def test_the_second_process_does_the_jobs(setup):
    script = f"""
{setup}
with working_ahead(jobs(who_works)) as result_of:
    wait_for_the_second_process()
    show(result_of, "abc")
"""
    assert run(script) == ["a:second", "b:second", "c:second"]


def test_the_first_process_does_what_the_second_failed_to():
    script = """
def fail_at_b(name):
    assert who_works(name) != "b:second", "It broke."
    return who_works(name)

with working_ahead(jobs(fail_at_b)) as result_of:
    wait_for_the_second_process()
    show(result_of, "abc")
"""
    assert run(script, stderr="It broke.") == ["a:second", "b:first", "c:first"]


def test_nothing_is_forked_while_there_is_another_thread():
    script = """
threading.Thread(target=time.sleep, args=[200], daemon=True).start()
with working_ahead(jobs(who_works)) as result_of:
    print(len(multiprocessing.active_children()))
    show(result_of, "a")
"""
    assert run(script) == ["0", "a:first"]


def test_a_slow_second_process_is_not_waited_for_or_left_running():
    script = """
def hang_in_the_second_process(name):
    time.sleep(0 if os.getpid() == first_process else 200)
    return who_works(name)

with working_ahead(jobs(hang_in_the_second_process)) as result_of:
    show(result_of, "a")
    print(len(multiprocessing.active_children()))
print(len(multiprocessing.active_children()))
"""
    assert run(script) == ["a:first", "1", "0"]


def test_the_second_process_skips_the_jobs_that_the_first_has_taken():
    script = """
gate = multiprocessing.Event()

def wait_at_a(name):
    assert name != "a" or gate.wait(100)
    assert who_works(name) != "b:second", "It was done twice."
    return who_works(name)

with working_ahead(jobs(wait_at_a)) as result_of:
    show(result_of, "b")
    gate.set()
    wait_for_the_second_process()
    show(result_of, "aij")
"""
    assert run(script) == ["b:first", "a:second", "i:first", "j:second"]


@pytest.mark.sweep
def test_a_site_is_the_same_without_the_second_process(hostile, tmp_path):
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
