"""A Move file as the body of an issue, written by the engine or by a person."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from itlives.admin.moves.issue_text import BadIssueError, SentFile, read_body, write_body
from itlives.ledger.crypto.signatures import read_signature

LOOT = "player: alice\nmove: loot\n"
PATH = "moves/a.yml"


@pytest.mark.parametrize(
    "body",
    [
        LOOT,
        LOOT.strip(),
        f"{LOOT}\n\n".replace("\n", "\r\n"),
        f"```\n{LOOT}```",
        f"```yaml \r{LOOT}```\r".replace("\n", "\r"),
        f"~~~yml\n{LOOT}~~~~",
        f"```yaml\n{LOOT}",
        f"Here is my Move:\n\n```yaml\n{LOOT}```\n\nSent from my phone",
        f"```yaml\n\n```\n{LOOT}",
        f"  ```yaml\n{LOOT}  ```",
    ],
)
def test_a_body_as_people_type_it_is_the_same_file(body):
    assert read_body(body) == SentFile(None, LOOT.encode())


def test_several_fences_are_several_moves():
    body = f"```\n{LOOT}```\nand then\n```\n{LOOT}```"
    assert read_body(body).content == f"{LOOT}---\n{LOOT}".encode()


@given(st.text("a`~: \n#-", max_size=30))
def test_whatever_a_player_says_comes_back_unchanged(text):
    file = SentFile(PATH, f"{LOOT}File: moves/b.yml\n{text}\n".encode())
    assert read_body(write_body(file).replace("\n", "\r\n")) == file


@pytest.mark.parametrize("text", [LOOT, LOOT.strip()])
def test_a_signature_still_fits_with_or_without_fences(keys, text):
    signature = keys.alice.signed(PATH, text)[f"{PATH}.sig"]
    fenced = write_body(SentFile(PATH, LOOT.encode(), signature))
    for body in (fenced, f"{LOOT}\npath: {PATH}\n{signature.decode()}"):
        file = read_body(body.replace("\n", "\r\n"))
        assert file.path == PATH and read_signature(file.signature, file.content).error is None
    with pytest.raises(BadIssueError) as caught:
        read_body(LOOT + signature.decode())
    assert "File: PATH" in caught.value.reason


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("", "no-move"),
        ("```yaml\n\n```\nFile: `moves/a.yml`", "no-move"),
        (f"```\n{LOOT}```\nonly-if: gold > 5", "ambiguous"),
        (f"{LOOT}File: moves/a.yml\nFile: moves/b.yml", "ambiguous"),
        ("`" * 200_000, "file-too-large"),
        *(
            (f"{LOOT}File: moves/{name}", "bad-path")
            for name in ("../mkdocs.yml", ".git/a.yml", "/a.yml", "a.txt", "a\0.yml", "nul.yml")
        ),
    ],
    ids=lambda value: value[-20:].replace("\0", ""),
)
def test_an_unclear_body_gets_a_reason(body, code):
    with pytest.raises(BadIssueError) as caught:
        read_body(body)
    assert caught.value.code == code
