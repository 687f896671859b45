"""The manual's shell examples run as they are written, and its pages and commands exist."""

import re

import pytest
import yaml

from support import warm
from support.chess import chess_move
from support.commands import commands, flags
from support.game import OPEN_2
from support.manual import MANUAL, blocks
from support.repo import PROJECT, Repo, run

PAGES = [PROJECT / "README.md", PROJECT / "CHANGELOG.md", *sorted(MANUAL.rglob("*.md"))]
# Replacements for commands that would never end, take minutes or need GitHub.
REPLACEMENTS = {
    " serve": " state",
    "--moves 5000": "--moves 50",
    "--moves 1000 ": "--moves 50 ",
    " --rounds 20": "",
    " --rounds 100\n": "\n",
    "itlives estimate": "itlives estimate --rounds 4 --jobs 1",
    "gh secret set SCRIBE_SECRET": "wc -c",
    "https://mary.github.io/castle/ --github mary/castle": "site",
}
# How many shell examples each page has. This file runs them, unless a comment names another.
EXAMPLES_RUN = {
    "CHANGELOG.md": 1,
    "README.md": 2,  # By .ci/run, and below.
    "balance.md": 1,
    "bots.md": 3,
    "changes.md": 4,  # In test_guides.py.
    "chess.md": 2,
    "commands.md": 1,
    "diplomacy.md": 3,
    "editions.md": 1,  # In cli/test_upgrade.py.
    "gitea.md": 1,
    "history.md": 1,  # In test_manual.py.
    "keys.md": 3,  # In admin/test_signing.py.
    "no-forge.md": 2,
    "programming.md": 3,  # In test_guides.py.
    "rumble-powers.md": 1,
    "rumble.md": 2,
    "running.md": 3,  # In test_guides.py.
    "sealed-phases.md": 3,  # In cli/test_sealed_moves.py.
    "site.md": 2,  # The first in site/test_properdocs.py.
    "sourcery.md": 2,  # In test_duel_by_pull_request.py and test_decks.py, in games/sourcery/.
    "trust.md": 1,
}


def examples(page):
    return blocks(MANUAL / page, "sh")


def shell(folder, *scripts):
    """Run the scripts in one shell, and return their standard output."""
    script = "\n".join(scripts)
    for written, replacement in REPLACEMENTS.items():
        script = script.replace(written, replacement)
    return run("bash", "-euo", "pipefail", "-c", script, cwd=folder, env=warm.on_path()).stdout


@pytest.fixture
def running_game(repo):
    """A running Round with alice and bob in it, and the manual's first Change on the Slab."""
    joins = {f"moves/2-{login}.yml": f"player: {login}\nmove: join" for login in ("alice", "bob")}
    start, change = (blocks(MANUAL / page, "yaml")[0] for page in ("running.md", "changes.md"))
    repo.commit({"moves/1.yml": start, "moves/3.yml": change} | joins)
    return repo


def test_no_example_is_left_unrun():
    assert {
        page.name: count for page in PAGES if (count := len(blocks(page, "sh")))
    } == EXAMPLES_RUN


def test_the_readmes_game_plays(tmp_path):
    _activate, *lines = blocks(PROJECT / "README.md", "sh")[1].splitlines()
    (tmp_path / "clone").mkdir()
    assert "alice looted the graveyard" in shell(tmp_path / "clone", *lines)


@pytest.mark.sweep
def test_the_changelogs_steps_upgrade_a_game(tmp_path):
    remote = Repo.founded(tmp_path / "game", "--edition", "1").clone(tmp_path / "hub.git", "--bare")
    (steps,) = blocks(PROJECT / "CHANGELOG.md", "sh")
    shell(remote.clone(tmp_path / "clone").path, steps.replace("doctor", "doctor --offline"))
    assert remote.json("state")["edition"] == 2


@pytest.mark.sweep
def test_a_game_is_founded_run_with_no_forge_and_audited(tmp_path):
    founding, (bare, daily) = examples("running.md")[0], examples("no-forge.md")
    shell(tmp_path, founding.splitlines()[-1], bare)  # test_install.py does the installing.
    repo = Repo(tmp_path / "castle")
    repo.itlives("move", "start-round", "--preset", "monster", "--commit")
    repo.git("push", "-q")
    moves = "- {player: alice, move: join}\n- {player: alice, move: loot}"
    repo.branch("alice-loots", {"moves/alice.yml": moves})
    repo.git("push", "-q", "origin", "alice-loots")
    output = shell(repo.path, f"echo y | {daily}", *examples("trust.md"), examples("site.md")[1])
    assert "alice looted" in output and "Nday 1 began" in output and "The audit passes" in output
    assert (tmp_path / "plain/site/players/alice/index.html").exists()


def test_a_game_is_founded_for_gitea(tmp_path):
    assert "git.example.org/mary/castle/issues/new" in shell(tmp_path, *examples("gitea.md"))
    assert "(https://castle.example.org/play/)" in (tmp_path / "castle/README.md").read_text()
    shown = yaml.safe_load(blocks(MANUAL / "site.md", "yaml")[0])
    assert shown.items() <= yaml.safe_load((tmp_path / "castle/mkdocs.yml").read_text()).items()


def test_the_examples_of_the_move_command_write_legal_moves(running_game):
    config, _asking, *others = examples("commands.md")[0].splitlines()
    shell(running_game.path, config, *others)
    running_game.commit()
    results = [(entry["move"], entry["status"]) for entry in running_game.json("log")[-2:]]
    assert results == [("decree", "played"), ("attack", "played")]


@pytest.mark.sweep
def test_the_examples_of_bots_run(running_game):
    output = shell(running_game.path, *examples("bots.md"), *examples("balance.md"))
    assert "brute_bot joined" in output and output.count("Median Ndays") == 4
    assert "Bots played 50 Moves" in output


def test_the_example_of_an_automatic_scribe_opens_a_match(repo, tmp_path):
    bare = repo.clone(tmp_path / "bare.git", "--bare")
    shell(bare.clone(tmp_path / "clone").path, examples("games/rumble.md")[1])
    assert bare.json("state")["rumble"]["matches"][0]["automatic"]


@pytest.mark.sweep
def test_the_example_match_plays(repo):
    entering, adopting, finishing, bidding, allocating = examples("games/rumble.md")[0].splitlines()
    closing = "itlives scribe freeze --commit"

    def run_as(login, *lines):
        shell(repo.path, *(f"{line.partition('#')[0]} player={login} --commit" for line in lines))

    run_as("mary", "itlives move open-match lots=1")
    run_as("alice", entering, adopting, finishing)
    run_as("bob", entering, "itlives move create-power name=Hex text=Bites")
    run_as("carol", entering, "itlives move create-power name=Stare text=Hard")
    shell(repo.path, "itlives scribe open --commit")
    run_as("alice", bidding.replace("s2:0", "s2:0,s3:1"))
    for login in ("bob", "carol"):
        run_as(login, "itlives move bid bid=none")
    shell(repo.path, closing, "itlives scribe reveal --commit")
    run_as("alice", allocating)
    for login in ("bob", "carol"):
        run_as(login, "itlives move allocate defense=0")
    shell(repo.path, closing, examples("games/rumble-powers.md")[0].strip() + " --commit")
    contestants = repo.json("state")["rumble"]["matches"][0]["contestants"]
    assert [contestant["energy"] for contestant in contestants.values()] == [87, 75, 90]


@pytest.mark.sweep
def test_the_examples_of_chess_run(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    playing, with_bots = examples("games/chess.md")
    challenging, moving = (f"{line} player=alice --commit" for line in playing.splitlines())
    change = blocks(MANUAL / "games/chess-rules.md", "yaml")[0]
    repo.commit({"moves/1.yml": OPEN_2, "moves/2.yml": change})
    shell(repo.path, f"{challenging} color=white")
    repo.commit({"moves/3.yml": chess_move("bob", "accept", "target: alice")})
    output = shell(repo.path, moving, with_bots)
    assert repo.json("state")["chess"]["games"][0]["replies"]["white"] == [["Nc6", "e4"]]
    assert "sensible_bot takes a seat" in output and "Bots played 50 Moves" in output
    assert "White" in output.partition("Bots played 50 Moves")[2]


@pytest.mark.sweep
def test_the_examples_of_diplomacy_run(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    playing, trying, with_bots = examples("games/diplomacy.md")
    entering, ordering, writing = (f"{line} --commit" for line in playing.splitlines())
    repo.commit({"moves/1.yml": OPEN_2})
    repo.itlives("move", "enter-game", "game=diplomacy", "powers=germany", "player=bob", "--commit")
    repo.git("config", "itlives.player", "alice")
    starting = (
        "git config itlives.player mary",
        "itlives move start-game game=diplomacy --commit",
        "itlives scribe open --game diplomacy --commit",
        "git config itlives.player alice",
    )
    shell(repo.path, entering, *starting, ordering, writing)
    assert "Burgundy empty" in shell(repo.path, "itlives letters")
    assert repo.json("state")["diplomacy"]["phase"]["sealed"]["sent"] == ["alice"]
    (tmp_path / "orders.yml").write_text(blocks(MANUAL / "games/diplomacy.md", "yaml")[1])
    assert shell(tmp_path, trying).count("succeeded") == 2
    output = shell(repo.path, with_bots.replace("--ndays 200", "--ndays 3"))
    assert "Bots played 50 Moves" in output and "Median Ndays" in output


def test_every_command_that_is_quoted_exists_with_its_options():
    known = dict(commands())
    sources = [*PAGES, *PROJECT.glob("engine/**/*.py"), *PROJECT.glob("site_templates/**/*.html")]
    quoted = r"""(?:^ *|[`">])itlives (?:-C \S+ )?([a-z]+)( [a-z]+)?([^`"<|&#\n]*)"""
    uses = [use for path in sources for use in re.findall(quoted, path.read_text(), re.M)]
    assert len(uses) > 100
    for first, second, rest in uses:
        command = known.get((first, second.strip())) or known[first,]
        assert set(re.findall("--[a-z-]+", rest)) <= flags(command), (first, second, rest)


def test_the_manuals_index_lists_its_pages():
    listed = re.findall(r"\]\((\w.*?)\)", (MANUAL / "index.md").read_text())
    pages = {page.relative_to(MANUAL).as_posix() for page in MANUAL.rglob("*.md")} - {"index.md"}
    assert set(listed) == pages


@pytest.mark.parametrize("name", ["README.md", "CHANGELOG.md", "CONTRIBUTING.md"])
def test_the_links_lead_to_files(name):
    links = re.findall(r"\]\(([^#)]+)", (PROJECT / name).read_text())
    assert links and [link for link in links if not (PROJECT / link).exists()] == []
