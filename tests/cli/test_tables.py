"""Tables at a terminal line up, fit the screen and lose no text."""

import io
import sys

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from itlives.cli.tables import print_tables, table_lines
from itlives.games.base.narrator import Table


def draw(columns, rows, screen=80):
    return [click.unstyle(line) for line in table_lines(Table("", columns, rows), screen)]


def test_text_is_aligned_left_and_numbers_right(capsys):
    rows = [["mary", 1000, ""], ["victor", 5, "Doctor"]]
    print_tables([Table("Nday 3"), Table("Accounts", ["Player", "Gold", "Titles"], rows)])
    assert capsys.readouterr().out.splitlines() == [
        "Nday 3",
        "",
        "Accounts",
        "Player   Gold  Titles",
        "─────────────────────",
        "mary    1,000",
        "victor      5  Doctor",
    ]


def test_a_wide_character_counts_double():
    assert draw(["Name", "Gold"], [["怪物くん", 1], ["Clank", 2]])[2:] == [
        "怪物くん     1",
        "Clank        2",
    ]


def test_a_narrow_screen_wraps_sentences_before_it_splits_a_long_word():
    assert draw(["Player", "Parts"], [["a_very_long_login", "puny arm, metal torso"]], 28)[2:] == [
        "a_very_long_login  puny arm,",
        "                   metal",
        "                   torso",
    ]


def test_a_narrow_screen_splits_headings_before_values():
    assert draw(["Player", "Intelligence"], [["stitcher", 5]], 14) == [
        "Player    Inte",
        "          llig",
        "          ence",
        "──────────────",
        "stitcher     5",
    ]


@given(st.text("ab 怪", max_size=60), st.text("xy ", max_size=60), st.integers(6, 40))
def test_a_table_fits_the_screen_and_loses_no_text(left, right, screen):
    lines = draw(["L", "R"], [[left, right]], screen)
    assert max(map(cell_len, lines)) <= screen
    for cell, letters in ((left, "ab怪"), (right, "xy")):
        assert "".join(c for c in "".join(lines) if c in letters) == cell.replace(" ", "")


def test_a_screen_too_narrow_for_the_columns_still_shows_every_cell():
    assert draw(["A", "B", "C"], [["怪物", "xyz", 7]], 1)[2:] == ["怪  xy  7", "物  z"]


@pytest.mark.parametrize("text", ["\x1b[2Jgone", "a\rb", "a\nb"])
def test_a_players_text_cannot_control_the_terminal(text):
    *_, separator, row = table_lines(Table("", ["Name"], [[text]]), 80)
    assert set(separator) == {"─"}
    assert row.isprintable()


def test_a_terminal_without_utf_8_gets_hyphens_and_escapes_that_line_up(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="latin-1"))
    assert draw(["Name", "Gold"], [["é怪", 5]]) == ["Name     Gold", "-" * 13, "é\\u602a     5"]
