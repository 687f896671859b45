"""The manual's commands run as they are written, and its reference has every option."""

import re

import click
import pytest

from support import warm
from support.commands import commands, flags
from support.manual import MANUAL, blocks
from support.repo import PROJECT, Repo, run

PAGES = [PROJECT / "README.md", *sorted(MANUAL.rglob("*.md"))]
# What would wait for ever, take minutes or need GitHub, and what is run in its place.
STAND_INS = {
    " serve": " state",
    "--moves 5000": "--moves 50",
    " --rounds 20": "",
    "itlives estimate": "itlives estimate --rounds 4 --jobs 1",
    "gh secret set SCRIBE_SECRET": "wc -c",
    "https://mary.github.io/castle/ --github mary/castle": "site",
}
RUN = {
    "README.md": 2,  # By .ci/run, and below.
    "bots.md": 4,
    "commands.md": 1,
    "editions.md": 1,  # In editions/test_upgrade_command.py.
    "history.md": 1,  # In test_manual.py.
    "keys.md": 3,  # In trust/test_signing.py.
    "rumble-powers.md": 1,
    "rumble.md": 2,
    "running.md": 3,
    "site.md": 1,
    "sourcery.md": 2,  # In sourcery/test_duel_by_pull_request.py and sourcery/test_decks.py.
    "trust.md": 1,
}


def examples(page):
    return blocks(MANUAL / page, "sh")


def shell(folder, *scripts):
    script = "\n".join(scripts)
    for written, stand_in in STAND_INS.items():
        script = script.replace(written, stand_in)
    done = run("bash", "-euo", "pipefail", "-c", script, cwd=folder, env=warm.on_path())
    return done.stdout


@pytest.fixture
def table(repo):
    """A running Round with alice and bob in it, and the manual's first Change on the Slab."""
    joins = {f"moves/2-{each}.yml": f"player: {each}\nmove: join" for each in ("alice", "bob")}
    start, change = (blocks(MANUAL / page, "yaml")[0] for page in ("running.md", "changes.md"))
    repo.commit({"moves/1.yml": start, "moves/3.yml": change} | joins)
    return repo


def test_no_example_is_left_unrun():
    assert {page.name: count for page in PAGES if (count := len(blocks(page, "sh")))} == RUN


def test_the_readmes_game_plays(tmp_path):
    _activate, *lines = blocks(PROJECT / "README.md", "sh")[1].splitlines()
    (tmp_path / "clone").mkdir()
    assert "alice looted the graveyard" in shell(tmp_path / "clone", *lines)


def test_a_game_is_founded_run_with_no_forge_and_audited(tmp_path):
    founding, bare, daily = examples("running.md")
    shell(tmp_path, founding.splitlines()[-1], bare)  # test_install.py does the installing.
    repo = Repo(tmp_path / "castle")
    repo.itlives("move", "start-round", "--preset", "monster", "--commit")
    repo.git("push", "-q")
    moves = "- {player: alice, move: join}\n- {player: alice, move: loot}"
    repo.branch("alice-loots", {"moves/alice.yml": moves})
    repo.git("push", "-q", "origin", "alice-loots")
    told = shell(repo.path, daily, *examples("trust.md"), *examples("site.md"))
    assert "alice looted" in told and "Nday 1 began" in told and "The audit passes" in told
    assert (tmp_path / "plain/site/players/alice/index.html").exists()


def test_moves_are_written(table):
    config, _asking, *others = examples("commands.md")[0].splitlines()
    shell(table.path, config, *others)
    table.commit()
    told = [(entry["move"], entry["status"]) for entry in table.json("log")[-2:]]
    assert told == [("decree", "played"), ("attack", "played")]


@pytest.mark.sweep
def test_bots_sit_estimate_and_simulate(table):
    told = shell(table.path, *examples("bots.md"))
    assert "brute_bot joined" in told and told.count("Median Ndays") == 4
    assert "Bots played 50 Moves" in told


def test_a_match_is_left_to_the_workflows(repo, tmp_path):
    bare = repo.clone(tmp_path / "bare.git", "--bare")
    shell(bare.clone(tmp_path / "clone").path, examples("games/rumble.md")[1])
    assert bare.json("state")["rumble"]["matches"][0]["automatic"]


@pytest.mark.sweep
def test_a_match_is_played(repo):
    entering, adopting, finishing, bidding, allocating = examples("games/rumble.md")[0].splitlines()
    closing = "itlives scribe freeze --commit"

    def as_(login, *lines):
        shell(repo.path, *(f"{line.partition('#')[0]} player={login} --commit" for line in lines))

    as_("mary", "itlives move open-match lots=1")
    as_("alice", entering, adopting, finishing)
    as_("bob", entering, "itlives move create-power name=Hex text=Bites")
    as_("carol", entering, "itlives move create-power name=Stare text=Hard")
    shell(repo.path, "itlives scribe open --commit")
    as_("alice", bidding.replace("s2:0", "s2:0,s3:1"))
    for login in ("bob", "carol"):
        as_(login, "itlives move bid bid=none")
    shell(repo.path, closing, "itlives scribe reveal --commit")
    as_("alice", allocating)
    for login in ("bob", "carol"):
        as_(login, "itlives move allocate defense=0")
    shell(repo.path, closing, examples("games/rumble-powers.md")[0].strip() + " --commit")
    contestants = repo.json("state")["rumble"]["matches"][0]["contestants"]
    assert [each["energy"] for each in contestants.values()] == [87, 75, 90]


def test_every_command_that_is_quoted_exists_with_its_options():
    known = dict(commands())
    sources = [*PAGES, *PROJECT.glob("engine/**/*.py"), *PROJECT.glob("site_templates/**/*.html")]
    quoted = r"""(?:^ *|[`">])itlives (?:-C \S+ )?([a-z]+)( [a-z]+)?([^`"<|&#\n]*)"""
    found = [each for path in sources for each in re.findall(quoted, path.read_text(), re.M)]
    assert len(found) > 100
    for first, second, rest in found:
        command = known.get((first, second.strip())) or known[first,]
        assert set(re.findall("--[a-z-]+", rest)) <= flags(command), (first, second, rest)


def test_the_reference_has_every_command_with_its_options():
    page = (MANUAL / "commands.md").read_text().partition("## Writing a Move")[0]
    rows = {
        tuple(name.split()): set(re.findall("--[a-z-]+", rest))
        for name, rest in re.findall(r"^\| `([a-z]+(?: [a-z]+)?)([^`]*)` \|", page, re.M)
    }
    assert rows == {
        name: flags(command)
        for name, command in commands()
        if name == ("workflow",) or not (name[0] == "workflow" or isinstance(command, click.Group))
    }


def test_the_manuals_index_lists_its_pages():
    listed = re.findall(r"^\| \[.*?\]\((.*?)\)", (MANUAL / "index.md").read_text(), re.M)
    pages = {page.relative_to(MANUAL).as_posix() for page in PAGES[1:]} - {"index.md"}
    assert set(listed) == pages


def test_the_readmes_links_lead_to_files():
    links = re.findall(r"\]\(([^#)]+)", (PROJECT / "README.md").read_text())
    assert links and [link for link in links if not (PROJECT / link).exists()] == []
