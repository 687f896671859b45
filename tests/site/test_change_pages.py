"""A Change's own page, and its links to the rules that it would alter."""

import re
from urllib.parse import urljoin

import pytest

from itlives.rules.words import slug
from itlives.site.render import Renderer
from itlives.site.send_target import SendTarget
from support.game import OPEN_2
from support.nomic import BAZAAR, TAILS, enact, play, propose, repeal
from support.site import GameWithPages, ParsedPage

ARTICLE_HEADING = re.compile(r'<h. class="il-revision">.*?</h.>', re.DOTALL)


@pytest.fixture
def game():
    game = GameWithPages(OPEN_2)
    game.start()
    game.join("alice", "bob")
    return game


def renderer(game):
    """Return a function that gives the HTML at an address."""
    contents = game.contents()
    body = Renderer(contents, SendTarget(), True).body
    pages = {page.address: page for page in contents.pages}
    return lambda address: body(pages[address])


def rule_links(html_at, address):
    """Return where each article on a page links to, or None. Every link must find its anchor."""
    links = []
    for heading in ARTICLE_HEADING.findall(html_at(address)):
        href = next(iter(ParsedPage(heading).values("href")), None)
        links.append(href and urljoin(f"/{address}", href).removeprefix("/"))
        if href:
            path, _, anchor = links[-1].partition("#")
            assert anchor in ParsedPage(html_at(path)).values("id"), href
    return links


def test_a_change_has_a_page_that_the_slab_offers_for_sharing(game):
    change = propose(game, "[{alter move: loot, cost: {turns: 2}}]", title="Hard ground")
    play(game, "bob", "vote", change=change, vote="for")
    html_at = renderer(game)
    slab, page = ParsedPage(html_at("slab/")), ParsedPage(html_at("slab/c1/"))
    assert "c1" in slab.values("id") and "../slab/c1/" in slab.values("href")
    for words in ("Hard ground", "Proposed by alice", "Its text.", "Before", "For1 bob"):
        assert words in page.text
    assert "Vote against c1" in page.values("aria-label")

    play(game, "mary", "apply", change=change)
    html_at = renderer(game)
    assert "Applied by mary" in ParsedPage(html_at("slab/c1/")).text
    assert "<details open><summary>What it did" in html_at("slab/c1/")
    assert rule_links(html_at, "slab/c1/") == ["rulebook/history/#move-loot"]
    assert "../../slab/c1/" in ParsedPage(html_at("rulebook/history/")).values("href")


def test_a_pending_change_links_to_what_it_alters_or_retires_but_not_to_what_it_adds(game):
    edits = "[{alter move: loot, cost: {turns: 2}}, {retire move: wire}, {add attribute: luck}]"
    propose(game, edits)
    html_at = renderer(game)
    for address in ("slab/", "slab/c1/"):
        links = rule_links(html_at, address)
        assert sorted(map(str, links)) == ["None", "rulebook/#move-loot", "rulebook/#move-wire"]


def test_an_outdated_change_does_not_link_to_a_rule_that_is_gone(game):
    propose(game, "[{alter move: wire, title: Post}, {alter move: loot, title: Dig}]")
    enact(game, "[{retire move: wire}]")
    assert set(rule_links(renderer(game), "slab/c1/")) == {None, "rulebook/#move-loot"}


def test_a_pending_repeal_links_to_what_it_would_undo(game):
    for change in (enact(game, TAILS), enact(game, ""), enact(game, BAZAAR, to="ledger")):
        play(game, "bob", "propose", title="Undo", text="Undo it.", repeals=change)
    html_at = renderer(game)
    assert set(rule_links(html_at, "slab/c4/")) == {
        "rulebook/#rule-bodyparts",
        "rulebook/#rule-creatures",
        "rulebook/#template-stump",
    }
    assert rule_links(html_at, "slab/c5/") == ["rulebook/#rule-c2"]
    assert rule_links(html_at, "slab/c6/") == ["ledger/#game-bazaar"]
    assert "../../slab/c1/" in ParsedPage(html_at("slab/c4/")).values("href")


def test_a_game_has_no_links_until_it_is_added(game):
    change = propose(game, BAZAAR, to="ledger")
    assert set(rule_links(renderer(game), "slab/c1/")) == {None}
    play(game, "mary", "apply", change=change)
    propose(game, "[{alter move: buy, title: Rent}]", to="bazaar")
    assert rule_links(renderer(game), "slab/c2/") == ["games/bazaar/#move-buy"]
    repeal(game, change)
    assert rule_links(renderer(game), "slab/c2/") == ["games/bazaar/#move-buy"]


@pytest.mark.sweep
def test_every_article_of_every_game_has_an_anchor_for_a_change_to_link_to(game):
    enact(game, BAZAAR, to="ledger")
    # Diplomacy's rulebook lists its map only once it is played, or has a Change.
    propose(game, "[{alter province: par, title: Lutetia}]", to="diplomacy")
    html_at = renderer(game)
    for each in game.ledger.games.values():
        anchors = ParsedPage(html_at(each.rulebook_address)).values("id")
        for kind, names in each.state.rulebook.written.items():
            assert [name for name in names if f"{kind}-{slug(name)}" not in anchors] == []


@pytest.mark.parametrize(
    ("name", "edit", "link"),
    [
        ("ledger", "alter rule: voting, dawns: 4", "ledger/#rule-voting"),
        ("lottery", "alter move: buy-tickets, title: Bet", "lottery/#move-buy-tickets"),
        ("rumble", "alter move: bid, title: Bet", "rumble/rulebook/#move-bid"),
        (
            "sourcery",
            "alter piece: small mirror, defense: 9",
            "sourcery/rulebook/#piece-small-mirror",
        ),
    ],
)
def test_a_pending_change_links_to_its_own_games_rulebook(game, name, edit, link):
    propose(game, f"[{{{edit}}}]", to=name)
    assert rule_links(renderer(game), "slab/c1/") == [link]
