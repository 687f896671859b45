"""Writing Moves on the Play page, in Chromium."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from support.browser import follow
from support.game import Game
from support.pulls import move
from support.repo import Repo
from support.site import HOSTILE, committed

HEX = """
- add move: hex
  title: Cast a Hex
  keys:
    target: player
    omen: {is: choice, among: [toad, crow]}
    dataset: number
  cost: {gold: 5}
  effects:
    - lose: {target.gold: dataset}
"""
TRICKY = f"{HOSTILE} # no: “curly” 'x'\u00a0\u2028 \\n 🧟"


def castle_game():
    game = Game()
    game.start("gold >= 500")
    game.join("alice", "bob")
    game.decree("alice", "grant: [wheel, strong arm]\nset: {torches: 8}")
    game.decree("bob", "grant: [metal torso, wheel]")
    game.send_all(move("bob", "sell\npart: p15\nprice: 30", "sell\npart: p16\nprice: 45"))
    game.change(HEX)
    return game


@pytest.fixture(scope="module")
def castle(tmp_path_factory):
    return committed(castle_game(), tmp_path_factory.mktemp("castle"))


@pytest.fixture
def clone(castle, tmp_path):
    castle.git("clone", "-q", ".", tmp_path / "clone")
    return Repo(tmp_path / "clone")


def offer(page, name):
    found = page.locator(f"[data-offer={name}]")
    if not found.evaluate("details => details.open"):
        found.locator("summary").first.click()
    return found


def add(page, move_name, **keys):
    form = offer(page, move_name)
    for key, value in keys.items():
        control = form.locator(f"[name={key.rstrip('_').replace('_', '-')}]")
        if not control.is_visible():
            form.get_by_text("Say something").click()
        is_list = control.evaluate("control => control.matches('select')")
        control.select_option(value) if is_list else control.fill(value)
    form.get_by_role("button").click()


def sent(page):
    """The path and the text that the forge is given."""
    link = urlsplit(page.get_by_role("link", name="Send on GitHub").get_attribute("href"))
    assert link[:3] == ("https", "github.com", "/mary/castle/new/main")
    query = parse_qs(link.query, keep_blank_values=True)
    return query["filename"][0], query["value"][0]


def land(repo, login, path, text):
    """The entries of a file that is committed, passes the check and is merged."""
    repo.branch("pull", {path: text.encode()})
    repo.itlives("check", "--base", "main", "--head", "pull", "--actor", login)
    repo.merge("pull")
    entries = [entry for entry in repo.json("log") if entry["path"] == path]
    assert {entry["status"] for entry in entries} == {"played"}
    return entries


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


def test_a_bad_login_is_stopped_and_a_known_one_is_seated(visit, castle):
    page = visit(castle, "play/")
    page.get_by_label("Your login").fill("two words")
    add(page, "join")
    expect(page.get_by_label("Your login")).to_be_focused()
    expect(page.get_by_text("None yet")).to_be_visible()
    page.get_by_label("Your login").fill("Alice")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("alice")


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


def test_a_buy_button_leads_through_the_door_to_its_listing(visit, castle, clone):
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


def test_a_queue_that_adds_up_to_ruin_is_warned_of(visit, castle):
    page = visit(castle, "play/alice/")
    add(page, "loot")
    expect(page.get_by_text("Turns from 6 to 5, Lit Torches from 8 to 9")).to_be_visible()
    expect(page.get_by_role("link", name="Review and send 1 Move")).to_be_in_viewport()
    add(page, "loot")
    expect(offer(page, "loot")).to_contain_text("may bring your Lit Torches to 10")
    page.goto("./play/bob/")
    for _ in range(7):
        assert page.get_by_text("not have the Turns").count() == 0
        add(page, "intimidate")
    expect(page.locator("#send")).to_contain_text("You may not have the Turns for Intimidate")


def test_a_move_from_the_slab_has_its_form(visit, castle, clone):
    page = visit(castle, "play/alice/")
    add(page, "hex", target="bob", omen="crow", dataset="1e1")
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


def test_copy_download_and_the_link_hold_one_file(visit, castle):
    page = visit(castle, "play/bob/", permissions=["clipboard-read", "clipboard-write"])
    add(page, "loot", say=TRICKY)
    add(page, "intimidate")
    add(page, "leave")
    page.get_by_role("button", name="Remove Leave").click()
    path, text = sent(page)
    assert text.count("move:") == 2
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == text
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.path().read_bytes() == text.encode()
    assert path.endswith(f"/{download.value.suggested_filename}")


def test_a_file_too_long_for_a_link_is_pasted_instead(visit, castle):
    page = visit(castle, "play/bob/")
    add(page, "loot", say="é" * 2000)
    assert sent(page)[1] == ""
    expect(page.get_by_text("too long for a link")).to_be_visible()
    assert "é" * 2000 in page.get_by_label("The Move file").input_value()


def copied(page):
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    return sent(page)


def test_a_file_is_kept_until_it_has_landed_and_later_moves_get_another(visit, tmp_path):
    repo = committed(castle_game(), tmp_path)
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
    assert page.get_by_role("button", name="Remove").count() == 0
    for _ in range(2):
        page.get_by_role("button", name="I never sent it").click()
    assert sent(page)[1] == move("bob", "loot", "intimidate")


def test_a_newcomers_files_keep_their_sender_and_their_order(visit, castle):
    page = visit(castle, "play/", permissions=["clipboard-write"])
    page.get_by_label("Your login").fill("zed")
    add(page, "loot")
    page.get_by_role("button", name="Remove Join").click()
    expect(page.get_by_text('This needs "join" before it')).to_be_visible()
    add(page, "intimidate")
    first = copied(page)
    assert first[1] == move("zed", "join", "loot", "intimidate")
    for login, is_empty in (("yan", True), ("zed", False)):
        page.get_by_label("Your login").fill(login)
        page.keyboard.press("Enter")
        expect(page.get_by_text("None yet")).to_be_visible(visible=is_empty)
    assert sent(page) == first
    add(page, "loot")
    expect(offer(page, "loot")).to_contain_text('Send this once your "join" is merged')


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
    add(page, "loot")
    expect(offer(page, "loot")).to_contain_text("may bring your Lit Torches to 10")
    repo.itlives("roll")
    repo.itlives("build")
    page.reload()
    expect(page.get_by_text("Turns from 5 to 4, Lit Torches from 9 to 10")).to_be_visible()


def test_a_newcomer_whose_file_was_refused_gets_a_new_name_for_the_next(visit, repo):
    repo.git("remote", "add", "origin", "https://github.com/mary/castle")
    repo.itlives("build")
    page = visit(repo, "play/")
    page.get_by_label("Your login").fill("zed")
    add(page, "join", only_if="ndays > 99")
    path, text = sent(page)
    repo.commit({path: text})
    repo.itlives("build")
    page.reload()
    add(page, "join")
    assert sent(page)[0] != path and "only-if" not in sent(page)[1]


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


@pytest.mark.parametrize(
    ("forge", "start"),
    [
        ("GitHub", "/new/main?filename=moves%2F"),
        ("GitLab", "/-/new/main?file_name=moves%2F"),
        ("Gitea", "/_new/main?filename=moves%2F"),
    ],
)
def test_a_site_that_knows_no_repository_asks_for_it(visit, exhibition, forge, start):
    page = visit(exhibition, "play/igor_bot/")
    add(page, "loot")
    page.get_by_label("Repository").fill("javascript:pwn()//a/b")
    assert page.get_by_role("link", name="Send", exact=True).count() == 0
    page.get_by_label("Repository").fill("https://forge.invalid/a/b.git")
    page.get_by_label("Which is on").select_option(label=forge)
    link = page.get_by_role("link", name="Send", exact=True).get_attribute("href")
    assert link.startswith(f"https://forge.invalid/a/b{start}")
    key = "content" if forge == "GitLab" else "value"
    assert parse_qs(urlsplit(link).query)[key] == ["player: igor_bot\nmove: loot\n"]
