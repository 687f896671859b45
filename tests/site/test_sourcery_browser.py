"""Sourcery's pages as they are built, and in Chromium."""

import json
import re
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from itlives.rules.words import slug
from support.browser import DESKTOP, PHONE, open_drawn, overflows, serious_findings
from support.sample_duels import LONG_LOGIN, three_duels
from support.site import HOSTILE, ParsedPage, commit_and_build

FIRST = "sourcery/duels/1/"
ADDRESSES = [
    f"sourcery/{path}"
    for path in (
        "",
        "cards/",
        "rulebook/",
        "duels/",
        "duels/1/",
        "duels/3/",
        f"decks/{LONG_LOGIN}/",
    )
]
PIECES_ON_FIELD = """() => Object.fromEntries([...document.querySelectorAll(
    '[data-square] :not(.il-ghost) > .il-token'
)].map(token => [token.closest('[data-square]').dataset.square, token.dataset.card]))"""
MEASURE_STEPS = """() => {
    const find = selector => document.querySelector(selector)
    const parts = [...document.querySelectorAll('.il-field, .il-duellist, .il-stepper, .il-now')]
    return [...document.querySelectorAll('.il-turns .il-step')].map(() => {
        const top = find('.md-header').getBoundingClientRect().bottom
        const boxes = parts.map(part => part.getBoundingClientRect())
        const step = {
            layout: JSON.stringify(boxes),
            onScreen: boxes.every(box => box.top >= top && box.bottom <= innerHeight),
            isWhole: parts.every(part => part.scrollHeight <= part.clientHeight + 1),
        }
        find('[data-to=next]').click()
        return step
    })
}"""


@pytest.fixture(scope="module")
def driver():
    return three_duels()


@pytest.fixture(scope="module")
def site(driver, tmp_path_factory):
    return commit_and_build(driver.game, tmp_path_factory.mktemp("sourcery"))


@pytest.fixture
def battle(driver):
    """The address of the first battle in the first duel."""
    kinds = [report.kind for report in driver.sourcery.duels[0].reports]
    return f"{FIRST}#s{kinds.index('battle-fought')}"


def squares(page, which):
    found = page.locator(f"[data-square]{which}").all()
    return {square.get_attribute("data-square") for square in found}


def test_every_step_shows_the_engines_position(visit, site, driver):
    page, duel = visit(site, f"{FIRST}#s0"), driver.sourcery.duels[0]
    links = page.locator("#story + div h4 a:first-child").all()
    anchors = [link.get_attribute("href") for link in links]
    assert len(anchors) > 12 and anchors[-1] == "#end"
    for anchor in anchors:
        expect(page.locator(".il-now h4 a").first).to_have_attribute("href", anchor)
        at = duel.position if anchor == "#end" else duel.reports[int(anchor[2:])].position
        assert page.evaluate(PIECES_ON_FIELD) == {
            piece.square: piece.template.name for piece in at.pieces
        }
        for side, plate in zip(at.sides[::-1], page.locator(".il-duellist").all(), strict=True):
            expect(plate).to_contain_text(f"{side.login}{side.life} life")
            held = plate.locator(".il-pip:not(.il-pip--none)").all()
            counts = {
                badge.get_attribute("title"): int(badge.locator("b").inner_text()) for badge in held
            }
            assert counts == side.resources
        page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name="Next step")).to_be_disabled()


def test_the_buttons_the_slider_and_the_address_keep_in_step(visit, site):
    page = visit(site, FIRST)
    now = page.locator(".il-now")
    expect(now).to_contain_text("alice defeated bob in turn 5")
    page.get_by_role("button", name="First step").click()
    page.get_by_role("button", name="Next step").click()
    expect(now).to_contain_text("alice places the imp on d2")
    expect(page).to_have_url(re.compile("#s1$"))
    page.reload()
    expect(now).to_contain_text("alice places the imp on d2")
    page.get_by_role("slider").press("ArrowRight")
    expect(now).to_contain_text("Turn 2: bob")
    page.get_by_role("button", name="Previous step").click()
    assert squares(page, ".il-lit") == {"d2", "a1"}
    page.get_by_role("link", name="Moving").click()
    expect(now).to_contain_text("The imp on d2 moves to d5")
    expect(page.locator(".il-field")).to_be_in_viewport(ratio=1)
    now.get_by_role("link", name="Move").last.click()
    expect(page.locator(".il-moves > :target")).to_contain_text("moved 1 piece")
    page.locator(".il-moves > :target").get_by_role("link", name="Duel 1").click()
    expect(now).to_contain_text("The imp on d2 moves to d5")


def test_a_link_is_followed_though_a_step_has_yet_to_reach_the_address(visit, site):
    page = visit(site, FIRST)
    page.get_by_role("link", name="Moving").evaluate(
        """link => {
            const [real, due] = [setTimeout, []]
            window.setTimeout = task => due.push(task)
            document.querySelector("[data-to=first]").click()
            window.setTimeout = real
            link.click()
            due.forEach(task => task())  // Before the page hears of the new address.
        }"""
    )
    expect(page.locator(".il-now")).to_contain_text("The imp on d2 moves to d5")


def test_back_returns_to_the_step_that_was_shown(visit, site):
    page = visit(site, FIRST)
    now = page.locator(".il-now")
    page.get_by_role("link", name="Follow it from the start").click()
    expect(now).to_contain_text("Turn 1: alice")
    page.evaluate(
        """() => {
            document.querySelector("[data-to=next]").click()
            document.querySelector(".il-turns a[href='#end']").click()
        }"""
    )
    expect(now).to_contain_text("alice defeated bob")
    page.go_back()
    expect(now).to_contain_text("alice places the imp on d2")
    page.go_back()
    expect(now).to_contain_text("alice defeated bob")


@pytest.mark.parametrize(
    ("width", "height", "share"), [(390, 664, 1), (320, 568, 0.98), (667, 331, 0.98)]
)
def test_a_phone_shows_the_field_the_step_and_the_controls(visit, four_games, width, height, share):
    page, steps = visit(four_games, viewport={"width": width, "height": height}), []
    for duel in sorted((four_games.path / "site/sourcery/duels").glob("*/index.html")):
        page.goto(f"./sourcery/duels/{duel.parent.name}/#s0")
        page.evaluate("document.fonts.ready")
        measured = page.evaluate(MEASURE_STEPS)
        assert len({step["layout"] for step in measured}) == 1, "The page jumped."
        steps += measured
    assert len(steps) > 100 and all(step["onScreen"] for step in steps)
    # The rest are long battles, which scroll inside their box.
    assert sum(step["isWhole"] for step in steps) >= share * len(steps)
    assert overflows(page) == []


def test_a_battle_has_its_arrows_its_fallen_and_its_chain_of_triggers(visit, site, battle):
    page = visit(site, battle)
    expect(page.locator(".il-field")).to_be_in_viewport(ratio=1)
    expect(page.locator(".il-arrow:not(.il-arrow--block)")).to_have_text(["1", "2", "3"])
    expect(page.locator(".il-arrow--block")).to_have_text("2")
    assert squares(page, ":has(.il-cross)") == {"e7"}
    assert squares(page, ":has(.il-ghost)") == {"e7", "b2"}
    expect(page.locator("[data-square=f7] .il-token__damage")).to_have_text("\N{MINUS SIGN}2")
    second = page.locator(".il-now .il-attack").nth(1)
    expect(second.locator("> ol > .il-fired")).to_contain_text('fires "gleam"')
    second.hover()
    assert squares(page, ".il-lit") == {"c2", "d7"}
    expect(page.locator(".il-arrow.il-faint")).to_have_text(["1", "3"])


def test_a_piece_opens_with_its_card_its_powerups_and_its_programming(visit, site, battle):
    page = visit(site, battle)
    closeup = page.get_by_role("dialog", name="A piece")
    for name, said, cards in [
        ("alice's imp on d2", "attack 4", ["Imp", "Charm"]),
        ("bob's glass on d7", "gleam: only when power < 9", ["Glass"]),
        ("bob's wisp on e7", "Mode: wild", ["Wisp"]),
    ]:
        page.get_by_role("button", name=name).click()
        expect(closeup).to_contain_text(said)
        expect(closeup.get_by_role("heading")).to_have_text(cards)
        assert overflows(page) + serious_findings(page) == []
        closeup.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Last step").click()
    assert squares(page, ":has(.il-token__box)") == {"g1"}
    page.get_by_role("button", name="alice's ox on g1").press("Enter")
    expect(closeup).to_contain_text("In a box")


def test_without_javascript_there_is_the_field_and_the_whole_story(visit, site, battle):
    page = visit(site, battle, java_script_enabled=False)
    expect(page.locator(".il-step:target")).to_be_in_viewport()
    expect(page.locator(":target .il-attack .il-fired")).to_contain_text('fires "gleam"')
    expect(page.get_by_role("slider")).to_be_hidden()
    expect(page.locator("[data-square=d7] .il-token__name")).to_have_text("Gl")
    assert squares(page, ":has(.il-north)") == {"d7", "f7"}
    page.goto("./sourcery/duels/3/")
    expect(page.locator(".il-field .il-arrow")).to_have_text(["1", "2"])
    one, other = (arrow.bounding_box() for arrow in page.locator(".il-arrow > path").all())
    assert other["x"] + other["width"] > one["x"] + one["width"] + 5


def test_a_duel_draws_one_field_and_each_distinct_token_once(site):
    html = (site.path / "site" / FIRST / "index.html").read_text()
    stock = re.findall("<title>(.*?)</title>", html.partition("<template>")[2], re.DOTALL)
    assert ParsedPage(html).values("class").count("il-field") == 1
    assert len(stock) == len(set(stock)) > 8


def test_the_downloaded_deck_equals_the_output_of_the_command(visit, site):
    page = visit(site, "sourcery/decks/index~html/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download deck.yml").click()
    assert (
        download.value.path().read_text() == site.itlives("deck", "download", "index.html").stdout
    )
    expect(page.locator("#cards ~ p")).to_have_text("40 cards.")


def test_the_slab_leads_to_a_changed_card(visit, site):
    page = visit(site, "slab/")
    page.locator("#c2").get_by_text("What it did").click()
    page.locator("#c2").get_by_role("link", name="Imp").click()
    expect(page.locator(":target")).to_contain_text("Imp")
    expect(page.get_by_role("heading", name="Altered by c2").first).to_be_visible()
    page.locator('a[href$="rulebook/#piece-imp"]').click()
    expect(page.locator("#piece-imp")).to_be_visible()


def test_hostile_text_stays_text(visit, site):
    page = visit(site)
    for address, place in [
        (f"{FIRST}#s1", ".il-now q"),
        ("sourcery/duels/2/", ".il-now q"),
        ("sourcery/cards/", ".il-piece:has(#piece-imp)"),
        ("sourcery/rulebook/", "#rule-c3"),
    ]:
        page.goto(f"./{address}")
        expect(page.locator(place)).to_contain_text(HOSTILE)
        assert page.locator("article img").count() == 0


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", DESKTOP)])
def test_every_page_fits_has_its_drawings_and_passes_axe(visit, site, scheme, size):
    page = visit(site, color_scheme=scheme, viewport=size)
    for address in (*ADDRESSES, "ndays/0/"):
        open_drawn(page, address)
        assert overflows(page) + serious_findings(page) == [], address
        drawn = "[...document.querySelectorAll('use[href*=sourcery]')]"
        assert 0 not in page.evaluate(f"{drawn}.map(use => use.getBBox().width)"), address


def test_every_card_has_its_anchor_and_every_link_leads_somewhere(site, driver):
    root = site.path / "site"
    pages = {path: ParsedPage(path) for path in root.rglob("index.html")}
    anchors = {path: {"", *page.values("id")} for path, page in pages.items()}
    cards = {f"piece-{slug(name)}" for name in driver.sourcery.rulebook.templates}
    assert cards <= anchors[root / "sourcery/cards/index.html"]
    for path, page in pages.items():
        for link in map(urlsplit, page.values("href") if "manual" not in path.parts else ()):
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            target = target / "index.html" if target.is_dir() else target
            if not link.scheme:
                assert target.exists(), (path, link)
                assert link.fragment in anchors.get(target, [link.fragment]), (path, link)


def test_a_ledger_without_sourcery_loads_none_of_it(site, empty):
    def indexed(repo):
        parts = json.loads((repo.path / "site/search/search_index.json").read_text())["docs"]
        pages = {part["location"].partition("#")[0] for part in parts}
        return {page for page in pages if page.startswith("sourcery/")}

    root = empty.path / "site"
    loading = [path for path in root.rglob("*.html") if "assets/sourcery.css" in path.read_text()]
    assert {path.relative_to(root).parts[0] for path in loading} == {"sourcery"}
    assert ".il-token" not in (root / "assets/itlives.css").read_text()
    searched = {"sourcery/cards/", "sourcery/rulebook/", "sourcery/rulebook/history/"}
    assert (indexed(empty), indexed(site)) == (set(), searched)
