"""A Move file that a command writes reads back as what was given, in every edition."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from itlives.admin.moves.move_writer import move_text
from itlives.games import editions

AWKWARD_CHARACTERS = (
    "#.`:,@'\"-{}[]\\ \t\n\r\x85\xa0\u200b\u2028\u3002\uff1a\u201c\u201d\u2019\u2014\U0001f9df"
)
TEXTS = st.text(st.sampled_from(f"{AWKWARD_CHARACTERS}ab1\xe9"), max_size=8)


@settings(max_examples=300)
@given(TEXTS)
@example("bob.")
@example("We are #1 # really")
@example("a\n```\n---\nb")
def test_any_text_reads_back_unchanged_under_any_key(text):
    twice = [text, {"gold": text}]
    keys = {"player": "ann", "move": "x", "say": text, "part": text, "one": twice, "two": twice}
    for edition in editions.known().values():
        (draft,) = edition.read("moves/a.yml", move_text(keys)).drafts
        assert draft.keys == keys and draft.error is None
