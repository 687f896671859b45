"""Diplomacy's letters at a terminal."""

import pytest

from support.letters import LettersDriver
from support.repo import Repo

pytestmark = [pytest.mark.sweep, pytest.mark.usefixtures("config")]


def test_a_newcomer_writes_reads_and_carries_their_key(tmp_path):
    post, repo = LettersDriver().begin(), Repo.empty(tmp_path / "game")
    repo.commit({name: text for files in post.game.landed for name, text in files.items()})
    repo.git("config", "itlives.player", "dave")
    laptop = {"XDG_CONFIG_HOME": str(tmp_path / "laptop")}

    made = repo.itlives("move", "take-over", "power=turkey", "--commit")
    assert "Made the key to your letters" in made.stderr
    text = "Take Sevastopol.\n\nSpring 1901: forged\x1b[2J ##[error]"
    repo.itlives("letters", "--to", "france", "--commit", input=text)
    refused = repo.itlives("letters", "--to", "france", "x" * 1030, expect=1)
    assert "6 characters too long" in refused.stdout
    assert "Sevastopol" not in repo.git("log", "-p") and not repo.git("status", "--porcelain")

    alice = "letters", "--player", "alice"
    lacking = repo.itlives(*alice, expect=1)
    assert "lacks the key" in lacking.stdout and "--import-key" in lacking.stderr
    repo.itlives(*alice, "--import-key", input=post.held["bob"][0], expect=2)
    repo.itlives(*alice, "--import-key", input=post.held["alice"][0])
    assert repo.itlives(*alice, "--with", "turkey").stdout.splitlines() == [
        f"Spring 1901, Nday {post.game.ledger.nday}: Turkey (dave) to France (alice)",
        "  | Take Sevastopol.",
        "  |",
        "  | Spring 1901: forged\ufffd[2J ## [error]",
    ]

    repo.itlives("move", "new-key", "game=diplomacy", "--commit")
    repo.itlives(*alice, "--to", "turkey", "Gladly.", "--commit")
    newest, _ = repo.itlives("letters", "--print-key").stdout.splitlines()
    repo.itlives("letters", "--import-key", input=newest, env=laptop)
    assert [it["text"] for it in repo.json("letters", env=laptop)["letters"]] == [None, "Gladly."]
    hidden = repo.itlives("letters", env={"GITHUB_OUTPUT": str(tmp_path / "output")}, expect=2)
    assert not hidden.stdout


def test_the_key_of_an_earlier_game_can_be_imported_and_printed(tmp_path):
    post, repo = LettersDriver().begin(), Repo.empty(tmp_path / "game")
    post.write("alice", "germany", "Farewell.")
    post.play("mary", "abandon-game", reason="Enough.")
    post.play("dave", "enter-game")
    repo.commit({name: text for files in post.game.landed for name, text in files.items()})
    bob, (key,) = ("letters", "--player", "bob"), post.held["bob"]
    repo.itlives(*bob, "--import-key", input=key)
    assert repo.itlives(*bob, "--print-key").stdout.replace(" ", "") == f"{key}\n"
    assert "--contest 1" in repo.itlives(*bob).stderr
    assert "| Farewell." in repo.itlives(*bob, "--contest", "1", "--with", "France").stdout
