"""ProperDocs builds the same site as MkDocs, and a game can switch to it as the manual says."""

import re
import sys

import pytest

from itlives.cli.site_builder import choose_builder
from itlives.ledger.errors import CommandError
from support.manual import MANUAL, blocks
from support.repo import PROJECT, Repo, python_m

_GENERATOR = re.compile(rb'(<meta name="generator" content="mkdocs-)(ProperDocs )?[\d.]+')


def switch(repo):
    config = (repo.path / "mkdocs.yml").read_text().partition("plugins:")[0]
    repo.commit({"mkdocs.yml": config + blocks(MANUAL / "site.md", "yaml")[1]})


def built(repo):
    """Return the site's files, without the tag that names their builder."""
    site = repo.path / "site"
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site): _GENERATOR.sub(rb"\1", path.read_bytes()) for path in files}


def builder(repo):
    tag = _GENERATOR.search((repo.path / "site/index.html").read_bytes())
    return "properdocs" if tag[2] else "mkdocs"


@pytest.mark.sweep
def test_properdocs_builds_the_same_site_and_sync_can_use_it(tmp_path):
    repo = Repo.founded(tmp_path / "game", "--dice", "open")
    start = "player: mary\nmove: start-round\nwin: gold >= 150"
    loot = "- {player: amy, move: join}\n- {player: amy, move: loot}"
    repo.commit({"moves/1.yml": start, "moves/2.yml": loot})
    repo.mkdocs("build", "--strict")
    by_mkdocs = built(repo)
    assert builder(repo) == "mkdocs"

    python_m(*blocks(MANUAL / "site.md", "sh")[0].split(), cwd=repo.path, fresh=True)
    by_properdocs = built(repo)
    assert builder(repo) == "properdocs"
    assert b"amy looted" in (repo.path / "site/players/amy/index.html").read_bytes()
    assert by_properdocs.keys() == by_mkdocs.keys()
    assert [path for path in by_mkdocs if by_properdocs[path] != by_mkdocs[path]] == []

    switch(repo)
    assert "Built the site" in repo.itlives("sync", fresh=True).stdout
    assert builder(repo) == "properdocs"


def test_a_game_that_chose_properdocs_is_told_to_install_it(repo, monkeypatch):
    repo.write({"mkdocs.yml": (PROJECT / "mkdocs.yml").read_text()})
    switch(repo)
    monkeypatch.setitem(sys.modules, "properdocs", None)
    with pytest.raises(CommandError, match="pip install properdocs"):
        choose_builder(repo.path)


def test_the_workflows_install_properdocs():
    assert (
        "\nproperdocs==" in (PROJECT / "site_templates/starter/requirements-lock.txt").read_text()
    )
