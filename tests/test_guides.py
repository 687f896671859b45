"""The worked example in each of the manual's guides runs, and prints what the guide shows."""

import re

import pytest

from support import warm
from support.game import OPEN_2, Game
from support.manual import MANUAL, blocks
from support.repo import Repo, run


def shell(folder, *scripts):
    """Run the scripts in one shell, and return their standard output."""
    script = "\n".join(scripts)
    return run("bash", "-euo", "pipefail", "-c", script, cwd=folder, env=warm.on_path()).stdout


def assert_shown(excerpt, output):
    """Each line of a guide's excerpt is in the output, apart from the width of spaces."""
    for line in excerpt.splitlines():
        assert " ".join(line.split()) in " ".join(output.split())


def test_a_newcomers_first_file_plays():
    page = MANUAL / "first-move.md"
    (moves,), (result,) = blocks(page, "yaml"), blocks(page, "text")
    *first_moves, loot = moves.split("---\n")
    game = Game(OPEN_2)
    game.start("merit >= 55")
    for move in first_moves:
        game.play(move)
    finds_the_strong_arm = [(10, 10), (19, 7)]
    assert game.play(loot, finds_the_strong_arm)["sentence"] == result.strip()


def test_the_shelley_founds_and_publishes_a_game(tmp_path):
    founding, starting, publishing = blocks(MANUAL / "running.md", "sh")
    remote = Repo.empty(tmp_path / "remote.git", "--bare")
    publishing = publishing.replace("https://github.com/mary/castle.git", str(remote.path))
    publishing = publishing.replace("itlives doctor", "itlives doctor --offline")
    init = founding.splitlines()[-1]  # test_install.py covers the installation.
    shell(tmp_path, init, starting, publishing)
    state = remote.json("state")
    assert state["title"] == "Castle Wollstone"
    assert state["it_lives"]["rounds"][0]["win"] == ["merit >= 55"]


@pytest.mark.sweep
def test_a_change_is_proposed_estimated_and_applied(tmp_path):
    page = MANUAL / "changes.md"
    founding, *steps = blocks(page, "sh")
    shell(tmp_path, founding)
    practice = Repo(tmp_path / "practice")
    practice.write({"moves/costly-graves.yml": blocks(page, "yaml")[0]})
    for step, excerpt in zip(steps, blocks(page, "text"), strict=True):
        assert_shown(excerpt, shell(practice.path, step))


def test_the_programmers_script_reads_the_commands_and_the_site(tmp_path):
    page = MANUAL / "programming.md"
    simulating, running, sending = blocks(page, "sh")
    (script,), (standings,) = blocks(page, "python"), blocks(page, "text")
    shell(tmp_path, simulating)
    demo = Repo(tmp_path / "demo")
    demo.write({"standings.py": script})
    assert shell(demo.path, running) == standings

    demo.itlives("export", tmp_path / "site")
    (state_file,) = (tmp_path / "site").rglob("state.json")
    assert shell(demo.path, f"{running.strip()} {state_file.parent.as_uri()}") == standings

    assert '"passed": true' in shell(demo.path, sending)


def test_the_glossary_is_in_alphabetical_order():
    terms = re.findall(r"^## (.*)", (MANUAL / "glossary.md").read_text(), re.MULTILINE)
    assert "Shelley" in terms and terms == sorted(terms)
