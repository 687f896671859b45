"""Choosing Moves on the Play page, in Chromium."""

import pytest
from playwright.sync_api import expect

from support.browser import OPEN_ALL_DETAILS, follow, overflows, serious_findings
from support.play import TRICKY, add, land, offer, sent
from support.repo import Repo
from support.rumble import RumbleDriver
from support.site import HOSTILE, commit_and_build


@pytest.fixture(scope="module")
def contests(tmp_path_factory):
    """A built game with a Match in Creation, whose Scribe has no account yet, and an open draw."""
    driver = RumbleDriver().open("alice", scribe="sam")
    driver.create("alice", HOSTILE)
    driver.game.play("player: mary\ngame: lottery\nmove: open-draw\nprice: 20")
    return commit_and_build(driver.game, tmp_path_factory.mktemp("contests"))


@pytest.fixture
def contests_clone(contests, tmp_path):
    contests.git("clone", "-q", ".", tmp_path / "contests")
    return Repo(tmp_path / "contests")


@pytest.mark.tour
def test_a_newcomer_joins_names_a_creature_and_loots(visit, castle, clone):
    page = visit(castle)
    follow(page, "Join the game")
    expect(offer(page, "wire").get_by_role("button")).to_be_disabled()
    page.get_by_label("Your login").fill(" @No ")
    page.get_by_role("button", name="Go on").click()
    expect(offer(page, "join")).to_contain_text("no joins the game")
    add(page, "name-creature", name=HOSTILE, say=TRICKY)  # That brings "join" with it.
    expect(offer(page, "join")).to_contain_text("among your Moves already")
    add(page, "loot", only_if="torches < 9")

    entries = land(clone, "no", *sent(page))
    assert [entry["move"] for entry in entries] == ["join", "name-creature", "loot"]
    assert entries[1]["say"] == TRICKY
    player = clone.json("state")["it_lives"]["players"]["no"]
    assert player["creature"]["name"] == HOSTILE and len(player["spares"]) == 1


def test_the_shelley_seats_bots_and_must_choose_one(visit, castle, clone):
    page = visit(castle, "play/mary/")
    add(page, "seat")
    expect(page.get_by_text("None yet")).to_be_visible()
    for strategy in ("trader", "brute"):
        offer(page, "seat").get_by_label(strategy).check()
    add(page, "seat")
    land(clone, "mary", *sent(page))
    assert list(clone.json("state")["bots"]) == ["trader_bot", "brute_bot"]


def test_a_bad_login_is_stopped_and_a_known_one_leads_to_its_page(visit, castle):
    page = visit(castle, "play/")
    page.get_by_label("Your login").fill("two words")
    add(page, "join")
    expect(page.get_by_label("Your login")).to_be_focused()
    expect(page.get_by_text("None yet")).to_be_visible()
    page.get_by_label("Your login").fill("Alice")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("alice")


@pytest.mark.tour
def test_a_tinkering_is_shown_first_and_plays_as_shown(visit, castle, clone):
    page = visit(castle, "play/alice/")
    form = offer(page, "tinker")
    form.get_by_label("Attach").select_option("p13")
    expect(form.get_by_label("Remove")).to_have_value("p5")  # A leg, to go with the wheel.
    form.get_by_label("Remove").select_option("p6")
    case = form.locator("[data-case]:visible")
    expect(case).to_contain_text("Speed15 (+6)")
    expect(case.get_by_role("img", name="wooden leg, wheel")).to_be_visible()
    add(page, "tinker")

    land(clone, "alice", *sent(page))
    assert clone.json("state")["it_lives"]["players"]["alice"]["creature"]["speed"] == 15


def test_costs_odds_dangers_and_reasons(visit, castle):
    page = visit(castle, "play/alice/")
    expect(offer(page, "loot")).to_contain_text("11.1% puny arm")
    expect(offer(page, "attack")).to_contain_text("50% alice's Creature strikes first")
    foment = offer(page, "foment")
    assert foment.locator("option").count() == 1
    expect(foment).to_contain_text("It costs 1 Turn")
    expect(foment).to_contain_text("Beware (75%). This Move lights your tenth torch")
    add(page, "foment")
    expect(page.get_by_role("link", name="Beware: review 1 Move")).to_be_visible()
    closed = page.locator(".il-closed").filter(has_text="Wire Money")
    expect(closed).to_contain_text("costs 200 Gold, and alice has 100")


def test_a_buy_button_leads_through_the_choice_of_player_to_its_listing(visit, castle, clone):
    page = visit(castle, "market/")
    follow(page, "Buy wheel")
    follow(page, "alice")
    expect(page.locator("[data-offer=buy] [data-case]:visible")).to_contain_text("costs 45 Gold")
    add(page, "buy")
    page.goto("./market/")
    page.get_by_role("link", name="Buy metal torso").click()  # The name is remembered.
    expect(page.locator("[data-offer=buy] [data-case]:visible")).to_contain_text("costs 30 Gold")
    add(page, "buy")

    land(clone, "alice", *sent(page))
    assert clone.json("state")["it_lives"]["players"]["alice"]["gold"] == 25


def test_ones_own_listing_is_not_swapped_for_another(visit, castle):
    page = visit(castle, "play/alice/?move=buy&part=p99&price=1")
    expect(page.get_by_text("p99 is no longer to be had")).to_be_visible()
    add(page, "buy")
    expect(page.get_by_text("None yet")).to_be_visible()
    page.goto("./play/alice/?move=buy&part=p16&price=3")
    expect(page.get_by_text("The price is no longer 3")).to_be_visible()
    page.goto("./play/bob/?move=buy&part=p16&price=45")
    expect(page.locator("[data-case]:visible")).to_contain_text(
        "wheel (p16) on the Market is your own"
    )


def test_a_move_added_by_a_change_has_a_form(visit, castle, clone):
    page = visit(castle, "play/alice/")
    add(page, "hex", target="bob", omen="crow", dataset="1e1")
    expect(offer(page, "hex")).to_contain_text("It costs 5 Gold")
    expect(page.get_by_text("Gold from 100 to 95")).to_be_visible()
    (entry,) = land(clone, "alice", *sent(page))
    assert entry["events"][0]["keys"] == {"target": "bob", "omen": "crow", "dataset": 10}


def test_the_shelley_changes_the_rules_and_the_round(visit, castle, clone):
    page = visit(castle, "play/mary/")
    edits = "- retire move: wire\nedits:\n  - alter move: loot\n    cost: {turns: 2}\n"
    add(page, "propose", title="no", text=f"{TRICKY}\n---\nplayer: bob", edits=edits)
    decree = offer(page, "decree")
    decree.get_by_label("Target:").select_option("alice")
    decree.get_by_label("puny arm (p2)").check()
    decree.get_by_label("Target:").select_option("bob")  # That drops alice's part.
    decree.get_by_label("puny arm (p8)").check()
    add(page, "decree", reason="Late", gain="gold: 5\nturns: 1")
    add(page, "mark", rule="move attack")
    offer(page, "end-round").get_by_label("bob").check()
    add(page, "end-round")
    offer(page, "start-round").get_by_label("Ready-made").select_option(index=1)
    add(page, "start-round")
    add(page, "new-day")

    entries = land(clone, "mary", *sent(page))
    assert "had the puny arm (p8) broken and gained 5 Gold and 1 Turn" in entries[1]["sentence"]
    state = clone.json("state")
    (change,) = state["slab"]
    assert change["text"] == f"{TRICKY}\n---\nplayer: bob"
    assert change["edits"] == [
        {"retire move": "wire"},
        {"alter move": "loot", "cost": {"turns": "2"}},
    ]
    won, running = state["it_lives"]["rounds"]
    assert (won["winners"], running["win"], state["nday"]) == (["bob"], ["dreadfulness >= 18"], 1)
    assert state["it_lives"]["marked"] == [{"kind": "move", "name": "attack"}]


def test_a_move_can_be_written_by_keyboard_with_no_storage(visit, castle):
    page = visit(castle)
    page.add_init_script("""Storage.prototype.setItem = (key) => {
        if (key.startsWith("itlives")) throw new Error("It is full.")
    }""")
    page.goto("./play/bob/")

    def tab_to(text):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent").strip().startswith(text):
                return
        pytest.fail(f"{text} can't be reached")

    for text in ("Skip to content", "Loot the Graveyard", "Add this Move"):
        tab_to(text)
        page.keyboard.press("Enter")
    tab_to("Send on GitHub")
    assert sent(page)[1] == "player: bob\nmove: loot\n"


def test_a_newcomer_enters_a_match_and_creates_powers_in_one_file(visit, contests, contests_clone):
    page = visit(contests, "play/?game=rumble&move=enter-match")
    page.get_by_label("Your login").fill("zed")
    page.get_by_role("button", name="Go on").click()
    page.locator("[data-move=enter-match]").get_by_label("Fee").select_option("150")
    adopt = offer(page, "adopt-power")
    expect(adopt).to_contain_text("That adds Enter the Match before it (fee: 150 shillings)")
    adopt.get_by_label("Whoever hurts you loses 8 Energy").check()
    add(page, "adopt-power")
    form = "move: x\nform:\n  clauses:\n    - on: round\n      effects: {gain: {defense: 3}}"
    add(page, "create-power", name="Hide", text=TRICKY, form=form)
    expect(offer(page, "create-power")).not_to_contain_text("gold: 5")
    expect(page.get_by_text("Power slots from 3 to 1")).to_be_visible()
    add(page, "finish-creating")
    add(page, "join")
    expect(page.get_by_text("shillings from 1000 to 850")).to_be_visible()
    page.evaluate(OPEN_ALL_DETAILS)
    assert (overflows(page), serious_findings(page)) == ([], [])

    land(contests_clone, "zed", *sent(page))
    match = contests_clone.ledger().games["rumble"].match
    assert (match.contestants["zed"].energy, match.awaited) == (50, ["alice"])
    made = [(power.name, bool(power.form)) for power in match.created_by("zed")]
    assert made == [("Live Wire", True), ("Hide", True)]
    page.get_by_role("button", name="Remove Enter the Match").click()
    add(page, "enter-match")
    expect(page.locator("#send")).to_contain_text('This needs "Enter the Match" before it')


def test_a_scribe_with_no_account_vetoes(visit, contests, contests_clone):
    page = visit(contests, "play/?game=rumble&move=veto-power")
    follow(page, "sam")
    expect(offer(page, "veto-power").locator("option")).to_have_text(f"{HOSTILE}, by alice")
    add(page, "veto-power", reason="Too strong")
    land(contests_clone, "sam", *sent(page))
    assert contests_clone.ledger().games["rumble"].match.powers["s1"].fate == "vetoed"


def test_the_shelley_ends_and_opens_a_match_and_a_draw(
    visit, contests, contests_clone, castle, clone
):
    page = visit(contests, "play/mary/")
    add(page, "decree", reason="Weary", target="alice", lose="energy: 5", game="rumble")
    add(page, "restart-phase", reason="Away", scribe="bob", automatic="no")
    add(page, "abandon-match", reason="Rain")
    add(page, "abandon-draw", reason="Rain")
    assert len(land(contests_clone, "mary", *sent(page))) == 4
    assert contests_clone.ledger().games["rumble"].past[0].contestants["alice"].energy == 95
    page = visit(castle, "play/mary/")
    add(page, "open-match", automatic="yes", lots="0", last_joining="2")
    add(page, "open-draw", price="5", house="10")
    land(clone, "mary", *sent(page))
    games = clone.ledger().games
    match, draw = games["rumble"].match, games["lottery"].view()["draws"][-1]
    assert (match.automatic, match.max_lots, match.last_joining, draw["house"]) == (True, 0, 2, 10)


def test_any_number_of_tickets_shows_its_cost(visit, contests, contests_clone):
    page = visit(contests, "play/alice/?game=lottery&move=buy-tickets")
    form = offer(page, "buy-tickets")
    case = form.locator("[data-case]:visible")
    expect(case).to_contain_text("It costs 20 shillings.")
    form.get_by_label("Tickets").fill("3")
    expect(case).to_contain_text("It costs 60 shillings. For certain:")
    expect(case).to_contain_text("alice bought tickets 1 to 3")
    add(page, "buy-tickets", tickets="35")
    expect(case).to_contain_text("It costs 20 shillings each.")
    expect(page.get_by_text("shillings from 700 to 0")).to_be_visible()
    land(contests_clone, "alice", *sent(page))
    add(page, "buy-tickets", tickets="1")
    expect(form).to_contain_text("You may not have the shillings for Buy Tickets")


def test_a_value_that_ends_in_a_full_stop_is_sent_in_quotes(visit, castle):
    """Without quotes, edition 2 could think that a phone's keyboard added the full stop."""
    page = visit(castle)
    follow(page, "Join the game")
    page.get_by_label("Your login").fill("no")
    page.get_by_role("button", name="Go on").click()
    add(page, "name-creature", name="Acme Inc.")
    assert 'name: "Acme Inc."\n' in sent(page)[1]
