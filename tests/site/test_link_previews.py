"""What a chat shows for a link to a page."""

import html
import io
import itertools
import json
import re
from urllib.parse import urljoin

import pytest
import yaml
from PIL import Image, ImageChops, ImageFilter

from itlives.browser.rendering import create_environment, render_macro
from itlives.games.it_lives.pages import portraits
from itlives.history.repository import Repository
from itlives.package_files import TEMPLATES
from itlives.site import link_previews
from itlives.site.link_previews import MAX_PORTRAITS, LinkPreviews
from itlives.site.link_previews.creature_picture import portrait_shapes
from itlives.site.link_previews.drawings import HEIGHT, WIDTH, rasterize, shapes
from itlives.site.site_url import default_site_url
from support.game import OPEN_2
from support.nomic import play, propose, repeal
from support.repo import Repo
from support.site import HOSTILE, GameWithPages, ParsedPage

PREVIEW_TAG = re.compile(r'\n?<meta (?:property="og:|name="(?:twitter:|description))[^>]*>')


@pytest.fixture
def game():
    game = GameWithPages(OPEN_2)
    game.start("gold >= 500")
    game.join("alice", "bob")
    return game


def previews(game):
    """Return each page's front matter by its address, and the pictures."""
    contents = game.contents()
    made = LinkPreviews(contents)
    pictures = {address: draw() for address, draw in made.pictures.items()}
    return {page.address: made.front_matter(page) for page in contents.pages}, pictures


def tags(repo, address):
    page = ParsedPage(repo.path / "site" / address / "index.html")
    found = [given for tag, given in page.tags if tag == "meta" and "content" in given]
    named = {given.get("property") or given.get("name"): given["content"] for given in found}
    assert len(named) == len(found)
    return named


def test_a_creature_has_its_name_its_figures_and_its_own_picture(game):
    play(game, "alice", "name-creature", name="Igor")
    game.decree("alice", "break: p2\ngain: {gold: 100}")
    meta, files = previews(game)
    alice, bob = meta["players/alice/"], meta["players/bob/"]
    assert alice["preview_title"] == "Igor, by alice"
    assert re.fullmatch(r"\d+% of the way to winning Round 1\. Muscle .*", alice["description"])
    assert set(files) == {alice["preview_picture"], bob["preview_picture"]} and len(files) == 2
    assert Image.open(io.BytesIO(files[bob["preview_picture"]])).size == (WIDTH, HEIGHT)

    running = meta["rounds/1/"]
    assert running["description"] == "alice leads bob by 100 Gold. To win: Have at least 500 Gold."
    assert running["preview_picture"] == alice["preview_picture"]


def test_an_awarded_round_shows_its_winner_and_does_not_claim_the_goal(game):
    game.decree("alice", "break: p2\ngain: {gold: 100}")
    bobs_picture = previews(game)[0]["players/bob/"]["preview_picture"]
    play(game, "mary", "end-round", winners="bob")
    meta, _ = previews(game)
    assert meta["rounds/1/"] == {
        "preview_title": "Round 1",
        "description": "The Shelley awarded Round 1 to bob, who had not met its goal. "
        "The goal: Have at least 500 Gold.",
        "preview_picture": bobs_picture,
    }
    assert meta["players/bob/"]["preview_picture"] == bobs_picture
    assert "no Creature at present" in meta["players/alice/"]["description"]
    assert "preview_picture" not in meta["players/alice/"]


def test_a_change_has_its_title_its_text_and_its_fate(game):
    def line():
        return previews(game)[0]["slab/c1/"]["description"]

    propose(game, title="Be kind", text="No\nbiting.")
    assert previews(game)[0]["slab/c1/"]["preview_title"] == "c1: Be kind"
    assert line() == "A Change by alice, pending: No biting."
    play(game, "mary", "apply", change="c1")
    assert line() == "A Change by alice, applied on Nday 0: No biting."
    repeal(game, "c1")
    assert line() == "A Change by alice, repealed by c2: No biting."


@pytest.mark.parametrize("text", ["\U0001f9df Ж", '"&<{' * 200, "\U0001f9df" * 200])
def test_any_text_survives_the_front_matter_and_is_kept_short(game, text):
    game.play(f"player: bob\nmove: propose\ntitle: '{text}'\ntext: '{text}'")
    meta = previews(game)[0]["slab/c1/"]
    assert yaml.load(json.dumps(meta), yaml.CSafeLoader) == meta
    assert f"c1: {text}".startswith(html.unescape(meta["preview_title"]).removesuffix("…"))
    assert len(meta["description"].encode()) <= 280 and not set(meta["description"]) & set('"<{')


def test_beyond_the_limit_the_leaders_keep_their_pictures(game, monkeypatch):
    monkeypatch.setattr(link_previews, "MAX_PORTRAITS", 1)
    game.decree("bob", "break: p8\ngain: {gold: 100}")
    meta, files = previews(game)
    assert list(files) == [meta["players/bob/"]["preview_picture"]]
    assert "preview_picture" not in meta["players/alice/"]


@pytest.mark.sweep
def test_a_crowded_games_pictures_stay_under_two_megabytes(crowded):
    sizes = [path.stat().st_size for path in (crowded.path / "site/assets/previews").iterdir()]
    assert 2 < len(sizes) <= MAX_PORTRAITS + 2
    assert sum(sizes) < 2_000_000 and max(sizes) < 300_000


def test_no_drawing_keeps_css_that_the_rasterizer_would_ignore():
    for path in (TEMPLATES / "it-lives/art").glob("*.svg"):
        drawn = shapes(f"it-lives/art/{path.stem}", {"--il-limp": "1"})
        assert not re.search(r"var\(|calc\(|transform:", drawn), path


@pytest.mark.parametrize("status", ["alive", "incapacitated", "dead"])
def test_a_picture_shows_the_creature_as_a_browser_draws_it(visit, empty, status):
    names = ["wolf head", "iron arm", "right arm", "oak torso", "toad leg", "left leg"]
    parts = zip(names, [name.split()[1] for name in names], itertools.cycle([True, False]))
    portrait = portraits._compose_portrait(tuple(parts), status)
    environment = create_environment()
    environment.globals["link"] = str
    svg = render_macro(environment, "it-lives/portrait.html", "portrait_svg", portrait, "")
    page = visit(empty)
    box = f'<div id="box" style="width:240px;background:#fff">{svg}</div>'
    page.evaluate("html => { document.body.innerHTML = html }", box)
    page.wait_for_function("document.querySelector('#box use').getBBox().width > 0")
    ours = rasterize(f'<rect width="240" height="320" fill="#fff"/>{portrait_shapes(portrait)}')
    drawn = (
        Image.open(io.BytesIO(png)).convert("RGB").crop((0, 0, 240, HEIGHT))
        for png in (ours, page.locator("#box").screenshot())
    )
    # The blur hides the two programs' different smoothing of edges.
    difference = ImageChops.difference(*drawn).filter(ImageFilter.BoxBlur(4))
    assert max(high for _, high in difference.getextrema()) < 30


@pytest.mark.sweep
def test_each_kind_of_page_has_a_title_a_line_and_a_picture_that_exists(four_games):
    for address in ("", "rounds/1/", "slab/c1/", "market/", "manual/glossary/"):
        found = tags(four_games, address)
        assert found["og:title"] and found["og:description"] == found["description"]
        assert found["twitter:card"] == "summary_large_image"
        # This game has no `site_url`.
        picture = urljoin(f"/{address}", found["og:image"]).removeprefix("/")
        assert Image.open(four_games.path / "site" / picture).format == "PNG"
    assert tags(four_games, "")["og:title"] == "It Lives!"
    assert tags(four_games, "manual/glossary/")["og:title"] == "Glossary"


@pytest.mark.sweep
def test_players_text_stays_text_in_the_tags(hostile):
    assert tags(hostile, "players/mary/")["og:title"] == f"{HOSTILE}, by mary"
    assert tags(hostile, "")["og:site_name"] == f"</title>{HOSTILE}"
    change = tags(hostile, "slab/c2/")
    assert change["og:title"] == f"c2: {HOSTILE}"
    assert change["description"].startswith(f"A Change by mary, pending: {HOSTILE} # Heading </p>")
    assert HOSTILE in tags(hostile, "rounds/2/")["og:description"]


@pytest.mark.sweep
def test_an_ndays_tags_are_its_headline_and_a_picture_in_under_250_bytes(hostile, four_games):
    assert tags(four_games, "ndays/1/")["og:title"].startswith("Nday 1: ")
    for repo in (hostile, four_games):
        for path in (repo.path / "site/ndays").glob("*/index.html"):
            found = PREVIEW_TAG.findall(path.read_text(encoding="utf-8"))
            assert len(found) == 2 and len("".join(found).encode()) < 250


def test_the_sites_address_is_known_only_if_workflows_publish_it_on_github(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    repo.git("remote", "add", "origin", "git@github.com:Mary/castle.git")
    repo.commit({"README.md": ""})
    assert default_site_url(Repository(repo.path), None) is None
    repo.commit({".github/workflows/publish.yml": 'on:\n  push:\n    branches: ["main"]\n'})
    repository = Repository(repo.path)
    assert default_site_url(repository, None) == "https://mary.github.io/castle/"
    assert (
        default_site_url(repository, "https://github.com/bob/lab") == "https://bob.github.io/lab/"
    )
    assert default_site_url(repository, "https://codeberg.org/mary/castle") is None


@pytest.mark.sweep
def test_a_new_game_on_github_gives_its_pictures_whole_urls(hostile):
    found = tags(hostile, "slab/c2/")
    site = found["og:url"].removesuffix("slab/c2/")
    assert re.fullmatch(r"https://mary\.github\.io/[\w-]+/", site)
    assert found["og:image"] == f"{site}assets/previews/slab.png"


@pytest.mark.sweep
def test_sync_gives_the_build_the_sites_address(tmp_path):
    repo = Repo.founded(tmp_path / "game")
    repo.itlives("sync", "--no-input", "--site", "https://castle.invalid")
    assert tags(repo, "")["og:image"] == "https://castle.invalid/assets/previews/castle.png"
