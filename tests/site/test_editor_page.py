"""Writing a Change, a Power and a deck on the Play page, without typing YAML."""

import pytest
import yaml
from playwright.sync_api import expect

from support.browser import follow, overflows, serious_findings
from support.game import OPEN_2, Game
from support.play import add, choose, offer, sent, settled
from support.site import commit_and_build


def open_game():
    game = Game(OPEN_2)
    game.start()
    game.join("alice")
    game.play("player: mary\ngame: sourcery\nmove: open-tournament")
    game.play("player: mary\ngame: rumble\nmove: open-match")
    game.play("player: alice\ngame: rumble\nmove: enter-match\nfee: 30")
    return game


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return commit_and_build(open_game(), tmp_path_factory.mktemp("editor") / "game")


def tap(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def add_and_land(form):
    """Add the form's Move, and return the game after the file that the page would send."""
    expect(form.locator("[data-add]")).to_be_enabled()
    form.locator("[data-add]").click()
    expect(form.locator("[data-note]")).to_contain_text("Added")
    game = open_game()
    game.play(sent(form.page)[1])
    return game


def test_a_change_is_written_from_the_rulebook_and_survives_a_reload(visit, site):
    page = visit(site, "play/alice/?me")
    page.goto("./rulebook/")
    follow(page, "Change this: Loot the Graveyard")
    form = page.locator("[data-offer=propose]")
    words, cost = form.locator('[data-words="0"]'), form.get_by_role("group", name="Cost")
    expect(words).to_contain_text("Today")
    cost.get_by_role("textbox").fill("")
    cost.get_by_role("textbox").press_sequentially("1 + tor")
    expect(cost.get_by_role("status")).to_contain_text('A formula can\'t see "tor"')
    tap(cost, "torches")
    expect(words).to_contain_text("Lit Torches")
    expect(cost.get_by_role("textbox")).to_be_focused()

    effects = form.get_by_role("group", name="What happens", exact=True)
    tap(effects, "+ Add an effect")
    effects.get_by_role("button", name="Gain Adds to Attributes").click()
    expect(effects.get_by_role("button", name="Add to: Gain").nth(1)).to_be_focused()
    page.keyboard.press("Enter")
    tap(effects, "gold")
    expect(effects.get_by_role("textbox", name="Gold").last).to_be_focused()
    page.keyboard.type("5\n")
    expect(words).to_contain_text("5 Gold")
    choose(form, title="Paid digging", text="Looting pays.")
    assert overflows(page) == [] and serious_findings(page) == []

    page.reload()
    expect(cost.get_by_role("textbox")).to_have_value("1 + torches")
    tap(form, "Remove this edit")
    tap(form, "Undo")
    expect(words).to_contain_text("5 Gold")
    edit = {"cost": {"turns": "1 + torches"}, "more effects": [{"gain": {"gold": "5"}}]}
    assert add_and_land(form).ledger.slab["c1"].edits == ({"alter move": "loot", **edit},)
    expect(form.locator(".il-editor__edit")).to_have_count(0)


def test_yaml_and_fields_follow_each_other_and_faulty_yaml_is_kept(visit, site):
    page = visit(site, "play/alice/")
    form = choose(offer(page, "propose"), game="sourcery")
    tap(form, "Or use a recipe")
    form.get_by_role("button", name="Shorter duels").click()
    form.get_by_label("Starting life").fill("15")
    expect(form.locator("[name=title]")).to_have_value("Shorter duels")
    tap(form, "Edit as YAML")
    box = form.locator("[name=edits]")
    assert yaml.safe_load(box.input_value())[0]["life"] == 15

    faulty = "- {alter rule: the duel, life: 9"
    box.fill(faulty)
    tap(form, "Edit as fields")
    expect(form.locator("[data-verdict]")).to_contain_text("bracket")
    page.goto("./play/alice/?move=propose&_article=it-lives:move:loot")
    expect(form.locator("[data-verdict]")).to_contain_text("bracket")
    expect(box).to_have_value(faulty)
    box.fill(faulty + "}")
    tap(form, "Edit as fields")
    expect(form.get_by_label("Starting life")).to_have_value("9")
    page.goto("./play/alice/?move=propose&_article=it-lives:move:loot")
    expect(form).to_contain_text("You are writing a Change to Sourcery")
    assert add_and_land(form).ledger.slab["c1"].game == "sourcery"


def test_without_the_engine_the_box_serves_and_survives_a_reload(visit, site):
    page = visit(site, "play/alice/", engine="none")
    choose(offer(page, "propose"), title="T", text="Words.", edits="- retire move: wire")
    page.reload()
    game = add_and_land(offer(page, "propose"))
    assert game.ledger.slab["c1"].edits == ({"retire move": "wire"},)


def test_a_power_is_made_from_a_ready_made_one(visit, site):
    form = offer(visit(site, "play/alice/"), "create-power")
    tap(form, "Start from another Power")
    form.get_by_role("button", name="Death Ray").click()
    expect(form.get_by_label("Energy to spend")).to_have_value("10")
    form.get_by_label("Energy to spend").fill("12")
    expect(form.locator("[data-words]")).to_contain_text("Spend 12")
    (power,) = add_and_land(form).ledger.games["rumble"].match.powers.values()
    assert (power.name, power.stored_form.written["spend"]) == ("Death Ray", "12")


def test_a_deck_is_made_by_tapping(visit, site):
    page = visit(site, "play/alice/")
    form = choose(offer(page, "enter-tournament"), deck="ember")
    form.get_by_text("Creatures:").click()
    for _ in range(2):
        tap(form, "One more ghoul")
    expect(form.locator(".il-editor__total")).to_contain_text("Take out 2.")
    assert overflows(settled(page)) == []
    for _ in range(2):
        tap(form, "One fewer salamander")
    expect(form.locator(".il-editor__total")).not_to_contain_text("Take out")
    assert add_and_land(form).ledger.games["sourcery"].entrants["alice"].deck["ghoul"] == 2


def test_the_editor_works_in_practice_with_the_real_engine(visit, site):
    page = visit(site, "practice/?game=it-lives", engine="real")
    page.set_default_timeout(90_000)
    form = page.locator("[data-offer=propose]")
    form.locator("summary").first.click()
    form.get_by_label("Change something").select_option("move:loot")
    tap(form, "+ Add an effect")
    form.get_by_role("button", name="Tell Adds a phrase to the log").click()
    form.get_by_role("group", name="Tell").get_by_role("textbox").first.fill("whistled")
    expect(form.locator('[data-words="0"]')).to_contain_text("whistled")
    form.locator("[name=title]").fill("A tune")
    form.locator("[name=text]").fill("Looters whistle.")
    tap(form, "Play this Move")
    expect(page.locator("[data-drawn=news]")).to_contain_text("A tune")


def test_the_outbox_leaves_an_open_editor_alone(visit, site):
    page = visit(site, "play/alice/")
    form = offer(page, "propose")
    expect(form.locator("[data-path]").first).to_be_visible()
    add(page, "loot")
    expect(page.locator("#send [data-path]")).to_contain_text("-loot-")
    assert "moves/" not in offer(page, "propose").text_content()


def test_a_province_is_divided_by_taps(visit, site):
    page = visit(site, "play/alice/?me")
    form = choose(offer(page, "propose"), game="diplomacy", title="Lorraine", text="Divide it.")
    form.get_by_label("Or add something new").select_option("province")
    new = form.get_by_role("group", name="A new province")
    new.get_by_label("Name", exact=True).press_sequentially("Lorraine")
    for neighbour in ("Burgundy", "Belgium", "Munich"):
        new.get_by_label("Add to: Armies can move to").select_option(label=neighbour)
        expect(new.get_by_role("button", name=f"Remove {neighbour}")).to_be_visible()
    old = form.get_by_role("group", name="Alter the province “Burgundy”")
    old.get_by_text("Its fields").click()
    tap(old, "Remove Munich")
    expect(old.get_by_role("button", name="Remove Munich")).to_have_count(0)
    assert not overflows(settled(page)) and not serious_findings(page)
    game = add_and_land(form)
    game.play("player: mary\nmove: apply\nchange: c1")
    provinces = game.ledger.games["diplomacy"].rulebook.provinces
    assert "lorraine" in provinces["mun"].armies and "bur" not in provinces["mun"].armies
