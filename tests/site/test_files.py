"""What is published beside the pages, and how the site comes to be."""

import json
from datetime import datetime
from xml.etree import ElementTree

import pytest
import yaml
from jsonschema import Draft7Validator

from itlives.forge.links import Forge
from itlives.site.frames import IDLE, SETTINGS
from support.repo import Repo
from support.site import HOSTILE, Page, text

ATOM = {"": "http://www.w3.org/2005/Atom"}


def built(repo):
    site = repo.path / "site"
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}


def test_two_builds_of_a_commit_are_the_same(hostile, tmp_path):
    hostile.git("clone", "-q", ".", tmp_path / "elsewhere")
    clone = Repo(tmp_path / "elsewhere")
    clone.git("remote", "set-url", "origin", "https://github.com/a-fork/of-it")
    another_day = {"SOURCE_DATE_EPOCH": "86400", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    clone.itlives("build", env=another_day | {"PYTHONHASHSEED": "7"})
    ours, theirs = built(hostile), built(clone)
    assert [path for path in ours | theirs if ours.get(path) != theirs.get(path)] == []


def test_the_feed_has_the_played_moves_newest_first(hostile):
    feed = ElementTree.parse(hostile.path / "site/feed.xml").getroot()
    log = [each for each in hostile.json("log") if each["status"] == "played"]
    log = [each for each in reversed(log) if each["move"] != "roll"]
    items = feed.findall("entry", ATOM)
    assert feed.findtext("title", namespaces=ATOM) == f"</title>{HOSTILE}"
    assert len({item.findtext("id", namespaces=ATOM) for item in items}) == len(log)
    for item, entry in zip(items, log, strict=True):
        assert item.find("link", ATOM).get("href") == f"./ndays/{entry['nday']}/#m{entry['number']}"
        content = item.find("content", ATOM)
        assert content.get("type") == "text" and content.text[:20] == entry["sentence"][:20]
    moment = hostile.git("log", "-1", "--format=%cI", log[0]["commit"], env={"TZ": "UTC"})
    assert datetime.fromisoformat(feed.findtext("updated", namespaces=ATOM)) == (
        datetime.fromisoformat(moment)
    )


class EditorsLoader(yaml.SafeLoader):
    """An editor reads YAML 1.2, in which a date is text."""


EditorsLoader.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_yaml_str)


def test_the_schema_takes_what_played_and_turns_away_slips(exhibition):
    schema = json.loads((exhibition.path / "site/move.schema.json").read_text())
    Draft7Validator.check_schema(schema)
    takes = Draft7Validator(schema).is_valid
    log = exhibition.json("log")
    assert any(entry["move"] == "mend" for entry in log)  # The Slab made it.
    for path in {entry["path"] for entry in log}:
        moves = yaml.load_all((exhibition.path / path).read_text(), EditorsLoader)
        assert all(map(takes, moves)), path
    assert takes([{"player": 7, "move": "Loot the Graveyard"}])
    for slip in (
        {"move": "lot"},
        {"move": "attack"},
        {"move": "loot", "target": "bob"},
        {"move": "sell", "part": "wheel", "price": -1},
        {"move": "decree", "reason": "x", "gain": "gold"},
    ):
        assert not takes({"player": "amy"} | slip), slip


@pytest.mark.parametrize(
    ("address", "url", "kind"),
    [
        ("git@github.com:mary/castle.git", "https://github.com/mary/castle", "GitHub"),
        ("https://mary:secret@gitlab.com/a/b/c.git/", "https://gitlab.com/a/b/c", "GitLab"),
        ("ssh://git@codeberg.org:22/a/b.c", "https://codeberg.org/a/b.c", "Gitea"),
        ("http://gitea.invalid:3000/a/b", "http://gitea.invalid:3000/a/b", "Gitea"),
    ],
)
def test_a_forge_is_known_by_its_address(address, url, kind):
    forge = Forge.at(address)
    assert (forge.url, forge.kind.title) == (url, kind)


@pytest.mark.parametrize(
    "address", [None, "/srv/a/b", "https://x.invalid/a/b", "javascript://a/b/c"]
)
def test_other_addresses_are_no_forge(address):
    assert Forge.at(address) is None


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("forge", "file", "commit", "new"),
    [
        ("github", "blob", "commit", "new/trunk?filename={path}&value={text}"),
        ("gitlab", "-/blob", "-/commit", "-/new/trunk?file_name={path}&content={text}"),
        ("gitea", "src/commit", "commit", "_new/trunk?filename={path}&value={text}"),
    ],
)
def test_a_move_links_to_its_file_and_commit(repo, forge, file, commit, new):
    url = "https://git.invalid/mary/castle"
    config = {"site_name": "x", "docs_dir": "ledger", "theme": {"name": "material", "font": False}}
    config |= {"repo_url": url, "site_url": "https://x.invalid/castle/"}
    config["plugins"] = [{"itlives": {"forge": forge, "branch": "trunk"}}]
    repo.write({"mkdocs.yml": yaml.safe_dump(config), "ledger/.gitkeep": ""})
    landing = repo.commit({"moves/a #1.yml": "\nplayer: amy\nmove: join"})
    repo.mkdocs("build", "--strict")
    page = Page(repo.path / "site/ndays/0/index.html")
    assert f"{url}/{file}/{landing}/moves/a%20%231.yml#L2" in page.values("href")
    assert f"{url}/{commit}/{landing}" in page.values("href")
    assert "source" not in page.values("data-md-component")  # It would call the forge.
    assert f"/{new}" in Page(repo.path / "site/play/index.html").values("value")
    assert (
        'href="https://x.invalid/castle/ndays/0/#m2"' in (repo.path / "site/feed.xml").read_text()
    )


def test_a_repo_url_that_leads_elsewhere_is_noticed(tmp_path):
    repo = Repo.founded(tmp_path / "castle")
    repo.git("remote", "add", "origin", "https://github.com/mary/manor")
    found = repo.json("doctor", "--offline")["findings"]
    symptoms = {each["code"]: each["text"] for each in found}
    assert "https://github.com/mary/castle" in symptoms["other-repository"]
    config = (repo.path / "mkdocs.yml").read_text().replace("github.com", "git.invalid")
    repo.write({"mkdocs.yml": config})
    assert '"forge: github"' in repo.itlives("build", "--strict").stderr


def test_an_export_builds_to_the_same_pages_without_the_plugin(hostile, tmp_path):
    hostile.itlives("export", tmp_path / "plain")
    plain = Repo(tmp_path / "plain")
    assert yaml.safe_load((plain.path / "mkdocs.yml").read_text())["plugins"] == ["search"]
    plain.mkdocs("build", "--strict")
    ours, theirs = built(hostile), built(plain)
    headers = {
        path: ours.pop(path).decode() for path in list(ours) if path.name == "itlives-header.js"
    }
    assert ours.keys() == theirs.keys()
    for path in ours:
        if path.suffix == ".html":
            shared = headers.get(path.parent.parent / "itlives-header.js", '("")')
            written = json.loads(shared[shared.index("(") + 1 : shared.rindex(")")])
            whole = (
                ours[path].decode().replace('<script src="../itlives-header.js"></script>', written)
            )
            both = (whole, theirs[path].decode())
            assert SETTINGS.findall(both[0]) == SETTINGS.findall(both[1]), path
            one, other = (Page(SETTINGS.sub("", IDLE.sub("", html))) for html in both)
            assert (one.tags, one.text) == (other.tags, other.text), path
        elif path.parts[0] not in ("search", "sitemap.xml.gz"):
            assert ours[path] == theirs[path], path
    assert "{{" not in (plain.path / "ledger/index.md").read_text()


@pytest.mark.sweep
def test_an_export_keeps_written_pages_and_writes_over_nothing_else(tmp_path):
    repo = Repo.founded(tmp_path / "game")
    repo.write({"ledger/slab.md": "# My own Slab", "ledger/old.md": "# Old"})
    assert "Name a new folder" in repo.itlives("export", ".", expect=2).stderr
    repo.itlives("export", "plain")
    repo.write({"ledger/old.md": None})
    repo.itlives("export", "plain")
    plain = Repo(repo.path / "plain")
    plain.mkdocs("build", "--strict")
    assert "My own Slab" in text(plain, "slab") and "Old" not in text(plain, "slab")
