"""A game gives the same result on every machine. `make equal` tries more Pythons and games."""

import shutil
import sys
from pathlib import Path

import pytest

from equal.environments import LOCALES, UTF8, C, generate, mixed
from equal.games import awkward
from equal.results import differing, results

NEW_LETTER = "\U00011f04"  # Unicode 15 added it, so Python 3.11 does not know it.


@pytest.mark.sweep
def test_no_hash_seed_locale_or_time_zone_changes_a_result(tmp_path):
    turkish = [each for each in LOCALES if each.encoding == "iso8859-9"]
    can_generate = shutil.which("localedef") and Path("/usr/share/i18n/locales/tr_TR").exists()
    locales = generate([UTF8, C, *(turkish if can_generate else [])], tmp_path / "locales")
    environments, repo = mixed([sys.executable], locales), awkward(tmp_path / "game")
    if sys.platform == "linux":
        assert all(environment.confirmed() for environment in environments)
    first, *others = (results(repo, environment) for environment in environments)
    assert "site/index.html" in first
    assert [difference for other in others for difference in differing(first, other)] == []


def test_a_difference_is_reported_with_its_position():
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
