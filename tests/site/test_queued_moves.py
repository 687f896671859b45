"""The Play page stays right as Moves are queued, taken back, corrected and reloaded."""

import random
import re

import pytest
from playwright.sync_api import expect

from support.browser import follow
from support.game import FOUND, OPEN_2, Game
from support.play import HEX, add, castle_game, choose, copied, land, offer, sent, settled
from support.pulls import move
from support.site import commit_and_build

CLIPBOARD = {"permissions": ["clipboard-write"]}


@pytest.fixture(scope="module")
def risky(tmp_path_factory):
    """alice has 7 torches and two wheels. bob has 7 torches, and a leg that is less dreadful."""
    game = Game(FOUND)
    game.start("gold >= 500")
    game.join("alice", "bob")
    game.decree("alice", "grant: [wheel, wheel]\nset: {torches: 7}")
    game.decree("bob", "grant: wheel\nset: {torches: 7, turns: 9}")
    return commit_and_build(game, tmp_path_factory.mktemp("risky"))


def test_a_tinker_for_each_leg_lands_as_shown(visit, risky, tmp_path):
    page = visit(risky, "play/alice/")
    form = choose(add(page, "tinker", remove="p5"), remove="p6")
    assert form.locator("[name=remove][value=p5]").count() == 0
    shown = re.search(r"Speed (\d+) \(was 15\)", form.locator("[data-forecast]").inner_text())
    add(page, "tinker")
    clone = risky.clone(tmp_path / "clone")
    land(clone, "alice", *sent(page))
    assert clone.json("state")["it_lives"]["players"]["alice"]["creature"]["speed"] == int(shown[1])


def test_an_intimidation_counts_the_dreadfulness_that_a_queued_tinker_leaves(visit, risky):
    page = visit(risky, "play/bob/")
    for name in ("tinker", "intimidate", *6 * ["loot"]):
        add(page, name)
    expect(offer(page, "loot")).not_to_contain_text("Beware")
    add(page, "loot")
    expect(page.get_by_text("Lit Torches from 7 to 9")).to_be_visible()


def test_a_move_that_was_copied_but_maybe_not_sent_is_not_relied_on(visit, risky):
    page = visit(risky, "play/bob/", **CLIPBOARD)
    add(page, "name-creature", name="Adam")
    add(page, "intimidate")
    copied(page)
    for _ in range(3):
        expect(page.locator("#send")).not_to_contain_text("Beware")
        add(page, "loot")
    expect(page.locator("#send")).to_contain_text(
        re.compile("Name Your Creature and Intimidate Villagers was never sent.* your tenth torch")
    )


def test_a_higher_price_keeps_the_cost_of_the_chosen_listing(visit, castle):
    page = visit(castle, "play/alice/")
    form = choose(offer(page, "buy"), part="p16", price="90")
    expect(form).to_contain_text("It costs 45 Gold")
    expect(choose(form, part="p15").locator("[name=price]")).to_have_value("30")
    add(page, "buy", part="p16", price="90")
    expect(page.get_by_text("Gold from 100 to 55")).to_be_visible()


@pytest.mark.parametrize("way", ["hint", "typing"])
def test_a_mistyped_login_gets_a_hint_and_its_draft_comes_along(visit, castle, way):
    page = visit(castle, "play/")
    page.get_by_label("Your login").fill("alcie")
    page.get_by_role("button", name="Go on").click()
    expect(page.get_by_text("Did you mean alice?")).to_be_in_viewport()
    add(page, "name-creature", name="Adam")
    with page.expect_navigation():
        if way == "hint":
            page.locator("[data-hint] a").click()
        else:
            page.get_by_label("Your login").fill("alice")
            page.keyboard.press("Enter")
    assert sent(page)[1] == move("alice", "name-creature\nname: Adam")


def test_what_was_typed_survives_a_reload_until_it_is_added(visit, castle):
    page = visit(castle, "play/alice/")
    choose(offer(page, "propose"), title="Tax", text="All pay.", say="Sorry")
    page.reload()
    form = settled(page).locator("[data-offer=propose]")
    expect(form.locator("[name=text]")).to_have_value("All pay.")
    expect(form.locator("[name=say]")).to_be_visible()
    add(page, "propose")
    page.reload()
    expect(offer(page, "propose").locator("[name=text]")).to_have_value("")


def test_a_ready_made_rounds_words_go_when_its_formula_is_edited(visit, empty):
    page = visit(empty, "play/mary/")
    if not offer(page, "start-round").locator("[data-add]").is_enabled():
        add(page, "end-round")
    form = offer(page, "start-round")
    expect(form.locator("[name=win-text]")).to_have_value(re.compile("add up to 55"))
    choose(form, win="gold >= 300")
    expect(form.locator("[name=win-text]")).to_have_value("")
    add(page, "start-round")
    assert page.locator("[data-text]").input_value().endswith("win:\n  - gold >= 300\n")


def test_a_ticket_for_a_draw_that_has_closed_is_left_out_of_the_next_file(visit, tmp_path):
    game = castle_game()
    game.play(move("mary", "open-draw\ngame: lottery\nprice: 20"))
    repo = commit_and_build(game, tmp_path)
    page = visit(repo, "play/bob/")
    add(page, "buy-tickets")
    repo.commit({"moves/z.yml": move("mary", "abandon-draw\ngame: lottery\nreason: Rain")})
    repo.itlives("build")
    page.reload()
    add(page, "loot")
    expect(page.locator(".il-left-out")).to_contain_text("No draw is open")
    assert [entry["move"] for entry in land(repo, "bob", *sent(page))] == ["loot"]


def test_a_link_is_followed_once_and_not_again_after_its_move_has_landed(visit, tmp_path):
    repo = commit_and_build(castle_game(), tmp_path)
    page = visit(repo, "play/alice/?move=buy&part=p16&price=45")
    add(page, "buy")
    land(repo, "alice", *sent(page))
    repo.itlives("build")
    page.reload()
    expect(settled(page).get_by_text("What you sent has landed.")).to_be_visible()
    assert "?" not in page.url and page.locator("[data-offer][open]").count() == 0


def test_a_second_copy_says_that_both_will_play(visit, castle):
    page = visit(castle, "play/bob/")
    form = add(page, "loot")
    expect(form.get_by_role("button", name="Add it again")).to_be_visible()
    expect(form).to_contain_text("If you add it again, both will play.")
    expect(add(page, "loot")).to_contain_text("more than once, and each may play")


def test_a_copy_goes_if_the_file_that_was_taken_back_lands_after_all(visit, tmp_path):
    repo = commit_and_build(castle_game(), tmp_path)
    page = visit(repo, "play/bob/", **CLIPBOARD)
    add(page, "loot")
    first = copied(page)
    page.get_by_role("button", name="I never sent it").click()
    add(page, "intimidate")
    land(repo, "bob", *first)
    repo.itlives("build")
    page.reload()
    assert sent(page)[1] == move("bob", "intimidate")
    expect(page.get_by_text("has landed after all")).to_be_visible()


def test_this_is_me_is_remembered(visit, castle):
    page = visit(castle, "players/bob/")
    follow(page, "This is me")
    settled(page).goto("./play/")
    expect(page.locator("h1")).to_have_text("bob")


def add_a_random_move(page, rng):
    """Add a Move that the menu offers, and return its preview, or None if it can't be added."""
    entries = page.locator("[data-menu] > [data-offer][data-game]:visible")
    names = {it.get_attribute("data-offer") for it in entries.all()} - {"leave", "leave-game"}
    if not names:
        return None
    form = offer(page, rng.choice(sorted(names)))
    for key in dict.fromkeys(it.get_attribute("name") for it in form.get_by_role("radio").all()):
        rng.choice(form.locator(f"[name={key}]").all()).check()
        settled(page)
    for control in form.locator("input[required]:not([type=radio])").all():
        control.fill(str(rng.choice([1, 7, 30, 60, 400])))
        settled(page)
    if not form.locator("[data-add]").is_enabled():
        return None
    shown = form.locator("[data-forecast]").text_content()
    form.locator("[data-add]").click()
    return shown if "Added" in settled(page).locator("[data-offer][open]").inner_text() else None


@pytest.mark.parametrize(
    ("seed", "found", "engine"),
    [(0, FOUND, "real"), (2, OPEN_2, "native")],
    ids=["edition 1", "edition 2"],
)
def test_random_queues_pass_the_check_and_land_as_shown(visit, tmp_path, seed, found, engine):
    rng, game = random.Random(seed), Game(found)
    game.start("gold >= 900")
    game.join("alice", "bob")
    game.decree("alice", "grant: [wheel, wheel, strong arm]\nset: {torches: 2, gold: 260}")
    game.decree("bob", "grant: [metal torso, wheel]")
    game.send_all(move("bob", "sell\npart: p16\nprice: 30", "sell\npart: p17\nprice: 45"))
    game.play(move("mary", "open-draw\ngame: lottery\nprice: 20"))
    game.change(HEX)
    repo = commit_and_build(game, tmp_path)
    page = settled(visit(repo, "play/alice/", engine=engine))
    previews = [shown for _ in range(12) if (shown := add_a_random_move(page, rng))]
    path, text = sent(page)
    afterwards = page.locator("[data-tally]").inner_text()
    if found is FOUND:
        path = "moves/pull.yml"  # The dice depend on the path, and the page's has the time in it.

    repo.branch("pull", {path: text})
    verdict = repo.json("check", "--base", "main", "--head", "pull", "--actor", "alice")
    assert verdict["passed"] and len(verdict["moves"]) == len(previews) >= 6
    for checked, shown in zip(verdict["moves"], previews, strict=True):
        if "Earlier Moves wait for dice" not in shown:
            chances = [chance["outcome"].rpartition(": ")[2] for chance in checked["odds"]]
            assert all(fact in shown for fact in (*checked["cost"], *checked["certain"], *chances))
    repo.merge("pull")
    before = game.player("alice")
    if found is FOUND:
        game.land({path: text})
        game.roll()  # Unlike "itlives roll", this gives the same dice in every run.
        repo.commit(game.landed[-1])
    statuses = [entry["status"] for entry in repo.json("log") if entry["path"] == path]
    for status, shown in zip(statuses, previews, strict=True):
        assert status == "played" or "may be refused" in shown
    player = repo.json("state")["it_lives"]["players"]["alice"]
    for title in ("Gold", "Turns"):
        ends = re.search(rf"{title} from \d+ to (?:between )?(\d+)(?: and (\d+))?", afterwards)
        start = before[title.lower()]
        least, most = (int(ends[1]), int(ends[2] or ends[1])) if ends else (start, start)
        assert least <= player[title.lower()] <= most

    # Without one of them, the others are judged again.
    page.get_by_role("button", name="Remove").first.click()
    repo.git("reset", "-q", "--hard", repo.git("rev-list", "--max-parents=0", "HEAD").strip())
    repo.branch("shorter", dict([sent(page)]))
    repo.itlives("check", "--base", "main", "--head", "shorter", "--actor", "alice")
