"""A browser on a phone plays on a real Gitea: Send on the built site, and Create on the forge."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, serve_folder
from support.gitea import PASSWORD, GiteaGame, wait_until
from support.play import add
from support.pulls import move


@pytest.fixture
def phone(chromium, gitea):
    """A function that opens a phone's browser, in which a player is signed in to Gitea."""
    contexts = []

    def signed_in(login):
        contexts.append(chromium.new_context(viewport=PHONE))
        page = contexts[-1].new_page()
        page.goto(f"{gitea.url}/user/login")
        page.fill("#user_name", login)
        page.fill("#password", PASSWORD)
        with page.expect_navigation():
            page.get_by_role("button", name="Sign In").click()
        return page

    yield signed_in
    for context in contexts:
        context.close()


@pytest.fixture
def published(gitea, tmp_path):
    """A game that nobody has joined, and the address at which its site is served."""
    with serve_folder(tmp_path / "castle/site") as site:
        game = GiteaGame(gitea, tmp_path, "--site-url", site, players=())
        yield game, site


def opened_by(page, link_name):
    with page.context.expect_page() as popup:
        page.get_by_role("link", name=link_name).click()
    popup.value.wait_for_load_state()
    return popup.value


def send_and_create(page):
    """Make the two taps, and return the issue's page and its number."""
    forge = opened_by(page, "Send on Gitea")
    forge.get_by_role("button", name="Create Issue").click()
    forge.wait_for_url(re.compile(r"/issues/\d+$"))
    return forge, int(forge.url.rpartition("/")[2])


def test_three_accounts_play_a_whole_round_by_issue_and_by_forked_pull_request(published, phone):
    game, site = published
    restart = move("mary", "end-round", "start-round\nwin: torches >= 2")
    game.commit({"moves/r.yml": restart, "moves/s.yml": move("mary", "autopilot\neveryone: yes")})
    game.sync("--site", site)

    page = phone("alice")
    page.goto(f"{site}/play/")
    page.get_by_label("Your login").fill("alice")
    page.get_by_role("button", name="Go on").click()
    add(page, "join")
    add(page, "loot", say="``` @carol: “dig”")
    forge, first = send_and_create(page)
    bobs = game.open_pull("bob", {"moves/bob.yml": move("bob", "join")})
    carols = game.send("carol", move("carol", "join"))
    game.sync()
    game.merge(bobs)
    for number in (first, carols):
        game.say(number, "mary", "/land")
    game.sync("--site", site)

    forge.reload()
    expect(forge.get_by_text("alice looted the graveyard").first).to_be_visible()
    forge.get_by_role("link", name="Move ").last.click()
    expect(forge.get_by_text("``` @carol: “dig”")).to_be_visible()
    assert forge.url.startswith(f"{site}/ndays/")
    page.goto(f"{site}/play/alice/")
    expect(page.get_by_text("What you sent has landed.")).to_be_visible()

    game.open_pull("carol", {"moves/carol.yml": move("carol", "attack\ntarget: bob")})
    add(page, "loot")
    send_and_create(page)
    game.sync()
    assert game.played()[2:] == [
        *("bob join", "alice join", "alice loot", "carol join", "carol attack", "alice loot")
    ]
    assert game.repo.json("state")["it_lives"]["rounds"][-1]["winners"] == ["alice"]
    (news,) = game.news_for("bob")
    assert "carol attacked bob" in news and "won Round 2" in news
    assert "No Round is running" in game.news_for("mary")[0]
    for login in ("alice", "bob", "carol", "mary"):
        wait_until(lambda login=login: f"News for {login}" in game.notified(login))


def test_the_link_for_a_pull_request_leads_to_a_file_that_can_land(published, phone):
    game, site = published
    game.commit({"moves/a.yml": move("alice", "join")})
    game.sync("--site", site)
    page = phone("alice")
    page.goto(f"{site}/play/alice/")
    add(page, "loot")
    path, text = page.locator("[data-path]").inner_text(), page.locator("[data-text]").input_value()
    expect(page.get_by_text(f"name it {path.rpartition('/')[2]}")).to_be_visible()

    forge = opened_by(page, "open a pull request")
    forge.get_by_role("button", name="Fork Repository").click()
    forge.locator("#file-name").fill(path.rpartition("/")[2])
    forge.locator(".monaco-editor").first.click()
    forge.keyboard.insert_text(text)
    forge.locator("#commit-button").click()
    forge.get_by_role("button", name="New Pull Request").click()
    with forge.expect_navigation():
        forge.get_by_role("button", name="Create Pull Request").click()
    (waiting,) = game.repo.json("inbox")
    assert waiting["passed"] and waiting["moves"][0]["path"] == path
