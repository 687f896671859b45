"""A Move file that a command writes reads back as what was given, in every edition."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from itlives import editions
from itlives.desk.writing import move_text

SIGNS = "#.`:,@'\"-{}[]\\ \t\n\r\x85\xa0\u200b\u2028\u3002\uff1a\u201c\u201d\u2019\u2014\U0001f9df"
TEXTS = st.text(st.sampled_from(f"{SIGNS}ab1\xe9"), max_size=8)


@settings(max_examples=300)
@given(TEXTS)
@example("bob.")
@example("We are #1 # really")
@example("a\n```\n---\nb")
def test_text_survives_wherever_it_stands(text):
    twice = [text, {"gold": text}]
    keys = {"player": "ann", "move": "x", "say": text, "part": text, "one": twice, "two": twice}
    for edition in editions.known().values():
        (draft,) = edition.read("moves/a.yml", move_text(keys)).drafts
        assert draft.keys == keys and draft.fault is None
