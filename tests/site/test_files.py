"""The files that are published beside the pages, the links to a forge, and the export."""

import json
import re
from datetime import datetime
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from jsonschema import Draft7Validator

from itlives.history.forge_address import ForgeAddress
from itlives.site.assets import drawing_addresses
from support.repo import Repo
from support.site import HOSTILE, ParsedPage, text

ATOM = {"": "http://www.w3.org/2005/Atom"}


def site_files(repo):
    site = repo.path / "site"
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}


@pytest.mark.sweep
def test_two_builds_of_a_commit_are_the_same(hostile, tmp_path):
    hostile.git("clone", "-q", ".", tmp_path / "elsewhere")
    clone = Repo(tmp_path / "elsewhere")
    clone.git("remote", "set-url", "origin", "https://github.com/a-fork/of-it")
    another_day = {"SOURCE_DATE_EPOCH": "86400", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    clone.itlives("build", env=another_day | {"PYTHONHASHSEED": "7"})
    ours, theirs = site_files(hostile), site_files(clone)
    assert [path for path in ours | theirs if ours.get(path) != theirs.get(path)] == []


def test_the_drawings_are_listed_alike_in_whatever_order_a_disk_has_them(monkeypatch):
    listed, rglob = list(drawing_addresses()), Path.rglob
    monkeypatch.setattr(Path, "rglob", lambda *args: reversed([*rglob(*args)]))
    assert list(drawing_addresses.__wrapped__()) == listed


def test_the_feed_has_the_played_moves_newest_first(hostile):
    feed = ElementTree.parse(hostile.path / "site/feed.xml").getroot()
    log = [each for each in hostile.json("log") if each["status"] == "played"]
    log = [each for each in reversed(log) if each["move"] != "roll"]
    items = feed.findall("entry", ATOM)
    assert feed.findtext("title", namespaces=ATOM) == f"</title>{HOSTILE}"
    assert len({item.findtext("id", namespaces=ATOM) for item in items}) == len(log)
    for item, entry in zip(items, log, strict=True):
        address = f"ndays/{entry['nday']}/#m{entry['number']}"
        assert item.find("link", ATOM).get("href") == f"https://mary.github.io/hostile/{address}"
        content = item.find("content", ATOM)
        assert content.get("type") == "text" and content.text[:20] == entry["sentence"][:20]
    moment = hostile.git("log", "-1", "--format=%cI", log[0]["commit"], env={"TZ": "UTC"})
    assert datetime.fromisoformat(feed.findtext("updated", namespaces=ATOM)) == (
        datetime.fromisoformat(moment)
    )


class EditorsLoader(yaml.SafeLoader):
    """An editor reads YAML 1.2, in which a date is text."""


EditorsLoader.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_yaml_str)


def test_the_schema_accepts_every_played_move_and_rejects_mistakes(exhibition):
    schema = json.loads((exhibition.path / "site/move.schema.json").read_text())
    Draft7Validator.check_schema(schema)
    is_valid = Draft7Validator(schema).is_valid
    found = {"player": "mary", "move": "found", "title": "A game", "edition": 1}
    chain = {"hash": "a" * 64, "key": "b" * 192, "genesis": 1, "period": 3}
    assert is_valid(found | {"chain": chain}) and not is_valid(found | {"chain": {}})
    log = exhibition.json("log")
    assert any(entry["move"] == "mend" for entry in log)  # A Change added this Move.
    for path in {entry["path"] for entry in log}:
        moves = yaml.load_all((exhibition.path / path).read_text(), EditorsLoader)
        assert all(map(is_valid, moves)), path
    assert is_valid([{"player": 7, "move": "Loot the Graveyard"}])
    opening = {"player": "mary", "game": "rumble", "move": "open-match"}
    assert is_valid(opening | {"lots": "2", "automatic": "yes"})  # As the tools write them.
    for mistake in (
        opening | {"lots": "many"},
        opening | {"automatic": "perhaps"},
        {"move": "lot"},
        {"move": "attack"},
        {"move": "loot", "target": "bob"},
        {"move": "sell", "part": "wheel", "price": -1},
        {"move": "decree", "reason": "x", "gain": "gold"},
    ):
        assert not is_valid({"player": "amy"} | mistake), mistake


@pytest.mark.parametrize(
    ("address", "url", "kind"),
    [
        ("git@github.com:mary/castle.git", "https://github.com/mary/castle", "GitHub"),
        ("https://mary:secret@gitlab.com/a/b/c.git/", "https://gitlab.com/a/b/c", "GitLab"),
        ("ssh://git@codeberg.org:22/a/b.c", "https://codeberg.org/a/b.c", "Forgejo"),
        ("http://gitea.invalid:3000/a/b", "http://gitea.invalid:3000/a/b", "Gitea"),
    ],
)
def test_a_forge_is_known_by_its_address(address, url, kind):
    forge = ForgeAddress.from_url(address)
    assert (forge.url, forge.kind.title) == (url, kind)


@pytest.mark.parametrize(
    "address", [None, "/srv/a/b", "https://x.invalid/a/b", "javascript://a/b/c"]
)
def test_other_addresses_are_no_forge(address):
    assert ForgeAddress.from_url(address) is None


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("forge", "file", "commit", "new"),
    [
        ("github", "blob", "commit", "new/trunk?filename={path}&value={text}"),
        ("gitlab", "-/blob", "-/commit", "-/new/trunk?file_name={path}&content={text}"),
        ("gitea", "src/commit", "commit", "_new/trunk/{folder}"),
        ("forgejo", "src/commit", "commit", "fork"),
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
    page = ParsedPage(repo.path / "site/ndays/0/index.html")
    assert f"{url}/{file}/{landing}/moves/a%20%231.yml#L2" in page.values("href")
    assert f"{url}/{commit}/{landing}" in page.values("href")
    assert "source" not in page.values("data-md-component")  # It would call the forge.
    issue = None if forge == "gitlab" else "/issues/new?title={title}&body={body}"
    values = ParsedPage(repo.path / "site/play/index.html").values("value")
    assert [json.loads(it) for it in values if '"file"' in it] == [
        {"issue": issue, "file": f"/{new}"}
    ]
    assert (
        'href="https://x.invalid/castle/ndays/0/#m2"' in (repo.path / "site/feed.xml").read_text()
    )


@pytest.mark.sweep
def test_a_repo_url_for_another_repository_or_an_unknown_forge_is_reported(tmp_path):
    repo = Repo.founded(tmp_path / "castle")
    repo.git("remote", "add", "origin", "https://github.com/mary/manor")
    found = repo.json("doctor", "--offline")["findings"]
    symptoms = {each["code"]: each["text"] for each in found}
    assert "https://github.com/mary/castle" in symptoms["other-repository"]
    config = (repo.path / "mkdocs.yml").read_text().replace("github.com", "git.invalid")
    repo.write({"mkdocs.yml": config})
    assert '"forge: github"' in repo.itlives("build", "--strict").stderr


@pytest.mark.sweep
def test_an_export_builds_to_the_same_pages_without_the_plugin(hostile, tmp_path):
    hostile.itlives("export", tmp_path / "plain")
    plain = Repo(tmp_path / "plain")
    assert yaml.safe_load((plain.path / "mkdocs.yml").read_text())["plugins"] == ["search"]
    plain.mkdocs("build", "--strict")
    ours, theirs = site_files(hostile), site_files(plain)
    script = ours.pop(Path("assets/header-tools.js")).decode()
    tools = json.loads(script.rpartition("insertHeaderTools(")[2].removesuffix(");\n"))
    assert ours.keys() == {path for path in theirs if path.suffix != ".map"}
    for path in ours:
        if path.suffix == ".html":
            html = ours[path].decode()
            html = re.sub(
                '<script src="[./]*assets/header-tools.js"></script>', lambda _: tools, html
            )
            built_page, exported_page = ParsedPage(html), ParsedPage(theirs[path].decode())
            assert built_page.tags == exported_page.tags, path
            # An export has spaces between neighbouring elements, for its search.
            assert built_page.text.replace(" ", "") == exported_page.text.replace(" ", ""), path
        elif path.name == "sitemap.xml":  # Its order and its dates depend on the builder.
            built, exported = (re.findall(b"<loc>(.*?)<", each[path]) for each in (ours, theirs))
            assert sorted(built) == sorted(exported)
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
