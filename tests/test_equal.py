"""A result is the same everywhere. `make equal` adds other Pythons, and more games."""

import shutil
import sys
import unicodedata
from pathlib import Path

import pytest

from equal.games import worldly
from equal.results import differing, results
from equal.surroundings import LOCALES, UTF8, C, generate, mixed
from itlives.history.paths import caseless, passes_quietly, unportable
from support.repo import run

NEW_LETTER, NEW_MARK, NEW_INVISIBLE = "\U00011f04", "\U00010efd", "\U00013439"


@pytest.mark.sweep
def test_hash_seeds_locales_and_time_zones(tmp_path):
    turkish = [each for each in LOCALES if each.encoding == "iso8859-9"]
    can_generate = shutil.which("localedef") and Path("/usr/share/i18n/locales/tr_TR").exists()
    locales = generate([UTF8, C, *(turkish if can_generate else [])], tmp_path / "locales")
    everywhere, repo = mixed([sys.executable], locales), worldly(tmp_path / "game")
    if sys.platform == "linux":
        assert all(surroundings.confirmed() for surroundings in everywhere)
    first, *others = (results(repo, surroundings) for surroundings in everywhere)
    assert "site/index.html" in first
    assert [difference for other in others for difference in differing(first, other)] == []


def test_git_is_asked_about_a_path_by_its_bytes_in_any_locale(repo):
    repo.commit({"moves/\u4e2d.yml": ""})
    script = (
        "from pathlib import Path; from itlives.history import merging, repository\n"
        "paths = ['moves/\\u4e2d.yml']\n"
        "print([*merging.blobs_at(repository.Repository(Path()), 'HEAD', paths)] == paths)"
    )
    (in_ascii,) = mixed([sys.executable], [C])
    assert run(sys.executable, "-c", script, cwd=repo.path, env=in_ascii.env).stdout == "True\n"


def test_a_clash_of_paths_is_seen_in_any_locale(repo):
    repo.commit({"moves/\xe9.yml": ""})
    repo.branch("pull", {"moves/\xc9.yml": "player: bob\nmove: propose\ntitle: t\ntext: t"})
    (in_ascii,) = mixed([sys.executable], [C])
    check = ("check", "--base", "main", "--head", "pull", "--actor", "bob")
    assert "bad-path" in repo.itlives(*check, env=in_ascii.env, expect=1).stdout


def test_a_difference_is_found_and_placed():
    found = list(differing({"a": b"xy", "b": b"", "c": b""}, {"a": b"xz", "b": b""}))
    assert found == ["'a', at byte 1: b'xy' against b'xz'", "'c', which only one has"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"say: {{{NEW_LETTER}:[1}}", "with a space after the colon"),
        ("only-if: gold 'A\u03a3\u0ecea'", "a\u03c3\u0ecea"),
    ],
)
def test_a_refusal_is_worded_alike_whichever_characters_python_knows(game, line, words):
    assert words in game.send(f"player: bob\nmove: loot\n{line}")["reason"]


def test_a_path_is_judged_alike_whichever_characters_python_knows():
    assert passes_quietly(f"moves/README.{NEW_LETTER}")
    assert unportable(f"moves/{NEW_INVISIBLE}.yml")
    assert caseless(f"E\u0301{NEW_MARK}\u0334") == f"\xe9{NEW_MARK}\u0334"


def test_every_invisible_character_that_this_python_knows_is_unportable():
    characters = map(chr, range(sys.maxunicode + 1))
    invisible = [each for each in characters if unicodedata.category(each) in ("Cc", "Cf")]
    assert [each for each in invisible if not unportable(f"moves/a{each}b.yml")] == []
