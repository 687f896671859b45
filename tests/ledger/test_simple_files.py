"""A Move file that is simple enough to skip libyaml reads exactly as libyaml would read it."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from itlives.ledger.files import simple_files
from itlives.ledger.files.move_file import read_move_file

KEYS = st.sampled_from(
    ["player", "move", "say", "only-if", "game", "Say", "only_if", "a-b-c", "say "]
)
VALUES = st.text("aZ09 _.,'+*/<>=()!?-:#@&\"[]{}|%\t\r", max_size=6) | st.sampled_from(
    ["bob", "no"]
)
LINES = st.tuples(KEYS, st.sampled_from([": "] * 9 + [":", ":  "]), VALUES).map("".join)


def read(content):
    return [
        (
            draft.line,
            draft.keys,
            draft.lines,
            draft.player,
            draft.move,
            draft.game,
            str(draft.error),
        )
        for draft in read_move_file("", content).drafts
    ]


@pytest.mark.sweep
@settings(max_examples=1500)
@given(st.just("bob") | VALUES, st.just("loot") | VALUES, st.lists(LINES, max_size=2))
@example("007", "sell", ["part: assassin's arm", "price: 010"])
@example("bob", "loot", ["player: alice"])
@example("bob", "loot", ["say: " + "a" * 70_000])
def test_a_simple_file_reads_as_libyaml_reads_it(player, move, others):
    lines = [f"player: {player}", f"move: {move}", *others]
    content = "".join(f"{line}\n" for line in lines).encode()
    if simple_files.read(content):
        commented = content + b"# Only libyaml reads a comment.\n"
        assert len(content) <= 65_536 and not simple_files.read(commented)
        assert read(content) == read(commented)


def test_the_files_that_the_tools_write_are_simple():
    assert simple_files.read(b"player: brute_bot\nmove: tinker\nremove: p1\nattach: p9\n")
