"""Queueing Moves and handing their file over, in Chromium."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from itlives.admin.moves.issue_text import read_body
from itlives.browser.api import Engine
from support.game import OPEN_2, Game, proposal
from support.play import TRICKY, add, castle_game, copied, land, offer, sent, settled
from support.pulls import move
from support.repo import Repo
from support.site import commit_and_build


@pytest.mark.tour
def test_copy_download_and_the_link_hold_one_file(visit, castle):
    page = visit(castle, "play/bob/", permissions=["clipboard-read", "clipboard-write"])
    add(page, "loot", say=TRICKY)
    add(page, "intimidate")
    add(page, "foment")
    page.get_by_role("button", name="Remove Foment").click()
    path, text = sent(page)
    assert text.count("move:") == 2
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == text
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.path().read_bytes() == text.encode()
    assert path.endswith(f"/{download.value.suggested_filename}")


@pytest.mark.sweep
def test_moves_of_two_games_with_one_title_are_told_apart(visit, tmp_path):
    game = Game(OPEN_2)
    game.join("ann")
    game.play(proposal("- {add game: cards, articles: [{add move: join}]}") + "\ngame: ledger")
    game.play(move("mary", "apply\nchange: c1"))
    page = visit(commit_and_build(game, tmp_path), "play/mary/")
    add(page, "join")
    cards = page.locator("[data-offer=join][data-game=cards]")
    cards.locator("summary").first.click()
    cards.locator("[data-add]").click()
    page.get_by_role("button", name="Remove Join (cards)").click()
    assert sent(page)[1] == move("mary", "join")


def test_a_file_too_long_for_a_link_is_pasted_instead(visit, castle):
    page = visit(castle, "play/bob/")
    add(page, "loot", say="é" * 2000)
    expect(page.get_by_text("too long for a link")).to_be_visible()
    (body,) = parse_qs(urlsplit(page.locator("[data-send]").get_attribute("href")).query)["body"]
    text = page.get_by_label("The Move file").input_value()
    for pasted in (body.replace("yaml\n", f"yaml\n{text}"), body + text):
        file = read_body(pasted)
        assert file.path and "é" * 2000 in file.content.decode()


def test_a_file_is_kept_until_it_has_landed_and_later_moves_get_another(visit, tmp_path):
    repo = commit_and_build(castle_game(), tmp_path)
    page = visit(repo, "play/bob/", permissions=["clipboard-write"])
    add(page, "loot")
    first = copied(page)
    page.reload()
    assert sent(page) == first
    add(page, "intimidate")
    second = copied(page)
    assert second[0] != first[0] and second[1] == "player: bob\nmove: intimidate\n"

    (entry,) = land(repo, "bob", *first)
    repo.itlives("build")
    page.reload()
    expect(page.locator(".il-lately li").first).to_have_text(entry["sentence"])
    assert sent(page) == second and page.get_by_text("Handed over earlier").count() == 0


def test_a_file_that_was_never_sent_can_be_taken_back(visit, castle):
    page = visit(castle, "play/bob/", permissions=["clipboard-write"])
    add(page, "loot")
    copied(page)
    add(page, "intimidate")
    copied(page)
    assert page.get_by_role("region", name="Your Moves").get_by_text("Remove").count() == 0
    for _ in range(2):
        settled(page).get_by_role("button", name="I never sent it").click()
    expect(page.get_by_text("both copies may play")).to_be_visible()
    assert sent(page)[1] == move("bob", "loot", "intimidate")


def test_a_newcomers_files_keep_their_sender_and_their_order(visit, castle):
    page = visit(castle, "play/", permissions=["clipboard-write"])
    page.get_by_label("Your login").fill("zed")
    add(page, "loot")
    add(page, "intimidate")
    first = copied(page)
    assert first[1] == move("zed", "join", "loot", "intimidate")
    for login, is_empty in (("yan", True), ("zed", False)):
        page.get_by_label("Your login").fill(login)
        page.keyboard.press("Enter")
        expect(page.get_by_text("None yet")).to_be_visible(visible=is_empty)
    assert sent(page) == first
    form = add(page, "loot")
    expect(form).to_contain_text(
        "Intimidate Villagers was never sent, or lands later. This file is refused."
    )


def test_a_file_that_waits_for_dice_still_counts(visit, tmp_path):
    repo = Repo.founded(tmp_path / "castle")
    opening = move("mary", "start-round\nwin: dead", "join", "decree\nreason: x\ntarget: mary")
    repo.commit({"moves/1.yml": opening + "set: {torches: 8}"})
    repo.itlives("build")
    page = visit(repo, "play/mary/", permissions=["clipboard-write"])
    add(page, "loot")
    path, text = copied(page)
    repo.commit({f"moves/{path.rpartition('/')[2]}": text})  # As after a download.
    repo.itlives("build")
    page.reload()
    expect(page.get_by_text("What you sent has landed.")).to_be_visible()
    expect(offer(page, "loot")).to_contain_text("lights your tenth torch")


def test_a_newcomer_whose_file_was_refused_gets_a_new_name_for_the_next(visit, repo):
    repo.git("remote", "add", "origin", "https://github.com/mary/castle")
    repo.itlives("build")
    page = visit(repo, "play/")
    page.get_by_label("Your login").fill("zed")
    add(page, "join", only_if="ndays < 99")
    path, text = sent(page)
    repo.commit({path: text.replace("<", ">")})
    repo.itlives("build")
    page.reload()
    add(page, "join")
    assert sent(page)[0] != path and "only-if" not in sent(page)[1]


@pytest.mark.parametrize(
    ("forge", "start"),
    [
        ("GitHub", "/new/main?filename=moves%2F"),
        ("GitLab", "/-/new/main?file_name=moves%2F"),
        ("Gitea", "/_new/main/moves/2"),
        ("Forgejo", "/fork"),
    ],
)
def test_a_site_that_knows_no_repository_asks_for_it(visit, four_games, forge, start):
    page = visit(four_games, "play/")
    page.get_by_label("Your login").fill("zed")
    add(page, "join")
    page.get_by_text("Send", exact=True).click()
    expect(page.get_by_text("Send needs the address")).to_be_visible()
    expect(page.get_by_label("Repository")).to_be_focused()
    page.get_by_label("Repository").fill("javascript:pwn()//a/b")
    assert page.get_by_role("link", name="Send", exact=True).count() == 0
    page.get_by_label("Repository").fill("https://forge.invalid/a/b.git")
    page.get_by_label("Which is on").select_option(label=forge)
    link = page.get_by_role("link", name="Send", exact=True).get_attribute("href")
    if forge != "GitLab":  # The others take an issue, and offer a pull request as well.
        assert link.startswith("https://forge.invalid/a/b/issues/new?title=Move")
        link = page.get_by_role("link", name="open a pull request").get_attribute("href")
    assert link.startswith(f"https://forge.invalid/a/b{start}")
    if key := {"GitLab": "content", "GitHub": "value"}.get(forge):
        assert parse_qs(urlsplit(link).query)[key] == ["player: zed\nmove: join\n"]


def test_a_queue_is_warned_of_the_mob_and_cannot_use_too_many_turns(visit, castle):
    page = visit(castle, "play/alice/")
    add(page, "loot")
    expect(page.get_by_text("Turns from 6 to 5, Lit Torches from 8 to 9")).to_be_visible()
    expect(page.get_by_role("link", name="Review and send 1 Move")).to_be_in_viewport()
    expect(offer(page, "loot")).to_contain_text("lights your tenth torch")
    page.goto("./play/bob/")
    for _ in range(6):
        form = add(page, "intimidate")
    expect(form).to_contain_text("costs 1 Turn, and bob has 0")
    expect(form.locator("[data-add]")).to_be_disabled()


def test_a_seated_bots_moves_cannot_be_sent(visit, tmp_path):
    game = castle_game()
    game.play(move("mary", "seat\nstrategy: brute"))
    game.join("brute_bot")
    page = visit(commit_and_build(game, tmp_path), "play/brute_bot/")
    add(page, "loot")
    expect(page.get_by_text("brute_bot is a seated bot")).to_be_visible()
    expect(page.locator("[data-send]")).to_be_hidden()


@pytest.mark.parametrize("engine", ["starting", "none"])
def test_one_move_can_be_sent_without_the_engine(visit, castle, clone, engine):
    page = visit(castle, "play/alice/", engine=engine)

    def add_unchecked(name):
        form = page.locator(f"[data-offer={name}]").first
        form.locator("summary").first.click()
        expect(form).to_contain_text("has not been checked")
        expect(form.locator("[data-forecast]")).to_be_empty()
        if name == "attack":
            form.get_by_role("radio", name="bob").check()
        form.locator("[data-add]").click()
        expect(form).to_contain_text("Added")

    add_unchecked("attack")
    expect(page.locator("[data-send]")).to_be_visible()
    path, text = page.locator("[data-path]").inner_text(), page.locator("[data-text]").input_value()
    assert [entry["move"] for entry in land(clone, "alice", path, text)] == ["attack"]
    add_unchecked("loot")
    expect(page.locator("[data-send]")).to_be_visible(visible=engine == "none")


def test_a_move_can_still_be_sent_after_the_engine_has_failed(visit, castle, monkeypatch):
    page = visit(castle, "play/bob/")
    add(page, "loot")
    monkeypatch.setattr(Engine, "call", lambda *_: 1 / 0)
    form = add(page, "intimidate")
    expect(form).to_contain_text("This Move has not been checked.")
    expect(page.get_by_text("this file has not been checked")).to_be_visible()
    assert sent(page)[1] == move("bob", "loot", "intimidate")


def test_a_file_that_another_tab_has_copied_does_not_lend_its_name(visit, castle):
    page = visit(castle, "play/bob/", permissions=["clipboard-write"])
    add(page, "loot")
    other = page.context.new_page()
    other.goto(page.url)
    first = copied(other)
    expect(page.get_by_text("You have handed this over.")).to_be_visible()
    add(page, "loot")
    assert sent(page)[0] != first[0]


def test_a_move_is_kept_when_the_storage_fills_up(visit, castle):
    page = visit(castle, "play/bob/")
    add(page, "loot")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full.') } }")
    add(page, "intimidate")
    assert sent(page)[1] == move("bob", "loot", "intimidate")
