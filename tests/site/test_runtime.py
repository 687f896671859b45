"""Getting, packing and caching the runtime, and building a site where that can't be done."""

import os
import shutil

import pytest

from itlives.history.user_cache import user_cache_folder
from itlives.site.runtime import archives, cache, pins, programs, sources
from itlives.site.runtime.errors import Unavailable
from itlives.site.runtime.packing import pack_runtime
from support.browser import serve_folder
from support.engine_site import require_runtime
from support.repo import Repo


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/itlives/runtime"


@pytest.fixture
def only_programs(tmp_path, monkeypatch):
    """A function that leaves only git and the given shell scripts on PATH."""

    def install(**scripts):
        folder = tmp_path / "bin"
        folder.mkdir()
        (folder / "git").symlink_to(shutil.which("git"))
        for name, script in scripts.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(folder))

    return install


@pytest.mark.sweep
def test_without_node_a_strict_build_says_so_and_makes_a_site(tmp_path, empty_cache, only_programs):
    repo = Repo.founded(tmp_path / "game")
    only_programs()
    done = repo.itlives("build", "--strict", fresh=True)
    (line,) = (line for line in done.stderr.splitlines() if "engine" in line)
    assert line.endswith("Install Node.js 18 or later, with npm, and build again.")
    (published,) = repo.path.glob("site/assets/engine/*")
    assert published.name.startswith("state-") and (repo.path / "site/play/index.html").exists()


@pytest.mark.sweep
def test_sync_builds_again_once_it_can_get_the_runtime(tmp_path):
    require_runtime()
    repo = Repo.founded(tmp_path / "game")
    (tmp_path / "git").symlink_to(shutil.which("git"))
    no_node = {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    outputs = [repo.itlives("sync", env=env).stdout for env in (no_node, no_node, {}, {})]
    assert ["Built the site" in output for output in outputs] == [True, False, True, False]
    assert list(repo.path.glob("site/assets/engine/wasm-*"))


def test_a_pyodide_with_the_wrong_hash_is_not_used(empty_cache, only_programs, monkeypatch):
    monkeypatch.setattr(programs, "find_spec", lambda _: None)  # As where uv installed the engine.
    only_programs(node="", pip3="", npm='echo other > "pyodide-${2#*@}.tgz"')
    with pytest.raises(Unavailable, match="has the wrong hash"):
        pack_runtime()
    assert not list(empty_cache.glob("*-*"))


@pytest.mark.sweep
def test_a_library_with_the_wrong_hash_is_not_used(
    tmp_path, empty_cache, only_programs, monkeypatch
):
    only_programs(node="", npm="")
    for pin in pins.WHEELS:
        wheel = f"{pin.name.replace('-', '_')}-{pin.version}"
        (tmp_path / "index" / pin.name).mkdir(parents=True)
        info = {
            f"{wheel}.dist-info/METADATA": f"Name: {pin.name}\nVersion: {pin.version}\n".encode(),
            f"{wheel}.dist-info/WHEEL": b"Wheel-Version: 1.0\n",
        }
        (tmp_path / "index" / pin.name / f"{wheel}-py3-none-any.whl").write_bytes(
            archives.pack(info)
        )
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    with serve_folder(tmp_path / "index") as url:
        monkeypatch.setenv("PIP_INDEX_URL", url)
        with pytest.raises(Unavailable, match=r"pip could not .*DO NOT MATCH THE HASHES"):
            pack_runtime()


@pytest.mark.sweep
def test_an_edit_repacks_one_file_and_compiling_again_gives_the_same_bytes(tmp_path, monkeypatch):
    first = require_runtime()
    shutil.copytree(user_cache_folder() / "runtime", own := tmp_path / "itlives/runtime")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    for path in own.glob("engine-*"):
        path.write_bytes(path.read_bytes()[:-1])
    assert pack_runtime() == first

    templates = {**sources.templates(), "chess/a.html": b"{{ 1 }}"}
    monkeypatch.setattr(sources, "templates", lambda: templates)
    second = pack_runtime()
    assert [name for name in first if first[name] != second[name]] == ["chess"]
    monkeypatch.setenv("PATH", "")  # A full cache needs no other program.
    assert pack_runtime() == second


def test_the_runtime_fits_in_a_first_visit():
    """The bar is 10 MB with every game. The page, its assets and the state take about 1 MB."""
    assert sum(len(file.content) for file in require_runtime().values()) < 8_900_000


def test_the_cache_keeps_the_files_that_were_used_last(empty_cache):
    for number in range(20):
        cache.cached("part", str(number), lambda: b"made")
        os.utime(empty_cache / f"part-{number}", (number, number))
        assert cache.cached("part", "0", lambda: b"made again") == b"made"
    assert len(list(empty_cache.glob("part-*"))) == 12


def test_a_cache_that_can_not_be_written_costs_only_time(empty_cache):
    empty_cache.parent.mkdir(parents=True)
    empty_cache.write_text("This is a file, and not a folder.")
    assert cache.cached("part", "0", lambda: b"made") == b"made"
